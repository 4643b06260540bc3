//! What game is to be started.

use super::LEVELS;

/// A seed has up to ten digits, so that it fits a register.
pub const SEED_LIMIT: u64 = 10_000_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    /// Schröder's game.
    #[default]
    Classic,
    Puzzles,
    Daily,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Puzzles, Self::Daily];

    /// As the command line has it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Puzzles => "puzzles",
            Self::Daily => "daily",
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Puzzles => "Puzzles",
            Self::Daily => "Daily",
        }
    }
}

/// Daily heeds none of the rest, and only Classic has fair deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    /// From the clock, if none is given.
    pub seed: Option<u64>,
    pub level: u8,
    pub fair: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self { mode: Mode::Classic, seed: None, level: 1, fair: false }
    }
}

impl Setup {
    pub fn is_possible(self) -> bool {
        (1..=LEVELS).contains(&self.level) && self.seed.is_none_or(|seed| seed < SEED_LIMIT)
    }
}
