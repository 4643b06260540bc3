//! Functions, and corners of them, that no recorded case reaches.

use crate::support::{run, run_program};

fn assert_all(field: &str, cases: &[(&str, &str)]) {
    for (keys, expected) in cases {
        assert_eq!(run(&["--clock", "2001-06-06T15:04:05"], keys)[field], *expected, "{keys}");
    }
}

#[test]
fn a_deviation_that_does_not_exist_is_an_error() {
    assert_all(
        "display",
        &[
            ("5 SIGMA+ SDEV", "DATA ERROR"),
            (
                "147 SIGMA+ 181 SIGMA+ 211 SIGMA+ 114 SIGMA+ SDEV 114 SHIFT SIGMA+ SDEV",
                "OUT OF RANGE",
            ),
            ("147 SIGMA+ 181 SIGMA+ 211 SIGMA+ SDEV", " 32.0208"),
        ],
    );
}

#[test]
fn the_clock_gives_time_and_date() {
    assert_all(
        "x",
        &[("TIME", "1.50405E1"), ("DATE", "6.062001"), ("DMY 1.012001 ENTER 31 DATE+", "1.022001")],
    );
    assert_all(
        "display",
        &[("TIME", " 3:04:05 PM"), ("CLK24 TIME", "15:04:05"), ("DATE DOW", "WED")],
    );
}

/// These zones are 25 hours apart, so they never have the same date.
#[test]
fn the_clock_follows_the_time_zone() {
    let date_in = |zone| {
        let mut command = assert_cmd::Command::new(crate::support::PROGRAM);
        command.args(["run", "DATE"]).env("TZ", zone).unwrap().stdout
    };
    assert_ne!(date_in("Pacific/Pago_Pago"), date_in("Pacific/Kiritimati"));
}

#[test]
fn comparisons_with_a_register_order_numbers_before_text() {
    let answers = |x: &str| {
        ["X=NN?", "X≠NN?", "X<NN?", "X<=NN?", "X>NN?", "X>=NN?"]
            .map(|test| run(&[], &format!("5 STO 01 1 ENTER {x} {test}"))["display"] == "YES")
    };
    assert_eq!(answers("4"), [false, true, true, true, false, false]);
    assert_eq!(answers("5"), [true, false, false, true, false, true]);
    assert_eq!(answers("ALPHA \"A\" SHIFT STO . 6 ALPHA"), [false, true, false, false, true, true]);
}

#[test]
fn a_program_fetches_another_from_extended_memory_and_calls_it() {
    let listing =
        "LBL \"MAIN\"\n\"SUB\"\nSAVEP\nPCLPS\nGETSUB\n6\nXEQ \"SUB\"\nEND\nLBL \"SUB\"\n7\n*\nEND";
    let state = run_program(listing, "MAIN");
    assert_eq!([&state["x"], &state["files"][0]["type"]], ["4.2E1", "program"]);
}

#[test]
fn flag_eleven_runs_the_program_when_it_is_switched_on() {
    assert_eq!(run_program("SF 11\nOFF\n41", "R/S ON")["display"], " 41.0000");
}

#[test]
fn synthetic_tones_sound_and_messages_keep_their_letters() {
    let state = run_program("TONE 89\nTONE P\n\"Hz\"\nAVIEW", "R/S");
    assert_eq!(state["tones"], serde_json::json!([89, 120]));
    assert_eq!([&state["shown"][0], &state["display"]], ["Hz", "H¤"]);
}
