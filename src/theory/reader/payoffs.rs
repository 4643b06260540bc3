//! A table's cells as exact payoffs: whether they are pairs, their decimal mark and their units.

use super::choices::Guess;
use super::layout::Table;
use super::ledger::Ledger;
use super::number::{Mark, Written, is_grouped, other_mark, pair, plain_parts, read_within};
use super::sheet::{Cell, Kind, Parting};
use super::{Choice, Choices, Question, Refusal, digits_allowed};
use crate::text::quoted;
use dashu_ratio::RBig;

/// A number's text, and the cell that holds it.
type Entry<'t> = (&'t str, &'t Cell<'t>);

/// The row player's payoffs, row by row.
pub struct Payoffs {
    pub columns: usize,
    pub elements: Vec<RBig>,
}

/// Where a table has the column player's payoffs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pairing {
    EachCell,
    EveryOtherColumn,
    LowerHalf,
}

pub fn read(table: &Table, choices: &Choices, ledger: &mut Ledger) -> Result<Payoffs, Refusal> {
    let reader = Reader { table, choices };
    let pairing = reader.pairing();
    let as_pairs = pairing.and_then(|pairing| Some((pairing, reader.pairs(pairing)?)));
    let guess = as_pairs.as_ref().map_or(Guess::No, |(how, pairs)| reader.guess(*how, pairs));
    let (is_pairs, other) = choices.settle(Question::Pairs, guess);
    let payoffs = match as_pairs {
        Some((pairing, pairs)) if is_pairs => {
            reader.constant_sum(pairing, &pairs, other, ledger)?
        }
        None if is_pairs => {
            let cell = table.cells.iter().find(|cell| pair(&cell.text).is_none());
            let cell = cell.unwrap_or(&table.cells[0]);
            return Err(ledger.refuse_cell(cell, format!("{} is no pair", quoted(&cell.text))));
        }
        _ => {
            if other.is_some() {
                let how = match pairing {
                    Some(Pairing::EachCell) => "taken as one number, though it may be a pair",
                    Some(Pairing::EveryOtherColumn) => {
                        "taken as two columns, though such neighbours may be pairs"
                    }
                    _ => "taken as more rows, though a second matrix may begin here",
                };
                ledger.tell(reader.sample(pairing), how, other);
            }
            let entries = Vec::from_iter(table.cells.iter().map(entry));
            let elements = reader.numbers(&entries, (table.rows(), table.columns), ledger)?;
            Payoffs { columns: table.columns, elements }
        }
    };
    ledger.take_payoffs(&table.cells);
    Ok(payoffs)
}

fn entry<'t>(cell: &'t Cell) -> Entry<'t> {
    (&cell.text, cell)
}

struct Reader<'t> {
    table: &'t Table<'t>,
    choices: &'t Choices,
}

impl<'t> Reader<'t> {
    fn pairing(&self) -> Option<Pairing> {
        let Table { cells, columns, two_matrices, .. } = self.table;
        let is_asked = self.choices.answer(Question::Pairs) == Some(true);
        if cells.iter().all(|cell| matches!(cell.kind, Kind::Pair | Kind::NumberOrPair)) {
            Some(Pairing::EachCell)
        } else if *two_matrices > Guess::No {
            Some(Pairing::LowerHalf)
        } else {
            (columns % 2 == 0 && (*columns > 2 || is_asked)).then_some(Pairing::EveryOtherColumn)
        }
    }

    fn pairs(&self, pairing: Pairing) -> Option<Vec<[Entry<'t>; 2]>> {
        let cells = &self.table.cells;
        let (upper, lower) = cells.split_at(cells.len() / 2);
        Some(match pairing {
            Pairing::EachCell => {
                let split = |cell: &'t Cell| Some(pair(&cell.text)?.map(|text| (text, cell)));
                return cells.iter().map(split).collect();
            }
            Pairing::EveryOtherColumn => {
                cells.chunks_exact(2).map(|two| [entry(&two[0]), entry(&two[1])]).collect()
            }
            Pairing::LowerHalf => {
                upper.iter().zip(lower).map(|(own, other)| [entry(own), entry(other)]).collect()
            }
        })
    }

