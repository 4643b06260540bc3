//! Functions on the ALPHA register.

use crate::execute::count_in_x;
use crate::instruction::{EntryKey, Literal};
use crate::machine::{Alpha, Fault, Machine, flags};
use crate::number::Number;

/// The text in X, or the character whose code it is.
pub fn characters_in_x(machine: &Machine) -> Result<Vec<u8>, Fault> {
    match count_in_x(machine, 255) {
        Err(Fault::AlphaData) => Ok(machine.stack.x.text()),
        code => Ok(vec![code? as u8]),
    }
}

/// ATOX.
pub fn take_first(machine: &mut Machine) {
    machine.stack.recall(machine.alpha.codes().first().map_or(0, |&code| usize::from(code)));
    machine.alpha.remove_first(1);
}

/// POSA.
pub fn find(machine: &mut Machine) -> Result<(), Fault> {
    let (wanted, codes) = (characters_in_x(machine)?, machine.alpha.codes());
    let position =
        (0..codes.len()).find(|&at| !wanted.is_empty() && codes[at..].starts_with(&wanted));
    machine.stack.replace_x(Number::whole(position.map_or(-1, |at| at as i64)));
    Ok(())
}

/// AROT.
pub fn rotate(machine: &mut Machine) -> Result<(), Fault> {
    let mut codes = machine.alpha.codes().to_vec();
    let places = count_in_x(machine, 255)? % codes.len().max(1);
    if machine.stack.x.number()?.is_negative() {
        codes.rotate_right(places)
    } else {
        codes.rotate_left(places)
    }
    machine.alpha = Alpha::new(&codes);
    Ok(())
}

/// ANUM: the first number in ALPHA, read as if it were keyed.
pub fn find_number(machine: &mut Machine) {
    let (codes, marks) = (machine.alpha.codes(), machine.flags.marks());
    let Some(first_digit) = codes.iter().position(u8::is_ascii_digit) else { return };
    let (radix, separator) = (marks.radix() as u8, marks.separator() as u8);
    let mut start = first_digit;
    for prefix in [radix, b'-'] {
        start -= usize::from(codes[..start].ends_with(&[prefix]));
    }
    let mut literal = Literal::default();
    for &code in &codes[start..] {
        match EntryKey::from_ascii(code) {
            _ if code == radix => literal.push(EntryKey::Point),
            _ if code == b'+' || (code == separator && marks.grouping) => {}
            None | Some(EntryKey::Point) => break,
            Some(key) => literal.push(key),
        }
    }
    machine.stack.recall(literal.value());
    machine.flags.put(flags::NUMBER_KEYED, true);
}
