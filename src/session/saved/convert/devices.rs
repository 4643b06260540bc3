//! The editor and the printer.

use super::saved;
use crate::calculator::Editor;
use crate::machine::Machine;
use crate::machine::printer::Printer;
use crate::session::saved::repairs::*;

pub fn save_editor(editor: Editor) -> saved::Editor {
    saved::Editor { then_run: editor.then_run }
}

pub fn restore_editor(saved: saved::Editor, _: &Machine) -> Option<Editor> {
    Some(Editor { then_run: saved.then_run })
}

pub fn save_printer(printer: &Printer) -> saved::Printer {
    saved::Printer { is_plugged_in: printer.is_plugged_in }
}

pub fn restore_printer(saved: saved::Printer, _: &mut Repairs) -> Printer {
    Printer { is_plugged_in: saved.is_plugged_in }
}
