//! Reads a payoff matrix from the files that people bring, by one rule: whatever holds a digit is a
//! payoff, or is named in a note that says how it was taken.
//!
//! `syntax` splits the text into cells, `layout` finds the payoffs among them, and `payoffs` makes
//! those numbers. Each may guess, because the `ledger` keeps the rule for all of them. A guess that
//! could well be wrong is a `Question`, and its note carries the `Choice` that answers it otherwise.

mod choices;
mod layout;
mod ledger;
mod nfg;
mod number;
mod payoffs;
mod sheet;
mod syntax;
#[cfg(test)]
mod tests;

pub use choices::{Choice, Choices, Note, Question};
pub use number::read_mix;

use super::{Matrix, NamedGame};
use crate::text::{CodePage, decode, printable};
use dashu_ratio::RBig;
use ledger::Ledger;
use payoffs::Payoffs;
use sheet::{Cell, Operation, Row, Sheet};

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
    /// One that a choice may lift.
    #[error("{0}")]
    Unless(Box<Refusal>, Choice),
}

impl Refusal {
    pub fn other(&self) -> Option<Choice> {
        if let Self::Unless(_, choice) = self { Some(*choice) } else { None }
    }
}

fn too_many_digits(most: usize) -> String {
    format!(
        "scaled to whole numbers, an element has more than {most} digits; the limit is 6,000 for those digits times the shorter side"
    )
}

pub fn read(bytes: &[u8]) -> Result<NamedGame, Refusal> {
    read_as(bytes, &Choices::default())
}

pub fn read_as(bytes: &[u8], choices: &Choices) -> Result<NamedGame, Refusal> {
    if bytes.len() > LARGEST_FILE {
        return Err(Refusal::TooLarge);
    }
    let text = decode(bytes, CodePage::Windows1252).text;
    let text = text.trim_end_matches(['\x1A', '\0']);
    if nfg::is_meant(text) {
        return nfg::read(text);
    }
    let read = |choices: &Choices| {
        let mut ledger = Ledger::new(text);
        let sheet = syntax::sheet(text, &mut ledger)?;
        read_sheet(sheet, choices, ledger)
    };
    match read(choices) {
        // A choice that leaves the same fault is not worth naming.
        Err(Refusal::Unless(cause, choice))
            if read(&choices.clone().with(choice))
                .is_err_and(|again| again.to_string() == cause.to_string()) =>
        {
            Err(*cause)
        }
        result => result,
    }
}

/// What would give the other readings that are likely.
pub fn offers(result: &Result<NamedGame, Refusal>) -> Vec<Choice> {
    match result {
        Ok(game) => game.notes.iter().filter_map(|note| note.other).collect(),
        Err(refusal) => Vec::from_iter(refusal.other()),
    }
}

/// Reads cells that are all meant as payoffs. A refusal's line is the row.
pub fn read_grid(grid: &[Vec<String>]) -> Result<NamedGame, Refusal> {
    let (mut text, mut rows) = (String::new(), Vec::new());
    for cells in grid {
        let mut row = Row::at(text.len());
        for (cell, place) in cells.iter().zip(1..) {
            let (start, cell) = (text.len(), printable(cell.trim()));
            text += &cell;
            row.cells.push(Cell::new(start..text.len(), place, cell.into()));
        }
        rows.push(row);
        text.push('\n');
    }
    read_sheet(Sheet { rows, ..Sheet::default() }, &Choices::default(), Ledger::new(&text))
}

fn read_sheet(sheet: Sheet, choices: &Choices, mut ledger: Ledger) -> Result<NamedGame, Refusal> {
    match named_game(sheet, choices, &mut ledger) {
        Ok(game) => Ok(NamedGame { notes: ledger.close(), ..game }),
        // A wrong guess on the way may be the real cause.
        Err(refusal @ (Refusal::Line { .. } | Refusal::Cell { .. })) => {
            match ledger.first_doubt() {
                Some(choice) => Err(Refusal::Unless(refusal.into(), choice)),
                None => Err(refusal),
            }
        }
        Err(refusal) => Err(refusal),
    }
}

fn named_game(sheet: Sheet, choices: &Choices, ledger: &mut Ledger) -> Result<NamedGame, Refusal> {
    let operation = sheet.operation.clone();
    let table = layout::table(sheet, choices, ledger)?;
    let payoffs = payoffs::read(&table, choices, ledger)?;
    let [mut row_names, mut column_names] =
        table.names_for(payoffs.elements.len() / payoffs.columns, payoffs.columns);
    if operation.transposes {
        std::mem::swap(&mut row_names, &mut column_names);
    }
    let Payoffs { columns, elements } = apply(&operation, payoffs);
    Ok(NamedGame { row_names, column_names, title: table.title, ..game(columns, &elements)? })
}

fn apply(operation: &Operation, Payoffs { mut columns, mut elements }: Payoffs) -> Payoffs {
    if let Some(factor) = &operation.factor {
        elements.iter_mut().for_each(|element| *element *= factor);
    }
    if operation.transposes {
        let column = |first| elements.iter().skip(first).step_by(columns).cloned();
        (elements, columns) = ((0..columns).flat_map(column).collect(), elements.len() / columns);
    }
    Payoffs { columns, elements }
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
