use super::classic::Deal;
use super::*;
use crate::hp41::machine::Machine;
use crate::hp41::testing::cases;
use crate::theory::Matrix;
use crate::theory::chance::{draw_from, stream};
use crate::theory::solver::solve;
use dashu_ratio::RBig;
use jiff::civil::{Date, DateTime, date};

fn first_deal(seed: u64, level: u8, fair: bool) -> Deal {
    (0..).find_map(|attempt| classic::deal(seed, 1, attempt, level, fair)).unwrap()
}

fn fits(deal: &Deal, level: u8) -> bool {
    let pick = classic::Pick { column: deal.column, row: None };
    Round { board: Board::new(level, deal.matrix.clone()), task: AnyTask::Pick(pick) }.is_possible()
}

#[test]
fn the_column_comes_from_a_mix_that_no_row_can_beat() {
    for level in 1..=LEVELS {
        let mut seen = std::collections::BTreeSet::new();
        for seed in 0..cases(2000).into() {
            let deal = first_deal(seed, level, false);
            assert!(fits(&deal, level));
            seen.extend(deal.matrix.concat());
            let matrix = Matrix::from_whole(&deal.matrix);
            let solution = solve(&matrix).unwrap();
            assert!(solution.column_mix[deal.column] > RBig::ZERO);
            assert!(
                (0..matrix.rows())
                    .all(|row| matrix.row_worth(row, &solution.column_mix) <= solution.value)
            );
        }
        assert_eq!(seen.len(), 2 * usize::from(rung(level).limit) + 1);
    }
}

#[test]
fn columns_come_with_the_frequencies_of_the_only_optimal_mix() {
    let mix = solve(&Matrix::from_whole(&[vec![2, -1, 1], vec![1, 0, -1], vec![-1, 1, -2]]))
        .unwrap()
        .column_mix;
    let mut counts = [0_i32; 3];
    (0..10_000).for_each(|seed| counts[draw_from(&mut stream(seed, 0), &mix)] += 1);
    // Three standard deviations are 147.
    assert!(counts[0] == 0 && (counts[1] - 6000).abs() < 147, "{counts:?}");

    let deals = (0..40_000).map(|seed| first_deal(seed, 1, false));
    let columns: Vec<_> =
        deals.filter(|deal| deal.matrix == [[1, -1], [0, 1]]).map(|deal| deal.column).collect();
    let share = columns.iter().filter(|&&column| column == 0).count() as f64 / columns.len() as f64;
    assert!((share - 2.0 / 3.0).abs() < 0.065, "{share} of {}", columns.len());
}

#[test]
fn schroeders_example_always_gets_column_two() {
    let deals: Vec<_> = (0..2000)
        .map(|seed| first_deal(seed, 1, false))
        .filter(|deal| deal.matrix == [[1, 0], [1, -1]])
        .collect();
    assert!(deals.len() > 10 && deals.iter().all(|deal| deal.column == 1));
}

#[test]
fn a_fair_deal_has_value_zero_and_can_be_won() {
    for (level, seed) in (1..=LEVELS).flat_map(|level| (0..3).map(move |seed| (level, seed))) {
        let deal = first_deal(seed, level, true);
        let solution = solve(&Matrix::from_whole(&deal.matrix)).unwrap();
        let mut used =
            (0..deal.matrix.len()).filter(|&column| !solution.column_mix[column].is_zero());
        assert!(fits(&deal, level) && solution.value.is_zero());
        assert!(used.any(|column| deal.matrix.iter().any(|row| row[column] > 0)));
    }
}

