//! A row to a line: CSV, cells pasted from a spreadsheet, Markdown, and tables in plain text.

use super::separator::{Separator, unadorned};
use super::{beginning, end_of_line, expression, looks_like_comment, span_of};
use crate::theory::reader::Refusal;
use crate::theory::reader::ledger::{Ledger, has_digit};
use crate::theory::reader::number::{has_inner_space, is_number};
use crate::theory::reader::sheet::{Cell, Kind, MOST_PER_SIDE, Operation, Parting, Row, Sheet};

/// The separator is chosen on this many lines from either end.
const SAMPLE: usize = 10;

struct Line<'a> {
    text: &'a str,
    follows_gap: bool,
}

pub fn sheet<'a>(text: &'a str, ledger: &mut Ledger) -> Result<Sheet<'a>, Refusal> {
    let mut lines = lines(text)?;
    if let [line] = &lines[..] {
        lines = Vec::from_iter(
            rows_of_one_line(line.text).map(|text| Line { text, follows_gap: false }),
        );
    }
    let mut operation = Operation::default();
    // MATLAB prints `1.0e+03 *` above a matrix of large numbers.
    let is_factor = |line: &Line| line.text.trim().strip_suffix(" *").is_some_and(is_number);
    if let Some(index) = lines.iter().take(2).position(is_factor) {
        let span = span_of(lines.remove(index).text, text);
        operation = expression::read(&Cell::word(text, span), &Cell::word(text, 0..0), ledger)?;
    }
    let declared = lines
        .first()
        .and_then(|line| line.text.trim_matches('"').strip_prefix("sep=")?.chars().next());
    let separator = match declared {
        Some(mark) => {
            lines.remove(0);
            if mark == ' ' { Separator::Spaces } else { Separator::Mark(mark) }
        }
        None => separator(text, &lines, ledger),
    };
    let mut rows = Vec::new();
    for line in &lines {
        let start = span_of(line.text, text).start;
        let cells = Vec::with_capacity(rows.last().map_or(0, |above: &Row| above.cells.len()));
        let mut row = Row { start, follows_gap: line.follows_gap, cells };
        let (name, rest) = name_before_colon(line.text, separator);
        let cells = name.into_iter().chain(separator.split(rest)).zip(1..);
        let filled = cells.filter(|(cell, _)| !cell.is_empty());
        let put = |(cell, place)| row.put(place, span_of(cell, text), unadorned(cell));
        match { filled }.try_for_each(put) {
            Err(_) if looks_like_comment(line.text) => continue,
            result => result?,
        }
        rows.extend(Some(row).filter(|row| !row.cells.is_empty()));
    }
    let parting = match separator {
        Separator::Spaces | Separator::WideSpaces => Parting::Spaces,
        Separator::Mark(';') => Parting::Semicolons,
        Separator::Mark(_) => Parting::OtherMarks,
    };
    Ok(Sheet { rows, parting, operation, is_two_matrices: false })
}

/// Those that may hold cells.
fn lines(text: &str) -> Result<Vec<Line<'_>>, Refusal> {
    let (mut lines, mut comments, mut follows_gap, mut start) = (Vec::new(), 0, false, 0);
    loop {
        let rest = text[start..].trim_start_matches('\n');
        if rest.is_empty() {
            return Ok(lines);
        }
        follows_gap |= span_of(rest, text).start > start + 1;
        let line = &rest[..record_length(rest)];
        start = span_of(line, text).end;
        let is_comment = looks_like_comment(line);
        comments += usize::from(is_comment);
        if is_rule(line) || is_comment && comments > MOST_PER_SIDE {
            continue;
        } else if line.chars().all(|mark| mark.is_whitespace() || ",;|\"".contains(mark)) {
            follows_gap = true;
        } else if lines.len() - comments.min(lines.len()).min(MOST_PER_SIDE) == MOST_PER_SIDE {
            return Err(Refusal::TooMany("row"));
        } else {
            lines.push(Line { text: without_comment(line), follows_gap });
            follows_gap = false;
        }
    }
}

