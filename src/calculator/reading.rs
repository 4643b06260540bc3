//! How long a program's message stays.

use super::Calculator;

impl Calculator {
    /// A running program has put up a message, and goes on.
    pub(super) fn show_message(&mut self) {
        self.show_for(self.current_pace().glance());
    }
}
