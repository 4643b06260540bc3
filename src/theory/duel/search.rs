//! Finds a table worth serving. Seeds name tables, so the order of the draws must not change.
//!
//! Hardly any random table has an answer in tenths that needs three moves. So the answer is
//! drawn first, and the counters are drawn from those that it holds to the target or above.

use super::{PARTS, Size, Table, best_mixes, holding_mix, mixes, weighted};
use crate::theory::chance::{draw_below, draw_one, stream};

const LIMIT: i32 = 9;
/// After this many tables, another answer and target are drawn.
const TRIES_PER_ANSWER: usize = 200;

pub fn table(size: Size, seed: u64) -> Table {
    let (moves, counters) = size.shape();
    let random = &mut stream(seed, u64::MAX - size as u64);
    let needed = if moves == 3 { *draw_one(random, &[2, 3]) } else { 2 };
    let used = |mix: &Vec<u8>| mix.iter().filter(|&&share| share > 0).count();
    let answers: Vec<_> = mixes(moves).into_iter().filter(|mix| used(mix) == needed).collect();
    let opposing = mixes(counters);
    let span = 2 * LIMIT + 1;
    let columns: Vec<[i32; 3]> = (0..span.pow(moves as u32))
        .map(|code| [0, 1, 2].map(|place| code / span.pow(place) % span - LIMIT))
        .collect();
    loop {
        let answer = draw_one(random, &answers);
        let earns = |column: &[i32; 3]| weighted(column, answer);
        // Halfway between two draws keeps the target from the extremes, where tables are dull.
        let target = (earns(draw_one(random, &columns)) + earns(draw_one(random, &columns))) / 2;
        let tight: Vec<_> = columns.iter().filter(|column| earns(column) == target).collect();
        let loose: Vec<_> = columns.iter().filter(|column| earns(column) >= target).collect();
        for _ in 0..if tight.len() < needed { 0 } else { TRIES_PER_ANSWER } {
            let mut chosen = Vec::new();
            for count in 0..counters {
                let column = *draw_one(random, if count < needed { &tight } else { &loose });
                chosen.insert(draw_below(random, count as u64 + 1) as usize, column);
            }
            let table: Table =
                (0..moves).map(|row| chosen.iter().map(|column| column[row]).collect()).collect();
            let beats_every_move = table
                .iter()
                .all(|row| row.iter().any(|element| element * i32::from(PARTS) < target));
            let has_twins = (1..counters).any(|index| chosen[..index].contains(&chosen[index]));
            if beats_every_move
                && !has_twins
                && holding_mix(&table, target, &opposing).is_some()
                && best_mixes(&table).1.iter().map(used).min() == Some(needed)
            {
                return table;
            }
        }
    }
}
