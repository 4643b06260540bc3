//! Which of the pad, the editor and the calculator a PC key is for.

use super::{Input, pc_keys};
use crate::game::Mark;
use crate::gui::{Named, Point, point};
use crate::hp41::calculator::{self, Key};
use crate::session::documents::Wanted;
use crate::session::{Session, Tab};
use crate::theory::Side;
use crate::ui::action::{Action, GameAction, ProgramAction, SolverAction, TapeAction};
use crate::ui::shell::tab_for_key;
use crate::ui::tabs::game::{Screen, SheetAction};
use crate::ui::{ClipboardRequest, Destination, FileAction, FileAnswer, Ui};

/// Whether the calculator is in ALPHA mode or in ED, and so is a field of its own.
fn is_taking_text(session: &Session) -> bool {
    session.calculator.takes_letters() || session.calculator.editor().is_some()
}

impl Ui {
    /// In ED the PC's keys edit as they do anywhere, unless the pad has the focus or a question.
    pub(super) fn offer_to_editor(&mut self, input: &Input, session: &mut Session) -> bool {
        if self.gui.focus().is_some() || self.views.question.is_some() {
            return false;
        }
        let Some(editor) = session.calculator.editor() else { return false };
        match (input, editor.go_to) {
            (Input::Named(Named::Escape), None) => self.press(Key::On, session),
            (Input::Named(Named::Escape), Some(_)) => {
                session.calculator.edit_text(calculator::Edit::Move(0))
            }
            (Input::Character(_) | Input::Named(Named::Backspace), Some(_)) => return false,
            _ => {
                let edits = pc_keys::edits(input);
                edits.iter().flatten().for_each(|&edit| session.calculator.edit_text(edit));
                return edits.is_some();
            }
        }
        true
    }

    /// The sheet takes the keys that copy a row, while the program is stopped after it.
    pub(super) fn offer_to_sheet(&mut self, input: &Input, session: &mut Session) -> bool {
        let is_free = self.gui.focus().is_none() && !self.views.is_asking();
        if !is_free || self.tab_in_view(session) != Some(Tab::Game) {
            return false;
        }
        let action = SheetAction::for_input(input, session, &self.views.game);
        action.inspect(|&action| self.perform(action, session)).is_some()
    }

    /// Whether a letter that is not Latin is wanted as itself, rather than for its key.
    pub(super) fn takes_as_text(&self, character: char, session: &Session) -> bool {
        let is_typing = is_taking_text(session);
        let is_text = self.field().is_some() || (is_typing && Key::typing(character).is_some());
        is_text && self.views.question.is_none()
    }

    /// The letters that belong to the pad: in answer to a question, in the matrix, and for "Why?".
    fn action_for_letter(&self, letter: char) -> Option<Action> {
        use GameAction::{PlayRow, ToggleWhy};
        let strike = |side, index| GameAction::Mark(Mark::Strike(side, index));
        let focus = match self.gui.focus() {
            Some(Action::Game(action)) => Some(action),
            Some(action) if action.is_field() && self.views.question.is_none() => return None,
            _ => None,
        };
        let action = match (letter, &self.views.question, focus) {
            ('L', Some(question), _) if question.is_about_leaving() => {
                return Some(Action::Answer(true));
            }
            (
                'R',
                _,
                Some(
                    PlayRow(row) | GameAction::Share(row, _) | GameAction::Mark(Mark::Ring(row, _)),
                ),
            ) => strike(Side::Row, row),
            ('C', _, Some(GameAction::Mark(Mark::Ring(_, column)))) => strike(Side::Column, column),
            ('R' | 'C', _, Some(GameAction::Mark(mark))) => GameAction::Mark(mark),
            ('?', ..) if self.tree.offers(ToggleWhy) => ToggleWhy,
            _ => return None,
        };
        Some(action.into())
    }

