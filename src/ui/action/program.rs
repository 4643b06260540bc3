//! What the Program tab's controls do.

use crate::session::Session;
use crate::session::samples::SAMPLES;
use crate::ui::{ClipboardRequest, Destination};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgramAction {
    /// The program around this step.
    Pick(usize),
    Run,
    Copy,
    Paste,
    LoadSample(usize),
}

impl ProgramAction {
    pub(super) fn perform(self, session: &mut Session) -> Option<ClipboardRequest> {
        match self {
            Self::Pick(start) => session.calculator.pick_program(start),
            Self::Run => session.calculator.run_program(),
            Self::Copy => return session.copy_program().map(ClipboardRequest::Copy),
            Self::Paste => return Some(ClipboardRequest::Paste(Destination::Programs)),
            Self::LoadSample(index) => session.load_sample(&SAMPLES[index]),
        }
        None
    }
}
