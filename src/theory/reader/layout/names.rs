//! The names before the rows, which may be numbers, and the remarks after them.

use super::Frame;
use super::header::Header;
use super::numbering::{FirstLine, Order, order};
use super::words::{Summing, are_distinct, is_failed_number, summing};
use crate::text::counted;
use crate::theory::Side;
use crate::theory::reader::choices::Guess;
use crate::theory::reader::sheet::{Cell, Parting, Row};
use crate::theory::reader::{Choice, Question, Refusal};

/// Makes one cell of a name that spaces have parted, such as `Send 2 ships`.
pub fn join_name(row: &mut Row) {
    let is_end =
        |two: &[Cell]| two[0].is_word() && !is_failed_number(&two[0]) && two[1].is_payoff();
    let end = row.cells.windows(2).rposition(is_end).unwrap_or(0);
    if end > 0 && row.cells[..end].iter().filter(|cell| cell.is_payoff()).count() < 2 {
        let name = Cell::joined(&row.cells[..=end]);
        row.cells.splice(..=end, [name]);
    }
}

fn is_count(cell: &Cell) -> bool {
    cell.text.parse::<u32>().is_ok()
}

/// The columns up to the last one of words that comes before the payoffs, and those after it.
pub fn margin(rows: &[Row]) -> (Vec<usize>, Vec<usize>) {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let cells = |column: usize| {
        rows.iter().map(move |row| row.cell(column)).filter(|cell| cell.is_filled())
    };
    let mut margin = Vec::from_iter((0..width).filter(|&column| cells(column).next().is_some()));
    let is_words = |column: usize| cells(column).all(Cell::is_word);
    let is_index = |column: usize| {
        rows.len() > 1 && cells(column).all(is_count) && are_distinct(cells(column))
    };
    let is_end = |index: usize| {
        is_words(margin[index])
            && (index == 0 || !cells(margin[index]).all(is_failed_number))
            && margin[..index].iter().all(|&column| is_words(column) || is_index(column))
            && margin[index..].iter().any(|&column| !is_words(column))
    };
    let length =
        (0..margin.len().min(3)).rfind(|&index| is_end(index)).map_or(0, |index| index + 1);
    let columns = margin.split_off(length);
    (margin, columns)
}

impl<'a> Frame<'a, '_, '_> {
    /// Takes off both sides' names. A header that fits neither the columns nor a title is refused,
    /// but only once the rows are known to be whole.
    pub(super) fn take_names(&mut self, mut header: Option<Header<'a>>) -> Option<Refusal> {
        (self.margin, self.columns) = match self.parting {
            Parting::Brackets => {
                let width = self.rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
                (Vec::new(), (0..width).collect())
            }
            _ => margin(&self.rows),
        };
        let remarks = self.take_remarks(header.as_mut().map(|header| &mut header.row));
        if let Some(names) = header.as_ref().and_then(|header| self.aligned(&header.row)) {
            self.column_names = names;
        }
        let other = self.take_row_numbers(header.as_ref());
        self.name_rows(other, remarks);

        let Header { row, has_numbers, other, .. } = header?;
        // One word over several columns is their player's name.
        let names = row.filled().count();
        if self.column_names.first().is_some_and(Cell::is_filled)
            && (names > 1 || self.columns.len() == 1)
        {
            let has_lone_numbers = self.is_spaced() && row.payoffs() > 0 && row.words() > 0;
            let cells = if has_lone_numbers { vec![row.as_one()] } else { row.cells };
            self.ledger.set_aside(&cells, "taken as the columns' names", other);
            return None;
        }
        let is_one_short = !std::mem::take(&mut self.column_names).is_empty();
        if !has_numbers && (self.is_spaced() || names <= 2) {
            let index = self.headings.partition_point(|heading| heading.start < row.start);
            self.headings.insert(index, row);
            return None;
        }
        let cause =
            format!("{} for {}", counted(names, "name"), counted(self.columns.len(), "column"));
        let refusal = self.ledger.refuse_line(row.start, cause);
        Some(if is_one_short { self.unless_names(refusal, Side::Row) } else { refusal })
    }

