//! Match's own page, the page of a match, and Marathon.

mod face;
mod habits;
mod marathon;
mod race;
mod result;
mod round;
mod rounds;

pub use marathon::MarathonView;

use super::door::door;
use super::ladder;
use super::mode_view::{ModeView, Progress};
use super::{GameAction, Screen};
use crate::game::marathon::FIRST_LEVEL;
use crate::game::matches::{LEVELS, Win};
use crate::game::{Mode, Records, Score};
use crate::gui::widgets::{small, text};
use crate::gui::{Look, nodes};
use crate::session::Session;
use crate::ui::page::Node;
use std::cmp::Reverse;

pub struct MatchView;

impl ModeView for MatchView {
    fn progress(&self, session: &Session) -> Progress {
        let won = &session.records().modes.matches.best;
        let stars = won.values().map(|win| usize::from(win.stars())).sum();
        Progress::of_levels(won.len(), LEVELS, stars)
    }

    fn overview(&self, look: &Look, session: &Session) -> Vec<Node> {
        let par = "Par is the most that a board can give. Come near it for the stars.";
        nodes![
            text(format!("{} {par}", Mode::Match.facts().summary)),
            ladder::levels(look, Mode::Match, session.records()),
            way_to_marathon(session),
            habits::gallery(look),
            small("The first six levels name their habit. After them it is a secret."),
            fewest_rounds(session.records()),
        ]
    }

    fn level_sign(&self, records: &Records, level: u8) -> String {
        let win = records.modes.matches.best.get(&level);
        "★".repeat(win.map_or(0, |win| win.stars().into()))
    }

    fn yes(&self, score: Score, level: u8) -> String {
        match score.next_level() {
            Some(next) if next != level => format!("Level {next}"),
            _ => "New board".into(),
        }
    }
}

/// One who has started a Marathon by a link or a flag finds it here too.
fn way_to_marathon(session: &Session) -> Node {
    let (records, facts) = (session.records(), Mode::Marathon.facts());
    let is_offered = records.modes.matches.best.contains_key(&FIRST_LEVEL)
        || records.has_results(Mode::Marathon)
        || session.game_to_replace(Mode::Marathon).is_some();
    if !is_offered {
        return small(format!("Win level {FIRST_LEVEL}, and Marathon opens."));
    }
    let remark = format!("{} {}", facts.summary, MarathonView.progress(session).words);
    door(facts.title, remark.trim_end(), GameAction::Show(Screen::Mode(Mode::Marathon)))
}

/// Lists the levels that were won before there was a par, and have not been played since.
fn fewest_rounds(records: &Records) -> Option<Node> {
    let entry = |(level, win): (&u8, &Win)| match win {
        Win::Rounds(Reverse(rounds)) => Some(format!("{rounds} at level\u{A0}{level}")),
        Win::Stars(_) => None,
    };
    let entries: Vec<_> = records.modes.matches.best.iter().filter_map(entry).collect();
    (!entries.is_empty()).then(|| small(format!("Your fewest rounds: {}.", entries.join(", "))))
}
