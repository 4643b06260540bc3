//! Par and the rules of the boards, checked with the tests' own arithmetic.

use super::table::Paper;
use crate::game::matches::generator::{CHANGES, deal_against};
use crate::game::matches::habit::wheels;
use crate::game::matches::trick::Trick;
use crate::game::matches::{Habit, LEVELS, Match, Opponent, STREAMS, deal, level};
use crate::hp41::testing::cases;
use crate::theory::Matrix;
use crate::theory::chance::{draw_below, draw_one, stream};
use crate::theory::solver::solve;

/// Tries every sequence of rows.
fn best_total(paper: &mut Paper, task: &Match) -> i32 {
    if paper.rounds.len() == task.opponent.lots.len() {
        return paper.total();
    }
    let column = paper.column_of(task);
    let with_row = |row| {
        paper.rounds.push((row, column));
        let total = best_total(paper, task);
        paper.rounds.pop();
        total
    };
    (0..task.opponent.wheel.len()).map(with_row).max().unwrap()
}

fn par(paper: &Paper, task: &Match) -> i32 {
    paper.clone().total_of(task, |paper, _| task.par_rows.as_ref().unwrap()[paper.rounds.len()])
}

/// Lists each habit alone, and each with every other as the second.
fn line_ups() -> impl Iterator<Item = (Habit, Option<Habit>)> {
    let with = |first| Habit::ALL.map(|second| (first, Some(second).filter(|&it| it != first)));
    Habit::ALL.into_iter().flat_map(with)
}

#[test]
fn par_is_the_best_of_all_sequences_of_rows() {
    let random = &mut stream(41, 0);
    for (habit, second) in line_ups() {
        for case in 0..cases(20) as usize {
            let (size, rounds) = [(3, 8), (4, 6)][case % 2];
            let mut below = |bound: usize| draw_below(random, bound as u64) as usize;
            let matrix: Vec<Vec<i8>> =
                (0..size).map(|_| (0..size).map(|_| below(16) as i8 - 6).collect()).collect();
            let opponent = Opponent {
                habit,
                change: second.map(|second| (1 + below(rounds - 1), second)),
                lots: (0..rounds).map(|_| below(size)).collect(),
                slips: (1..rounds).filter(|_| case % 4 > 1 && below(4) == 0).collect(),
                wheel: draw_one(random, &wheels(size)).clone(),
            };
            let (task, mut paper) = (Match::new(&matrix, opponent, 50), Paper::of(&matrix));
            assert_eq!(par(&paper, &task), best_total(&mut paper, &task), "{matrix:?} {task:?}");
        }
    }
}

fn assert_elements_follow_the_rules(matrix: &[Vec<i32>]) {
    let mut bests = Vec::new();
    for column in 0..matrix.len() {
        let mut elements: Vec<i32> = matrix.iter().map(|row| row[column]).collect();
        elements.sort();
        let best = elements.pop().unwrap();
        assert!(
            elements.iter().all(|&it| (-6..=2).contains(&it) && it < best && it != 0),
            "{matrix:?}"
        );
        bests.push(best);
    }
    bests.sort();
    let [1..=2, others @ .., 7..=9] = &bests[..] else { panic!("{matrix:?}") };
    assert!(others.iter().all(|best| (2..=6).contains(best)), "{matrix:?}");
    assert!(matrix.iter().all(|row| row.iter().any(|&it| it > 0) && row.iter().any(|&it| it < 0)));

    // The solver only suggests the mix of columns that holds every row to a quarter.
    let mix = solve(&Matrix::from_whole(matrix)).unwrap().column_mix;
    let mix: Vec<f64> = mix.iter().map(|share| share.to_f64().value()).collect();
    assert!(mix.iter().all(|&share| share >= 0.0) && (mix.iter().sum::<f64>() - 1.0).abs() < 1e-9);
    for row in matrix {
        let earned: f64 = row.iter().zip(&mix).map(|(&it, share)| f64::from(it) * share).sum();
        assert!(earned < 0.25 + 1e-9, "{matrix:?}");
    }
}

