//! Which mark is a file's decimal mark. It matters only to numbers such as `1,250`.

use super::Entry;
use crate::text::{other_mark, quoted};
use crate::theory::reader::ledger::Ledger;
use crate::theory::reader::number::{Mark, Written, plain_parts};
use crate::theory::reader::sheet::Parting;
use crate::theory::reader::{Choice, Choices, Question, Refusal};

/// The user decides, or else the file's other numbers do, or else it is a guess.
pub fn find(
    entries: &[Entry],
    parting: Parting,
    choices: &Choices,
    ledger: &mut Ledger,
) -> Result<Option<char>, Refusal> {
    let showing = |mark| {
        entries.iter().filter(move |(text, _)| {
            may_show(text, mark)
                && Written::parse(text).and_then(|number| number.mark()) == Some(mark)
        })
    };
    if let Some(is_comma) = choices.answer(Question::DecimalComma) {
        let (mark, name) = if is_comma { (',', "comma") } else { ('.', "point") };
        return match showing(Mark::Decimal(other_mark(mark))).next() {
            Some((text, cell)) => {
                let cause = format!("{} is no number with a decimal {name}", quoted(text));
                Err(ledger.refuse_cell(cell, cause))
            }
            None => Ok(Some(mark)),
        };
    }
    let first = |mark| showing(mark).next();
    let opened = [',', '.'].map(|mark| first(Mark::Open(mark)).map(|entry| (mark, entry)));
    let Some((open, &(text, cell))) = opened[0].or(opened[1]) else { return Ok(None) };
    let (mark, is_doubtful) = match [',', '.'].map(|mark| first(Mark::Decimal(mark))) {
        [Some(comma), Some(point)] => {
            let [text, comma, point] = [text, comma.0, point.0].map(quoted);
            let cause = format!("{text} is unclear beside both {comma} and {point}");
            return Err(ledger.refuse_cell(cell, cause));
        }
        [Some(_), None] => (',', false),
        [None, Some(_)] => ('.', false),
        [None, None] if opened.iter().all(Option::is_some) => {
            (if parting == Parting::Semicolons { ',' } else { '.' }, true)
        }
        [None, None] => {
            let suggested = match parting {
                Parting::Brackets => open,
                Parting::Semicolons => ',',
                _ => '.',
            };
            let texts = Vec::from_iter(showing(Mark::Open(open)).map(|entry| entry.0));
            let mark = if seem_thousands(&texts, entries.len()) { suggested } else { open };
            (mark, open == ',' || parting != Parting::Brackets)
        }
    };
    if is_doubtful || mark != open {
        let name = if open == ',' { "comma" } else { "point" };
        let role = if mark == open { "as the decimal mark" } else { "to part thousands" };
        let other = is_doubtful.then_some(Choice(Question::DecimalComma, mark != ','));
        ledger.tell([cell], &format!("the {name} is taken {role}"), other);
    }
    Ok(Some(mark))
}

/// Money has no three decimals, and no one types a last 0 unless every number has three.
fn seem_thousands(open: &[&str], among: usize) -> bool {
    let zeros = if open.len() < among { "0" } else { "00" };
    open.iter().all(|text| {
        let is_money =
            Written::parse(text).and_then(|number| number.unit).is_some_and(|unit| unit != "%");
        is_money || text.trim_end_matches(|mark: char| !mark.is_numeric()).ends_with(zeros)
    })
}

/// A quick test that spares most numbers a second reading.
fn may_show(text: &str, mark: Mark) -> bool {
    match (plain_parts(text), mark) {
        (Some((_, own, _)), Mark::Decimal(sign)) => own == Some(sign),
        (Some((_, own, places)), Mark::Open(sign)) => own == Some(sign) && places.len() == 3,
        (None, _) => text.contains(['.', ',']),
    }
}
