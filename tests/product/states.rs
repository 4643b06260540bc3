//! Saved files as releases wrote them.

use crate::support::{Outcome, Scratch, in_project, json_lines, run, spiel9};
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::fs;

fn sample(name: &str) -> String {
    fs::read_to_string(in_project(&format!("tests/states/{name}.ron"))).unwrap()
}

/// Presses keys on a copy of a state.
fn go_on(state: &str, keys: &str) -> Outcome {
    let scratch = Scratch::new();
    let path = scratch.write("state.ron", state);
    spiel9(&["run", "--json", "--clock", "2001-06-06T12:00", "--state", &path, keys])
}

/// These files of version 2 hold a puzzle that is still open, and so go on by the new rule.
const OPEN_PUZZLES: [&str; 4] = [
    "daily-marked-half-a-text",
    "odds-alarm-date",
    "puzzle-marked-row-keyed",
    "puzzle-matrix-stack-prompt",
];

/// These files and keys of version 3 deal a task of the Daily, which is now another.
const NEW_TASKS: [(&str, &str); 2] = [
    ("daily-marked-and-hinted", "1111111333 R/S Y"),
    ("memory-modules-and-a-planned-day", "SPIEL9"),
];

/// Checks that each file of a version's corpus goes on as its release recorded. Those with a new
/// rule need only open.
fn replay(version: &str, with_new_rule: &[&str], spelling: fn(&Value) -> String) {
    let mut recorded = BTreeSet::new();
    for case in json_lines(&format!("tests/states/recorded/{version}.jsonl")) {
        let [name, keys] = ["state", "keys"].map(|field| case[field].as_str().unwrap());
        let outcome = go_on(&sample(&format!("{version}/{name}")), keys);
        assert_eq!(outcome.errors, "", "{name}");
        let mut state = outcome.json();
        for round in state["rounds"].as_array_mut().unwrap() {
            // No release has recorded this field.
            round.as_object_mut().unwrap().remove("target");
        }
        recorded.insert(name.to_string());
        if with_new_rule.contains(&name) || NEW_TASKS.contains(&(name, keys)) {
            continue;
        }
        for (field, expected) in case["expect"].as_object().unwrap() {
            let [got, expected] = [&state[field], expected].map(spelling);
            assert_eq!(got, expected, "{field} of {name} after {keys:?}");
        }
    }
    let files = fs::read_dir(in_project(&format!("tests/states/{version}"))).unwrap();
    assert_eq!(recorded.len(), files.count());
}

#[test]
fn each_file_of_version_1_goes_on_as_it_did_in_its_release() {
    // That release held a text's null bytes, but left them out of its JSON.
    replay("version-1", &[], |value| value.to_string().replace("\\u0000", ""));
}

#[test]
fn each_file_of_version_2_goes_on_as_it_did_in_its_release() {
    replay("version-2", &OPEN_PUZZLES, Value::to_string);
}

#[test]
fn each_file_of_version_3_goes_on_as_it_did_in_its_release() {
    replay("version-3", &[], Value::to_string);
}

#[test]
fn a_full_file_of_each_version_opens_whole() {
    for original in ["version-1", "version-2", "version-3"].map(sample) {
        let after = |keys| go_on(&original, keys).json();
        assert_eq!(after("")["display"], "YOUR ROW ?");
        assert_eq!(after("1 R/S")["shown"][0], "COLUMN: 2");
        assert_eq!(after("RTN")["registers"], json!({"1": "3.141592654", "2": "\"NOTES\""}));
        assert_eq!(after("RTN 360 USER LN")["display"], "2*2*2*3*3*5");
        assert_eq!(after("RTN ALPHA \"NOTES\" ALPHA 0 SEEKPTA GETREC")["alpha"], "HELLO");
        assert_eq!(after("RTN ALPHA \"NUMS\" ALPHA 0 SEEKPTA GETX")["x"], "4.1E1");
        assert_eq!(after("RTN ALPHA \"FACTORS\" ALPHA PCLPS GETP 15 FACTORS")["display"], "3*5");
    }
}

#[test]
fn what_version_2_has_added_opens_whole() {
    let original = sample("version-2-additions");
    let resumed = go_on(&original, "R/S");
    assert!(resumed.errors.contains("breakpoint on line 07"), "{}", resumed.errors);
    assert_eq!(resumed.json()["registers"], json!({"0": "2", "1": "6", "2": "3"}));
    let alarm = go_on(&original, "CLA 1 RCLALM").json();
    assert_eq!([&alarm["alpha"], &alarm["x"], &alarm["z"]], ["TEA", "1.6E1", "2.4E1"]);
}

