//! What the mouse and the PC's keys do.

use super::action::{Action, Pane};
use super::focus::set_seed;
use super::geometry::{Viewport, point};
use super::pad::TABS;
use super::{Destination, Request, Stroke, Ui};
use crate::calculator::{Calculator, Key};
use crate::session::{Session, Tab};
use std::time::Duration;

/// GETKEY takes R/S like any key, so a second one within this time stops the program, as on the real one.
const DOUBLE_PRESS: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Named {
    Enter,
    Backspace,
    Tab,
    Escape,
    Up,
    Down,
    Left,
    Right,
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

/// The calculator's keys that no character stands for.
const NAMED_KEYS: [(Named, Key, &str); 8] = [
    (Named::Enter, Key::Enter, "Enter"),
    (Named::Backspace, Key::Back, "Backspace"),
    (Named::PageDown, Key::Sst, "Page Down"),
    (Named::Function(7), Key::Shift, "F7"),
    (Named::Function(8), Key::Alpha, "F8"),
    (Named::Function(9), Key::Prgm, "F9"),
    (Named::Function(10), Key::User, "F10"),
    (Named::Function(12), Key::On, "F12"),
];

/// The PC key that now presses a key, in words.
pub fn pc_key(key: Key, calculator: &Calculator) -> String {
    let legends = key.legends();
    let takes_letters = calculator.takes_letters() || calculator.asks_yes_or_no();
    match (legends.blue.filter(|_| takes_letters), NAMED_KEYS.iter().find(|named| named.1 == key)) {
        (Some(' '), _) => "Space".into(),
        (Some(letter), _) => letter.into(),
        (_, Some(named)) => named.2.into(),
        _ if key == Key::RunStop => if takes_letters { "none" } else { "Space" }.into(),
        _ if legends.token.len() == 1 => legends.token.into(),
        _ => legends.blue.map(String::from).unwrap_or_default(),
    }
}

/// Outside ALPHA mode: digits and operators as they are, and every letter the key that bears it.
fn key_for(character: char) -> Option<Key> {
    match character {
        ' ' => Some(Key::RunStop),
        ',' => Some(Key::Point),
        '×' => Some(Key::Times),
        ':' | '÷' => Some(Key::Divide),
        _ if character.is_ascii_alphabetic() => Key::with_blue(character.to_ascii_uppercase()),
        _ => Key::with_token(&character.to_string()),
    }
}

impl Ui {
    pub fn handle(
        &mut self,
        input: Input,
        viewport: Viewport,
        session: &mut Session,
    ) -> Option<Request> {
        if !matches!(input, Input::Pointer(_) | Input::Release | Input::Wheel(_)) {
            self.release(session);
            session.notice.take_if(|notice| !notice.is_warning);
        }
        // Several inputs can come within a frame, and each must find the controls that the last has left.
        if matches!(input, Input::Click | Input::Wheel(_) | Input::Named(_)) {
            self.lay_out(session);
        }
        match input {
            Input::Character(character) => return self.type_character(character, session),
            Input::Named(named) => return self.press_named(named, session),
            Input::Shortcut(letter) => return self.shortcut(letter, session),
            Input::Pointer(pixel) => {
                self.pointer = pixel.map(|(x, y)| viewport.to_stage(point(x, y)))
            }
            Input::Click => {
                self.set_focus(None);
                return self.perform(self.scene.hotspot_at(self.pointer?)?.action, session);
            }
            Input::Wheel(notches) => self.scroll(self.pane_under_pointer()?, 2 * notches as isize),
            Input::Release => self.release(session),
            Input::Pasted(Destination::Calculator, text) => session.paste(&text),
            Input::Pasted(Destination::Programs, text) => session.paste_programs(&text),
            Input::Pasted(Destination::Solver, text) => session.solver.paste(text),
            Input::Pasted(Destination::Seed, text) => set_seed(&text, session),
        }
        None
    }

    fn pane_under_pointer(&self) -> Option<Pane> {
        let pointer = self.pointer?;
        self.scene.hotspots.iter().find_map(|hotspot| match hotspot.action {
            Action::Wheel { pane, .. } if hotspot.rect.contains(pointer) => Some(pane),
            _ => None,
        })
    }

    pub(super) fn press(&mut self, key: Key, session: &mut Session) {
        let calculator = &mut session.calculator;
        let is_double = self.stroke.is_some_and(|last| last.key == key && last.age < DOUBLE_PRESS);
        if key == Key::RunStop
            && is_double
            && calculator.is_running()
            && !calculator.has_live_game()
        {
            calculator.halt();
        } else {
            calculator.press(key);
        }
        self.stroke = Some(Stroke { key, is_down: true, age: Duration::ZERO });
        self.set_focus(None);
        // The listing follows the pointer again, and the coach starts from its top.
        (
            self.question,
            self.scrolled[Pane::Listing as usize],
            self.scrolled[Pane::Coach as usize],
        ) = (None, None, None);
    }

    fn release(&mut self, session: &mut Session) {
        session.calculator.release();
        if let Some(stroke) = &mut self.stroke {
            stroke.is_down = false;
        }
    }

    fn press_shifted(&mut self, key: Key, session: &mut Session) {
        if !session.calculator.is_shifted() {
            session.calculator.tap(Key::Shift);
        }
        self.press(key, session);
    }

    fn type_character(&mut self, character: char, session: &mut Session) -> Option<Request> {
        let calculator = &session.calculator;
        let letter = character.to_ascii_uppercase();
        let sees_game = session.settings.tab == Tab::Game && !session.settings.is_pad_hidden;
        let is_idle =
            calculator.is_waiting() && !calculator.is_prompting() && !calculator.in_program_mode();
        match self.focus {
            Some(field) if field.takes_text() && character == ' ' => self.leave_field(session),
            Some(field) if field.takes_text() => self.edit_field(Some(character), session),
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
                return self.perform(Action::Retry, session);
            }
            _ => self.press(key_for(character)?, session),
        }
        None
    }

    fn press_named(&mut self, named: Named, session: &mut Session) -> Option<Request> {
        let calculator = &mut session.calculator;
        let in_field = self.focus.is_some_and(Action::takes_text);
        match (named, self.focus) {
            (Named::Up, _) => self.move_focus(point(0.0, -1.0)),
            (Named::Down, _) => self.move_focus(point(0.0, 1.0)),
            (Named::Left, _) => self.move_focus(point(-1.0, 0.0)),
            (Named::Right, _) => self.move_focus(point(1.0, 0.0)),
            (Named::Function(number @ 1..=6), _) => {
                self.set_focus(None);
                return self.perform(Action::Open(TABS[usize::from(number) - 1].0), session);
            }
            (Named::Enter | Named::Tab, _) if in_field => self.leave_field(session),
            (Named::Backspace, _) if in_field => self.edit_field(None, session),
            (Named::Enter, Some(control)) => return self.perform(control, session),
            (Named::Tab, _) => calculator.hurry(),
            // Esc undoes the nearest thing first.
            (Named::Escape, _) if self.question.is_some() => self.question = None,
            (Named::Escape, _) if session.notice.is_some() => session.notice = None,
            (Named::Escape, Some(_)) => self.set_focus(None),
            (Named::Escape, None) if calculator.has_live_game() => calculator.abandon_game(),
            (Named::Escape, None) => calculator.halt(),
            (Named::Enter, None) if calculator.asks_yes_or_no() => {}
            (Named::Enter, None) if calculator.has_row_keyed() => self.press(Key::RunStop, session),
            (Named::Enter, None) if calculator.takes_letters() => self.press(Key::Alpha, session),
            (Named::PageUp, _) => self.press_shifted(Key::Sst, session),
            _ => self.press(NAMED_KEYS.iter().find(|key| key.0 == named)?.1, session),
        }
        None
    }

    fn shortcut(&mut self, letter: char, session: &mut Session) -> Option<Request> {
        let tab = Some(session.settings.tab).filter(|_| !session.settings.is_pad_hidden);
        match letter {
            'C' if tab == Some(Tab::Solver) => self.perform(Action::CopyReport, session),
            'C' => session.copy().map(Request::Copy),
            'V' if tab == Some(Tab::Solver) => Some(Request::Paste(Destination::Solver)),
            'V' if self.focus == Some(Action::SeedField) => Some(Request::Paste(Destination::Seed)),
            'V' => Some(Request::Paste(Destination::Calculator)),
            'N' => self.perform(Action::NewGame, session),
            'H' if tab.is_some() => self.perform(Action::Hint, session),
            'P' => self.perform(Action::TogglePad, session),
            _ => None,
        }
    }
}
