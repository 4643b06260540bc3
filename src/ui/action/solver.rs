//! What the Solver tab's controls do.

use crate::session::Session;
use crate::theory::Side;
use crate::theory::report::report;
use crate::theory::solver::is_pivoted;
use crate::theory::working::working;
use crate::ui::{ClipboardRequest, Destination};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolverAction {
    /// Adds a row or column, or else removes one.
    Resize(Side, bool),
    Paste,
    CopyReport,
    Reset,
    Practise(usize),
}

impl SolverAction {
    pub(super) fn perform(self, session: &mut Session) -> Option<ClipboardRequest> {
        match self {
            Self::Resize(side, grow) => session.solver.resize(side, grow),
            Self::Paste => return Some(ClipboardRequest::Paste(Destination::Solver)),
            Self::CopyReport => {
                let solved = session.solver.solved()?;
                let mut text = report(&solved.game, &solved.solution);
                if is_pivoted(&solved.game.matrix) {
                    text += &format!("\n{}", working(&solved.game, &solved.solution));
                }
                session.inform("Copied the report.");
                return Some(ClipboardRequest::Copy(text));
            }
            Self::Reset => session.solver.reset(),
            Self::Practise(row) => session.solver.play(row, session.calculator.seed_from_clock()),
        }
        None
    }
}