/// A line, or the few that a quoted cell runs over.
fn record_length(text: &str) -> usize {
    let first = end_of_line(text, 0);
    let is_open = |end: usize| text[..end].bytes().filter(|&byte| byte == b'"').count() % 2 == 1;
    if !text[..first].contains('"') || !is_open(first) {
        return first;
    }
    let opens_cell = text[..first]
        .rsplit_once('"')
        .is_some_and(|(before, _)| before.is_empty() || before.ends_with([',', ';', '\t']));
    let near = beginning(text, first + 400);
    let ends = near[first..].match_indices('\n').map(|(at, _)| first + at).chain([text.len()]);
    { ends }.find(|&end| opens_cell && end <= near.len() && !is_open(end)).unwrap_or(first)
}

/// A drawn line, or a code fence.
fn is_rule(line: &str) -> bool {
    let is_drawn = |mark: char| matches!(mark, '─'..='╿');
    let is_part = |mark: char| mark.is_whitespace() || is_drawn(mark) || "|:-+=_".contains(mark);
    let has_stroke = || {
        line.contains(is_drawn)
            || line.contains('|') && line.contains(['-', '='])
            || ["--", "==", "__"].iter().any(|stroke| line.contains(stroke))
    };
    line.starts_with("```") || line.chars().all(is_part) && has_stroke()
}

/// `3 -2` of `3 -2  # first`.
fn without_comment(line: &str) -> &str {
    if !line.contains('#') && !line.contains('/') {
        return line;
    }
    let before = |mark| Some(line.split_once(mark)?.0.trim_end());
    let ends_row = |row: &&str| row.ends_with(char::is_numeric) && !looks_like_comment(row);
    [" # ", " // "].into_iter().filter_map(before).find(ends_row).unwrap_or(line)
}

/// `3 -2; -1 4` is two rows, and `3; -2` one.
fn rows_of_one_line(line: &str) -> impl Iterator<Item = &str> {
    let is_row = |part: &str| {
        let words = || beginning(part, 1000).split([' ', ',']).filter(|word| !word.is_empty());
        Kind::of(part.trim()) != Kind::Number
            && words().nth(1).is_some()
            && part.trim().contains(' ')
            && words().take(3).all(is_number)
    };
    let is_rows = line.split_terminator(';').take(MOST_PER_SIDE).any(is_row);
    line.splitn(if is_rows { MOST_PER_SIDE } else { 1 }, ';')
}

fn separator(text: &str, lines: &[Line], ledger: &mut Ledger) -> Separator {
    let mut sample =
        Vec::from_iter(lines.iter().map(|line| line.text).filter(|line| has_digit(line)));
    if !sample.iter().all(|line| looks_like_comment(line)) {
        sample.retain(|line| !looks_like_comment(line));
    }
    if sample.len() > 2 * SAMPLE {
        sample.drain(SAMPLE..sample.len() - SAMPLE);
    }
    let (separator, wide) = (Separator::likeliest(&sample), Separator::WideSpaces);
    if separator == Separator::Spaces
        && wide.score(&sample)[0] >= separator.score(&sample)[0].max(1)
    {
        // A number ends a name if others lack one, or if it makes a series: `Row 1`, `Row 2`.
        let names = sample
            .iter()
            .filter(|line| wide.split(line).nth(2).is_some())
            .filter_map(|line| wide.split(line).next());
        let names = names.filter(|name| name.starts_with(char::is_alphabetic));
        let stems = Vec::from_iter(names.map(|name| {
            name.rsplit_once(' ')
                .filter(|(_, end)| end.parse::<u32>().is_ok())
                .map(|(stem, _)| stem)
        }));
        let is_series = stems.windows(2).any(|two| two[0].is_some() && two[0] == two[1]);
        if is_series
            || stems.contains(&None) && stems.iter().any(Option::is_some) && stems.len() > 3
        {
            return wide;
        }
        let mut cells = sample.iter().flat_map(|line| wide.split(line).take(MOST_PER_SIDE));
        let joint = cells.find(|cell| has_inner_space(cell) && is_number(cell));
        let joint = joint.map(|cell| Cell::word(text, span_of(cell, text)));
        ledger.tell(&joint, "taken as two numbers, though it may be one", None);
    }
    separator
}

/// `Up` of `Up: 3, -2`.
fn name_before_colon(line: &str, separator: Separator) -> (Option<&str>, &str) {
    let first = line.split_once(", ").filter(|_| separator == Separator::Mark(','));
    match first.and_then(|(first, _)| first.split_once(": ")) {
        Some((name, number)) if is_number(number) => (Some(name), &line[name.len() + 1..]),
        _ => (None, line),
    }
}