#[test]
fn a_file_of_version_1_is_copied_without_a_word_before_it_is_rewritten() {
    let scratch = Scratch::new();
    let path = scratch.write("state.ron", sample("version-1"));
    for _ in 0..2 {
        assert_eq!(spiel9(&["run", "--state", &path, ""]).succeeds().errors, "");
        assert_eq!(scratch.names()[3..], ["state.ron.version-1"]);
    }
    assert_eq!(fs::read_to_string(format!("{path}.version-1")).unwrap(), sample("version-1"));
    assert!(fs::read_to_string(path).unwrap().starts_with("(\n version: 4,"));
}

#[test]
fn a_file_whose_name_version_1_kept_with_a_null_stays_within_reach() {
    let state = sample("version-1").replace("name: \"NUMS\"", r#"name: "NU\\x00MS""#);
    assert_ne!(state, sample("version-1"));
    assert_eq!(go_on(&state, "RTN ALPHA \"NUMS\" ALPHA 0 SEEKPTA GETX").json()["x"], "4.1E1");
}

#[test]
fn an_open_puzzle_of_version_2_keeps_its_matrix_and_marks_and_asks_for_a_mix() {
    let ways_to_the_prompt = ["ALPHA <- R/S", "<- R/S", "<- R/S", "Y R/S"];
    for (name, keys) in OPEN_PUZZLES.into_iter().zip(ways_to_the_prompt) {
        let (old, scratch) = (sample(&format!("version-2/{name}")), Scratch::new());
        let path = scratch.write("state.ron", &old);
        let press = |keys: &str| run(&["--clock", "2001-06-06T12:00", "--state", &path], keys);
        assert_eq!(press(keys)["display"], "YOUR MIX ?", "{name}");
        let round = |text: &str, field: &str| {
            let mut rest = text.split_once("    round: Some((").unwrap().1.to_string();
            rest.retain(|letter| !letter.is_whitespace());
            rest.split_once(field).unwrap().1.split_inclusive(']').take(1).collect::<String>()
        };
        let new = fs::read_to_string(&path).unwrap();
        assert!(
            ["matrix:", "marks:"].iter().all(|field| round(&old, field) == round(&new, field)),
            "{name}"
        );

        let best = go_on(&new, "1 R/S").json()["rounds"][0]["best_mix"].clone();
        let parts = serde_json::from_value::<Vec<usize>>(best).unwrap().into_iter();
        let keys: String =
            parts.zip(1..).map(|(parts, row)| format!("{}", row % 10).repeat(parts)).collect();
        assert_eq!(press(&format!("{keys} R/S"))["shown"][1], "SOLVED", "{name}");
    }
}

#[test]
fn an_unfinished_daily_of_version_2_goes_on_with_the_new_tasks() {
    let state = go_on(&sample("version-2/daily-marked-half-a-text"), "ALPHA 1 R/S Y 1 R/S").json();
    let levels = [0, 1].map(|round| state["rounds"][round]["level"].clone());
    assert_eq!(levels, [json!(7), json!(19)]);
}

#[test]
fn an_unfinished_daily_of_version_3_finishes_its_open_task_and_goes_on_with_the_new_ones() {
    let state =
        go_on(&sample("version-3/daily-marked-and-hinted"), "1111111333 R/S Y 1 R/S Y 1 R/S")
            .json();
    let levels: Vec<_> =
        state["rounds"].as_array().unwrap().iter().map(|round| &round["level"]).collect();
    assert_eq!(levels, [7, 13, 19]);
    assert_eq!(state["shown"][1], "SOLVED");
}

#[test]
fn an_open_match_of_version_3_keeps_its_target_and_rounds_and_has_no_par() {
    for (name, target) in [("match-after-every-habit", 30), ("match-marked-and-hinted", 55)] {
        let old = sample(&format!("version-3/{name}"));
        let mut keys = String::new();
        let state = loop {
            // The column does not depend on the row, so a trial tells the best one.
            let trial = go_on(&old, &format!("{keys} 1 R/S")).json();
            keys += &format!(
                " {} R/S",
                trial["rounds"].as_array().unwrap().last().unwrap()["best_rows"][0]
            );
            let state = go_on(&old, &keys).json();
            if state["display"] != "YOUR ROW ?" {
                break state;
            }
        };
        let rounds = state["rounds"].as_array().unwrap();
        assert!(rounds.iter().all(|round| round["target"] == target && round.get("par").is_none()));
        // As in its release, it ends as soon as the target is reached.
        let has_reached = |round: &Value| round["total"].as_i64().unwrap() >= target;
        assert_eq!(rounds.iter().position(has_reached), Some(rounds.len() - 1), "{name}");
    }
}
