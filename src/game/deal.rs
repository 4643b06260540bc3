//! From a seed to a matrix and what decides it. Players share seeds, so none of this may change.

use super::script::{LEVELS, Rung, rung};
use super::{Mode, Odds, SEED_LIMIT, puzzle};
use crate::theory::Matrix;
use crate::theory::chance::{draw_below, draw_from, stream};
use crate::theory::solver::solve;
use dashu_ratio::RBig;

/// Each mode has its own streams of a seed. Classic's have the try in their upper half.
const PUZZLE_STREAMS: u64 = 1 << 63;
const DAILY_STREAMS: u64 = 1 << 62;

/// What is kept from the player until a row is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secret {
    /// The calculator's, in Classic.
    Column(usize),
    /// The row that solves a puzzle.
    Favourite(usize),
}

#[derive(Clone, Debug)]
pub struct Deal {
    pub matrix: Vec<Vec<i8>>,
    pub secret: Secret,
}

/// The size, and the largest element.
pub(super) fn bounds(mode: Mode, level: u8) -> Rung {
    match mode {
        Mode::Classic => rung(level),
        _ => Rung { limit: puzzle::LIMIT.unsigned_abs(), ..rung(level) },
    }
}

/// The first seed from this one whose first two deals of Classic can each be won for certain, and lost.
pub fn inviting_seed(from: u64) -> u64 {
    let rewards_thought = |seed, level: u8| {
        let deal = Deal::attempt(seed, level.into(), 0, level, false);
        deal.and_then(|deal| Odds::of(&deal.matrix, RBig::ZERO)).is_some_and(|odds| {
            let is_lost =
                |row: usize| odds.rows[row].win.is_zero() && odds.rows[row].draw.is_zero();
            odds.best().win.is_one() && (0..odds.rows.len()).any(is_lost)
        })
    };
    let mut seeds = (from..SEED_LIMIT).chain(0..from);
    seeds.find(|&seed| rewards_thought(seed, 1) && rewards_thought(seed, 2)).unwrap_or(from)
}

impl Deal {
    /// One attempt at the matrix of a try in Classic. Only a fair deal can need more than the first.
    pub(super) fn attempt(
        seed: u64,
        try_number: u32,
        attempt: u32,
        level: u8,
        fair: bool,
    ) -> Option<Self> {
        let random = &mut stream(seed, u64::from(try_number) << 32 | u64::from(attempt));
        let Rung { size, limit } = rung(level);
        let mut element = || draw_below(random, 2 * u64::from(limit) + 1) as i8 - limit as i8;
        let matrix: Vec<Vec<i8>> =
            (0..size).map(|_| (0..size).map(|_| element()).collect()).collect();

        let solution = solve(&Matrix::from_whole(&matrix)).ok()?;
        let is_winnable = || {
            matrix.iter().any(|row| {
                row.iter()
                    .zip(&solution.column_mix)
                    .any(|(&element, share)| element > 0 && !share.is_zero())
            })
        };
        if fair && !(solution.value.is_zero() && is_winnable()) {
            return None;
        }
        Some(Self { secret: Secret::Column(draw_from(random, &solution.column_mix)), matrix })
    }

    pub(super) fn puzzle(seed: u64, try_number: u32, level: u8) -> Option<Self> {
        Self::from_stream(seed, PUZZLE_STREAMS | u64::from(try_number), level)
    }

    pub(super) fn daily(seed: u64, level: u8) -> Option<Self> {
        Self::from_stream(seed, DAILY_STREAMS, level)
    }

    fn from_stream(seed: u64, number: u64, level: u8) -> Option<Self> {
        let matrix = puzzle::deal(&mut stream(seed, number | u64::from(level) << 32), level);
        let favourite = Odds::of(&matrix, RBig::ZERO)?.best_rows[0];
        Some(Self { matrix, secret: Secret::Favourite(favourite) })
    }

    pub(super) fn column(&self) -> Option<usize> {
        if let Secret::Column(column) = self.secret { Some(column) } else { None }
    }

    pub(super) fn fits(&self, mode: Mode, level: u8) -> bool {
        if !(1..=LEVELS).contains(&level) {
            return false;
        }
        let Rung { size, limit } = bounds(mode, level);
        let size = usize::from(size);
        let is_row = |row: &Vec<i8>| {
            row.len() == size && row.iter().all(|element| element.unsigned_abs() <= limit)
        };
        let (Secret::Column(index) | Secret::Favourite(index)) = self.secret;
        self.matrix.len() == size
            && self.matrix.iter().all(is_row)
            && index < size
            && self.column().is_some() == (mode == Mode::Classic)
    }
}
