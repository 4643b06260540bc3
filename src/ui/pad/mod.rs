//! The paper pad: its tabs and its foot.

mod duel;
mod foot;
mod game;
mod graph;
mod help;
mod ladder;
mod options;
mod program;
mod records;
mod solver;
mod view;

pub use view::GameView;

use super::action::Action;
use super::geometry::{Rect, STAGE};
use super::scene::{Outline, rgb};
use super::widgets::Pen;
use super::widgets::ink::{BOLD, INK, PAPER, PRINT};
use crate::session::{Session, Tab};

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

pub fn draw(pen: &mut Pen, session: &Session, view: &GameView) {
    if session.settings.is_pad_hidden {
        pen.button(
            Rect::new(STAGE.width - 182.0, STAGE.height - 48.0, 160.0, 30.0),
            "Show the pad",
            "Ctrl+P",
            Action::TogglePad,
        );
        if let Some(question) = &pen.widgets.question {
            let slip = Rect::new(
                (STAGE.width - SHEET.width) / 2.0,
                STAGE.height - 56.0,
                SHEET.width,
                46.0,
            );
            pen.scene.fill(Outline::rounded(slip, 4.0), PAPER);
            foot::draw_question(pen, slip.inset(8.0), session, question);
        }
    } else {
        draw_sheet(pen, session, view);
    }
}

fn draw_sheet(pen: &mut Pen, session: &Session, view: &GameView) {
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
    let notes = view.notes(session);
    match session.settings.tab {
        Tab::Game => match &notes {
            Some(notes) => game::draw(pen, area, session, notes, view),
            None => records::draw(pen, area, session),
        },
        Tab::Options => options::draw(pen, area, session),
        Tab::Solver => solver::draw(pen, area, session, view),
        Tab::Duel => duel::draw(pen, area, &session.duel),
        Tab::Program => program::draw(pen, area, &session.calculator),
        Tab::Help => help::draw(pen, area),
    }
    foot::draw(pen, foot, session, session.settings.tab == Tab::Game && notes.is_none());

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
