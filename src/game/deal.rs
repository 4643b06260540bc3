//! From a seed to a matrix and the calculator's column. Players share seeds, so none of this may change.

use super::script::{Rung, rung};
use crate::theory::Matrix;
use crate::theory::chance::{draw_below, draw_from, stream};
use crate::theory::solver::solve;

#[derive(Clone, Debug)]
pub struct Deal {
    pub matrix: Vec<Vec<i8>>,
    pub column: usize,
}

impl Deal {
    /// One attempt at the matrix of a try. Only a fair deal can need more than the first.
    pub fn attempt(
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
        Some(Self { column: draw_from(random, &solution.column_mix), matrix })
    }

    pub fn fits(&self, level: u8) -> bool {
        let Rung { size, limit } = rung(level);
        let size = usize::from(size);
        let is_row = |row: &Vec<i8>| {
            row.len() == size && row.iter().all(|element| element.unsigned_abs() <= limit)
        };
        self.matrix.len() == size && self.matrix.iter().all(is_row) && self.column < size
    }
}
