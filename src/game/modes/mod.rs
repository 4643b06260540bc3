//! The modes, each in its folder, and the few places that must know them all.

pub mod classic;
pub mod daily;
pub mod marathon;
pub mod matches;
pub mod original;
pub mod puzzles;

use super::common::{Board, Facts, Mode, Ranking, Record, Rules, SEED_LIMIT, Score, Setup, Task};
use jiff::civil::Date;

/// The task of a round, of whichever kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyTask {
    Original(original::Contest),
    Pick(classic::Pick),
    Puzzle(puzzles::Puzzle),
    Match(matches::Match),
}

/// What the player knows of a task.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shown {
    Original(original::ContestNotes),
    Pick(classic::PickNotes),
    Puzzle(puzzles::Puzzle),
    Match(Box<matches::MatchNotes>),
}

/// Each mode's record.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Achievements {
    pub original: Ranking,
    pub classic: Ranking,
    pub puzzles: puzzles::SolvedLevels,
    pub matches: matches::WonLevels,
    pub diary: daily::Diary,
    pub marathon: marathon::MostWins,
}

impl Mode {
    pub(super) fn rules(self) -> &'static dyn Rules {
        match self {
            Self::Original => &original::Original,
            Self::Classic => &classic::Classic,
            Self::Puzzles => &puzzles::Puzzles,
            Self::Match => &matches::Matches,
            Self::Daily => &daily::Daily,
            Self::Marathon => &marathon::Marathon,
        }
    }

    pub fn ends_with_tally(self) -> bool {
        self.rules().ends_with_tally()
    }

    /// Makes one attempt at the round after `last`. The score already counts its try.
    pub(super) fn deal(
        self,
        score: Score,
        level: u8,
        attempt: u32,
        last: Option<&AnyTask>,
    ) -> Option<(Board, AnyTask)> {
        fn any<T>((board, task): (Board, T), wrap: fn(T) -> AnyTask) -> (Board, AnyTask) {
            (board, wrap(task))
        }
        Some(match self {
            Self::Original => {
                let last = if let Some(AnyTask::Original(last)) = last { Some(last) } else { None };
                any(original::deal(score.seed, level, last), AnyTask::Original)
            }
            Self::Classic => any(classic::deal_for(score, level, attempt)?, AnyTask::Pick),
            Self::Puzzles => any(puzzles::deal_for(score, level), AnyTask::Puzzle),
            Self::Match => any(matches::deal_for(score, level), AnyTask::Match),
            Self::Daily => daily::deal_for(score, level, AnyTask::Puzzle, AnyTask::Match)?,
            Self::Marathon => any(marathon::deal_for(score, level), AnyTask::Match),
        })
    }

    /// Picks a seed that gives a newcomer interesting deals, if the mode needs that.
    pub fn inviting_seed(self, from: u64) -> Option<u64> {
        self.rules().inviting_seed(from)
    }

    pub fn facts(self) -> Facts {
        self.rules().facts()
    }

    pub fn name(self) -> &'static str {
        self.facts().name
    }
}

impl AnyTask {
    pub(super) fn get(&self) -> &dyn Task {
        match self {
            Self::Original(task) => task,
            Self::Pick(task) => task,
            Self::Puzzle(task) => task,
            Self::Match(task) => task,
        }
    }

    pub(super) fn get_mut(&mut self) -> &mut dyn Task {
        match self {
            Self::Original(task) => task,
            Self::Pick(task) => task,
            Self::Puzzle(task) => task,
            Self::Match(task) => task,
        }
    }

    pub(super) fn shown(&self, board: &Board, score: Score) -> Shown {
        match self {
            Self::Original(task) => Shown::Original(task.shown(board)),
            Self::Pick(task) => Shown::Pick(task.shown(board, score)),
            Self::Puzzle(task) => Shown::Puzzle(task.clone()),
            Self::Match(task) => Shown::Match(Box::new(task.shown(board))),
        }
    }
}

impl Achievements {
    pub(super) fn of(&self, mode: Mode) -> &dyn Record {
        match mode {
            Mode::Original => &self.original,
            Mode::Classic => &self.classic,
            Mode::Puzzles => &self.puzzles,
            Mode::Match => &self.matches,
            Mode::Daily => &self.diary,
            Mode::Marathon => &self.marathon,
        }
    }

    pub(super) fn of_mut(&mut self, mode: Mode) -> &mut dyn Record {
        match mode {
            Mode::Original => &mut self.original,
            Mode::Classic => &mut self.classic,
            Mode::Puzzles => &mut self.puzzles,
            Mode::Match => &mut self.matches,
            Mode::Daily => &mut self.diary,
            Mode::Marathon => &mut self.marathon,
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        let Self { original, classic, puzzles, matches, diary, marathon } = other;
        self.original.merge(original);
        self.classic.merge(classic);
        self.puzzles.merge(puzzles);
        self.matches.merge(matches);
        self.diary.merge(diary);
        self.marathon.merge(*marathon);
    }
}

impl Setup {
    pub fn is_possible(self) -> bool {
        let facts = self.mode.facts();
        (1..=facts.levels).contains(&self.level) && self.seed.is_none_or(|seed| seed < SEED_LIMIT)
    }
}

impl Score {
    /// Returns the game's date, in a mode with a calendar.
    pub fn date(self) -> Option<Date> {
        self.mode.rules().date(self)
    }

    /// Returns the level of the next deal. There is none when the game is complete.
    pub fn next_level(self) -> Option<u8> {
        self.mode.rules().next_level(self)
    }

    /// Returns the seed with which R deals a level again, if the mode allows that.
    pub fn seed_for_retry(self, level: u8) -> Option<u64> {
        self.mode.rules().seed_for_retry(self.seed, level)
    }

    pub fn is_possible(self) -> bool {
        let facts = self.mode.facts();
        (1..=facts.levels).contains(&self.first_level)
            && facts.takes_seed(self.seed)
            && (!self.is_practice || facts.has_calendar)
            && self.best_choices <= self.choices
            && self.mode.rules().is_possible(self, None)
    }
}
