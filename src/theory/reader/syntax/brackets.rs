//! Matrices as programs write them: `[[1, 2], [3, 4]]`, `[1 2; 3 4]`, `matrix(c(1, 3, 2, 4), 2)`.

use super::{
    add_second, beginning, end_of_line, expression, looks_like_comment, span_of, start_of_line,
};
use crate::text::quoted;
use crate::theory::reader::ledger::{Ledger, has_digit};
use crate::theory::reader::number::is_number;
use crate::theory::reader::sheet::{Cell, Row, Sheet};
use crate::theory::reader::{LONGEST_SIDE, Refusal};
use std::ops::Range;

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
/// How many lines are searched for a matrix, and how many bytes of each.
const SEARCHED: (usize, usize) = (5000, 500);

/// `None` if the text is not of this kind.
pub fn sheet<'a>(text: &'a str, ledger: &mut Ledger) -> Result<Option<Sheet<'a>>, Refusal> {
    let Ok(Some(opening)) = next_opening(text, 0) else { return Ok(None) };
    let Some((mut sheet, mut end)) = matrix(text, opening, ledger)? else { return Ok(None) };
    loop {
        let opening = next_opening(text, end).map_err(|line| {
            let cause = format!("{} stands after the matrix", quoted(line.trim()));
            ledger.refuse_line(span_of(line, text).start, cause)
        })?;
        // A later `A = -A` is not followed, and must not go unmentioned.
        let between =
            text[end..opening.map_or(text.len(), |at| start_of_line(text, at).max(end))].lines();
        let statements =
            between.take(SEARCHED.0).filter(|line| line.contains('=') && !looks_like_comment(line));
        let statements =
            Vec::from_iter(statements.map(|line| Cell::word(text, span_of(line, text))));
        ledger.leave_out(&statements, "left out, and not worked out");
        let Some(opening) = opening else { return Ok(Some(sheet)) };
        let Some((second, second_end)) = matrix(text, opening, ledger)? else {
            return Ok(Some(sheet));
        };
        add_second(&mut sheet, second, ledger)?;
        end = second_end;
    }
}

fn is_mark(character: char) -> bool {
    character.is_whitespace() || "[]{}(),;\"'".contains(character)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_mark).filter(|word| !word.is_empty())
}

/// Where a matrix opens. The error is a row of numbers that comes before any does.
fn next_opening(text: &str, from: usize) -> Result<Option<usize>, &str> {
    for line in text[from..].lines().take(SEARCHED.0).filter(|line| !looks_like_comment(line)) {
        let (start, head) = (span_of(line, text).start, beginning(line, SEARCHED.1));
        let mut brackets = head.match_indices(OPENING).take(12).map(|(at, _)| at);
        if let Some(at) =
            brackets.find(|&at| opens(&line[..at], beginning(&text[start + at..], SEARCHED.1)))
        {
            return Ok(Some(start + at));
        }
        let numbers = words(head).filter(|word| is_number(word)).count();
        if numbers > 1 && 2 * numbers > words(head).count() && !head.contains('=') {
            return Err(line);
        }
    }
    Ok(None)
}

/// Whether the bracket that the text begins with opens a matrix.
fn opens(before: &str, text: &str) -> bool {
    let inside = text[1..].trim_start();
    let is_of_numbers =
        !inside.starts_with(',') && words(text).find(|word| *word != "c").is_some_and(is_number);
    let prefix = before.trim_end();
    let is_placed = prefix.is_empty()
        || prefix.ends_with(['=', '(', '[', ':', '>', '*', '-', '/', '+'])
        || prefix.ends_with(',') && prefix.contains('(') && !prefix.contains(')');
    let line = text.lines().next().unwrap_or_default().trim_end();
    let is_row =
        line.ends_with(')') && line.matches(OPENING).count() == 1 && words(line).all(is_number);
    is_of_numbers
        && match text.starts_with('(') {
            false => is_placed,
            true if before.ends_with("bind")
                || before.ends_with('c') && before.contains("matrix(") =>
            {
                true
            }
            true => {
                let is_nested = inside.starts_with('(') && is_placed;
                is_nested
                    || is_row
                        && words(line).count() > 1
                        && (prefix.is_empty() || prefix.ends_with('='))
            }
        }
}

