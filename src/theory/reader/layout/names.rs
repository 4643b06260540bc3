//! The first columns and rows that name the strategies, in words or in numbers.

use super::frame::Frame;
use super::words::{Order, are_alike, are_distinct, has_unit, is_caption, is_failed_number};
use super::words::{looks_like_names, order, summing};
use crate::theory::Side;
use crate::theory::reader::choices::Guess;
use crate::theory::reader::number::MINUS;
use crate::theory::reader::sheet::{Cell, Parting};
use crate::theory::reader::{Choice, Question};

/// On either side of the payoffs.
const MOST_WORD_COLUMNS: usize = 4;

impl<'a> Frame<'a, '_, '_> {
    /// Takes the columns of words before the payoffs as names, and those after them as remarks.
    /// Gives how many there were of each.
    pub(super) fn take_word_columns(&mut self) -> [usize; 2] {
        let [mut before, mut after] = [0; 2];
        while before < MOST_WORD_COLUMNS
            && self.holds_only_words(0, |cell| before == 0 || !is_failed_number(cell))
        {
            self.take_names(Side::Row, None);
            before += 1;
        }
        let is_remark = |cell: &Cell| !is_failed_number(cell) && !cell.text.starts_with(MINUS);
        while after < MOST_WORD_COLUMNS
            && self.holds_only_words(self.count(Side::Column).saturating_sub(1), is_remark)
        {
            let (_, remarks) = self.take_line(Side::Column, self.count(Side::Column) - 1);
            if self.names(Side::Row).is_empty() && are_distinct(remarks.iter()) {
                self.ledger.leave_out(&remarks, "taken as the rows' names");
                self.names[Side::Row as usize] = remarks;
            } else {
                self.ledger.leave_out(&remarks, "left out as remarks");
            }
            after += 1;
        }
        if before > 1 && self.count(Side::Column) == 1 {
            let how = "taken as a row, though each line may be one cell of a table";
            self.ledger.tell([&self.row(0).as_one()], how, None);
        }
        [before, after]
    }

    fn holds_only_words(&self, column: usize, is_fit: impl Fn(&Cell) -> bool) -> bool {
        let is_word = |cell: &Cell| !cell.is_filled() || cell.is_word() && is_fit(cell);
        self.parting != Parting::Brackets
            && self.count(Side::Column) > 1
            && self.line(Side::Column, column).into_iter().all(is_word)
    }

    /// Takes the first line across a side as its names. Numbers go on from a word before them.
    fn take_names(&mut self, side: Side, other: Option<Choice>) {
        let (corner, mut names) = self.take_line(side.other(), 0);
        let told = Vec::from_iter(corner.into_iter().chain(names.iter().cloned()));
        self.ledger.set_aside(&told, &format!("taken as the {}s' names", side.noun()), other);
        let earlier = self.names(side);
        if side == Side::Row
            && earlier.iter().all(Cell::is_filled)
            && !names.iter().all(Cell::is_word)
        {
            for (name, earlier) in names.iter_mut().zip(earlier) {
                *name = Cell::joined([earlier, &*name]);
            }
        }
        self.names[side as usize] = names;
    }

    pub(super) fn take_numbers_as_names(&mut self) {
        if self.count(Side::Row) == 0 || self.count(Side::Column) == 0 {
            return;
        }
        let of_both = self.guess_by_corner();
        // A side that has names tells more of the other, by the corner.
        let is_header_alone =
            self.names(Side::Row).is_empty() && !self.names(Side::Column).is_empty();
        let first = if is_header_alone { Side::Row } else { Side::Column };
        for side in [first, first.other()] {
            if self.count(side.other()) < 2 {
                continue;
            }
            let guess = of_both.max(self.guess_names(side));
            let (is_names, other) = self.settle(Question::Names(side), guess);
            if is_names && (guess > Guess::No || !self.has_names(side)) {
                self.take_names(side, other);
            } else if other.is_some() {
                let how = format!("taken as payoffs, though they may name the {}s", side.noun());
                let cells = Vec::from_iter(self.line(side.other(), 0).into_iter().cloned());
                self.ledger.tell(&cells, &how, other);
            }
        }
        // Names may follow an index.
        if !self.names(Side::Row).is_empty()
            && self.holds_only_words(0, |cell| !is_failed_number(cell))
        {
            self.take_names(Side::Row, None);
        }
    }

