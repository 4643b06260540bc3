//! The Windows program's window, under Wine. `tests/wine/run` prepares for these tests and runs them.

#![cfg(target_os = "linux")]

#[path = "../support/desktop.rs"]
mod desktop;
#[path = "../support/mod.rs"]
mod support;

use desktop::{DIGIT_KEYS, Desktop, RUN_STOP, Window, Y_KEY};
use support::{Scratch, last_matrix, round_with, run};

fn open<'a>(desktop: &'a Desktop, state: &str, flags: &[&str]) -> Window<'a> {
    let [program, _] = ["SPIEL9_EXE", "WINEPREFIX"]
        .map(|name| std::env::var(name).expect("tests/wine/run sets the environment"));
    // A Wine that is still running would keep to its last display.
    desktop.command("wineserver").arg("-k").status().unwrap();
    desktop.command("wineserver").arg("-w").status().unwrap();
    let state = format!("Z:{state}");
    let common = [&program, "--state", &state, "--pace", "instant", "--mute"];
    desktop.open_by(desktop.command("wine").args(common).args(flags))
}

#[test]
#[ignore = "needs Wine"]
fn a_round_by_keys_is_closed_and_resumed() {
    let (desktop, scratch, (seed, row)) = (Desktop::start(), Scratch::new(), round_with(1, "1"));
    let state = scratch.path("state.ron");
    let window = open(&desktop, &state, &["--seed", &seed]);
    window.shows("YOUR ROW ?");
    window.press(&format!("{row} Return"));
    window.shows("CONTIN ? Y/N");
    // With Alt, N is no answer.
    window.press("alt+n");
    window.close();

    let window = open(&desktop, &state, &[]);
    window.shows("CONTIN ? Y/N");
    window.press("y");
    window.shows("YOUR ROW ?");
    window.close();
    let unbroken = run(&["--seed", &seed], &format!("SPIEL9 {row} R/S Y"));
    assert_eq!(last_matrix(&run(&["--state", &state], "R/S")), last_matrix(&unbroken));
}

#[test]
#[ignore = "needs Wine"]
fn a_round_by_instant_clicks_loses_none() {
    let (desktop, scratch, (seed, row)) = (Desktop::start(), Scratch::new(), round_with(1, "1"));
    let window = open(&desktop, &scratch.path("state.ron"), &["--seed", &seed]);
    window.shows("YOUR ROW ?");
    [DIGIT_KEYS[row - 1], RUN_STOP].into_iter().for_each(|key| window.click(key));
    window.shows("CONTIN ? Y/N");
    window.click(Y_KEY);
    window.shows("YOUR ROW ?");
    DIGIT_KEYS.repeat(3).into_iter().for_each(|key| window.click(key));
    window.shows("123123123_");
    window.close();
}
