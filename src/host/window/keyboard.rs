//! From minifb's key and character callbacks to inputs, in order and without auto-repeat.
//!
//! Characters follow the keyboard's layout, so they serve for everything printable.
//! Keys serve for the rest, for shortcuts, and to tell a repeat from a new press.

use crate::ui::{Input, Named};
use minifb::Key;
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Default)]
pub struct Keyboard {
    down: Vec<Key>,
    /// The key that the next character belongs to, and whether that press is a repeat.
    last_press: Option<(Key, bool)>,
    inputs: Vec<Input>,
}

pub struct Callback(pub Rc<RefCell<Keyboard>>);

impl minifb::InputCallback for Callback {
    fn add_char(&mut self, code: u32) {
        self.0.borrow_mut().character(code);
    }

    fn set_key_state(&mut self, key: Key, is_down: bool) {
        self.0.borrow_mut().key(key, is_down);
    }
}

fn named(key: Key) -> Option<Named> {
    Some(match key {
        Key::Enter | Key::NumPadEnter => Named::Enter,
        Key::Backspace => Named::Backspace,
        Key::Delete => Named::Delete,
        Key::Insert => Named::Insert,
        Key::Home => Named::Home,
        Key::End => Named::End,
        Key::Tab => Named::Tab,
        Key::Escape => Named::Escape,
        Key::Up => Named::Up,
        Key::Down => Named::Down,
        Key::Left => Named::Left,
        Key::Right => Named::Right,
        Key::PageUp => Named::PageUp,
        Key::PageDown => Named::PageDown,
        _ => Named::Function(offset(key, Key::F1, Key::F12)? + 1),
    })
}

fn offset(key: Key, first: Key, last: Key) -> Option<u8> {
    (first..=last).contains(&key).then(|| key as u8 - first as u8)
}

fn is_modifier(key: Key) -> bool {
    use Key::{
        LeftAlt, LeftCtrl, LeftShift, LeftSuper, RightAlt, RightCtrl, RightShift, RightSuper,
    };
    [LeftShift, RightShift, LeftCtrl, RightCtrl, LeftAlt, RightAlt, LeftSuper, RightSuper]
        .contains(&key)
}

impl Keyboard {
    pub fn take_inputs(&mut self) -> Vec<Input> {
        std::mem::take(&mut self.inputs)
    }

    /// A key that comes up while another window has the focus is never reported.
    pub fn lose_focus(&mut self) {
        if !self.down.is_empty() {
            self.down.clear();
            self.inputs.push(Input::Release);
        }
    }

    /// Ctrl or Cmd. Windows reports AltGr as Ctrl with the right Alt.
    fn is_commanding(&self) -> bool {
        [Key::LeftCtrl, Key::RightCtrl, Key::LeftSuper, Key::RightSuper]
            .iter()
            .any(|key| self.down.contains(key))
            && !self.down.contains(&Key::RightAlt)
    }

    fn key(&mut self, key: Key, is_down: bool) {
        let was_down = self.down.contains(&key);
        self.down.retain(|&other| other != key);
        // With NumLock off the numeric pad gives no characters.
        if let Some((pressed, false)) = self.last_press.take()
            && let Some(digit) = offset(pressed, Key::NumPad0, Key::NumPad9)
        {
            self.inputs.push(Input::Character(char::from(b'0' + digit)));
        }
        if !is_down {
            self.inputs.extend((!is_modifier(key)).then_some(Input::Release));
            return;
        }
        self.down.push(key);
        self.last_press = (!is_modifier(key)).then_some((key, was_down));
        let input = match named(key) {
            _ if self.down.contains(&Key::LeftAlt) => None,
            Some(arrow @ (Named::Up | Named::Down | Named::Left | Named::Right)) => {
                Some(Input::Named(arrow))
            }
            _ if was_down => None,
            _ if self.is_commanding() => {
                offset(key, Key::A, Key::Z).map(|letter| Input::Shortcut(char::from(b'A' + letter)))
            }
            named => named.map(Input::Named),
        };
        self.inputs.extend(input);
    }

    fn character(&mut self, code: u32) {
        let press = self.last_press.take();
        // macOS passes its arrow and function keys as private-use characters.
        let printable = char::from_u32(code).filter(|character| {
            !character.is_control() && !('\u{E000}'..='\u{F8FF}').contains(character)
        });
        let is_typed = !matches!(press, Some((_, true)))
            && !self.is_commanding()
            && !self.down.contains(&Key::LeftAlt);
        if let Some(character) = printable.filter(|_| is_typed) {
            self.inputs.push(Input::Character(character));
            // Some layouts give characters with no key, whose release would never come.
            self.inputs.extend(press.is_none().then_some(Input::Release));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_held_key_counts_once() {
        let mut keyboard = Keyboard::default();
        for _ in 0..3 {
            keyboard.key(Key::Space, true);
            keyboard.character(' '.into());
        }
        keyboard.key(Key::Space, false);
        assert_eq!(keyboard.take_inputs(), [Input::Character(' '), Input::Release]);
    }

    #[test]
    fn a_digit_comes_once_with_or_without_its_character_or_its_key() {
        let mut keyboard = Keyboard::default();
        keyboard.key(Key::NumPad7, true);
        keyboard.character('7'.into());
        keyboard.key(Key::NumPad7, false);
        keyboard.key(Key::NumPad8, true);
        keyboard.key(Key::NumPad8, false);
        keyboard.character('9'.into());
        let expected: Vec<_> =
            "789".chars().flat_map(|digit| [Input::Character(digit), Input::Release]).collect();
        assert_eq!(keyboard.take_inputs(), expected);
    }

    #[test]
    fn ctrl_does_not_stick_when_the_focus_is_lost() {
        let mut keyboard = Keyboard::default();
        keyboard.key(Key::LeftCtrl, true);
        keyboard.key(Key::C, true);
        keyboard.character(3);
        keyboard.lose_focus();
        keyboard.key(Key::C, true);
        keyboard.character('c'.into());
        assert_eq!(
            keyboard.take_inputs(),
            [Input::Shortcut('C'), Input::Release, Input::Character('c')]
        );
    }
}
