//! What the display shows.

use super::catalog::permanent_end;
use super::command::Command;
use super::pace::NULL_AFTER;
use super::time::Timekeeper;
use super::{Activity, HalfKeyed, Prompt, State};
use crate::hp41::instruction::{Function, Literal, Step};
use crate::hp41::machine::display::Cells;
use crate::hp41::machine::{Fault, Machine, flags};

/// The annunciators, from left to right. GRAD is `G` and `RAD`.
pub const ANNUNCIATORS: [&str; 12] =
    ["BAT", "USER", "G", "RAD", "SHIFT", "0", "1", "2", "3", "4", "PRGM", "ALPHA"];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    /// The cells shown, of which there are at most twelve.
    pub cells: Cells,
    /// The cell of the goose, while it flies.
    pub goose: Option<usize>,
    pub annunciators: Vec<&'static str>,
}

/// Everything that the display depends on.
pub(super) struct View<'a> {
    pub machine: &'a Machine,
    pub state: &'a State,
    pub time: &'a Timekeeper,
    pub held: Option<(Command, u64)>,
    pub is_battery_low: bool,
}

impl View<'_> {
    pub fn screen(&self) -> Screen {
        let cells = match self.state.activity {
            Activity::Off => return Screen::default(),
            Activity::Editing(editor) => return editor.screen(self.machine, self.state, true),
            Activity::Time(mode) => Some(mode.cells(self.machine, self.time)),
            _ => {
                let still_hidden =
                    self.state.scroll.div_ceil(self.state.current_pace().scroll_cell().max(1));
                self.line().map(|line| line.visible(still_hidden as usize))
            }
        };
        let goose = cells.is_none().then_some(self.state.goose.into());
        Screen { cells: cells.unwrap_or_default(), goose, annunciators: self.annunciators() }
    }

    /// Returns the time that a long line takes to scroll. A line that is being keyed does not scroll.
    pub fn scroll_time(&self) -> u64 {
        if self.state.half_keyed != HalfKeyed::Nothing {
            return 0;
        }
        self.line().map_or(0, |line| line.overhang()) as u64
            * self.state.current_pace().scroll_cell()
    }

    fn annunciators(&self) -> Vec<&'static str> {
        let flag = |flag| self.machine.flags.is_set(flag);
        let lit = [
            self.is_battery_low,
            flag(flags::USER_MODE),
            flag(flags::GRADS) && !flag(flags::RADIANS),
            flag(flags::GRADS) || flag(flags::RADIANS),
            self.state.is_shifted,
            flag(0),
            flag(1),
            flag(2),
            flag(3),
            flag(4),
            self.state.in_program_mode || self.state.is_running(),
            flag(flags::ALPHA_MODE) || self.state.takes_letters(self.machine),
        ];
        ANNUNCIATORS.into_iter().zip(lit).filter_map(|(name, lit)| lit.then_some(name)).collect()
    }

    /// Returns the whole line before scrolling, or `None` while the goose flies.
    fn line(&self) -> Option<Cells> {
        let machine = self.machine;
        if let Some((command, held_for)) = self.held {
            let is_null = held_for >= NULL_AFTER;
            return Some(if is_null { Cells::from_text("NULL") } else { self.preview(command) });
        }
        Some(match (self.state.half_keyed, self.state.activity, &machine.message) {
            (HalfKeyed::Prompt(prompt), ..) => self.prompt_line(prompt),
            (_, Activity::Catalog(catalog), _) => catalog.entry(machine).unwrap_or_default(),
            (.., Some(message)) => message.clone(),
            (_, Activity::Running | Activity::AwaitingKey { .. } | Activity::AwaitingReply, _) => {
                return None;
            }
            _ => self.keyboard_line(),
        })
    }

    /// Returns the line of a calculator that waits for keys: a program step, ALPHA or X.
    fn keyboard_line(&self) -> Cells {
        let machine = self.machine;
        let cursor = |is_shown: bool| if is_shown { b"_".as_slice() } else { b"" };
        let is_typing = self.state.half_keyed == HalfKeyed::Text;
        if let HalfKeyed::Number(literal) = self.state.half_keyed {
            if self.state.in_program_mode {
                self.program_line(cursor(literal.can_grow()))
            } else {
                self.entry(literal)
            }
        } else if self.state.in_program_mode {
            let is_full = self.state.text_line(machine).is_some_and(|text| text.is_full());
            self.program_line(cursor(is_typing && !is_full))
        } else if self.state.takes_letters(self.machine) {
            Cells::new(&[machine.alpha.codes(), cursor(is_typing)].concat())
        } else {
            Cells::from_value(machine.stack.x, machine.flags.format())
        }
    }

    fn entry(&self, literal: Literal) -> Cells {
        let cursor = if literal.takes_digits() { "_" } else { "" };
        let mantissa = self.machine.flags.marks().apply(&literal.mantissa());
        let exponent = literal.exponent().map(|(negative, digits)| (negative, digits + cursor));
        let mantissa = if exponent.is_some() { mantissa } else { mantissa + cursor };
        Cells::from_number(literal.is_negative(), &mantissa, exponent)
    }

    /// Lays out a prompt. Of a long one only the end is shown, aligned to the left.
    fn prompt_line(&self, prompt: Prompt) -> Cells {
        let mut text = prompt.text(self.state.is_shifted);
        if self.state.in_program_mode && prompt.makes_step() {
            text = format!("{:02} {text}", self.machine.programs.line_number() + 1);
        }
        Cells::from_text(Cells::from_text(&text).visible(0).to_string().trim_start())
    }

    fn program_line(&self, cursor: &[u8]) -> Cells {
        let programs = &self.machine.programs;
        if programs.line_number() == 0 && !programs.in_module() {
            return Cells::from_text(&format!("00 REG {:02}", self.machine.free_registers()));
        }
        self.next_step(cursor)
    }

    /// Lays out the step at the pointer, with its line number.
    fn next_step(&self, cursor: &[u8]) -> Cells {
        let programs = &self.machine.programs;
        if programs.in_module() {
            return Cells::from_text(&Fault::Private.to_string());
        }
        let Some(step) = programs.steps().get(programs.pointer()) else {
            return Cells::from_text(&permanent_end(self.machine));
        };
        let gap = if matches!(step, Step::Text(_)) { "" } else { " " };
        let number = format!("{:02}{gap}", programs.line_number().max(1));
        let text = step.displayed(self.machine.flags.marks());
        Cells::new(&[number.as_bytes(), &text, cursor].concat())
    }

    /// Returns what a key shows while it is held.
    fn preview(&self, command: Command) -> Cells {
        let shows_step = !self.state.in_program_mode && !self.machine.programs.in_module();
        Cells::from_text(&match command {
            Command::Run | Command::Step(Step::Plain(Function::Sst)) if shows_step => {
                return self.next_step(b"");
            }
            Command::Run => "R/S".into(),
            Command::DeleteLine => String::new(),
            Command::Step(step) => return Cells::new(&step.displayed(self.machine.flags.marks())),
            Command::Size(size) => format!("SIZE {size:03}"),
            Command::Delete(count) => format!("DEL {count:03}"),
            Command::Catalog(operand) => {
                return self.preview(Command::Step(Step::With(Function::Cat, operand)));
            }
            Command::ClearProgram(name) => format!("CLP {name}"),
            Command::PrintProgram(name) => format!("PRP {name}"),
            Command::PrintLines(count) => format!("LIST {count:03}"),
            Command::Copy(name) => format!("COPY {name}"),
            Command::GoToLine(line) => format!("GTO .{line:03}"),
            Command::GoToLabel(name) => format!("GTO .{name}"),
            Command::GoToEnd => "GTO ..".into(),
            Command::Assign(name, key) => format!("ASN {name} {}", i64::from(key)),
        })
    }
}
