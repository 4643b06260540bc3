//! The levels that have been won, and the boards that can earn only one star.

use super::ladder::level;
use crate::game::common::{Board, Outcome, Record, Score, Task};
use jiff::civil::Date;
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// This many boards are remembered as having had help.
pub const HELPED_BOARDS: usize = 24;

/// The better win is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Win {
    /// A match without a par counts its rounds. That is worth one star.
    Rounds(Reverse<usize>),
    Stars(u8),
}

impl Win {
    pub fn stars(self) -> u8 {
        if let Self::Stars(stars) = self { stars } else { 1 }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WonLevels {
    /// By level.
    pub best: BTreeMap<u8, Win>,
    /// The latest first.
    pub helped_boards: Vec<Vec<Vec<i8>>>,
}

impl WonLevels {
    pub fn note(&mut self, level: u8, win: Win) {
        let best = self.best.entry(level).or_insert(win);
        *best = win.max(*best);
    }

    pub(in crate::game) fn merge(&mut self, other: &Self) {
        other.best.iter().for_each(|(&level, &win)| self.note(level, win));
        for matrix in &other.helped_boards {
            if self.helped_boards.len() < HELPED_BOARDS && !self.has_had_help(matrix) {
                self.helped_boards.push(matrix.clone());
            }
        }
    }
}

impl Record for WonLevels {
    fn levels_won(&self) -> Option<Vec<u8>> {
        Some(self.best.keys().copied().collect())
    }

    fn has_results(&self) -> bool {
        !self.best.is_empty()
    }

    fn note_round(&mut self, score: Score, board: &Board, task: &dyn Task, _: Date) {
        let points = task.last_answer(board, score).and_then(|answer| answer.points());
        let win = match (board.outcome == Some(Outcome::Win), points) {
            (true, Some((total, par))) => {
                Win::Stars(level(board.level).stars_earned(total, par, board.work.is_helped))
            }
            (true, None) => Win::Rounds(Reverse(task.answers())),
            // A count of rounds gives way to its star once the level has been played for stars.
            (false, Some(_)) if self.best.contains_key(&board.level) => Win::Stars(1),
            (false, _) => return,
        };
        self.note(board.level, win);
    }

    fn note_help(&mut self, matrix: &[Vec<i8>]) {
        self.helped_boards.retain(|other| other != matrix);
        self.helped_boards.insert(0, matrix.to_vec());
        self.helped_boards.truncate(HELPED_BOARDS);
    }

    fn has_had_help(&self, matrix: &[Vec<i8>]) -> bool {
        self.helped_boards.iter().any(|other| other == matrix)
    }
}
