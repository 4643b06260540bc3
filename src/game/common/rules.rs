//! A mode's rules, and what it remembers from game to game.

use super::board::{Board, Outcome};
use super::ladder::LEVELS;
use super::phase::Phase;
use super::score::{SEED_LIMIT, Score, Setup};
use super::script::{Line, SCRIPT};
use super::task::Task;
use crate::hp41::machine::Machine;
use crate::theory::chance::{draw_below, stream};
use jiff::civil::{Date, DateTime};

/// A seed that differs from one moment to the next.
pub fn seed_from_clock(now: DateTime) -> u64 {
    let moment = now.duration_since(DateTime::default()).as_nanos();
    draw_below(&mut stream(moment as u64, 0), SEED_LIMIT)
}

/// The seed that takes over from one whose deal has been used up.
pub fn next_seed(seed: u64) -> u64 {
    draw_below(&mut stream(seed, 0), SEED_LIMIT)
}

/// What a mode is called, and what it may be started with.
#[derive(Clone, Copy)]
pub struct Facts {
    /// The name on the command line and in links.
    pub name: &'static str,
    pub title: &'static str,
    /// One sentence, for the menu and for `--help`.
    pub summary: &'static str,
    pub levels: u8,
    /// Whether the player picks the level at which a game starts.
    pub takes_level: bool,
    pub seed_digits: u32,
    pub has_hints: bool,
    pub has_fair_deals: bool,
    /// Whether a date names its games, in place of a seed and a level.
    pub has_calendar: bool,
    /// Whether a game is one run of luck: each deal depends on those before it, a loss ends it, and
    /// keys act as on the real calculator. Otherwise a seed and a level name a deal, and keys skip ahead.
    pub is_one_run: bool,
}

impl Facts {
    pub(in crate::game) const LADDER: Self = Self {
        name: "",
        title: "",
        summary: "",
        levels: LEVELS,
        takes_level: true,
        seed_digits: SEED_LIMIT.ilog10(),
        has_hints: true,
        has_fair_deals: false,
        has_calendar: false,
        is_one_run: false,
    };

    pub fn takes_seed(self, seed: u64) -> bool {
        seed < 10_u64.pow(self.seed_digits)
    }
}

/// The defaults describe a ladder, on which a win climbs a level.
pub trait Rules {
    fn facts(&self) -> Facts;

    /// Makes a seed for a game that was given none.
    fn seed(&self, now: DateTime, _: &Machine) -> u64 {
        seed_from_clock(now)
    }

    /// Picks a seed that gives a newcomer interesting deals, if the mode needs that.
    fn inviting_seed(&self, _from: u64) -> Option<u64> {
        None
    }

    /// Returns a game's date, in a mode with a calendar.
    fn date(&self, _: Score) -> Option<Date> {
        None
    }

    /// Returns the score with which a kept game goes on, in place of a new one with the score `fresh`.
    fn resume(&self, setup: Setup, kept: Score, _fresh: Score) -> Option<Score> {
        setup.goes_on.then_some(kept)
    }

    /// Whether a game is kept that is left before its next deal. `has_declined` tells of an N.
    fn is_kept_between_rounds(&self, _: Score, has_declined: bool) -> bool {
        !has_declined
    }

    /// Returns the level of the next deal. There is none when the game is complete.
    fn next_level(&self, score: Score) -> Option<u8> {
        Some(score.first_level + score.levels_cleared).filter(|&level| level <= self.facts().levels)
    }

    /// Whether a deal depends on the seed and the level alone, so that a loss needs a new seed.
    fn renews_seed(&self) -> bool {
        false
    }

    /// Returns the seed with which R deals a level again, won or lost, if the mode allows that.
    fn seed_for_retry(&self, _seed: u64, _level: u8) -> Option<u64> {
        None
    }

    /// Whether `BAT` is lit. `is_open` tells that the latest try has not ended.
    fn is_battery_low(&self, _: Score, _is_open: bool) -> bool {
        false
    }

    /// Whether the last round leads straight to [`Phase::Tally`], in place of the fanfare.
    fn ends_with_tally(&self) -> bool {
        false
    }

    /// Returns what follows the report on a round that has ended.
    fn after_round(&self, score: Score, _: Outcome) -> Phase {
        match self.next_level(score) {
            Some(_) => Phase::Question,
            None if self.ends_with_tally() => Phase::Tally,
            None => Phase::Fanfare { note: 0 },
        }
    }

    /// Returns the first of the game's last messages.
    fn ending(&self) -> Phase {
        Phase::Tries
    }

    /// Returns the message of [`Phase::Tally`].
    fn tally(&self, score: Score) -> Line {
        Line::Numbers(&SCRIPT.tally, vec![score.levels_cleared.into(), score.tries.into()])
    }

    /// Whether play can lead to this score, with this as its latest round.
    fn is_possible(&self, score: Score, latest: Option<(&Board, &dyn Task)>) -> bool {
        let is_latest = |(board, _): (&Board, &dyn Task)| {
            let is_won = board.outcome == Some(Outcome::Win);
            score.first_level + score.levels_cleared == board.level + u8::from(is_won)
        };
        score.levels_cleared <= self.facts().levels + 1 - score.first_level
            && latest.is_none_or(is_latest)
    }
}

/// What the player has achieved in one mode.
pub trait Record {
    /// Lists the levels that have ever been won, if the mode goes on from there.
    fn levels_won(&self) -> Option<Vec<u8>> {
        None
    }

    /// Whether the player has ever won or lost a round.
    fn has_results(&self) -> bool;

    /// Returns the score with which a new game starts.
    fn start(&mut self, setup: Setup, seed: u64, _now: DateTime) -> Score {
        Score::new(setup, seed)
    }

    /// Returns the day that is to be played now, in a mode with a calendar.
    fn day_due(&self, _now: DateTime) -> Option<Date> {
        None
    }

    /// Whether the open task of a game with this score is still to be answered.
    fn awaits(&self, _: Score) -> bool {
        true
    }

    /// Counts the answers that it holds to the tasks of a game with this score.
    fn answers_to(&self, _: Score) -> usize {
        0
    }

    /// Takes a round that has just ended.
    fn note_round(&mut self, score: Score, board: &Board, task: &dyn Task, today: Date);

    /// Takes a matrix on which the player has had help, if the mode can deal it again.
    fn note_help(&mut self, _matrix: &[Vec<i8>]) {}

    fn has_had_help(&self, _matrix: &[Vec<i8>]) -> bool {
        false
    }

    /// Takes a game that ends or is left.
    fn note_end(&mut self, _: Score, _today: Date) {}

    /// Takes a game that was left and now goes on.
    fn note_resumption(&mut self, _: Score) {}
}
