//! What the Game tab's controls do.

use crate::session::Session;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameAction {
    New,
    Quit,
    Retry,
    Skip,
    PlayRow(usize),
    Hint,
    Study,
}

impl GameAction {
    pub(super) fn perform(self, session: &mut Session) {
        let calculator = &mut session.calculator;
        match self {
            Self::New => session.new_game(),
            Self::Quit => calculator.abandon_game(),
            Self::Retry => session.retry().into_iter().for_each(|setup| session.start_game(setup)),
            Self::Skip => calculator.hurry(),
            Self::PlayRow(row) => calculator.play_row(row),
            Self::Hint if calculator.notes().is_some_and(|notes| notes.is_complete) => {
                calculator.accept_help(true)
            }
            Self::Hint => {}
            Self::Study => session.study_round(),
        }
    }
}
