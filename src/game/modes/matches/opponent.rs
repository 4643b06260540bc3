//! The calculator's side of a match. All of it is drawn before the first round.

use super::habit::{Habit, wheels};
use super::memory::{MOST_COLUMNS, Memory, Turn};

/// No release has dealt a longer match.
const MOST_ROUNDS: usize = 24;

/// Rounds are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opponent {
    pub habit: Habit,
    /// The round from which another habit takes over.
    pub change: Option<(usize, Habit)>,
    /// The order of the columns for the Wheel.
    pub wheel: Vec<usize>,
    /// For each round, the column that is played if the habit gives none, or slips.
    pub lots: Vec<usize>,
    pub slips: Vec<usize>,
}

impl Opponent {
    pub(super) fn rounds(&self) -> usize {
        self.lots.len()
    }

    pub(super) fn habit_in(&self, round: usize) -> Habit {
        self.change.filter(|&(first, _)| first <= round).map_or(self.habit, |(_, habit)| habit)
    }

    /// Lists the habits of the first so many rounds, each with its first round.
    pub(super) fn habits_within(&self, rounds: usize) -> Vec<(usize, Habit)> {
        let change = self.change.filter(|&(first, _)| first < rounds);
        [(0, self.habit)].into_iter().chain(change).collect()
    }

    /// Whether a habit is in play in this round or a later one.
    pub(super) fn is_to_come(&self, habit: Habit, round: usize) -> bool {
        [round, usize::MAX].into_iter().any(|round| self.habit_in(round) == habit)
    }

    /// Returns the column that the habit in play gives, which a slip may overrule.
    pub(super) fn habitual_column(
        &self,
        matrix: &[Vec<i8>],
        round: usize,
        memory: &Memory,
    ) -> Option<usize> {
        self.habit_in(round).column(matrix, &self.wheel, memory)
    }

    /// Returns a round's column. It comes from the rounds before, so the row cannot change it.
    pub(super) fn column(&self, matrix: &[Vec<i8>], round: usize, memory: &Memory) -> usize {
        let habitual = self.habitual_column(matrix, round, memory);
        habitual.filter(|_| !self.slips.contains(&round)).unwrap_or(self.lots[round])
    }

    /// Plays against these rows, as far as there are rounds.
    pub(super) fn turns(&self, matrix: &[Vec<i8>], rows: &[usize]) -> Vec<Turn> {
        self.play(matrix, |round, _| rows.get(round).copied()).collect()
    }

    /// Plays against one who is told each round's number and column, until that one has no more rows.
    pub(super) fn play(
        &self,
        matrix: &[Vec<i8>],
        player: impl Fn(usize, usize) -> Option<usize>,
    ) -> impl Iterator<Item = Turn> {
        let mut memory = Memory::default();
        let mut total = 0;
        (0..self.rounds()).map_while(move |round| {
            let column = self.column(matrix, round, &memory);
            let row = player(round, column)?;
            memory = memory.after(matrix, row, column);
            total += i32::from(matrix[row][column]);
            Some(Turn { row, column, element: matrix[row][column], total })
        })
    }

    pub(super) fn fits(&self, size: usize) -> bool {
        size <= MOST_COLUMNS
            && wheels(size).contains(&self.wheel)
            && (1..=MOST_ROUNDS).contains(&self.rounds())
            && self.lots.iter().all(|&column| column < size)
    }
}
