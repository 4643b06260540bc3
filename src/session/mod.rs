//! A calculator with its pad, records and settings: everything that continuous memory keeps.

mod clipboard;
pub mod coach;
pub mod documents;
mod duel_tab;
mod loading;
mod play;
mod records;
pub mod samples;
pub mod saved;
pub mod script;
pub mod solver_tab;
#[cfg(test)]
mod spiel41_tests;
#[cfg(test)]
mod tests;

pub use duel_tab::DuelTab;
pub use loading::Offer;
pub use records::{BEST_GAMES, BestGame, Records, SolvedLevel};

use crate::calculator::{Calculator, Event, Pace};
use crate::game::Setup;
use solver_tab::{Finished, SolverTab};
use std::time::Duration;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Game,
    Options,
    Solver,
    Duel,
    Program,
    Help,
    /// Only while the printer is plugged in.
    Tape,
}

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub pace: Pace,
    pub is_muted: bool,
    pub is_pad_hidden: bool,
    pub tab: Tab,
    /// The level, seed and fairness that Options has for the next game.
    pub new_game: Setup,
    /// Whether the coach gives its reasons after each round.
    pub shows_why: bool,
    /// Once the player has resized it.
    pub window_size: Option<WindowSize>,
}

/// In pixels at scale 1.
#[derive(Clone, Copy, Debug)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
    /// Whether it held the calculator alone.
    pub is_narrow: bool,
}

/// Something that the player is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    /// Whether it stays until it is dismissed, rather than until the next key.
    pub is_warning: bool,
    pub offer: Option<Box<Offer>>,
}

#[derive(Clone, Debug, Default)]
pub struct Session {
    pub calculator: Calculator,
    pub settings: Settings,
    pub records: Records,
    pub solver: SolverTab,
    pub duel: DuelTab,
    pub notice: Option<Notice>,
}

impl Session {
    /// Lets time pass at the chosen pace.
    pub fn advance(&mut self, time: Duration) {
        self.calculator.set_pace(self.settings.pace);
        self.calculator.advance(time);
    }

    /// What has happened since the last call. The records take note of it.
    pub fn take_events(&mut self) -> Vec<Event> {
        let events = self.calculator.take_events();
        let today = || self.calculator.now().date();
        events.iter().for_each(|event| self.records.note(event, today));
        if let Some(Event::Breakpoint { line }) = events.last() {
            self.inform(format!("Stopped at the breakpoint on line {line:02}. R/S goes on."));
        }
        events
    }

    /// Whether the calculator stands alone, with neither the pad nor a tape beside it.
    pub fn is_narrow(&self) -> bool {
        self.settings.is_pad_hidden && !self.calculator.machine().printer.is_plugged_in
    }

    pub fn inform(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_warning: false, offer: None });
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_warning: true, offer: None });
    }

    /// Does the Solver's job, if there is one, without a thread.
    pub fn solve_now(&mut self) {
        if let Some(job) = self.solver.take_job() {
            self.finish_solving(job.run(&mut |_| Ok(())));
        }
    }

    pub fn finish_solving(&mut self, finished: Finished) {
        if let Err(cause) = self.solver.finish(finished) {
            self.warn(format!("The matrix was not read: {cause}."));
        }
    }
}
