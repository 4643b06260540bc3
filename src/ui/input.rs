//! What the mouse and the PC's keys do.

use super::action::{Action, Field, GameAction, SolverAction, TapeAction};
use super::geometry::{Viewport, point};
use super::pad::tab_for_key;
use super::widgets::Edit;
use super::{Click, ClipboardRequest, Destination, FileAction, KeyPress, Ui, pc_keys};
use crate::calculator::{self, Key};
use crate::game::{Mark, Mode};
use crate::session::{Session, Tab};
use crate::theory::Side;
use std::time::Duration;

/// Two presses or clicks within this time belong together.
const DOUBLE_PRESS: Duration = Duration::from_millis(500);
/// How far the pointer may drift during a double click.
const STEADY_HAND: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Named {
    Enter,
    Backspace,
    Delete,
    Tab,
    Escape,
    Up,
    Down,
    Left,
    Right,
    Insert,
    Home,
    End,
    PageUp,
    PageDown,
    Function(u8),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Character(char),
    Named(Named),
    /// A letter with Ctrl or Cmd.
    Shortcut(char),
    /// The pointer's pixel, or none when it has left.
    Pointer(Option<(f32, f32)>),
    Click,
    /// Notches downwards.
    Wheel(i32),
    /// A key or the mouse button has come up.
    Release,
    Pasted(Destination, String),
}

impl Ui {
    pub fn handle(
        &mut self,
        input: Input,
        viewport: Viewport,
        session: &mut Session,
    ) -> Option<ClipboardRequest> {
        if !matches!(input, Input::Pointer(_) | Input::Wheel(_)) {
            self.release(session);
            self.blinking = self.blinking.map(|_| Duration::ZERO);
        }
        // Several inputs can come within a frame, and each must find the controls that the last has left.
        if matches!(input, Input::Click | Input::Wheel(_) | Input::Named(_) | Input::Character('?'))
        {
            self.lay_out(session);
        }
        if (input == Input::Click && self.is_stray_click()) || self.offer_to_note(&input, session) {
            return None;
        }
        match input {
            _ if self.offer_to_editor(&input, session) => {}
            Input::Character(character) => return self.type_character(character, session),
            Input::Named(named) => return self.press_named(named, session),
            Input::Shortcut(letter) => return self.shortcut(letter, session),
            Input::Pointer(pixel) => {
                self.widgets.pointer = pixel.map(|(x, y)| viewport.to_stage(point(x, y)));
                self.widgets.drag(&self.scene);
            }
            Input::Click => return self.click(session),
            Input::Wheel(notches) => self.widgets.turn_wheel(&self.scene, notches),
            Input::Release => {}
            Input::Pasted(destination, text) => self.paste(destination, text, session),
        }
        None
    }

    fn action_under_pointer(&self) -> Option<Action> {
        Some(self.scene.hotspot_at(self.widgets.pointer?)?.action)
    }

