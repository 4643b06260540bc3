//! Puzzles' own page, and the page of a puzzle.

mod figure;
mod lesson;
mod round;

use super::door::door;
use super::ladder;
use super::mode_view::{ModeView, Progress};
use crate::game::puzzles::{self, SolvedLevel};
use crate::game::{Mode, Records};
use crate::gui::widgets::{card, row, small, text};
use crate::gui::{Look, nodes};
use crate::session::{Session, Tab};
use crate::text::minutes_and_seconds;
use crate::ui::action::Action;
use crate::ui::figures::Stars;
use crate::ui::page::Node;

pub struct PuzzlesView;

impl ModeView for PuzzlesView {
    fn progress(&self, session: &Session) -> Progress {
        let (solved, levels) = (&session.records().modes.puzzles.0, Mode::Puzzles.facts().levels);
        let stars = solved.values().filter(|level| level.is_unaided).count();
        Progress::of_levels(solved.len(), levels, stars)
    }

    fn overview(&self, look: &Look, session: &Session) -> Vec<Node> {
        let highest = session.records().modes.puzzles.0.last_key_value();
        nodes![
            text(Mode::Puzzles.facts().summary),
            ladder::levels(look, Mode::Puzzles, session.records()),
            door("Duel", "Endless boards, each with its target shown.", Action::Open(Tab::Duel)),
            methods(look, session.records()),
            small("A star is for the first answer, with no help."),
            highest.map(|(&level, &solved)| small(record(level, solved))),
        ]
    }

    fn level_sign(&self, records: &Records, level: u8) -> String {
        let sign = match records.modes.puzzles.0.get(&level) {
            Some(solved) if solved.is_unaided => "★",
            Some(_) => "✓",
            None => "",
        };
        sign.into()
    }
}

/// Lists the methods, each with its levels and their stars.
fn methods(look: &Look, records: &Records) -> Node {
    let levels: Vec<u8> = (1..=Mode::Puzzles.facts().levels).collect();
    let has_star = |level: &u8| records.modes.puzzles.0.get(level).is_some_and(|it| it.is_unaided);
    let line = |own: &[u8]| {
        let (first, last) = (own[0], own[own.len() - 1]);
        let turn = (usize::from(first) - 1, levels.len());
        let stars = Stars { earned: own.iter().map(has_star).collect(), side: 22.0, turn };
        let name = text(puzzles::lesson(puzzles::level(first).idea).title);
        row([small(format!("{first}–{last}")).width(48.0), name.grow(), stars.build(look)])
    };
    card(levels.chunk_by(|_, &next| !puzzles::is_new_idea(next)).map(line))
}

fn record(level: u8, SolvedLevel { date, time, .. }: SolvedLevel) -> String {
    let date = date.map(|date| format!(" on {date}")).unwrap_or_default();
    let time = time.map(|time| format!(", best time {}", minutes_and_seconds(time)));
    format!("Level {level} solved{date}{}.", time.unwrap_or_default())
}
