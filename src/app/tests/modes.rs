//! Puzzles, Daily and Duel as they are played at the window.

use crate::app::Event;
use crate::app::player::Player;
use crate::game::puzzles::{best_mix, is_new_idea};
use crate::game::{LEVELS, Mark, Mode, Outcome, Setup, Shown};
use crate::gui::{Rect, signed};
use crate::hp41::calculator::Pace;
use crate::session::Session;
use crate::theory::Side;
use crate::theory::tenths::best_mixes;
use crate::ui::{Input, Named};
use jiff::civil::date;
use std::time::Duration;

const PROMPT: &str = "spiel9: YOUR MIX ?";
const QUESTION: &str = "spiel9: CONTIN ? Y/N";
const MINUTE: Duration = Duration::from_secs(60);
const DAY: Duration = Duration::from_secs(24 * 3600);

impl Player {
    /// Asks for hints until one names the keys.
    fn keys_from_hints(&mut self) -> String {
        for _ in 0..20 {
            self.gives(Input::Shortcut('H'));
            if let Some((_, rest)) = self.ui().text().split_once(" Key ") {
                return rest.split('.').next().unwrap().into();
            }
        }
        panic!("no hint names the keys");
    }

    /// Presses what `•••` offers.
    pub(super) fn picks_from_more(&mut self, label: &str) -> String {
        self.clicks_on("More actions");
        self.clicks_on(label)
    }

    pub(super) fn opens_mode(&mut self, title: &str) {
        self.gives(Input::Shortcut('R'));
        self.clicks_on(title);
    }

    /// Opens a day of June from the calendar, whatever its score.
    pub(super) fn opens_day(&mut self, day: i8) {
        self.opens_mode("Daily");
        let mut labels = self.ui().labels().into_iter();
        self.clicks_on(&labels.find(|label| label.starts_with(&format!("{day} June"))).unwrap());
    }

    pub(super) fn rounds_of_match(&mut self) -> usize {
        let Shown::Match(played) = self.page().task else { panic!("this is no match") };
        played.own.turns.len()
    }

    /// Solves what is left of a Daily, but loses its last match.
    pub(super) fn finishes_the_day(&mut self) -> String {
        while self.notes().score.tries < 5 {
            match self.page().task {
                Shown::Puzzle(_) => self.plays(true),
                _ => self.follows_par(usize::MAX),
            };
            self.types("y");
        }
        assert!(self.loses_match().contains("SCORE"));
        self.reads("How par does it");
        self.clicks_on("Results");
        self.clicks_on("Copy the result");
        let parts = self
            .clipboard
            .split(", ")
            .filter(|part| !part.starts_with("time") && !part.ends_with("of par"));
        parts.collect::<Vec<_>>().join(", ")
    }
}

#[test]
fn all_21_puzzles_are_solved_by_following_the_hints() {
    let mut player = Player::in_mode(Mode::Puzzles, 2001, 1);
    for level in 1..=LEVELS {
        player.reads(&format!("Puzzles level {level} "));
        let keys = player.keys_from_hints();
        let title = player.types(&format!("{keys}\n"));
        if level < LEVELS {
            assert_eq!(title, QUESTION);
            player.reads("Solved");
            player.types("y");
        }
    }
    assert_eq!(player.pauses(), "spiel9: LEVEL: 21");
    player.reads("GRATULATION");
    let levels = &player.session().records().modes.puzzles.0;
    assert!(levels.len() == 21 && levels.values().all(|level| !level.is_unaided));
    (0..3).for_each(|_| drop(player.clicks_on("Earlier round")));
    player.reads("Puzzles level 19 ");
    player.reads("19 of 21");
}

