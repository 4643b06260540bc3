//! What stands around a number's digits.

use super::Entry;
use crate::text::quoted;
use crate::theory::reader::Refusal;
use crate::theory::reader::ledger::Ledger;
use crate::theory::reader::number::{Written, has_inner_space, looks_like_thousands};
use dashu_ratio::RBig;

/// Refuses two currencies, and says where more than its digits gave a number its value.
pub fn check(entries: &[Entry], numbers: &[RBig], ledger: &mut Ledger) -> Result<(), Refusal> {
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
