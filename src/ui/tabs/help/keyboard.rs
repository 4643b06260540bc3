//! Help on the keys: the PC's, and the calculator's in ALPHA mode.

use super::section;
use crate::gui::widgets::{column, row, small, table, table_row, text};
use crate::gui::{Font, GAP, Ink, Look, Role, nodes};
use crate::hp41::calculator::Key;
use crate::ui::page::Node;

/// The keys in the window, those in a browser where they differ, and what they do.
type Shortcut = (&'static str, Option<&'static str>, &'static str);

const FOR_CALCULATOR: [Shortcut; 12] = [
    ("0-9 . , + - * /", None, "those keys"),
    ("A to Z", None, "the key with that blue letter"),
    ("O, P, K", None, "CHS, EEX, XEQ"),
    ("L, M", None, "STO, RCL"),
    ("Enter, N", None, "ENTER; Enter also answers"),
    ("Backspace", None, "←"),
    ("Space", None, "R/S"),
    ("Y, N", None, "answer CONTIN ? Y/N"),
    ("F7", Some("Alt+Shift+7"), "the gold key"),
    ("F8", Some("Alt+Shift+8"), "ALPHA; then typing types"),
    ("F9, F10, F12", Some("Alt+Shift+9, 0, ="), "PRGM, USER, ON"),
    ("Page Down, Up", None, "SST, BST"),
];

const FOR_PAD: [Shortcut; 12] = [
    ("Arrow keys", None, "move about the pad"),
    ("then Enter, Space", None, "press"),
    ("Tab", None, "skip to the next prompt"),
    ("Esc", None, "one step back; stop a program"),
    ("F1 to F6", Some("Alt+Shift+1 to 6"), "Play, Options, Solver, Duel, Program, Help"),
    ("Ctrl+T", Some("Alt+Shift+T"), "the tape"),
    ("Ctrl+R, Ctrl+P", Some("Alt+Shift+R, P"), "the menu, hide or show the pad"),
    ("Ctrl+N, Ctrl+H", Some("Alt+Shift+N, H"), "new game, hint"),
    ("Ctrl+C", None, "copy X, ALPHA or what is in view"),
    ("Ctrl+V", None, "paste a number, text or listing"),
    ("Ctrl+O, Ctrl+S", Some("Alt+Shift+O, S"), "open, save a program or matrix"),
    ("Ctrl+Z, Ctrl+Y", None, "undo and redo what is in view"),
];

pub fn sections(look: &Look, is_in_browser: bool) -> Vec<Node> {
    let shortcuts = |name: &str, shortcuts: [Shortcut; 12]| {
        let rows = shortcuts.map(|(keys, in_browser, meaning)| {
            shortcut(in_browser.filter(|_| is_in_browser).unwrap_or(keys), meaning)
        });
        (!look.device.is_touch).then(|| section(name, [table(name, rows)]))
    };
    let legend =
        small("Above, what a key gives after the gold key; below, without it. ⊢ appends to ALPHA.");
    let chart = column((1..=8).map(key_row)).gap(GAP).max_width(100.0 * GAP);
    nodes![
        shortcuts("PC keys for the calculator", FOR_CALCULATOR),
        shortcuts("PC keys for the pad", FOR_PAD),
        section("In ALPHA mode", [legend, chart]),
    ]
}

fn shortcut(keys: &str, meaning: &str) -> Node {
    let keys = text(keys).font(Font::SmallStrong).role(Role::RowHeader).width(33.0 * GAP);
    table_row([keys, text(meaning).role(Role::Cell).grow()])
}

fn key_row(number: u8) -> Node {
    let keys = Key::ALL.iter().filter(|key| key.code() / 10 == number);
    row(keys.map(|&key| cap(key).grow_by(if key == Key::Enter { 2.0 } else { 1.0 }))).gap(GAP)
}

fn cap(key: Key) -> Node {
    let cap = column([]).height(12.0 * GAP).rounded(GAP).role(Role::Text);
    if key == Key::Shift {
        return cap.fill(Ink::Gold).label("The gold key");
    }
    let legends = key.legends();
    let plain = match legends.blue {
        Some(' ') => "SPACE".into(),
        letter => letter.map_or(legends.white.into(), String::from),
    };
    let label = format!("{plain}, after the gold key {}", legends.shifted_alpha);
    let shifted = text(legends.shifted_alpha).font(Font::Strong).ink(Ink::Gold);
    let lines = [shifted, text(plain).font(Font::Small).ink(Ink::OnCase)].map(Node::centred);
    cap.with(lines).gap(0.0).centre_content().fill(Ink::Case).label(label)
}
