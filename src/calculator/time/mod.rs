//! The time module's modes, and its alarms.

use super::{Calculator, Key, Screen};
use crate::execute::time::Request;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeMode {}

impl Calculator {
    /// Every key comes here first. Tells whether it was taken.
    pub(super) fn offer_key_to_time(&mut self, _: Key) -> bool {
        false
    }

    pub(super) fn release_in_time_mode(&mut self) {}

    /// What the display shows, if that is the time module's to say.
    pub(super) fn time_screen(&self) -> Option<Screen> {
        None
    }

    pub(super) fn follow_time(&mut self, request: Request, _is_running: bool) {
        match request {
            Request::ListAlarms => self.machine.show("CAT EMPTY"),
        }
    }

    pub(super) fn after_switching_off(&mut self) {}
}