    /// In ED the PC's keys edit as they do anywhere, unless the pad has the focus or a question.
    fn offer_to_editor(&mut self, input: &Input, session: &mut Session) -> bool {
        let is_free = self.widgets.focus().is_none() && self.widgets.question.is_none();
        let Some(editor) = session.calculator.editor().filter(|_| is_free) else { return false };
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

    /// Whether this is the second half of a double click, and its first half met something else.
    fn is_stray_click(&mut self) -> bool {
        let (Some(place), action) = (self.widgets.pointer, self.action_under_pointer()) else {
            return false;
        };
        let is_stray = self.last_click.is_some_and(|first| {
            first.age < DOUBLE_PRESS
                && first.place.distance(place) < STEADY_HAND
                && first.action != action
        });
        if !is_stray {
            self.last_click = Some(Click { place, action, age: Duration::ZERO });
        }
        is_stray
    }

    /// Tells whether a note has taken the input. One that is no warning also makes way for any other.
    fn offer_to_note(&self, input: &Input, session: &mut Session) -> bool {
        match (input, self.action_under_pointer()) {
            (Input::Named(Named::Escape), _) | (Input::Click, Some(Action::Dismiss)) => {
                return session.notice.take().is_some();
            }
            (Input::Pointer(_) | Input::Release | Input::Wheel(_), _) => {}
            (Input::Click, Some(Action::Scroll(..) | Action::Grab(_))) => {}
            _ => drop(session.notice.take_if(|notice| !notice.is_warning)),
        }
        false
    }

    fn click(&mut self, session: &mut Session) -> Option<ClipboardRequest> {
        let action = self.action_under_pointer();
        if let Some(field) = self.widgets.field().filter(|_| action == self.widgets.focus()) {
            let caret = self.scene.caret_near(self.widgets.pointer?);
            self.edit(field, Edit::MoveTo(caret), session);
            return None;
        }
        self.widgets.set_focus(None);
        self.perform(action?, session)
    }

    pub(super) fn press(&mut self, key: Key, session: &mut Session) {
        let calculator = &mut session.calculator;
        let is_double =
            self.last_press.is_some_and(|last| last.key == key && last.age < DOUBLE_PRESS);
        // GETKEY takes R/S like any key, so a second one stops the program, as on the real one.
        if key == Key::RunStop
            && is_double
            && calculator.is_running()
            && !calculator.has_live_game()
        {
            calculator.halt();
        } else {
            calculator.press(key);
        }
        self.last_press = Some(KeyPress { key, is_down: true, age: Duration::ZERO });
        self.widgets.set_focus(None);
        self.widgets.question = None;
    }

    fn release(&mut self, session: &mut Session) {
        session.calculator.release();
        self.widgets.grab(&self.scene, None);
        if let Some(press) = &mut self.last_press {
            press.is_down = false;
        }
    }

    fn press_shifted(&mut self, key: Key, session: &mut Session) {
        if !session.calculator.is_shifted() {
            session.calculator.tap(Key::Shift);
        }
        self.press(key, session);
    }

    pub(super) fn edit(&mut self, field: Field, edit: Edit, session: &mut Session) {
        match self.path_prompt.as_mut().filter(|_| field == Field::Path) {
            Some(prompt) => {
                self.widgets.edit(prompt.path.clone().unwrap_or_default(), edit, |text| {
                    (prompt.path, prompt.may_replace) = (Some(text.into()), false);
                    true
                })
            }
            None if field == Field::Search => {
                self.widgets.edit(self.program_view.search.clone(), edit, |text| {
                    self.program_view.search_for(text);
                    true
                })
            }
            None => {
                self.widgets.edit(field.text(session), edit, |text| field.accept(text, session))
            }
        }
    }

    /// The letters that belong to the pad: in answer to a question, in the matrix, and for "Why?".
    fn action_for_letter(&self, letter: char) -> Option<Action> {
        use GameAction::{PlayRow, ToggleWhy};
        let strike = |side, index| GameAction::Mark(Mark::Strike(side, index));
        let focus = match self.widgets.focus() {
            Some(Action::Game(action)) => Some(action),
            Some(Action::Field(_)) if self.widgets.question.is_none() => return None,
            _ => None,
        };
        let action = match (letter, &self.widgets.question, focus) {
            ('L', Some(question), _) if question.is_about_leaving() => {
                return Some(Action::Answer(true));
            }
            ('R', _, Some(PlayRow(row) | GameAction::Mark(Mark::Ring(row, _)))) => {
                strike(Side::Row, row)
            }
            ('C', _, Some(GameAction::Mark(Mark::Ring(_, column)))) => strike(Side::Column, column),
            ('R' | 'C', _, Some(GameAction::Mark(mark))) => GameAction::Mark(mark),
            ('?', ..) if self.scene.hotspot_for(ToggleWhy.into()).is_some() => ToggleWhy,
            _ => return None,
        };
        Some(action.into())
    }

    /// Esc goes back one step: the nearest thing first, and the game last of all.
    fn go_back(&mut self, session: &mut Session) -> Option<ClipboardRequest> {
        let (calculator, settings) = (&mut session.calculator, &session.settings);
        let is_live = calculator.has_live_game();
        let is_away =
            !settings.is_pad_hidden && (settings.tab != Tab::Game || self.view.shows_records);
        match (self.widgets.question.take(), self.widgets.focus()) {
            (Some(_), _) => {}
            _ if self.path_prompt.take().is_some() => {}
            (_, Some(_)) => self.widgets.set_focus(None),
            _ if calculator.alarm_message().is_some() => self.press(Key::Back, session),
            _ if calculator.in_time_mode() => calculator.halt(),
            _ if !is_live && (calculator.is_running() || !calculator.is_waiting()) => {
                calculator.halt()
            }
            _ if calculator.back_out() => {}
            _ if is_away => return self.perform(Action::Back, session),
            _ if is_live => return self.perform(GameAction::Quit.into(), session),
            _ => calculator.halt(),
        }
        None
    }

    fn type_character(
        &mut self,
        character: char,
        session: &mut Session,
    ) -> Option<ClipboardRequest> {
        let calculator = &session.calculator;
        let letter = character.to_ascii_uppercase();
        let sees_game = session.settings.tab == Tab::Game && !session.settings.is_pad_hidden;
        let is_idle =
            calculator.is_waiting() && !calculator.is_prompting() && !calculator.in_program_mode();
        if let Some(action) = self
            .action_for_letter(letter)
            .filter(|_| !(letter == '?' && calculator.takes_letters()))
        {
            return self.perform(action, session);
        }
        match self.widgets.focus() {
            Some(Action::Field(field)) if character == ' ' && !field.takes_words() => {
                self.widgets.set_focus(Some(field.next(session)))
            }
            Some(Action::Field(field)) => {
                self.edit(field, Edit::Insert(&character.to_string()), session)
            }
            Some(control) if character == ' ' => return self.perform(control, session),
            // Y is the × key and N is ENTER, but the PC's * and Enter must not answer.
            _ if calculator.asks_yes_or_no() => {
                self.press(Key::with_blue(letter).filter(|_| "YN".contains(letter))?, session)
            }
            _ if character == ' ' && !calculator.is_waiting() => self.press(Key::RunStop, session),
            _ if calculator.takes_letters() => match Key::typing(letter)? {
                (key, true) => self.press_shifted(key, session),
                (key, false) => self.press(key, session),
            },
            _ if letter == 'R' && sees_game && is_idle && session.retry().is_some() => {
                return self.perform(GameAction::Retry.into(), session);
            }
            _ => self.press(pc_keys::for_character(character)?, session),
        }
        None
    }

    fn press_named(&mut self, named: Named, session: &mut Session) -> Option<ClipboardRequest> {
        if let (Some(field), Some(edit)) = (self.widgets.field(), self.widgets.edit_for(named)) {
            self.edit(field, edit, session);
            return None;
        }
        let turn = SolverAction::Turn(named == Named::PageDown).into();
        let can_turn = self.scene.hotspot_for(turn).is_some();
        let (calculator, widgets) = (&mut session.calculator, &mut self.widgets);
        match (named, widgets.focus()) {
            (Named::Up, _) => widgets.move_focus(&self.scene, point(0.0, -1.0)),
            (Named::Down, _) => widgets.move_focus(&self.scene, point(0.0, 1.0)),
            (Named::Left, _) => widgets.move_focus(&self.scene, point(-1.0, 0.0)),
            (Named::Right, _) => widgets.move_focus(&self.scene, point(1.0, 0.0)),
            (Named::Function(number @ (1..=6 | 11)), _) => {
                widgets.set_focus(None);
                return self.perform(Action::Open(tab_for_key(session, number)?), session);
            }
            (Named::Enter, Some(Action::Field(Field::Path))) => {
                return self.perform(FileAction::Submit.into(), session);
            }
            (Named::Enter | Named::Tab, Some(Action::Field(field))) => {
                widgets.set_focus(Some(field.next(session)))
            }
            (Named::Enter, Some(control)) => return self.perform(control, session),
            (Named::Tab, _) => calculator.hurry(),
            (Named::Escape, _) => return self.go_back(session),
            (Named::Enter, None) if calculator.asks_yes_or_no() => {}
            (Named::Enter, None) if calculator.has_row_keyed() => self.press(Key::RunStop, session),
            (Named::Enter, None) if calculator.takes_letters() => self.press(Key::Alpha, session),
            (Named::PageUp | Named::PageDown, _) if can_turn => return self.perform(turn, session),
            (Named::PageUp, _) => self.press_shifted(Key::Sst, session),
            _ => self.press(pc_keys::for_named(named)?, session),
        }
        None
    }

    fn shortcut(&mut self, letter: char, session: &mut Session) -> Option<ClipboardRequest> {
        let tab = Some(session.settings.tab).filter(|_| !session.settings.is_pad_hidden);
        let action = match letter {
            'C' if tab == Some(Tab::Solver) => SolverAction::CopyReport.into(),
            'C' if tab == Some(Tab::Tape) => TapeAction::Copy.into(),
            'C' => return session.copy().map(ClipboardRequest::Copy),
            'V' if tab == Some(Tab::Solver) && self.path_prompt.is_none() => {
                SolverAction::Paste.into()
            }
            'V' => {
                let field = self.widgets.field().map(Destination::Field);
                return Some(ClipboardRequest::Paste(field.unwrap_or(Destination::Calculator)));
            }
            'N' => {
                let last = session.calculator.notes().map(|notes| notes.score.mode);
                GameAction::Play(last.unwrap_or(Mode::Classic)).into()
            }
            'R' => GameAction::ShowRecords.into(),
            'H' if tab.is_some() => GameAction::Hint.into(),
            'O' => FileAction::Open.into(),
            'S' => FileAction::Save.into(),
            'P' => Action::TogglePad,
            _ => return None,
        };
        self.perform(action, session)
    }
}
