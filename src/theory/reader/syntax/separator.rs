//! What parts the cells of a line.

use super::beginning;
use crate::theory::reader::number::{has_inner_space, is_number, is_unit, looks_like_thousands};
use crate::theory::reader::sheet::{Kind, MOST_PER_SIDE};
use std::borrow::Cow;

/// The separator is chosen on this many bytes of each line.
const SAMPLE: usize = 20_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Mark(char),
    Spaces,
    /// Two or more, so that a cell may hold single ones.
    WideSpaces,
}

use Separator::{Mark, Spaces, WideSpaces};

/// In order of preference.
const SEPARATORS: [Separator; 8] =
    [Mark('\t'), Mark(';'), Mark('|'), Mark('│'), Mark('&'), Mark(','), Spaces, WideSpaces];

/// White space, or a piece of a drawn bar or bracket.
fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, '|' | '│' | '┃' | '║' | '⎛'..='⎦')
}

impl Separator {
    /// The one that makes the most lines rows of payoffs. Spaces are in any file, so they must also
    /// show that the best mark leaves payoffs unparted.
    pub fn likeliest(lines: &[&str]) -> Self {
        let occurring = SEPARATORS.into_iter().filter(|separator| separator.occurs_in(lines));
        let scores = Vec::from_iter(occurring.rev().map(|one| (one, one.score(lines))));
        // One column needs no separator.
        let numbers = lines.iter().filter(|line| Kind::of(&unadorned(line)).is_payoff()).count();
        if scores.iter().all(|(_, score)| score[0] == 0 && score[1] < numbers) {
            return Mark('\t');
        }
        let marks = scores.iter().filter(|(one, score)| matches!(one, Mark(_)) && score[0] > 0);
        let mark =
            marks.max_by_key(|(_, score)| score).filter(|(mark, _)| !mark.leaves_unparted(lines));
        mark.or(scores.iter().max_by_key(|(_, score)| score)).map_or(Mark('\t'), |&(best, _)| best)
    }

    fn leaves_unparted(self, lines: &[&str]) -> bool {
        let cells = lines.iter().flat_map(|line| self.split(beginning(line, SAMPLE)));
        { cells }.any(|cell| Kind::of(&unadorned(cell)) == Kind::Word && ends_in_two_payoffs(cell))
    }

    fn occurs_in(self, lines: &[&str]) -> bool {
        lines.iter().map(|line| beginning(line, SAMPLE)).any(|line| match self {
            Mark(mark) => line.contains(mark),
            Spaces => line.trim().contains(is_gap),
            WideSpaces => line.trim().contains("  "),
        })
    }

    /// Clean rows that surely show this separator; all clean rows; and, for want of any, payoffs.
    pub fn score(self, lines: &[&str]) -> [usize; 3] {
        let (mut lengths, mut telling, mut all_payoffs) = (Vec::new(), 0, 0);
        for line in lines {
            let cells = self.split(beginning(line, SAMPLE)).take(MOST_PER_SIDE).map(unadorned);
            let cells = Vec::from_iter(cells.filter(|cell| !cell.is_empty()));
            let kinds = Vec::from_iter(cells.iter().map(|cell| Kind::of(cell)));
            all_payoffs += kinds.iter().filter(|kind| kind.is_payoff()).count();
            if let Some(payoffs) = self.clean_payoffs(&cells, &kinds) {
                lengths.push(payoffs);
                // `Exported,2001` and `Up 0,5` show nothing.
                telling += usize::from(payoffs > 1 || cells.len() > 1 && self != Mark(','));
            }
        }
        if !matches!(self, Mark(_)) {
            // Nor does `Homework 3`, and `Plan 9  3  -2` shows that one space is no separator.
            let alike = |length: &usize| lengths.iter().filter(|&other| other == length).count();
            telling = lengths.iter().filter(|&&length| length > 1).map(alike).max().unwrap_or(0);
        }
        [telling, lengths.len(), if lengths.is_empty() { all_payoffs } else { 0 }]
    }

    /// How many payoffs a row has, if it is names, then payoffs of one kind, and perhaps a remark.
    fn clean_payoffs(self, cells: &[Cow<str>], kinds: &[Kind]) -> Option<usize> {
        let is_name =
            |cell: &str| !cell.split_whitespace().all(is_number) && !ends_in_two_payoffs(cell);
        let names = cells.iter().zip(kinds).take_while(|(_, kind)| **kind == Kind::Word).count();
        let remarks =
            cells.iter().rev().take_while(|cell| !cell.contains(char::is_numeric)).count();
        let range = names..cells.len() - remarks;
        let (payoffs, kinds) = (cells.get(range.clone())?, kinds.get(range)?);
        let is_unlikely = |cell: &Cow<str>| {
            looks_like_thousands(cell) && self == Spaces
                || has_inner_space(cell) && self == Mark(',')
        };
        let is_clean = match kinds {
            [] | [Kind::Pair] => false,
            [_] => !has_inner_space(&payoffs[0]) && (remarks == 0 || matches!(self, Mark(_))),
            _ => {
                // The first may be a name, of the other kind.
                let rest = &kinds[usize::from(names == 0)..];
                !(kinds.contains(&Kind::Word)
                    || rest.contains(&Kind::Pair) && rest.contains(&Kind::Number))
            }
        };
        (is_clean
            && cells[..names].iter().all(|name| is_name(name))
            && !payoffs.iter().any(is_unlikely))
        .then_some(payoffs.len())
    }

