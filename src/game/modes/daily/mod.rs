//! Daily: five tasks for each date, with one try at each.

mod diary;
mod streak;
mod tasks;

pub use diary::{DailyResult, Day, Diary};
pub use tasks::TASKS;

pub(super) use tasks::deal_for;

use crate::game::common::{Board, Facts, Outcome, Rules, Score, Setup, Task};
use jiff::civil::Date;

/// A Daily's seed is its date, and it goes on from where the diary has it.
pub struct Daily;

impl Rules for Daily {
    fn facts(&self) -> Facts {
        Facts {
            name: "daily",
            title: "Daily",
            summary: "Five tasks a day, the same for everybody.",
            takes_level: false,
            has_calendar: true,
            ..Facts::LADDER
        }
    }

    fn date(&self, score: Score) -> Option<Date> {
        tasks::date_of(score)
    }

    fn resume(&self, _: Setup, kept: Score, fresh: Score) -> Option<Score> {
        if kept.is_practice {
            return Some(kept);
        }
        // The diary has the last word on the tasks before the open one.
        let score = Score { tries: kept.tries, helped: kept.helped || fresh.helped, ..fresh };
        (kept.tries == fresh.tries + 1).then_some(score)
    }

    /// The diary knows which task is next, but it knows nothing of practice.
    fn is_kept_between_rounds(&self, score: Score, _: bool) -> bool {
        score.is_practice
    }

    fn next_level(&self, score: Score) -> Option<u8> {
        tasks::level_of(score, score.tries as usize)
    }

    fn ends_with_tally(&self) -> bool {
        true
    }

    fn is_possible(&self, score: Score, latest: Option<(&Board, &dyn Task)>) -> bool {
        let cleared = u32::from(score.levels_cleared);
        let is_latest = |(board, task): (&Board, &dyn Task)| {
            cleared < score.tries + u32::from(board.outcome == Some(Outcome::Win))
                && score.tries > 0
                && !task.has_second_try()
        };
        self.date(score).is_some()
            && (cleared..=TASKS.len() as u32).contains(&score.tries)
            && score.first_level == 1
            && latest.is_none_or(is_latest)
    }
}
