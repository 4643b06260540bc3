//! Which PC key presses which of the calculator's keys.

use super::Named;
use crate::calculator::{Calculator, Key};

/// The calculator's keys that no character stands for.
const NAMED_KEYS: [(Named, Key, &str); 9] = [
    (Named::Enter, Key::Enter, "Enter"),
    (Named::Backspace, Key::Back, "Backspace"),
    (Named::Delete, Key::Back, "Delete"),
    (Named::PageDown, Key::Sst, "Page Down"),
    (Named::Function(7), Key::Shift, "F7"),
    (Named::Function(8), Key::Alpha, "F8"),
    (Named::Function(9), Key::Prgm, "F9"),
    (Named::Function(10), Key::User, "F10"),
    (Named::Function(12), Key::On, "F12"),
];

pub fn for_named(named: Named) -> Option<Key> {
    NAMED_KEYS.iter().find(|row| row.0 == named).map(|row| row.1)
}

/// The PC key that now presses a key, in words.
pub fn name(key: Key, calculator: &Calculator) -> String {
    let legends = key.legends();
    let takes_letters = calculator.takes_letters() || calculator.asks_yes_or_no();
    match (legends.blue.filter(|_| takes_letters), NAMED_KEYS.iter().find(|named| named.1 == key)) {
        (Some(' '), _) => "Space".into(),
        (Some(letter), _) => letter.into(),
        (_, Some(named)) => named.2.into(),
        _ if key == Key::RunStop => if takes_letters { "none" } else { "Space" }.into(),
        _ if legends.token.len() == 1 => legends.token.into(),
        _ => legends.blue.map(String::from).unwrap_or_default(),
    }
}

/// Outside ALPHA mode: digits and operators as they are, and every letter the key that bears it.
pub fn for_character(character: char) -> Option<Key> {
    match character {
        ' ' => Some(Key::RunStop),
        ',' => Some(Key::Point),
        '×' => Some(Key::Times),
        ':' | '÷' => Some(Key::Divide),
        _ if character.is_ascii_alphabetic() => Key::with_blue(character.to_ascii_uppercase()),
        _ => Key::with_token(&character.to_string()),
    }
}
