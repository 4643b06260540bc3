//! The plug-in module, whose program is written in Rust: starting it, running it, and leaving it.

use super::{Activity, Calculator, Key, LastKeyed, Timing};
use crate::hp41::execute::Next;
use crate::hp41::instruction::{Function, Place, Step};
use crate::hp41::machine::{Fault, Machine, Value};
use jiff::civil::DateTime;

/// A program that plugs into the calculator as a ROM plugs into a port. It is private: it can be
/// called, assigned to a key and halted, but not listed or copied.
///
/// The program is active from its first step until [`Self::close`], even while it is halted. It may
/// borrow registers and flags for that time.
pub trait Module: Clone {
    /// The global label by which the program is called.
    const PROGRAM: &'static str;

    fn is_active(&self) -> bool;

    /// Takes one step, or starts the program if it is not active. After a fault it is closed.
    fn step(&mut self, machine: &mut Machine, now: DateTime) -> Result<Cue, Fault>;

    /// Whether the last step was the program's last. The calculator then closes it and returns.
    fn has_ended(&self) -> bool;

    /// Is called when R/S is pressed, with the number or text that was keyed just before it.
    /// A number loses the zeros at its start, so they are counted.
    fn resume(&mut self, keyed: Option<Value>, leading_zeros: usize);

    /// Offers a key as the answer to [`Cue::Ask`], and tells whether it is one.
    fn reply(&mut self, key: Key) -> bool;

    /// Whether the program lights `BAT`, which nothing else here does.
    fn is_battery_low(&self) -> bool {
        false
    }

    /// Tells an active program what the owner has done to the machine by hand.
    fn observe(&mut self, machine: &mut Machine, change: Change);

    /// Gives a machine back what the program has borrowed. The machine may be a copy.
    fn give_back(&self, machine: &mut Machine);

    /// Ends an active program wherever it is. What it borrowed has been given back.
    fn close(&mut self, now: DateTime);

    /// Resets the module at the master clear.
    fn reset(&mut self);
}

/// What the module asks of the scheduler after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// Whatever an ordinary program's step can ask for.
    Step(Next),
    /// Show the new message for this long.
    Show(Timing),
    /// Move the goose, and wait for this long.
    Work(Timing),
    /// Wait for a key that answers, without a time limit.
    Ask,
}

/// Something that the owner has done while the module's program is active.
#[derive(Clone, Copy, Debug)]
pub enum Change {
    /// Any command, which may have changed the files.
    Command,
    Register(usize),
    Flag(usize),
}

/// Returns the numbered register that a step stores into.
fn stored_register(machine: &Machine, step: Step) -> Option<usize> {
    use Function::*;
    let Step::With(
        Sto | StoAdd | StoSubtract | StoMultiply | StoDivide | Asto | Exchange | Isg | Dse,
        operand,
    ) = step
    else {
        return None;
    };
    if let Ok(Place::Numbered(index)) = machine.place(operand) { Some(index) } else { None }
}

impl<M: Module> Calculator<M> {
    pub(super) fn close_module(&mut self) {
        if self.module.is_active() {
            self.module.give_back(&mut self.machine);
            self.module.close(self.time.clock.now());
        }
    }

    /// Tells the module of a command, and closes it if the pointer has gone to another program.
    pub(super) fn watch_module(&mut self) {
        self.module.observe(&mut self.machine, Change::Command);
        if !self.machine.programs.in_module() {
            self.close_module();
        }
    }

    /// Executes a keyed step, and tells an active module which registers the owner has stored into.
    /// Clearing and summing work only on the module's own numbers, so they do not count.
    pub(super) fn step_beside_module(&mut self, step: Step) -> Result<(), Fault> {
        use Function::{Getr, Getrx, Regmove, Regswap};
        if !self.module.is_active() {
            return self.step_from_keyboard(&step);
        }
        let before = self.machine.registers().to_vec();
        let target = stored_register(&self.machine, step);
        self.step_from_keyboard(&step)?;
        if let Some(index) = target {
            self.keep_register(index);
        } else if matches!(step, Step::Plain(Getr | Getrx | Regmove | Regswap)) {
            for (index, old) in before.iter().enumerate() {
                if self.machine.registers().get(index) != Some(old) {
                    self.keep_register(index);
                }
            }
        }
        Ok(())
    }

    pub(super) fn keep_register(&mut self, index: usize) {
        self.module.observe(&mut self.machine, Change::Register(index));
    }

    /// Starts running as R/S does, and hands the module what was keyed before it.
    pub(super) fn run_from_pointer(&mut self) {
        let x = self.machine.stack.x;
        let keyed = match std::mem::take(&mut self.state.last_keyed) {
            LastKeyed::Number | LastKeyed::NumberAndEnter => Some(x),
            LastKeyed::Text => Some(Value::from_text(self.machine.alpha.codes())),
            LastKeyed::Other => x.number().is_err().then_some(x),
        };
        self.module.resume(keyed, std::mem::take(&mut self.leading_zeros));
        self.start_running();
    }

    /// Answers the module's question. A key that is no answer is ignored.
    pub(super) fn reply(&mut self, key: Key) {
        if self.module.reply(key) {
            self.state.run_after(0);
        }
    }

    pub(super) fn step_module(&mut self) {
        self.state.run_after(0);
        let pace = self.state.current_pace();
        match self.module.step(&mut self.machine, self.time.clock.now()) {
            Ok(Cue::Step(next)) => self.follow(next),
            Ok(Cue::Show(timing)) => self.show_for(timing.at(pace)),
            Ok(Cue::Work(timing)) => {
                self.move_goose();
                self.state.run_after(timing.at(pace));
            }
            Ok(Cue::Ask) => {
                self.state.activity = Activity::AwaitingReply;
                self.state.is_hurried = false;
            }
            Err(fault) => {
                self.close_module();
                self.machine.programs.clear_returns();
                self.machine.programs.come_home();
                return self.context().fail(fault);
            }
        }
        if self.module.has_ended() {
            self.close_module();
            self.machine.programs.come_home();
            if !self.machine.programs.return_to_caller() {
                self.follow(Next::Stop);
            }
        }
    }
}
