//! Match: many rounds on one matrix, against a calculator with a habit.

mod generator;
mod habit;
mod hint;
mod ladder;
mod memory;
mod notes;
mod opponent;
mod par;
mod record;
mod task;
#[cfg(test)]
mod tests;
mod trick;

pub use habit::Habit;
pub use hint::Hint;
pub use ladder::{LEVELS, STARS, level};
pub use memory::Memory;
pub use notes::{Course, MatchNotes, Solution};
pub use opponent::Opponent;
pub use record::{HELPED_BOARDS, Win, WonLevels};
pub use task::Match;

use crate::game::common::{Board, Facts, Rules, Score, next_seed};
use crate::theory::chance::stream;

/// Each mode has its own streams of a seed.
const STREAMS: u64 = 1 << 61;

pub struct Matches;

impl Rules for Matches {
    fn facts(&self) -> Facts {
        Facts {
            name: "match",
            title: "Match",
            summary: "Read the calculator's habit, then steer it.",
            levels: LEVELS,
            ..Facts::LADDER
        }
    }

    fn renews_seed(&self) -> bool {
        true
    }

    /// A board whose habit was a secret is no riddle the second time.
    fn seed_for_retry(&self, seed: u64, number: u8) -> Option<u64> {
        let level = (number <= LEVELS).then(|| level(number))?;
        Some(if level.habit.is_some() { seed } else { next_seed(seed) })
    }
}

pub(super) fn deal_for(score: Score, level: u8) -> (Board, Match) {
    deal(score.seed, STREAMS, level, 0)
}

/// Deals a match whose target lies `raise` per cent of par above its level's.
pub(in crate::game) fn deal(seed: u64, streams: u64, number: u8, raise: i32) -> (Board, Match) {
    let level = level(number);
    let (matrix, opponent) = generator::deal(&mut stream(seed, streams | u64::from(number)), level);
    let task = Match::new(&matrix, opponent, level.stars[0] + raise);
    (Board::new(number, matrix), task)
}
