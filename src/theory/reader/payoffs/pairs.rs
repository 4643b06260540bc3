//! Tables with both players' payoffs, which can be solved if their sum is constant.

use super::{Entry, entry};
use crate::text::excerpt;
use crate::theory::reader::choices::Guess;
use crate::theory::reader::layout::Table;
use crate::theory::reader::ledger::Ledger;
use crate::theory::reader::number::{is_grouped, pair, read_within};
use crate::theory::reader::sheet::{Cell, Kind, Parting};
use crate::theory::reader::{Choice, Refusal};
use dashu_ratio::RBig;

/// Where the column player's payoffs are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    EachCell,
    EveryOtherColumn,
    LowerHalf,
}

/// A table as it would be if it held pairs.
pub struct Pairs<'t> {
    table: &'t Table<'t>,
    place: Place,
}

/// Good enough for a guess.
fn value(text: &str) -> Option<RBig> {
    read_within(text, None, 100).ok()
}

impl<'t> Pairs<'t> {
    /// Two columns are pairs only if the user says so.
    pub fn of(table: &'t Table, is_asked: bool) -> Option<Self> {
        let place = if table.cells.iter().all(Cell::may_be_pair) {
            Place::EachCell
        } else if table.two_matrices > Guess::No {
            Place::LowerHalf
        } else if table.columns.is_multiple_of(2) && (table.columns > 2 || is_asked) {
            Place::EveryOtherColumn
        } else {
            return None;
        };
        Some(Self { table, place })
    }

    pub fn columns(&self) -> usize {
        self.table.columns / if self.place == Place::EveryOtherColumn { 2 } else { 1 }
    }

    fn at(&self, index: usize) -> [Entry<'t>; 2] {
        let cells = &self.table.cells;
        match self.place {
            Place::EachCell => {
                pair(&cells[index].text).unwrap_or_default().map(|text| (text, &cells[index]))
            }
            Place::EveryOtherColumn => [2 * index, 2 * index + 1].map(|at| entry(&cells[at])),
            Place::LowerHalf => [index, cells.len() / 2 + index].map(|at| entry(&cells[at])),
        }
    }

    fn all(&self) -> impl Iterator<Item = [Entry<'t>; 2]> {
        let count = self.table.cells.len() / if self.place == Place::EachCell { 1 } else { 2 };
        (0..count).map(|index| self.at(index))
    }

    /// Each of the row player's, and then the column player's beside it.
    pub fn entries(&self) -> Vec<Entry<'t>> {
        self.all().flatten().collect()
    }

    fn has_one_sum(&self) -> bool {
        let sum = |[own, other]: [Entry; 2]| Some(value(own.0)? + value(other.0)?);
        sum(self.at(0))
            .is_some_and(|first| self.all().all(|pair| sum(pair).as_ref() == Some(&first)))
    }

    pub fn guess(&self) -> Guess {
        let Table { cells, two_matrices, parting, .. } = self.table;
        // One sum tells nothing if all the pairs are the same.
        let first = value(self.at(0)[0].0);
        let is_constant = self.has_one_sum() && self.all().any(|[own, _]| value(own.0) != first);
        let (sure, unsure) = match self.place {
            Place::LowerHalf => (Guess::Likely.max(*two_matrices), *two_matrices),
            Place::EachCell if cells.iter().any(|cell| cell.kind == Kind::Pair) => {
                return Guess::Yes;
            }
            _ if *parting == Parting::Brackets => return Guess::No,
            Place::EachCell => guess_of_cells(cells),
            Place::EveryOtherColumn if self.table.has_half_the_names() => {
                (Guess::Likely, Guess::Perhaps)
            }
            Place::EveryOtherColumn => (Guess::Perhaps, Guess::No),
        };
        if is_constant { sure } else { unsure }
    }

    /// The cells that show a note's reader where the pairs are.
    fn sample(&self) -> &'t [Cell<'t>] {
        let cells = &self.table.cells;
        match self.place {
            Place::EachCell => &cells[..1],
            Place::EveryOtherColumn => &cells[..2],
            Place::LowerHalf => &cells[cells.len() / 2..][..self.table.columns],
        }
    }

    pub fn tell_doubt(&self, other: Option<Choice>, ledger: &mut Ledger) {
        let how = match self.place {
            Place::EachCell => "taken as one number, though it may be a pair",
            Place::EveryOtherColumn => "taken as two columns, though such neighbours may be pairs",
            Place::LowerHalf => "taken as more rows, though a second matrix may begin here",
        };
        let then = if self.has_one_sum() { "" } else { " (the game would then not be zero-sum)" };
        ledger.tell(self.sample(), &format!("{how}{then}"), other);
    }

    /// Picks them from the numbers of all entries, or says where their sum differs.
    pub fn row_players(
        &self,
        numbers: Vec<RBig>,
        other: Option<Choice>,
        ledger: &mut Ledger,
    ) -> Result<Vec<RBig>, Refusal> {
        let (sum, sums) =
            (&numbers[0] + &numbers[1], numbers.chunks_exact(2).map(|two| &two[0] + &two[1]));
        if let Some((index, odd)) = sums.enumerate().find(|(_, other)| *other != sum) {
            let cause = no_constant_sum(&sum, &odd, index / self.columns(), index % self.columns());
            let whose = match self.place {
                Place::LowerHalf => "with the second matrix as the column player's, ",
                _ => "",
            };
            return Err(ledger.refuse_cell(self.at(index)[1].1, format!("{whose}{cause}")));
        }
        let what = match self.place {
            Place::EachCell => "taken as a pair, like every cell",
            Place::EveryOtherColumn => "taken as a pair, like all such neighbours",
            Place::LowerHalf => "taken to begin the column player's matrix",
        };
        let how = format!(
            "{what} (the sum is always {}, and the value is the row player's)",
            short(&sum)
        );
        ledger.tell(self.sample(), &how, other);
        Ok(numbers.into_iter().step_by(2).collect())
    }
}

/// Of cells such as `55,45` or `3/1`: the guess if their sum is constant, and if it is not.
fn guess_of_cells(cells: &[Cell]) -> (Guess, Guess) {
    let divides_by_zero = |cell: &Cell| cell.text.ends_with("/0");
    let is_fraction =
        |cell: &Cell| value(&cell.text).is_some_and(|value| value.to_string() == cell.text);
    // Thousands and fractions in lowest terms are seldom pairs, even with a slip among them.
    let is_usual =
        |cell: &Cell| is_grouped(&cell.text) || is_fraction(cell) || divides_by_zero(cell);
    match (cells.iter().any(divides_by_zero), cells.iter().all(is_usual)) {
        (true, false) => (Guess::Yes, Guess::Yes),
        (true, true) => (Guess::Yes, Guess::No),
        (false, false) => (Guess::Likely, Guess::Perhaps),
        (false, true) => (Guess::Perhaps, Guess::No),
    }
}

fn short(sum: &RBig) -> String {
    excerpt(&sum.to_string(), 40)
}

/// Rows and columns count from 0.
pub fn no_constant_sum(first: &RBig, odd: &RBig, row: usize, column: usize) -> String {
    let [first, odd] = [first, odd].map(short);
    format!(
        "the game is not zero-sum, and has no constant sum: the payoffs add up to {first} in row 1, column 1, but to {odd} in row {}, column {}",
        row + 1,
        column + 1
    )
}
