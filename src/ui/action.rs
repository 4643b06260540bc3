//! Everything that can be pressed, and what pressing it does.

use super::{Destination, Request, Ui};
use crate::calculator::{Key, Pace};
use crate::session::samples::SAMPLES;
use crate::session::{Session, Tab};
use crate::theory::Side;
use crate::theory::duel::Size;
use crate::theory::report::report;
use crate::theory::solver::is_pivoted;
use crate::theory::working::working;

/// What cannot be undone, and so is asked about first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    DeleteProgram,
    ClearMemory,
}

/// A list that scrolls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Coach,
    Report,
    Memory,
    Programs,
    Listing,
}

impl Pane {
    pub const COUNT: usize = 5;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Press(Key),
    Open(Tab),
    TogglePad,
    Dismiss,
    NewGame,
    QuitGame,
    Retry,
    Skip,
    PlayRow(usize),
    Hint,
    StudyRound,
    StartLevel(u8),
    SeedField,
    ToggleFair,
    SetPace(Pace),
    ToggleSound,
    Cell(usize, usize),
    Resize(Side, bool),
    PasteMatrix,
    CopyReport,
    ResetMatrix,
    Practise(usize),
    ServeDuel(Size),
    RestartDuel,
    Adjust(usize, bool),
    PickProgram(usize),
    RunProgram,
    CopyProgram,
    PasteProgram,
    LoadSample(usize),
    /// Asks, or withdraws the question that stands.
    Ask(Question),
    Confirm(Question),
    /// Down, or else up.
    Scroll(Pane, bool),
    /// A pane's area, for the wheel, with the line that it starts at and the last that it could.
    Wheel {
        pane: Pane,
        first: usize,
        last: usize,
    },
}

impl Action {
    /// Whether the arrow keys stop at it. The calculator's keys have PC keys of their own.
    pub fn takes_focus(self) -> bool {
        !matches!(self, Self::Press(_) | Self::Wheel { .. } | Self::Dismiss | Self::TogglePad)
    }

    pub fn takes_text(self) -> bool {
        matches!(self, Self::SeedField | Self::Cell(..))
    }
}

impl Ui {
    pub(super) fn perform(&mut self, action: Action, session: &mut Session) -> Option<Request> {
        let was_asking = self.question.take().is_some();
        let (calculator, settings) = (&mut session.calculator, &mut session.settings);
        match action {
            Action::Press(key) => self.press(key, session),
            Action::Open(tab) => {
                (settings.tab, settings.is_pad_hidden) = (tab, false);
                if tab == Tab::Duel && session.duel.current().is_none() {
                    session.duel.serve(Size::default(), calculator.seed_from_clock());
                }
            }
            Action::TogglePad => settings.is_pad_hidden ^= true,
            Action::Dismiss => session.notice = None,
            Action::NewGame => session.new_game(),
            Action::QuitGame => calculator.abandon_game(),
            Action::Retry => session.start_game(session.retry()?),
            Action::Skip => calculator.hurry(),
            Action::PlayRow(row) => calculator.play_row(row),
            Action::Hint if calculator.notes()?.is_complete => calculator.accept_help(true),
            Action::StudyRound => session.study_round(),
            Action::StartLevel(level) => settings.new_game.level = level,
            Action::ToggleFair => settings.new_game.fair ^= true,
            Action::SetPace(pace) => settings.pace = pace,
            Action::ToggleSound => settings.is_muted ^= true,
            Action::SeedField | Action::Cell(..) => self.set_focus(Some(action)),
            Action::Resize(side, grow) => session.solver.resize(side, grow),
            Action::PasteMatrix => return Some(Request::Paste(Destination::Solver)),
            Action::CopyReport => {
                let solved = session.solver.solved()?;
                let mut text = report(&solved.game, &solved.solution);
                if is_pivoted(&solved.game.matrix) {
                    text += &format!("\n{}", working(&solved.game, &solved.solution));
                }
                session.inform("Copied the report.");
                return Some(Request::Copy(text));
            }
            Action::ResetMatrix => session.solver.reset(),
            Action::Practise(row) => session.solver.play(row, calculator.seed_from_clock()),
            Action::ServeDuel(size) => session.duel.serve(size, calculator.seed_from_clock()),
            Action::RestartDuel => session.duel.restart(),
            Action::Adjust(index, add) => session.duel.adjust(index, add),
            Action::PickProgram(start) => calculator.pick_program(start),
            Action::RunProgram => calculator.run_program(),
            Action::CopyProgram => return session.copy_program().map(Request::Copy),
            Action::PasteProgram => return Some(Request::Paste(Destination::Programs)),
            Action::LoadSample(index) => session.load_sample(&SAMPLES[index]),
            Action::Ask(question) => self.question = Some(question).filter(|_| !was_asking),
            Action::Confirm(Question::DeleteProgram) => calculator.delete_current_program(),
            Action::Confirm(Question::ClearMemory) => calculator.clear_memory(),
            Action::Scroll(pane, down) => self.scroll(pane, if down { 3 } else { -3 }),
            Action::Hint | Action::Wheel { .. } => {}
        }
        None
    }
}
