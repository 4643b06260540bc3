//! How `run` spells what the calculator holds.

use crate::machine::Value;
use crate::machine::display::Cells;

pub fn as_display(cells: &Cells) -> String {
    cells.to_string()
}

/// One character for each of the calculator's codes.
pub fn as_characters(codes: &[u8]) -> String {
    codes.iter().copied().map(char::from).collect()
}

pub fn as_field(value: Value) -> String {
    value.number().map_or_else(
        |_| format!("\"{}\"", as_characters(&value.text())),
        |number| number.to_string(),
    )
}
