//! What all commands share: help, exit statuses, and plain messages.

use crate::support::{PROGRAM, Scratch, run, spiel9, spiel9_with_input};
use std::io::Write;
use std::process::{Command, Stdio};

#[test]
fn the_examples_in_the_help_name_real_commands_and_flags() {
    let help = spiel9(&["--help"]).succeeds().output;
    let examples: Vec<_> = help.lines().filter_map(|line| line.strip_prefix("  spiel9 ")).collect();
    assert!(examples.len() > 5);
    for example in examples {
        let call = example.split("  ").next().unwrap().split('\'').next().unwrap();
        let words: Vec<_> = call.split_whitespace().chain(["--help"]).collect();
        spiel9(&words).succeeds();
    }
    assert_eq!(spiel9(&["--version"]).output, format!("spiel9 {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_wrong_call_has_status_two_and_names_what_is_wrong() {
    for (arguments, word) in [
        (&["--sed", "1"][..], "--sed"),
        (&["--level", "22"], "22"),
        (&["--scale", "9"], "0.5 to 4"),
        (&["slove"], "slove is no command and no file"),
        (&["--seed", "10000000000"], "--seed"),
        (&["--pace", "slow"], "brisk"),
        (&["run", "--clock", "noon", ""], "--clock"),
        (&["run", "1 SINN"], "SINN"),
        (&["run", "ALPHA \"OPEN"], "closing quote"),
        (&["convert", "only.txt"], "<TO>"),
    ] {
        assert_eq!(spiel9(arguments).fails(2, &[word]).output, "");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_the_message_points_to_run() {
    spiel9(&[] as &[&str]).fails(1, &["no display", "spiel9 run"]);
    spiel9(&["duel"]).fails(1, &["no display"]);
}

#[cfg(target_os = "linux")]
#[test]
fn under_wayland_alone_the_message_names_xwayland() {
    let mut command = Command::new(PROGRAM);
    let output = command.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "none").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("needs XWayland"));
}

#[test]
fn a_missing_file_is_named() {
    for arguments in [
        &["solve", "gone.txt"][..],
        &["convert", "gone.txt", "-"],
        &["run", "--load", "gone.txt", ""],
    ] {
        spiel9(arguments).fails(1, &["gone.txt"]);
    }
}

#[test]
fn run_prints_each_message_and_then_the_display() {
    let outcome =
        spiel9_with_input(&["run", "--load", "-", "R/S"], "\"HI\"\nAVIEW\n2\nVIEW X\nCLD");
    assert_eq!(outcome.succeeds().output, "HI\n 2.0000\n 2.0000\n");
    assert_eq!(spiel9(&["run", "- 1/X"]).succeeds().output, "DATA ERROR\n");
    assert_eq!(run(&["--clock", "2001-06-06T12:00"], "DATE")["display"], "06/06/2001:WE");
}

#[test]
fn an_endless_program_is_stopped() {
    let endless = |flags: &[&str], listing: &str| {
        spiel9_with_input(&[&["run", "--load", "-", "R/S"], flags].concat(), listing)
    };
    endless(&["--max-steps", "1000"], "LBL 01\nGTO 01").fails(1, &["1000 steps"]);
    endless(&[], "LBL 01\nBEEP\nGTO 01").fails(1, &["million messages and tones"]);
    let printing = ["--printer", "man", "--max-steps", "1000000000"];
    endless(&printing, "LBL 01\nPRREG\nGTO 01").fails(1, &["million printed lines"]);
    // With flag 21 clear it does the work, but prints nothing.
    endless(&["--printer", "man"], "CF 21\nLBL 01\nPRREG\nGTO 01")
        .fails(1, &["work of 100000000 plain steps", "--max-steps"]);
}

#[test]
fn a_long_tape_is_printed_and_saved_from_its_start() {
    let scratch = Scratch::new();
    let state = scratch.path("state.ron");
    let listing = "\"FIRST\"\nPRA\nCLA\n6000\nLBL 01\nADV\nDSE X\nGTO 01";
    let call = ["run", "--json", "--printer", "man", "--state", &state, "--load", "-", "R/S"];
    let printed = &spiel9_with_input(&call, listing).json()["printed"];
    assert_eq!((printed.as_array().unwrap().len(), &printed[0]), (6001, &"FIRST".into()));
    assert_eq!(std::fs::read_to_string(state).unwrap().matches("FIRST").count(), 2);
}

#[test]
fn a_reader_that_leaves_early_is_no_failure() {
    let mut command = Command::new(PROGRAM);
    command
        .args(["solve", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"1 2\n3 4").unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn no_control_character_reaches_the_terminal() {
    for (arguments, input) in [
        (&["solve", "-"][..], "\x1B[2Jtitle\n,a\x07,b\nx\u{9B},1,2\ny,3,4"),
        (&["solve", "-"], "1,2\n3,\x1B[2J"),
        (&["solve", "\x1B[2J"], ""),
        (&["--\x1B[2J"], ""),
        (&["convert", "-", "-"], "\x1B[2J prose\nLBL \"\\x1B\"\n\"\\x07\""),
        (&["run", "--load", "-", "R/S"], "\"\\x1B\\x07\\x9B\"\nAVIEW"),
        (&["run", "--json", "--load", "-", "R/S"], "\"\\x1B\\x7F\\x9B\"\nAVIEW"),
    ] {
        let outcome = spiel9_with_input(arguments, input);
        let all = outcome.output + &outcome.errors;
        assert!(
            !all.is_empty() && !all.contains(|code: char| code.is_control() && code != '\n'),
            "{all:?}"
        );
    }
}

#[test]
fn a_screenshot_shows_the_end_of_the_script() {
    let scratch = Scratch::new();
    let [first, second] = ["1", "SPIEL9"].map(|keys| {
        spiel9(&["run", "--screenshot", &scratch.path("shot.png"), keys]).succeeds();
        tiny_skia::Pixmap::load_png(scratch.path("shot.png")).unwrap()
    });
    assert_eq!((first.width(), first.height()), (1100, 800));
    assert!(first != second);
}