    /// The cells that show a note's reader where the pairs are.
    fn sample(&self, pairing: Option<Pairing>) -> &'t [Cell<'t>] {
        let cells = &self.table.cells;
        match pairing {
            Some(Pairing::EveryOtherColumn) => &cells[..2],
            Some(Pairing::LowerHalf) => &cells[cells.len() / 2..][..self.table.columns],
            _ => &cells[..1],
        }
    }

    fn guess(&self, pairing: Pairing, pairs: &[[Entry<'t>; 2]]) -> Guess {
        let Table { cells, two_matrices, parting, .. } = self.table;
        let value = |text| read_within(text, None, 100).ok();
        let sum = |[own, other]: &[Entry<'t>; 2]| Some(value(own.0)? + value(other.0)?);
        let first_sum = sum(&pairs[0]);
        let is_constant = first_sum.is_some()
            && pairs.iter().all(|pair| sum(pair) == first_sum)
            && pairs.iter().any(|pair| value(pair[0].0) != value(pairs[0][0].0));
        let if_constant = |then, otherwise| if is_constant { then } else { otherwise };
        let divides_by_zero = |cell: &Cell| cell.text.ends_with("/0");
        let is_in_lowest_terms =
            |cell: &'t Cell| value(&cell.text).is_some_and(|value| value.to_string() == cell.text);
        match pairing {
            Pairing::EachCell if cells.iter().any(|cell| cell.kind == Kind::Pair) => Guess::Yes,
            Pairing::EachCell if cells.iter().any(divides_by_zero) => {
                // One such cell among fractions is a slip.
                let zeros = cells.iter().filter(|cell| divides_by_zero(cell)).count();
                let is_odd =
                    cells.iter().any(|cell| !divides_by_zero(cell) && !is_in_lowest_terms(cell));
                if is_constant || is_odd || zeros > 1 { Guess::Yes } else { Guess::No }
            }
            Pairing::EachCell if *parting == Parting::Brackets => Guess::No,
            Pairing::EachCell if cells.iter().all(|cell| is_grouped(&cell.text)) => {
                if_constant(Guess::Perhaps, Guess::No)
            }
            Pairing::EachCell if cells.iter().all(is_in_lowest_terms) => {
                if_constant(Guess::Perhaps, Guess::No)
            }
            Pairing::EachCell => if_constant(Guess::Likely, Guess::Perhaps),
            Pairing::EveryOtherColumn if self.table.has_half_the_names() => {
                if_constant(Guess::Likely, Guess::Perhaps)
            }
            Pairing::EveryOtherColumn if *parting == Parting::Brackets => Guess::No,
            Pairing::EveryOtherColumn => if_constant(Guess::Perhaps, Guess::No),
            Pairing::LowerHalf => if_constant(Guess::Likely, Guess::No).max(*two_matrices),
        }
    }

    fn constant_sum(
        &self,
        pairing: Pairing,
        pairs: &[[Entry; 2]],
        other: Option<Choice>,
        ledger: &mut Ledger,
    ) -> Result<Payoffs, Refusal> {
        let columns = self.table.columns / if pairing == Pairing::EveryOtherColumn { 2 } else { 1 };
        let numbers =
            self.numbers(pairs.as_flattened(), (pairs.len() / columns, columns), ledger)?;
        let sums = || numbers.chunks_exact(2).map(|two| &two[0] + &two[1]);
        let sum = &numbers[0] + &numbers[1];
        if let Some((index, odd)) = sums().enumerate().find(|(_, other)| *other != sum) {
            let cause = no_constant_sum(&sum, &odd, index / columns, index % columns);
            let whose = match pairing {
                Pairing::LowerHalf => "with the second matrix as the column player's, ",
                _ => "",
            };
            return Err(ledger.refuse_cell(pairs[index][1].1, format!("{whose}{cause}")));
        }
        let what = match pairing {
            Pairing::EachCell => "taken as a pair, like every cell",
            Pairing::EveryOtherColumn => "taken as a pair, like all such neighbours",
            Pairing::LowerHalf => "taken to begin the column player's matrix",
        };
        let how = format!("{what} (the sum is always {sum}, and the value is the row player's)");
        ledger.tell(self.sample(Some(pairing)), &how, other);
        Ok(Payoffs { columns, elements: numbers.into_iter().step_by(2).collect() })
    }

    fn numbers(
        &self,
        entries: &[Entry],
        (rows, columns): (usize, usize),
        ledger: &mut Ledger,
    ) -> Result<Vec<RBig>, Refusal> {
        let most_digits = digits_allowed(rows, columns)?;
        let mark = self.decimal_mark(entries, ledger)?;
        let read = |&(text, cell): &Entry| {
            read_within(text, mark, most_digits).map_err(|cause| ledger.refuse_cell(cell, cause))
        };
        let numbers = entries.iter().map(read).collect::<Result<Vec<_>, _>>()?;
        check_units(entries, &numbers, ledger)?;
        Ok(numbers)
    }

    /// It matters only to numbers such as `1,250`. Others in the file may settle it.
    fn decimal_mark(
        &self,
        entries: &[Entry],
        ledger: &mut Ledger,
    ) -> Result<Option<char>, Refusal> {
        let showing = |mark| {
            entries.iter().filter(move |(text, _)| {
                may_show(text, mark)
                    && Written::parse(text).and_then(|number| number.mark()) == Some(mark)
            })
        };
        if let Some(is_comma) = self.choices.answer(Question::DecimalComma) {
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
                (if self.table.parting == Parting::Semicolons { ',' } else { '.' }, true)
            }
            [None, None] => {
                let suggested = match self.table.parting {
                    Parting::Brackets => open,
                    Parting::Semicolons => ',',
                    _ => '.',
                };
                let texts = Vec::from_iter(showing(Mark::Open(open)).map(|entry| entry.0));
                let mark = if seem_thousands(&texts, entries.len()) { suggested } else { open };
                (mark, open == ',' || self.table.parting != Parting::Brackets)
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

/// Refuses two currencies, and says where more than its digits gave a number its value.
fn check_units(entries: &[Entry], numbers: &[RBig], ledger: &mut Ledger) -> Result<(), Refusal> {
    let is_plain = |text: &str| text.bytes().all(|byte| b"0123456789.,-+eE/".contains(&byte));
    let written = entries.iter().filter(|(text, _)| !is_plain(text));
    let written =
        Vec::from_iter(written.filter_map(|entry| Some((Written::parse(entry.0)?, entry))));
    let mut units = written.iter().filter_map(|(number, entry)| Some((number.unit?, **entry)));
    if let Some((unit, (text, cell))) = units.next() {
        if let Some((_, (odd, cell))) = units.find(|(other, _)| *other != unit) {
            let cause = format!("{} has another unit than {}", quoted(odd), quoted(text));
            return Err(ledger.refuse_cell(cell, cause));
        }
        if unit == "%" {
            ledger.tell([cell], "per cent are taken as hundredths", None);
            let is_bare =
                |(entry, number): &(&Entry, &RBig)| !entry.0.contains('%') && !number.is_zero();
            let bare = entries.iter().zip(numbers).filter(is_bare).map(|(entry, _)| entry.1);
            ledger.tell(bare, "taken as whole, for want of a per cent sign", None);
        }
    }
    let bracketed = written.iter().find(|(number, _)| number.is_bracketed);
    ledger.tell(bracketed.map(|(_, entry)| entry.1), "brackets are taken as a minus", None);
    let spaced = written.iter().map(|(_, entry)| entry).find(|(text, _)| has_inner_space(text));
    ledger.tell(spaced.map(|entry| entry.1), "taken as one number, despite its space", None);
    let padded = entries.iter().find(|(text, _)| looks_like_thousands(text));
    let how = "taken as a payoff, though it may be the end of the number before it";
    ledger.tell(padded.map(|entry| entry.1), how, None);
    Ok(())
}

/// As in `1 000` and `1 1/2`.
pub fn has_inner_space(text: &str) -> bool {
    text.as_bytes().windows(3).any(|three| matches!(three, [b'0'..=b'9', b' ', b'0'..=b'9']))
}

/// As what remains of `1,000` or `1 000` where that mark also parts the cells.
pub fn looks_like_thousands(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'0', b'0'..=b'9', b'0'..=b'9'] | [b'0', b'0'..=b'9', b'0'..=b'9', b'.', ..]
    )
}

/// Rows and columns count from 0.
pub fn no_constant_sum(first: &RBig, odd: &RBig, row: usize, column: usize) -> String {
    let [first, odd] = [first, odd].map(|sum| crate::text::excerpt(&sum.to_string(), 40));
    format!(
        "the game is not zero-sum, and has no constant sum: the payoffs add up to {first} in row 1, column 1, but to {odd} in row {}, column {}",
        row + 1,
        column + 1
    )
}
