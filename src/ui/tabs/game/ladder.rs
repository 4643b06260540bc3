//! A mode's levels, each with how it has gone. Pressing one starts it.

use super::action::GameAction;
use super::view_of;
use crate::game::{Mode, Records};
use crate::gui::widgets::{column, row, small, spacer, strong};
use crate::gui::{Font, GAP, Ink, Look, RADIUS, nodes};
use crate::ui::page::Node;

pub fn levels(look: &Look, mode: Mode, records: &Records) -> Node {
    let rung = |level: u8| {
        let sign = view_of(mode).level_sign(records, level);
        let is_next = records.level_reached(mode) == Some(level);
        let sign_node =
            (!sign.is_empty()).then(|| small(&sign).font(Font::Caption).centred().ink(Ink::Green));
        let rung = column(nodes![strong(level.to_string()).centred(), sign_node])
            .gap(0.0)
            .centre_content();
        let rung = rung
            .label(format!("Level {level} {sign}").trim())
            .on_press(GameAction::PlayLevel(mode, level));
        let rung = rung.grow().height(12.0 * GAP).rounded(RADIUS).ink(Ink::Blue).once();
        if is_next {
            rung.fill(Ink::Marker).border(Ink::Blue, 2.0)
        } else {
            rung.fill(Ink::Card).border(Ink::Line, 1.0)
        }
    };
    let levels: Vec<u8> = (1..=mode.facts().levels).collect();
    let fits_seven =
        levels.len().is_multiple_of(7) && look.width >= 7.0 * (look.target() + GAP) - GAP;
    let across = if fits_seven { 7 } else { 6 };
    let line = |levels: &[u8]| {
        let gaps = (levels.len()..across).map(|_| spacer());
        row(levels.iter().copied().map(rung).chain(gaps)).gap(GAP)
    };
    column(levels.chunks(across).map(line)).gap(GAP)
}