    /// Esc goes back one step: the nearest thing first, and the game last of all.
    fn go_back(&mut self, session: &mut Session) {
        if self.views.is_asking() {
            return self.perform(Action::Answer(false), session);
        }
        let is_aside = self.views.game.screen != Screen::Game || self.views.game.shows_aside;
        let (calculator, settings) = (&mut session.calculator, &session.settings);
        let is_live = calculator.is_module_active();
        let is_busy = calculator.is_running() || !calculator.is_waiting();
        let is_away = !settings.is_pad_hidden && (settings.tab != Tab::Game || is_aside);
        if self.gui.focus().is_some() {
            self.gui.set_focus(None);
        } else if calculator.alarm_message().is_some() {
            self.press(Key::Back, session);
        } else if calculator.in_time_mode() || (is_busy && !is_live) {
            calculator.halt();
        } else if calculator.back_out() {
            // A half-keyed function or a mode has been left.
        } else if is_away {
            self.perform(Action::Back, session);
        } else if is_live {
            self.perform(GameAction::Quit, session);
        } else {
            calculator.halt();
        }
    }

    pub(super) fn type_character(&mut self, character: char, session: &mut Session) {
        let letter = character.to_ascii_uppercase();
        if let Some(action) = self.action_for_letter(letter)
            && !(letter == '?' && session.calculator.takes_letters())
        {
            return self.perform(action, session);
        }
        match (self.field(), self.gui.focus(), character) {
            (Some(field), ..) => self.type_in_field(field, character, session),
            (None, Some(control), ' ') => self.activate(control, session),
            _ => self.type_on_calculator(character, session),
        }
    }

    fn type_on_calculator(&mut self, character: char, session: &mut Session) {
        let calculator = &session.calculator;
        let letter = character.to_ascii_uppercase();
        let is_idle =
            calculator.is_waiting() && !calculator.is_prompting() && !calculator.in_program_mode();
        let key = if calculator.asks_yes_or_no() {
            // Y is the × key and N is ENTER, but the PC's * and Enter must not answer.
            match letter {
                'Y' | 'N' | 'R' => Key::with_blue(letter),
                // The 7 bears the R.
                '0'..='9' if letter != '7' => pc_keys::for_character(letter),
                _ => None,
            }
        } else if character == ' '
            && pc_keys::skips_ahead(session)
            && !session.settings.is_pad_hidden
        {
            return session.calculator.hurry();
        } else if character == ' ' && !calculator.is_waiting() {
            Some(Key::RunStop)
        } else if calculator.takes_letters() {
            match Key::typing(letter) {
                Some((key, true)) => return self.press_shifted(key, session),
                typing => typing.map(|(key, _)| key),
            }
        } else if letter == 'R' && is_idle && self.tree.offers(GameAction::Retry) {
            return self.perform(GameAction::Retry, session);
        } else {
            pc_keys::for_character(character)
        };
        if let Some(key) = key {
            self.press(key, session);
        }
    }

    /// Without a focus, an arrow goes to the page's first control, or to a question's "no".
    fn move_focus(&mut self, direction: Point, session: &mut Session) {
        match self.gui.focus() {
            // To the right of a row's button lie its cells, which only the pencil can press.
            Some(Action::Game(GameAction::PlayRow(row)))
                if direction.x > 0.0 && self.tree.offers(GameAction::TogglePencil) =>
            {
                self.views.game.has_pencil = true;
                self.gui.set_focus(Some(GameAction::Mark(Mark::Ring(row, 0)).into()));
            }
            Some(_) => {
                if let Some(action) = self.gui.move_focus(&self.tree, direction) {
                    self.perform(action, session);
                }
            }
            None if self.views.question.is_some() => {
                self.gui.set_focus(Some(Action::Answer(false)))
            }
            None => self.gui.set_focus(self.tree.first_stop()),
        }
    }

