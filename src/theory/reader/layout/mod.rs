//! Finds the payoffs in a sheet, working inwards: the prose around the table, the names above and
//! before it, and the summaries after and below it. All that is left must be payoffs.

mod header;
mod names;
mod numbering;
mod prose;
mod summaries;
mod words;

use super::choices::Guess;
use super::ledger::Ledger;
use super::sheet::{Cell, Kind, Parting, Row, Sheet};
use super::{Choice, Choices, Question, Refusal, name};
use crate::text::{counted, quoted};
use crate::theory::Side;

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

/// What is still in question, as the margins are taken off.
struct Frame<'a, 'r, 's> {
    /// The lines above the rows.
    headings: Vec<Row<'a>>,
    rows: Vec<Row<'a>>,
    /// Which cells of a row come before its payoffs, and which may be payoffs.
    margin: Vec<usize>,
    columns: Vec<usize>,
    /// One for each row and each column, or none.
    row_names: Vec<Cell<'a>>,
    column_names: Vec<Cell<'a>>,
    parting: Parting,
    choices: &'r Choices,
    ledger: &'r mut Ledger<'s>,
}

pub fn table<'a>(
    Sheet { mut rows, parting, is_two_matrices, .. }: Sheet<'a>,
    choices: &Choices,
    ledger: &mut Ledger,
) -> Result<Table<'a>, Refusal> {
    let (mut headings, mut resumes) = (Vec::new(), None);
    if parting != Parting::Brackets {
        keep_one_kind(&mut rows, choices);
        prose::Body { headings, rows, resumes } = prose::body(rows, parting, ledger)?;
    }
    let (margin, columns, row_names, column_names) = Default::default();
    let mut frame = Frame {
        headings,
        rows,
        margin,
        columns,
        row_names,
        column_names,
        parting,
        choices,
        ledger,
    };
    let stated_rows = frame.take_size();
    let header = frame.take_header(stated_rows.is_some());
    let misfit = frame.take_names(header);
    frame.take_summaries();
    let two_matrices =
        match is_two_matrices || stated_rows.is_some_and(|rows| rows < frame.rows.len()) {
            true => Guess::Yes,
            false => frame.two_matrices(resumes)?,
        };
    frame.check_rectangle()?;
    misfit.map_or(Ok(()), Err)?;
    frame.check_payoffs()?;
    Ok(frame.into_table(two_matrices))
}

/// In a table of pairs a lone number can only be a name, and so can a pair in a table of numbers.
fn keep_one_kind(rows: &mut [Row], choices: &Choices) {
    // Titles and the first of each row would only blur the count.
    let start =
        rows.iter().position(|row| row.cells.iter().any(Cell::may_be_pair)).unwrap_or(rows.len());
    let inner =
        || rows[start..].iter().flat_map(|row| row.filled().skip(usize::from(row.cells.len() > 1)));
    let count = |kind| inner().filter(|cell| cell.kind == kind).count();
    let has_pair =
        || rows[start..].iter().flat_map(Row::filled).any(|cell| cell.kind == Kind::Pair);
    let is_of_pairs = choices.answer(Question::Pairs).unwrap_or_else(has_pair)
        && count(Kind::Pair) + count(Kind::NumberOrPair) >= count(Kind::Number).max(1);
    let foreign = if is_of_pairs { Kind::Number } else { Kind::Pair };
    let cells = rows.iter_mut().flat_map(|row| &mut row.cells);
    cells.filter(|cell| cell.kind == foreign).for_each(|cell| cell.kind = Kind::Word);
}

impl<'a> Frame<'a, '_, '_> {
    fn is_spaced(&self) -> bool {
        self.parting == Parting::Spaces
    }

