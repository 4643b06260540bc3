//! Finds the payoffs in a sheet, working inwards: the prose around the table, the names before and
//! above it, and the summaries after and below it. All that is left must be payoffs.

mod blocks;
mod frame;
mod header;
mod names;
mod prose;
mod summaries;
mod words;

use super::choices::Guess;
use super::ledger::Ledger;
use super::sheet::{Cell, Kind, Parting, Row, Sheet};
use super::{Choices, Question, Refusal, name};
use crate::theory::Side;
use frame::Frame;
use prose::Body;

/// A rectangle of cells that are payoffs, with the words that belong to it.
pub struct Table<'a> {
    /// Row by row.
    pub cells: Vec<Cell<'a>>,
    pub columns: usize,
    pub parting: Parting,
    /// Whether the lower half of the rows is the column player's matrix.
    pub two_matrices: Guess,
    pub title: Vec<String>,
    row_names: Vec<String>,
    column_names: Vec<String>,
}

impl Table<'_> {
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// As where each name is centred over a pair of columns.
    pub fn has_half_the_names(&self) -> bool {
        2 * self.column_names.len() == self.columns
    }

    /// The names for a game of this size, which is the table's unless it holds two players' payoffs.
    pub fn names_for(&self, rows: usize, columns: usize) -> [Vec<String>; 2] {
        let column_names = Some(&self.column_names).filter(|names| names.len() == columns);
        [
            self.row_names.iter().take(rows).cloned().collect(),
            column_names.cloned().unwrap_or_default(),
        ]
    }
}

pub fn table<'a>(
    Sheet { mut rows, parting, is_two_matrices, .. }: Sheet<'a>,
    choices: &Choices,
    ledger: &mut Ledger,
) -> Result<Table<'a>, Refusal> {
    let Body { mut headings, mut rows, resumes } = match parting {
        Parting::Brackets => Body { rows, ..Body::default() },
        _ => {
            keep_one_kind(&mut rows, choices);
            prose::body(rows, parting, ledger)?
        }
    };
    let stated_rows = blocks::take_size(&mut rows, parting, choices, ledger);
    header::line_up(&mut rows, parting);

    let mut frame = Frame::new(rows, parting, choices, ledger);
    let word_columns = frame.take_word_columns();
    let header = frame.take_header(&mut headings, word_columns);
    if stated_rows.is_none() {
        frame.take_numbers_as_names();
    }
    frame.take_summaries();
    let two_matrices = match stated_rows {
        _ if is_two_matrices => Guess::Yes,
        Some(rows) if rows < frame.count(Side::Row) => Guess::Yes,
        _ => frame.two_matrices(resumes)?,
    };
    frame.check_rectangle()?;
    header?;
    frame.check_payoffs()?;

    let headings = Vec::from_iter(headings.iter().map(Row::as_one));
    frame.ledger.set_aside(&headings, "taken as a title", None);
    let title = headings.iter().map(|cell| name(&cell.text)).collect();
    let [row_names, column_names] = Side::BOTH.map(|side| frame.written_names(side));
    let (columns, cells) = (frame.count(Side::Column), frame.into_cells());
    Ok(Table { cells, columns, parting, two_matrices, title, row_names, column_names })
}

/// In a table of pairs a lone number can only be a name, and so can a pair in a table of numbers.
fn keep_one_kind(rows: &mut [Row], choices: &Choices) {
    // A cell that follows a payoff is no part of a name.
    let neighbours = || rows.iter().flat_map(|row| row.cells.windows(2));
    let count = |kind| neighbours().filter(|two| two[0].is_payoff() && two[1].kind == kind).count();
    let has_pair = rows.iter().flat_map(Row::filled).any(|cell| cell.kind == Kind::Pair);
    let may_be_of_pairs = choices.answer(Question::Pairs).unwrap_or(has_pair);
    if !(has_pair || may_be_of_pairs) {
        return;
    }
    let is_of_pairs =
        may_be_of_pairs && count(Kind::Pair) + count(Kind::NumberOrPair) >= count(Kind::Number);
    let foreign = if is_of_pairs { Kind::Number } else { Kind::Pair };
    let cells = rows.iter_mut().flat_map(|row| &mut row.cells);
    cells.filter(|cell| cell.kind == foreign).for_each(|cell| cell.kind = Kind::Word);
}
