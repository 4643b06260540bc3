//! The calculator as its owner knows it: keys in, display and tones out. Time is an argument.
//!
//! Its caller goes round one loop: [`Calculator::set_clock`], [`Calculator::advance`] by the time
//! that has passed, hand over any input, [`Calculator::take_events`], draw [`Calculator::screen`],
//! and sleep until [`Calculator::next_change`] or the next input. Input never runs a program; it only
//! starts one, which then runs as time passes. The public methods are all in `facade.rs`.

mod alarms;
mod catalog;
mod command;
mod context;
mod editor;
mod effort;
mod erasing;
mod facade;
mod keyboard;
mod keys;
mod module;
mod no_room;
mod pace;
mod prompt;
mod running;
mod scheduler;
mod screen;
pub mod script;
mod state;
#[cfg(test)]
mod tests;
mod time;
mod workbench;

pub use catalog::Catalog;
pub use editor::{Edit, Editor};
pub use keyboard::user_mode_step;
pub use keys::Key;
pub use module::{Change, Cue, Module};
pub use no_room::{NoRoom, Shrinking};
pub use pace::{LONGEST_WAIT, MILLISECOND, Pace, Timing};
pub use prompt::{Prompt, PromptField};
pub use scheduler::Runaway;
pub use screen::{ANNUNCIATORS, Screen};
pub use state::{Activity, HalfKeyed, LastKeyed, State};
pub use time::{Afterwards, AlarmList, AlarmReply, AlarmView, HalfPointer, Ringing};
pub use time::{LocalTime, StopwatchMode, TimeMode};
pub use workbench::Workbench;

use crate::hp41::machine::Machine;
use command::Command;
use context::Context;
pub use erasing::Checkpoint;
use screen::View;
use time::Timekeeper;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// A running program showed this message.
    Shown(String),
    Tone(u8),
    /// A program has stopped before this line.
    Breakpoint {
        line: usize,
    },
}

#[derive(Clone, Debug)]
pub struct Calculator<M> {
    machine: Machine,
    module: M,
    state: State,
    /// The command of the key that is down, and the nanoseconds for which it has been down.
    held: Option<(Command, u64)>,
    /// How many zeros were keyed at the start of the number that the held key has ended.
    leading_zeros: usize,
    time: Timekeeper,
    checkpoint: Option<Checkpoint>,
    events: Vec<Event>,
}

impl<M: Module + Default> Default for Calculator<M> {
    fn default() -> Self {
        Self::restore(Machine::default(), M::default(), State::default())
    }
}

impl<M: Module> Calculator<M> {
    fn context(&mut self) -> Context<'_> {
        let Self { machine, module, state, time, events, .. } = self;
        Context { machine, state, time, events, is_module_active: module.is_active() }
    }

    fn view(&self) -> View<'_> {
        View {
            machine: &self.machine,
            state: &self.state,
            time: &self.time,
            held: self.held,
            is_battery_low: self.module.is_battery_low(),
        }
    }
}
