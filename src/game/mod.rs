//! The module that plugs into the calculator: Kai Schröder's SPIEL9 and ERWSP as a state machine,
//! and the modes that are built on it.
//!
//! `common/` is what a mode is made of, and knows none of their rules. `modes/` has a folder for
//! each, and joins them. The files here run a game of any mode.

mod common;
mod kept;
#[cfg(test)]
mod kept_tests;
mod modes;
mod module;
mod notes;
mod play;
mod records;
#[cfg(test)]
mod records_tests;
mod round;
#[cfg(test)]
mod spiel41_tests;
mod state;
#[cfg(test)]
mod tests;

pub use common::*;
pub use kept::{KeptGame, KeptGames, RESUMED_GAMES, Unfinished};
pub use modes::*;
pub use module::Spiel9;
pub use notes::{Notes, Stage};
pub use records::Records;
pub use round::{Page, Round};
pub use state::Game;

/// The calculator with the game plugged in.
pub type Calculator = crate::hp41::calculator::Calculator<Spiel9>;
