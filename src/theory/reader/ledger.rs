//! The account of a file's digits. One leaves it only as a payoff or by being named in a note, and
//! closing it names all that are left. So no other part of the reader can lose a digit in silence.

use super::sheet::Cell;
use super::{Choice, Note, Refusal};
use crate::text::{counted, quoted};
use std::ops::Range;

/// A note quotes this many things, and counts the rest.
const MOST_QUOTED: usize = 12;

pub struct Ledger<'a> {
    source: &'a str,
    /// For each byte of the source.
    is_taken: Vec<bool>,
    /// Each with its place in the source.
    notes: Vec<(usize, Note)>,
}

pub fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

impl<'a> Ledger<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, is_taken: vec![false; source.len()], notes: Vec::new() }
    }

    pub fn line(&self, at: usize) -> usize {
        self.source.as_bytes()[..at].iter().filter(|&&byte| byte == b'\n').count() + 1
    }

    pub fn refuse_line(&self, at: usize, cause: impl Into<String>) -> Refusal {
        Refusal::Line { line: self.line(at), cause: cause.into() }
    }

    pub fn refuse_cell(&self, cell: &Cell, cause: impl Into<String>) -> Refusal {
        Refusal::Cell { line: self.line(cell.span.start), cell: cell.place, cause: cause.into() }
    }

    pub fn take_payoffs(&mut self, cells: &[Cell]) {
        cells.iter().for_each(|cell| self.take(cell));
    }

    /// Takes cells as something other than payoffs, and says so if they hold a digit or leave a doubt.
    pub fn set_aside(&mut self, cells: &[Cell], how: &str, other: Option<Choice>) {
        let is_told = |cell: &&Cell| has_digit(&cell.text) || other.is_some() && cell.is_filled();
        self.tell(cells.iter().filter(is_told), how, other);
        cells.iter().for_each(|cell| self.take(cell));
    }

    /// The same for what must be told even without a digit.
    pub fn leave_out(&mut self, cells: &[Cell], how: &str) {
        self.tell(cells.iter().filter(|cell| cell.is_filled()), how, None);
        cells.iter().for_each(|cell| self.take(cell));
    }

    /// Says how cells were read, without taking them.
    pub fn tell<'c>(
        &mut self,
        cells: impl IntoIterator<Item = &'c Cell<'c>>,
        how: &str,
        other: Option<Choice>,
    ) {
        let cells = Vec::from_iter(cells);
        let starts = || cells.iter().map(|cell| cell.span.start);
        let (Some(start), Some(end)) = (starts().min(), starts().max()) else { return };
        let place = match (self.line(start), self.line(end)) {
            (first, last) if first == last => format!("line {first}"),
            (first, last) => format!("lines {first} to {last}"),
        };
        let mut quotes = Vec::from_iter(cells.iter().map(|cell| quoted(&cell.text)));
        if quotes.len() > MOST_QUOTED {
            let between = format!("{} more", quotes.len() - 4);
            quotes.splice(3..quotes.len() - 1, [between]);
        }
        let text = format!("{place}: {how}: {}", quotes.join(", "));
        self.notes.push((start, Note { text, other }));
    }

    pub fn first_doubt(&self) -> Option<Choice> {
        self.notes.iter().find_map(|(_, note)| note.other)
    }

    /// A cell answers only for the digits that its text shows.
    fn take(&mut self, cell: &Cell) {
        let shown = || cell.text.chars().filter(|character| character.is_numeric()).count();
        if self.source[cell.span.clone()] == cell.text
            || self.open_digits(cell.span.clone()).count() <= shown()
        {
            self.is_taken[cell.span.clone()].fill(true);
        }
    }

    fn open_digits(&self, span: Range<usize>) -> impl Iterator<Item = usize> {
        let characters = self.source[span.clone()].char_indices();
        characters
            .filter(move |&(at, character)| {
                !self.is_taken[span.start + at] && character.is_numeric()
            })
            .map(move |(at, _)| span.start + at)
    }

    /// What is still open of the line with a digit, from a little before that digit.
    fn stretch(&self, digit: usize) -> Range<usize> {
        let is_end = |at: &usize| self.is_taken[*at] || self.source.as_bytes()[*at] == b'\n';
        let earliest = self.source.floor_char_boundary(digit.saturating_sub(30));
        let start = (earliest..digit).rfind(is_end).map_or(earliest, |at| at + 1);
        start..(digit..self.source.len()).find(is_end).unwrap_or(self.source.len())
    }

    /// The notes in the file's order, with one for the digits that nothing has taken.
    pub fn close(mut self) -> Vec<Note> {
        let stretch_from = |at| Some(self.stretch(self.open_digits(at..self.source.len()).next()?));
        let stretches = std::iter::successors(stretch_from(0), |last| stretch_from(last.end));
        let mut left = Vec::from_iter(stretches.take(MOST_QUOTED + 1));
        if let Some(next) = left.split_off(left.len().min(MOST_QUOTED)).pop() {
            let digits = counted(self.open_digits(next.start..self.source.len()).count(), "digit");
            let text =
                format!("from line {} on: left out likewise: {digits}", self.line(next.start));
            self.notes.push((next.start, Note { text, other: None }));
        }
        let left = Vec::from_iter(left.into_iter().map(|span| Cell::word(self.source, span)));
        self.tell(&left, "left out as a comment or as no part of the table", None);
        self.notes.sort_by_key(|(at, _)| *at);
        self.notes.into_iter().map(|(_, note)| note).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_digit_that_a_cell_drops_or_that_no_cell_holds_is_named() {
        let source = "1 2x3\nsee page 4";
        let mut ledger = Ledger::new(source);
        ledger.take_payoffs(&[Cell::new(0..1, 1, "1".into()), Cell::new(2..5, 2, "2".into())]);
        let [note] = &ledger.close()[..] else { panic!() };
        assert!(note.text.starts_with("lines 1 to 2: left out"), "{note}");
        assert!(note.text.ends_with(": `2x3`, `see page 4`"), "{note}");
    }
}
