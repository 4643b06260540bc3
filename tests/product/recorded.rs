//! The cases recorded from the real calculator's firmware.

use crate::support::{json_lines, number, run, run_program};
use serde_json::Value;

struct Miss {
    case: Value,
    field: String,
    got: Value,
}

/// The number of cases, and the first field that differs in each case that fails.
fn misses(file: &str) -> (usize, Vec<Miss>) {
    let cases = json_lines(&format!("tests/data/hp41cx/{file}.jsonl"));
    let miss = |case: &Value| {
        let keys = case["keys"].as_str().unwrap();
        let got = case["program"]
            .as_str()
            .map_or_else(|| run(&[], keys), |listing| run_program(listing, keys));
        let (field, _) = case["expect"]
            .as_object()
            .unwrap()
            .iter()
            .find(|(field, expected)| got[field] != **expected)?;
        Some(Miss { case: case.clone(), field: field.clone(), got })
    };
    (cases.len(), cases.iter().filter_map(miss).collect())
}

fn describe(misses: &[Miss]) -> String {
    let line = |Miss { case, field, got }: &Miss| {
        format!(
            "{} {} {}: {field} is {}, not {}\n",
            case["name"], case["program"], case["keys"], got[field], case["expect"][field]
        )
    };
    misses.iter().map(line).collect()
}

macro_rules! all_pass {
    ($($test:ident: $file:literal, $count:literal;)*) => {$(
        #[test]
        fn $test() {
            let (count, misses) = misses($file);
            assert_eq!(count, $count);
            assert!(misses.is_empty(), "{} cases fail:\n{}", misses.len(), describe(&misses));
        }
    )*};
}

all_pass! {
    arithmetic: "arithmetic", 1080;
    formats: "formats", 400;
    keyboard: "keyboard", 182;
    key_walks: "key-walks", 300;
    extended_memory: "extended-memory", 48;
    programs: "programs", 62;
    program_walks: "program-walks", 200;
}

/// The keys of the only cases whose last digit differs from the real calculator's.
const ONE_DIGIT_OFF: [&str; 7] = [
    "5.8 EEX 1 CHS E^X-1",
    "3 CHS ENTER 48 Y^X",
    "6.300168081 EEX 2 ENTER 34 CHS Y^X",
    "1.729 CHS COS",
    "RAD 9.014778863 EEX 2 CHS ASIN",
    "GRAD 9.5 EEX 3 CHS ASIN",
    "30 ENTER 8.034017951 EEX 3 CHS P-R",
];

#[test]
fn transcendentals_are_exact_or_one_last_digit_off() {
    let (count, misses) = misses("transcendental");
    assert_eq!(count, 750);
    let missed: Vec<_> = misses.iter().map(|miss| miss.case["keys"].as_str().unwrap()).collect();
    assert_eq!(missed, ONE_DIGIT_OFF, "{}", describe(&misses));
    for Miss { case, got, .. } in &misses {
        assert_eq!(got["l"], case["expect"]["l"]);
        for field in ["x", "y"] {
            let (got, expected) = (number(&got[field]), number(&case["expect"][field]));
            let unit = 10_f64.powf(expected.abs().log10().floor() - 9.0);
            assert!((got - expected).abs() <= 1.01 * unit, "{case}");
        }
    }
}
