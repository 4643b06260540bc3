//! From minifb's key and character callbacks to inputs, in order and without auto-repeat.
//!
//! Characters follow the keyboard's layout, so they serve for everything printable.
//! Keys serve for the rest, for shortcuts, and to tell a repeat from a new press.

use crate::ui::{Input, Named};
use minifb::Key;
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub struct Modifiers {
    pub control: bool,
    /// Cmd, or the Windows key.
    pub command: bool,
    pub alt: bool,
}

#[derive(Default)]
pub struct Keyboard {
    down: Vec<Key>,
    /// Where the system knows them better than the keys that minifb reports.
    pub modifiers: Option<Modifiers>,
    /// The key that the next character belongs to, and whether that press is a repeat.
    last_press: Option<(Key, bool)>,
    /// Upwards, and less than a notch.
    wheel: f32,
    inputs: Vec<Input>,
}

pub type SharedKeyboard = Rc<RefCell<Keyboard>>;

pub struct Callback(pub SharedKeyboard);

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

fn letter(key: Key) -> Option<char> {
    offset(key, Key::A, Key::Z).map(|index| char::from(b'A' + index))
}

/// What a key of the numeric pad means, which it does not type while Num Lock is off.
fn on_numeric_pad(key: Key) -> Option<char> {
    let digit = offset(key, Key::NumPad0, Key::NumPad9).map(|digit| char::from(b'0' + digit));
    digit.or((key == Key::NumPadDot).then_some('.'))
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

    /// Keeps the mouse in order with the keys.
    pub fn queue(&mut self, inputs: impl IntoIterator<Item = Input>) {
        self.inputs.extend(inputs);
    }

    /// A trackpad turns it by fractions of a notch, which add up.
    pub fn turn_wheel(&mut self, up: f32) {
        let turned = self.wheel + up;
        self.wheel = turned.fract();
        self.inputs.extend((turned.abs() >= 1.0).then_some(Input::Wheel(-turned as i32)));
    }

    fn modifiers(&self) -> Modifiers {
        let is_down = |keys: &[Key]| keys.iter().any(|key| self.down.contains(key));
        self.modifiers.unwrap_or(Modifiers {
            control: is_down(&[Key::LeftCtrl, Key::RightCtrl]),
            command: is_down(&[Key::LeftSuper, Key::RightSuper]),
            // The right one types, as AltGr or Option.
            alt: is_down(&[Key::LeftAlt]),
        })
    }

    fn key(&mut self, key: Key, is_down: bool) {
        let was_down = self.down.contains(&key);
        self.down.retain(|&other| other != key);
        if let Some((pressed, false)) = self.last_press.take() {
            self.inputs.extend(on_numeric_pad(pressed).map(Input::Character));
        }
        if !is_down {
            self.inputs.extend((!is_modifier(key)).then_some(Input::Release));
            return;
        }
        self.down.push(key);
        self.last_press = (!is_modifier(key)).then_some((key, was_down));
        let Modifiers { control, command, alt } = self.modifiers();
        let input = match named(key) {
            _ if alt => None,
            Some(arrow @ (Named::Up | Named::Down | Named::Left | Named::Right)) => {
                Some(Input::Named(arrow))
            }
            _ if was_down => None,
            _ if control => letter(key).map(Input::Shortcut),
            // With Cmd these hide, minimise, quit and close.
            _ if command => {
                letter(key).filter(|&letter| !"HMQW".contains(letter)).map(Input::Shortcut)
            }
            named => named.map(Input::Named),
        };
        self.inputs.extend(input);
    }

    fn character(&mut self, code: u32) {
        let Modifiers { control, command, alt } = self.modifiers();
        if let Some((key, is_repeat)) =
            self.last_press.filter(|_| char::from_u32(code).is_some_and(char::is_control))
        {
            // Ctrl was down before the window had the focus, and shows only in the character.
            let is_unseen = !control && !alt && !is_repeat && self.modifiers.is_none();
            let typed = letter(key).filter(|&letter| is_unseen && letter as u32 - 64 == code);
            return self.inputs.extend(typed.map(Input::Shortcut));
        }
        let press = self.last_press.take();
        // macOS passes its arrow and function keys as private-use characters.
        let printable = char::from_u32(code).filter(|character| {
            !character.is_control() && !('\u{E000}'..='\u{F8FF}').contains(character)
        });
        let is_typed = !(matches!(press, Some((_, true))) || control || command || alt);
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
    fn the_numeric_pad_has_its_point_without_num_lock() {
        let mut keyboard = Keyboard::default();
        keyboard.key(Key::NumPadDot, true);
        keyboard.character(0x7F);
        keyboard.key(Key::NumPadDot, false);
        assert_eq!(keyboard.take_inputs(), [Input::Character('.'), Input::Release]);
    }

    #[test]
    fn cmd_leaves_the_systems_own_shortcuts_alone() {
        let mut keyboard = Keyboard::default();
        [Key::LeftSuper, Key::H, Key::Q, Key::S]
            .into_iter()
            .for_each(|key| keyboard.key(key, true));
        assert_eq!(keyboard.take_inputs(), [Input::Shortcut('S')]);
    }

    #[test]
    fn fractions_of_a_notch_add_up() {
        let mut keyboard = Keyboard::default();
        [0.4, 0.4, 0.4, -0.7, -2.6].into_iter().for_each(|up| keyboard.turn_wheel(up));
        assert_eq!(keyboard.take_inputs(), [Input::Wheel(-1), Input::Wheel(3)]);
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
