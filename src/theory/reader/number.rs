//! One cell as an exact number.

use super::{LONGEST_SIDE, MOST_DIGITS, too_many_digits};
use crate::text::{Ungrouped, quoted, ungroup};
use dashu_base::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

/// Digits that any number may have before it is scaled. Every `f64` fits.
const ALWAYS_READ: usize = 400;
const MINUS: [char; 4] = ['-', '−', '–', '‒'];

/// `digits × 10^scale`, still as text, so that its size is known before it is built.
struct Decimal {
    negative: bool,
    digits: String,
    scale: i64,
    radix: Option<char>,
}

fn decimal(text: &str) -> Option<Decimal> {
    let text = text.trim();
    let unsigned = text.strip_prefix(MINUS).or(text.strip_prefix('+')).unwrap_or(text);
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let power = exponent.strip_prefix(MINUS).or(exponent.strip_prefix('+')).unwrap_or(exponent);
    let all_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());

    let Ungrouped { whole, radix, fraction, .. } =
        ungroup(mantissa, None).filter(|number| number.is_regular)?;
    let digits = whole + fraction;
    if digits.is_empty() || power.is_empty() || !all_digits(&digits) || !all_digits(power) {
        return None;
    }
    let power = i64::from(power.parse::<i32>().unwrap_or(i32::MAX))
        * if exponent.starts_with(MINUS) { -1 } else { 1 };
    let significant = digits.trim_end_matches('0');
    let scale = if significant.is_empty() {
        0
    } else {
        power + (digits.len() - significant.len()) as i64 - fraction.len() as i64
    };
    let radix = radix.filter(|_| !fraction.is_empty());
    Some(Decimal {
        negative: text.starts_with(MINUS),
        digits: significant.trim_start_matches('0').into(),
        scale,
        radix,
    })
}

impl Decimal {
    fn value(&self, most_digits: usize) -> Option<RBig> {
        if self.digits.len().max(self.scale.unsigned_abs() as usize) > most_digits {
            return None;
        }
        let digits =
            self.digits.parse::<IBig>().unwrap_or_default() * if self.negative { -1 } else { 1 };
        let power = UBig::from(10_u8).pow(self.scale.unsigned_abs() as usize);
        Some(if self.scale < 0 { RBig::from_parts(digits, power) } else { (digits * power).into() })
    }
}

/// A numerator and perhaps a denominator. Accountants' brackets mean a minus.
fn parts(text: &str) -> Option<(Decimal, Option<Decimal>)> {
    if !text.starts_with(|first: char| {
        first.is_ascii_digit() || "+.,(".contains(first) || MINUS.contains(&first)
    }) || text.ends_with(',')
    {
        return None;
    }
    if let Some(inside) = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')')) {
        // `(1,5)` is more likely a pair of payoffs.
        let number = decimal(inside).filter(|number| !number.negative && !inside.contains(','))?;
        return Some((Decimal { negative: true, ..number }, None));
    }
    match text.split_once(['/', '⁄']) {
        Some((top, bottom)) => Some((decimal(top)?, Some(decimal(bottom)?))),
        None => Some((decimal(text)?, None)),
    }
}

pub(super) fn is_number(text: &str) -> bool {
    text.parse::<i32>().is_ok() || parts(text).is_some()
}

/// The point or comma that the number has before its decimals.
pub(super) fn radix(text: &str) -> Option<char> {
    text.contains(['.', ',']).then(|| parts(text)?.0.radix)?
}

/// Reads a number that may have `most_digits` once it is scaled. The error is the cause, in words.
pub(super) fn read_within(text: &str, most_digits: usize) -> Result<RBig, String> {
    if let Ok(whole) = text.parse::<i32>() {
        return Ok(whole.into());
    }
    let (top, bottom) = parts(text).ok_or_else(|| match text {
        "" => "the cell is empty".to_string(),
        _ => format!("{} is no number", quoted(text)),
    })?;
    let too_long = || format!("{}: {}", quoted(text), too_many_digits(most_digits));
    let value = |part: &Decimal| part.value(most_digits.max(ALWAYS_READ)).ok_or_else(too_long);
    let number = match bottom.as_ref().map(value).transpose()? {
        Some(bottom) if bottom.is_zero() => {
            return Err(format!("{} divides by zero", quoted(text)));
        }
        Some(bottom) => value(&top)? / bottom,
        None => value(&top)?,
    };
    // A digit has under four bits, so this refuses early only what is certain to be refused.
    if number.numerator().unsigned_abs().bit_len() > 4 * most_digits {
        Err(too_long())
    } else {
        Ok(number)
    }
}

pub(super) fn read_number(text: &str) -> Result<RBig, String> {
    read_within(text.trim(), MOST_DIGITS)
}

/// Reads shares parted by commas, semicolons or spaces, which must be a distribution over `count`.
pub fn read_mix(list: &str, count: usize) -> Result<Vec<RBig>, String> {
    let list = list.trim().trim_matches(['[', ']', '(', ')']);
    let separator = if list.contains(';') { ';' } else { ',' };
    let words = list
        .split(|mark: char| mark == separator || mark.is_whitespace())
        .filter(|word| !word.is_empty());
    let mix = words.take(LONGEST_SIDE + 1).map(read_number).collect::<Result<Vec<_>, _>>()?;
    if mix.len() != count {
        return Err(format!("it needs {count} shares, not {}", mix.len()));
    }
    if let Some(negative) = mix.iter().find(|share| **share < RBig::ZERO) {
        return Err(format!("the share {negative} is negative"));
    }
    match mix.iter().fold(RBig::ZERO, |sum, share| sum + share) {
        total if total.is_one() => Ok(mix),
        total => Err(format!("the shares add up to {total}, not to 1; write a third as 1/3")),
    }
}
