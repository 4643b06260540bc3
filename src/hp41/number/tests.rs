use super::*;
use crate::hp41::testing::seeded;
use dashu_ratio::RBig;
use proptest::prelude::*;

fn number(text: &str) -> Number {
    Number::parse(text).unwrap()
}

fn exact(number: Number) -> RBig {
    RBig::from(number.mantissa()) * RBig::from(10).pow(number.scale() as isize)
}

/// Whether `result` is `truth` rounded half up to ten digits.
fn is_rounded(result: Unbounded, truth: &RBig) -> bool {
    let result = result.saturated();
    let truth = if result.is_negative() { -truth } else { truth.clone() };
    let half = |scale: i32| exact(Number::scaled(5, scale - 1));
    let is_power_of_ten = result.magnitude() == SMALLEST_MANTISSA;
    let lowest = exact(result.abs()) - half(result.scale() - i32::from(is_power_of_ten));
    if result.is_zero() {
        truth.is_zero()
    } else {
        lowest <= truth && truth < exact(result.abs()) + half(result.scale())
    }
}

/// Numbers rich in the fives and nines that provoke ties and carries.
fn numbers() -> impl Strategy<Value = Number> {
    ("-?([0-9]{1,10}|[0159]{1,10}|10{0,8}1|9{10}|50{8}[01])", -8..8)
        .prop_map(|(digits, scale)| Number::scaled(digits.parse().unwrap(), scale))
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn the_four_operations_round_the_exact_result(a in numbers(), b in numbers()) {
        prop_assert!(is_rounded(a + b, &(exact(a) + exact(b))));
        prop_assert!(is_rounded(a - b, &(exact(a) - exact(b))));
        prop_assert!(is_rounded(a * b, &(exact(a) * exact(b))));
        match a.divided_by(b) {
            Some(quotient) => prop_assert!(is_rounded(quotient, &(exact(a) / exact(b)))),
            None => prop_assert!(b.is_zero()),
        }
        prop_assert_eq!(a.cmp(&b), exact(a).cmp(&exact(b)));
    }

    #[test]
    fn a_root_is_that_of_the_slow_method(a in numbers(), digits in 0..100_000_i64) {
        for square in [a, Number::whole(digits * digits)] {
            let shift = 14 + square.scale().rem_euclid(2);
            let root = (i128::from(square.mantissa()) * i128::from(ten_to(shift))).checked_isqrt();
            let slow = root.map(|root| Unbounded::rounded(false, root as u64, (square.scale() - shift) / 2));
            prop_assert_eq!(square.square_root(), slow);
        }
    }

    #[test]
    fn transcendentals_stay_near_the_truth_at_any_size(a in numbers(), shift in -91..91) {
        let x = (a * Number::scaled(1, shift)).saturated();
        let float = |number: Number| number.to_string().parse::<f64>().unwrap();
        let radians = AngleMode::Radians;
        // Larger angles depend on the calculator's own π.
        let angle = if x.exponent() < 0 { x } else { Number::ONE };
        for (ours, truth) in [
            (x.ln(), float(x).ln()),
            (x.ln_1_plus(), float(x).ln_1p()),
            (x.exp(), float(x).exp()),
            (x.exp_minus_1(), float(x).exp_m1()),
            (x.atan(radians), float(x).atan()),
            (x.asin(radians), float(x).asin()),
            (angle.sin(radians), float(angle).sin()),
            (angle.tan(radians), float(angle).tan()),
        ] {
            match ours.and_then(Unbounded::checked).map(float) {
                // Near 1, the float's own rounding of x is magnified.
                Some(ours) => prop_assert!((ours - truth).abs() <= 1e-6 * truth.abs() + 1e-99),
                None => prop_assert!(truth.is_nan() || truth.abs() >= 1e100),
            }
        }
    }

    #[test]
    fn text_and_bytes_give_the_number_back(a in numbers()) {
        prop_assert_eq!(Number::parse(&a.to_string()), Some(a));
        prop_assert_eq!(Nibbles::from_bytes(Nibbles::from(a).to_bytes()).value(), Some(a.into()));
    }
}

#[test]
fn exact_results_of_transcendentals_are_exact() {
    for power in -99..=99 {
        let ten = Number::scaled(1, power);
        assert_eq!(Number::whole(power.into()).exp10().unwrap().checked(), Some(ten));
        assert_eq!(ten.log().unwrap().checked(), Some(Number::whole(power.into())));
    }
    assert_eq!(number("2").power(number("33")), Some(number("8589934592").into()));
    assert_eq!(number("1E20").sin(AngleMode::Grads), Some(Number::ZERO.into()));
    assert_eq!(Number::PI.sin(AngleMode::Radians), Some(number("-4.1E-10").into()));
}

/// 5^15 is 30,517,578,125. The real calculator arrives just below that tie.
#[test]
fn a_power_is_rounded_as_the_calculator_rounds_it() {
    assert_eq!(number("5").power(number("15")), Some(number("3.051757812E10").into()));
}

#[test]
fn nothing_cancels_next_to_one() {
    assert_eq!(number("1.000000001").ln(), Some(number("9.999999995E-10").into()));
    assert_eq!(number("-.9999999999").ln_1_plus(), Some(number("-23.02585093").into()));
    assert_eq!(
        number(".9999999999").acos(AngleMode::Radians),
        Some(number("1.414213562E-5").into())
    );
    assert_eq!(number("1.000000001").power(number("1E9")), Some(number("2.718281827").into()));
}
