//! The calculator as it looks: case, display and keys.

mod keypad;
mod lcd;
pub(super) mod segments;

use super::action::Action;
use super::geometry::{Rect, STAGE};
use super::paint::fonts::Face;
use super::scene::{Align, Outline, Scene, Style, rgb};
use crate::calculator::{Key, Screen};
pub(super) use keypad::GOLD;

/// 79 × 142 mm.
const BESIDE_PAD: Rect = Rect::new(22.0, 13.0, 428.0, 770.0);

pub fn case(is_alone: bool) -> Rect {
    if is_alone {
        Rect { x: (STAGE.width - BESIDE_PAD.width) / 2.0, ..BESIDE_PAD }
    } else {
        BESIDE_PAD
    }
}

/// The name plate and the desk below it, where nothing can be pressed.
pub fn below_keys(case: Rect) -> Rect {
    let top = case.y + 719.0;
    Rect::new(case.x - 14.0, top, case.width + 28.0, STAGE.height - 3.0 - top)
}

pub fn draw(scene: &mut Scene, case: Rect, screen: &Screen, sunk: Option<Key>) {
    let within = |x, y, width, height| Rect::new(case.x + x, case.y + y, width, height);
    scene.shadow(case, 22.0);
    scene.fill(Outline::rounded(case, 22.0), rgb(0x1D_1B_1A));
    scene.stroke(Outline::rounded(case.inset(1.5), 21.0), rgb(0x4A_46_43), 1.0);
    scene.stroke(Outline::rounded(case.inset(9.0), 14.0), rgb(0x0C_0B_0B), 1.0);

    let window = within(20.0, 20.0, 388.0, 106.0);
    scene.shade(Outline::rounded(window, 8.0), rgb(0x05_05_05), rgb(0x12_12_12));
    scene.stroke(Outline::rounded(window, 8.0), rgb(0x36_33_31), 1.0);
    lcd::draw(scene, within(36.0, 38.0, 356.0, 70.0), screen);

    let keyboard = within(22.0, 179.0, 384.0, 551.0);
    scene.fill(Outline::rounded(keyboard, 7.0), rgb(0x29_27_26));
    scene.stroke(Outline::rounded(keyboard, 7.0), rgb(0xB9_93_4E), 1.4);
    for &key in Key::ALL {
        let rect = keypad::place(key).moved(case.x, case.y);
        keypad::draw(scene, key, rect, sunk == Some(key));
        scene.hotspot(
            if keypad::is_rocker(key) { rect } else { rect.inset(-5.0) },
            Action::Press(key),
        );
    }

    let plate = within(36.0, 736.0, 356.0, 20.0);
    let lettering = Style::new(Face::Legend, 12.0, rgb(0xC9_C5_BC));
    scene.label(plate, Align::Left, "S P I E L 9   •   M A T R I X   G A M E", lettering);
    scene.label(plate, Align::Right, "41CX", lettering.sized(15.0).coloured(GOLD));
}

/// Names a PC key between the rocker bars, where it hides no legend.
pub fn draw_tip(scene: &mut Scene, case: Rect, pc_key: &str) {
    let mut tip = Rect::new(case.centre().x - 40.0, case.y + 135.0, 80.0, 35.0);
    scene.fill(Outline::rounded(tip, 5.0), rgb(0xFB_F7_EA));
    tip = tip.inset(3.0);
    scene.label(
        tip.take_top(13.0),
        Align::Centre,
        "PC key",
        Style::new(Face::Print, 11.5, rgb(0x6B_66_5B)),
    );
    scene.label(tip, Align::Centre, pc_key, Style::new(Face::Legend, 14.0, rgb(0x1F_3A_82)));
}
