//! The Solver tab: a grid, its answer, and practice against it.

mod job;

pub use job::{Finished, Job, Solved};

use crate::text::printable;
use crate::theory::chance::{draw_from, stream};
use crate::theory::reader::LONGEST_SIDE;
use crate::theory::solver::{LARGEST_PIVOTED, Progress};
use crate::theory::{NamedGame, Side};
use dashu_ratio::RBig;
use std::sync::Arc;

/// The most characters that can be typed into a cell.
const LONGEST_CELL: usize = 24;

#[derive(Clone, Debug, Default)]
pub enum Answer {
    /// The grid is to be solved.
    #[default]
    Wanted,
    /// This text is to be read and solved.
    Pasted(String),
    Pending(Option<Progress>),
    Solved(Arc<Solved>),
    Refused(String),
}

/// Rounds played against the column player's optimal mix.
#[derive(Clone, Debug, Default)]
pub struct Practice {
    pub rounds: u32,
    pub total: RBig,
    pub last: Option<(usize, usize)>,
}

#[derive(Clone, Debug)]
pub struct SolverTab {
    cells: Vec<Vec<String>>,
    row_names: Vec<String>,
    column_names: Vec<String>,
    answer: Answer,
    practice: Practice,
    /// Counts the changes, so that the result of an outdated job is dropped.
    revision: u64,
}

impl Default for SolverTab {
    fn default() -> Self {
        let names = ["Rock", "Paper", "Scissors"].map(String::from).to_vec();
        let cells = as_cells(&[vec![0, -1, 1], vec![1, 0, -1], vec![-1, 1, 0]]);
        Self {
            cells,
            row_names: names.clone(),
            column_names: names,
            answer: Answer::Wanted,
            practice: Practice::default(),
            revision: 0,
        }
    }
}

fn as_cells(rows: &[Vec<i8>]) -> Vec<Vec<String>> {
    rows.iter().map(|row| row.iter().map(i8::to_string).collect()).collect()
}

impl SolverTab {
    pub fn cells(&self) -> &[Vec<String>] {
        &self.cells
    }

    pub fn cell(&self, row: usize, column: usize) -> Option<&String> {
        self.cells.get(row)?.get(column)
    }

    pub fn count(&self, side: Side) -> usize {
        if side == Side::Row { self.cells.len() } else { self.cells[0].len() }
    }

    /// Those that were given. The rest go by their numbers.
    pub(super) fn names(&self, side: Side) -> &[String] {
        if side == Side::Row { &self.row_names } else { &self.column_names }
    }

    pub fn name(&self, side: Side, index: usize) -> String {
        self.names(side).get(index).map_or_else(|| (index + 1).to_string(), String::clone)
    }

    pub fn is_editable(&self) -> bool {
        self.count(Side::Row).max(self.count(Side::Column)) <= LARGEST_PIVOTED
    }

    pub fn answer(&self) -> &Answer {
        &self.answer
    }

    pub fn solved(&self) -> Option<&Solved> {
        if let Answer::Solved(solved) = &self.answer { Some(solved) } else { None }
    }

    pub fn practice(&self) -> &Practice {
        &self.practice
    }

    fn changed(&mut self) {
        (self.answer, self.practice) = (Answer::Wanted, Practice::default());
        self.revision += 1;
    }

    pub fn reset(&mut self) {
        *self = Self { revision: self.revision + 1, ..Self::default() };
    }

    pub fn take_matrix(&mut self, rows: &[Vec<i8>]) {
        (self.cells, self.row_names, self.column_names) = (as_cells(rows), Vec::new(), Vec::new());
        self.changed();
    }

    pub fn paste(&mut self, text: String) {
        self.changed();
        self.answer = Answer::Pasted(text);
    }

    pub fn set_cell(&mut self, row: usize, column: usize, text: &str) {
        let cell = self.cells.get_mut(row).and_then(|cells| cells.get_mut(column));
        if let Some(cell) =
            cell.filter(|cell| text.chars().count() <= LONGEST_CELL || text.len() < cell.len())
        {
            *cell = printable(text);
            self.changed();
        }
    }

    /// Adds a row or column of zeros at the end, or removes the last.
    pub fn resize(&mut self, side: Side, grow: bool) {
        let count = if grow { self.count(side) + 1 } else { self.count(side) - 1 };
        if !(1..=LARGEST_PIVOTED).contains(&count) {
            return;
        }
        let zeros = vec!["0".to_string(); self.count(Side::Column)];
        match side {
            Side::Row => self.cells.resize(count, zeros),
            Side::Column => self.cells.iter_mut().for_each(|row| row.resize(count, "0".into())),
        }
        self.row_names.truncate(self.cells.len());
        self.column_names.truncate(self.cells[0].len());
        self.changed();
    }

    /// Plays a row against a column drawn from the optimal mix.
    pub fn play(&mut self, row: usize, seed: u64) {
        let Answer::Solved(solved) = &self.answer else { return };
        if row < solved.game.matrix.rows() {
            let column = draw_from(
                &mut stream(seed, self.practice.rounds.into()),
                &solved.solution.column_mix,
            );
            self.practice.total += solved.game.matrix.element(row, column);
            (self.practice.rounds, self.practice.last) =
                (self.practice.rounds.saturating_add(1), Some((row, column)));
        }
    }

    /// The work to be done, if there is any. Any earlier job is then outdated.
    pub fn take_job(&mut self) -> Option<Job> {
        matches!(self.answer, Answer::Wanted | Answer::Pasted(_)).then(|| {
            let answer = std::mem::replace(&mut self.answer, Answer::Pending(None));
            Job { solver: Self { answer, ..self.clone() } }
        })
    }

    pub fn report_progress(&mut self, progress: Progress) {
        if let Answer::Pending(shown) = &mut self.answer {
            *shown = Some(progress);
        }
    }

    /// Takes a job's result. A pasted text that was refused leaves the grid as it was, and is the error.
    pub(super) fn finish(
        &mut self,
        Finished { revision, was_pasted, result }: Finished,
    ) -> Result<(), String> {
        match result {
            _ if revision != self.revision => {}
            Err(cause) if was_pasted => {
                self.changed();
                return Err(cause);
            }
            Err(cause) => self.answer = Answer::Refused(cause),
            Ok(solved) => {
                if was_pasted {
                    let NamedGame { matrix, row_names, column_names, .. } = &solved.game;
                    let row = |row| {
                        (0..matrix.columns())
                            .map(|column| matrix.element(row, column).to_string())
                            .collect()
                    };
                    (self.cells, self.row_names, self.column_names) = (
                        (0..matrix.rows()).map(row).collect(),
                        row_names.clone(),
                        column_names.clone(),
                    );
                }
                self.answer = Answer::Solved(Arc::new(solved));
            }
        }
        Ok(())
    }

    /// A tab as it was saved. `None` unless the cells make a rectangle that can be solved.
    pub(super) fn restore(
        cells: Vec<Vec<String>>,
        row_names: Vec<String>,
        column_names: Vec<String>,
    ) -> Option<Self> {
        let columns = cells.first()?.len();
        let is_grid = (1..=LONGEST_SIDE).contains(&columns)
            && cells.len() <= LONGEST_SIDE
            && cells.iter().all(|row| row.len() == columns);
        is_grid.then(|| Self { cells, row_names, column_names, ..Self::default() })
    }
}
