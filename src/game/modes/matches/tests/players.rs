//! These players press keys and read the display. `--nocapture` shows how often they win.

use super::table::{Paper, Table, Theory, theories};
use crate::game::matches::{Habit, level};
use crate::hp41::testing::cases;
use crate::theory::chance::{draw_below, stream};
use rand_chacha::ChaCha8Rng;
use std::ops::Range;

/// Gives the most that the next rounds can bring if a theory holds.
fn prospect(paper: &mut Paper, theory: &Theory, rounds: usize) -> i32 {
    if rounds == 0 {
        return 0;
    }
    let (size, predicted) = (paper.size(), paper.predict(theory, paper.rounds.len()));
    let mut best =
        |column| (0..size).map(|row| worth(paper, theory, (row, column), rounds)).max().unwrap();
    match predicted {
        Some(column) => best(column),
        None => (0..size).map(best).sum::<i32>() / size as i32,
    }
}

/// Gives the most that a cell and the rounds after it can bring, in so many rounds altogether.
fn worth(paper: &mut Paper, theory: &Theory, cell: (usize, usize), rounds: usize) -> i32 {
    paper.rounds.push(cell);
    let later = prospect(paper, theory, rounds - 1);
    paper.rounds.pop();
    paper.matrix[cell.0][cell.1] + later
}

/// One who weighs every theory by how well it explains the rounds.
struct Reader {
    number: u8,
    theories: Vec<Theory>,
}

impl Reader {
    fn at(number: u8) -> Self {
        let mut theories = theories(level(number).size);
        theories.retain(|theory| level(number).habit.is_none_or(|habit| habit == theory.0));
        Self { number, theories }
    }

    fn chance(&self, paper: &Paper, theory: &Theory, round: usize, column: usize) -> f64 {
        let (slip, even) =
            (if level(self.number).slips { 0.1 } else { 1e-9 }, 1.0 / paper.size() as f64);
        let hit = |predicted| slip * even + if predicted == column { 1.0 - slip } else { 0.0 };
        paper.predict(theory, round).map_or(even, hit)
    }

    fn beliefs(&self, paper: &Paper) -> Vec<f64> {
        let now = paper.rounds.len();
        let wheels = self.theories.iter().filter(|theory| theory.0 == Habit::Wheel).count();
        let weight = |theory: &Theory, rounds: Range<usize>| {
            let prior = if theory.0 == Habit::Wheel { 1.0 / wheels as f64 } else { 1.0 };
            prior
                * rounds
                    .map(|round| self.chance(paper, theory, round, paper.rounds[round].1))
                    .product::<f64>()
        };
        let mut beliefs = vec![0.0; self.theories.len()];
        for change in if level(self.number).changes { 6..11 } else { 99..100 } {
            let first: Vec<_> =
                self.theories.iter().map(|it| (it.0, weight(it, 0..change.min(now)))).collect();
            for (index, theory) in self.theories.iter().enumerate() {
                let others: f64 = first.iter().filter(|it| it.0 != theory.0).map(|it| it.1).sum();
                beliefs[index] += if change > now {
                    5.0 * first[index].1
                } else {
                    others * weight(theory, change..now)
                };
            }
        }
        beliefs
    }

    /// Picks the row that brings most in this round and so many after it.
    fn row(&self, table: &Table, ahead: usize) -> usize {
        let (mut paper, now) = (table.paper.clone(), table.paper.rounds.len());
        let rounds = (1 + ahead).min(level(self.number).rounds - now);
        let beliefs = self.beliefs(&paper);
        let negligible = beliefs.iter().sum::<f64>() / 100.0;
        let mut worths = vec![0.0; paper.size()];
        for (theory, belief) in self.theories.iter().zip(beliefs) {
            for column in 0..paper.size() {
                let share = belief
                    * match table.figure("OPENS") {
                        Some(opening) => f64::from(opening as usize == column + 1),
                        None => self.chance(&paper, theory, now, column),
                    };
                for (row, sum) in worths.iter_mut().enumerate().filter(|_| share > negligible) {
                    *sum += share * f64::from(worth(&mut paper, theory, (row, column), rounds));
                }
            }
        }
        (0..paper.size()).max_by(|&one, &other| worths[one].total_cmp(&worths[other])).unwrap()
    }
}

