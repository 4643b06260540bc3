//! What the player knows of a match.

use super::habit::Habit;
use super::hint::Hint;
use super::ladder::level;
use super::memory::{Memory, Turn, total};
use super::opponent::Opponent;
use super::task::Match;
use super::trick::Trick;
use crate::game::common::Board;

/// A sequence of rounds: the player's own, or par's.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    pub turns: Vec<Turn>,
    /// Each habit with its first round, if the level names it or the match is over.
    pub habits: Vec<(usize, Habit)>,
    /// The Wheel's order, if the Wheel is among those habits.
    pub wheel: Vec<usize>,
    /// The rounds in which a slip changed the column, once the match is over.
    pub slips: Vec<usize>,
}

impl Course {
    fn of(matrix: &[Vec<i8>], opponent: &Opponent, rows: &[usize], is_known: bool) -> Self {
        let turns = opponent.turns(matrix, rows);
        if !is_known {
            return Self { turns, habits: Vec::new(), wheel: Vec::new(), slips: Vec::new() };
        }
        let has_slipped = |&round: &usize| {
            let Some(turn) = turns.get(round) else { return false };
            let habitual =
                opponent.habitual_column(matrix, round, &Memory::of(matrix, &turns[..round]));
            habitual.is_some_and(|column| column != turn.column)
        };
        let slips = opponent.slips.iter().copied().filter(has_slipped).collect();
        let habits = opponent.habits_within(rows.len());
        let has_wheel = habits.iter().any(|&(_, habit)| habit == Habit::Wheel);
        let wheel = if has_wheel { opponent.wheel.clone() } else { Vec::new() };
        Self { turns, habits, wheel, slips }
    }

    pub fn total(&self) -> i32 {
        total(&self.turns)
    }

    pub fn habit_in(&self, round: usize) -> Option<Habit> {
        Some(self.habits.iter().rfind(|(first, _)| *first <= round)?.1)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchNotes {
    pub own: Course,
    pub rounds: usize,
    pub target: i32,
    /// While the habit is a secret, so is par.
    pub par: Option<i32>,
    /// Whether the habit is named and each lot is announced, so that the board can be played again.
    pub is_open_handed: bool,
    /// The column that has been announced for the next round.
    pub opening: Option<usize>,
    /// Whether another habit takes over at some point.
    pub changes: bool,
    pub hints: Vec<Hint>,
    /// There is none until the match is over.
    pub solution: Option<Solution>,
}

/// How par does it. Notes are made for every frame, so its course and its trick are worked out only
/// when a page asks for them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    opponent: Opponent,
    rows: Vec<usize>,
}

impl Solution {
    pub fn course(&self, matrix: &[Vec<i8>]) -> Course {
        Course::of(matrix, &self.opponent, &self.rows, true)
    }

    pub fn trick(&self, matrix: &[Vec<i8>]) -> Trick {
        Trick::of(matrix, &self.opponent, &self.rows)
    }
}

impl Match {
    pub(in crate::game) fn shown(&self, board: &Board) -> MatchNotes {
        let is_over = board.outcome.is_some();
        let is_known = is_over || level(board.level).habit.is_some();
        let solution =
            |rows: &Vec<usize>| Solution { opponent: self.opponent.clone(), rows: rows.clone() };
        MatchNotes {
            own: Course::of(&board.matrix, &self.opponent, &self.rows, is_known),
            rounds: self.opponent.rounds(),
            target: self.target,
            par: self.par(board).filter(|_| is_known),
            is_open_handed: self.is_open_handed(board),
            opening: self.opening(board).filter(|_| board.is_shown()),
            changes: self.opponent.change.is_some(),
            hints: self.hints.clone(),
            solution: self.par_rows.as_ref().filter(|_| is_over).map(solution),
        }
    }
}
