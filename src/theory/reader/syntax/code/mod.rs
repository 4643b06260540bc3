//! Matrices as programs write them: `[[1, 2], [3, 4]]`, `[1 2; 3 4]`, `matrix(c(1, 3, 2, 4), 2)`.

mod r_matrix;
mod scanner;

use super::{
    add_second, beginning, end_of_line, expression, looks_like_comment, span_of, start_of_line,
};
use crate::text::quoted;
use crate::theory::reader::Refusal;
use crate::theory::reader::ledger::{Ledger, has_digit};
use crate::theory::reader::number::is_number;
use crate::theory::reader::sheet::{Cell, Sheet};
use scanner::{OPENING, Scanner, closing_distance, words};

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
    let (prefix, inside) = (before.trim_end(), text[1..].trim_start());
    let holds_lists =
        text.starts_with("[[") && text.split("]]").next().is_some_and(|lists| lists.contains("],"));
    let holds_numbers = words(text).find(|word| *word != "c").is_some_and(is_number);
    // R prints `[,1]` over a column.
    if !(holds_lists || holds_numbers) || inside.starts_with(',') {
        return false;
    }
    let is_argument = prefix.ends_with(',') && prefix.contains('(') && !prefix.contains(')');
    let is_operand = prefix.is_empty()
        || prefix.ends_with(['=', '(', '[', ':', '>', '*', '-', '/', '+'])
        || is_argument;
    if !text.starts_with('(') {
        return is_operand;
    }
    // Parentheses are more often a pair's, or part of a sentence.
    let line = text.lines().next().unwrap_or_default().trim_end();
    let is_one_list =
        line.ends_with(')') && line.matches(OPENING).count() == 1 && words(line).all(is_number);
    let is_whole_line =
        is_one_list && words(line).count() > 1 && (prefix.is_empty() || prefix.ends_with('='));
    let is_of_r = before.ends_with("bind") || before.ends_with('c') && before.contains("matrix(");
    is_whole_line || is_of_r || inside.starts_with('(') && is_operand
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
        rows = r_matrix::filled(rows, &Cell::word(text, arguments.clone()), ledger)?;
        (before.end, end) = (before.start + call, arguments.end);
    }
    // Another matrix may follow in the same line.
    let line = end..end_of_line(text, end);
    let next = next_opening(&text[..line.end], end).ok().flatten();
    let after = match next.filter(|&next| text[end..next].contains(['=', ':', ','])) {
        Some(next) => end..end + text[end..next].find([',', ';']).unwrap_or(0),
        None => end..text[line.clone()].find(';').map_or(line.end, |at| end + at),
    };
    let [before, after] = [before, after].map(|span| Cell::word(text, span));
    let operation = expression::read(&before, &after, ledger)?;
    Ok(Some((Sheet { rows, operation, ..Sheet::default() }, after.span.end)))
}
