//! What the Program tab's controls do.

use super::Question;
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
    AskToDelete,
    AskToClear,
}

impl ProgramAction {
    pub(super) fn leaves_game(self) -> bool {
        matches!(self, Self::Pick(_) | Self::LoadSample(_))
    }

    pub(super) fn perform(
        self,
        session: &mut Session,
        question: &mut Option<Question>,
    ) -> Option<ClipboardRequest> {
        match self {
            Self::Pick(start) => session.calculator.pick_program(start),
            Self::Run => session.calculator.run_program(),
            Self::Copy => return session.copy_program().map(ClipboardRequest::Copy),
            Self::Paste => return Some(ClipboardRequest::Paste(Destination::Programs)),
            Self::LoadSample(index) => session.load_sample(&SAMPLES[index]),
            Self::AskToDelete => *question = Some(Question::DeleteProgram),
            Self::AskToClear => *question = Some(Question::ClearMemory),
        }
        None
    }
}
