//! A calculator with its pad, records and settings: everything that continuous memory keeps.

mod clipboard;
mod data;
pub mod documents;
mod duel_tab;
pub mod export;
pub mod history;
mod link;
mod loading;
mod matrix_csv;
mod play;
pub mod samples;
mod settings;
pub mod solver_tab;
#[cfg(test)]
mod tests;

pub use data::DataPlace;
pub use duel_tab::{DuelRecord, DuelTab};
pub use history::losses;
pub use link::read_link;
pub use loading::Offer;
pub use settings::{Appearance, Settings, Tab, WindowSize};

use crate::game::{Calculator, Records};
use crate::hp41::calculator::Event;
use history::{History, Scope};
use settings::Overrides;
use solver_tab::{Finished, SolverTab};
use std::time::Duration;

/// A message to the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub text: String,
    /// Whether it stays until it is dismissed, rather than until the next key.
    pub is_warning: bool,
    pub button: Option<NoticeButton>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoticeButton {
    Undo(Scope),
    Redo(Scope),
    Offer(Box<Offer>),
}

#[derive(Clone, Debug, Default)]
pub struct Session {
    pub calculator: Calculator,
    pub settings: Settings,
    pub solver: SolverTab,
    pub duel: DuelTab,
    pub notice: Option<Notice>,
    pub history: History,
    pub overrides: Option<Overrides>,
    /// The address of the page, if this is a browser. It is not saved.
    pub site: Option<String>,
}

impl Session {
    /// Lets time pass at the chosen pace.
    pub fn advance(&mut self, time: Duration) {
        self.calculator.set_pace(self.settings.pace);
        self.calculator.advance(time);
    }

    pub fn records(&self) -> &Records {
        &self.calculator.module().records
    }

    /// Gives the events since the last call, and reports breakpoints and erased data.
    pub fn take_events(&mut self) -> Vec<Event> {
        let events = self.calculator.take_events();
        self.calculator.module_mut().played.clear();
        if let Some(Event::Breakpoint { line }) = events.last() {
            self.inform(format!("Stopped at the breakpoint on line {line:02}. R/S goes on."));
        }
        // A program may have more to erase, and all of it is undone together.
        if self.calculator.is_waiting() {
            self.report_erasing();
        }
        events
    }

    /// Whether the calculator stands alone, with neither the pad nor a tape beside it.
    pub fn is_narrow(&self) -> bool {
        self.settings.is_pad_hidden && !self.calculator.machine().printer.is_plugged_in
    }

    pub fn inform(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_warning: false, button: None });
    }

    pub fn warn(&mut self, text: impl Into<String>) {
        self.notice = Some(Notice { text: text.into(), is_warning: true, button: None });
    }

    fn inform_with(&mut self, button: NoticeButton, text: String) {
        self.notice = Some(Notice { text, is_warning: false, button: Some(button) });
    }

    /// Does the Solver's job, if there is one, and blocks until it is done.
    pub fn solve_now(&mut self) {
        if let Some(job) = self.solver.take_job() {
            self.finish_solving(job.run(&mut |_| Ok(())));
        }
    }

    pub fn finish_solving(&mut self, finished: Finished) {
        match self.solver.finish(finished) {
            Ok(replaced) => self.record_grid(replaced),
            Err(cause) => self.warn(format!("The matrix was not read: {cause}.")),
        }
    }
}
