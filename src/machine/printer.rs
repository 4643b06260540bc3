//! The HP 82143A printer: its buffer and its paper tape.

#[derive(Clone, Debug, Default)]
pub struct Printer {
    pub is_plugged_in: bool,
}
