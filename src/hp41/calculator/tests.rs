//! What key scripts cannot express: time that passes, a key that is held, and small limits.

use super::*;
use crate::hp41::execute::Next;
use crate::hp41::instruction::listing;
use crate::hp41::machine::printer::FULL_TAPE;
use crate::hp41::machine::{Fault, Value};
use jiff::civil::DateTime;
use std::time::Duration;

type Calculator = super::Calculator<EmptyModule>;

/// A module whose program ends at once, for testing the calculator alone.
#[derive(Clone, Default)]
struct EmptyModule;

impl Module for EmptyModule {
    const PROGRAM: &'static str = "EMPTY";

    fn is_active(&self) -> bool {
        false
    }
    fn step(&mut self, _: &mut Machine, _: DateTime) -> Result<Cue, Fault> {
        Ok(Cue::Step(Next::Go))
    }
    fn has_ended(&self) -> bool {
        true
    }
    fn resume(&mut self, _: Option<Value>, _: usize) {}
    fn reply(&mut self, _: Key) -> bool {
        true
    }
    fn observe(&mut self, _: &mut Machine, _: Change) {}
    fn give_back(&self, _: &mut Machine) {}
    fn close(&mut self, _: DateTime) {}
    fn reset(&mut self) {}
}

fn with_program(text: &str, pace: Pace) -> Calculator {
    let mut calculator = Calculator::default();
    calculator.load(&listing::read(text.as_bytes()).unwrap().steps).unwrap();
    calculator.set_pace(pace);
    calculator
}

impl Calculator {
    fn after(&mut self, milliseconds: u64) -> String {
        self.advance(Duration::from_millis(milliseconds));
        self.screen().cells.to_string()
    }

    fn taps(&mut self, tokens: &str) -> String {
        tokens.split(' ').for_each(|token| self.tap(Key::with_token(token).unwrap()));
        self.after(0)
    }
}

#[test]
fn a_slow_step_counts_as_several_towards_the_limit() {
    let stop = |steps: &str| {
        let listing = format!("\"F\"\n1\nCRFLD\nLBL 01\n{steps}\nGTO 01");
        let mut calculator = with_program(&listing, Pace::default());
        calculator.tap(Key::with_token("R/S").unwrap());
        calculator.run_within_limits(0, 5_000, 10_000).unwrap_err()
    };
    assert_eq!(stop("1\n+"), Runaway::Steps(5_000));
    for slow in ["1\nSIN", "EMDIR", "CLA\nARCL X", "VIEW X", "50\nPSIZE"] {
        assert_eq!(stop(slow), Runaway::Effort(10_000), "{slow}");
    }
}

#[test]
fn a_held_key_shows_its_name_and_then_null() {
    let mut calculator = Calculator::default();
    calculator.taps("9");
    calculator.press(Key::Sqrt);
    assert_eq!(calculator.after(900), "SQRT");
    calculator.release();
    assert_eq!(calculator.after(0), " 3.0000");
    calculator.press(Key::Sqrt);
    assert_eq!(calculator.after(1000), "NULL");
    calculator.release();
    assert_eq!(calculator.after(0), " 3.0000");
}

#[test]
fn a_pause_takes_keyed_input_and_starts_again() {
    let mut calculator = with_program("PSE\n2\n*", Pace::Original);
    calculator.taps("R/S");
    calculator.after(1000);
    calculator.taps("2");
    assert_eq!(calculator.after(1000), " 2_");
    calculator.taps("1");
    assert_eq!(calculator.after(2000), " 42.0000");
}

#[test]
fn getkey_gives_up_after_ten_seconds() {
    let mut calculator = with_program("5\nGETKEY", Pace::Brisk);
    calculator.taps("R/S");
    calculator.after(9_990);
    assert!(calculator.is_running());
    assert_eq!(calculator.after(20), " 0.0000");
}

#[test]
fn a_long_message_scrolls_a_cell_at_a_time() {
    let mut calculator = with_program("\"ABCDEFGHIJKLMN\"\nAVIEW", Pace::Original);
    calculator.taps("R/S");
    assert_eq!(
        [100, 570, 570].map(|time| calculator.after(time)),
        ["ABCDEFGHIJKL", "BCDEFGHIJKLM", "CDEFGHIJKLMN"]
    );
}

#[test]
fn the_goose_moves_at_each_label_and_run_stop_ends_an_endless_loop() {
    let mut calculator = with_program("LBL 01\nGTO 01", Pace::Original);
    calculator.taps("R/S");
    calculator.after(1000 * 9 / 30);
    assert_eq!(
        (calculator.screen().goose, calculator.screen().annunciators),
        (Some(5), vec!["PRGM"])
    );
    calculator.set_pace(Pace::Instant);
    calculator.after(50);
    assert_eq!(calculator.taps("R/S"), " 0.0000");
}

