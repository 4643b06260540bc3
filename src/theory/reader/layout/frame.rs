//! The rows and columns that may still be payoffs, seen alike from either side.

use super::words::commonest;
use crate::text::{counted, quoted};
use crate::theory::Side;
use crate::theory::reader::choices::Guess;
use crate::theory::reader::ledger::Ledger;
use crate::theory::reader::number::read_number;
use crate::theory::reader::sheet::{Cell, Kind, Parting, Row};
use crate::theory::reader::{Choice, Choices, Question, Refusal, name};

pub struct Frame<'a, 'r, 's> {
    rows: Vec<Row<'a>>,
    /// For each side, the indices of those that are left.
    lines: [Vec<usize>; 2],
    /// For each side, one for every line that is left, or none.
    pub names: [Vec<Cell<'a>>; 2],
    pub parting: Parting,
    choices: &'r Choices,
    pub ledger: &'r mut Ledger<'s>,
}

impl<'a, 'r, 's> Frame<'a, 'r, 's> {
    /// Without the columns that are empty.
    pub fn new(
        rows: Vec<Row<'a>>,
        parting: Parting,
        choices: &'r Choices,
        ledger: &'r mut Ledger<'s>,
    ) -> Self {
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let is_used = |&column: &usize| {
            parting == Parting::Brackets || rows.iter().any(|row| row.cell(column).is_filled())
        };
        let lines = [(0..rows.len()).collect(), (0..width).filter(is_used).collect()];
        Self { rows, lines, names: Default::default(), parting, choices, ledger }
    }

    pub fn count(&self, side: Side) -> usize {
        self.lines[side as usize].len()
    }

    pub fn names(&self, side: Side) -> &[Cell<'a>] {
        &self.names[side as usize]
    }

    /// Where the columns that are left stand in a line of the file.
    pub fn columns(&self) -> &[usize] {
        &self.lines[Side::Column as usize]
    }

    pub fn row(&self, index: usize) -> &Row<'a> {
        &self.rows[self.lines[Side::Row as usize][index]]
    }

    pub fn at(&self, side: Side, own: usize, other: usize) -> &Cell<'a> {
        let (row, column) = if side == Side::Row { (own, other) } else { (other, own) };
        self.row(row).cell(self.columns()[column])
    }

    pub fn line(&self, side: Side, index: usize) -> Vec<&Cell<'a>> {
        (0..self.count(side.other())).map(|other| self.at(side, index, other)).collect()
    }

    /// Gives its name, if it has one, and its cells.
    pub fn take_line(&mut self, side: Side, index: usize) -> (Option<Cell<'a>>, Vec<Cell<'a>>) {
        let cells = self.line(side, index).into_iter().cloned().collect();
        self.lines[side as usize].remove(index);
        let names = &mut self.names[side as usize];
        ((!names.is_empty()).then(|| names.remove(index)), cells)
    }

    /// Within brackets nothing is guessed, though the user may still choose.
    pub fn settle(&self, question: Question, guess: Guess) -> (bool, Option<Choice>) {
        let guess = if self.parting == Parting::Brackets { Guess::No } else { guess };
        self.choices.settle(question, guess)
    }

    pub fn check_rectangle(&self) -> Result<(), Refusal> {
        let last =
            *self.columns().last().filter(|_| self.count(Side::Row) > 0).ok_or(Refusal::Empty)?;
        let rows = || (0..self.count(Side::Row)).map(|index| self.row(index));
        let length = |row: &Row| row.cells.len().min(last + 1);
        // The commonest length is taken as the right one, so that the odd row is the one named.
        let usual = commonest(rows().map(length));
        let find = |is_usual| rows().find(|row| (Some(length(row)) == usual) == is_usual);
        let (Some(usual), Some(odd)) = (find(true), find(false)) else { return Ok(()) };
        let (found, expected) = (length(odd), length(usual));
        let [line, usual] = [odd, usual].map(|row| self.ledger.line(row.start));
        let cause =
            format!("the row has {}, but line {usual} has {expected}", counted(found, "cell"));
        Err(Refusal::Cell { line, cell: found.min(expected) + 1, cause })
    }

    pub fn check_payoffs(&self) -> Result<(), Refusal> {
        let fault_in = |row| {
            let cells = self.row(row);
            Some((row, self.columns().iter().position(|&column| !cells.cell(column).is_payoff())?))
        };
        let Some((row, column)) = (0..self.count(Side::Row)).find_map(fault_in) else {
            return Ok(());
        };
        let Cell { text, span, .. } = self.at(Side::Row, row, column);
        let cause = match Kind::of(text) {
            Kind::Number => format!("{} is no pair, as the other cells are", quoted(text)),
            Kind::Pair => format!("{} is a pair among single numbers", quoted(text)),
            _ => read_number(text).err().unwrap_or_default(),
        };
        let line = self.ledger.line(if text.is_empty() { self.row(row).start } else { span.start });
        let refusal = Refusal::Cell { line, cell: self.columns()[column] + 1, cause };
        // In the first row or column it may be one of the names.
        let may_name = |&(side, place): &(Side, usize)| {
            let is_open = self.choices.answer(Question::Names(side)).is_none();
            place == 0 && self.names(side).is_empty() && self.count(side.other()) > 1 && is_open
        };
        match [(Side::Column, row), (Side::Row, column)].into_iter().find(may_name) {
            Some((side, _)) if self.parting != Parting::Brackets => {
                Err(Refusal::Unless(refusal.into(), Choice(Question::Names(side), true)))
            }
            _ => Err(refusal),
        }
    }

    /// Unless most are missing, as they are beside a player's name. Half may name pairs of columns.
    pub fn written_names(&self, side: Side) -> Vec<String> {
        let mut names = Vec::from_iter(self.names(side).iter().map(|cell| name(&cell.text)));
        let filled = names.iter().filter(|name| !name.is_empty()).count();
        let are_of_pairs = side == Side::Column && filled > 1 && 2 * filled == names.len();
        if 2 * filled <= names.len() {
            names.retain(|name| are_of_pairs && !name.is_empty());
        }
        names
    }

    /// Row by row.
    pub fn into_cells(self) -> Vec<Cell<'a>> {
        fn picked<T>(all: Vec<T>, indices: &[usize]) -> impl Iterator<Item = T> {
            let mut wanted = indices.iter().peekable();
            let is_left = move |(index, _): &(usize, T)| wanted.next_if_eq(&index).is_some();
            all.into_iter().enumerate().filter(is_left).map(|(_, item)| item)
        }
        let [rows, columns] = &self.lines;
        let mut cells = Vec::with_capacity(rows.len() * columns.len());
        picked(self.rows, rows).for_each(|row| cells.extend(picked(row.cells, columns)));
        cells
    }
}
