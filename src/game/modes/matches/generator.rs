//! Deals boards on which a small loss now earns a large gain later. Players share seeds, so no draw
//! here may change.

use super::habit::{Habit, best_row, wheels};
use super::ladder::Level;
use super::opponent::Opponent;
use super::par;
use crate::theory::Matrix;
use crate::theory::chance::{draw_below, draw_one, shuffled};
use crate::theory::solver::solve;
use dashu_ratio::RBig;
use rand::Rng;

/// One round in this many is a slip, on the levels that have them.
const ROUNDS_PER_SLIP: u64 = 10;
/// A second habit takes over from one of these rounds, counted from 0.
pub(super) const CHANGES: [usize; 5] = [6, 7, 8, 9, 10];

/// The best element of the rich column, of the poor one, and of any other.
const BEST_ELEMENTS: [&[i8]; 3] = [&[7, 8, 9], &[1, 2], &[2, 3, 4, 5, 6]];
const OTHER_ELEMENTS: [i8; 8] = [-6, -5, -4, -3, -2, -1, 1, 2];

const LEAST_PAR_PER_ROUND: i32 = 3;
/// Boards that would need a higher par seldom have it, so it is not searched for.
const MOST_NEEDED_PER_ROUND: i32 = 5;

type Rows = Vec<Vec<i8>>;

/// Draws the habits, and then a board for them.
pub(super) fn deal(random: &mut impl Rng, level: Level) -> (Rows, Opponent) {
    let habit = level.habit.unwrap_or_else(|| *draw_one(random, &Habit::ALL));
    let others: Vec<_> = Habit::ALL.into_iter().filter(|&other| other != habit).collect();
    let change = level.changes.then(|| (*draw_one(random, &CHANGES), *draw_one(random, &others)));
    deal_against(random, level, habit, change)
}

/// The habits outlast all rejections, or those that are easy to fit would be good guesses.
pub(super) fn deal_against(
    random: &mut impl Rng,
    level: Level,
    habit: Habit,
    change: Option<(usize, Habit)>,
) -> (Rows, Opponent) {
    let wheels = wheels(level.size);
    loop {
        let matrix = draw_matrix(random, level.size);
        if !matrix.iter().all(|row| has_both_signs(row)) {
            continue;
        }
        let opponent = Opponent {
            habit,
            change,
            wheel: draw_one(random, &wheels).clone(),
            lots: (0..level.rounds)
                .map(|_| draw_below(random, level.size as u64) as usize)
                .collect(),
            slips: (1..level.rounds)
                .filter(|_| level.slips && draw_below(random, ROUNDS_PER_SLIP) == 0)
                .collect(),
        };
        if rewards_reading(&matrix, &opponent) && is_safe_play_futile(&matrix) {
            return (matrix, opponent);
        }
    }
}

/// Draws a matrix with one rich column and one poor one.
fn draw_matrix(random: &mut impl Rng, size: usize) -> Rows {
    let mut matrix = vec![vec![0; size]; size];
    for (kind, column) in shuffled(random, size).into_iter().enumerate() {
        let best = *draw_one(random, BEST_ELEMENTS[kind.min(2)]);
        let lower = &OTHER_ELEMENTS[..OTHER_ELEMENTS.partition_point(|&element| element < best)];
        let best_row = draw_below(random, size as u64) as usize;
        for (row, elements) in matrix.iter_mut().enumerate() {
            elements[column] = if row == best_row { best } else { *draw_one(random, lower) };
        }
    }
    matrix
}

fn has_both_signs(row: &[i8]) -> bool {
    row.iter().any(|&element| element > 0) && row.iter().any(|&element| element < 0)
}

/// Whether par is high, and far above what lazy players get. A quick search settles that, since par
/// can only be higher than what it finds. So the slow, exact one runs once for each deal.
fn rewards_reading(matrix: &[Vec<i8>], opponent: &Opponent) -> bool {
    let total = |player: &dyn Fn(usize, usize) -> usize| {
        let turns = opponent.play(matrix, |round, column| Some(player(round, column)));
        turns.last().map_or(0, |turn| turn.total)
    };
    let greedy = total(&|_, column| best_row(matrix, column));
    let rounds = opponent.rounds() as i32;
    let outdoes_greed =
        |par: i32| greedy_per_cent(opponent).is_none_or(|most| 100 * greedy <= most * par);
    if !outdoes_greed(MOST_NEEDED_PER_ROUND * rounds) {
        return false;
    }
    let held = (0..matrix.len()).map(|row| total(&|_, _| row)).max().unwrap_or(0);
    if 3 * held > MOST_NEEDED_PER_ROUND * rounds {
        return false;
    }
    let rows = par::good_rows(matrix, opponent);
    let found = total(&|round, _| rows[round]);
    found >= LEAST_PAR_PER_ROUND * rounds && found >= 3 * held && outdoes_greed(found)
}

/// Gives the most of par that a player may get who takes the best element of each column. There is
/// no limit if no habit can be steered.
fn greedy_per_cent(opponent: &Opponent) -> Option<i32> {
    let second = opponent.change.map(|(_, habit)| habit.can_be_steered());
    match (opponent.habit.can_be_steered(), second) {
        (true, None) => Some(60),
        (true, Some(true)) => Some(80),
        (true, Some(false)) | (false, Some(true)) => Some(90),
        (false, None | Some(false)) => None,
    }
}

fn is_safe_play_futile(matrix: &[Vec<i8>]) -> bool {
    solve(&Matrix::from_whole(matrix))
        .is_ok_and(|solution| solution.value * RBig::from(4) <= RBig::ONE)
}
