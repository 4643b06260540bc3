//! What words, and the order of numbers, tell of their part in a table.

use crate::theory::reader::choices::Guess;
use crate::theory::reader::number::{MINUS, Written, read_within};
use crate::theory::reader::sheet::{Cell, Kind};
use dashu_ratio::RBig;
use std::collections::{BTreeMap, HashSet};

/// They stand in for a number, and so are refused with their cell.
const MISSING: [&str; 8] = ["n/a", "na", "nan", "inf", "infinity", "null", "none", "x"];
/// They say what the names are, or what the table is, and name no strategy.
#[rustfmt::skip]
const CAPTIONS: [&str; 36] = [
    "strategy", "strategies", "move", "moves", "action", "actions", "choice", "option", "fingers",
    "player", "row", "rows", "name", "index", "id", "no.", "nr.", "#", "unnamed:", "payoff",
    "payoffs", "year", "game", "matrix", "table", "example", "exercise", "problem", "question",
    "homework", "strategie", "spieler", "zug", "spiel", "aufgabe", "beispiel",
];

fn lowercase(cell: &Cell) -> String {
    cell.text.chars().take(100).flat_map(char::to_lowercase).collect()
}

/// Such as `1O`, `n/a` and `#REF!`.
pub fn is_failed_number(cell: &Cell) -> bool {
    let is_typo = || {
        let unsigned =
            cell.text.trim_start_matches(MINUS).trim_start_matches(['+', '.', '$', '€', '£']);
        unsigned.starts_with(char::is_numeric)
            && !unsigned.ends_with([':', ')'])
            && cell.text.chars().filter(|letter| letter.is_alphabetic()).nth(1).is_none()
            && Kind::of(&cell.text) == Kind::Word
    };
    let is_error = cell.text.starts_with('#') && cell.text.ends_with(['!', '?', 'A']);
    cell.is_word() && (is_error || is_typo() || MISSING.contains(&&*lowercase(cell)))
}

/// Such as `Strategy`, `Player A` and `Me \ You`.
pub fn is_caption(cell: &Cell) -> bool {
    let text = lowercase(cell);
    let is_split = text.get(1..).is_some_and(|rest| rest.contains('\\')) || text.contains(" / ");
    is_split || text.split([' ', '/']).next().is_some_and(|first| CAPTIONS.contains(&first))
}

/// Whether two names seem to be of one series: `A` and `B`, or `Plan A` and `Plan B`.
pub fn are_alike(one: &Cell, other: &Cell) -> bool {
    let stem = |cell: &Cell| {
        let text = lowercase(cell);
        let first = text.split(|mark: char| !mark.is_alphabetic()).next().unwrap_or_default();
        if first.chars().count() == 1 && first == text {
            "a letter".into()
        } else {
            first.to_string()
        }
    };
    stem(one) == stem(other)
}

pub fn are_distinct<'c>(mut cells: impl Iterator<Item = &'c Cell<'c>>) -> bool {
    let mut seen = HashSet::new();
    cells.all(|cell| cell.is_filled() && seen.insert(&cell.text))
}

/// Whether a name says that its line sums up the others. `Max` may be a strategy, but `Row min` not.
pub fn summing(name: &Cell) -> Guess {
    #[rustfmt::skip]
    const WORDS: [&str; 27] = [
        "min", "mins", "minimum", "minima", "minimums", "max", "maximum", "maxima", "maximums",
        "maximin", "minimax", "maxmin", "minmax", "worst", "security", "total", "totals", "sum",
        "σ", "summe", "gesamt", "average", "avg", "mean", "prob", "probability", "probabilities",
    ];
    const LINES: [&str; 5] = ["row", "column", "col", "zeilen", "spalten"];
    let text = lowercase(name);
    let words = || text.split(|mark: char| !mark.is_alphabetic());
    let without_line = |word| LINES.iter().find_map(|line| str::strip_prefix(word, line));
    if !words().any(|word| WORDS.contains(&without_line(word).unwrap_or(word))) {
        Guess::No
    } else if words()
        .any(|word| without_line(word).is_some_and(|rest| rest.len() < 2 || WORDS.contains(&rest)))
    {
        Guess::Yes
    } else {
        Guess::Perhaps
    }
}

/// How much a line of numbers looks like names.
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

pub fn has_unit(cell: &Cell) -> bool {
    Written::parse(&cell.text).is_some_and(|number| number.unit.is_some())
}

/// `1 2 3`, `2021 2022` or `$5 $10`.
pub fn looks_like_names(cells: &[&Cell]) -> bool {
    let has_units = cells.iter().all(|cell| has_unit(cell));
    order(cells) >= if has_units { Order::Rising } else { Order::Even }
}

/// The largest of the commonest.
pub fn commonest(counts: impl Iterator<Item = usize>) -> Option<usize> {
    let mut frequencies = BTreeMap::new();
    counts.for_each(|count| *frequencies.entry(count).or_insert(0) += 1);
    frequencies.into_iter().max_by_key(|&(_, frequency)| frequency).map(|(count, _)| count)
}
