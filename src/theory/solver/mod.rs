//! The exact solver. Floating point may suggest an answer; only [`certify`] accepts one.
//!
//! Above [`LARGEST_PIVOTED`], these are tried in turn until an answer passes:
//!
//! 1. A search in floating point, which is enough for random games.
//! 2. If the payoffs have more than about three digits, a search in fixed point, with at least 192
//!    binary places, and more for longer elements.
//! 3. All strategies at once, if the game is square. That finds shares too small for any search.
//! 4. For such long payoffs again, the fixed-point search at twice the precision, a few times over.
//! 5. Exact pivoting by the steepest edge, which always ends. A triangular game takes about one pivot
//!    for each strategy, and the time grows with the digits of the payoffs.

mod guide;
mod modular;
pub(super) mod tableau;
#[cfg(test)]
mod tests;

use super::dominance::{Reduction, reduce};
use super::{Matrix, Side};
use dashu_base::{BitTest, Signed};
use dashu_int::IBig;
use dashu_ratio::RBig;
use guide::Guide;
use serde::{Deserialize, Serialize};
use std::fmt;
use tableau::Tableau;

/// Up to this size on both sides a game is always pivoted exactly, so that its mixes never change.
pub const LARGEST_PIVOTED: usize = 12;

/// The bits of a payoff of three digits, of either sign.
const SMALL_PAYOFF_BITS: usize = 11;

pub fn is_pivoted(matrix: &Matrix) -> bool {
    matrix.rows().max(matrix.columns()) <= LARGEST_PIVOTED
}

/// A game's solution. Its mixes come from one basis, which the search for other mixes relies on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Solution {
    pub value: RBig,
    pub row_mix: Vec<RBig>,
    pub column_mix: Vec<RBig>,
    pub reduction: Reduction,
    /// The rows, and the columns, that give exactly the value against the other side's mix.
    pub best_replies: [Vec<usize>; 2],
}

