//! Ordinary commands lose nothing, or else say what they erase and keep it.

use crate::support::{Scratch, in_project, run, spiel9};
use serde_json::json;

/// The file that the message names as holding the earlier state.
fn earlier_state(errors: &str) -> &str {
    errors.split_once("the earlier state is kept as ").expect(errors).1.trim_end()
}

#[test]
fn a_program_replaces_only_one_whose_labels_it_has_all() {
    let scratch = Scratch::new();
    let owned = scratch.write("owned.txt", "LBL \"MAIN\"\n1\nRTN\nLBL \"RENT\"\n77\nEND");
    let newcomer = scratch.write("newcomer.txt", "LBL \"MAIN\"\n2\nEND");
    let successor = scratch.write("successor.txt", "LBL \"RENT\"\n88\nRTN\nLBL \"MAIN\"\nEND");
    let both = spiel9(&["run", "--load", &owned, "--load", &newcomer, "RENT"]).succeeds();
    assert_eq!((&*both.output, &*both.errors), (" 77.0000\n", ""));
    let replaced = spiel9(&["run", "--load", &owned, "--load", &successor, "RENT"]).succeeds();
    assert!(replaced.errors.contains("replaces the program MAIN"), "{}", replaced.errors);

    let state = scratch.path("state.ron");
    for file in [&owned, &owned, &newcomer] {
        let outcome = spiel9(&["run", "--state", &state, "--load", file, "RENT"]).succeeds();
        assert_eq!((&*outcome.output, &*outcome.errors), (" 77.0000\n", ""));
    }
    let outcome = spiel9(&["run", "--state", &state, "--load", &successor, "RENT"]).succeeds();
    assert_eq!(outcome.output, " 88.0000\n");
    assert_eq!(run(&["--state", earlier_state(&outcome.errors)], "RENT")["x"], "7.7E1");
}

#[test]
fn what_erases_registers_names_them_and_keeps_the_earlier_state() {
    let spiel41 = in_project("programs/spiel41.txt");
    for (flags, keys, named) in [
        (&["--size", "10"][..], "", "R12, R50 to R52"),
        (&[], "SIZE 020", "data in R50 to R52"),
        (&[], "CLRG", "R03, R12, R50 to R52"),
        (&["--load", &spiel41], "SPIEL41", "R03, R12"),
    ] {
        let scratch = Scratch::new();
        let state = scratch.path("state.ron");
        let before = run(&["--state", &state], ".5 STO 03 STO 12 STO 50 STO 51 STO 52");
        let errors =
            spiel9(&[&["run", "--state", &state], flags, &[keys]].concat()).succeeds().errors;
        assert!(errors.contains(named), "{errors}");
        assert_eq!(run(&["--state", earlier_state(&errors)], "")["registers"], before["registers"]);
    }
}

#[test]
fn only_the_last_ten_earlier_states_stay() {
    let scratch = Scratch::new();
    let state = scratch.path("state.ron");
    for number in 1..=13 {
        run(&["--state", &state], &format!("CLRG {number} STO 01"));
    }
    let names = scratch.names();
    assert_eq!(names.iter().filter(|name| name.contains(".before-")).count(), 10, "{names:?}");
}

#[test]
fn what_the_player_stores_during_a_game_stays() {
    for (keys, registers) in [
        ("SPIEL9 77 STO 80", json!({"80": "7.7E1"})),
        ("41 STO 80 STO 81 SPIEL9 0 STO 80", json!({"81": "4.1E1"})),
        ("SPIEL9 77 STO 12 R/S", json!({"12": "7.7E1"})),
        ("SIZE 010 SPIEL9 110 STO SHIFT . X", json!({"110": "1.1E2"})),
        ("41 STO 12 SPIEL9 SIGMA+", json!({"12": "4.1E1"})),
    ] {
        assert_eq!(run(&[], &format!("{keys} RTN"))["registers"], registers, "{keys}");
    }
}

#[test]
fn a_script_does_not_use_up_an_alarm_whose_real_time_is_still_to_come() {
    for (repeat, keys) in
        [("0", "WAIT:200000"), ("0", "WAIT:200000 <- ON <-"), ("24", "WAIT:400000 ON <-")]
    {
        let scratch = Scratch::new();
        let state = scratch.path("state.ron");
        let flags = ["--state", &state];
        let set = format!(r#"ALPHA "TEA" ALPHA {repeat} ENTER DATE 2 DATE+ 0 XYZALM 1 RCLALM"#);
        let before = run(&flags, &set);
        assert_ne!(run(&flags, keys)["tones"], json!([]));
        let text = std::fs::read_to_string(&state).unwrap();
        assert!(text.contains("state: Set"), "{text}");
        // The script may have left it off.
        let wake = if text.contains("activity: Off") { "ON" } else { "" };
        let after = run(&flags, &format!("{wake} 1 RCLALM"));
        for field in ["alpha", "x", "y", "z"] {
            assert_eq!(after[field], before[field], "{field} after {keys}");
        }
    }
}

#[test]
fn nor_a_timer() {
    let scratch = Scratch::new();
    let state = scratch.path("state.ron");
    // The date is one that real time has yet to reach.
    let press = |time: &str, keys: &str| {
        run(&["--clock", &format!("2150-06-06T{time}"), "--state", &state], keys)
    };
    press("12:00", "50 CHS SETSW RUNSW");
    assert_ne!(press("12:00", "WAIT:180005 <-")["tones"], json!([]));
    assert_eq!(press("13:00", "RCLSW")["x"], "-4.9E1");
}

#[cfg(unix)]
#[test]
fn the_stopwatch_counts_real_time_across_zones_and_summer_time() {
    let berlin = "CET-1CEST,M3.5.0,M10.5.0/3";
    for (start, end) in [
        ((berlin, "2026-03-29T01:55"), (berlin, "2026-03-29T03:05")),
        (("UTC0", "2026-06-06T12:00"), ("EST5", "2026-06-06T07:10")),
    ] {
        let scratch = Scratch::new();
        let press = |(zone, clock), keys: &str| -> serde_json::Value {
            let mut command = assert_cmd::Command::new(crate::support::PROGRAM);
            command.env("TZ", zone).args(["run", "--json", "--clock", clock, "--state"]);
            let output = command.args([&scratch.path("state.ron"), keys]).output().unwrap();
            serde_json::from_slice(&output.stdout).unwrap()
        };
        press(start, "RUNSW");
        assert_eq!(press(end, "RCLSW")["x"], "1E-1");
    }
}
