//! Tells the table's rows from the titles, comments and footnotes around them. A line that could be
//! a faulty row stays a row, so that it is refused.

use super::words::{Summing, commonest, is_caption, is_failed_number, summing};
use crate::theory::reader::Refusal;
use crate::theory::reader::ledger::Ledger;
use crate::theory::reader::sheet::{Cell, Parting, Row};
use crate::theory::reader::syntax::looks_like_comment;

pub struct Body<'a> {
    pub headings: Vec<Row<'a>>,
    pub rows: Vec<Row<'a>>,
    /// Where the rows go on after prose between them.
    pub resumes: Option<usize>,
}

/// What the table's rows look like.
struct Shape {
    payoffs: usize,
    cells: usize,
    is_named: bool,
    is_spaced: bool,
}

pub fn body<'a>(
    mut rows: Vec<Row<'a>>,
    parting: Parting,
    ledger: &mut Ledger,
) -> Result<Body<'a>, Refusal> {
    let Some(shape) = Shape::of(&rows, parting) else { return Err(no_payoffs(&rows, ledger)) };
    rows.retain(|row| !is_marked(row) || shape.holds_despite_mark(row));
    let start = shape.start(&rows);
    let below = rows.split_off(start);
    let mut body = Body { headings: rows, rows: Vec::new(), resumes: None };
    let (mut asides, mut follows_aside) = (Vec::new(), false);
    for row in below {
        // A program that prints a wide table in parts repeats the rows' names.
        let is_repeated = || {
            body.rows.iter().any(|above| {
                row.payoffs() > 0
                    && above.cell(0).is_word()
                    && above.cell(0).text == row.cell(0).text
            })
        };
        let is_below = || body.rows.iter().any(|above| shape.fits(above));
        if shape.is_aside(&row, follows_aside) && is_below() && !is_repeated() {
            asides.push(row.as_one());
            follows_aside = true;
        } else {
            body.resumes = body.resumes.or(follows_aside.then_some(row.start));
            follows_aside = false;
            body.rows.push(row);
        }
    }
    ledger.leave_out(&asides, "left out as a footnote or a remark");
    let marked = Vec::from_iter(body.rows.iter().filter(|row| is_marked(row)).map(Row::as_one));
    ledger.tell(&marked, "taken as part of the table, not as a comment", None);
    Ok(body)
}

/// Names the first cell that was meant as a number, if any was.
fn no_payoffs(rows: &[Row], ledger: &Ledger) -> Refusal {
    let cells = rows.iter().rev().take(1).flat_map(|row| row.filled().rev());
    let meant = { cells }.find(|cell| cell.text.contains(char::is_numeric));
    let cause = |cell: &Cell| crate::theory::reader::number::read_number(&cell.text).err();
    meant.and_then(|cell| Some(ledger.refuse_cell(cell, cause(cell)?))).unwrap_or(Refusal::Empty)
}

fn is_marked(row: &Row) -> bool {
    let is_mark = |cell: &Cell| matches!(&*cell.text, "#" | "%" | "//");
    let first = row.cell(0);
    first.is_word()
        && (is_mark(first) || looks_like_comment(&first.text) && !is_failed_number(first))
}

fn is_wordy(row: &Row) -> bool {
    row.words() >= row.payoffs()
}

/// Its longest run of payoffs, which `Game 2 of 3` lacks.
fn run(row: &Row) -> usize {
    let length = |run: &[Cell]| run.iter().filter(|cell| cell.is_payoff()).count();
    row.cells.split(Cell::is_word).map(length).max().unwrap_or(0)
}

impl Shape {
    fn of(rows: &[Row], parting: Parting) -> Option<Self> {
        let mut sample = Vec::from_iter(rows.iter().filter(|row| run(row) > 0));
        // Better evidence, where there is any.
        let tests: [fn(&Row) -> bool; 2] = [|row| !is_marked(row), |row| run(row) > 1];
        for is_better in tests {
            if sample.iter().any(|row| is_better(row)) {
                sample.retain(|row| is_better(row));
            }
        }
        let payoffs = commonest(sample.iter().map(|row| run(row)))?;
        let model = sample.iter().rfind(|row| run(row) == payoffs)?;
        let is_named = model.filled().next()?.is_word();
        let (cells, is_spaced) = (model.filled().count(), parting == Parting::Spaces);
        Some(Self { payoffs, cells, is_named, is_spaced })
    }

    fn fits(&self, row: &Row) -> bool {
        run(row) >= self.payoffs
    }