#[test]
fn a_wrong_answer_leaves_the_puzzle_open_and_the_ladder_tells_what_was_solved_alone() {
    let mut player = Player::in_mode(Mode::Puzzles, 1, 3);
    player.plays(true);
    player.types("y");
    let matrix = player.page().rows;
    assert_eq!(player.plays(false), QUESTION);
    player.reads("Not the best yet Column");
    // The pad takes the next answer without a Y.
    for (row, parts) in best_mix(&matrix).into_iter().enumerate() {
        player.slides(&format!("Parts for row {}", row + 1), parts.into());
    }
    player.clicks_on("Submit");
    assert_eq!((player.page().rows, player.page().outcome), (matrix, Some(Outcome::Win)));
    player.types("n");
    player.returns_after(DAY);
    player.opens_mode("Puzzles");
    player.reads("Level 2 Level 3 ★ Level 4 ✓ Level 5");
    player.clicks_on("Play level 5");
    player.reads("Puzzles level 5 ");
}

#[test]
fn giving_up_shows_the_working_and_then_deals_another_puzzle_of_the_level() {
    let mut player = Player::in_mode(Mode::Puzzles, 1, 10);
    let matrix = player.page().rows;
    player.clicks_on("Submit");
    player.reads("Place all ten parts first.");
    assert_eq!(player.picks_from_more("Give up"), QUESTION);
    player.reads("Step 1 of");
    (0..12).for_each(|_| drop(player.presses(Named::PageDown)));
    player.reads(" Key ");
    assert_eq!(player.types("y"), PROMPT);
    let (page, seed) = (player.page(), player.notes().score.seed);
    assert!(page.level == 10 && page.rows != matrix);
    // The seed on the pad always names the puzzle on it.
    assert_eq!(Player::in_mode(Mode::Puzzles, seed, 10).page().rows, page.rows);
}

#[test]
fn the_clock_runs_only_while_the_puzzle_is_in_sight() {
    let mut player = Player::in_mode(Mode::Puzzles, 1, 1);
    player.waits(MINUTE);
    for key in [Input::Named(Named::Function(3)), Input::Shortcut('R')] {
        player.taps(key);
        player.waits(10 * MINUTE);
    }
    player.presses(Named::Function(1));
    player.app.receive(Event::Visible(false));
    player.waits(10 * MINUTE);
    player.returns_after(DAY);
    player.plays(true);
    player.waits(10 * MINUTE);
    let best = player.session().records().modes.puzzles.0[&1].time.unwrap();
    assert_eq!(best.as_secs() / 60, 1);
}

#[test]
fn pencil_marks_are_undone_and_the_grid_never_moves() {
    for (mode, level) in
        [(Mode::Classic, 4), (Mode::Classic, 21), (Mode::Puzzles, 10), (Mode::Puzzles, 21)]
    {
        let mut player = Player::in_mode(mode, 5, level);
        let place = player.ui().place_of_grid();
        let marks = [Mark::Ring(0, 1), Mark::Strike(Side::Row, 0)];
        player.clicks_on("Pencil");
        let ring = format!("Ring row 1, column 2: {}", signed(player.page().rows[0][1]));
        for label in [&ring, "Strike out row 1", &ring] {
            player.clicks_on(label);
        }
        player.clicks_on("Pencil");
        // A hint may scroll the page, but changes no tile.
        let is_in_place =
            |player: &mut Player| Rect { y: place.y, ..player.ui().place_of_grid() } == place;
        for left in [vec![marks[1], marks[0]], vec![marks[0]], vec![]] {
            player.gives(Input::Shortcut('Z'));
            assert_eq!(player.page().work.marks, left);
        }
        for _ in 0..8 {
            player.gives(Input::Shortcut('H'));
            assert!(is_in_place(&mut player), "{mode:?} {level}");
        }
        for keys in ["1\n", "?"] {
            player.types(keys);
            assert!(is_in_place(&mut player), "{mode:?} {level}");
        }
    }
}

