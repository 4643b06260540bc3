//! The registers that an operand can name.

use super::{Fault, Flags, Machine, Value};
use crate::instruction::{Operand, Place};

/// What the firmware keeps for itself, and synthetic steps can reach.
#[derive(Clone, Debug, Default)]
pub struct Scratch {
    pub q: Value,
}

impl Machine {
    #[inline]
    pub fn read(&self, place: Place) -> Result<Value, Fault> {
        Ok(match place {
            Place::Numbered(index) => *self.registers.get(index).ok_or(Fault::Nonexistent)?,
            Place::X => self.stack.x,
            Place::Y => self.stack.y,
            Place::Z => self.stack.z,
            Place::T => self.stack.t,
            Place::LastX => self.stack.last_x,
            Place::Alpha(part) => Value::from_bytes(self.alpha.part(part)),
            Place::Flags => Value::from_bytes(self.flags.to_bytes()),
        })
    }

    #[inline]
    pub fn write(&mut self, place: Place, value: Value) -> Result<(), Fault> {
        match place {
            Place::Numbered(index) => {
                *self.registers.get_mut(index).ok_or(Fault::Nonexistent)? = value
            }
            Place::X => self.stack.x = value,
            Place::Y => self.stack.y = value,
            Place::Z => self.stack.z = value,
            Place::T => self.stack.t = value,
            Place::LastX => self.stack.last_x = value,
            Place::Alpha(part) => self.alpha.set_part(part, value.to_bytes()),
            Place::Flags => self.flags = Flags::from_bytes(value.to_bytes()),
        }
        Ok(())
    }

    /// What an indirect operand's register holds.
    pub fn pointer(&self, operand: Operand) -> Result<Value, Fault> {
        self.read(operand.place().ok_or(Fault::Nonexistent)?)
    }

    /// The operand's own value, or the whole part of what it points to, without sign.
    pub fn index(&self, operand: Operand) -> Result<usize, Fault> {
        if !operand.is_indirect() {
            return Ok(operand.value().into());
        }
        self.pointer(operand)?
            .number()?
            .digits_to(0)
            .try_into()
            .ok()
            .filter(|&index| index < 1000)
            .ok_or(Fault::Nonexistent)
    }

    #[inline]
    pub fn place(&self, operand: Operand) -> Result<Place, Fault> {
        match operand.is_indirect() {
            true => self.index(operand).map(Place::Numbered),
            false => operand.place().ok_or(Fault::Nonexistent),
        }
    }
}
