//! The idea behind par's line, in one sentence.

use super::habit::{Habit, best_row};
use super::memory::Turn;
use super::opponent::Opponent;
use std::cmp::Reverse;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trick {
    /// Par takes less than it could in one round, and that brings it a better column in a later one.
    Bait { bait: Turn, habit: Habit, catch: Turn, rounds_later: usize },
    /// Par takes the best element of every column.
    Foresight,
}

impl Trick {
    /// Finds the bait that pays most, by taking the best element in its place and seeing what is lost.
    pub(super) fn of(matrix: &[Vec<i8>], opponent: &Opponent, rows: &[usize]) -> Self {
        let turns = opponent.turns(matrix, rows);
        let mut pairs = Vec::new();
        for (round, turn) in turns.iter().enumerate() {
            let mut greedy_rows = rows.to_vec();
            greedy_rows[round] = best_row(matrix, turn.column);
            if greedy_rows[round] != turn.row {
                let greedy = opponent.turns(matrix, &greedy_rows);
                let is_gained = |&later: &usize| turns[later].element > greedy[later].element;
                pairs
                    .extend((round + 1..turns.len()).filter(is_gained).map(|later| (round, later)));
            }
        }
        let rank =
            |&(round, later): &(usize, usize)| (Reverse(turns[later].element), later - round);
        match pairs.into_iter().min_by_key(rank) {
            Some((round, later)) => Self::Bait {
                bait: turns[round],
                habit: opponent.habit_in(later),
                catch: turns[later],
                rounds_later: later - round,
            },
            None => Self::Foresight,
        }
    }

    /// Tells the kind of trick, for one who may still want to find it.
    pub fn nudge(self) -> String {
        match self {
            Self::Bait { .. } => "It takes less in one round, to get more in a later one.".into(),
            Self::Foresight => self.text(),
        }
    }

    pub fn text(self) -> String {
        let Self::Bait { bait, habit, catch, rounds_later } = self else {
            return "It needs no bait: it sees each column coming, and takes its best number."
                .into();
        };
        let price = match bait.element {
            ..0 => format!("costs {}", bait.element.unsigned_abs()),
            element => format!("earns only {element}"),
        };
        let when = if rounds_later == 1 {
            "it".into()
        } else {
            format!("{rounds_later} rounds later that")
        };
        format!(
            "In column\u{A0}{}, row\u{A0}{} {price}, but {when} draws the {} into column\u{A0}{}, where row\u{A0}{} gets\u{A0}{}.",
            bait.column + 1,
            bait.row + 1,
            habit.name(),
            catch.column + 1,
            catch.row + 1,
            catch.element.to_string().replace('-', "−"),
        )
    }
}
