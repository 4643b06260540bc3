//! Everything that can be pressed, and what pressing it does. Each tab has its own actions.

mod duel;
mod field;
mod game;
mod options;
mod program;
mod solver;

pub use duel::DuelAction;
pub use field::Field;
pub use game::GameAction;
pub use options::OptionsAction;
pub use program::ProgramAction;
pub use solver::SolverAction;

use super::widgets::Id;
use super::{ClipboardRequest, Ui};
use crate::calculator::Key;
use crate::session::{Session, Tab};
use crate::theory::duel::Size;

/// What cannot be undone, and so is asked about first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    DeleteProgram,
    ClearMemory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Press(Key),
    Open(Tab),
    TogglePad,
    /// Closes the note.
    Dismiss,
    /// By this many steps down.
    Scroll(Id, i32),
    /// Asks, or withdraws the question that stands.
    Ask(Question),
    Confirm(Question),
    Field(Field),
    Game(GameAction),
    Options(OptionsAction),
    Solver(SolverAction),
    Duel(DuelAction),
    Program(ProgramAction),
}

macro_rules! kinds_of_action {
    ($($variant:ident($kind:ty)),*) => {$(
        impl From<$kind> for Action {
            fn from(action: $kind) -> Self {
                Self::$variant(action)
            }
        }
    )*};
}

kinds_of_action!(
    Field(Field),
    Game(GameAction),
    Options(OptionsAction),
    Solver(SolverAction),
    Duel(DuelAction),
    Program(ProgramAction)
);

impl Action {
    /// Whether the arrow keys stop at it. The others have PC keys of their own.
    pub fn takes_focus(self) -> bool {
        !matches!(self, Self::Press(_) | Self::Dismiss | Self::TogglePad)
    }
}

impl Ui {
    pub(super) fn perform(
        &mut self,
        action: Action,
        session: &mut Session,
    ) -> Option<ClipboardRequest> {
        let was_asking = self.widgets.question.take().is_some();
        match action {
            Action::Press(key) => self.press(key, session),
            Action::Open(tab) => {
                (session.settings.tab, session.settings.is_pad_hidden) = (tab, false);
                if tab == Tab::Duel && session.duel.current().is_none() {
                    DuelAction::Serve(Size::default()).perform(session);
                }
            }
            Action::TogglePad => session.settings.is_pad_hidden ^= true,
            Action::Dismiss => session.notice = None,
            Action::Scroll(id, steps) => self.widgets.scroll(&self.scene, id, steps),
            Action::Ask(question) => self.widgets.question = Some(question).filter(|_| !was_asking),
            Action::Confirm(Question::DeleteProgram) => session.calculator.delete_current_program(),
            Action::Confirm(Question::ClearMemory) => session.calculator.clear_memory(),
            Action::Field(_) => self.widgets.set_focus(Some(action)),
            Action::Game(action) => action.perform(session),
            Action::Options(action) => action.perform(&mut session.settings),
            Action::Solver(action) => return action.perform(session),
            Action::Duel(action) => action.perform(session),
            Action::Program(action) => return action.perform(session),
        }
        None
    }
}
