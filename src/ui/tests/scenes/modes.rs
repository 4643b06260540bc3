//! Puzzles, Duel, Match, Marathon, Daily and Learn.

use super::{Scene, scene};
use crate::app::player::Player;
use crate::game::daily::{DailyResult, Day, TASKS};
use crate::game::matches::Win;
use crate::game::puzzles::{SolvedLevel, best_mix, is_new_idea};
use crate::game::{LEVELS, Mode, Page, Shown, matches};
use crate::session::Session;
use crate::theory::Matrix;
use crate::theory::duel::{Duel, Size};
use crate::theory::tenths::best_mixes;
use crate::ui::{Input, Named};
use jiff::civil::date;
use std::cmp::Reverse;
use std::time::Duration;

fn page(player: &mut Player) -> Page {
    player.session().calculator.module().notes().unwrap().page.unwrap()
}

fn after(mut player: Player, labels: &[&str]) -> Player {
    labels.iter().for_each(|label| drop(player.clicks_on(label)));
    player
}

fn with_mix(mut player: Player, mix: &[u8]) -> Player {
    for (row, &parts) in mix.iter().enumerate() {
        player.slides(&format!("Parts for row {}", row + 1), parts.into());
    }
    player
}

fn with_hints(mut player: Player, count: usize) -> Player {
    (0..count).for_each(|_| drop(player.gives(Input::Shortcut('H'))));
    player
}

fn puzzle(level: u8) -> Player {
    with_mix(Player::in_mode(Mode::Puzzles, 41, level), &[9, 1])
}

fn solved(mut player: Player) -> Player {
    let mix = best_mix(&page(&mut player).rows);
    after(with_mix(player, &mix), &["Submit"])
}

fn puzzles() -> Vec<Scene> {
    let mut scenes = vec![
        scene("puzzle-new", || Player::in_mode(Mode::Puzzles, 41, 1)),
        scene("puzzle-solved-first", || {
            let mut player = puzzle(3);
            player.session().settings.methods_shown.clear();
            solved(player)
        }),
        scene("puzzle-wrong", || after(puzzle(8), &["Submit"])),
        scene("puzzle-given-up", || after(puzzle(17), &["More actions", "Give up"])),
        scene("puzzle-left", || after(solved(puzzle(4)), &["Stop", "Show the working"])),
    ];
    for level in [4, 11, 21] {
        let name = |state: &str| format!("puzzle-{level}-{state}");
        scenes.extend([
            scene(name("open"), move || puzzle(level)),
            scene(name("pencil"), move || after(puzzle(level), &["Pencil", "Strike out row 1"])),
            scene(name("hint"), move || with_hints(puzzle(level), 3)),
            scene(name("solved"), move || solved(puzzle(level))),
        ]);
    }
    for level in (1..=LEVELS).filter(|&level| is_new_idea(level)) {
        scenes.push(scene(format!("lesson-{level}"), move || {
            let mut player = puzzle(level);
            player.ui().views.game.shows_aside = true;
            player
        }));
    }
    scenes
}

fn duel(duel: Duel) -> Player {
    let mut player = Player::new(Session::default());
    player.session().duel.take(duel);
    player.presses(Named::Function(4));
    player
}

fn duels() -> Vec<Scene> {
    let large = || Duel::served(Size::Large, 1);
    vec![
        scene("duel-open", move || with_mix(duel(large()), &[5, 3, 2])),
        scene("duel-solved", move || with_mix(duel(large()), &best_mixes(large().table()).1[0])),
        scene("duel-own", || {
            let table = [vec![-999_999, 999_999, 5, 5], vec![999_999, -999_999, 5, 5]];
            duel(Duel::with_table(&Matrix::from_whole(&table)).unwrap())
        }),
    ]
}

fn playing_well(mut player: Player, rounds: usize) -> Player {
    player.follows_par(rounds);
    player
}

fn won(player: Player) -> Player {
    playing_well(player, usize::MAX)
}

fn lost(mut player: Player) -> Player {
    player.loses_match();
    player
}

fn matches() -> Vec<Scene> {
    let new = |level| Player::in_mode(Mode::Match, 3, level);
    vec![
        scene("match-opening", move || playing_well(new(4), 1)),
        scene("match-named", move || playing_well(new(1), 2)),
        scene("match-secret", move || after(playing_well(new(8), 5), &["Strike out the Fox"])),
        scene("match-hint", move || with_hints(playing_well(new(12), 7), 2)),
        scene("match-habits", move || after(new(12), &["The habits"])),
        scene("match-its-habit", move || after(playing_well(new(6), 7), &["The Fox"])),
        scene("match-won", move || won(new(5))),
        scene("match-won-secret", move || won(new(11))),
        scene("match-left", move || after(won(new(5)), &["Stop"])),
        scene("match-lost-named", move || lost(new(2))),
        scene("match-lost", move || lost(playing_well(new(12), 3))),
        scene("match-replay", move || after(lost(new(12)), &["Replay", "Later step"])),
        scene("match-par", move || after(lost(new(5)), &["Replay par", "Later step"])),
    ]
}