pub fn any_row(table: &Table, random: &mut ChaCha8Rng) -> usize {
    draw_below(random, table.paper.size() as u64) as usize
}

fn tables(level: u8, count: u32) -> Vec<Table> {
    (0..cases(count)).map(|seed| Table::new(seed.into(), level)).collect()
}

/// Gives the percentage of the matches that are won.
fn win_rate(tables: &[Table], player: impl Fn(&Table, &mut ChaCha8Rng) -> usize) -> usize {
    let random = &mut stream(41, 1);
    let wins = tables.iter().filter(|&table| table.clone().finish(|table| player(table, random)));
    100 * wins.count() / tables.len()
}

/// Gives the row with the highest element, and that element's column.
fn richest(paper: &Paper) -> (usize, usize) {
    let column = paper.lowest(|column| -paper.matrix[paper.answer_to(column)][column]);
    (paper.answer_to(column), column)
}

/// Picks a row from the row and the column of the round before.
type Rule = fn(&Paper, (usize, usize)) -> usize;

/// These never identify the habit.
const BLIND_RULES: [Rule; 6] = [
    |paper, _| richest(paper).0,
    |paper, (_, column)| paper.answer_to(column),
    |paper, (row, _)| paper.answer_to(paper.hurting(row)),
    // It expects whatever followed the last column the time before.
    |paper, (_, column)| {
        let earlier = paper.rounds.windows(2).rfind(|pair| pair[0].1 == column);
        paper.answer_to(earlier.map_or((column + 1) % paper.size(), |pair| pair[1].1))
    },
    // It takes turns between the richest row and the one that is worst in the rich column.
    |paper, (last, _)| {
        let (row, column) = richest(paper);
        if last == row { paper.lowest(|row| paper.matrix[row][column]) } else { row }
    },
    // It plays the rich column's number twice, and then the richest row twice.
    |paper, _| {
        let (row, column) = richest(paper);
        if paper.rounds.len() % 4 < 2 { column } else { row }
    },
];

#[test]
fn a_secret_habit_yields_to_reading_and_steering_but_not_to_blind_rules() {
    let mut gain_by_steering = 0;
    for (number, least_exact, least_person) in [(8, 80, 55), (9, 75, 50), (12, 55, 25)] {
        let (reader, tables) = (Reader::at(number), tables(number, 200));
        let exact = win_rate(&tables, |table, _| reader.row(table, 2));
        let greedy = win_rate(&tables, |table, _| reader.row(table, 0));
        // This one watches for three rounds, and makes one mistake in twelve.
        let person = win_rate(&tables, |table, random| {
            let is_aimless = table.paper.rounds.len() < 3 || draw_below(random, 12) == 0;
            if is_aimless { any_row(table, random) } else { reader.row(table, 2) }
        });
        let blind = BLIND_RULES.map(|rule| {
            win_rate(&tables, |Table { paper, .. }, _| {
                paper.rounds.last().map_or(0, |&last| rule(paper, last))
            })
        });
        let random = win_rate(&tables, any_row);
        let rates = format!(
            "level {number}: exact {exact}, a person {person}, greedy {greedy}, blind {blind:?}, random {random}"
        );
        println!("{rates}");
        assert!(
            exact >= least_exact && (least_person..exact).contains(&person) && greedy <= exact,
            "{rates}"
        );
        assert!(blind.iter().all(|&rate| rate <= 35) && random <= 3, "{rates}");
        gain_by_steering += exact - greedy;
    }
    assert!(gain_by_steering >= 3 * 15, "{gain_by_steering}");
}

#[test]
fn a_named_habit_that_can_be_steered_must_be() {
    for number in 1..=6 {
        let (reader, tables) = (Reader::at(number), tables(number, 50));
        let [greedy, steering] =
            [0, 3].map(|ahead| win_rate(&tables, |table, _| reader.row(table, ahead)));
        println!("level {number}: looking three rounds ahead {steering}, greedy {greedy}");
        assert!(
            steering >= 80 && (greedy == 0) == [2, 4, 5, 6].contains(&number),
            "{number}: {steering} {greedy}"
        );
    }
}
