//! Copy and paste, which depend on the calculator's mode.

use super::Session;
use crate::hp41::dump;
use crate::hp41::instruction::characters::{to_codes, to_text};
use crate::hp41::instruction::{Programs, ReadError, Step, file, listing};
use crate::hp41::number::Number;
use crate::text::{as_cell, from_cell, ungroup};

impl Session {
    pub fn copy(&mut self) -> Option<String> {
        if self.calculator.in_program_mode() {
            return self.copy_program();
        }
        let machine = self.calculator.machine();
        let (what, text) = if self.calculator.takes_letters() {
            ("ALPHA", as_cell(&to_text(machine.alpha.codes())))
        } else {
            let x = machine.stack.x;
            ("X", x.number().map_or_else(|_| as_cell(&to_text(&x.text())), Number::to_plain))
        };
        self.inform(format!("Copied {what}: {text}"));
        Some(text)
    }

    pub fn copy_program(&mut self) -> Option<String> {
        let programs = &self.calculator.machine().programs;
        let text =
            (!programs.in_module()).then(|| listing::write(&programs.closed(programs.current())));
        self.inform(if text.is_some() { "Copied the program." } else { "SPIEL9 is private." });
        text
    }

    pub fn paste(&mut self, text: &str) {
        let line = text.trim_matches(['\r', '\n']);
        if file::is_dump(text.as_bytes()) || file::read_bytes(text.as_bytes(), false).is_some() {
            return self.paste_programs(text);
        }
        let read = listing::read_fragment(text.as_bytes());
        let calculator = &self.calculator;
        if calculator.in_program_mode() && !starts_program(&read) {
            self.paste_steps(read);
        } else if starts_program(&read) || line.contains(['\r', '\n']) {
            self.load_pasted(listing::closed(read));
        } else if calculator.is_running() {
            self.inform("Stop the program before you paste.");
        } else if let Some(number) = self.pasted_number(line)
            && !calculator.takes_letters()
        {
            self.calculator.workbench().paste_number(number);
        } else {
            self.calculator.workbench().paste_text(&to_codes(&from_cell(line).to_uppercase()));
        }
    }

    /// Marks are read as the display would show them; a lone mark that cannot be grouping is the radix.
    pub(super) fn pasted_number(&self, text: &str) -> Option<Number> {
        let separator = self.calculator.machine().flags.marks().separator();
        let text = text.trim().replace('−', "-");
        let (mantissa, exponent) = text.split_at(text.find(['E', 'e']).unwrap_or(text.len()));
        Number::parse(&(ungroup(mantissa, Some(separator))?.with_point() + exponent))
    }

    pub fn paste_programs(&mut self, text: &str) {
        if !file::is_dump(text.as_bytes()) {
            return self.load_pasted(file::read(text.as_bytes(), false));
        }
        match dump::read(text.as_bytes()) {
            Ok(dump) => self.open_dump("The pasted text", dump),
            Err(cause) => self.load_pasted(Err(cause)),
        }
    }

    fn load_pasted(&mut self, read: Result<Programs, ReadError>) {
        self.load_read(read, "The program is loaded. R/S runs it.".into());
    }
}

fn starts_program(read: &Result<Programs, ReadError>) -> bool {
    let steps = match read {
        Ok(programs) => &programs.steps,
        Err(ReadError::Unknown(unknown)) => &unknown.kept.steps,
        Err(_) => return false,
    };
    steps.first().and_then(Step::global_label).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hp41::calculator::script;

    fn press(session: &mut Session, keys: &str) {
        script::run(&mut session.calculator, keys, 1000).unwrap();
    }

    #[test]
    fn no_copied_text_is_a_formula() {
        for text in ["=1+1", "+A1", "-A1", "@A1"] {
            let session = &mut Session::default();
            session.calculator.plug_printer(true);
            press(session, "ALPHA \"T\" ALPHA 3 CRFLAS CLA");
            session.paste(text);
            press(session, "ALPHA");
            let cell = format!("'{text}");
            assert_eq!(session.copy().unwrap(), cell);

            press(session, "SHIFT STO . X ALPHA APPREC PRA");
            assert_eq!(session.copy().unwrap(), cell);
            let machine = session.calculator.machine().clone();
            assert_eq!(
                session.data_as_text(Some(machine.files.files()[0].name)),
                format!("{cell}\n")
            );
            assert_eq!(crate::text::as_cells(machine.printer.text()), format!("{cell}\n"));

            press(session, "CLA");
            session.paste(&cell);
            assert_eq!(to_text(session.calculator.machine().alpha.codes()), text);
        }
    }

    #[test]
    fn no_line_of_a_copied_report_is_a_formula() {
        let mut session = Session::default();
        session.solver.paste(",a,b\n=A1,1,-2\n@A2,-3,4".into());
        session.solve_now();
        let report = &session.solver.solved().unwrap().report;
        assert!(report.contains("=A1") && report.contains("@A2"), "{report}");
        assert!(!report.lines().any(|line| line.trim().starts_with(['=', '@'])), "{report}");
    }
}