#[test]
fn daily_over_several_dates_with_a_restart_and_a_missed_day() {
    let mut player = Player::in_mode(Mode::Daily, 0, 1);
    player.plays(true);
    player.types("y");
    player.loses_match();
    player.types("y");
    player.clicks_on("Pencil");
    player.clicks_on("Strike out row 2");
    player.gives(Input::Shortcut('H'));
    let third = player.page();

    // Neither another game nor the master clear gives a second try, or hides the hint.
    player.presses(Named::Escape);
    player.session().new_game(Mode::Classic);
    player.session().calculator.clear_memory();
    player.returns_after(MINUTE);
    assert_eq!(player.session().records().modes.diary.streak(date(2001, 6, 6)).days, 0);
    player.opens_mode("Daily");
    player.clicks_on("Go on");
    let resumed = player.page();
    assert_eq!(
        (resumed.rows, resumed.work.marks, resumed.work.hints),
        (third.rows, third.work.marks, 1)
    );
    assert_eq!(
        player.finishes_the_day(),
        "spiel9 Daily 2001-06-06: 3/5 ✓✗✓✓✗, 1 with help, streak 1 day"
    );
    for mark in ["1, puzzle ✓", "2, match ✗", "3, puzzle ✓", "4, puzzle ✓", "5, match ✗"]
    {
        player.reads(mark);
    }
    assert_eq!(player.gives(Input::Shortcut('N')), "spiel9: SCORE: 3/5");

    let mut after = |days: u32| {
        player.returns_after(DAY * days);
        player.gives(Input::Shortcut('N'));
        player.finishes_the_day()
    };
    assert_eq!(after(1), "spiel9 Daily 2001-06-07: 4/5 ✓✓✓✓✗, streak 2 days");
    assert_eq!(after(2), "spiel9 Daily 2001-06-09: 4/5 ✓✓✓✓✗, streak 3 days");
    player.reads("longest streak: 3 days 0/5 on 0 days 1/5 on 0 days 2/5 on 0 days 3/5 on 1 day 4/5 on 2 days");
    player.reads("8 June, forgiven");

    // The calendar fills the missed day, but adds nothing to the streak, and mends no mark.
    for (day, line) in [(8, "4/5 ✓✓✓✓✗, played late"), (6, "3/5 ✓✗✓✓✗, 1 with help, streak 1 day")]
    {
        player.opens_day(day);
        player.clicks_on(if day == 8 { "Play this day" } else { "Practise" });
        assert!(player.finishes_the_day().ends_with(line), "{}", player.clipboard);
        assert_eq!(player.session().records().modes.diary.streak(date(2001, 6, 9)).days, 3);
    }
}

#[test]
fn an_interrupted_daily_match_goes_on_with_its_rounds_and_cards() {
    let mut player = Player::in_mode(Mode::Daily, 0, 1);
    player.types("1\ny");
    player.loses_match();
    player.types("y1\ny1\ny");
    player.types("1\n2\n");
    player.clicks_on("Strike out the Echo");
    let before = player.page();
    player.presses(Named::Escape);
    player.returns_after(MINUTE);
    player.gives(Input::Shortcut('N'));
    assert_eq!((player.page().task, player.page().work.marks), (before.task, before.work.marks));
}

#[test]
fn space_and_enter_skip_the_deal_and_never_spend_a_daily_answer() {
    let mut player = Player::in_mode(Mode::Daily, 0, 1);
    player.session().settings.pace = Pace::Brisk;
    for task in 0..5 {
        for press in 0..40 {
            player.taps(if press % 7 < 3 {
                Input::Character(' ')
            } else {
                Input::Named(Named::Enter)
            });
            player.waits(Duration::from_millis(17 * press));
        }
        player.session().skip_to_prompt();
        assert_eq!(
            player.session().records().modes.diary.day(date(2001, 6, 6)).results.len(),
            task
        );
        if task < 4 {
            if task == 1 {
                assert_eq!(player.rounds_of_match(), 0);
                player.loses_match();
            } else {
                player.slides("Parts for row 1", 10);
                player.clicks_on("Submit");
            }
            (0..6).for_each(|_| drop(player.pauses()));
            player.taps(Input::Character('y'));
            player.waits(Duration::from_millis(50));
            assert_eq!(player.types(" "), if task % 3 > 0 { PROMPT } else { "spiel9: YOUR ROW ?" });
        }
    }
    assert_eq!(player.rounds_of_match(), 0);
}

