//! A file as rows of cells, before anything is known of what they are for.

use super::number::{Written, is_padded, pair, plain_parts};
use super::{LONGEST_SIDE, Refusal};
use dashu_ratio::RBig;
use std::borrow::Cow;
use std::ops::Range;

/// Room beside the payoffs for titles, names, empty columns and the other player's payoffs.
pub const MOST_PER_SIDE: usize = 2 * LONGEST_SIDE + 10;

/// What a cell's text could be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Empty,
    Word,
    Number,
    Pair,
    /// Such as `55,45` and `3/1`.
    NumberOrPair,
}

impl Kind {
    pub fn of(text: &str) -> Self {
        if text.is_empty() {
            return Self::Empty;
        }
        match plain_parts(text) {
            Some((whole, Some(',' | '/'), places)) if !is_padded(whole) && !is_padded(places) => {
                return Self::NumberOrPair;
            }
            Some(_) => return Self::Number,
            None => {}
        }
        let unit = |text| Written::parse(text).map(|number| number.unit);
        match (Written::parse(text), pair(text)) {
            (Some(_), Some([first, second])) if unit(first) == unit(second) => Self::NumberOrPair,
            (Some(_), _) => Self::Number,
            (None, Some(_)) => Self::Pair,
            (None, None) => Self::Word,
        }
    }

    pub fn is_payoff(self) -> bool {
        !matches!(self, Self::Empty | Self::Word)
    }
}

#[derive(Clone, Debug)]
pub struct Cell<'a> {
    /// Its bytes in the file.
    pub span: Range<usize>,
    /// In its row, from 1.
    pub place: usize,
    /// Without padding, quotes and markup.
    pub text: Cow<'a, str>,
    pub kind: Kind,
}

static NO_CELL: Cell = Cell { span: 0..0, place: 0, text: Cow::Borrowed(""), kind: Kind::Empty };

impl<'a> Cell<'a> {
    pub fn new(span: Range<usize>, place: usize, text: Cow<'a, str>) -> Self {
        Self { span, place, kind: Kind::of(&text), text }
    }

    pub fn word(source: &'a str, span: Range<usize>) -> Self {
        Self { text: source[span.clone()].trim().into(), span, place: 0, kind: Kind::Word }
    }

    /// Neighbours as one name.
    pub fn joined<'c>(cells: impl IntoIterator<Item = &'c Cell<'c>>) -> Self {
        let filled = Vec::from_iter(cells.into_iter().filter(|cell| cell.is_filled()));
        let (Some(first), Some(last)) = (filled.first(), filled.last()) else {
            return NO_CELL.clone();
        };
        let text = Vec::from_iter(filled.iter().map(|cell| &*cell.text)).join(" ").into();
        Self { span: first.span.start..last.span.end, place: first.place, text, kind: Kind::Word }
    }

    pub fn is_filled(&self) -> bool {
        self.kind != Kind::Empty
    }

    pub fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    pub fn is_payoff(&self) -> bool {
        self.kind.is_payoff()
    }

    pub fn may_be_pair(&self) -> bool {
        matches!(self.kind, Kind::Pair | Kind::NumberOrPair)
    }

    /// Whether one space at most parts it from the next.
    pub fn is_close_to(&self, next: &Cell) -> bool {
        next.span.start <= self.span.end + 1
    }
}

#[derive(Clone, Debug, Default)]
pub struct Row<'a> {
    /// Where in the file it begins.
    pub start: usize,
    /// Whether an empty line stands above it.
    pub follows_gap: bool,
    /// The last is filled.
    pub cells: Vec<Cell<'a>>,
}

impl<'a> Row<'a> {
    pub fn at(start: usize) -> Self {
        Self { start, ..Self::default() }
    }

    /// Puts a cell in a place, counted from 1, after all others.
    pub fn put(
        &mut self,
        place: usize,
        span: Range<usize>,
        text: Cow<'a, str>,
    ) -> Result<(), Refusal> {
        if text.is_empty() {
            return Ok(());
        } else if place > MOST_PER_SIDE {
            return Err(Refusal::TooMany("column"));
        }
        let empty = |place| Cell::new(span.start..span.start, place, "".into());
        self.cells.extend((self.cells.len() + 1..place).map(empty));
        self.cells.push(Cell::new(span, place, text));
        Ok(())
    }

    pub fn cell(&self, column: usize) -> &Cell<'a> {
        self.cells.get(column).unwrap_or(&NO_CELL)
    }

    pub fn filled(&self) -> impl DoubleEndedIterator<Item = &Cell<'a>> + Clone {
        self.cells.iter().filter(|cell| cell.is_filled())
    }

    pub fn payoffs(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_payoff()).count()
    }

    pub fn words(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_word()).count()
    }

    pub fn is_indented(&self) -> bool {
        self.filled().next().is_some_and(|first| first.span.start > self.start)
    }

    pub fn as_one(&self) -> Cell<'a> {
        Cell::joined(&self.cells)
    }
}

/// What parts the cells, as far as it tells how to read them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Parting {
    /// They also part the words of a name, and leave no cell empty.
    Spaces,
    /// As where the comma is the decimal mark.
    Semicolons,
    OtherMarks,
    /// A program's brackets, or the pad's grid: every cell is a payoff.
    #[default]
    Brackets,
}

/// What the file says is still to be done to its matrix.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Operation {
    pub transposes: bool,
    pub factor: Option<RBig>,
}

#[derive(Debug, Default)]
pub struct Sheet<'a> {
    pub rows: Vec<Row<'a>>,
    pub parting: Parting,
    /// Whether the lower half of the rows is a second matrix.
    pub is_two_matrices: bool,
    pub operation: Operation,
}
