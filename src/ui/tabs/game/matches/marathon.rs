//! Marathon's own page, the lives above each of its matches, and its last page.

use super::face::{Mood, face};
use crate::game::marathon::{FIRST_LEVEL, LIVES, lives};
use crate::game::{self, Mode, Outcome, Score, Shown};
use crate::gui::widgets::{card, column, drawing, heading, row, small, strong, text};
use crate::gui::{Font, GAP, Id, Ink, Look, Outline, Rect, nodes, signed};
use crate::session::Session;
use crate::text::counted;
use crate::ui::page::Node;
use crate::ui::tabs::game::frame::Frame;
use crate::ui::tabs::game::mode_view::{Heading, ModeView, Progress};

const BATTERY: f32 = 32.0;

pub struct MarathonView;

fn best(session: &Session) -> Option<u8> {
    session.records().modes.marathon.0
}

fn wins(count: u8) -> String {
    counted(count.into(), "win")
}

impl ModeView for MarathonView {
    fn home(&self) -> Option<Mode> {
        Some(Mode::Match)
    }

    fn progress(&self, session: &Session) -> Progress {
        let words = best(session).map(|best| format!("Your best is {}.", wins(best)));
        Progress { share: 0.0, words: words.unwrap_or_default() }
    }

    fn overview(&self, look: &Look, session: &Session) -> Vec<Node> {
        let rules = format!(
            "It starts at Match's level {FIRST_LEVEL}. A win climbs, and a loss costs a life. Past the \
             top, the target keeps rising. There are no hints and no second tries."
        );
        let best = self.progress(session).words;
        nodes![
            row([face(None, Mood::Calm), batteries(look, LIVES)]).gap(4.0 * GAP),
            heading(Mode::Marathon.facts().summary),
            text(rules),
            (!best.is_empty()).then(|| strong(best)),
        ]
    }

    fn heading(&self, _: &Session, score: Score, round: Option<(u8, u32)>) -> Heading {
        Heading {
            subtitle: round.map(|(level, _)| format!("level {level}")).unwrap_or_default(),
            facts: vec![format!("match {}", score.tries.max(1)), format!("seed {}", score.seed)],
        }
    }

    fn strip(&self, frame: &Frame) -> Option<Node> {
        let score = frame.notes.score;
        let is_open = frame.notes.has_unfinished_round();
        let best = best(frame.session).filter(|&best| best > score.levels_cleared);
        Some(row(nodes![
            batteries(frame.look, lives(score, is_open)),
            strong(wins(score.levels_cleared)).grow(),
            best.map(|best| small(format!("your best: {best}"))),
        ]))
    }

    fn last_page(&self, _: &Look, session: &Session, score: Score) -> Vec<Node> {
        let remark = match best(session).filter(|&best| best > score.levels_cleared) {
            Some(best) => format!("Your best is {}.", wins(best)),
            None if score.levels_cleared == 0 => "Watch a few rounds, and then steer.".into(),
            None => "That is your best.".into(),
        };
        let pages = session.calculator.module().ended_pages();
        nodes![
            heading(wins(score.levels_cleared)).font(Font::Figure(40.0)).centred(),
            text(remark).centred(),
            card(pages.iter().filter_map(opponent)).gap(2.0 * GAP),
        ]
    }

    fn yes(&self, _: Score, _: u8) -> String {
        "Next match".into()
    }
}

/// Builds the line of one match on the last page.
fn opponent(page: &game::Page) -> Option<Node> {
    let Shown::Match(played) = &page.task else { return None };
    let names: Vec<_> = played.own.habits.iter().map(|(_, habit)| habit.name()).collect();
    let (mood, verdict, ink) = match page.outcome? {
        Outcome::Win => (Mood::Beaten, "won", Ink::Green),
        _ => (Mood::Pleased, "lost", Ink::Red),
    };
    let points = format!("{}, target {}", signed(played.own.total()), played.target);
    let words = column([strong(names.join(", then ")), small(points)]).gap(0.0).grow();
    let face = face(played.own.habit_in(usize::MAX), mood);
    Some(row([face, words, strong(verdict).ink(ink)]).gap(3.0 * GAP))
}

/// Draws a battery for each life. One that is lost runs empty.
fn batteries(look: &Look, lives: u32) -> Node {
    let charge =
        |index: u32| look.glide(Id("battery", index as usize), u8::from(index < lives).into());
    let charges: Vec<f32> = (0..LIVES).map(charge).collect();
    let ink = if lives == 1 { Ink::Red } else { Ink::Green };
    let batteries = drawing(format!("Lives: {lives} of {LIVES}"), move |sketch, rect| {
        for (index, charge) in charges.iter().enumerate() {
            let case = Rect { x: rect.x + BATTERY * index as f32, width: BATTERY - 8.0, ..rect };
            let (case, edge) = (case.with_height(14.0), sketch.colour(Ink::Soft));
            sketch.stroke(Outline::rounded(case, 2.0), edge, 1.5);
            sketch.paint(
                Rect { x: case.right(), width: 3.0, ..case }.with_height(6.0),
                1.0,
                Ink::Soft,
            );
            let inside = case.inset(2.5);
            if *charge > 0.0 {
                sketch.paint(Rect { width: inside.width * charge, ..inside }, 1.0, ink);
            }
        }
    });
    batteries.size(BATTERY * LIVES as f32, 5.0 * GAP)
}
