use super::daily::{DailyResult, Day};
use super::matches::Win;
use super::puzzles::SolvedLevel;
use super::*;
use jiff::civil::{Date, date};
use std::cmp::Reverse;
use std::time::Duration;

const DAY: Date = date(2001, 6, 6);

/// Merges, and checks that neither side has anything more to add.
fn merged(ours: &Records, theirs: &Records) -> Records {
    let mut once = ours.clone();
    once.merge(theirs);
    for side in [ours, theirs, &once] {
        let mut twice = once.clone();
        twice.merge(side);
        assert_eq!(twice, once);
    }
    once
}

fn with_games(games: impl IntoIterator<Item = (u64, u8)>) -> Records {
    let mut records = Records::default();
    for (seed, levels_cleared) in games {
        let score = Score { levels_cleared, ..Score::new(Setup::default(), seed) };
        records.modes.classic.rank_game(BestGame { score, date: Some(DAY) });
    }
    records
}

fn games(records: &Records) -> Vec<(u64, u8)> {
    records
        .modes
        .classic
        .best
        .iter()
        .map(|best| (best.score.seed, best.score.levels_cleared))
        .collect()
}

#[test]
fn counters_take_the_larger_and_matches_the_better_win() {
    let records = |(won, lost), wins: [(u8, Win); 3], marathon| {
        let mut records = Records::default();
        records.modes.classic = Ranking { won, lost, ..Ranking::default() };
        records.modes.matches.best = wins.into();
        records.modes.marathon.0 = marathon;
        records
    };
    let rounds = |count| Win::Rounds(Reverse(count));
    let ours = records((5, 0), [(1, rounds(9)), (2, rounds(7)), (3, Win::Stars(3))], Some(2));
    let theirs = records((3, 4), [(1, rounds(8)), (2, Win::Stars(1)), (3, Win::Stars(2))], Some(6));
    let both = records((5, 4), [(1, rounds(8)), (2, Win::Stars(1)), (3, Win::Stars(3))], Some(6));
    assert_eq!(merged(&ours, &theirs), both);
    assert_eq!(merged(&Records::default(), &both), both);
}

#[test]
fn best_games_are_united_without_doubles() {
    // Seed 1 was played twice, while the game of seed 4 was left and gone on with.
    let mut theirs = with_games([(2, 5), (1, 4), (4, 3)]);
    theirs.kept.resumed.push((Mode::Classic, 4));
    let both = merged(&with_games([(1, 2), (2, 5), (4, 1)]), &theirs);
    assert_eq!(games(&both), [(2, 5), (1, 4), (4, 3)]);

    let ours = with_games((0..8).map(|seed| (seed, 2)));
    let both = merged(&ours, &with_games([(8, 2), (9, 3)]));
    assert_eq!(games(&both)[0], (9, 3));
    assert_eq!(both.modes.classic.best[1..], ours.modes.classic.best[..BEST_GAMES - 1]);
}

#[test]
fn a_star_beats_a_faster_time_and_the_first_date_stays() {
    let solved = |is_unaided, day, seconds: Option<u64>| {
        let time = seconds.map(Duration::from_secs);
        let level = SolvedLevel { is_unaided, date: Some(date(2001, 6, day)), time };
        let mut records = Records::default();
        records.modes.puzzles.0.insert(4, level);
        records
    };
    for (first, second, both) in [
        (solved(false, 1, Some(5)), solved(true, 2, Some(60)), solved(true, 1, Some(60))),
        (solved(true, 2, Some(50)), solved(true, 1, Some(60)), solved(true, 1, Some(50))),
        (solved(false, 1, None), solved(false, 2, Some(60)), solved(false, 1, Some(60))),
    ] {
        assert_eq!(merged(&first, &second), both);
        assert_eq!(merged(&second, &first), both);
    }
}

fn with_day(marks: &str, counts: Option<bool>) -> Records {
    let result = |mark| DailyResult {
        is_solved: mark == '✓',
        is_helped: false,
        time: Duration::ZERO,
        points: None,
    };
    let mut records = Records::default();
    let results = marks.chars().map(result).collect();
    records.modes.diary.0.insert(DAY, Day { results, counts, ..Day::default() });
    records
}

#[test]
fn our_first_results_of_a_daily_stand_and_its_streak_is_kept() {
    let (begun, finished) = (with_day("✗✗", Some(false)), with_day("✓✓✓✗✓", Some(true)));
    assert_eq!(merged(&begun, &finished), with_day("✗✗✓✗✓", Some(true)));
    assert_eq!(merged(&finished, &begun), finished);
    assert_eq!(merged(&Records::default(), &begun), begun);
}

/// Gives the streak and the longest on the last of some days, which count (`x`), were missed (`.`) or
/// were played late (`l`).
fn streak_after(days: &str) -> (usize, usize) {
    let mut diary = daily::Diary::default();
    let dates = DAY.series(jiff::Span::new().days(1));
    let days: Vec<_> = dates.zip(days.chars()).collect();
    for &(date, sign) in days.iter().filter(|day| day.1 != '.') {
        diary.0.insert(date, Day { counts: Some(sign == 'x'), ..Day::default() });
    }
    let streak = diary.streak(days.last().unwrap().0);
    (streak.days, streak.longest)
}

#[test]
fn the_streak_forgives_a_single_missed_day_unless_one_of_the_six_before_it_was_forgiven() {
    for (days, expected) in [
        (".", (0, 0)),
        ("xxx", (3, 3)),
        // The last day is not over, and so is not missed.
        ("xxx.", (3, 3)),
        ("xxx..", (3, 3)),
        ("xxx...", (0, 3)),
        ("xxx.x", (4, 4)),
        ("xxx..x", (1, 3)),
        ("x.xxxxx.x", (1, 6)),
        ("x.xxxxx..", (0, 6)),
        ("x.xxxxxx.x", (8, 8)),
        // Neither of two days in a row is bridged, and so they use nothing up.
        ("x..x.x", (2, 2)),
        // A bridge is remembered beyond the end of its streak.
        ("x.x.x.x", (1, 2)),
        ("xxlx", (3, 3)),
        ("xxl.x", (1, 2)),
    ] {
        assert_eq!(streak_after(days), expected, "{days}");
    }
}