#[test]
fn a_catalogue_runs_halts_and_steps() {
    let mut calculator = with_program("LBL \"AA\"\nSIN\nEND", Pace::Brisk);
    assert_eq!(calculator.taps("SHIFT ENTER 1"), "LBLᵀAA");
    assert_eq!(calculator.after(400), "END       10");
    calculator.taps("R/S");
    assert_eq!(calculator.after(5000), "END       10");
    assert_eq!(calculator.taps("SST"), " .END. REG 218");
    assert_eq!(calculator.taps("SHIFT SST SHIFT SST"), "LBLᵀAA");
    assert_eq!(calculator.taps("<- PRGM"), "01 LBLᵀAA");

    assert_eq!(calculator.taps("PRGM SHIFT ENTER 3 R/S SST SST SST SST"), "1/X");
    assert_eq!(calculator.taps("<- SHIFT ENTER 4"), "DIR EMPTY");
    calculator.taps("SHIFT ENTER 2");
    assert!((0..100).any(|_| calculator.after(333) == "ᵀEMPTY"));
}

#[test]
fn the_catalogue_of_keys_goes_by_key_and_clears_on_shift_c() {
    let mut calculator = Calculator::default();
    let keys =
        r#"ASN ALPHA "SIN" ALPHA SHIFT LN ASN ALPHA "COS" ALPHA LN ASN ALPHA "TAN" ALPHA LOG"#;
    script::run(&mut calculator, keys, 1000).unwrap();
    assert_eq!(calculator.taps("SHIFT ENTER 6 R/S"), "TAN       14");
    assert_eq!(calculator.taps("SHIFT SQRT SIN"), "COS       15");
    assert_eq!(calculator.taps("SST SST"), "SIN      -15");
    assert_eq!(calculator.machine().assignments().count(), 2);
}

#[test]
fn a_halted_directory_keeps_the_keys_and_gives_the_room_when_it_is_left() {
    let mut calculator = with_program("LBL \"AA\"\nEND", Pace::Brisk);
    script::run(&mut calculator, r#"ALPHA "AA" ALPHA SAVEP"#, 1000).unwrap();
    assert_eq!(calculator.taps("SHIFT ENTER 4 R/S SST SIN"), "AA      P002");
    assert_eq!(calculator.taps("<-"), " 120.0000");
}

/// For how many milliseconds the program runs, and for how many of them the text shows.
fn times_of(program: &str, text: &str, pace: Pace) -> (u64, u64) {
    let mut calculator = with_program(program, pace);
    calculator.taps("R/S");
    let (mut running, mut showing) = (0, 0);
    while calculator.is_running() {
        running += 10;
        showing += if calculator.after(10) == text { 10 } else { 0 };
    }
    (running, showing)
}

#[test]
fn brisk_is_never_slower_than_the_original() {
    for body in
        ["VIEW X", "VIEW X\nCLD", "\"THIRTEEN CHAR\"\nAVIEW", "VIEW X\nPSE", "TONE 9", "SIN"]
    {
        let program = format!("30\nLBL 01\n{body}\nDSE X\nGTO 01");
        let [original, brisk] =
            [Pace::Original, Pace::Brisk].map(|pace| times_of(&program, "", pace).0);
        assert!(brisk <= original, "{body}: {brisk} ms for {original}");
    }
}

#[test]
fn at_brisk_a_message_stays_as_long_as_on_the_original_up_to_two_seconds() {
    let shown = |turns: u32, pace| {
        let program = format!("\"ACE\"\nAVIEW\n{turns}\nLBL 01\nDSE X\nGTO 01\nCLD");
        times_of(&program, "ACE", pace).1
    };
    assert!(shown(10, Pace::Original).abs_diff(shown(10, Pace::Brisk)) <= 10);
    assert!(shown(10, Pace::Brisk) > 1000);
    assert!(shown(100, Pace::Original) > 10_000);
    assert!(shown(100, Pace::Brisk).abs_diff(2000) <= 20);
}

#[test]
fn the_start_of_a_long_message_stays_as_long_at_brisk() {
    for pace in [Pace::Original, Pace::Brisk] {
        let (_, start) = times_of("\"QUEEN OF SPADES\"\nAVIEW\nCLD", "QUEEN OF SPA", pace);
        assert!(start.abs_diff(570) <= 10, "{pace:?}: {start} ms");
    }
}

#[test]
fn a_full_tape_stops_the_program_and_loses_no_line() {
    let mut calculator = Calculator::default();
    calculator.plug_printer(true);
    let counter = listing::read(b"FIX 0\nLBL 01\n1\n+\nPRX\nGTO 01").unwrap();
    calculator.load(&counter.steps).unwrap();
    for first in ["1.", "5,001."] {
        calculator.tap(Key::RunStop);
        calculator.advance(Duration::from_secs(1));
        assert_eq!(calculator.screen().cells.to_string(), "TAPE FULL");
        let tape = &calculator.machine().printer.tape;
        assert_eq!(tape.len(), FULL_TAPE);
        assert_eq!(tape[0].text().split_whitespace().next(), Some(first));
        calculator.swap_tape(Default::default());
    }
}
