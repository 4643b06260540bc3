//! The rounds of a match, and the little that a habit remembers of them.

/// The largest board. Those of five rows are in saved games only.
pub(super) const MOST_COLUMNS: usize = 5;

/// One round of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub row: usize,
    pub column: usize,
    pub element: i8,
    pub total: i32,
}

pub(super) fn total(turns: &[Turn]) -> i32 {
    turns.last().map_or(0, |turn| turn.total)
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Memory {
    /// The row and the column of the last round.
    pub(super) last: Option<(usize, usize)>,
    /// The row of the round before that.
    pub(super) earlier_row: Option<usize>,
    /// Each column's sum over all the rows that have been played.
    pub sums: [i16; MOST_COLUMNS],
}

impl Memory {
    pub fn of(matrix: &[Vec<i8>], turns: &[Turn]) -> Self {
        turns
            .iter()
            .fold(Self::default(), |memory, turn| memory.after(matrix, turn.row, turn.column))
    }

    pub(super) fn after(mut self, matrix: &[Vec<i8>], row: usize, column: usize) -> Self {
        for (sum, &element) in self.sums.iter_mut().zip(&matrix[row]) {
            *sum += i16::from(element);
        }
        self.earlier_row = self.last.map(|(row, _)| row);
        self.last = Some((row, column));
        self
    }
}
