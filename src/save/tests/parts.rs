//! Bulky parts beside the state.

use super::*;
use crate::game::daily::{DailyResult, Day};
use crate::hp41::calculator::script;
use crate::save::{Split, Splitter, read_with_parts};
use crate::session::Session;
use jiff::ToSpan;
use jiff::civil::date;
use std::collections::HashSet;
use std::time::Duration;

fn keys(session: &mut Session, keys: &str) {
    script::run(&mut session.calculator, keys, 100_000).unwrap();
    session.take_events();
}

/// Has more of every kind than stays in the state itself.
fn bulky_session() -> Session {
    let mut session = Session::default();
    session.calculator.plug_printer(true);
    session.paste_programs("LBL \"LINES\"\n.9\nLBL 00\nPRX\nPRX\nISG X\nGTO 00\nEND");
    keys(&mut session, "LINES");
    (1..30).for_each(|number| keys(&mut session, &format!("CLRG {number} STO 01")));
    let replaced = session.solver.take_matrix(&vec![vec![-100; 60]; 60]);
    session.record_grid(replaced);
    session.solver.paste("1 2 3\n".repeat(3000));
    let result = DailyResult {
        points: Some((31, 38)),
        is_solved: true,
        is_helped: false,
        time: Duration::from_secs(9),
    };
    let day = Day { results: vec![result; 5], counts: Some(true), ..Day::default() };
    let days = date(2001, 1, 1).series(1.day()).take(100).map(|date| (date, day.clone()));
    session.calculator.module_mut().records.modes.diary.0.extend(days);
    session
}

fn reopen(split: &Split, fetch: impl Fn(&str, &str) -> Option<String>) -> Restored {
    let find = |name: &str| {
        let part = split.parts.iter().find(|part| part.name == name)?;
        fetch(name, &part.text).map(String::into_bytes)
    };
    read_with_parts(split.state.as_bytes(), find).unwrap()
}

fn names(split: &Split) -> HashSet<&str> {
    split.parts.iter().map(|part| &*part.name).collect()
}

#[test]
fn a_state_with_its_parts_holds_all_that_one_file_does() {
    let session = bulky_session();
    let split = Splitter::default().write(&session).unwrap();
    assert!(split.state.len() < 8000, "{}", split.state.len());
    let Restored { session: reopened, missing, .. } = reopen(&split, |_, text| Some(text.into()));
    assert_eq!((write(&reopened).unwrap(), missing), (write(&session).unwrap(), None));
    assert_eq!(names(&Splitter::default().write(&reopened).unwrap()), names(&split));
}

#[test]
fn a_small_state_has_no_parts() {
    let session = open(&sample("version-3.ron")).session;
    let split = Splitter::default().write(&session).unwrap();
    assert_eq!((split.state, split.parts.len()), (write(&session).unwrap(), 0));
}

#[test]
fn only_what_has_changed_makes_a_new_part() {
    let (mut session, mut splitter) = (bulky_session(), Splitter::default());
    let mut last = splitter.write(&session).unwrap();
    for (script, kinds) in [("5 STO 02", ""), ("PRX", "tape"), ("CLRG", "history")] {
        keys(&mut session, script);
        let split = splitter.write(&session).unwrap();
        let new = &names(&split) - &names(&last);
        assert_eq!(new.iter().map(|name| &name[..name.len() - 17]).collect::<String>(), kinds);
        last = split;
    }
}

#[test]
fn a_missing_or_changed_part_is_reported_and_the_rest_opens() {
    let split = Splitter::default().write(&bulky_session()).unwrap();
    for (kind, words) in [
        ("history", "entries of the history"),
        ("grid", "the Solver's game"),
        ("paste", "the Solver's game"),
        ("tape", "lines of the tape"),
        ("daily", "days of Daily"),
    ] {
        let spoilt = split.parts.iter().find(|part| part.name.starts_with(kind)).unwrap();
        for other in [None, Some(spoilt.text.replacen('1', "2", 1))] {
            let fetch = |name: &str, text: &str| {
                if name == spoilt.name { other.clone() } else { Some(text.into()) }
            };
            let Restored { session, missing, .. } = reopen(&split, fetch);
            assert_eq!(missing.as_deref(), Some(words));
            assert_eq!(session.calculator.machine().used_registers().count(), 1);
            assert!(
                session.history.entries.len() >= 28 && session.records().modes.diary.0.len() > 60
            );
        }
    }
}

#[test]
fn a_name_that_is_a_path_is_never_fetched() {
    let state = write(&Session::default()).unwrap();
    let state = state.replace(" session: (", " parts: [\"../tape-0123456789abcdef\"], session: (");
    let restored = read_with_parts(state.as_bytes(), |name| panic!("{name}")).unwrap();
    assert!(restored.missing.is_some());
}
