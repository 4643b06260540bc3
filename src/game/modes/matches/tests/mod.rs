//! The course of a match, by keys. The tests know the habits from the manual alone.

mod boards;
mod marathon;
mod players;
mod table;

use super::{Habit, LEVELS, MatchNotes, Win, level};
use crate::game::{Mode, Setup, Shown};
use crate::hp41::testing::cases;
use crate::theory::chance::stream;
use players::any_row;
use std::cmp::Reverse;
use table::{Table, theories};

fn deals(seeds: u32) -> impl Iterator<Item = (u64, u8)> {
    (0..cases(seeds)).flat_map(|seed| (1..=LEVELS).map(move |level| (seed.into(), level)))
}

fn notes(table: &Table) -> MatchNotes {
    let page = table.calculator.module().notes().unwrap().page.unwrap();
    let Shown::Match(notes) = page.task else { panic!("this is no match") };
    *notes
}

fn best(table: &Table, level: u8) -> Option<Win> {
    table.calculator.module().records.modes.matches.best.get(&level).copied()
}

#[test]
fn the_column_never_depends_on_the_row_of_its_own_round() {
    for (seed, level) in deals(10) {
        let (mut table, random) = (Table::new(seed, level), &mut stream(seed, 1));
        while !table.is_over() {
            let mut tries = vec![table.clone(); table.paper.size()];
            tries.iter_mut().enumerate().for_each(|(row, table)| table.play(row));
            assert!(tries.iter().all(|other| other.shown[0] == tries[0].shown[0]));
            table = tries.swap_remove(any_row(&table, random));
        }
    }
}

#[test]
fn columns_announcements_and_endings_are_as_the_manual_says() {
    for (seed, number) in deals(30) {
        let (mut table, random) = (Table::new(seed, number), &mut stream(seed, 1));
        let (secrets, rounds) = (table.secrets(), level(number).rounds);
        let largest = *table.paper.matrix.iter().flatten().max().unwrap();
        let ready = table.shown.iter().position(|text| text == "READY").unwrap();
        assert_eq!(table.shown[ready + 1], format!("TARGET: {}", secrets.target));
        while !table.is_over() {
            let (round, column) = (table.paper.rounds.len(), table.paper.column_of(&secrets));
            let is_by_lot = round == 0 || (round == 1 && secrets.opponent.habit == Habit::Echo);
            let opens = format!("OPENS: {}", column + 1);
            assert_eq!(table.shown[table.shown.len() - 2] == opens, is_by_lot && number <= 6);
            assert_eq!(table.figure("OPENS").is_some(), is_by_lot && number <= 6);

            let row = if seed % 2 == 0 {
                secrets.par_rows.as_ref().unwrap()[round]
            } else {
                any_row(&table, random)
            };
            table.play(row);
            let (total, left) = (table.paper.total(), (rounds - round - 1) as i32);
            let figures = ["COLUMN", "ELEMENT", "TOTAL"].map(|name| table.figure(name).unwrap());
            assert_eq!(figures, [column as i32 + 1, table.paper.matrix[row][column], total]);
            let verdict = if total + left * largest < secrets.target {
                Some("HP-41 WINS")
            } else {
                (left == 0).then_some("YOU WIN")
            };
            assert_eq!(table.is_over().then(|| &*table.shown[3]), verdict);
        }
        let has_changed =
            secrets.opponent.change.is_some_and(|(round, _)| round < table.paper.rounds.len());
        let habits =
            table.shown.iter().filter(|text| text.starts_with("HABIT:") && text.len() <= 13);
        assert_eq!(habits.count(), 1 + usize::from(has_changed));
    }
}

#[test]
fn r_plays_a_named_board_again_and_deals_a_secret_one_anew() {
    for (number, ending) in
        [6, 7].into_iter().flat_map(|it| [(it, Table::win as fn(&mut Table)), (it, Table::lose)])
    {
        let mut table = Table::new(3, number);
        let (matrix, secrets) = (table.paper.matrix.clone(), table.secrets());
        ending(&mut table);
        table.press("R");
        let notes = table.calculator.module().notes().unwrap();
        assert_eq!(
            (notes.page.unwrap().level, notes.score.levels_cleared, notes.score.tries),
            (number, 0, 2)
        );
        assert_eq!(
            (table.paper.matrix == matrix, table.secrets() == secrets),
            (number == 6, number == 6)
        );
        // The seed on the pad always names the board on it.
        assert_eq!(Table::new(notes.score.seed, number).secrets(), table.secrets());
    }
}

