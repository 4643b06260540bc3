//! The line above the payoffs: the matrix's size, or the columns' names, which may be numbers.

use super::Frame;
use super::names::{join_name, margin};
use super::numbering::{FirstLine, Order, frame_each_other, order};
use super::words::{Summing, is_failed_number, summing};
use crate::theory::Side;
use crate::theory::reader::choices::Guess;
use crate::theory::reader::sheet::{Cell, Parting, Row};
use crate::theory::reader::{Choice, Question};

const QUESTION: Question = Question::Names(Side::Column);

pub struct Header<'a> {
    pub row: Row<'a>,
    /// Whether it was taken from the rows, and so cannot become a title.
    pub has_numbers: bool,
    /// Whether it shows that the rows are numbered too.
    pub frames_rows: bool,
    pub other: Option<Choice>,
}

impl<'a> Frame<'a, '_, '_> {
    /// Takes off a first line such as `3 4` before three rows of four, or twice three. Gives the 3.
    pub(super) fn take_size(&mut self) -> Option<usize> {
        let (first, rest) = self.rows.split_first()?;
        let counts = first.filled().take(3).map(|cell| cell.text.parse().ok());
        let (rows, columns) = match counts.collect::<Option<Vec<usize>>>()?[..] {
            [side] => (side, side),
            [rows, columns] => (rows, columns),
            _ => return None,
        };
        let is_size = [rows, rows.saturating_mul(2)].contains(&rest.len())
            && rows > 1
            && rest.iter().all(|row| row.words() == 0 && row.payoffs() == columns);
        let guess = match is_size {
            false => return None,
            true if first.payoffs() != columns => Guess::Yes,
            true if rest[0].follows_gap && !rest[1].follows_gap => Guess::Likely,
            true => Guess::Perhaps,
        };
        let ((is_taken, other), line) = (self.settle(QUESTION, guess), [first.as_one()]);
        if is_taken {
            self.ledger.set_aside(&line, "taken as the matrix's size", other);
            self.rows.remove(0);
        } else if other.is_some() {
            self.ledger.tell(&line, "taken as payoffs, though it may be the matrix's size", other);
        }
        is_taken.then_some(rows)
    }

