//! Marathon: three lives against ever harder matches.

use super::matches::{self, Match};
use crate::game::common::{Board, Facts, Line, Outcome, Phase, Record, Rules, SCRIPT, Score, Task};
use jiff::civil::Date;

/// Each mode has its own streams of a seed, and here each match has.
const STREAMS: u64 = 1 << 60;

pub const LIVES: u32 = 3;
/// The level of Match with which it starts.
pub const FIRST_LEVEL: u8 = 7;
/// Beyond the last level, each win raises the target by this many per cent of par, up to a limit.
const RAISE: i32 = 2;
const HIGHEST_TARGET: i32 = 80;

pub struct Marathon;

/// Counts the lives that are left. `is_open` tells that the latest try has not ended.
pub fn lives(score: Score, is_open: bool) -> u32 {
    let ended = score.tries.saturating_sub(is_open.into());
    LIVES.saturating_sub(ended.saturating_sub(score.levels_cleared.into()))
}

fn level_after(wins: u8) -> u8 {
    FIRST_LEVEL.saturating_add(wins).min(matches::LEVELS)
}

impl Rules for Marathon {
    fn facts(&self) -> Facts {
        Facts {
            name: "marathon",
            title: "Marathon",
            summary: "Three lives against ever harder matches.",
            takes_level: false,
            has_hints: false,
            ..Facts::LADDER
        }
    }

    fn next_level(&self, score: Score) -> Option<u8> {
        (lives(score, false) > 0).then(|| level_after(score.levels_cleared))
    }

    fn ends_with_tally(&self) -> bool {
        true
    }

    fn ending(&self) -> Phase {
        Phase::Tally
    }

    fn tally(&self, score: Score) -> Line {
        Line::Numbers(&SCRIPT.wins, vec![score.levels_cleared.into()])
    }

    fn is_battery_low(&self, score: Score, is_open: bool) -> bool {
        lives(score, is_open) == 1
    }

    fn is_possible(&self, score: Score, latest: Option<(&Board, &dyn Task)>) -> bool {
        let wins = u32::from(score.levels_cleared);
        let is_latest = |(board, task): (&Board, &dyn Task)| {
            let is_won = board.outcome == Some(Outcome::Win);
            wins < score.tries + u32::from(is_won) && !task.has_second_try()
        };
        score.first_level == 1
            && (wins..=wins + LIVES).contains(&score.tries)
            && latest.is_none_or(is_latest)
    }
}

/// Deals the match that the score has just counted as a try.
pub(super) fn deal_for(score: Score, level: u8) -> (Board, Match) {
    let beyond = score.levels_cleared.saturating_sub(matches::LEVELS - FIRST_LEVEL);
    let room = HIGHEST_TARGET - matches::level(level).stars[0];
    let streams = STREAMS | u64::from(score.tries) << u8::BITS;
    matches::deal(score.seed, streams, level, (RAISE * i32::from(beyond)).min(room))
}

/// The most wins, once a match has ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MostWins(pub Option<u8>);

impl MostWins {
    pub(in crate::game) fn merge(&mut self, other: Self) {
        self.0 = self.0.max(other.0);
    }
}

impl Record for MostWins {
    fn has_results(&self) -> bool {
        self.0.is_some()
    }

    fn note_round(&mut self, score: Score, _: &Board, _: &dyn Task, _: Date) {
        self.merge(Self(Some(score.levels_cleared)));
    }
}
