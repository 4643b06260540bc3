//! The paper pad: its tabs, its foot, and the notes stuck on it.

mod coach;
mod duel;
mod game;
mod grid;
mod help;
mod ink;
mod options;
mod pen;
mod program;
mod solver;

use super::Ui;
use super::action::Action;
use super::geometry::{Rect, STAGE};
use super::scene::{Align, Outline, Scene, rgb};
use crate::session::{Notice, Session, Tab};
use ink::{BOLD, INK, PAPER, PRINT, SMALL, wrap};
use pen::Pen;

/// In the order of their keys, F1 to F6.
pub const TABS: [(Tab, &str); 6] = [
    (Tab::Game, "Game"),
    (Tab::Options, "Options"),
    (Tab::Solver, "Solver"),
    (Tab::Duel, "Duel"),
    (Tab::Program, "Program"),
    (Tab::Help, "Help"),
];

const SHEET: Rect = Rect::new(474.0, 46.0, 604.0, 737.0);

pub fn draw(scene: &mut Scene, ui: &Ui, session: &Session) {
    let pen = &mut Pen { scene, ui };
    if session.settings.is_pad_hidden {
        pen.button(
            Rect::new(STAGE.width - 182.0, STAGE.height - 48.0, 160.0, 30.0),
            "Show the pad",
            "Ctrl+P",
            Action::TogglePad,
        );
    } else {
        draw_sheet(pen, session);
    }
    if let Some(notice) = &session.notice {
        let width = if session.settings.is_pad_hidden { 290.0 } else { SHEET.width - 24.0 };
        draw_notice(pen, notice, SHEET.right() - 12.0 - width, width);
    }
}

fn draw_sheet(pen: &mut Pen, session: &Session) {
    pen.scene.shadow(SHEET, 6.0);
    let tab_width = SHEET.width / TABS.len() as f32;
    let tab_at = |index: usize| {
        Rect::new(SHEET.x + index as f32 * tab_width, SHEET.y - 33.0, tab_width - 3.0, 33.0)
    };
    for (index, &(tab, _)) in TABS.iter().enumerate() {
        let colour = if tab == session.settings.tab { PAPER } else { rgb(0xD6_CD_B6) };
        let raised = if tab == session.settings.tab { 0.0 } else { 4.0 };
        pen.scene.fill(
            Outline::rounded(Rect { height: 44.0, ..tab_at(index).moved(0.0, raised) }, 7.0),
            colour,
        );
    }
    pen.scene.fill(Outline::rounded(SHEET, 4.0), PAPER);

    let mut area = SHEET.inset(20.0).moved(0.0, -6.0);
    area.height += 16.0;
    let foot = area.take_bottom(30.0);
    pen.rule(area.take_bottom(16.0));
    match session.settings.tab {
        Tab::Game => game::draw(pen, area, session),
        Tab::Options => options::draw(pen, area, session),
        Tab::Solver => solver::draw(pen, area, session),
        Tab::Duel => duel::draw(pen, area, &session.duel),
        Tab::Program => program::draw(pen, area, &session.calculator),
        Tab::Help => help::draw(pen, area),
    }
    draw_foot(pen, foot, session);

    for (index, &(tab, name)) in TABS.iter().enumerate() {
        let is_open = tab == session.settings.tab;
        let mut rect = tab_at(index);
        rect.take_top(4.0);
        pen.control(rect, Action::Open(tab));
        pen.label_with_key(
            rect,
            name,
            if is_open { BOLD.coloured(INK) } else { PRINT },
            &format!("F{}", index + 1),
        );
    }
}

/// Always shows the way to the plain calculator, or the way back to the game.
fn draw_foot(pen: &mut Pen, mut foot: Rect, session: &Session) {
    pen.button(foot.take_right(150.0), "Hide the pad", "Ctrl+P", Action::TogglePad);
    if session.calculator.has_live_game() {
        pen.button(foot.take_left(256.0), "Quit to the plain calculator", "Esc", Action::QuitGame);
    } else {
        pen.button(foot.take_left(256.0), "Play SPIEL9: new game", "Ctrl+N", Action::NewGame);
    }
}

fn draw_notice(pen: &mut Pen, notice: &Notice, x: f32, width: f32) {
    let text =
        if notice.is_warning { format!("Note: {}", notice.text) } else { notice.text.clone() };
    let mut lines = wrap(&text, PRINT, width - 28.0);
    lines.truncate(12);
    let height = 20.0 * lines.len() as f32 + if notice.is_warning { 40.0 } else { 20.0 };
    let note = Rect::new(x, SHEET.bottom() - 50.0 - height, width, height);
    pen.scene.shadow(note, 3.0);
    pen.scene.fill(
        Outline::rounded(note, 3.0),
        if notice.is_warning { rgb(0xFF_DC_C8) } else { rgb(0xFF_F0_A8) },
    );
    let mut area = note.inset(10.0).moved(4.0, 0.0);
    lines.iter().for_each(|line| pen.scene.label(area.take_top(20.0), Align::Left, line, PRINT));
    if notice.is_warning {
        pen.scene.label(area.moved(-8.0, 2.0), Align::Right, "Click or Esc to close", SMALL);
    }
    pen.scene.hotspot(note, Action::Dismiss);
}
