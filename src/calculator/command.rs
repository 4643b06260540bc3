//! What a finished key sequence does, in run mode and in PRGM mode.

use super::{Calculator, HalfKeyed, LastKeyed};
use crate::execute::{clear_program, printer, resolve_name};
use crate::instruction::{Function, Name, Step};
use crate::machine::{Fault, KeyCode, flags, is_module_program};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Step(Step),
    Size(usize),
    Delete(usize),
    Catalog(u8),
    ClearProgram(Name),
    Copy(Name),
    PrintProgram(Name),
    PrintLines(usize),
    /// `GTO .nnn`.
    GoToLine(usize),
    /// `GTO .` with a name, which moves the pointer even in PRGM mode.
    GoToLabel(Name),
    /// `GTO ..`.
    GoToEnd,
    /// An empty name removes the assignment.
    Assign(Name, KeyCode),
}

impl Calculator {
    pub(super) fn perform(&mut self, command: Command) {
        if command == Command::Step(Step::Plain(Function::Stop)) && !self.in_program_mode {
            return self.run_from_pointer();
        }
        self.last_keyed = match (self.last_keyed, command) {
            (LastKeyed::Number, Command::Step(Step::Plain(Function::Enter))) => {
                LastKeyed::NumberAndEnter
            }
            _ => LastKeyed::Other,
        };
        match self.try_perform(command) {
            Ok(()) => self.start_scrolling(),
            Err(_) if self.machine.flags.take(flags::IGNORE_ERROR) => {}
            Err(fault) => self.fail(fault),
        }
        self.watch_game();
    }

    fn try_perform(&mut self, command: Command) -> Result<(), Fault> {
        let machine = &mut self.machine;
        match command {
            Command::Step(Step::Plain(function @ (Function::Sst | Function::Bst))) => {
                machine.programs.refuse_in_module()?;
                match function {
                    Function::Bst => machine.programs.previous_line(),
                    _ if self.in_program_mode => machine.programs.next_line(),
                    _ => self.step_program(),
                }
            }
            Command::Step(step @ Step::Plain(function)) if !function.is_programmable() => {
                self.step_from_keyboard(&step)?
            }
            Command::Step(step) if self.in_program_mode => self.insert_steps(&[step])?,
            Command::Step(step) => {
                self.step_from_keyboard(&step)?;
                // What ARCL has appended in ALPHA mode can be typed on from.
                if matches!(step, Step::With(Function::Arcl, _)) && self.takes_letters() {
                    self.half_keyed = HalfKeyed::Text;
                }
            }
            Command::Size(size) => {
                machine.resize(size).map_err(try_again)?;
                machine.stack.lift_disabled = false;
            }
            Command::Delete(count) => {
                machine.programs.refuse_in_module()?;
                if self.in_program_mode {
                    machine.edit_programs(|programs| programs.delete_lines(count))?;
                }
            }
            Command::Catalog(number) => self.list_catalog(number),
            Command::PrintProgram(name) => printer::print_program(machine, name)?,
            Command::PrintLines(count) => printer::print_lines(machine, count)?,
            Command::ClearProgram(name) => clear_program(machine, name)?,
            // Only a module's program could be copied, and ours is private.
            Command::Copy(name)
                if is_module_program(name) || (name.is_empty() && machine.programs.in_module()) =>
            {
                return Err(Fault::Private);
            }
            Command::Copy(name)
                if name.is_empty() || machine.programs.find_global(&name).is_some() =>
            {
                return Err(Fault::Ram);
            }
            Command::Copy(_) => return Err(Fault::Nonexistent),
            Command::GoToLine(line) => {
                machine.programs.refuse_in_module()?;
                machine.programs.go_to_line(line);
            }
            Command::GoToLabel(name) => {
                self.step_from_keyboard(&Step::Global(Function::Gto, name))?
            }
            Command::GoToEnd => {
                machine.edit_programs(|programs| programs.close_last()).map_err(try_again)?;
                machine.programs.clear_returns();
                machine.programs.go_to_top_of(machine.programs.steps().len());
            }
            Command::Assign(name, key) if name.is_empty() => machine.assign(key, None)?,
            Command::Assign(name, key) => {
                let assignment = resolve_name(machine, name).ok_or(Fault::Nonexistent)?;
                machine.assign(key, Some(assignment)).map_err(try_again)?;
            }
        }
        Ok(())
    }

    pub(super) fn insert_steps(&mut self, steps: &[Step]) -> Result<(), Fault> {
        self.machine.programs.refuse_in_module()?;
        self.machine.edit_programs(|programs| programs.insert(steps)).map_err(try_again)
    }

    pub(super) fn rewrite_line(&mut self, step: Step) -> Result<(), Fault> {
        self.machine.programs.refuse_in_module()?;
        self.machine.edit_programs(|programs| programs.replace_line(step)).map_err(try_again)
    }
}

/// From the keyboard, a lack of memory reads differently.
fn try_again(_: Fault) -> Fault {
    Fault::TryAgain
}