    pub(super) fn take_header(&mut self, follows_size: bool) -> Option<Header<'a>> {
        if self.is_spaced() {
            self.rows.iter_mut().for_each(join_name);
        } else if let [first, second, ..] = &mut self.rows[..]
            && second.cell(0).is_word()
            && first.payoffs() == second.payoffs()
            && first.cells.len() == second.cells.len() + 1
        {
            // A web page's cell that spans the rows is pasted into the first alone.
            join_name(first);
        }
        let (guess, frames_rows) = if follows_size { (Guess::No, false) } else { self.first_row() };
        let is_settled = follows_size || guess == Guess::No && self.has_names_above();
        let (is_header, other) = self.settle(QUESTION, guess);
        if is_header && !is_settled && self.rows.len() > 1 {
            return Some(Header {
                row: self.rows.remove(0),
                has_numbers: true,
                frames_rows,
                other,
            });
        } else if other.is_some() {
            let how = "taken as payoffs, though it may name the columns";
            self.ledger.tell([&self.rows[0].as_one()], how, other);
        }
        let row = self.headings.remove(self.heading_with_names()?);
        Some(Header { row, has_numbers: false, frames_rows: false, other: None })
    }

    /// The last, unless that only says what the rows' names are, as pandas does.
    fn heading_with_names(&self) -> Option<usize> {
        let last = self.headings.len().checked_sub(1)?;
        let row = &self.headings[last];
        let is_of_rows = row.cells.len() == 1 && !row.is_indented() && self.rows[0].payoffs() > 1;
        let index = last.checked_sub(usize::from(is_of_rows)).unwrap_or(last);
        let row = &self.headings[index];
        (row.payoffs() == 0 || !self.is_spaced() && !row.cell(0).is_filled()).then_some(index)
    }

    fn has_names_above(&self) -> bool {
        let Some(heading) = self.heading_with_names().map(|index| &self.headings[index]) else {
            return false;
        };
        let first = &self.rows[0];
        match self.is_spaced() {
            _ if first.follows_gap => false,
            true => heading.is_indented() && heading.filled().count() + 1 >= first.payoffs().max(3),
            false => heading.filled().count() >= first.payoffs().max(2),
        }
    }

    /// Whether the first row holds names, and whether the first column then does too.
    fn first_row(&self) -> (Guess, bool) {
        let [first, rest @ ..] = &self.rows[..] else { return (Guess::No, false) };
        if rest.is_empty() || self.parting == Parting::Brackets {
            return (Guess::No, false);
        }
        let (margin, mut columns) = margin(rest);
        columns.retain(|&column| rest.iter().any(|row| row.cell(column).is_payoff()));
        let Some(&start) = columns.first() else { return (Guess::No, false) };
        let own = Vec::from_iter(first.filled().filter(|cell| cell.is_payoff()));
        let before = first.cells.iter().take_while(|cell| !cell.is_payoff());
        let corner = Cell::joined(before);

        let name_column = margin
            .last()
            .copied()
            .filter(|&last| rest.iter().all(|row| row.cell(last).is_filled()));
        let lacks_payoffs = own.len() < columns.len();

        if name_column.is_some()
            && !corner.is_filled()
            && (columns.len() - 1..=columns.len()).contains(&first.filled().count())
        {
            // `,2021,2022` over named rows
            (if order(&own) > Order::None { Guess::Yes } else { Guess::Likely }, false)
        } else if lacks_payoffs
            && first.cells.last().is_some_and(|last| summing(last) > Summing::No)
        {
            // `Bid,1,2,Row min`
            (Guess::Yes, false)
        } else if name_column.is_some_and(|name| first.cell(name).is_filled())
            && !first.cell(start).is_payoff()
        {
            // `Up,n/a,2` is a row with a slip.
            (Guess::No, false)
        } else if lacks_payoffs
            && (!first.cell(start).is_payoff() || own.len() + 1 == columns.len())
        {
            // `Strategy,1,2` over numbered rows, unless it is a slip too
            let are_names = self.frames_rows(start, &own, &corner);
            (if are_names { Guess::Yes } else { Guess::No }, are_names)
        } else if self.has_names_above() {
            (Guess::No, false)
        } else {
            let next = Vec::from_iter(columns.iter().map(|&column| rest[0].cell(column)));
            let names = margin.last().map(|&last| [first.cell(last), rest[0].cell(last)]);
            (FirstLine { cells: own, next, names, others: rest.len() }.guess(), false)
        }
    }

    /// Whether a first row with no payoff for the column `start` names the columns, and that the rows.
    fn frames_rows(&self, start: usize, numbers: &[&Cell], corner: &Cell) -> bool {
        let first = &self.rows[0];
        let labels =
            Vec::from_iter(self.column(start).skip(1).filter(|cell| summing(cell) == Summing::No));
        let has_corner = !first.cell(start).is_payoff()
            || corner.is_filled()
            || first.is_indented() && self.is_spaced();
        // `,0,1,many`
        let is_name = |cell: &Cell| cell.is_word() && !is_failed_number(cell);
        !first.cell(start).is_filled() && first.cells.iter().skip(start).any(is_name)
            || frame_each_other(numbers, &labels, has_corner.then_some(corner))
    }

    /// One name for each column, of which one may be empty; or one for every two. `None` if the
    /// header has too many or too few.
    pub(super) fn aligned(&self, header: &Row<'a>) -> Option<Vec<Cell<'a>>> {
        let (columns, corners) = (self.columns.len(), self.margin.len());
        let mut names = Vec::from_iter(header.filled().cloned());
        if self.is_spaced() && names.len() != columns {
            let grouped = Vec::from_iter(names.chunk_by(Cell::is_close_to).map(Cell::joined));
            let fits = |names: &[Cell]| (columns - 1..=columns + corners).contains(&names.len());
            if fits(&grouped) && (grouped.len() >= columns || !fits(&names)) {
                names = grouped;
            }
        }
        let in_place =
            Vec::from_iter(self.columns.iter().map(|&column| header.cell(column).clone()));
        let placed = in_place.iter().filter(|name| name.is_filled()).count();
        let is_in_place = !self.is_spaced() && header.cells.len() <= self.columns.last()? + 1;
        let corner = *self.margin.first().or(self.columns.first())?;
        let is_beside_corner =
            !header.cell(corner).is_filled() || placed < names.len() && names.len() != columns;
        if is_in_place && is_beside_corner && placed + 1 >= columns && placed > 0 {
            Some(in_place)
        } else if (columns..=columns + corners).contains(&names.len()) {
            Some(names.split_off(names.len() - columns))
        } else if names.len() + 1 == columns {
            names.insert(0, Cell::joined([]));
            Some(names)
        } else {
            let half = names.split_off(names.len().checked_sub(columns / 2)?);
            let is_half = columns % 2 == 0 && columns > 2 && names.len() <= corners;
            (is_half && (!self.is_spaced() || header.is_indented())).then_some(half)
        }
    }
}
