//! Learn, from the menu to the modes.

use crate::app::player::Player;
use crate::session::Session;
use crate::ui::Named;

fn learner() -> Player {
    let mut player = Player::new(Session::default());
    player.clicks_on("Learn");
    player
}

impl Player {
    fn shares(&mut self, mix: [usize; 3]) {
        for (row, parts) in (1..).zip(mix) {
            self.slides(&format!("Parts for row {row}"), parts);
        }
    }
}

#[test]
fn learn_leads_from_one_round_to_the_best_mix_in_twenty_words_a_page() {
    type Step = fn(&mut Player);
    let steps: [(Step, &str); 10] = [
        (|_| (), "Pick a row."),
        (|player| drop(player.clicks_on("Paper")), "Your row, paper, met its column"),
        (|player| drop(player.clicks_on("Next")), "Pick a favourite"),
        (
            |player| drop(player.clicks_on("Scissors")),
            "Always scissors? Then it always plays rock.",
        ),
        (|player| drop(player.clicks_on("Next")), "Column 1 pays −1.0"),
        (|player| player.shares([4, 3, 3]), "Column 2 pays −0.1"),
        (|player| drop(player.clicks_on("Play ten rounds")), "You lose 1 "),
        (|player| drop(player.clicks_on("Next")), "Rock now beats scissors by 3."),
        (|player| player.shares([2, 6, 2]), "Mostly paper!"),
        (|player| drop(player.clicks_on("Next")), "Now for real."),
    ];
    let mut player = learner();
    for (step, words) in steps {
        step(&mut player);
        player.reads(words);
        assert!(player.words_on_page() <= 20, "{words}: {}", player.words_on_page());
    }
    assert!(["Original", "Match", "Puzzles"].iter().all(|mode| player.has(mode)));
    player.clicks_on("Match");
    assert!(player.has("Level 1"));
}

#[test]
fn the_ten_rounds_add_up_to_what_the_lowest_bar_has_promised() {
    let mut player = learner();
    player.clicks_on("Skip");
    player.clicks_on("Skip");
    for (mix, lost) in [([10, 0, 0], 10), ([5, 5, 0], 5), ([2, 3, 5], 2), ([3, 3, 4], 1)] {
        player.shares(mix);
        player.clicks_on("Play ten rounds");
        player.reads(&format!("You lose {lost} "));
        assert_eq!(player.has("Next"), lost == 1);
        assert!(player.words_on_page() <= 20, "{}", player.words_on_page());
        // The rounds arrive one by one.
        player.pauses();
        let text = player.ui().text().replace('−', "-");
        let rounds = text.rsplit_once(" it ").unwrap().1.split(' ');
        let elements: Vec<i32> = rounds.filter_map(|word| word.parse().ok()).collect();
        assert_eq!((elements.len(), elements.iter().sum()), (10, -lost));
    }
}

#[test]
fn learn_can_be_left_on_any_page_and_disturbs_no_game() {
    for pages in 0..5 {
        let mut player = Player::in_game(7, 1);
        let rows = player.page().rows;
        player.opens_mode("Learn");
        (0..pages).for_each(|_| drop(player.clicks_on("Skip")));
        assert_eq!(player.presses(Named::Escape), "spiel9: YOUR ROW ?");
        assert!(player.has("Row 1") && player.page().rows == rows);
    }
}