    /// Whether each strategy has a name of its own.
    pub(super) fn has_names(&self, side: Side) -> bool {
        !self.names(side).is_empty() && are_distinct(self.names(side).iter())
    }

    /// The first line across a side, without the names of summaries at its end.
    fn first_across(&self, side: Side) -> Vec<&Cell<'a>> {
        let mut cells = self.line(side.other(), 0);
        while cells.pop_if(|last| summing(last) > Guess::No).is_some() {}
        cells
    }

    /// If the corner is no payoff, it is a slip, or else the first row and column are both names.
    fn guess_by_corner(&self) -> Guess {
        let corner = self.at(Side::Row, 0, 0);
        let [rows, columns] = Side::BOTH.map(|side| self.first_across(side).into_iter().skip(1));
        let are_same =
            rows.clone().map(|cell| &cell.text).eq(columns.clone().map(|cell| &cell.text));
        let both = [rows, columns].map(Vec::from_iter);
        let has_sign = both.iter().any(|cells| looks_like_names(cells)) || corner.text.len() > 2;
        match order(&both[0]).min(order(&both[1])) {
            _ if corner.is_payoff() || is_failed_number(corner) && corner.text.len() > 1 => {
                Guess::No
            }
            Order::Counting | Order::Years => Guess::Yes,
            order if order > Order::None && has_sign || are_same || is_caption(corner) => {
                Guess::Likely
            }
            _ => Guess::No,
        }
    }

    /// Whether the first line across a side holds its names. It takes a sign beside the numbers'
    /// order to make that more than a doubt.
    fn guess_names(&self, side: Side) -> Guess {
        let (cells, next) = (self.first_across(side), self.line(side.other(), 1));
        let is_spaced = self.parting == Parting::Spaces;
        // A title of three words passes for three names, but not right above cells of their own.
        let may_be_title =
            side == Side::Column && (is_spaced || self.row(0).follows_gap || cells.len() == 1);
        if self.has_names(side) && !may_be_title {
            // `Route 66    3   -2`
            let ends_name = |((name, cell), next): ((&Cell, &&Cell), &&Cell)| {
                name.is_close_to(cell)
                    && !cell.is_close_to(next)
                    && cell.text.parse::<u32>().is_ok()
            };
            let end_names = self.names(side).iter().zip(&cells).zip(&next).all(ends_name);
            return if is_spaced && end_names { Guess::Perhaps } else { Guess::No };
        }
        let (order, others) = (order(&cells), self.count(side.other()) - 1);
        // The corner is the line's own name, which counts if it is unlike the others'.
        let corner = match self.names(side.other()) {
            [own, rest @ ..] if !own.is_filled() && rest.iter().all(Cell::is_filled) => {
                let is_sure = order >= Order::Counting && !(is_spaced && side == Side::Row);
                return if is_sure { Guess::Yes } else { Guess::Likely };
            }
            [own, next, ..] => Some(own).filter(|own| own.is_word() && !are_alike(own, next)),
            _ => None,
        };
        if cells.iter().all(|cell| has_unit(cell)) && !next.iter().any(|cell| has_unit(cell)) {
            // Bids or shares as strategies, or else a unit that stands for all.
            return if order > Order::None { Guess::Likely } else { Guess::Perhaps };
        }
        let follows_words = self.names(side).iter().any(Cell::is_filled) && !self.has_names(side);
        let has_sign = corner.is_some_and(is_caption) && are_distinct(cells.iter().copied())
            || corner.is_some() && order == Order::Years
            || follows_words && order > Order::None;
        let is_likely = has_sign && others > 1 && !self.has_names(side);
        let is_long = cells.len() > 1 && cells.len() + others > 3;
        match order {
            Order::Even | Order::Counting | Order::Years if is_likely => Guess::Likely,
            _ if has_sign => Guess::Perhaps,
            Order::Even | Order::Counting | Order::Years if is_long => Guess::Perhaps,
            Order::Rising if is_long && (corner.is_some() || cells.len() > 3) => Guess::Perhaps,
            _ => Guess::No,
        }
    }
}
