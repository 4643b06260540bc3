//! What a word tells of its part in a table.

use crate::theory::reader::number::MINUS;
use crate::theory::reader::sheet::{Cell, Kind};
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

/// How surely a name says that its row or column sums up the others.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Summing {
    No,
    /// `Max` and `Total` may also be strategies.
    Perhaps,
    /// `Row min` is none.
    Surely,
}

pub fn summing(name: &Cell) -> Summing {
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
        Summing::No
    } else if words()
        .any(|word| without_line(word).is_some_and(|rest| rest.len() < 2 || WORDS.contains(&rest)))
    {
        Summing::Surely
    } else {
        Summing::Perhaps
    }
}

/// The largest of the commonest.
pub fn commonest(counts: impl Iterator<Item = usize>) -> Option<usize> {
    let mut frequencies = BTreeMap::new();
    counts.for_each(|count| *frequencies.entry(count).or_insert(0) += 1);
    frequencies.into_iter().max_by_key(|&(_, frequency)| frequency).map(|(count, _)| count)
}
