//! What the player has been shown. The pad draws from this alone, so it cannot give the column away.

use super::{LEVELS, Setup};
use std::cmp::Ordering;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

impl Verdict {
    pub fn of(element: i8) -> Self {
        match element.cmp(&0) {
            Ordering::Greater => Self::Win,
            Ordering::Equal => Self::Draw,
            Ordering::Less => Self::Loss,
        }
    }
}

/// How a game stands, or how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub seed: u64,
    pub first_level: u8,
    pub fair: bool,
    pub helped: bool,
    pub levels_cleared: u8,
    pub tries: u32,
}

impl Score {
    pub fn is_possible(self) -> bool {
        Setup { seed: Some(self.seed), level: self.first_level, fair: self.fair }.is_possible()
            && self.levels_cleared <= LEVELS + 1 - self.first_level
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Dealing,
    Choosing,
    Judging,
    Asking,
    Over,
}

#[derive(Clone, Debug)]
pub struct Notes {
    pub score: Score,
    pub level: u8,
    pub stage: Stage,
    /// The elements shown so far, row by row.
    pub rows: Vec<Vec<i8>>,
    pub is_complete: bool,
    pub is_hinted: bool,
    pub chosen_row: Option<usize>,
    /// Known once the element has been shown.
    pub column: Option<usize>,
}

impl Notes {
    pub fn element(&self) -> Option<i8> {
        Some(self.rows[self.chosen_row?][self.column?])
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.element().map(Verdict::of)
    }
}
