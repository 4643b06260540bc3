//! What it takes to open each page in the real window, and to answer a key beside it, with small
//! and with large contents. `cargo bench --bench pages -- WORD` picks the pages by name.

#[cfg(target_os = "linux")]
#[path = "../tests/support/desktop.rs"]
mod desktop;
#[cfg(target_os = "linux")]
mod observer;
mod states;
mod timing;

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("the pages are measured on Linux only");
}

#[cfg(target_os = "linux")]
fn main() -> std::process::ExitCode {
    on_x11::measure();
    timing::exit_code()
}

#[cfg(target_os = "linux")]
mod on_x11 {
    use crate::desktop::{Desktop, Process};
    use crate::observer::{Answer, MOTION, Observer, PAGE_TITLE, keys};
    use crate::states::State;
    use crate::timing::report;
    use std::thread::sleep;
    use std::time::Duration;

    const PLAY: u8 = keys::function(1);
    const OPTIONS: u8 = keys::function(2);
    const SOLVER: u8 = keys::function(3);
    const DUEL: u8 = keys::function(4);
    const PROGRAM: u8 = keys::function(5);
    const HELP: u8 = keys::function(6);
    const TAPE: u8 = keys::function(11);

    /// Places on the screen.
    const DAILY_CARD: (i16, i16) = (1070, 600);
    const LOOK_INSIDE: (i16, i16) = (690, 810);

    struct Visit {
        name: &'static str,
        state: fn() -> State,
        /// The key that opens its tab.
        key: u8,
        /// What leads to the page within Play.
        click: Option<(i16, i16)>,
    }

    fn visit(name: &'static str, key: u8, state: fn() -> State) -> Visit {
        Visit { name, state, key, click: None }
    }

    fn game(mode: &str, level: &str, keys: &str) -> State {
        let script = format!("SPIEL9 {keys}");
        State::fresh().after(&["--mode", mode, "--seed", "12", "--level", level, &script])
    }

    /// Gets to the prompt of Original's level 21, and goes on with these keys.
    fn original(keys: &str) -> State {
        game("original", "21", &format!("{} {keys}", "R/S ".repeat(12)))
    }

    fn veteran() -> State {
        State::fresh().with_ten_years_of_daily()
    }

    fn visits() -> Vec<Visit> {
        let click = |place, visit| Visit { click: Some(place), ..visit };
        vec![
            visit("menu", PLAY, State::fresh),
            visit("menu, ten years of Daily", PLAY, veteran),
            click(DAILY_CARD, visit("Daily", PLAY, State::fresh)),
            click(DAILY_CARD, visit("Daily, ten years", PLAY, veteran)),
            visit("Classic, level 1", PLAY, || game("classic", "1", "")),
            visit("Classic, 21 after 99 rounds", PLAY, || {
                game("classic", "21", "").with_earlier_rounds()
            }),
            visit("Original, 10 × 10 sheet", PLAY, || original("")),
            visit("Original, 10 × 10 result", PLAY, || original("1 R/S")),
            click(LOOK_INSIDE, visit("Original, Look inside", PLAY, || original(""))),
            visit("Puzzles, level 1", PLAY, || game("puzzles", "1", "")),
            visit("Puzzles, level 21", PLAY, || game("puzzles", "21", "")),
            visit("Match, level 12", PLAY, || game("match", "12", "")),
            visit("Match, 12 after 99 matches", PLAY, || {
                let lost_match = format!("{} Y ", "1 R/S ".repeat(18));
                game("match", "12", &lost_match.repeat(99))
            }),
            visit("Duel", DUEL, State::fresh),
            visit("Solver", SOLVER, State::fresh),
            visit("Solver, 300 × 300", SOLVER, || State::fresh().with_large_game()),
            visit("Program, 5 steps", PROGRAM, || State::fresh().with_steps(5)),
            visit("Program, full memory", PROGRAM, || State::fresh().with_steps(2200)),
            visit("Tape, 1 line", TAPE, || State::fresh().after(&["--printer", "man", "PRX"])),
            visit("Tape, 5,000 lines", TAPE, || State::fresh().with_full_tape()),
            visit("Options", OPTIONS, State::fresh),
            visit("Help", HELP, State::fresh),
        ]
    }

    /// Waits until the state is saved and the Solver has its answer.
    fn await_rest(process: &Process) {
        loop {
            let before = process.seconds_of_work();
            sleep(Duration::from_millis(200));
            if (process.seconds_of_work() - before).abs() < 0.002 {
                return;
            }
        }
    }

    fn time_visit(desktop: &Desktop, observer: &Observer, visit: &Visit) {
        let state = (visit.state)();
        let window = desktop.open(&["--state", &state.path]);
        let process = &window.process;
        state.assert_was_read();
        await_rest(process);
        let away = if visit.key == OPTIONS { HELP } else { OPTIONS };
        let opening = Answer::median((0..5).map(|_| {
            observer.press(process, away, PAGE_TITLE);
            sleep(Duration::from_millis(150));
            let mut opening = observer.press(process, visit.key, PAGE_TITLE);
            if let Some(place) = visit.click {
                opening = observer.click(process, place, PAGE_TITLE);
            }
            sleep(MOTION);
            opening
        }));
        let key = observer.typing(process, 5);
        let figures = format!(
            "opens {:.1} ms (waited {:.1}), key {:.1} ({:.1})",
            opening.work, opening.wait, key.work, key.wait
        );
        report(visit.name, figures, "under 16 and 4", opening.work < 16.0 && key.work < 4.0);
        window.close();
    }

    pub fn measure() {
        let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-'));
        let wanted = wanted.unwrap_or_default();
        let desktop = Desktop::start();
        let observer = Observer::of(&desktop);
        for visit in visits().iter().filter(|visit| visit.name.contains(&wanted)) {
            time_visit(&desktop, &observer, visit);
        }
    }
}
