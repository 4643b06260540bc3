//! Reads a payoff matrix from the files that people bring.

mod brackets;
mod delimited;
mod margins;
mod nfg;
mod number;
mod table;
#[cfg(test)]
mod tests;

pub use number::read_mix;

use super::{Matrix, NamedGame};
use crate::text::{CodePage, decode};
use dashu_ratio::RBig;

pub const LARGEST_FILE: usize = 16 << 20;
pub const LONGEST_SIDE: usize = 300;
/// The limit for the shorter side times the digits of the largest element, scaled to a whole number.
const MOST_DIGITS: usize = 6000;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("it is larger than 16 MiB, the limit for a matrix file")]
    TooLarge,
    #[error("it has more than {LONGEST_SIDE} {0}s; the limit is {LONGEST_SIDE} × {LONGEST_SIDE}")]
    TooMany(&'static str),
    #[error("{}", too_many_digits(*.0))]
    TooManyDigits(usize),
    #[error("it holds no numbers")]
    Empty,
    #[error("line {line}: {cause}")]
    Line { line: usize, cause: String },
    #[error("line {line}, cell {cell}: {cause}")]
    Cell { line: usize, cell: usize, cause: String },
}

fn too_many_digits(most: usize) -> String {
    format!(
        "scaled to whole numbers, an element has more than {most} digits; the limit is 6,000 for those digits times the shorter side"
    )
}

/// One row of a file, with its cells trimmed.
#[derive(Clone, Debug)]
struct Row {
    line: usize,
    cells: Vec<String>,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    fn numbers(&self) -> usize {
        self.filled().filter(|cell| number::is_number(cell)).count()
    }

    fn text(&self) -> String {
        name(&self.filled().collect::<Vec<_>>().join(" "))
    }
}

pub fn read(bytes: &[u8]) -> Result<NamedGame, Refusal> {
    if bytes.len() > LARGEST_FILE {
        return Err(Refusal::TooLarge);
    }
    let text = decode(bytes, CodePage::Windows1252).text;
    let text = text.trim_end_matches(['\x1A', '\0']);
    if nfg::is_meant(text) {
        nfg::read(text)
    } else if let Some(rows) = brackets::rows(text) {
        table::plain(&rows?)
    } else {
        table::with_names(delimited::rows(text)?)
    }
}

/// Reads cells that are all meant as numbers. A refusal's line is the row.
pub fn read_grid(cells: &[Vec<String>]) -> Result<NamedGame, Refusal> {
    table::plain(
        &cells
            .iter()
            .zip(1..)
            .map(|(cells, line)| Row { line, cells: cells.clone() })
            .collect::<Vec<_>>(),
    )
}

/// Checks the size, and gives the digits that an element may then have.
fn digits_allowed(rows: usize, columns: usize) -> Result<usize, Refusal> {
    match (rows, columns) {
        (0, _) | (_, 0) => Err(Refusal::Empty),
        _ if rows > LONGEST_SIDE => Err(Refusal::TooMany("row")),
        _ if columns > LONGEST_SIDE => Err(Refusal::TooMany("column")),
        _ => Ok(MOST_DIGITS / rows.min(columns)),
    }
}

fn game(columns: usize, elements: &[RBig]) -> Result<NamedGame, Refusal> {
    let most = digits_allowed(elements.len() / columns, columns)?;
    Matrix::from_fractions(columns, elements, most)
        .map(NamedGame::unnamed)
        .ok_or(Refusal::TooManyDigits(most))
}

fn name(text: &str) -> String {
    crate::text::excerpt(&text.split_whitespace().take(60).collect::<Vec<_>>().join(" "), 100)
}
