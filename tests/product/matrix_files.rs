//! Matrix files as people bring them, and the flags that settle a doubt.

use crate::support::{
    check_matrix_file, expected_matrix_files, in_project, spiel9, spiel9_with_input,
};
use serde_json::{Map, Value};

#[test]
fn every_file_gives_what_is_expected() {
    let files = expected_matrix_files(false);
    assert_eq!(files.len(), 34);
    for (name, expected) in files {
        check_matrix_file(&in_project(&format!("tests/data/games/files/{name}")), &expected);
    }
}

/// The first flag that a message names, with its value.
fn flag_in(message: &str) -> Vec<&str> {
    let (_, rest) = message.split_once("; ").unwrap_or_else(|| panic!("no flag in {message:?}"));
    rest.split(' ').take(2).collect()
}

#[test]
fn every_wild_file_is_read_at_once_or_with_the_flag_that_its_note_names() {
    let list = std::fs::read_to_string(in_project("tests/data/games/wild/expected.json")).unwrap();
    let files: Map<String, Value> = serde_json::from_str(&list).unwrap();
    assert_eq!(files.len(), 32);
    for (name, expected) in files {
        let path = in_project(&format!("tests/data/games/wild/{name}"));
        let call = ["solve", "--json", &path];
        if expected["value"].is_null() {
            spiel9(&call).fails(1, &["not zero-sum", "line 2, cell 3", "row 1, column 2"]);
            continue;
        }
        let is_right = |answer: Value| {
            ["rows", "columns", "value"].iter().all(|field| answer[field] == expected[field])
        };
        let notes = spiel9(&call).succeeds().errors;
        if !is_right(spiel9(&call).json()) {
            assert_eq!(expected["must_be"], "doubtful", "{name}");
            assert!(is_right(spiel9(&[&call[..], &flag_in(&notes)].concat()).json()), "{name}");
        }
    }
}

#[test]
fn each_flag_is_named_where_it_gives_the_other_reading_and_leaves_no_doubt() {
    for (text, flag, first, other) in [
        ("Fingers,1,2\nOne,2,-3\nTwo,-3,4", "--column-names no", "-1/12", "7/6"),
        ("1,9,3\n2,4,8", "--row-names yes", "2", "6"),
        (",L,R,Worst\nU,2,-3,-3\nD,-3,4,-3", "--summary-column no", "-1/12", "-3"),
        (",L,R\nU,2,-3\nD,-3,4\nMax,2,4", "--summary-row no", "-1/12", "2"),
        ("7,3\t2,8\n4,6\t1,9", "--pairs no", "2", "14/5"),
        ("1,250;2,125;9999", "--decimal-mark point", "5/4", "1250"),
    ] {
        let solve =
            |flags: &[&str]| spiel9_with_input(&[&["solve", "--json", "-"], flags].concat(), text);
        let notes = solve(&[]).succeeds().errors;
        assert_eq!(flag_in(&notes).join(" "), flag, "{notes}");
        assert_eq!(solve(&[]).json()["value"], first, "{text}");
        assert_eq!(solve(&flag_in(&notes)).json()["value"], other, "{text}");
        assert!(!solve(&flag_in(&notes)).errors.contains("--"), "{text}");
    }
}

#[test]
fn a_refusal_names_the_flag_that_would_lift_it_and_duel_takes_it_too() {
    let (text, call) = ("Ships,L,R\n0,3,-2\nmany,-1,4", ["duel", "--json", "--table", "-"]);
    spiel9_with_input(&call, text).fails(1, &["line 3, cell 1", "--row-names yes"]);
    let duel = spiel9_with_input(&[&call[..], &["--row-names", "yes"]].concat(), text).json();
    assert_eq!(duel["table"], serde_json::json!([[3, -2], [-1, 4]]));
}