#[test]
fn stars_go_by_the_share_of_par() {
    for (number, par, totals) in
        [(2, 35, [28, 32, 35]), (7, 63, [26, 41, 54]), (12, 80, [40, 52, 64])]
    {
        for (stars, total) in (1..).zip(totals) {
            assert_eq!(level(number).stars_earned(total, par, false), stars);
            assert_eq!(level(number).stars_earned(total - 1, par, false), (stars - 1).max(1));
        }
    }
}

#[test]
fn a_board_whose_par_has_been_seen_earns_one_star_however_it_comes_back() {
    let mut table = Table::new(3, 2);
    table.lose();
    let mut unaided = table.clone();
    unaided.press("R");
    unaided.win();
    assert_eq!(best(&unaided, 2), Some(Win::Stars(3)));

    let matrix = table.calculator.module().notes().unwrap().page.unwrap().rows;
    table.calculator.module_mut().accept_solution(&matrix);
    for keys in ["R", "N SPIEL9"] {
        table.calculator.module_mut().next_game =
            Setup { mode: Mode::Match, seed: Some(3), level: 2, ..Setup::default() };
        table.press(keys);
        table.win();
        assert_eq!(best(&table, 2), Some(Win::Stars(1)));
    }
    // The next board starts with a clean slate.
    table.press("Y");
    table.win();
    assert_eq!(best(&table, 3), Some(Win::Stars(3)));
}

#[test]
fn a_hint_leaves_one_star_and_one_that_has_nothing_to_say_leaves_all() {
    for (round_of_hint, stars) in [(0, 3), (6, 1)] {
        let mut table = Table::new(3, 8);
        table.secrets().par_rows.unwrap()[..round_of_hint].iter().for_each(|&row| table.play(row));
        table.calculator.module_mut().take_hint();
        table.win();
        assert_eq!(best(&table, 8), Some(Win::Stars(stars)));
    }
}

#[test]
fn fewest_rounds_give_way_to_a_star_once_their_level_is_played_again() {
    let mut table = Table::new(3, 2);
    let won = &mut table.calculator.module_mut().records.modes.matches;
    (1..=2).for_each(|level| won.note(level, Win::Rounds(Reverse(7))));
    table.lose();
    assert_eq!(
        [best(&table, 1), best(&table, 2)],
        [Win::Rounds(Reverse(7)), Win::Stars(1)].map(Some)
    );
}

#[test]
fn a_hint_rules_out_only_what_a_true_round_rules_out_and_nothing_secret_is_shown() {
    let mut hints = 0;
    for (seed, number) in
        (0..u64::from(cases(25))).flat_map(|seed| (7..=12).map(move |level| (seed, level)))
    {
        let (mut table, random) = (Table::new(seed, number), &mut stream(seed, 1));
        let theories = theories(table.paper.size());
        assert!(!table.calculator.module_mut().take_hint());
        assert!(!table.calculator.module().live_score().unwrap().helped);
        table.calculator.module_mut().toggle_mark(Habit::Fox.mark());
        while !table.is_over() {
            let MatchNotes { own, par, opening, solution, .. } = notes(&table);
            assert!(own.habits.is_empty() && own.wheel.is_empty() && own.slips.is_empty());
            assert!(par.is_none() && opening.is_none() && solution.is_none());
            if table.calculator.module_mut().take_hint() {
                let secrets = table.secrets();
                let hint = *secrets.hints.last().unwrap();
                assert!(hint.habit != Habit::Fox && !secrets.opponent.slips.contains(&hint.round));
                assert!(
                    (table.paper.rounds.len()..30)
                        .all(|round| secrets.opponent.habit_in(round) != hint.habit)
                );
                let fails = |theory| {
                    let mut rounds =
                        (0..=hint.round).filter(|round| !secrets.opponent.slips.contains(round));
                    rounds.any(|round| {
                        table
                            .paper
                            .predict(theory, round)
                            .is_some_and(|column| column != table.paper.rounds[round].1)
                    })
                };
                assert!(theories.iter().filter(|theory| theory.0 == hint.habit).all(fails));
                hints += 1;
            }
            table.play(any_row(&table, random));
        }
    }
    assert!(hints > 12 * cases(25), "{hints}");
}
