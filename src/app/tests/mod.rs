//! The whole product, driven by a `Player` as a host would drive it.

mod data;
mod devices;
mod files;
mod game;
mod history;
mod learn;
mod matches;
mod modes;
mod original;
mod pad_statements;
mod round_trips;
mod solver;
mod workbench;

use crate::app::player::Player;
use crate::app::*;
use crate::game::Mode;
use crate::hp41::calculator::Pace;
use crate::hp41::testing::seeded;
use crate::save;
use crate::ui::Named;
use proptest::prelude::*;
use proptest::sample::{Index, select};

#[test]
fn enter_plays_a_row_but_only_y_and_n_answer_the_question() {
    let mut player = (0..)
        .map(|seed| Player::in_game(seed, 1))
        .find(|player| {
            player.app.session.calculator.module().notes().unwrap().page.unwrap().rows[0] == [1, 1]
        })
        .unwrap();
    assert_eq!(player.types("1\n"), "spiel9: CONTIN ? Y/N");
    assert_eq!(player.types("\n* 1"), "spiel9: CONTIN ? Y/N");
    assert_eq!(player.types("y"), "spiel9: YOUR ROW ?");
    assert_eq!(player.session().calculator.module().notes().unwrap().page.unwrap().level, 2);
}

#[test]
fn a_loss_offers_a_retry_and_escape_gives_the_plain_calculator() {
    let mut player = Player::in_game(7, 1);
    assert_eq!(player.clicks_on("Row 1"), "spiel9: LEVEL: 1");
    assert_eq!(player.types("r"), "spiel9: YOUR ROW ?");
    player.presses(Named::Escape);
    assert_eq!(player.types("2,5\n4*"), "spiel9: 10.0000");
    player.presses(Named::Function(8));
    assert_eq!(player.types("hi 41"), "spiel9: HI 41_");
}

#[test]
fn the_master_clear_asks_first() {
    let mut player = Player::in_game(7, 1);
    player.clicks_on("Program");
    let ask = |player: &mut Player| {
        ["More actions", "Master clear…"].map(|label| player.clicks_on(label))
    };
    ask(&mut player);
    assert_eq!(player.presses(Named::Escape), "spiel9: YOUR ROW ?");
    ask(&mut player);
    assert_eq!(player.clicks_on("Erase"), "spiel9: MEMORY LOST");
    assert!(player.session().calculator.machine().files.files().is_empty());
}

#[test]
fn a_matrix_can_be_typed_or_pasted_into_the_solver() {
    let mut player = Player::in_game(7, 1);
    player.clicks_on("Solver");
    player.clicks_on("Row 1, column 1");
    player.types("2\n-1\n1\n1\n0\n-1\n-1\n1\n-4/2");
    player.reads("Value −1/5");
    player.clipboard = "3,-2\n-1,5".into();
    player.gives(Input::Shortcut('V'));
    player.reads("Value 13/11");
}

#[test]
fn a_note_takes_the_escape_or_the_click_that_dismisses_it() {
    let mut player = Player::in_game(7, 1);
    let dismissals: [fn(&mut Player) -> String; 2] =
        [|player| player.presses(Named::Escape), |player| player.clicks_on("Close the note")];
    for dismiss in dismissals {
        player.gives(Input::Shortcut('C'));
        player.reads("Copied X: 0");
        assert_eq!(dismiss(&mut player), "spiel9: YOUR ROW ?");
        assert_eq!(player.session().notice, None);
        assert!(!player.session().calculator.module().notes().unwrap().score.helped);
    }
    player.gives(Input::Shortcut('C'));
    assert_eq!((player.types("2"), &player.session().notice), ("spiel9: 2_".into(), &None));
    player.session().warn("Mind this.");
    player.types("3");
    player.reads("Mind this.");
}

#[test]
fn changes_are_saved_together_and_a_resting_app_asks_for_nothing() {
    let mut player = Player::in_game(7, 1);
    assert_eq!((player.app.next_change(), &player.tones[..]), (None, &[7, 5, 8, 7][..]));
    let before = player.saves;
    for digit in "123".chars() {
        player.taps(Input::Character(digit));
        player.waits(Duration::from_millis(20));
    }
    assert_eq!(player.saves, before);
    player.pauses();
    assert_eq!((player.saves, player.app.next_change()), (before + 1, None));
}

#[test]
fn a_failure_to_save_is_told_once_and_so_is_its_end() {
    let mut app = App::new(Session::default(), Monitor::default());
    let mut notice_after = |outcome: Result<(), &str>| {
        app.receive(Event::Saved(outcome.map_err(String::from)));
        app.session.notice.take().map(|notice| notice.text).unwrap_or_default()
    };
    assert_eq!(notice_after(Ok(())), "");
    assert!(notice_after(Err("the disk is full")).starts_with("the disk is full"));
    assert_eq!(notice_after(Err("the disk is full")), "");
    assert_eq!(notice_after(Ok(())), "Saving works again.");
}

#[test]
fn an_endless_program_runs_only_while_the_host_allows_it() {
    let mut session = Session::default();
    session.settings.pace = Pace::Instant;
    session.paste("LBL 01\n1\n+\nGTO 01");
    session.advance(Duration::ZERO);
    session.calculator.workbench().run_program();
    let mut app = App::new(session, Monitor::default());
    let mut slices = 0..2;
    app.advance(Duration::from_secs(3600), jiff::civil::DateTime::default().into(), || {
        slices.next().is_some()
    });
    // Two slices are 2,000 steps.
    assert_eq!(app.session.calculator.machine().stack.x.to_string(), "5E2");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn no_clicks_or_keys_make_the_pad_panic(
        mode in select(&Mode::ALL[..]),
        moves in proptest::collection::vec((any::<Index>(), select(vec![Named::Down, Named::Right, Named::Left, Named::Enter, Named::Backspace, Named::Delete, Named::Home, Named::Escape]), "[-0-9/eyrcl? ]", 0..4), 80),
    ) {
        let mut player = Player::in_mode(mode, 5, 10);
        for (index, named, text, kind) in moves {
            let labels = player.ui().labels();
            match kind {
                0 => player.presses(named),
                1 => player.types(&text),
                _ => player.clicks_on(&labels[index.index(labels.len())]),
            };
        }
        save::read(save::write(player.session()).unwrap().as_bytes()).unwrap();
    }
}