#[test]
fn a_duel_takes_a_click_for_each_share_and_offers_the_next_table() {
    let mut player = Player::in_game(7, 1);
    player.opens_mode("Puzzles");
    player.clicks_on("Duel");
    let table = player.session().duel.current().unwrap().table().to_vec();
    player.slides("Parts for row 2", best_mixes(&table).1[0][1].into());
    let duel = player.session().duel.current().unwrap();
    assert!(duel.is_solved() && duel.adjustments() == duel.par());
    player.reads("No mix does better");
    player.reads("your record: par");
    player.clicks_on("Next table");
    assert!(!player.session().duel.current().unwrap().is_solved());
}

#[test]
fn the_line_to_share_has_each_matchs_total_against_par() {
    let mut player = Player::in_mode(Mode::Daily, 0, 1);
    player.finishes_the_day();
    let pages = player.session().calculator.module().ended_pages();
    let points = pages
        .iter()
        .filter_map(|page| match &page.task {
            Shown::Match(played) => Some(format!("{}/{}", played.own.total(), played.par.unwrap())),
            _ => None,
        })
        .collect::<Vec<_>>();
    assert!(player.clipboard.contains(&format!("✗, {} and {} of par, ", points[0], points[1])));
}

#[test]
fn only_the_very_first_task_of_daily_warns_of_the_one_try_and_offers_learn() {
    let mut player = Player::new(Session::default());
    for label in ["Daily", "Play"] {
        player.clicks_on(label);
        player.reads("Each task takes one try");
        assert!(player.has("Learn"));
    }
    player.pauses();
    player.session().settings.pace = Pace::Instant;
    player.pauses();
    player.finishes_the_day();
    player.returns_after(DAY);
    player.opens_mode("Daily");
    assert!(!player.has("Learn"));
    player.gives(Input::Shortcut('N'));
    assert!(player.has("Submit") && !player.has("Learn"));
}

#[test]
fn the_first_level_of_a_method_opens_its_page_once_and_after_the_puzzle_where_bars_are_free() {
    for level in 1..=LEVELS {
        let mut player = Player::in_mode(Mode::Puzzles, 1, level);
        let setup = Setup { mode: Mode::Puzzles, seed: Some(2), level, ..Setup::default() };
        let is_open =
            |player: &mut Player| player.ui().text().contains("An example, not your puzzle");
        player.session().settings.methods_shown.clear();
        for is_first_time in [true, false] {
            player.session().start_game(setup);
            player.pauses();
            assert_eq!(is_open(&mut player), is_first_time && [6, 9, 12, 15].contains(&level));
            if is_open(&mut player) {
                player.clicks_on("Try it");
            }
            player.plays(true);
            player.reads("Solved");
            assert_eq!(is_open(&mut player), is_first_time && [1, 3, 18].contains(&level));
            player.types("y");
            assert!(level == 21 || player.has("Submit") || is_new_idea(level + 1));
            player.returns_after(DAY);
        }
    }
}

#[test]
fn on_the_first_two_levels_a_click_on_a_row_gives_it_all_ten_parts() {
    for level in 1..=3 {
        let mut player = Player::in_mode(Mode::Puzzles, 1, level);
        assert_eq!(player.has("Row 2"), level < 3);
        if level < 3 {
            player.clicks_on("Row 1");
            player.clicks_on("Row 2");
            assert!(
                matches!(player.page().task, Shown::Puzzle(puzzle) if puzzle.draft[..3] == [0, 10, 0])
            );
        }
    }
}
