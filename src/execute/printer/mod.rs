//! The printer's functions.

use super::{Next, Origin};
use crate::instruction::{Function, Name};
use crate::machine::{Fault, Machine, Value, flags};

pub(super) fn run(_: &mut Machine, function: Function, _: Origin) -> Result<(), Fault> {
    if function == Function::Adv { Ok(()) } else { Err(Fault::Nonexistent) }
}

/// After AVIEW.
pub(super) fn echo_alpha(machine: &mut Machine, _: Origin) -> Next {
    if machine.flags.is_set(flags::PRINTER_ENABLED) { Next::ShowAndStop } else { Next::Show }
}

/// After VIEW.
pub(super) fn echo_value(machine: &mut Machine, _: Value, origin: Origin) -> Next {
    echo_alpha(machine, origin)
}

/// PRP.
pub fn print_program(_: &mut Machine, _: Name) -> Result<(), Fault> {
    Err(Fault::Nonexistent)
}

/// LIST.
pub fn print_lines(_: &mut Machine, _: usize) -> Result<(), Fault> {
    Err(Fault::Nonexistent)
}

/// When the calculator is switched on.
pub fn announce(_: &mut Machine) {}
