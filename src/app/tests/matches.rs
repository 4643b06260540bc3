//! Match and Marathon as they are played at the window.

use crate::app::player::Player;
use crate::game::Mode;
use crate::gui::{Shape, rgb};
use crate::hp41::calculator::Pace;
use crate::ui::{Input, Named};
use std::time::Duration;

const PROMPT: &str = "spiel9: YOUR ROW ?";
const DAY: Duration = Duration::from_secs(24 * 3600);

#[test]
fn at_the_brisk_pace_a_match_answers_at_once_and_drops_no_click_or_key() {
    let mut player = Player::in_mode(Mode::Match, 3, 12);
    player.session().settings.pace = Pace::Brisk;
    player.hovers_over("Row 2");
    for round in 1..=6 {
        let inputs = [Input::Character('2'), Input::Named(Named::Enter)];
        if round <= 3 {
            player.taps(Input::Click)
        } else {
            inputs.into_iter().for_each(|input| player.taps(input))
        }
        assert_eq!(player.rounds_of_match(), round);
        // A faster click would be the second half of a double click.
        player.waits(Duration::from_millis(if round < 3 { 300 } else { 30 * round as u64 }));
    }
}

#[test]
fn a_named_level_shows_its_opening_its_par_and_no_other_habit() {
    let mut player = Player::in_mode(Mode::Match, 3, 2);
    let text = player.ui().text();
    assert!(text.contains("It opens with column") && text.contains(" par "));
    assert!(!text.contains("Fox") && !text.contains("sums") && !player.has("The habits"));

    let mut player = Player::in_mode(Mode::Match, 3, 8);
    player.follows_par(3);
    let text = player.ui().text();
    assert!(text.contains("masked") && text.contains("sums") && !text.contains(" par "));
    player.clicks_on("Strike out the Bookkeeper");
    assert!(!player.ui().text().contains("sums"));
    player.follows_par(usize::MAX);
    let text = player.ui().text();
    assert!(!text.contains("masked") && text.contains(" par "));
}

#[test]
fn the_card_of_a_named_habit_explains_its_columns_and_a_secret_level_warns_of_its_tricks() {
    let mut player = Player::in_mode(Mode::Match, 3, 6);
    player.follows_par(2);
    player.clicks_on("The Fox");
    player.reads("In round 2 the Fox played column");
    assert!(!player.ui().text().contains("In round 3"));
    Player::in_mode(Mode::Match, 3, 12).reads("Its habit slips, and will change.");
}

#[test]
fn a_lost_board_is_tried_again_and_the_replay_of_par_costs_its_further_stars() {
    for (replay, stars) in [("Replay", "★★★"), ("Replay par", "★")] {
        let mut player = Player::in_mode(Mode::Match, 3, 2);
        let matrix = player.page().rows;
        player.loses_match();
        player.reads("“I never forget a row.”");
        // The trick is left for the player to find.
        let tells_trick = |player: &mut Player| player.ui().text().contains("draws the Avenger");
        assert!(!tells_trick(&mut player));
        player.clicks_on(replay);
        assert_eq!(tells_trick(&mut player), replay == "Replay par");
        player.clicks_on("Later step");
        player.reads("In round 2 the Avenger played column");
        assert_eq!(player.ui().text().contains("par's row"), replay == "Replay par");
        player.returns_after(DAY);
        assert_eq!((player.clicks_on("Try again"), player.page().rows), (PROMPT.into(), matrix));
        player.follows_par(usize::MAX);
        player.reads(&format!("Stars: {} of 3", stars.chars().count()));
        player.returns_after(DAY);
        player.opens_mode("Match");
        player.reads(&format!("Level 2 {stars} Level 3"));
    }
}

#[test]
fn r_works_at_the_question_and_after_the_game_but_the_digit_on_its_key_does_not() {
    for keys in ["7r", "nr"] {
        let mut player = Player::in_mode(Mode::Match, 3, 5);
        let matrix = player.page().rows;
        player.follows_par(usize::MAX);
        assert_ne!(player.types(&keys[..1]), PROMPT);
        assert_eq!((player.types(&keys[1..]), player.page().rows), (PROMPT.into(), matrix));
    }
}

#[test]
fn daily_and_marathon_allow_no_second_try() {
    let mut daily = Player::in_mode(Mode::Daily, 0, 1);
    daily.types("1\ny");
    for mut player in [daily, Player::in_mode(Mode::Marathon, 3, 1)] {
        let question = player.loses_match();
        assert!(!player.has("Try again") && !player.has("Once more"));
        assert_eq!(player.types("r"), question);
        assert_ne!(player.types("nr"), PROMPT);
    }
}

#[test]
fn marathon_opens_with_level_7_has_no_hints_and_keeps_its_best() {
    let mut player = Player::in_mode(Mode::Match, 3, 7);
    player.opens_mode("Match");
    assert!(!player.has("Marathon"));
    player.presses(Named::Escape);
    player.follows_par(usize::MAX);
    player.opens_mode("Match");
    player.clicks_on("Marathon");
    assert_eq!(player.clicks_on("Play"), PROMPT);
    player.follows_par(5);
    player.gives(Input::Shortcut('H'));
    assert!(!player.has("Hint") && !player.page().work.is_helped);
    player.follows_par(usize::MAX);
    for lives in [3, 2, 1] {
        player.returns_after(DAY);
        player.clicks_on("Next match");
        player.reads(&format!("Lives: {lives} of 3 1 win"));
        player.loses_match();
    }
    assert_eq!(player.pauses(), "spiel9: WINS: 1");
    player.reads("Lives: 0 of 3");
    player.clicks_on("Results");
    player.reads("That is your best.");
    player.returns_after(DAY);
    player.opens_mode("Match");
    player.clicks_on("Marathon");
    player.reads("Your best is 1 win.");
}

#[test]
fn the_element_flies_up_to_the_total_and_then_all_is_still() {
    let mut player = Player::in_mode(Mode::Match, 3, 1);
    player.hovers_over("Row 3");
    player.taps(Input::Click);
    let is_flying = |text: &str| text.starts_with(['+', '−']) && text.len() > 1;
    let mut heights = Vec::new();
    for _ in 0..30 {
        player.waits(Duration::from_millis(16));
        heights.push(player.ui().tree().scene.drawn.iter().find_map(|drawn| match &drawn.shape {
            Shape::Text(at, text, style) if is_flying(text) && style.colour == rgb(0xFF_FFFF) => {
                Some(at.y)
            }
            _ => None,
        }));
    }
    assert_eq!(heights.last(), Some(&None));
    let heights: Vec<f32> = heights.into_iter().flatten().collect();
    assert!(heights.len() > 5 && heights.is_sorted_by(|one, next| one >= next), "{heights:?}");
    assert!(heights[heights.len() - 1] < player.ui().place_of_grid().y);
}
