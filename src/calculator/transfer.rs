//! What comes in other than by keys: programs, numbers and text.

use super::{Calculator, HalfKeyed, LastKeyed};
use crate::instruction::Step;
use crate::machine::display::Cells;
use crate::machine::{Alpha, Fault, MOST_STEPS, flags};
use crate::number::Number;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoRoom {
    #[error("there is no room for it at SIZE {size:03}; it would fit at SIZE {fitting:03}")]
    AtThisSize { size: usize, fitting: usize },
    #[error("there is no room for it in program memory, even at SIZE 000")]
    AtAnySize,
}

impl Calculator {
    /// Adds whole programs, which abandons a game. If they do not fit, nothing changes.
    pub fn load(&mut self, steps: &[Step]) -> Result<(), NoRoom> {
        let mut loaded = self.clone();
        loaded.abandon_game();
        let size = loaded.machine.registers().len();
        loaded.machine.load(steps).map_err(|fitting| {
            fitting.map_or(NoRoom::AtAnySize, |fitting| NoRoom::AtThisSize { size, fitting })
        })?;
        loaded.interrupt();
        *self = loaded;
        Ok(())
    }

    /// Puts steps in at the pointer, as if they were keyed in PRGM mode and packed.
    pub fn paste_steps(&mut self, steps: &[Step]) -> Result<(), Fault> {
        self.interrupt();
        self.edit(|programs| {
            for &step in steps.iter().take(MOST_STEPS) {
                programs.insert(step);
            }
            programs.pack_all();
        })
    }

    pub fn paste_number(&mut self, number: Number) {
        self.interrupt();
        self.machine.stack.recall(number);
        self.machine.flags.put(flags::NUMBER_KEYED, true);
        self.last_keyed = LastKeyed::Number;
    }

    /// Adds to a text that is being typed, and otherwise replaces ALPHA.
    pub fn paste_text(&mut self, codes: &[u8]) {
        if self.half_keyed != HalfKeyed::Text {
            self.machine.alpha = Alpha::default();
        }
        self.interrupt();
        self.machine.alpha.append(codes);
        self.machine.flags.put(flags::TEXT_KEYED, true);
        self.last_keyed = LastKeyed::Text;
        if self.takes_letters() {
            self.half_keyed = HalfKeyed::Text
        } else {
            self.machine.message = Some(Cells::new(self.machine.alpha.codes()))
        }
    }

    /// Ends whatever is running or half keyed, but keeps the modes.
    pub(super) fn interrupt(&mut self) {
        self.halt();
        self.end_input();
        (self.machine.message, self.held, self.is_shifted, self.last_keyed) =
            (None, None, false, LastKeyed::Other);
    }
}
