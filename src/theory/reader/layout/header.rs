//! Brings cells under one another, and finds the line of words that names the columns.

use super::frame::Frame;
use super::words::{is_failed_number, looks_like_names};
use crate::text::counted;
use crate::theory::Side;
use crate::theory::reader::Refusal;
use crate::theory::reader::sheet::{Cell, Parting, Row};

/// Spaces part the words of a name and leave no cell empty, and some programs leave out the corner.
pub fn line_up(rows: &mut [Row], parting: Parting) {
    let is_named = |row: &Row| row.filled().next().is_some_and(Cell::is_word);
    let indent = |row: &mut Row| row.cells.insert(0, Cell::joined([]));
    if parting == Parting::Spaces {
        rows.iter_mut().for_each(join_words);
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        if 2 * rows.iter().filter(|row| is_named(row)).count() >= rows.len() {
            rows.iter_mut()
                .filter(|row| !is_named(row) && row.cells.len() < width)
                .for_each(indent);
        }
    }
    if let [first, second, ..] = rows
        && parting != Parting::Brackets
        && first.cells.len() + 1 == second.cells.len()
        && first.filled().next().is_some_and(Cell::is_payoff)
    {
        let numbers = Vec::from_iter(first.filled().filter(|cell| cell.is_payoff()));
        if is_named(second) || looks_like_names(&numbers) {
            indent(first);
        }
    }
}

/// Makes one cell of a name such as `Send 2 ships`, and of the words after the payoffs.
fn join_words(row: &mut Row) {
    let is_plain_word = |cell: &Cell| cell.is_word() && !is_failed_number(cell);
    if let Some(last) = row.cells.iter().rposition(|cell| !is_plain_word(cell)) {
        let after = Cell::joined(&row.cells.split_off(last + 1));
        row.cells.extend(after.is_filled().then_some(after));
    }
    let is_end = |two: &[Cell]| is_plain_word(&two[0]) && two[1].is_payoff();
    let end = row.cells.windows(2).rposition(is_end).unwrap_or(0);
    if end > 0 && row.cells[..end].iter().filter(|cell| cell.is_payoff()).count() < 2 {
        let name = Cell::joined(&row.cells[..=end]);
        row.cells.splice(..=end, [name]);
    }
}

impl<'a> Frame<'a, '_, '_> {
    /// Takes the last heading that has a name for each column. `word_columns` were taken off before
    /// and after those. Too many or too few names may mean that payoffs are missing.
    pub(super) fn take_header(
        &mut self,
        headings: &mut Vec<Row<'a>>,
        word_columns: [usize; 2],
    ) -> Result<(), Refusal> {
        let Some(last) = headings.last().filter(|_| self.count(Side::Column) > 0) else {
            return Ok(());
        };
        // pandas prints a word on the rows' names below the header.
        let is_of_rows = last.cells.len() == 1 && self.count(Side::Column) > 1;
        let index = headings.len() - 1 - usize::from(is_of_rows && headings.len() > 1);
        if let Some(names) = self.names_in(&headings[index], word_columns) {
            let header = headings.remove(index);
            let cells = if header.payoffs() > 0 { vec![header.as_one()] } else { header.cells };
            self.ledger.set_aside(&cells, "taken as the columns' names", None);
            self.names[Side::Column as usize] = names;
            return Ok(());
        }
        let names = last.filled().count();
        if self.parting == Parting::Spaces || names <= 2 || self.row(0).follows_gap {
            return Ok(());
        }
        let (names, columns) =
            (counted(names, "name"), counted(self.count(Side::Column), "column"));
        Err(self.ledger.refuse_line(last.start, format!("{names} for {columns}")))
    }

    fn names_in(&self, line: &Row<'a>, [before, after]: [usize; 2]) -> Option<Vec<Cell<'a>>> {
        let (columns, is_spaced) = (self.columns(), self.parting == Parting::Spaces);
        let has_empty_corner = !line.cell(columns[0] - before.min(columns[0])).is_filled();
        let ends_above = (columns[0] + 1..=columns.last()? + 1 + after).contains(&line.cells.len());
        if !is_spaced && has_empty_corner && ends_above {
            return Some(columns.iter().map(|&column| line.cell(column).clone()).collect());
        }
        // Among spaces a name is a phrase, or else a word.
        let words = Vec::from_iter(line.filled().cloned());
        let phrases = Vec::from_iter(words.chunk_by(Cell::is_close_to).map(Cell::joined));
        let phrases = Some(phrases).filter(|phrases| is_spaced && phrases.len() > 1);
        let readings = || phrases.iter().chain(Some(&words).filter(|_| line.payoffs() == 0));
        let count = columns.len();
        if let Some(names) =
            readings().find(|names| (count..=count + before + after).contains(&names.len()))
        {
            return Some(names[before.min(names.len() - count)..][..count].to_vec());
        }
        // A first column of numbers may name the rows, and then has no name of its own.
        let names = readings().find(|names| names.len() + 1 == count && before == 0)?;
        let has_room = is_spaced && line.is_indented() && names.len() > 1;
        let is_title =
            is_spaced && self.row(0).follows_gap || names.len() == 1 && !line.is_indented();
        let is_numbered = looks_like_names(&self.line(Side::Column, 0)) && !is_title;
        (has_room || is_numbered).then(|| [&[Cell::joined([])], &names[..]].concat())
    }
}