fn assert_board_follows_the_rules(matrix: &[Vec<i8>], task: &Match) {
    let (paper, opponent) = (Paper::of(matrix), &task.opponent);
    assert_elements_follow_the_rules(&paper.matrix);
    let par = par(&paper, task);
    assert!(par >= 3 * opponent.lots.len() as i32);
    for row in 0..matrix.len() {
        assert!(3 * paper.clone().total_of(task, |_, _| row) <= par, "{matrix:?} {task:?}");
    }
    let habits = [Some(opponent.habit), opponent.change.map(|(_, second)| second)];
    let is_steered = |habit: &Habit| ![Habit::Wheel, Habit::Gambler].contains(habit);
    let most = match (habits.into_iter().flatten().filter(is_steered).count(), opponent.change) {
        (0, _) => 100,
        (1, None) => 60,
        (1, _) => 90,
        _ => 80,
    };
    assert!(100 * paper.total_of(task, Paper::answer_to) <= most * par, "{matrix:?} {task:?}");
}

#[test]
fn the_boards_of_every_level_follow_the_rules() {
    let sizes = [3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4];
    let lengths = [8, 8, 8, 8, 8, 8, 14, 14, 16, 18, 18, 18];
    let targets = [80, 80, 80, 80, 80, 80, 40, 50, 50, 40, 40, 50];
    let (mut slips, mut chances, mut lots) = (0, 0, [0_usize; 4]);
    for (number, seed) in
        (1..=LEVELS).flat_map(|number| (0..cases(100)).map(move |seed| (number, seed)))
    {
        let (board, task) = deal(seed.into(), STREAMS, number, 0);
        let (opponent, index) = (&task.opponent, usize::from(number) - 1);
        assert_board_follows_the_rules(&board.matrix, &task);
        assert_eq!((board.size(), opponent.lots.len()), (sizes[index], lengths[index]));
        let share = f64::from(par(&Paper::of(&board.matrix), &task) * targets[index]) / 100.0;
        assert_eq!(task.target, share.ceil() as i32);
        assert!(Habit::ALL.get(index).is_none_or(|&habit| habit == opponent.habit));
        let changes = opponent
            .change
            .filter(|&(round, second)| (6..11).contains(&round) && second != opponent.habit);
        assert_eq!(changes.is_some(), number >= 10);
        if [9, 11, 12].contains(&number) {
            slips += opponent.slips.len();
            chances += opponent.lots.len() - 1;
            opponent.lots.iter().for_each(|&column| lots[column] += 1);
        } else {
            assert_eq!(opponent.slips, [0; 0]);
        }
    }
    assert!((7..=12).contains(&(100 * slips / chances)), "{slips} of {chances}");
    assert!(
        lots.iter().all(|&count| (20..=30).contains(&(100 * count / lots.iter().sum::<usize>())))
    );
}

#[test]
fn dealing_ends_for_every_habit_and_every_pair() {
    for (seed, (habit, second)) in (0..).zip(line_ups()) {
        let levels: &[u8] = if second.is_some() { &[10, 12] } else { &[8, 9] };
        let rounds = CHANGES.iter().cycle().skip(seed).take(cases(CHANGES.len() as u32) as usize);
        for (&number, &round) in
            levels.iter().flat_map(|number| rounds.clone().map(move |it| (number, it)))
        {
            let change = second.map(|second| (round, second));
            let (matrix, opponent) =
                deal_against(&mut stream(seed as u64, round as u64), level(number), habit, change);
            assert_eq!((opponent.habit, opponent.change), (habit, change));
            assert_board_follows_the_rules(&matrix, &Match::new(&matrix, opponent, 50));
        }
    }
}

#[test]
fn the_trick_names_a_true_bait_wherever_par_needs_one() {
    for (number, seed) in
        (1..=LEVELS).flat_map(|number| (0..cases(10)).map(move |seed| (number, seed)))
    {
        let (board, task) = deal(seed.into(), STREAMS, number, 0);
        let (paper, rows) = (Paper::of(&board.matrix), task.par_rows.as_ref().unwrap());
        match Trick::of(&board.matrix, &task.opponent, rows) {
            Trick::Bait { bait, catch, .. } => {
                assert_ne!(bait.row, paper.answer_to(bait.column));
                assert!(catch.element > bait.element && catch.element > 0, "{bait:?} {catch:?}");
            }
            Trick::Foresight => {
                assert_eq!(par(&paper, &task), paper.total_of(&task, Paper::answer_to))
            }
        }
    }
}
