//! What the game's pages say is true, and what their buttons offer is what happens.

use crate::app::player::Player;
use crate::game::puzzles::SolvedLevel;
use crate::game::{LEVELS, Mark, Mode, Setup, Shown};
use crate::gui::{Shape, signed};
use crate::session::Tab;
use crate::theory::tenths::{decimal, earnings};
use crate::ui::action::GameAction;
use crate::ui::tabs::game::{GameView, Screen};
use crate::ui::{Input, Named};
use jiff::civil::{Date, date};
use std::time::Duration;

const TODAY: Date = date(2001, 6, 6);
const DAY: Duration = Duration::from_secs(24 * 3600);

impl Player {
    fn draft(&mut self) -> Vec<u8> {
        let Shown::Puzzle(puzzle) = self.page().task else { panic!("this is no puzzle") };
        puzzle.draft
    }
}

#[test]
fn undo_and_redo_step_through_the_pencil_marks_and_touch_nothing_else() {
    let mut player = Player::in_mode(Mode::Puzzles, 1, 3);
    let (mark, mut view) = (Mark::Ring(0, 1), GameView::default());
    assert!(view.shows_game_page(player.session()));
    for (action, marks, note) in [
        (GameAction::Mark(mark), vec![mark], None),
        (GameAction::UndoMark, vec![], None),
        (GameAction::UndoMark, vec![], Some("There is no pencil mark to undo.")),
        (GameAction::RedoMark, vec![mark], None),
        (GameAction::RedoMark, vec![mark], Some("There is no pencil mark to redo.")),
    ] {
        action.perform(player.session(), &mut view);
        assert_eq!(player.page().work.marks, marks);
        assert_eq!(player.session().notice.take().map(|notice| notice.text).as_deref(), note);
    }
    assert!(player.session().calculator.module().awaits_answer());
    view.screen = Screen::Menu;
    assert!(!view.shows_game_page(player.session()));
}

#[test]
fn a_wrong_answer_takes_the_grid_from_the_hints_and_a_hint_takes_it_back() {
    for level in [9, 15, 18, 21] {
        let mut player = Player::in_mode(Mode::Puzzles, 41, level);
        (0..20).for_each(|_| drop(player.gives(Input::Shortcut('H'))));
        player.types("1112223333\n");
        let pays = earnings(&player.page().rows, &player.draft());
        let lowest = (0..pays.len()).min_by_key(|&column| pays[column]).unwrap();
        player.reads(&format!("Column {} held your mix", lowest + 1));
        player.reads(&format!("Column {} pays {}", lowest + 1, signed(decimal(pays[lowest]))));

        player.gives(Input::Shortcut('H'));
        player.reads("Your last answer got");
    }
}

#[test]
fn the_oldest_share_gives_way_also_after_a_restart() {
    let mut player = Player::in_mode(Mode::Puzzles, 1, 10);
    player.slides("Parts for row 2", 4);
    player.slides("Parts for row 1", 4);
    player.returns_after(DAY);
    player.slides("Parts for row 3", 6);
    assert_eq!(player.draft()[..4], [4, 0, 6, 0]);
    player.slides("Parts for row 4", 5);
    assert_eq!(player.draft()[..4], [0, 0, 5, 5]);
}

#[test]
fn the_oldest_share_gives_way_in_a_duel_too() {
    use crate::theory::duel::{Duel, Size};
    let mut duel = Duel::served(Size::Large, 1);
    for (index, parts) in [(0, 0), (1, 4), (0, 4), (2, 6)] {
        duel.set_share(index, parts);
    }
    assert_eq!(duel.shares()[..3], [4, 0, 6]);
}

#[test]
fn classics_link_says_so_when_it_starts_before_the_deal_in_view() {
    let mut player = Player::in_game(crate::game::classic::inviting_seed(0), 1);
    player.session().site = Some("https://example.org/".into());
    player.picks_from_more("Copy link");
    player.reads("Copied: https://example.org/");
    player.plays(true);
    player.types("y");
    player.picks_from_more("Copy link");
    player.reads("It starts this game from its first deal, at level 1.");
    assert!(player.clipboard.ends_with("&level=1"));
}

