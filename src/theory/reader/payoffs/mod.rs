//! A table's cells as exact payoffs.

mod decimal_mark;
mod pairs;
mod units;

pub use pairs::no_constant_sum;

use super::layout::Table;
use super::ledger::Ledger;
use super::number::{pair, read_within};
use super::sheet::Cell;
use super::{Choices, Question, Refusal, digits_allowed};
use crate::text::quoted;
use dashu_ratio::RBig;
use pairs::Pairs;

/// A number's text, and the cell that holds it.
type Entry<'t> = (&'t str, &'t Cell<'t>);

/// The row player's payoffs, row by row.
pub struct Payoffs {
    pub columns: usize,
    pub elements: Vec<RBig>,
}

pub fn read(table: &Table, choices: &Choices, ledger: &mut Ledger) -> Result<Payoffs, Refusal> {
    let read = |entries: &[Entry], rows, columns, ledger: &mut Ledger| {
        let most_digits = digits_allowed(rows, columns)?;
        let mark = decimal_mark::find(entries, table.parting, choices, ledger)?;
        let read = |&(text, cell): &Entry| {
            read_within(text, mark, most_digits).map_err(|cause| ledger.refuse_cell(cell, cause))
        };
        let mut numbers = Vec::with_capacity(entries.len());
        for entry in entries {
            numbers.push(read(entry)?);
        }
        units::check(entries, &numbers, ledger).map(|()| numbers)
    };
    ledger.take_payoffs(&table.cells);
    let is_asked = choices.answer(Question::Pairs) == Some(true);
    if let Some(pairs) = Pairs::of(table, is_asked) {
        let (is_pairs, other) = choices.settle(Question::Pairs, pairs.guess());
        if is_pairs {
            let (entries, columns) = (pairs.entries(), pairs.columns());
            let numbers = read(&entries, entries.len() / 2 / columns, columns, ledger)?;
            return Ok(Payoffs { columns, elements: pairs.row_players(numbers, other, ledger)? });
        } else if other.is_some() {
            pairs.tell_doubt(other, ledger);
        }
    } else if let Some(cell) =
        table.cells.iter().find(|cell| is_asked && pair(&cell.text).is_none())
    {
        return Err(ledger.refuse_cell(cell, format!("{} is no pair", quoted(&cell.text))));
    }
    let entries = Vec::from_iter(table.cells.iter().map(entry));
    Ok(Payoffs {
        columns: table.columns,
        elements: read(&entries, table.rows(), table.columns, ledger)?,
    })
}

fn entry<'t>(cell: &'t Cell) -> Entry<'t> {
    (&cell.text, cell)
}