    fn column(&self, column: usize) -> impl Iterator<Item = &Cell<'a>> + Clone {
        self.rows.iter().map(move |row| row.cell(column))
    }

    /// Within brackets nothing is guessed, though the user may still choose.
    fn settle(&self, question: Question, guess: Guess) -> (bool, Option<Choice>) {
        let guess = if self.parting == Parting::Brackets { Guess::No } else { guess };
        self.choices.settle(question, guess)
    }

    /// A break in the middle of the rows may begin a second matrix. Any other is told or refused.
    fn two_matrices(&mut self, resumes: Option<usize>) -> Result<Guess, Refusal> {
        let (rows, half) = (&self.rows, self.rows.len() / 2);
        let names = Vec::from_iter(self.row_names.iter().map(|name| &name.text));
        let (upper, lower) = names.split_at(names.len() / 2);
        let has_halves = half > 1 && rows.len() % 2 == 0 && upper == lower;
        let gaps = Vec::from_iter((1..rows.len()).filter(|&index| rows[index].follows_gap));
        match resumes {
            Some(start)
                if has_halves && rows[half].start == start && self.check_rectangle().is_ok() =>
            {
                return Ok(Guess::Yes);
            }
            Some(start) if names.is_empty() || !words::are_distinct(self.row_names.iter()) => {
                return Err(self
                    .ledger
                    .refuse_line(start, "another table begins here; keep one in the file"));
            }
            None if has_halves && gaps == [half] => return Ok(Guess::Perhaps),
            _ => {}
        }
        if let Some(&first) = gaps.first().filter(|_| gaps.len() + 1 < rows.len()) {
            let how = "taken as a row of the same table, despite the empty line above";
            self.ledger.tell([&rows[first].as_one()], how, None);
        }
        Ok(Guess::No)
    }

    fn check_rectangle(&self) -> Result<(), Refusal> {
        let last = *self.columns.last().filter(|_| !self.rows.is_empty()).ok_or(Refusal::Empty)?;
        let length = |row: &Row| row.cells.len().min(last + 1);
        // The commonest length is taken as the right one, so that the odd row is the one named.
        let usual = words::commonest(self.rows.iter().map(length));
        let find = |is_usual| self.rows.iter().find(|row| (Some(length(row)) == usual) == is_usual);
        let (Some(usual), Some(odd)) = (find(true), find(false)) else { return Ok(()) };
        let (found, expected) = (length(odd), length(usual));
        let cause = format!(
            "the row has {}, but line {} has {expected}",
            counted(found, "cell"),
            self.ledger.line(usual.start)
        );
        let (line, cell) = (self.ledger.line(odd.start), found.min(expected) + 1);
        let refusal = Refusal::Cell { line, cell, cause };
        Err(match odd.start == self.rows[0].start && found + 1 == expected {
            true => self.unless_names(refusal, Side::Column),
            false => refusal,
        })
    }

    fn check_payoffs(&self) -> Result<(), Refusal> {
        for (index, row) in self.rows.iter().enumerate() {
            let Some(&column) = self.columns.iter().find(|&&column| !row.cell(column).is_payoff())
            else {
                continue;
            };
            let text = &row.cell(column).text;
            let cause = match Kind::of(text) {
                Kind::Number => format!("{} is no pair, as the other cells are", quoted(text)),
                Kind::Pair => format!("{} is a pair among single numbers", quoted(text)),
                _ => super::number::read_number(text).err().unwrap_or_default(),
            };
            let start = if text.is_empty() { row.start } else { row.cell(column).span.start };
            let refusal = Refusal::Cell { line: self.ledger.line(start), cell: column + 1, cause };
            return Err(match (index, column == self.columns[0]) {
                (0, _) if self.column_names.is_empty() => self.unless_names(refusal, Side::Column),
                (_, true) if self.row_names.is_empty() => self.unless_names(refusal, Side::Row),
                _ => refusal,
            });
        }
        Ok(())
    }

    fn unless_names(&self, refusal: Refusal, side: Side) -> Refusal {
        let question = Question::Names(side);
        let is_open = self.choices.answer(question).is_none() && self.parting != Parting::Brackets;
        match is_open && self.rows.len() > 1 && self.columns.len() > 1 {
            true => Refusal::Unless(refusal.into(), Choice(question, true)),
            false => refusal,
        }
    }

    fn into_table(self, two_matrices: Guess) -> Table<'a> {
        let headings = Vec::from_iter(self.headings.iter().map(Row::as_one));
        self.ledger.set_aside(&headings, "taken as a title", None);
        let [title, row_names, column_names] = [headings, self.row_names, self.column_names]
            .map(|cells| cells.iter().map(|cell| name(&cell.text)).collect());
        let mut cells = Vec::with_capacity(self.rows.len() * self.columns.len());
        for row in self.rows {
            let is_wanted =
                |(column, _): &(usize, Cell)| self.columns.binary_search(column).is_ok();
            cells.extend(row.cells.into_iter().enumerate().filter(is_wanted).map(|(_, cell)| cell));
        }
        let (columns, parting) = (self.columns.len(), self.parting);
        Table { cells, columns, parting, two_matrices, title, row_names, column_names }
    }
}
