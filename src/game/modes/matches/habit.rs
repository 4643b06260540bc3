//! The six habits by which the calculator picks its column. Ties go to the lowest number.

use super::memory::Memory;
use crate::game::common::Mark;
use serde::Deserialize;
use std::cmp::Reverse;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Habit {
    Wheel,
    Avenger,
    Gambler,
    Echo,
    Bookkeeper,
    Fox,
}

fn lowest(count: usize, worth: impl Fn(usize) -> i32) -> usize {
    (0..count).min_by_key(|&index| worth(index)).unwrap_or(0)
}

fn worst_column(matrix: &[Vec<i8>], row: usize) -> usize {
    lowest(matrix.len(), |column| matrix[row][column].into())
}

pub(super) fn best_row(matrix: &[Vec<i8>], column: usize) -> usize {
    (0..matrix.len()).min_by_key(|&row| Reverse(matrix[row][column])).unwrap_or(0)
}

impl Habit {
    /// The pencil's stroke through its card.
    pub fn mark(self) -> Mark {
        Mark::Card(self as usize)
    }

    pub const ALL: [Self; 6] =
        [Self::Wheel, Self::Avenger, Self::Gambler, Self::Echo, Self::Bookkeeper, Self::Fox];

    pub fn name(self) -> &'static str {
        match self {
            Self::Wheel => "Wheel",
            Self::Avenger => "Avenger",
            Self::Gambler => "Gambler",
            Self::Echo => "Echo",
            Self::Bookkeeper => "Bookkeeper",
            Self::Fox => "Fox",
        }
    }

    /// Returns the name as it fits on the display.
    pub(super) fn display_name(self) -> String {
        if self == Self::Bookkeeper { "BOOK".into() } else { self.name().to_uppercase() }
    }

    pub fn rule(self) -> &'static str {
        match self {
            Self::Wheel => "Visits all columns in a fixed order, never just left to right.",
            Self::Avenger => "Plays the column that would have hurt your last row most.",
            Self::Gambler => "Stays if you got a negative number. Otherwise moves one right.",
            Self::Echo => "Plays the number of your row of two rounds ago.",
            Self::Bookkeeper => "Adds up the rows you played, and takes the lowest column.",
            Self::Fox => "Expects your best answer to the Avenger's column, and hurts that row.",
        }
    }

    /// Whether the player's rows can lead it into a column that it would not come to anyway.
    pub fn can_be_steered(self) -> bool {
        !matches!(self, Self::Wheel | Self::Gambler)
    }

    /// Returns the next column. Early in a match there may be none. `wheel` is the order of the
    /// columns for the Wheel.
    pub(super) fn column(
        self,
        matrix: &[Vec<i8>],
        wheel: &[usize],
        memory: &Memory,
    ) -> Option<usize> {
        let size = matrix.len();
        let (row, column) = memory.last?;
        Some(match self {
            Self::Wheel => wheel[(wheel.iter().position(|&at| at == column)? + 1) % size],
            Self::Avenger => worst_column(matrix, row),
            Self::Gambler if matrix[row][column] < 0 => column,
            Self::Gambler => (column + 1) % size,
            Self::Echo => memory.earlier_row?,
            Self::Bookkeeper => lowest(size, |column| memory.sums[column].into()),
            Self::Fox => worst_column(matrix, best_row(matrix, worst_column(matrix, row))),
        })
    }

    /// Says which column the habit picks next, and why.
    pub fn reason(self, matrix: &[Vec<i8>], wheel: &[usize], memory: &Memory) -> Option<String> {
        let column = self.column(matrix, wheel, memory)? + 1;
        let (last_row, last_column) = memory.last?;
        let (row, before) = (last_row + 1, last_column + 1);
        Some(match self {
            Self::Wheel => format!("column {column}, which follows {before} on the wheel"),
            Self::Avenger => format!("column {column}, the lowest of your last row, {row}"),
            Self::Gambler if column == before => {
                format!("column {column} again, as you had lost there")
            }
            Self::Gambler => format!("column {column}, the next after {before}, where you had won"),
            Self::Echo => format!("column {column}, as you played row {column} two rounds before"),
            Self::Bookkeeper => {
                let sums = memory.sums[..matrix.len()].iter().map(i16::to_string);
                let sums = sums.collect::<Vec<_>>().join(", ").replace('-', "−");
                format!("column {column}, as your rows so far added up to {sums}")
            }
            Self::Fox => {
                let avenged = worst_column(matrix, last_row);
                let (avenged, answer) = (avenged + 1, best_row(matrix, avenged) + 1);
                format!(
                    "column {column}, against row {answer}, your best answer to the Avenger's column {avenged}"
                )
            }
        })
    }
}

/// Lists every order that the Wheel can have. Each starts at the first column.
pub(super) fn wheels(size: usize) -> Vec<Vec<usize>> {
    let mut orders = vec![vec![0]];
    for column in 1..size {
        let insert =
            |order: &Vec<usize>, at: usize| [&order[..at], &[column], &order[at..]].concat();
        orders =
            orders.iter().flat_map(|order| (1..=column).map(move |at| insert(order, at))).collect();
    }
    orders.retain(|order| !order.is_sorted());
    orders
}
