//! A hint rules out a habit, and names the round that shows it.

use super::habit::{Habit, wheels};
use super::memory::{Memory, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub habit: Habit,
    /// A round, counted from 0, that the habit fails to explain, and that was no slip.
    pub round: usize,
}

impl Hint {
    pub fn text(self, matrix: &[Vec<i8>], turns: &[Turn]) -> String {
        let (name, number, column) =
            (self.habit.name(), self.round + 1, turns[self.round].column + 1);
        // The Wheel has no single order to argue from.
        match self.habit.reason(matrix, &[], &Memory::of(matrix, &turns[..self.round])) {
            Some(reason) => format!(
                "It is not the {name}. In round {number}, which was no slip, that would have played {reason}. The calculator played {column}."
            ),
            None => format!(
                "It is not the {name}. Round {number} was no slip, and no order of the columns explains its column {column} together with the rounds before it."
            ),
        }
    }

    /// Finds the first round, other than a slip, by which the habit has failed with every wheel.
    pub(super) fn against(
        habit: Habit,
        matrix: &[Vec<i8>],
        turns: &[Turn],
        slips: &[usize],
    ) -> Option<Self> {
        let mut wheels = wheels(matrix.len());
        let round = (0..turns.len()).filter(|round| !slips.contains(round)).find(|&round| {
            let memory = Memory::of(matrix, &turns[..round]);
            wheels.retain(|wheel| {
                habit
                    .column(matrix, wheel, &memory)
                    .is_none_or(|column| column == turns[round].column)
            });
            wheels.is_empty()
        })?;
        Some(Self { habit, round })
    }
}
