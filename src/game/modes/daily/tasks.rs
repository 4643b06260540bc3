//! A day's tasks, and the score that stands for its game.

use crate::game::common::{Board, Mode, Score, Setup};
use crate::game::modes::matches::{self, Match};
use crate::game::modes::puzzles::{self, Puzzle};
use jiff::civil::{Date, date};

/// Each mode has its own streams of a seed.
const STREAMS: u64 = 1 << 62;

/// The mode of each task, and the levels that it has in turn.
pub const TASKS: [(Mode, &[u8]); 5] = [
    (Mode::Puzzles, &[7]),
    (Mode::Match, &[2, 4, 5, 6]),
    (Mode::Puzzles, &[13]),
    (Mode::Puzzles, &[19]),
    (Mode::Match, &[9]),
];

/// Returns the level of a day's task, of which the first has the index 0.
pub(super) fn level_of(score: Score, index: usize) -> Option<u8> {
    let (_, levels) = TASKS.get(index)?;
    let days = (date_of(score)? - date(1970, 1, 1)).get_days();
    Some(levels[days.rem_euclid(levels.len() as i32) as usize])
}

/// Deals the task that the score has just counted as a try.
pub(in crate::game) fn deal_for<T>(
    score: Score,
    level: u8,
    of_puzzle: fn(Puzzle) -> T,
    of_match: fn(Match) -> T,
) -> Option<(Board, T)> {
    let &(mode, _) = TASKS.get(score.tries as usize - 1)?;
    if mode == Mode::Match {
        let (board, task) = matches::deal(score.seed, STREAMS, level, 0);
        return Some((board, of_match(task)));
    }
    let (board, task) = puzzles::deal(score.seed, STREAMS, level, true);
    Some((board, of_puzzle(task)))
}

/// Returns the score before the first task. Its seed is the date, as `YYYYMMDD`.
pub(super) fn first_score(date: Date) -> Score {
    // The years before 0 get the first day that has such a number.
    let date = date.max(Date::ZERO);
    let seed = date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64;
    Score::new(Setup { mode: Mode::Daily, ..Setup::default() }, seed)
}

pub(super) fn date_of(Score { seed, .. }: Score) -> Option<Date> {
    let year = i16::try_from(seed / 10_000).ok()?;
    Date::new(year, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}
