use super::*;
use crate::execute::{Dwell, Next};
use crate::theory::Matrix;
use crate::theory::chance::{draw_from, stream};
use crate::theory::solver::solve;
use dashu_ratio::RBig;

fn first_deal(seed: u64, level: u8, fair: bool) -> Deal {
    (0..).find_map(|attempt| Deal::attempt(seed, 1, attempt, level, fair)).unwrap()
}

#[test]
fn the_column_comes_from_a_mix_that_no_row_can_beat() {
    for level in 1..=LEVELS {
        let mut seen = std::collections::BTreeSet::new();
        for seed in 0..2000 {
            let deal = first_deal(seed, level, false);
            assert!(deal.fits(level));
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
        assert!(deal.fits(level) && solution.value.is_zero());
        assert!(used.any(|column| deal.matrix.iter().any(|row| row[column] > 0)));
    }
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
    let digest = deals
        .flat_map(|deal| described(deal).into_bytes())
        .fold(0_u64, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
    assert_eq!(digest, 11_224_329_141_165_217_900);
}

#[test]
fn the_notes_hold_only_what_has_been_shown() {
    let mut machine = Machine::default();
    let mut game = Game::start(&mut machine, 12, LEVELS, false).unwrap();
    let mut shown: Vec<i8> = Vec::new();
    while !game.awaits_row() {
        if let (Next::Show(Dwell::Row(_)), _) = game.step(&mut machine).unwrap() {
            let text = machine.message.as_ref().unwrap().to_string();
            shown.extend(text.split_terminator(',').map(|element| element.parse::<i8>().unwrap()));
        }
        assert_eq!((game.notes().rows.concat(), game.notes().column), (shown.clone(), None));
    }
    assert_eq!(shown.len(), 100);
}

#[test]
fn every_position_of_play_is_one_that_can_be_restored() {
    for (seed, level) in (0..40).flat_map(|seed| [1, 2, 20, LEVELS].map(|level| (seed, level))) {
        let mut machine = Machine::default();
        let mut game = Game::start(&mut machine, seed, level, level == 2).unwrap();
        for step in 0..2000 {
            assert!(game.position().is_possible(), "{game:?}");
            let mut abandoned = game.position();
            abandoned.phase = Phase::Over;
            assert!(abandoned.is_possible(), "{game:?}");
            match game.phase {
                Phase::Over => break,
                Phase::AwaitRow => game.answer((step % 5 > 0).then(|| Value::from(step % 4))),
                Phase::AwaitReply => game.reply(step % 7 > 0),
                _ => drop(game.step(&mut machine).unwrap()),
            }
        }
    }
}