fn digest(texts: impl Iterator<Item = String>) -> u64 {
    let bytes = texts.flat_map(String::into_bytes);
    bytes.fold(0, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
}

/// Players share seeds. If this fails, the code is wrong, not the test.
#[test]
fn seeds_keep_their_matrices_and_columns() {
    let described = |deal: Deal| format!("{:?} {}", deal.matrix, deal.column + 1);
    assert_eq!(described(first_deal(7, 1, false)), "[[1, -1], [0, -1]] 2");
    assert_eq!(
        described(first_deal(9_999_999_999, 3, false)),
        "[[0, -2, 1], [-2, 2, 0], [-2, 0, 1]] 2"
    );
    assert_eq!(described(first_deal(2001, 2, true)), "[[-1, 0, -1], [1, -1, 1], [-1, 1, 0]] 2");

    // Many of these deals have several optimal mixes, so this pins the choice among them too.
    let deals =
        (1..=LEVELS).flat_map(|level| (0..100).map(move |seed| first_deal(seed, level, seed == 0)));
    assert_eq!(digest(deals.map(described)), 11_224_329_141_165_217_900);
}

/// As above.
#[test]
fn seeds_and_dates_keep_their_puzzles_and_matches() {
    let first_round = |mode, seed, level, tries| {
        let score = Score { tries, ..Score::new(Setup { mode, level, ..Setup::default() }, seed) };
        let (round, task) = mode.deal(score, level, 0, None).unwrap();
        match task {
            AnyTask::Match(task) => {
                let matches::Opponent { habit, change, wheel, lots, slips } = task.opponent;
                format!(
                    "{:?} {habit:?} {change:?} {wheel:?} {lots:?} {slips:?} {}",
                    round.matrix, task.target
                )
            }
            _ => format!("{:?}", round.matrix),
        }
    };
    assert_eq!(first_round(Mode::Puzzles, 7, 4, 1), "[[-5, 4, -2], [-7, 3, -5], [-2, -3, 1]]");
    assert_eq!(
        first_round(Mode::Match, 7, 7, 1),
        "[[1, -3, 6, 1], [-6, 4, -6, -2], [-3, -6, -5, 8], [-1, 1, -5, -4]] Wheel None [0, 3, 2, 1] [3, 1, 1, 1, 2, 3, 3, 1, 1, 2, 0, 1, 3, 0] [] 29"
    );
    let ladder = |mode: Mode, levels: &[u8], seeds| {
        digest(
            levels
                .iter()
                .flat_map(|&level| (0..seeds).map(move |seed| first_round(mode, seed, level, 1))),
        )
    };
    let since_0_3: Vec<u8> = (1..=LEVELS).filter(|level| ![9, 12, 15].contains(level)).collect();
    let dailies = (20_270_101..20_270_109).flat_map(|seed| {
        (0..daily::TASKS.len() as u32).map(move |tries| {
            let score = Score {
                tries,
                ..Score::new(Setup { mode: Mode::Daily, ..Setup::default() }, seed)
            };
            first_round(Mode::Daily, seed, score.next_level().unwrap(), tries + 1)
        })
    });
    let digests = [
        ladder(Mode::Puzzles, &since_0_3, 20),
        ladder(Mode::Puzzles, &[9, 12, 15], 20),
        ladder(Mode::Match, &Vec::from_iter(1..=matches::LEVELS), 5),
        digest((1..=3).map(|tries| first_round(Mode::Marathon, 7, 7, tries))),
        digest(dailies),
    ];
    assert_eq!(
        digests,
        [
            3_907_650_120_643_387_559,
            17_930_436_318_629_448_434,
            2_009_951_554_892_889_320,
            11_529_955_929_494_532_949,
            160_347_368_912_102_955
        ]
    );
}

/// With `DEALS=20000` and `--nocapture`, this prints the lines of `programs/chances.ron`.
#[test]
fn the_chances_to_pass_are_what_the_best_play_achieves() {
    let deals: u64 = std::env::var("DEALS").map_or(200, |count| count.parse().unwrap());
    for level in 1..=LEVELS {
        // A fair deal takes hundreds of attempts.
        let [any, fair] = [(false, deals), (true, deals / 10)].map(|(fair, count)| {
            let rows = |seed| {
                let odds = Odds::of(&first_deal(seed, level, fair).matrix, RBig::ZERO).unwrap();
                let floats = |row: &RowOdds| [&row.win, &row.draw].map(|x| x.to_f64().value());
                odds.rows.iter().map(floats).collect::<Vec<_>>()
            };
            let deals: Vec<_> = (0..count).map(rows).collect();
            let chances = |after_draw: f64| {
                let chance = move |[win, draw]: &[f64; 2]| win + draw * after_draw;
                deals.iter().map(move |rows| rows.iter().map(chance).fold(0.0, f64::max))
            };
            let mean = |after_draw| chances(after_draw).sum::<f64>() / count as f64;
            let stored = common::pass_chance(level, fair).to_f64().value();
            let variance =
                chances(stored).map(|chance| (chance - stored).powi(2)).sum::<f64>() / count as f64;
            let is_sound = (mean(stored) - stored).abs() <= 3.5 * (variance / count as f64).sqrt();
            (1000.0 * (0..200).fold(0.5, |chance, _| mean(chance)), is_sound)
        });
        println!("    (any: {:.0}, fair: {:.0}),", any.0, fair.0);
        assert!(any.1 && fair.1, "level {level}");
    }
}

#[test]
fn the_notes_hold_only_what_has_been_shown() {
    let mut machine = Machine::default();
    let (setup, records) =
        (Setup { level: LEVELS, seed: Some(12), ..Setup::default() }, &mut Records::default());
    let mut game = Game::start(&mut machine, setup, DateTime::default(), records).unwrap();
    let mut shown: Vec<i8> = Vec::new();
    while game.phase != Phase::AwaitAnswer {
        let shows_elements = matches!(game.phase, Phase::Elements { .. });
        game.step(&mut machine, records, Date::ZERO).unwrap();
        if shows_elements {
            let text = machine.message.as_ref().unwrap().to_string();
            shown.extend(text.split_terminator(',').map(|element| element.parse::<i8>().unwrap()));
        }
        let page = game.notes(records).page;
        assert_eq!(page.iter().flat_map(|page| page.rows.concat()).collect::<Vec<_>>(), shown);
        assert!(
            page.is_none_or(|page| matches!(page.task, Shown::Pick(pick) if pick.column.is_none()))
        );
    }
    assert_eq!(shown.len(), 100);
}

#[test]
fn every_position_of_play_is_one_that_can_be_restored() {
    for (seed, level) in (0..60).flat_map(|seed| [1, 2, 20, LEVELS].map(|level| (seed, level))) {
        let mut machine = Machine::default();
        let mode = Mode::ALL[seed as usize % Mode::ALL.len()];
        let level = level.min(mode.facts().levels);
        let setup = Setup {
            mode,
            seed: Some(10_000 * seed + 606),
            level,
            fair: level == 2,
            ..Setup::default()
        };
        let (records, now) = (&mut Records::default(), date(seed as i16, 6, 6).at(12, 0, 0, 0));
        let mut game = Game::start(&mut machine, setup, now, records).unwrap();
        for step in 0..300 {
            let (mut abandoned, mut diary) = (game.clone(), records.clone());
            abandoned.close(&mut diary, now.date());
            assert!(abandoned.is_possible(), "{abandoned:?}");
            assert!(diary.modes.diary.0.values().all(daily::Day::is_possible));
            assert!(diary.kept.games.iter().all(KeptGame::is_possible), "{game:?}");
            if game.phase == Phase::Over {
                break;
            }
            assert!(game.is_possible(), "{game:?}");
            match game.phase {
                Phase::AwaitAnswer => {
                    game.answer((step % 11 > 0).then(|| (step % 4).to_string()).as_deref())
                }
                Phase::AwaitReply if step % 3 == 0 => _ = game.retry(),
                Phase::AwaitReply => game.reply(step % 7 > 0),
                _ => drop(game.step(&mut machine, records, now.date()).unwrap()),
            }
        }
    }
}