/// The matrix that opens here, and where its statement ends. `None` if the brackets are a table's.
fn matrix<'a>(
    text: &'a str,
    opening: usize,
    ledger: &mut Ledger,
) -> Result<Option<(Sheet<'a>, usize)>, Refusal> {
    let Some((mut rows, mut end)) = Scanner::new(text, opening).rows(ledger)? else {
        return Ok(None);
    };
    // R's `[1,]`, or a reference.
    if matches!(&rows[..], [row] if row.cells.len() == 1) && has_digit(&text[end..]) {
        return Ok(None);
    }
    let mut before =
        start_of_line(text, opening)..opening + usize::from(text[opening..].starts_with('('));
    if let Some(call) =
        text[before.clone()].rfind("matrix(").filter(|_| text[..opening].ends_with('c'))
    {
        let arguments = end..end + closing_distance(&text[end..]);
        rows = filled_as_in_r(rows, &Cell::word(text, arguments.clone()), ledger)?;
        (before.end, end) = (before.start + call, arguments.end);
    }
    // Another matrix may follow in the same line.
    let line = end..end_of_line(text, end);
    let next = next_opening(&text[..line.end], end).ok().flatten();
    let after = match next.filter(|&next| text[end..next].contains(['=', ':', ','])) {
        Some(next) => end..end + text[end..next].find([',', ';']).unwrap_or(0),
        None => line,
    };
    let [before, after] = [before, after].map(|span| Cell::word(text, span));
    let operation = expression::read(&before, &after, ledger)?;
    Ok(Some((Sheet { rows, operation, ..Sheet::default() }, after.span.end)))
}

/// How far it is to the bracket that closes one which is open.
fn closing_distance(text: &str) -> usize {
    let mut depth = 1;
    let closes = |mark: char| {
        depth += i32::from(OPENING.contains(&mark)) - i32::from(CLOSING.contains(&mark));
        depth == 0
    };
    text.find(closes).unwrap_or(text.len())
}

/// R fills a matrix from one list, by columns unless told otherwise.
fn filled_as_in_r<'a>(
    rows: Vec<Row<'a>>,
    arguments: &Cell,
    ledger: &mut Ledger,
) -> Result<Vec<Row<'a>>, Refusal> {
    let cells = Vec::from_iter(rows.into_iter().flat_map(|row| row.cells));
    let given = || beginning(&arguments.text, 20_000).split(',').skip(1).map(str::trim);
    let argument = |name: &str, position| {
        let named = given().filter_map(|argument| argument.split_once('='));
        let is_meant = |key: &str| key.len() > 1 && name.starts_with(key);
        let value =
            named.filter(|(key, _)| is_meant(key.trim())).map(|(_, value)| value.trim()).next();
        value.or(given().take_while(|argument| !argument.contains('=')).nth(position))
    };
    let count = |name, position| argument(name, position)?.parse::<usize>().ok();
    let other_side = |side| cells.len().checked_div(side);
    let height = count("nrow", 0).or(count("ncol", 1).and_then(other_side));
    let width = count("ncol", 1).or(height.and_then(other_side));
    let (Some(height), Some(width)) = (height, width) else {
        return Err(
            ledger.refuse_line(arguments.span.start, "`nrow` or `ncol` must follow the list")
        );
    };
    if height.checked_mul(width) != Some(cells.len()) || cells.is_empty() {
        let cause = format!("{} numbers do not fill {height} × {width} cells", cells.len());
        return Err(ledger.refuse_line(arguments.span.start, cause));
    }
    let by_row = argument("byrow", 2).is_some_and(|value| value.starts_with(['T', '1']));
    let how = format!(
        "taken to fill {height} × {width} cells by {}",
        if by_row { "rows" } else { "columns" }
    );
    ledger.leave_out(std::slice::from_ref(arguments), &how);
    let index = |row: usize, column: usize| {
        if by_row { row * width + column } else { column * height + row }
    };
    let row = |row| Row {
        cells: (0..width).map(|column| cells[index(row, column)].clone()).collect(),
        ..Row::at(cells[index(row, 0)].span.start)
    };
    Ok((0..height).map(row).collect())
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
    depth: usize,
    rows: Vec<Row<'a>>,
    cells: usize,
    is_in_row: bool,
    /// In `[(3, -3) (1, -1); …]` they are cells, and in `[(3, -2), (-1, 4)]` rows.
    parentheses_are_cells: bool,
    has_inner_brackets: bool,
}

impl<'a> Scanner<'a> {
    fn new(text: &'a str, at: usize) -> Self {
        let head = beginning(&text[at..], 20_000).split(']').next().unwrap_or_default();
        let parentheses_are_cells =
            !text[at..].starts_with('(') && (head.contains(';') || head.contains(") ("));
        let rows = Vec::new();
        Self {
            text,
            at,
            depth: 0,
            rows,
            cells: 0,
            is_in_row: false,
            parentheses_are_cells,
            has_inner_brackets: false,
        }
    }

