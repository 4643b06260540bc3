//! A line that gives the matrix's size, and a second matrix below the first.

use super::frame::Frame;
use crate::theory::Side;
use crate::theory::reader::choices::Guess;
use crate::theory::reader::ledger::Ledger;
use crate::theory::reader::sheet::{Parting, Row};
use crate::theory::reader::{Choices, Question, Refusal};

/// Takes off a first line such as `3 4` before three rows of four, or twice three. Gives the 3.
pub fn take_size(
    rows: &mut Vec<Row>,
    parting: Parting,
    choices: &Choices,
    ledger: &mut Ledger,
) -> Option<usize> {
    let (first, rest) = rows.split_first().filter(|_| parting != Parting::Brackets)?;
    let counts = first.filled().take(3).map(|cell| cell.text.parse().ok());
    let (height, width) = match counts.collect::<Option<Vec<usize>>>()?[..] {
        [side] => (side, side),
        [height, width] => (height, width),
        _ => return None,
    };
    let is_size = [height, height.saturating_mul(2)].contains(&rest.len())
        && height > 1
        && rest.iter().all(|row| row.words() == 0 && row.payoffs() == width);
    let guess = match is_size {
        false => return None,
        true if first.payoffs() != width => Guess::Yes,
        true if rest[0].follows_gap && !rest[1].follows_gap => Guess::Likely,
        true => Guess::Perhaps,
    };
    let (is_taken, other) = choices.settle(Question::Names(Side::Column), guess);
    if is_taken {
        ledger.set_aside(&[rows.remove(0).as_one()], "taken as the matrix's size", other);
    } else if other.is_some() {
        ledger.tell(
            [&first.as_one()],
            "taken as payoffs, though it may be the matrix's size",
            other,
        );
    }
    is_taken.then_some(height)
}

impl Frame<'_, '_, '_> {
    /// A break in the middle of the rows may begin a second matrix. Any other is told or refused.
    pub(super) fn two_matrices(&mut self, resumes: Option<usize>) -> Result<Guess, Refusal> {
        let (count, names) = (self.count(Side::Row), self.names(Side::Row));
        let (half, texts) = (count / 2, Vec::from_iter(names.iter().map(|name| &name.text)));
        let (upper, lower) = texts.split_at(texts.len() / 2);
        let has_halves = half > 1 && count % 2 == 0 && upper == lower;
        let gaps = Vec::from_iter((1..count).filter(|&index| self.row(index).follows_gap));
        match resumes {
            Some(start)
                if has_halves
                    && self.row(half).start == start
                    && self.check_rectangle().is_ok() =>
            {
                return Ok(Guess::Yes);
            }
            Some(start) if !self.has_names(Side::Row) => {
                let cause = "another table begins here; keep one in the file";
                return Err(self.ledger.refuse_line(start, cause));
            }
            None if has_halves && gaps == [half] => return Ok(Guess::Perhaps),
            _ => {}
        }
        if let Some(&first) = gaps.first().filter(|_| gaps.len() + 1 < count) {
            let how = "taken as a row of the same table, despite the empty line above";
            self.ledger.tell([&self.row(first).as_one()], how, None);
        }
        Ok(Guess::No)
    }
}
