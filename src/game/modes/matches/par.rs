//! Par: the highest total that any sequence of rows gets against an opponent.
//!
//! The search goes round by round. Of the lines that leave the opponent in the same state, only the
//! best can lead to par, so a few thousand stand for the 4^18 of a long match.

use super::habit::Habit;
use super::memory::{MOST_COLUMNS, Memory};
use super::opponent::Opponent;
use std::cmp::Reverse;

/// All that the columns still to come depend on, besides the rows still to come.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    sums: [i16; MOST_COLUMNS],
    last_row: usize,
    next_column: usize,
}

struct Line {
    state: State,
    memory: Memory,
    total: i32,
    /// The rows so far, as the digits of a number whose base is the board's size.
    rows: u64,
}

/// Finds the rows that get par. Among equals it takes the lowest rows first.
pub(super) fn best_rows(matrix: &[Vec<i8>], opponent: &Opponent) -> Vec<usize> {
    search(matrix, opponent, usize::MAX)
}

/// Finds good rows quickly, by following only the few lines that lead after each round.
pub(super) fn good_rows(matrix: &[Vec<i8>], opponent: &Opponent) -> Vec<usize> {
    search(matrix, opponent, 8)
}

fn search(matrix: &[Vec<i8>], opponent: &Opponent, most_lines: usize) -> Vec<usize> {
    let size = matrix.len() as u64;
    let line = |round: usize, memory: Memory, total: i32, rows: u64| Line {
        state: state(matrix, opponent, round, &memory),
        memory,
        total,
        rows,
    };
    let mut lines = vec![line(0, Memory::default(), 0, 0)];
    for round in 1..=opponent.rounds() {
        let with_row = |before: &Line, row: usize| {
            let column = before.state.next_column;
            let total = before.total + i32::from(matrix[row][column]);
            line(
                round,
                before.memory.after(matrix, row, column),
                total,
                before.rows * size + row as u64,
            )
        };
        let longer =
            lines.iter().flat_map(|before| (0..matrix.len()).map(|row| with_row(before, row)));
        lines = longer.collect();
        lines.sort_unstable_by_key(|line| (line.state, Reverse(line.total), line.rows));
        lines.dedup_by_key(|line| line.state);
        if lines.len() > most_lines {
            lines.sort_unstable_by_key(|line| (Reverse(line.total), line.rows));
            lines.truncate(most_lines);
        }
    }
    // After the last round all lines have the same state.
    let digit = |place: usize| (lines[0].rows / size.pow(place as u32) % size) as usize;
    (0..opponent.rounds()).rev().map(digit).collect()
}

/// Gives the state before a round. What no habit will ask for again is left at 0.
fn state(matrix: &[Vec<i8>], opponent: &Opponent, round: usize, memory: &Memory) -> State {
    let mut state = State { sums: [0; MOST_COLUMNS], last_row: 0, next_column: 0 };
    if round == opponent.rounds() {
        return state;
    }
    state.next_column = opponent.column(matrix, round, memory);
    if opponent.is_to_come(Habit::Echo, round + 1) {
        state.last_row = memory.last.map_or(0, |(row, _)| row);
    }
    if opponent.is_to_come(Habit::Bookkeeper, round + 1) {
        state.sums = memory.sums;
    }
    state
}