    /// The rows, and where they end.
    fn rows(mut self, ledger: &Ledger) -> Result<Option<(Vec<Row<'a>>, usize)>, Refusal> {
        let (mut follows_comma, mut stand_beside, mut stand_below) = (false, false, false);
        while let Some(mark) = self.text[self.at..].chars().next() {
            let rest = &self.text[self.at..];
            let length = self.cell_length(rest);
            if rest.starts_with(['#', '%']) || rest.starts_with("//") {
                self.at = end_of_line(self.text, self.at);
                continue;
            } else if &rest[..length] == "..." && self.continues_line(rest) {
                self.at = self.text.len().min(end_of_line(self.text, self.at) + 1);
                continue;
            } else if length > 0 {
                self.push(self.at..self.at + length)?;
                (self.at, follows_comma) = (self.at + length, false);
                continue;
            }
            match mark {
                _ if OPENING.contains(&mark) => {
                    self.has_inner_brackets |= self.depth > 0;
                    (self.depth, self.is_in_row) = (self.depth + 1, false);
                }
                _ if CLOSING.contains(&mark) => {
                    (self.depth, self.is_in_row) = (self.depth - 1, false)
                }
                ',' if follows_comma && self.is_in_row => {
                    return Err(ledger.refuse_line(self.at, "a cell between two commas is empty"));
                }
                ',' => follows_comma = true,
                ';' => self.is_in_row = false,
                // Only inner brackets let a row run on over several lines.
                '\n' => self.is_in_row &= self.depth == 2,
                _ => {}
            }
            self.at += mark.len_utf8();
            if self.depth == 0 {
                // Each row may also stand in brackets of its own, with none around them all.
                let next = self.text[self.at..]
                    .trim_start_matches(|next: char| next.is_whitespace() || next == ',');
                let gap = &self.text[self.at..self.text.len() - next.len()];
                let is_row = next.starts_with(OPENING)
                    && words(beginning(next, 500)).next().is_some_and(is_number);
                if !is_row || self.has_inner_brackets {
                    return Ok(Some((self.rows, self.at)));
                }
                *(if gap.contains('\n') { &mut stand_below } else { &mut stand_beside }) = true;
                if stand_below && stand_beside {
                    return Ok(None);
                }
                self.at += gap.len();
            }
        }
        let start = self.rows.last().map_or(self.at, |row| row.start);
        Err(ledger.refuse_line(start, "a bracket is never closed"))
    }

    /// MATLAB's `...` ends a line. NumPy's stands for numbers that it did not print.
    fn continues_line(&self, rest: &str) -> bool {
        !self.has_inner_brackets
            && rest[3..].trim_start_matches([' ', '\t']).starts_with(['\n', '%'])
    }

    /// Zero where no cell begins. A cell takes in the brackets of a pair.
    fn cell_length(&self, rest: &str) -> usize {
        let word = rest.find(is_mark).unwrap_or(rest.len());
        let group = &rest[word..];
        let is_call = word > 0 && group.starts_with('(');
        let is_single =
            || !beginning(group, 100).split(')').next().unwrap_or_default().contains([',', ' ']);
        let is_in_cell = match self.depth {
            0 => false,
            1 => group.starts_with('(') && (is_call || self.parentheses_are_cells || is_single()),
            _ => group.starts_with(OPENING) && (word == 0 || is_call),
        };
        match is_in_cell {
            // R's `c(` only opens a row.
            true if &rest[..word] == "c" && self.depth == 1 => 1,
            true => rest.len().min(word + closing_distance(&group[1..]) + 2),
            false => word,
        }
    }

    fn push(&mut self, span: Range<usize>) -> Result<(), Refusal> {
        let text = &self.text[span.clone()];
        if text == "c" && self.text[span.end..].starts_with('(') {
            return Ok(());
        }
        if !self.is_in_row {
            self.rows.push(Row::at(span.start));
        }
        (self.is_in_row, self.cells) = (true, self.cells + 1);
        let side = if self.rows.len() > LONGEST_SIDE { "row" } else { "column" };
        if self.cells > LONGEST_SIDE * LONGEST_SIDE {
            return Err(Refusal::TooMany(side));
        }
        if let Some(row) = self.rows.last_mut() {
            row.cells.push(Cell::new(span, row.cells.len() + 1, text.into()));
        }
        Ok(())
    }
}
