//! The diary keeps each day's results, and so holds the player to one try at each task.

use super::streak::Streak;
use super::tasks::{TASKS, date_of, first_score};
use crate::game::common::{Board, Outcome, Record, Score, Setup, Task, Work};
use crate::text::{counted, minutes_and_seconds};
use jiff::civil::{Date, DateTime};
use std::collections::BTreeMap;
use std::time::Duration;

/// Until this hour, a set that was interrupted the day before comes first.
const MORNING: i8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub is_solved: bool,
    pub is_helped: bool,
    pub time: Duration,
    /// The total and the par of a match that has one.
    pub points: Option<(i32, i32)>,
}

impl DailyResult {
    pub fn of(outcome: Outcome, work: &Work, points: Option<(i32, i32)>) -> Self {
        Self {
            is_solved: outcome == Outcome::Win,
            is_helped: work.is_helped,
            time: work.time,
            points,
        }
    }

    pub fn mark(self) -> &'static str {
        if self.is_solved { "✓" } else { "✗" }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Day {
    pub results: Vec<DailyResult>,
    /// The date on which the set was interrupted, if it had stayed on the screen beyond its own.
    pub left_on: Option<Date>,
    /// Whether the day counts for the streak. That is settled when it is finished, or played late.
    pub counts: Option<bool>,
}

impl Day {
    pub fn is_finished(&self) -> bool {
        self.results.len() == TASKS.len()
    }

    pub fn solved(&self) -> usize {
        self.results.iter().filter(|result| result.is_solved).count()
    }

    pub fn helped(&self) -> usize {
        self.results.iter().filter(|result| result.is_helped).count()
    }

    pub fn time(&self) -> Duration {
        self.results.iter().fold(Duration::ZERO, |sum, result| sum.saturating_add(result.time))
    }

    /// Returns the score that its results make.
    pub fn score(&self, date: Date) -> Score {
        Score {
            tries: self.results.len() as u32,
            levels_cleared: self.solved() as u8,
            helped: self.helped() > 0,
            ..first_score(date)
        }
    }

    /// Our results stand, and the other's fill the tasks that we have not answered.
    fn merge(&mut self, other: &Self) {
        self.results.extend(other.results.iter().skip(self.results.len()));
        self.left_on = self.left_on.max(other.left_on);
        // A day that counts on either side counts.
        self.counts = self.counts.max(other.counts);
    }

    pub fn is_possible(&self) -> bool {
        self.results.len() <= TASKS.len()
    }
}

/// Every day on which a set was begun.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Diary(pub BTreeMap<Date, Day>);

impl Diary {
    pub fn day(&self, date: Date) -> Day {
        self.0.get(&date).cloned().unwrap_or_default()
    }

    /// Returns the date whose set Daily now plays.
    pub fn due(&self, now: DateTime) -> Date {
        let is_open = |date: &Date| self.is_on_time(*date, now) && !self.day(*date).is_finished();
        let yesterday = now.date().yesterday().ok().filter(|_| now.hour() < MORNING);
        yesterday.filter(is_open).unwrap_or(now.date())
    }

    /// Whether a set that is started or gone on with now can count for the streak.
    pub fn is_on_time(&self, date: Date, now: DateTime) -> bool {
        let today = now.date();
        if date == today {
            return true;
        }
        let Some(day) = self.0.get(&date).filter(|day| day.counts != Some(false)) else {
            return false;
        };
        let left_on = day.left_on.unwrap_or(date);
        left_on == today || (left_on.tomorrow().ok() == Some(today) && now.hour() < MORNING)
    }

    /// Tells how the streak stands on a date, which breaks nothing if it does not count yet.
    pub fn streak(&self, date: Date) -> Streak {
        let counting = self.0.range(..=date).filter(|(_, day)| day.counts == Some(true));
        Streak::on(date, counting.map(|(&date, _)| date))
    }

    /// Counts the finished days on which none, one, two and so on of the tasks were solved.
    pub fn days_by_score(&self) -> [usize; TASKS.len() + 1] {
        let mut days = [0; TASKS.len() + 1];
        self.0.values().filter(|day| day.is_finished()).for_each(|day| days[day.solved()] += 1);
        days
    }

    /// Writes a day's result as one line to share, which gives no answer away.
    pub fn line(&self, date: Date) -> String {
        let day = self.day(date);
        let marks: String = day.results.iter().map(|result| result.mark()).collect();
        let mut parts =
            vec![format!("spiel9 Daily {date}: {}/{} {marks}", day.solved(), TASKS.len())];
        let points = day.results.iter().filter_map(|result| result.points);
        let points: Vec<_> = points.map(|(total, par)| format!("{total}/{par}")).collect();
        if !points.is_empty() {
            parts.push(format!("{} of par", points.join(" and ")));
        }
        if day.helped() > 0 {
            parts.push(format!("{} with help", day.helped()));
        }
        if !day.time().is_zero() {
            parts.push(format!("time {}", minutes_and_seconds(day.time())));
        }
        parts.push(match day.counts {
            Some(false) => "played late".into(),
            _ => format!("streak {}", counted(self.streak(date).days, "day")),
        });
        parts.join(", ")
    }

    pub(in crate::game) fn merge(&mut self, other: &Self) {
        for (&date, day) in &other.0 {
            self.0.entry(date).or_default().merge(day);
        }
    }
}

impl Record for Diary {
    fn has_results(&self) -> bool {
        self.0.values().any(|day| !day.results.is_empty())
    }

    fn start(&mut self, setup: Setup, _: u64, now: DateTime) -> Score {
        let date = setup.day.unwrap_or_else(|| self.due(now));
        if !self.is_on_time(date, now) {
            self.0.entry(date).or_default().counts.get_or_insert(false);
        }
        let day = self.day(date);
        // A finished day that is chosen from the calendar is played again, for practice.
        if setup.day.is_some() && day.is_finished() {
            return Score { is_practice: true, ..first_score(date) };
        }
        day.score(date)
    }

    fn day_due(&self, now: DateTime) -> Option<Date> {
        Some(self.due(now))
    }

    /// The task may have been answered in another copy of the records.
    fn awaits(&self, score: Score) -> bool {
        let date = date_of(score).filter(|_| !score.is_practice);
        date.is_none_or(|date| self.day(date).results.len() + 1 == score.tries as usize)
    }

    fn answers_to(&self, score: Score) -> usize {
        date_of(score).map_or(0, |date| self.day(date).results.len())
    }

    /// A first result stands.
    fn note_round(&mut self, score: Score, board: &Board, task: &dyn Task, _: Date) {
        let Some(date) = date_of(score) else { return };
        let day = self.0.entry(date).or_default();
        if day.results.len() + 1 != score.tries as usize {
            return;
        }
        let points = task.last_answer(board, score).and_then(|answer| answer.points());
        day.results
            .extend(board.outcome.map(|outcome| DailyResult::of(outcome, &board.work, points)));
        if day.is_finished() {
            day.counts.get_or_insert(true);
        }
    }

    fn note_end(&mut self, score: Score, today: Date) {
        let Some(date) = date_of(score) else { return };
        let day = self.0.entry(date).or_default();
        if today > date && day.counts.is_none() {
            day.left_on = Some(today);
        }
    }
}
