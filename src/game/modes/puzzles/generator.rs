//! Deals a puzzle from the inside out: the answer, a kernel that has this answer, further lines of
//! the core, and dominated lines. Seeds depend on every draw here.

use super::climb::has_no_dead_end;
use super::ladder::{self, Idea, Level};
use super::lines::{count, gain, is_dominated, part, worst_places};
use super::pair::{Pair, chase};
use crate::theory::Side;
use crate::theory::chance::{draw_below, shuffled};
use crate::theory::tenths::PARTS;
use rand::Rng;
use std::iter::{repeat_n, repeat_with};

/// Elements run from minus this to this.
pub const LIMIT: i8 = 9;
/// A line that does not fit after so many draws may have no room, so the attempt starts again.
const TRIES: usize = 30;
/// Not every split of the decoy fits every answer, so after so many attempts any will do.
const DECOY_TRIES: usize = 500;

type Rows = Vec<Vec<i8>>;

/// A matrix in which the player has exactly one optimal mix, and that in tenths.
pub fn deal(random: &mut impl Rng, level: u8) -> Vec<Vec<i8>> {
    let needs_check = ladder::introduces_check(level);
    let level = ladder::level(level);
    if level.idea != Idea::Saddle {
        return mixed(random, level, needs_check);
    }
    let size = usize::from(level.size);
    let matrix = saddle(random, size);
    part(&matrix, &[shuffled(random, size), shuffled(random, size)])
}

/// A matrix whose first element is a saddle point. Its row takes any rank by sum equally often,
/// and no element lies far below it, or the safe row would be the one with the least spread.
fn saddle(random: &mut impl Rng, size: usize) -> Rows {
    let rank = below(random, size);
    let sum = |row: &[i8]| row.iter().sum::<i8>();
    loop {
        let value = between(random, -5, 5);
        let mut draw = |row, column| match (row, column) {
            (0, 0) => value,
            (0, _) => between(random, value + 1, LIMIT),
            (_, 0) => between(random, value - 4, value - 1),
            _ => between(random, value - 4, LIMIT),
        };
        let rows: Rows =
            (0..size).map(|row| (0..size).map(|column| draw(row, column)).collect()).collect();
        if rows.iter().filter(|row| sum(row) > sum(&rows[0])).count() == rank {
            return rows;
        }
    }
}

/// A matrix whose answer mixes two or three rows. With `needs_check`, the chase alone does not find it.
fn mixed(random: &mut impl Rng, level: Level, needs_check: bool) -> Rows {
    let size = usize::from(level.size);
    // The split outlasts all rejections, or the splits that are easy to fit would be good guesses.
    let split = split(random, if level.idea == Idea::ThreeRows { 3 } else { 2 });
    // The decoy's split is drawn too, or the more even of two pairs would be the decoy.
    let mut decoys = repeat_n(between(random, 1, 9) as u8, DECOY_TRIES);
    loop {
        if let Some(core) = core(random, level, &split, decoys.next())
            && let Some(matrix) = (0..TRIES).find_map(|_| padded(random, &core, size))
        {
            let order = [shuffled(random, size), shuffled(random, size)];
            let answer: Vec<u8> =
                order[0].iter().map(|&row| split.get(row).copied().unwrap_or(0)).collect();
            let matrix = part(&matrix, &order);
            if !needs_check || chase_misleads(&matrix, &answer) {
                return matrix;
            }
        }
    }
}

/// Whether the chase from the first row ends in gaps that do not even round to the answer.
fn chase_misleads(matrix: &[Vec<i8>], answer: &[u8]) -> bool {
    let Some((_, pair)) = chase(matrix, 0) else { return false };
    let weights = pair.weights(Side::Row);
    let sum = weights[0] + weights[1];
    let is_far = |(row, weight): (usize, i32)| {
        2 * (weight * i32::from(PARTS) - sum * i32::from(answer[row])).abs() > sum
    };
    pair.lines(Side::Row).into_iter().zip(weights).any(is_far)
}

/// Ten parts for some rows, with at least one for each.
fn split(random: &mut impl Rng, rows: usize) -> Vec<u8> {
    loop {
        let split: Vec<u8> = repeat_with(|| between(random, 1, 9) as u8).take(rows).collect();
        if split.iter().sum::<u8>() == PARTS {
            return split;
        }
    }
}

fn core(random: &mut impl Rng, level: Level, split: &[u8], decoy: Option<u8>) -> Option<Rows> {
    let mut core = kernel(random, split)?;
    if level.idea == Idea::ThreeRows {
        return (needs_all_columns(&core) && has_no_dead_end(&core, split)).then_some(core);
    }
    Pair::new(&core, [[0, 1]; 2])?;
    if level.core == [2, 2] {
        return Some(core);
    }
    for side in Side::BOTH {
        while count(&core, side) < level.core[side as usize] {
            core = (0..TRIES).find_map(|_| with_unused_line(random, &core, side, level.idea))?;
        }
    }
    (has_decoy(&core, decoy) && yields_to_the_pencil(&core)).then_some(core)
}

