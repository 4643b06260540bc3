//! How much a line of numbers looks like names: `1 2 3`, `10 20 50` or `2021 2022`.

use super::words::{are_alike, are_distinct, is_caption};
use crate::theory::reader::choices::Guess;
use crate::theory::reader::number::{Written, read_within};
use crate::theory::reader::sheet::Cell;
use dashu_ratio::RBig;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Order {
    None,
    /// From zero or more.
    Rising,
    /// Three or more, at equal distances.
    Even,
    /// From 0 or 1.
    Counting,
    Years,
}

pub fn order(cells: &[&Cell]) -> Order {
    let value = |cell: &&Cell| read_within(&cell.text, Some('.'), 20).ok();
    let values = cells.iter().map(value).collect::<Option<Vec<_>>>().unwrap_or_default();
    let Some(first) = values.first() else { return Order::None };
    let steps = Vec::from_iter(values.windows(2).map(|two| &two[1] - &two[0]));
    let is_rising = steps.iter().all(|step| *step > RBig::ZERO);
    let is_ordered = is_rising || steps.iter().all(|step| *step < RBig::ZERO);
    let is_even = is_ordered && steps.len() > 1 && steps.iter().all(|step| *step == steps[0]);
    let is_year =
        |cell: &&Cell| cell.text.parse().is_ok_and(|year: u16| (1900..2100).contains(&year));
    if values.iter().any(|value| *value < RBig::ZERO) {
        // `-10 0 10` may be names, but `-1 0 1` is too common as payoffs.
        if is_even && steps[0] >= RBig::from(5) { Order::Even } else { Order::None }
    } else if is_ordered && cells.iter().all(is_year) {
        Order::Years
    } else if (first.is_zero() || first.is_one()) && steps.iter().all(RBig::is_one) {
        Order::Counting
    } else if is_even {
        Order::Even
    } else if is_rising {
        Order::Rising
    } else {
        Order::None
    }
}

fn unit(cell: &Cell) -> Option<&'static str> {
    Written::parse(&cell.text)?.unit
}

fn have_units(cells: &[&Cell]) -> bool {
    !cells.is_empty() && cells.iter().all(|cell| unit(cell).is_some())
}

/// The first row or column of a table that would be whole with it or without it.
pub struct FirstLine<'c> {
    pub cells: Vec<&'c Cell<'c>>,
    pub next: Vec<&'c Cell<'c>>,
    /// The names of this line and the next, if lines have names.
    pub names: Option<[&'c Cell<'c>; 2]>,
    /// How many lines follow it.
    pub others: usize,
}

impl FirstLine<'_> {
    /// Whether it holds names. In a table of numbers alone that is never more than a doubt.
    pub fn guess(&self) -> Guess {
        let (length, own) = (self.cells.len(), order(&self.cells));
        let corner = self.names.filter(|[own, next]| own.is_word() && !are_alike(own, next));
        let corner = corner.map(|[own, _]| own);
        let stands_out = order(&self.next) < Order::Even;
        if self.others == 0 {
            return Guess::No;
        } else if have_units(&self.cells) && self.next.iter().all(|cell| unit(cell).is_none()) {
            // Bids or shares as strategies, or else a unit that stands for all.
            return if own > Order::None { Guess::Likely } else { Guess::Perhaps };
        } else if corner.is_some_and(is_caption) && are_distinct(self.cells.iter().copied()) {
            return if own > Order::Rising && self.others > 1 {
                Guess::Likely
            } else {
                Guess::Perhaps
            };
        } else if length < 2 || length + self.others < 4 {
            return Guess::No;
        }
        match own {
            Order::Years if corner.is_some() && order(&self.next) != Order::Years => Guess::Likely,
            Order::Counting if corner.is_some() && stands_out && length > 3 && self.others > 1 => {
                Guess::Likely
            }
            Order::Years | Order::Counting | Order::Even => Guess::Perhaps,
            Order::Rising if corner.is_some() || length > 3 => Guess::Perhaps,
            _ => Guess::No,
        }
    }
}

/// Whether the first row and column both hold names, where the corner between them is no payoff.
/// Otherwise that corner is a slip. `corner` is `None` if the first row is just short.
pub fn frame_each_other(row: &[&Cell], column: &[&Cell], corner: Option<&Cell>) -> bool {
    let weight = |cells: &[&Cell]| match order(cells) {
        Order::None => -1,
        Order::Rising if !have_units(cells) => 1,
        _ => 2,
    };
    let corner = match corner {
        None => -1,
        Some(corner) if is_caption(corner) => 5,
        Some(corner) => {
            i32::from(corner.text.chars().filter(|mark| mark.is_alphabetic()).count() > 2)
        }
    };
    let are_same =
        row.len() > 1 && row.iter().map(|cell| &cell.text).eq(column.iter().map(|cell| &cell.text));
    weight(row) + weight(column) + corner + if are_same { 5 } else { 0 } >= 3
}
