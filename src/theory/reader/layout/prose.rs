//! Tells the table's rows from the titles, comments and footnotes around them. A line that could be
//! a faulty row stays a row, so that it is refused.

use super::words::{commonest, is_caption, is_failed_number};
use crate::theory::reader::Refusal;
use crate::theory::reader::ledger::Ledger;
use crate::theory::reader::number::read_number;
use crate::theory::reader::sheet::{Cell, Parting, Row};
use crate::theory::reader::syntax::looks_like_comment;

#[derive(Default)]
pub struct Body<'a> {
    /// The prose above the rows.
    pub headings: Vec<Row<'a>>,
    pub rows: Vec<Row<'a>>,
    /// Where the rows go on after prose between them.
    pub resumes: Option<usize>,
}

pub fn body<'a>(
    mut lines: Vec<Row<'a>>,
    parting: Parting,
    ledger: &mut Ledger,
) -> Result<Body<'a>, Refusal> {
    let Some(model) = Model::of(&lines, parting) else { return Err(no_payoffs(&lines, ledger)) };
    lines.retain(|line| !is_marked(line) || model.holds_despite_mark(line));
    // `Homework 3` would fit a single column with names, but for the gap below it.
    let has_title = matches!(&lines[..], [top, next, ..] if next.follows_gap && run(top) == 1 && top.words() > 0);
    let first =
        (usize::from(has_title)..lines.len()).find(|&index| model.fits(&lines[index])).unwrap_or(0);

    // Going outwards from the first whole row, it takes less and less to be prose.
    let mut is_prose = vec![false; lines.len()];
    for index in (0..first).rev() {
        let inner = index + 1;
        is_prose[index] = index == 0 && has_title
            || model.is_prose(&lines[index], lines[inner].follows_gap, is_prose[inner]);
    }
    for (index, line) in lines.iter().enumerate().skip(first + 1) {
        // A program that prints a wide table in parts repeats the rows' names.
        let is_repeated = line.payoffs() > 0 && line.cell(0).text == lines[first].cell(0).text;
        is_prose[index] =
            !is_repeated && model.is_prose(line, line.follows_gap, is_prose[index - 1]);
    }

    let (mut body, mut asides) = (Body::default(), Vec::new());
    for (index, line) in lines.into_iter().enumerate() {
        match is_prose[index] {
            true if body.rows.is_empty() => body.headings.push(line),
            true => asides.push(line.as_one()),
            false => {
                let resumes = index > first && is_prose[index - 1];
                body.resumes = body.resumes.or(resumes.then_some(line.start));
                body.rows.push(line);
            }
        }
    }
    ledger.leave_out(&asides, "left out as a footnote or a remark");
    let marked = Vec::from_iter(body.rows.iter().filter(|row| is_marked(row)).map(Row::as_one));
    ledger.tell(&marked, "taken as part of the table, not as a comment", None);
    Ok(body)
}

/// Names the last cell that was meant as a number, if any was.
fn no_payoffs(lines: &[Row], ledger: &Ledger) -> Refusal {
    let mut cells = lines.last().into_iter().flat_map(|line| line.filled().rev());
    let meant = cells.find(|cell| cell.text.contains(char::is_numeric));
    let refusal = |cell: &Cell| Some(ledger.refuse_cell(cell, read_number(&cell.text).err()?));
    meant.and_then(refusal).unwrap_or(Refusal::Empty)
}

fn is_marked(line: &Row) -> bool {
    let first = line.cell(0);
    let is_mark = matches!(&*first.text, "#" | "%" | "//");
    first.is_word() && (is_mark || looks_like_comment(&first.text) && !is_failed_number(first))
}

/// Its longest run of payoffs, which `Game 2 of 3` lacks.
fn run(line: &Row) -> usize {
    let length = |run: &[Cell]| run.iter().filter(|cell| cell.is_payoff()).count();
    line.cells.split(Cell::is_word).map(length).max().unwrap_or(0)
}

/// What a whole row looks like.
struct Model {
    payoffs: usize,
    words: usize,
    cells: usize,
    is_spaced: bool,
}

impl Model {
    fn of(lines: &[Row], parting: Parting) -> Option<Self> {
        let evidence = |line: &Row| (run(line) > 0, !is_marked(line), run(line) > 1);
        let best = lines.iter().map(evidence).max().filter(|best| best.0)?;
        let sample = Vec::from_iter(lines.iter().filter(|line| evidence(line) == best));
        let payoffs = commonest(sample.iter().map(|line| run(line)))?;
        let row = sample.iter().rfind(|line| run(line) == payoffs)?;
        let is_spaced = parting == Parting::Spaces;
        Some(Self { payoffs, words: row.words(), cells: row.filled().count(), is_spaced })
    }

    /// `Homework 3` has the one payoff of a single column, but may lack its look.
    fn fits(&self, line: &Row) -> bool {
        run(line) >= self.payoffs && (self.payoffs > 1 || line.words().min(1) <= self.words)
    }

    /// Whether a line such as `# of tanks,3,-2` or `#,Left,Right` is part of the table.
    fn holds_despite_mark(&self, line: &Row) -> bool {
        let has_name = line.filled().any(|cell| cell.text.contains(char::is_alphabetic));
        let ends_as_row = self.fits(line) && line.cells.last().is_some_and(Cell::is_payoff);
        match self.is_spaced {
            true => has_name && ends_as_row && self.words > 0 && self.payoffs > 1,
            false => {
                let is_header = line.filled().count() == self.cells && self.cells > 2;
                has_name && (ends_as_row && line.cells.len() > 1 || is_header)
            }
        }
    }

    fn is_prose(&self, line: &Row, is_past_gap: bool, is_past_prose: bool) -> bool {
        let (words, payoffs) = (line.words(), line.payoffs());
        let is_as_long = words + payoffs == self.cells;
        let mut unnamed = line.filled().skip(self.words.min(1));
        if words == 0 || self.fits(line) {
            false
        } else if payoffs == 0 {
            // `n/a,n/a` is a row, but `x,y` is not.
            !(is_as_long && unnamed.all(|cell| is_failed_number(cell) && cell.text.len() > 1))
        } else if is_past_gap || is_past_prose {
            words >= payoffs || is_past_prose
        } else if self.is_spaced {
            let has_one_slip = is_as_long && words == self.words + 1 && !is_caption(line.cell(0));
            words >= payoffs && (line.is_indented() || !has_one_slip)
        } else {
            false
        }
    }
}