    /// Takes off last columns that hold only words, and gives each row's.
    fn take_remarks(&mut self, mut header: Option<&mut Row<'a>>) -> Vec<Cell<'a>> {
        let is_remark = |cell: &Cell| {
            cell.is_word() && !is_failed_number(cell) && !cell.text.starts_with(['-', '−'])
        };
        let is_pointer =
            |cell: &Cell| cell.text.starts_with(['←', '<', '*']) || summing(cell) > Summing::No;
        let is_of_remarks = |column: usize| {
            let mut filled = self.column(column).filter(|cell| cell.is_filled());
            let is_headed = header.as_ref().is_some_and(|header| header.cell(column).is_filled());
            filled.clone().all(is_remark)
                && (is_headed || self.column(column).all(Cell::is_filled) || filled.all(is_pointer))
        };
        let Some(&last) = self
            .columns
            .last()
            .filter(|_| self.rows.len() > 1 && self.parting != Parting::Brackets)
        else {
            return Vec::new();
        };
        let count =
            self.columns[1..].iter().rev().take_while(|&&column| is_of_remarks(column)).count();
        let kept = self.columns.len() - count;
        let end = self.columns.get(kept).copied().unwrap_or(last + 1);
        if end < 2 {
            return Vec::new();
        }
        self.columns.truncate(kept);
        if let Some(header) = header.as_mut() {
            let length = match self.is_spaced() {
                true => header.cells.len().saturating_sub(count).max(kept),
                false
                    if header.cell(self.columns[0]).is_filled()
                        && header.cells.len() <= last + 2 =>
                {
                    end
                }
                false if count > 0 => end,
                false => usize::MAX,
            };
            let names = header.cells.split_off(length.min(header.cells.len()));
            self.ledger.leave_out(&names, "left out with its column, which holds no payoffs");
        }
        let remark =
            |row: &mut Row<'a>| Cell::joined(&row.cells.split_off(end.min(row.cells.len())));
        self.rows.iter_mut().map(remark).collect()
    }

    /// Moves a first column of numbers to the margin if it names the rows. Gives what would undo that.
    fn take_row_numbers(&mut self, header: Option<&Header<'a>>) -> Option<Choice> {
        if self.columns.len() < 2 {
            return None;
        }
        let guess = self.first_column(header);
        let (is_names, other) = self.settle(Question::Names(Side::Row), guess);
        if is_names && (guess > Guess::No || !self.margin_names_rows()) {
            if self.has_name_for_each_column() {
                self.column_names.remove(0);
            }
            self.margin.push(self.columns.remove(0));
            // The header may fit only now.
            if let Some(header) = header.filter(|_| self.column_names.is_empty()) {
                self.column_names = self.aligned(&header.row).unwrap_or_default();
            }
            return other;
        } else if other.is_some() {
            let cells = self.rows.iter().map(|row| row.cell(self.columns[0]));
            self.ledger.tell(cells, "taken as payoffs, though they may name the rows", other);
        }
        None
    }

    fn margin_names_rows(&self) -> bool {
        self.margin.last().is_some_and(|&last| are_distinct(self.column(last)))
    }

    /// Whether the first column of numbers holds names.
    fn first_column(&self, header: Option<&Header>) -> Guess {
        let mut cells = Vec::from_iter(self.column(self.columns[0]));
        let summary = cells.pop_if(|last| last.is_word() && summing(last) > Summing::No);
        let own = order(&cells);
        if header.is_some_and(|header| header.frames_rows)
            || summary.is_some() && own > Order::Rising
        {
            return Guess::Yes;
        }
        let next = Vec::from_iter(self.column(self.columns[1]).take(cells.len()));
        let by_numbers = match self.margin.last() {
            Some(&before) => self.ends_names(before, &cells, &next),
            None => {
                let names = self
                    .has_name_for_each_column()
                    .then(|| [0, 1].map(|index| &self.column_names[index]));
                FirstLine { cells, next, names, others: self.columns.len() - 1 }.guess()
            }
        };
        by_numbers.max(header.map_or(Guess::No, |header| self.lacks_name(&header.row, own)))
    }

    fn has_name_for_each_column(&self) -> bool {
        self.column_names.len() == self.columns.len()
    }

    /// What it tells that the header has no name for the first column.
    fn lacks_name(&self, header: &Row, own: Order) -> Guess {
        if !self.has_name_for_each_column() || self.column_names[0].is_filled() {
            return Guess::No;
        }
        let leaves_room = match self.is_spaced() {
            true => header.is_indented(),
            false => {
                !header.cell(self.columns[0]).is_filled()
                    && header.cell(self.columns[1]).is_filled()
            }
        };
        match own {
            // It is more likely a title.
            _ if !leaves_room
                && (header.filled().count() == 1
                    || self.is_spaced() && self.rows[0].follows_gap) =>
            {
                Guess::No
            }
            Order::Counting | Order::Years if leaves_room && !self.margin_names_rows() => {
                Guess::Yes
            }
            _ if leaves_room && self.columns.len() > 2 && !self.margin_names_rows() => {
                Guess::Likely
            }
            Order::None => Guess::No,
            Order::Counting | Order::Years => Guess::Likely,
            _ => Guess::Perhaps,
        }
    }

    /// Whether numbers are the ends of the names before them: `Row 1`, `Route 66`.
    fn ends_names(&self, before: usize, cells: &[&Cell], next: &[&Cell]) -> Guess {
        if cells.len() < 2 || !cells.iter().all(|cell| is_count(cell)) {
            return Guess::No;
        }
        let (words, own) = (Vec::from_iter(self.column(before).take(cells.len())), order(cells));
        if !are_distinct(words.iter().copied()) {
            let is_one_word = words.iter().all(|word| word.text == words[0].text);
            return match own {
                Order::Counting | Order::Years => Guess::Likely,
                _ if is_one_word && are_distinct(cells.iter().copied()) => Guess::Likely,
                Order::None if !words.iter().all(|word| word.is_filled()) => Guess::No,
                _ => Guess::Perhaps,
            };
        }
        if self.has_name_for_each_column() && self.column_names[0].is_filled() {
            return Guess::No;
        }
        let is_close = words.iter().zip(cells).all(|(word, cell)| word.is_close_to(cell));
        let gap = cells
            .iter()
            .zip(next)
            .map(|(cell, next)| next.span.start.saturating_sub(cell.span.end));
        match gap.min().filter(|_| is_close && self.is_spaced()) {
            Some(2..) if self.has_name_for_each_column() => Guess::Likely,
            Some(3..) if self.columns.len() > 2 => Guess::Likely,
            Some(2..) => Guess::Perhaps,
            _ if own >= Order::Counting && cells.len() > 3 => Guess::Perhaps,
            _ => Guess::No,
        }
    }

    /// Rows without names before them go by their remarks.
    fn name_rows(&mut self, other: Option<Choice>, remarks: Vec<Cell<'a>>) {
        let joined = |row: &Row, columns: &[usize]| {
            Cell::joined(columns.iter().map(|&column| row.cell(column)))
        };
        let whole = Vec::from_iter(self.rows.iter().map(|row| joined(row, &self.margin)));
        self.ledger.set_aside(&whole, "taken as the rows' names", other);
        if self.columns.len() == 1 && self.margin.len() > 1 {
            self.ledger.tell(
                whole.first(),
                "taken as a row's name, though each line may be one cell",
                None,
            );
        }
        // A player's name stands in one row of many.
        let is_common = |column: &usize| {
            2 * self.column(*column).filter(|cell| cell.is_filled()).count() > self.rows.len()
        };
        let mut telling = Vec::from_iter(self.margin.iter().copied().filter(is_common));
        if let Some(&last) = telling.last().filter(|&&last| {
            self.column(last).all(Cell::is_word) && are_distinct(self.column(last))
        }) {
            telling = vec![last];
        }
        if !telling.is_empty() {
            let name =
                |(row, whole)| Some(joined(row, &telling)).filter(Cell::is_filled).unwrap_or(whole);
            self.row_names = self.rows.iter().zip(whole).map(name).collect();
        } else if !remarks.is_empty() && are_distinct(remarks.iter()) {
            self.ledger.leave_out(&remarks, "taken as the rows' names");
            self.row_names = remarks;
            return;
        }
        self.ledger.leave_out(&remarks, "left out as remarks");
    }
}
