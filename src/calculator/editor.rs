//! ED, the text editor.

use super::{Calculator, Key, Screen};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Editor {
    pub then_run: bool,
}

impl Calculator {
    pub(super) fn start_editor(&mut self, _then_run: bool) {}

    pub(super) fn press_in_editor(&mut self, _: Editor, _: Key) {}

    pub(super) fn tick_editor(&mut self, _: Editor) {}

    pub(super) fn editor_screen(&self, _: Editor) -> Screen {
        Screen::default()
    }
}
