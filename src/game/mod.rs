//! Kai Schröder's SPIEL9 and ERWSP, as a state machine that works the calculator.

mod console;
mod deal;
mod notes;
mod play;
mod position;
mod script;
#[cfg(test)]
mod tests;

pub use console::{Borrowed, purge_stray_file};
pub use deal::Deal;
pub use notes::{Notes, Score, Stage, Verdict};
pub use play::Phase;
pub use position::Position;
pub use script::{LEVELS, rung};

use crate::machine::{Fault, Machine, Value};
use console::Console;

/// A seed has up to ten digits, so that it fits a register.
pub const SEED_LIMIT: u64 = 10_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    /// From the clock, if none is given.
    pub seed: Option<u64>,
    pub level: u8,
    pub fair: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self { seed: None, level: 1, fair: false }
    }
}

impl Setup {
    pub fn is_possible(self) -> bool {
        (1..=LEVELS).contains(&self.level) && self.seed.is_none_or(|seed| seed < SEED_LIMIT)
    }
}

/// One matrix, and how far it has been played.
#[derive(Clone, Debug)]
pub struct Round {
    pub deal: Deal,
    pub elements_shown: usize,
    pub is_hinted: bool,
    pub chosen_row: Option<usize>,
    pub is_revealed: bool,
}

impl Round {
    fn element(&self) -> Option<i8> {
        Some(self.deal.matrix[self.chosen_row?][self.deal.column])
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    score: Score,
    level: u8,
    phase: Phase,
    round: Option<Round>,
    /// Present until the game is over.
    borrowed: Option<Borrowed>,
}

impl Game {
    pub fn start(machine: &mut Machine, seed: u64, level: u8, fair: bool) -> Result<Self, Fault> {
        let borrowed = Some(Console(machine).borrow(seed)?);
        let score =
            Score { seed, first_level: level, fair, helped: false, levels_cleared: 0, tries: 0 };
        Ok(Self { score, level, phase: Phase::Title, round: None, borrowed })
    }

    pub fn is_live(&self) -> bool {
        self.borrowed.is_some()
    }

    pub fn awaits_row(&self) -> bool {
        self.phase == Phase::AwaitRow
    }

    pub fn awaits_reply(&self) -> bool {
        self.phase == Phase::AwaitReply
    }

    /// Whether the last step was the last of the game.
    pub fn has_ended(&self) -> bool {
        self.phase == Phase::Over
    }

    /// Ends the game, wherever it is, and gives the owner back the calculator.
    pub fn close(&mut self, machine: &mut Machine) -> Score {
        if let Some(borrowed) = self.borrowed.take() {
            borrowed.give_back(machine);
        }
        self.phase = Phase::Over;
        self.score
    }

    /// To be called after whatever the player does to the machine.
    pub fn watch(&mut self, machine: &Machine) {
        if let Some(borrowed) = &mut self.borrowed {
            borrowed.watch_file(machine);
        }
    }

    /// R/S at the prompt, with what was keyed just before it.
    pub fn answer(&mut self, keyed: Option<Value>) {
        let Some(round) = self.round.as_mut().filter(|_| self.phase == Phase::AwaitRow) else {
            return;
        };
        let row =
            keyed.and_then(|value| usize::try_from(value.number().ok()?.to_whole()? - 1).ok());
        round.chosen_row = row.filter(|&row| row < round.deal.matrix.len());
        self.phase = match (keyed, round.chosen_row) {
            (None, _) => Phase::Matrix,
            (_, None) => Phase::NoSuchRow,
            _ => Phase::Column,
        };
    }

    pub fn reply(&mut self, goes_on: bool) {
        if self.awaits_reply() {
            self.phase = if goes_on { Phase::Deal { attempt: 0 } } else { Phase::Tries };
        }
    }

    /// Notes that the player has had help with a matrix that is still to be played.
    pub fn accept_help(&mut self, show_hint: bool) {
        if let Some(round) = self
            .round
            .as_mut()
            .filter(|round| self.borrowed.is_some() && round.chosen_row.is_none())
        {
            self.score.helped = true;
            round.is_hinted |= show_hint;
        }
    }

    pub fn notes(&self) -> Notes {
        let round = self.round.as_ref();
        let size = usize::from(rung(self.level).size);
        let shown = round.map_or(Vec::new(), |round| {
            round.deal.matrix.concat()[..round.elements_shown].to_vec()
        });
        let chosen_row = round.and_then(|round| round.chosen_row);
        let stage = match self.phase {
            Phase::Over => Stage::Over,
            Phase::AwaitRow => Stage::Choosing,
            Phase::AwaitReply => Stage::Asking,
            Phase::Deal { .. } => Stage::Dealing,
            _ if chosen_row.is_some() => Stage::Judging,
            _ => Stage::Dealing,
        };
        Notes {
            score: self.score,
            level: self.level,
            stage,
            is_complete: shown.len() == size * size,
            rows: shown.chunks(size).map(Vec::from).collect(),
            is_hinted: round.is_some_and(|round| round.is_hinted),
            chosen_row,
            column: round.filter(|round| round.is_revealed).map(|round| round.deal.column),
        }
    }
}
