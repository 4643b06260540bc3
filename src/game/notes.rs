//! What the player has been shown. The pad draws from this alone, so it cannot give a secret away.

use super::common::Score;
use super::round::Page;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Dealing,
    /// The program has stopped after a row.
    Copying,
    Choosing,
    Judging,
    Asking,
    Over,
}

#[derive(Clone, Debug)]
pub struct Notes {
    pub score: Score,
    pub stage: Stage,
    /// The lowest level that is still to be won before the mode gives its fanfare.
    pub level_missing: Option<u8>,
    /// The latest round, if one has been dealt.
    pub page: Option<Page>,
    /// How many rounds have ended. Notes are made for every frame, so their pages are asked for apart.
    pub ended: usize,
}

impl Notes {
    /// Whether the latest round has been dealt, and has not ended.
    pub fn has_unfinished_round(&self) -> bool {
        self.page.as_ref().is_some_and(|page| page.outcome.is_none())
    }
}