/// A square in which every column pays the same against the split.
fn kernel(random: &mut impl Rng, split: &[u8]) -> Option<Rows> {
    let pays = |column: &[i8]| -> i32 {
        column
            .iter()
            .zip(split)
            .map(|(&element, &parts)| i32::from(element) * i32::from(parts))
            .sum()
    };
    let mut columns = vec![line(random, split.len())];
    let value = pays(&columns[0]);
    while columns.len() < split.len() {
        let column = (0..TRIES).find_map(|_| {
            let mut column = line(random, split.len());
            let last = i32::from(column[0]) + (value - pays(&column)) / i32::from(split[0]);
            column[0] = last.clamp((-LIMIT).into(), LIMIT.into()) as i8;
            (pays(&column) == value && !columns.contains(&column)).then_some(column)
        })?;
        columns.push(column);
    }
    Some((0..split.len()).map(|row| columns.iter().map(|column| column[row]).collect()).collect())
}

/// Whether just one mix of the columns makes three rows level, and it uses all three.
fn needs_all_columns(kernel: &[Vec<i8>]) -> bool {
    let lead = |row: usize, at: usize| i32::from(kernel[row][at % 3] - kernel[0][at % 3]);
    let weight = |at: usize| lead(1, at + 1) * lead(2, at + 2) - lead(1, at + 2) * lead(2, at + 1);
    weight(0) * weight(1) > 0 && weight(0) * weight(2) > 0
}

/// Adds a line that does a little worse than the kernel's lines, and leaves no line dominated.
fn with_unused_line(random: &mut impl Rng, core: &Rows, side: Side, idea: Idea) -> Option<Rows> {
    let line = line(random, count(core, side.other()));
    let kernel = Pair::new(core, [[0, 1]; 2])?;
    let [first, second] = kernel.weights(side.other());
    let total = first * i32::from(line[0]) + second * i32::from(line[1]);
    let tenths_worse = 10 * gain(side, kernel.total(side, 0) - total) / (first + second);
    // A pencil graph must separate the crossings, but a line far behind would show in the sums.
    let allowed = if idea == Idea::ColumnCheck { 10..=30 } else { 3..=20 };
    if !allowed.contains(&tenths_worse) {
        return None;
    }
    let mut core = core.clone();
    if side == Side::Row {
        core.push(line);
    } else {
        core.iter_mut().zip(line).for_each(|(row, element)| row.push(element));
    }
    (0..count(&core, side)).all(|line| !is_dominated(&core, side, line)).then_some(core)
}

/// Whether another crossing pair gives a wrong mix in tenths, with these parts for one of its rows.
fn has_decoy(core: &[Vec<i8>], parts: Option<u8>) -> bool {
    let twos = |side| (0..count(core, side)).flat_map(|b| (0..b).map(move |a| [a, b]));
    let mix = |rows, columns| Pair::new(core, [rows, columns])?.mix();
    let answer = mix([0, 1], [0, 1]);
    twos(Side::Row)
        .flat_map(|rows| twos(Side::Column).filter_map(move |columns| mix(rows, columns)))
        .any(|mix| parts.is_none_or(|parts| mix.contains(&parts)) && Some(mix) != answer)
}

/// Whether the chase meets no tie, and leads through checks and swaps to the answer from any row.
fn yields_to_the_pencil(core: &[Vec<i8>]) -> bool {
    let has_no_tie =
        |side| (0..count(core, side)).all(|line| worst_places(core, side, line).len() == 1);
    let settles = |row| chase(core, row)?.1.settle(&[Side::Column, Side::Row]);
    Side::BOTH.into_iter().all(has_no_tie) && (0..core.len()).all(|row| settles(row).is_some())
}

/// Fills the core up to a square with dominated lines. Each lies only 1 to 3 from its parent in
/// every element, so that sums do not reveal the core.
fn padded(random: &mut impl Rng, core: &[Vec<i8>], size: usize) -> Option<Rows> {
    let [row_parents, column_parents] = Side::BOTH.map(|side| {
        let lines = count(core, side);
        (0..size).map(|line| (line >= lines).then(|| below(random, lines))).collect::<Vec<_>>()
    });
    let mut rows = core.to_vec();
    rows.resize(size, Vec::new());
    for (row, row_parent) in row_parents.into_iter().enumerate() {
        for column_parent in &column_parents[rows[row].len()..] {
            let (mut low, mut high) = (-LIMIT, LIMIT);
            if let Some(parent) = row_parent {
                let above = rows[parent][rows[row].len()];
                (low, high) = (low.max(above - 3), high.min(above - 1));
            }
            if let Some(parent) = *column_parent {
                let beside = rows[row][parent];
                (low, high) = (low.max(beside + 1), high.min(beside + 3));
            }
            if low > high {
                return None;
            }
            rows[row].push(between(random, low, high));
        }
    }
    Some(rows)
}

fn line(random: &mut impl Rng, length: usize) -> Vec<i8> {
    repeat_with(|| between(random, -LIMIT, LIMIT)).take(length).collect()
}

fn between(random: &mut impl Rng, low: i8, high: i8) -> i8 {
    low + below(random, (high - low + 1) as usize) as i8
}

fn below(random: &mut impl Rng, bound: usize) -> usize {
    draw_below(random, bound as u64) as usize
}