/// Plays a Marathon with these results.
fn marathon(wins: &[bool]) -> Player {
    let play = |mut player: Player, &is_won: &bool| {
        player.types("y");
        if is_won { won(player) } else { lost(player) }
    };
    let player = Player::in_mode(Mode::Marathon, 3, 1);
    let first = if wins[0] { won(player) } else { lost(player) };
    wins[1..].iter().fold(first, play)
}

fn marathons() -> Vec<Scene> {
    vec![
        scene("marathon-page", || after(veteran(), &["Match", "Marathon"])),
        scene("marathon-last-life", || {
            playing_well(after(marathon(&[false, false]), &["Next match"]), 4)
        }),
        scene("marathon-over", || after(marathon(&[true, false, false, false]), &["Results"])),
    ]
}

fn learning() -> Vec<Scene> {
    let on_page = |number: usize| {
        after(after(Player::new(Session::default()), &["Learn"]), &["Skip"; 4][..number - 1])
    };
    vec![
        scene("learn-1", move || on_page(1)),
        scene("learn-1-done", move || after(on_page(1), &["Paper"])),
        scene("learn-2-done", move || after(on_page(2), &["Scissors"])),
        scene("learn-3", move || on_page(3)),
        scene("learn-3-done", move || {
            after(with_mix(on_page(3), &[4, 3, 3]), &["Play ten rounds"])
        }),
        scene("learn-4", move || with_mix(on_page(4), &[4, 3, 3])),
        scene("learn-4-done", move || with_mix(on_page(4), &[2, 6, 2])),
        scene("learn-5", move || on_page(5)),
    ]
}

/// Gives a player who has won every level, and has played Daily for ten years.
fn veteran() -> Player {
    let mut player = Player::new(Session::default());
    let records = &mut player.session().calculator.module_mut().records.modes;
    let time = Duration::from_secs(754);
    for level in 1..=LEVELS {
        let (is_unaided, date) = (level % 3 > 0, Some(date(2001, 5, 28)));
        records.puzzles.0.insert(level, SolvedLevel { is_unaided, date, time: Some(time) });
    }
    for level in 1..=matches::LEVELS {
        records.matches.note(
            level,
            if level < 9 { Win::Stars(1 + level % 3) } else { Win::Rounds(Reverse(11)) },
        );
    }
    records.marathon.0 = Some(6);
    let days = std::iter::successors(Some(date(2001, 6, 5)), |day| day.yesterday().ok());
    for (index, date) in days.take(3650).enumerate().filter(|(index, _)| index % 500 != 2) {
        let result = |task| DailyResult {
            is_solved: (index + task * index / 3) % 4 > 0,
            is_helped: task == 1,
            time,
            points: (task % 3 == 1).then_some((31, 38)),
        };
        let results = (0..TASKS.len()).map(result).collect();
        records.diary.0.insert(date, Day { results, left_on: None, counts: Some(true) });
    }
    player
}

fn daily(tasks: usize) -> Player {
    let next = |mut player: Player, _| {
        let is_match = matches!(page(&mut player).task, Shown::Match(_));
        after(if is_match { won(player) } else { solved(player) }, &["Next task"])
    };
    (0..tasks).fold(Player::in_mode(Mode::Daily, 0, 1), next)
}

pub fn all() -> Vec<Scene> {
    let mut scenes = vec![
        scene("mode-puzzles", || after(veteran(), &["Puzzles"])),
        scene("mode-match", || after(veteran(), &["Match"])),
        scene("mode-daily", || after(veteran(), &["Daily"])),
        scene("daily-day", || after(veteran(), &["Daily", "Earlier month"])),
        scene("daily-new", || after(Player::new(Session::default()), &["Daily"])),
        scene("daily-puzzle", || daily(0)),
        scene("daily-left", || after(with_mix(daily(2), &[10]), &["Submit", "Stop"])),
        scene("daily-match", || playing_well(daily(4), 3)),
        scene("daily-last-verdict", || lost(daily(4))),
        scene("daily-over", || after(lost(daily(4)), &["Results"])),
    ];
    scenes.extend([puzzles(), duels(), matches(), marathons(), learning()].into_iter().flatten());
    scenes
}