impl Solution {
    pub fn mix(&self, side: Side) -> &[RBig] {
        if side == Side::Row { &self.row_mix } else { &self.column_mix }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    stage: Stage,
    /// Whether rounding the payoffs could shorten the solve.
    has_many_digits: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Stage {
    Searching { bits: usize, pivots: usize },
    Proving { digits: usize },
    Pivoting { pivots: usize },
}

impl fmt::Display for Progress {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.stage {
            Stage::Searching { bits, pivots } => write!(out, "pivot {pivots} at {bits} bits"),
            Stage::Proving { digits } => write!(out, "proof at {digits} digits"),
            Stage::Pivoting { pivots } => write!(out, "exact pivot {pivots}"),
        }?;
        if self.has_many_digits {
            out.write_str("; fewer digits in payoffs would help")?;
        }
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum Unsolved {
    #[error("the solve was cancelled")]
    Cancelled,
    #[error("the answer failed its own check, which is a fault in spiel9")]
    FailedCheck,
}

/// A callback for the progress. It ends the solve by returning an error.
pub type Watcher<'a> = &'a mut dyn FnMut(Progress) -> Result<(), Unsolved>;

type StageWatcher<'a> = &'a mut dyn FnMut(Stage) -> Result<(), Unsolved>;

/// Proportions for each side's strategies.
struct Weights {
    rows: Vec<IBig>,
    columns: Vec<IBig>,
}

pub fn solve(matrix: &Matrix) -> Result<Solution, Unsolved> {
    solve_watched(matrix, &mut |_| Ok(()))
}

pub fn solve_watched(matrix: &Matrix, watcher: Watcher) -> Result<Solution, Unsolved> {
    Solver::new(matrix).solve(watcher)
}

/// Answers questions about one game, and pivots a large one only when a search has failed.
pub(super) struct Solver<'a> {
    matrix: &'a Matrix,
    has_many_digits: bool,
    /// The last tableau of the whole game, once there is one.
    tableau: Option<Tableau>,
}

impl<'a> Solver<'a> {
    pub fn new(matrix: &'a Matrix) -> Self {
        Self { matrix, has_many_digits: element_bits(matrix) > SMALL_PAYOFF_BITS, tableau: None }
    }

    pub fn solve(&mut self, watcher: Watcher) -> Result<Solution, Unsolved> {
        let matrix = self.matrix;
        if let Some(solution) = self.search(matrix, watcher)? {
            return Ok(solution);
        }
        let reduction = reduce(matrix);
        let tableau = self.pivot(&matrix.part(&reduction.rows, &reduction.columns), watcher)?;
        let solution = certify(matrix, &reduction, tableau.weights());
        if reduction.removals.is_empty() {
            self.tableau = Some(tableau);
        }
        solution.ok_or(Unsolved::FailedCheck)
    }

    /// Solves the game, or a slight variation of it, if that is quicker than exact pivoting.
    pub fn search(&self, matrix: &Matrix, watcher: Watcher) -> Result<Option<Solution>, Unsolved> {
        if self.tableau.is_some() {
            return Ok(None);
        }
        let watcher: StageWatcher = &mut |stage| watcher(self.progress(stage));
        let reduction = reduce(matrix);
        let part = (!reduction.removals.is_empty())
            .then(|| matrix.part(&reduction.rows, &reduction.columns));
        let reduced = part.as_ref().unwrap_or(matrix);
        if is_pivoted(matrix) {
            let mut tableau = Tableau::new(reduced);
            for pivots in 1.. {
                let Some(pivot) = tableau.next_pivot() else { break };
                tableau.pivot(pivot);
                watcher(Stage::Pivoting { pivots })?;
            }
            let solution = certify(matrix, &reduction, tableau.weights());
            return Ok(Some(solution.ok_or(Unsolved::FailedCheck)?));
        }
        for guide in guides(element_bits(reduced), self.has_many_digits) {
            let Some(basis) = (guide.find_basis)(reduced, watcher)? else { continue };
            let Some(weights) = modular::solve_basis(reduced, &basis, watcher)? else { continue };
            if let Some(solution) = certify(matrix, &reduction, weights) {
                return Ok(Some(solution));
            }
        }
        Ok(None)
    }

    /// Finds an optimal mix other than the given one by exact pivoting, if there is any.
    pub fn other_mix(
        &mut self,
        side: Side,
        given: &[RBig],
        watcher: Watcher,
    ) -> Result<Option<Vec<RBig>>, Unsolved> {
        let tableau = match self.tableau.take() {
            Some(tableau) => tableau,
            None => self.pivot(self.matrix, watcher)?,
        };
        let Weights { rows, columns } = tableau.weights();
        let own = as_mix(if side == Side::Row { rows } else { columns });
        let other = if own == given {
            tableau.other_weights(side, &mut |stage| watcher(self.progress(stage)))?.map(as_mix)
        } else {
            Some(own)
        };
        self.tableau = Some(tableau);
        Ok(other)
    }

    fn pivot(&self, matrix: &Matrix, watcher: Watcher) -> Result<Tableau, Unsolved> {
        let mut tableau = Tableau::new(matrix);
        tableau.optimise(|_| false, &mut |stage| watcher(self.progress(stage)))?;
        Ok(tableau)
    }

    fn progress(&self, stage: Stage) -> Progress {
        Progress { stage, has_many_digits: self.has_many_digits }
    }
}

fn element_bits(matrix: &Matrix) -> usize {
    let (low, high) = matrix.extremes();
    (high - low).bit_len()
}

/// Puts values in their places among `count` zeros.
pub(super) fn spread<T: Clone + Default>(count: usize, places: &[usize], values: Vec<T>) -> Vec<T> {
    let mut all = vec![T::default(); count];
    places.iter().zip(values).for_each(|(&place, value)| all[place] = value);
    all
}

fn as_mix(weights: Vec<IBig>) -> Vec<RBig> {
    let total: IBig = weights.iter().sum();
    weights.into_iter().map(|weight| RBig::from_parts_signed(weight, total.clone())).collect()
}

/// Lists the searches, cheapest first. With few digits, exact pivoting beats the precise ones.
fn guides(element_bits: usize, has_many_digits: bool) -> impl Iterator<Item = Guide> {
    let mut precise = has_many_digits.then(|| guide::precise(element_bits)).into_iter().flatten();
    let first = [Some(guide::FLOAT), precise.next(), Some(guide::FULL_BASIS)];
    first.into_iter().flatten().chain(precise)
}

/// Accepts weights for the reduced game if they are distributions, and if in the whole game the
/// least that the row mix earns is the most that the column mix concedes.
fn certify(matrix: &Matrix, reduction: &Reduction, weights: Weights) -> Option<Solution> {
    let check = |side: Side, kept: &[usize], weights: Vec<IBig>| {
        let total: IBig = weights.iter().sum();
        if total <= IBig::ZERO || weights.iter().any(Signed::is_negative) {
            return None;
        }
        let all = spread(matrix.count(side), kept, weights);
        let (bound, replies) = side.worst(&matrix.earnings(side, &all));
        Some((matrix.unscaled(bound) / RBig::from(total), as_mix(all), replies))
    };
    let (value, row_mix, columns) = check(Side::Row, &reduction.rows, weights.rows)?;
    let (conceded, column_mix, rows) = check(Side::Column, &reduction.columns, weights.columns)?;
    let (reduction, best_replies) = (reduction.clone(), [rows, columns]);
    (value == conceded).then_some(Solution { value, row_mix, column_mix, reduction, best_replies })
}