#[test]
fn a_daily_that_stays_open_overnight_counts_by_whichever_way_it_is_finished() {
    let ways: [fn(&mut Player); 3] = [
        |player| player.opens_day(6),
        |player| player.opens_mode("Daily"),
        |player| {
            player.session().new_game(Mode::Match);
            player.pauses();
            player.opens_day(6);
            player.reads("The day counts for your streak");
        },
    ];
    for way in ways {
        let mut player = Player::in_mode(Mode::Daily, 0, 1);
        player.plays(true);
        player.types("y");
        player.returns_after(DAY);
        way(&mut player);
        player.clicks_on("Go on");
        assert!(player.finishes_the_day().ends_with("streak 1 day"));
    }
}

#[test]
fn the_button_under_todays_date_plays_todays_set_and_the_earlier_one_is_kept() {
    let mut player = Player::in_game(7, 1);
    player.opens_day(3);
    player.clicks_on("Play this day");
    player.slides("Parts for row 1", 3);
    player.opens_mode("Daily");
    player.reads("Wed 6 Jun 2001");
    player.clicks_on("Play");
    assert_eq!(player.notes().score.date(), Some(TODAY));
    player.opens_day(3);
    player.clicks_on("Go on");
    assert_eq!(player.draft()[0], 3);
}

#[test]
fn a_practice_is_marked_as_one_and_goes_on_where_it_was_left() {
    let mut player = Player::in_mode(Mode::Daily, 0, 1);
    player.finishes_the_day();
    let diary = player.session().records().modes.diary.clone();
    player.clicks_on("Practise");
    player.reads("practice, task 1");
    player.plays(false);
    player.reads("task 1, puzzle ✗ task 2, match task 3, puzzle");
    player.types("n");
    player.reads("goes on where you left it");
    player.returns_after(DAY);
    player.clicks_on("Go on with the set");
    player.reads("practice, task 2");
    player.finishes_the_day();
    player.reads("In practice you solved 3 of 5.");
    assert_eq!(player.session().records().modes.diary, diary);
}

#[test]
fn giving_up_a_dailys_task_needs_a_yes() {
    let mut player = Player::in_mode(Mode::Daily, 0, 1);
    for is_sure in [false, true] {
        player.picks_from_more("Give up");
        player.reads("Give up your only try?");
        player.clicks_on(if is_sure { "Give up" } else { "Play on" });
        assert_eq!(
            player.session().records().modes.diary.day(TODAY).results.len(),
            usize::from(is_sure)
        );
    }
}

#[test]
fn the_fanfare_waits_until_every_level_has_been_won() {
    for missing in [Some(5), None] {
        let mut player = Player::in_mode(Mode::Puzzles, 1, 21);
        let solved = SolvedLevel { is_unaided: false, date: None, time: None };
        let levels = (1..21).filter(|&level| Some(level) != missing).map(|level| (level, solved));
        player.session().calculator.module_mut().records.modes.puzzles.0.extend(levels);
        player.plays(true);
        assert_eq!(player.ui().text().contains("GRATULATION"), missing.is_none());
    }
}

#[test]
fn winning_the_last_match_alone_leads_to_the_first() {
    let mut player = Player::in_mode(Mode::Match, 3, 12);
    player.tones.clear();
    player.follows_par(usize::MAX);
    player.reads("That was the last level. Level 1 is still to be won.");
    player.clicks_on("Play level 1");
    player.reads("Match level 1 ");
}

#[test]
fn a_new_game_asks_before_it_replaces_a_kept_one() {
    let mut player = Player::in_mode(Mode::Match, 3, 2);
    player.types("1\n");
    player.session().start_game(Setup::default());
    player.pauses();
    player.opens_mode("Match");
    player.clicks_on("Level 4");
    player.reads("Leave your Match game?");
    player.presses(Named::Escape);
    player.clicks_on("Go on");
    assert!(matches!(player.page().task, Shown::Match(played) if played.own.turns.len() == 1));
    assert_eq!(player.session().settings.tab, Tab::Game);
}

#[test]
fn the_bars_are_free_only_where_no_method_is_to_do_their_work() {
    for level in 1..=LEVELS {
        let mut player = Player::in_mode(Mode::Puzzles, 1, level);
        player.slides("Parts for row 2", 10);
        let bar = format!("Column 1 pays {}.0", signed(player.page().rows[1][0]));
        let is_help = (6..=17).contains(&level);
        assert_eq!(player.ui().text().contains(&bar), !is_help);
        if is_help {
            player.clicks_on("Show bars");
        }
        player.reads(&bar);
        assert_eq!(player.page().work.is_helped, is_help);
    }
}

