//! The cases recorded from the real calculator's firmware. `tests/data/README.md` has their form.

use crate::support::{in_project, json_lines, spiel9, spiel9_with_input};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;

fn outcome(case: &Value) -> Value {
    let mut arguments = vec!["run", "--json"];
    for (flag, field) in [("--clock", "clock"), ("--printer", "printer")] {
        arguments.extend(case[field].as_str().into_iter().flat_map(|value| [flag, value]));
    }
    let keys = case["keys"].as_str().unwrap();
    let outcome = match case["program"].as_str() {
        Some(listing) => {
            spiel9_with_input(&[&arguments[..], &["--load", "-", keys]].concat(), listing)
        }
        None => spiel9(&[&arguments[..], &[keys]].concat()),
    };
    serde_json::from_str(&outcome.output)
        .unwrap_or(json!({"status": outcome.status, "errors": outcome.errors}))
}

/// The cases that are known to differ, by their line from 1, each with the fields in which we do.
fn pinned(family: &str) -> BTreeMap<usize, Map<String, Value>> {
    let path = in_project(&format!("tests/data/hp41cx/misses/{family}.tsv"));
    let pin = |row: &str| {
        let columns: Vec<_> = row.split('\t').collect();
        let [line, _name, reason, ours] = columns[..] else { panic!("{row}") };
        assert!(!reason.is_empty(), "{row}");
        (line.parse().unwrap(), serde_json::from_str(ours).unwrap())
    };
    std::fs::read_to_string(path).unwrap_or_default().lines().map(pin).collect()
}

/// Checks every field of every case.
fn check(family: &str) {
    let cases = json_lines(&format!("tests/data/hp41cx/{family}.jsonl"));
    let mut pinned = pinned(family);
    assert!(!cases.is_empty());
    let mut surprises = String::new();
    for (case, line) in cases.into_iter().zip(1..) {
        let got = outcome(&case);
        let mut expected = case["expect"].as_object().unwrap().clone();
        if let Some(ours) = pinned.remove(&line) {
            // A script that we refuse has no other fields.
            if ours.contains_key("status") {
                expected.clear();
            }
            expected.extend(ours);
        }
        if let Some((field, expected)) =
            expected.iter().find(|(field, value)| got[field] != **value)
        {
            let (program, keys, got) =
                (&case["program"], &case["keys"], got.get(field).unwrap_or(&got));
            surprises +=
                &format!("line {line}: {program} {keys}: {field} is {got}, not {expected}\n");
        }
    }
    assert!(surprises.is_empty() && pinned.is_empty(), "{surprises}{pinned:?}");
}

macro_rules! families {
    ($($family:ident)*) => {$(
        #[test]
        fn $family() {
            check(&stringify!($family).replace('_', "-"));
        }
    )*};
}

families! {
    alarms alpha_keys any_keys arithmetic assignments clock conversions data_files dates differences
    ed editing extended extended_memory formats key_walks keyboard operands printer program_files
    program_walks programs statistics stopwatch synthetic text_files transcendental last_digit
    more_editor more_extended more_functions more_keyboard more_printer more_time
}
