//! Functions on sets of flags, and on key assignments.

use crate::execute::{count_in_x, resolve_name};
use crate::instruction::Name;
use crate::machine::{Fault, Flags, KeyCode, Machine, flags};

/// STOFLAG: all the flags saved in X, or flags `bb.ee` of those saved in Y.
pub fn restore_flags(machine: &mut Machine) -> Result<(), Fault> {
    let (saved, first, last) = match machine.stack.x.number() {
        Ok(range) => (machine.stack.y, range.digits_to(0), range.digits_to(2) % 100),
        Err(_) => (machine.stack.x, 0, flags::CONTINUOUS_ON as u64 - 1),
    };
    let saved = Flags::unpacked(saved.to_bytes()).ok_or(Fault::DataError)?;
    if first.max(last) >= flags::CONTINUOUS_ON as u64 {
        return Err(Fault::Nonexistent);
    }
    machine.flags.copy_from(saved, first as usize..=first.max(last) as usize);
    Ok(())
}

/// X<>F: flags 0 to 7 as a number, flag 0 its lowest bit.
pub fn exchange_flags(machine: &mut Machine) -> Result<(), Fault> {
    let new = count_in_x(machine, 255)?;
    let mut old = 0;
    for flag in 0..8 {
        old |= usize::from(machine.flags.is_set(flag)) << flag;
        machine.flags.put(flag, new >> flag & 1 == 1);
    }
    machine.stack.x = old.into();
    Ok(())
}

/// PASN. An empty ALPHA removes the assignment.
pub fn assign_key(machine: &mut Machine) -> Result<(), Fault> {
    let code = machine.stack.x.number()?.integer_part().to_whole();
    let key = code.and_then(|code| KeyCode::try_from(code).ok()).ok_or(Fault::KeyCode)?;
    let assignment = match machine.alpha.codes() {
        [] => None,
        codes => Some(resolve_name(machine, Name::cut(codes)).ok_or(Fault::Nonexistent)?),
    };
    machine.assign(key, assignment)
}
