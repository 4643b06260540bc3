//! What pressing a control does.

use super::Ui;
use super::action::{Action, DuelAction, FileAction, GameAction, HelpPage, HistoryAction};
use super::action::{Question, SolverAction};
use super::effect::{ClipboardRequest, Destination, Effect};
use super::tabs::game::Screen;
use crate::game::Setup;
use crate::session::{Session, Tab};
use crate::text::has_several_cells;
use crate::theory::duel::Size;

impl Ui {
    /// Performs an action, or asks first if it would cost a game or a try.
    pub(super) fn perform(&mut self, action: impl Into<Action>, session: &mut Session) {
        let action = action.into();
        match Question::before(action, session) {
            Some(question) => self.views.question = Some(question),
            None => self.perform_unasked(action, session),
        }
    }

    /// Undoes or redoes whatever is in view.
    pub(super) fn step_through_view(&mut self, is_back: bool, session: &mut Session) {
        let [undo, redo]: [Action; 2] = match session.settings.tab {
            _ if session.settings.is_pad_hidden => HistoryAction::STEPS.map(Into::into),
            Tab::Game if self.views.game.shows_game_page(session) => {
                [GameAction::UndoMark, GameAction::RedoMark].map(Into::into)
            }
            Tab::Solver => [SolverAction::Undo, SolverAction::Redo].map(Into::into),
            Tab::Duel => return session.inform("A Duel has nothing to undo."),
            _ => HistoryAction::STEPS.map(Into::into),
        };
        self.perform(if is_back { undo } else { redo }, session);
        // A field that is being typed into starts again from its text.
        self.gui.set_focus(self.gui.focus());
    }

    /// Asks whether to leave a mode's unfinished game for this one.
    pub fn ask_to_start(&mut self, setup: Setup) {
        self.views.question = Some(Question::LeaveGame(GameAction::Start(setup)));
    }

    pub(super) fn paste(&mut self, destination: Destination, text: String, session: &mut Session) {
        // What was wrong with the last paste no longer matters.
        session.notice = None;
        match destination {
            Destination::Calculator => session.paste(&text),
            Destination::Programs => session.paste_programs(&text),
            Destination::Data(place) => session.paste_data(place, &text),
            Destination::Solver => session.paste_matrix(text),
            Destination::Cell if has_several_cells(&text) => session.paste_matrix(text),
            Destination::Cell | Destination::Field => self.paste_into_field(&text, session),
        }
    }

    fn perform_unasked(&mut self, action: Action, session: &mut Session) {
        let question = self.views.question.take();
        self.views.menu = None;
        if matches!(action, Action::Open(_) | Action::Back | Action::Game(_)) {
            self.views.shows_keys = false;
        }
        // A small window would otherwise not show the calculator that has been asked for.
        self.views.shows_keys |= action == GameAction::Quit.into();
        let mut effect = None;
        match action {
            _ if action.is_field() => self.gui.set_focus(Some(action)),
            Action::Press(key) => self.press(key, session),
            Action::Open(tab) => self.open(tab, session),
            Action::TogglePad => session.settings.is_pad_hidden ^= true,
            Action::ShowKeys => self.views.shows_keys = true,
            Action::OpenMenu(menu) => self.views.menu = Some(menu),
            Action::History(action) => action.perform(session),
            Action::Dismiss => session.notice = None,
            Action::Answer(true) => match question {
                Some(Question::LeaveGame(action)) => self.perform_unasked(action.into(), session),
                Some(Question::GiveUp) => session.give_up(),
                Some(Question::ClearMemory) => session.calculator.clear_memory(),
                Some(Question::ReplaceMemory(opened)) => session.replace_with(*opened),
                Some(Question::CloseUnsaved) => self.may_close_unsaved = true,
                Some(Question::WhatToSave) | None => {}
            },
            Action::Answer(false) => self.views.path_prompt = None,
            Action::Back => self.open(Tab::Game, session),
            Action::File(action) => self.perform_file_action(action, session),
            Action::Help(page) => self.views.help = page,
            Action::Options(action) => effect = action.perform(session),
            Action::Duel(action) => action.perform(session),
            Action::Game(action) => effect = action.perform(session, &mut self.views.game),
            Action::Solver(action) => effect = action.perform(session),
            Action::Program(action) => effect = action.perform(session, &mut self.views.program),
            Action::Tape(action) => effect = action.perform(session),
        }
        match effect {
            Some(Effect::Copy(text)) => self.clipboard_request = Some(ClipboardRequest::Copy(text)),
            Some(Effect::Paste(to)) => self.clipboard_request = Some(ClipboardRequest::Paste(to)),
            Some(Effect::OpenFile) => self.perform(FileAction::Open, session),
            Some(Effect::SaveFile(subject)) => self.perform(FileAction::SaveAs(subject), session),
            Some(Effect::AskWhatToSave) => self.views.question = Some(Question::WhatToSave),
            Some(Effect::SaveState) => self.perform(FileAction::SaveState, session),
            Some(Effect::StudyRound) => self.perform(GameAction::Study, session),
            Some(Effect::AskToClearMemory) => self.views.question = Some(Question::ClearMemory),
            None => {}
        }
    }

    fn open(&mut self, tab: Tab, session: &mut Session) {
        match session.settings.tab {
            Tab::Help => {}
            Tab::Solver | Tab::Duel => self.views.help = HelpPage::Theory,
            _ => self.views.help = HelpPage::Game,
        }
        session.settings.tab = tab;
        session.settings.is_pad_hidden = false;
        self.views.game.screen = Screen::Game;
        self.views.game.show_aside(false);
        if tab == Tab::Duel && session.duel.current().is_none() {
            DuelAction::Serve(Size::default()).perform(session);
        }
    }
}
