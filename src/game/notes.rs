//! What the player has been shown. The pad draws from this alone, so it cannot give the column away.

use super::script::pass_chance;
use super::{Mode, Odds, Outcome, Score, Work, rung};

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
    pub stage: Stage,
    /// The latest round. Before the first deal it is blank.
    pub page: Page,
    pub earlier: Vec<Page>,
}

impl Notes {
    /// The rounds whose outcome has been shown, oldest first.
    pub fn played(&self) -> Vec<&Page> {
        self.earlier.iter().chain([&self.page]).filter(|page| page.outcome.is_some()).collect()
    }
}

/// One round, as on a player's paper.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub mode: Mode,
    pub level: u8,
    pub fair: bool,
    /// The elements shown so far, row by row.
    pub rows: Vec<Vec<i8>>,
    pub work: Work,
    pub chosen_row: Option<usize>,
    /// Known with the outcome. A puzzle has none.
    pub column: Option<usize>,
    pub outcome: Option<Outcome>,
}

impl Page {
    pub(super) fn blank(Score { mode, fair, .. }: Score, level: u8) -> Self {
        let (rows, work) = Default::default();
        Self { mode, level, fair, rows, work, chosen_row: None, column: None, outcome: None }
    }

    pub fn size(&self) -> usize {
        rung(self.level).size.into()
    }

    pub fn is_complete(&self) -> bool {
        self.rows.get(self.size() - 1).is_some_and(|last| last.len() == self.size())
    }

    pub fn is_puzzle(&self) -> bool {
        self.mode != Mode::Classic
    }

    /// None until the whole matrix has been shown.
    pub fn odds(&self) -> Option<Odds> {
        self.is_complete().then(|| Odds::of(&self.rows, pass_chance(self.level, self.fair)))?
    }
}
