//! The Help tab.

use crate::calculator::Key;
use crate::ui::geometry::Rect;
use crate::ui::scene::{Align, rgb};
use crate::ui::widgets::ink::{BOLD, CARD, FAINT, INK, PRINT, SMALL};
use crate::ui::widgets::{Grid, Pen};

const RULES: [&str; 6] = [
    "1. The calculator deals a matrix, and shows it row by row.",
    "2. You pick a row and it picks a column, neither knowing the other's choice.",
    "3. Where they cross, a positive number wins, 0 draws, and a negative one loses.",
    "4. A win takes you up a level, a draw deals again, and a loss ends the game.",
    "5. There are 21 levels, from 2 × 2 to 10 × 10. The game is Kai Schröder's, of 2001.",
    "6. Puzzles and Daily have no luck: find the one row that mostly wins. Hints show how.",
];

const PC_KEYS: [(&str, &str); 22] = [
    ("0-9 . , + - * /", "those keys"),
    ("A to Z", "the key with that blue letter"),
    ("O, P, K", "CHS, EEX, XEQ"),
    ("L, M", "STO, RCL"),
    ("Enter, N", "ENTER; Enter also plays a row"),
    ("Backspace", "←"),
    ("Space", "R/S"),
    ("Y, N", "answer CONTIN ? Y/N"),
    ("F7", "the gold key"),
    ("F8", "ALPHA; then typing types"),
    ("F9, F10, F12", "PRGM, USER, ON"),
    ("Page Down, Up", "SST, BST"),
    ("Tab", "skip to the next prompt"),
    ("Esc", "one step back; stop a program"),
    ("Ctrl+C", "copy X, ALPHA or the program"),
    ("Ctrl+V", "paste a number, text or listing"),
    ("Ctrl+O, Ctrl+S", "open, save a program or matrix"),
    ("Ctrl+N, Ctrl+H", "new game, hint"),
    ("Ctrl+R, Ctrl+P", "records, hide or show the pad"),
    ("F1 to F6", "the pad's tabs"),
    ("Arrow keys", "move about the pad"),
    ("then Enter, R, C", "press; strike a row, a column"),
];

pub fn draw(pen: &mut Pen, mut area: Rect) {
    pen.heading(&mut area, "The rules");
    RULES.iter().for_each(|rule| pen.scene.label(area.take_top(21.0), Align::Left, rule, PRINT));
    area.take_top(12.0);
    let mut left = area.take_left(318.0);
    pen.heading(&mut left, "PC keys");
    for (keys, meaning) in PC_KEYS {
        let mut line = left.take_top(21.0);
        pen.scene.label(line.take_left(116.0), Align::Left, keys, BOLD.sized(13.5));
        pen.scene.label(line, Align::Left, meaning, PRINT.sized(14.0));
    }
    area.take_left(6.0);
    pen.heading(&mut area, "ALPHA, after the gold key");
    for row in 1..=8 {
        draw_key_row(pen, area.take_top(48.0), row);
    }
    area.take_top(6.0);
    pen.paragraph(
        &mut area,
        "Above, what the key gives after the gold key; below, without it. ⊢ appends to ALPHA.",
        SMALL,
    );
}

fn draw_key_row(pen: &mut Pen, strip: Rect, row: u8) {
    let grid = Grid::across(strip, if row <= 4 { 5 } else { 4 });
    for &key in Key::ALL.iter().filter(|key| key.code() / 10 == row) {
        let column = usize::from(key.code() % 10) - usize::from(row != 4);
        let mut cap = if key == Key::Enter {
            grid.cell(0, 0).union(grid.cell(0, 1))
        } else {
            grid.cell(0, column)
        }
        .inset(3.0);
        let fill = if key == Key::Shift { rgb(0xE9_B5_4C) } else { CARD };
        pen.scene.bordered(cap, 4.0, fill, FAINT);
        let legends = key.legends();
        let size = if legends.shifted_alpha.chars().count() == 1 { 17.0 } else { 12.0 };
        pen.scene.label(
            cap.take_top(26.0).inset(1.5),
            Align::Centre,
            legends.shifted_alpha,
            BOLD.sized(size),
        );
        let plain = match legends.blue {
            Some(' ') => "SPACE".into(),
            letter => letter.map_or(legends.white.into(), String::from),
        };
        pen.scene.label(cap.moved(0.0, -2.0), Align::Centre, &plain, SMALL.coloured(INK));
    }
}
