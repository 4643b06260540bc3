//! Exact numbers in words.

use dashu_base::UnsignedAbs;
use dashu_int::UBig;
use dashu_ratio::RBig;

/// Rounded to that many places, without trailing zeros.
pub fn rounded(number: &RBig, places: usize) -> String {
    fixed(number, places).trim_end_matches('0').trim_end_matches('.').into()
}

/// With a point and all the places, so that figures line up.
pub fn fixed(number: &RBig, places: usize) -> String {
    let scaled = (number * RBig::from(UBig::from(10_u8).pow(places))).round();
    let mut digits = format!("{:01$}", (&scaled).unsigned_abs(), places + 1);
    digits.insert(digits.len() - places, '.');
    let sign = if scaled < 0.into() { "-" } else { "" };
    format!("{sign}{digits}")
}

/// Four places, or more where a small number needs them.
pub fn decimal(number: &RBig) -> String {
    let length = |whole: &UBig| whole.to_string().len();
    let zeros =
        length(number.denominator()).saturating_sub(length(&number.numerator().unsigned_abs()));
    rounded(number, 4.max(zeros + 2))
}

/// `8/35 (0.2286)`, or just `3`.
pub fn with_decimal(number: &RBig) -> String {
    if number.is_int() { number.to_string() } else { format!("{number} ({})", decimal(number)) }
}

/// A whole percentage that is 0 or 100 only when it is exactly so.
pub fn percent(share: &RBig) -> String {
    match rounded(&(share * RBig::from(100)), 0).as_str() {
        "0" if !share.is_zero() => "<1".into(),
        "100" if !share.is_one() => ">99".into(),
        whole => whole.into(),
    }
}