    pub(super) fn press_named(&mut self, named: Named, session: &mut Session) {
        match (self.field(), self.gui.edit_for(named), named) {
            (Some(_), Some(edit), _) => return self.edit_field(edit, session),
            (Some(Action::File(_)), _, Named::Enter) => {
                return self.perform(FileAction::Submit, session);
            }
            (Some(field), _, Named::Enter | Named::Tab) => return self.leave_field(field, session),
            _ => {}
        }
        let is_next = named == Named::PageDown;
        let turns: [Action; 2] =
            [SolverAction::Turn(is_next).into(), GameAction::Turn(is_next).into()];
        let turn = turns.into_iter().find(|&turn| self.tree.offers(turn));
        let skips_ahead = pc_keys::skips_ahead(session);
        let calculator = &mut session.calculator;
        match (named, self.gui.focus()) {
            (Named::Up, _) => self.move_focus(point(0.0, -1.0), session),
            (Named::Down, _) => self.move_focus(point(0.0, 1.0), session),
            (Named::Left, _) => self.move_focus(point(-1.0, 0.0), session),
            (Named::Right, _) => self.move_focus(point(1.0, 0.0), session),
            (Named::Function(number @ (1..=6 | 11)), _) => {
                self.gui.set_focus(None);
                if let Some(tab) = tab_for_key(session, number) {
                    self.perform(Action::Open(tab), session);
                }
            }
            (Named::Enter, Some(control)) => self.activate(control, session),
            (Named::Tab, _) => calculator.hurry(),
            (Named::Escape, _) => self.go_back(session),
            (Named::Enter, None) if calculator.asks_yes_or_no() => {}
            (Named::Enter, None) if skips_ahead => calculator.hurry(),
            (Named::Enter, None) if pc_keys::enter_is_run_stop(calculator) => {
                self.press(Key::RunStop, session)
            }
            (Named::Enter, None) if calculator.takes_letters() => self.press(Key::Alpha, session),
            (Named::PageUp | Named::PageDown, _) if let Some(turn) = turn => {
                self.perform(turn, session)
            }
            (Named::PageUp, _) => self.press_shifted(Key::Sst, session),
            _ => {
                if let Some(key) = pc_keys::for_named(named) {
                    self.press(key, session);
                }
            }
        }
    }

    /// A field takes its own paste, and otherwise the page in view decides.
    pub fn paste_destination(&self, session: &Session) -> Destination {
        match (self.field(), self.wanted(session)) {
            (Some(Action::Solver(SolverAction::Cell(..))), _) => Destination::Cell,
            (Some(_), _) => Destination::Field,
            (None, Wanted::Matrix) => Destination::Solver,
            (None, Wanted::Data(place)) if !is_taking_text(session) => Destination::Data(place),
            (None, _) => Destination::Calculator,
        }
    }

    /// Copies from where a paste would go, or else the tape that is in view.
    fn copy(&mut self, session: &mut Session) {
        match self.wanted(session) {
            Wanted::Matrix => self.perform(SolverAction::CopyReport, session),
            Wanted::Data(_) if !is_taking_text(session) => {
                self.perform(ProgramAction::CopyData, session)
            }
            _ if self.tab_in_view(session) == Some(Tab::Tape) => {
                self.perform(TapeAction::Copy, session)
            }
            _ => self.clipboard_request = session.copy().map(ClipboardRequest::Copy),
        }
    }

    pub(super) fn shortcut(&mut self, letter: char, session: &mut Session) {
        let tab = (!session.settings.is_pad_hidden).then_some(session.settings.tab);
        match (letter, tab) {
            ('C', _) => self.copy(session),
            ('V', _) => {
                self.clipboard_request =
                    Some(ClipboardRequest::Paste(self.paste_destination(session)))
            }
            ('N', _) => {
                let last = session.calculator.module().notes().map(|notes| notes.score.mode);
                self.perform(GameAction::Play(last.unwrap_or_default()), session);
            }
            ('R', _) => self.perform(GameAction::Show(Screen::Menu), session),
            ('H', Some(_)) => self.perform(GameAction::Hint, session),
            ('O', _) => self.perform(FileAction::Open, session),
            ('S', _) => self.perform(FileAction::Save, session),
            ('L', _) => self.ask_for_path(FileAction::Open, session),
            ('E', _) => self.ask_for_path(FileAction::Save, session),
            ('P', _) => self.perform(Action::TogglePad, session),
            ('Z', _) => self.step_through_view(true, session),
            ('Y', _) => self.step_through_view(false, session),
            // macOS keeps F11 for itself.
            ('T', _) => self.press_named(Named::Function(11), session),
            _ => {}
        }
    }

    /// Opens or saves with a path that is typed on the pad, in place of the system's dialog.
    fn ask_for_path(&mut self, action: FileAction, session: &mut Session) {
        self.perform_file_action(action, session);
        if let Some(request) = self.take_file_request() {
            self.take_file_answer(FileAnswer::Unclear(request), session);
        }
    }
}