    /// The cells of a line, as they stand in it.
    pub fn split(self, line: &str) -> impl Iterator<Item = &str> {
        let is_spaced = !matches!(self, Mark(_));
        let line = if self == Mark(';') { line } else { line.trim_end_matches([';', ' ']) };
        let units_follow = self == Spaces && line.rsplit(is_gap).next().is_some_and(is_unit);
        let has_brackets = is_spaced && (line.contains('[') || line.contains(']'));
        let mut rest = Some(line);
        std::iter::from_fn(move || {
            let text = if is_spaced { rest?.trim_start_matches(is_gap) } else { rest? };
            let (cell, after) = text.split_at(self.cell_length(text, units_follow));
            rest = after.chars().next().map(|separator| &after[separator.len_utf8()..]);
            Some(cell).filter(|cell| !(is_spaced && cell.is_empty()))
        })
        // `[3` and `-2]` are the ends of a row.
        .map(move |cell| match has_brackets && cell.contains('[') != cell.contains(']') {
            true => cell.trim_start_matches('[').trim_end_matches(']'),
            false => cell,
        })
        .filter(move |cell| !(is_spaced && cell.is_empty()))
    }

    fn cell_length(self, text: &str, units_follow: bool) -> usize {
        let mut at = quoted_length(text);
        while let Some(character) = text[at..].chars().next() {
            let (cell, rest) = text.split_at(at);
            let length = match self {
                Mark(mark) if character == mark => break,
                Mark('\t' | '|' | '│') => character.len_utf8(),
                _ if matches!(character, '(' | '[') => group_length(rest),
                Spaces
                    if is_gap(character) && cell.ends_with(char::is_numeric) && !units_follow =>
                {
                    break;
                }
                Spaces if is_gap(character) => {
                    // `3, -3`, `$ 3` and `3 €` are one cell each.
                    let next = rest.trim_start();
                    let word = beginning(next, 8).split(is_gap).next().unwrap_or_default();
                    let is_half = cell.ends_with([',', ';']) && is_number(&cell[..at - 1]);
                    let is_bound = match units_follow {
                        true => is_unit(word) && cell.ends_with(char::is_numeric),
                        false => is_unit(cell),
                    };
                    if !(is_half || is_bound) || next.len() == rest.len() {
                        break;
                    }
                    rest.len() - next.len()
                }
                WideSpaces
                    if is_gap(character) && (character != ' ' || rest[1..].starts_with(is_gap)) =>
                {
                    break;
                }
                _ => character.len_utf8(),
            };
            at += length;
        }
        at
    }
}

fn ends_in_two_payoffs(text: &str) -> bool {
    let words = Vec::from_iter(Spaces.split(text));
    words.last_chunk().is_some_and(|two: &[&str; 2]| {
        two.iter().all(|word| Kind::of(&unadorned(word)).is_payoff())
    })
}

/// Up to the closing quote, if the text begins with an opening one.
fn quoted_length(text: &str) -> usize {
    let Some(mut rest) = text.trim_start_matches(' ').strip_prefix('"') else { return 0 };
    while let Some((_, after)) = rest.split_once('"') {
        match after.strip_prefix('"') {
            Some(after) => rest = after,
            None => return text.len() - after.len(),
        }
    }
    0
}

/// The whole of `(3, -3)`, or else the bracket alone.
fn group_length(text: &str) -> usize {
    let is_row =
        |inside: &str| text.starts_with('[') && inside.contains(' ') && !inside.contains(',');
    match text[1..].find(['(', ')', '[', ']']).map(|length| text[1..].split_at(length)) {
        Some((inside, rest)) if rest.starts_with([')', ']']) && !is_row(inside) => inside.len() + 2,
        _ => 1,
    }
}

/// A cell without padding, invisible marks, quotes and Markdown's emphasis.
pub fn unadorned(cell: &str) -> Cow<'_, str> {
    fn trimmed(text: &str) -> &str {
        text.trim_matches(|mark: char| {
            mark.is_whitespace() || matches!(mark, '\u{200B}'..='\u{200F}' | '\u{FEFF}')
        })
    }
    let mut cell = trimmed(cell);
    if cell.ends_with(|last: char| last.is_alphanumeric()) {
        return cell.into();
    }
    let is_quoted = cell.ends_with('"');
    for (open, close) in
        [("=\"", "\""), ("\"", "\""), ("“", "”"), ("**", "**"), ("`", "`"), ("'", "'")]
    {
        let inside = cell.strip_prefix(open).and_then(|rest| rest.strip_suffix(close));
        cell = inside.map_or(cell, trimmed);
    }
    let is_formula = cell.len() > 2 && cell.starts_with('$') && cell.ends_with('$');
    if is_formula || cell.starts_with("\\(") {
        super::latex::plain(cell, &mut |_| {}).into()
    } else if is_quoted && cell.contains("\"\"") {
        cell.replace("\"\"", "\"").into()
    } else {
        cell.into()
    }
}
