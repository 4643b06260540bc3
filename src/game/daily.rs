//! Daily: five puzzles for each date, and the diary that keeps them to one answer each.

use super::{Deal, Outcome, Round, Work, rung};
use jiff::civil::{Date, DateTime};
use std::collections::BTreeMap;

pub const DAILY_LEVELS: [u8; 5] = [2, 4, 7, 11, 15];
/// Until this hour, a set that was interrupted the day before comes first.
const MORNING: i8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub row: usize,
    pub is_solved: bool,
    pub is_helped: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Day {
    pub answers: Vec<Answer>,
    /// On the next puzzle, when the set was interrupted.
    pub work: Work,
}

impl Day {
    pub fn is_finished(&self) -> bool {
        self.answers.len() == DAILY_LEVELS.len()
    }

    pub fn solved(&self) -> usize {
        self.answers.iter().filter(|answer| answer.is_solved).count()
    }

    /// Of the puzzle that is to be answered next, if there is one.
    pub fn next_size(&self) -> usize {
        DAILY_LEVELS.get(self.answers.len()).map_or(0, |&level| rung(level).size.into())
    }

    pub fn is_possible(&self) -> bool {
        let fits = |(answer, level): (&Answer, u8)| answer.row < rung(level).size.into();
        self.answers.len() <= DAILY_LEVELS.len() && self.answers.iter().zip(DAILY_LEVELS).all(fits)
    }
}

/// Every day on which a set was begun.
#[derive(Clone, Debug, Default)]
pub struct Diary(pub BTreeMap<Date, Day>);

/// `YYYYMMDD`. The calendar's earlier years have no seed, and get the first that has.
fn seed_of(date: Date) -> u64 {
    let date = date.max(Date::ZERO);
    date.year() as u64 * 10_000 + date.month() as u64 * 100 + date.day() as u64
}

pub(super) fn date_of(seed: u64) -> Option<Date> {
    let year = i16::try_from(seed / 10_000).ok()?;
    Date::new(year, (seed / 100 % 100) as i8, (seed % 100) as i8).ok()
}

impl Diary {
    pub fn day(&self, date: Date) -> Day {
        self.0.get(&date).cloned().unwrap_or_default()
    }

    /// The date whose set Daily now plays.
    pub fn due(&self, now: DateTime) -> Date {
        let is_open = |date: &Date| self.0.get(date).is_some_and(|day| !day.is_finished());
        let yesterday = now.date().yesterday().ok().filter(|_| now.hour() < MORNING);
        yesterday.filter(is_open).unwrap_or(now.date())
    }

    pub fn seed(&self, now: DateTime) -> u64 {
        seed_of(self.due(now))
    }

    /// Days in a row with an answer, up to this one or, while that is still to be played, the one before.
    pub fn streak(&self, date: Date) -> usize {
        let is_played = |date: &Date| self.0.get(date).is_some_and(|day| !day.answers.is_empty());
        let backwards = std::iter::successors(Some(date), |date| date.yesterday().ok());
        backwards.skip((!is_played(&date)).into()).take_while(is_played).count()
    }

    /// Those that have been answered, dealt again.
    pub(super) fn rounds(&self, date: Date) -> Vec<Round> {
        let round = |(answer, level): (Answer, u8)| {
            let deal = Deal::daily(seed_of(date), level)?;
            let work = Work { is_helped: answer.is_helped, ..Work::default() };
            Some(Round {
                elements_shown: deal.matrix.len().pow(2),
                chosen_row: Some(answer.row),
                is_revealed: true,
                ..Round::new(level, deal, work)
            })
        };
        self.day(date).answers.into_iter().zip(DAILY_LEVELS).map_while(round).collect()
    }

    /// Takes a puzzle's answer, or else the work on it. They count from 1, and a first answer stands.
    pub(super) fn note(&mut self, date: Date, number: u32, round: &Round) {
        let day = self.0.entry(date).or_default();
        match round.chosen_row.zip(round.outcome()) {
            _ if day.answers.len() + 1 != number as usize => {}
            Some((row, outcome)) => {
                let (is_solved, is_helped) = (outcome == Outcome::Win, round.work.is_helped);
                day.answers.push(Answer { row, is_solved, is_helped });
                day.work = Work::default();
            }
            None => day.work = round.work.clone(),
        }
    }
}