    /// Whether a line such as `# of tanks,3,-2` or `#,Left,Right` is part of the table.
    fn holds_despite_mark(&self, row: &Row) -> bool {
        let has_name =
            row.filled().any(|cell| cell.is_word() && cell.text.contains(char::is_alphabetic));
        let is_as_long = !self.is_spaced && row.filled().count() == self.cells;
        // The others may lack a summary that it has.
        let ends_as_row = (self.payoffs..=self.payoffs + 1).contains(&run(row))
            && row.cells.last().is_some_and(Cell::is_payoff);
        match self.is_spaced {
            // `# level 3` is no row of one payoff.
            true => self.is_named && has_name && ends_as_row && self.payoffs > 1,
            false if row.cell(0).text.len() == 1 => is_as_long,
            false => {
                has_name
                    && (self.is_named && ends_as_row
                        || is_as_long && row.words() == 1 && self.cells > 1)
            }
        }
    }

    /// The index of the first row. Going up, the table ends at the first line of prose.
    fn start(&self, rows: &[Row]) -> usize {
        let has_gap_below = |index: usize| rows.get(index + 1).is_some_and(|next| next.follows_gap);
        // `Homework 3` fits a table of one column.
        let stands_alone = |index: usize| {
            let next = rows.get(index + 1);
            is_wordy(&rows[index])
                && (has_gap_below(index)
                    && !has_gap_below(index + 1)
                    && index + 2 < rows.len()
                    && self.is_spaced
                    || next.is_some_and(|next| {
                        next.payoffs() == 0 && (index == 0 || !next.cell(0).is_filled())
                    }))
        };
        let fitting = || (0..rows.len()).filter(|&index| self.fits(&rows[index]));
        let first = fitting().find(|&index| !stands_alone(index)).or(fitting().next()).unwrap_or(0);
        let is_prose = |index: usize| {
            let (row, is_apart) = (
                &rows[index],
                has_gap_below(index) || index + 1 < first && rows[index + 1].payoffs() == 0,
            );
            self.is_heading(row, is_apart)
        };
        let start = (0..first).rev().find(|&index| is_prose(index)).map_or(0, |index| index + 1);
        // Numbers alone above that are no title.
        (0..start)
            .find(|&index| rows[index].words() == 0 && rows[index].payoffs() > 1)
            .unwrap_or(start)
    }

    /// Whether a line above the rows is prose. `is_apart` tells that a gap or more prose follows it.
    fn is_heading(&self, row: &Row, is_apart: bool) -> bool {
        let is_as_long = row.filled().count() == self.cells;
        if row.payoffs() == 0 {
            let mut meant = row.filled().skip(usize::from(self.is_named && self.cells > 1));
            return !(is_as_long
                && meant.all(|cell| is_failed_number(cell) && cell.text.len() > 1));
        }
        let is_caption = row.filled().next().is_some_and(is_caption) && row.payoffs() == 1;
        let is_like_row = is_as_long && row.payoffs() + 1 >= self.payoffs;
        let starts_with_word =
            row.filled().next().is_some_and(|cell| cell.is_word() && !is_failed_number(cell));
        is_wordy(row)
            && match (is_apart, self.is_spaced) {
                (true, true) => true,
                (true, false) => !is_like_row || is_caption,
                (false, true) => starts_with_word && (!is_like_row || is_caption),
                (false, false) => is_caption && row.filled().count() < self.cells,
            }
    }

    /// Whether a line below the first row is prose. The further off it stands, the less it takes.
    fn is_aside(&self, row: &Row, follows_aside: bool) -> bool {
        if row.words() == 0 || self.fits(row) {
            return false;
        }
        let (cells, whole) = (row.filled().count(), row.as_one());
        let is_as_long = cells == self.cells;
        let has_slip = row.filled().skip(1).any(is_failed_number);
        if follows_aside || row.follows_gap {
            let is_faulty_row = is_as_long && (has_slip || !self.is_spaced && row.payoffs() > 0);
            return follows_aside && !has_slip || is_wordy(row) && !is_faulty_row;
        }
        match self.is_spaced {
            // `value = 1`
            _ if whole.text.contains([':', '=']) && is_wordy(row) => true,
            // `Player 1`, beside the middle of the rows
            true if is_caption(row.cell(0)) => is_wordy(row) && (!is_as_long || row.payoffs() == 0),
            // `and give the value`, or the header of a table's second part
            true => {
                !is_as_long
                    && (row.words() > row.payoffs() + 1 || row.payoffs() == 0 && row.is_indented())
            }
            // One word alone may be the name of a row that was left empty.
            false => {
                cells == 1
                    && !is_as_long
                    && (whole.text.contains(' ') || summing(&whole) > Summing::No)
            }
        }
    }
}