#[test]
fn a_lesson_never_stands_beside_the_puzzle_and_is_no_help() {
    let mut player = Player::in_mode(Mode::Puzzles, 1, 1);
    assert!(!player.ui().text().contains("example"));
    player.clicks_on("A faster way");
    player.reads("An example, not your puzzle");
    assert!(!player.has("Parts for row 1"));
    player.clicks_on("Back to the game");
    assert!(player.has("Parts for row 1") && !player.page().work.is_helped);
}

#[test]
fn looking_back_offers_no_later_rounds_seed_or_link() {
    let mut player = Player::in_mode(Mode::Puzzles, 1, 3);
    player.session().site = Some("https://example.org/".into());
    player.picks_from_more("Give up");
    player.types("y");
    player.plays(true);
    player.types("n");
    let seed = format!("seed {}", player.notes().score.seed);
    for is_latest in [true, false] {
        player.clicks_on("More actions");
        assert_eq!(player.ui().text().contains(&seed), is_latest);
        assert_eq!(player.has("Copy link"), is_latest);
        player.presses(Named::Escape);
        player.clicks_on("Earlier round");
    }
}

#[test]
fn a_game_left_in_a_round_shows_the_one_before_as_earlier() {
    let mut player = Player::in_mode(Mode::Puzzles, 1, 4);
    let rows = player.page().rows;
    player.plays(true);
    player.types("y");
    player.picks_from_more("Quit to the plain calculator");
    player.clicks_on("More actions");
    player.reads("an earlier round");
    assert_eq!(player.session().calculator.module().ended_page(0).unwrap().rows, rows);
}

#[test]
fn an_earlier_daily_does_not_say_that_the_streak_is_gone() {
    let mut player = Player::in_mode(Mode::Daily, 0, 1);
    player.finishes_the_day();
    player.opens_day(2);
    player.reads("Your streak is 1 day");
    player.clicks_on("Play this day");
    player.clicks_on("More actions");
    player.reads("2001-06-02");
    assert!(!player.ui().text().contains("streak 0"));
}

#[test]
fn a_hints_totals_and_the_bars_never_stand_together() {
    let mut player = Player::in_mode(Mode::Puzzles, 41, 18);
    let has_bars = |player: &mut Player| player.ui().text().contains("Column 1 pays");
    player.clicks_on("Hint");
    player.reads("Start nearly even");
    assert!(!has_bars(&mut player));
    let slider = player.place_of("Parts for row 1");
    player.slides("Parts for row 1", 4);
    assert!(has_bars(&mut player));
    assert_eq!(player.place_of("Parts for row 1"), slider);
}

impl Player {
    /// Counts the words between the page's head and the tabs.
    pub(super) fn words_on_page(&mut self) -> usize {
        let (head, tabs) = (self.place_of("Menu"), self.place_of("Play"));
        let is_word = |word: &&str| word.contains(char::is_alphabetic);
        let words = self.ui().tree().scene.drawn.iter().map(|drawn| match &drawn.shape {
            Shape::Text(at, text, _)
                if at.x > head.x && (head.bottom()..tabs.y).contains(&at.y) =>
            {
                text.split(' ').filter(is_word).count()
            }
            _ => 0,
        });
        words.sum()
    }
}

#[test]
fn a_page_that_waits_for_a_move_has_at_most_thirty_words() {
    let ladders = [Mode::Puzzles, Mode::Match].into_iter();
    let levels = ladders.flat_map(|mode| (1..=mode.facts().levels).map(move |level| (mode, level)));
    for (mode, level) in levels.chain([(Mode::Daily, 1), (Mode::Marathon, 1)]) {
        let mut player = Player::in_mode(mode, 1, level);
        if mode == Mode::Daily {
            // The very first task has its one sentence more.
            player.types("1\ny");
            player.loses_match();
            player.types("y");
        }
        let words = player.words_on_page();
        assert!((10..=30).contains(&words), "{mode:?} {level}: {words}");
    }
}

#[test]
fn the_buttons_that_turn_a_working_stay_in_place() {
    for level in [4, 11, 21] {
        let mut player = Player::in_mode(Mode::Puzzles, 41, level);
        player.picks_from_more("Give up");
        let place = player.place_of("Later step");
        while !player.ui().text().contains(" Key ") {
            player.clicks_on("Later step");
            assert_eq!(player.place_of("Later step"), place);
        }
    }
}
