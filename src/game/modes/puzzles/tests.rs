//! These tests do their own arithmetic, and use none of the generator's checks.

use super::generator::deal;
use super::ladder::{Idea, is_new_idea, level};
use super::lessons::lesson;
use super::{Figure, Step, working};
use crate::theory::Side::{self, Column, Row};
use crate::theory::chance::{draw_below, stream};
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

const SEEDS: usize = 200;
const IDEAS: [Idea; 7] = [
    Idea::Saddle,
    Idea::Gaps,
    Idea::Chase,
    Idea::ColumnCheck,
    Idea::RowCheck,
    Idea::Swap,
    Idea::ThreeRows,
];

struct Puzzle {
    matrix: Vec<Vec<i8>>,
    /// The rows, and the columns.
    lines: [Vec<Vec<i32>>; 2],
    /// The rows and the columns that are left after striking out.
    core: [Vec<usize>; 2],
    /// A best mix in tenths, and its worst case in tenths.
    mix: Vec<i32>,
    value: i32,
}

impl Puzzle {
    fn new(matrix: Vec<Vec<i8>>) -> Self {
        let rows: Vec<Vec<i32>> =
            matrix.iter().map(|row| row.iter().map(|&element| element.into()).collect()).collect();
        let columns =
            (0..rows[0].len()).map(|at| rows.iter().map(|row| row[at]).collect()).collect();
        let lines = [rows, columns];
        let core = lines.each_ref().map(|lines| (0..lines.len()).collect());
        let mut puzzle = Self { matrix, lines, core, mix: Vec::new(), value: i32::MIN };
        while let Some((side, line)) = Side::BOTH.into_iter().find_map(|side| {
            let left = &puzzle.core[side as usize];
            let line = left.iter().find(|&&line| puzzle.is_dominated(side, line, &puzzle.core))?;
            Some((side, *line))
        }) {
            puzzle.core[side as usize].retain(|&other| other != line);
        }
        puzzle.try_mixes(&mut vec![0; puzzle.matrix.len()], 0, 10);
        puzzle
    }

    fn try_mixes(&mut self, mix: &mut [i32], first_row: usize, parts: i32) {
        if parts > 0 {
            for row in first_row..mix.len() {
                mix[row] += 1;
                self.try_mixes(mix, row, parts - 1);
                mix[row] -= 1;
            }
        } else if self.lines[1].iter().all(|column| dot(column, mix) > self.value) {
            self.value = self.worst(mix);
            self.mix = mix.to_vec();
        }
    }

    fn worst(&self, mix: &[i32]) -> i32 {
        self.lines[1].iter().map(|column| dot(column, mix)).min().unwrap()
    }

    /// By how much one line is better than another, for its owner, at a place.
    fn lead(&self, side: Side, good: usize, bad: usize, at: usize) -> i32 {
        let lines = &self.lines[side as usize];
        (lines[good][at] - lines[bad][at]) * if side == Row { 1 } else { -1 }
    }

    fn is_dominated(&self, side: Side, bad: usize, left: &[Vec<usize>; 2]) -> bool {
        let places = &left[side.other() as usize];
        let beats = |good| places.iter().all(|&at| self.lead(side, good, bad, at) >= 0);
        left[side as usize].iter().any(|&good| good != bad && beats(good))
    }

    fn used_rows(&self) -> Vec<usize> {
        (0..self.mix.len()).filter(|&row| self.mix[row] > 0).collect()
    }

    /// The parts that the gaps give each row, if these lines cross and they are whole.
    fn gap_mix(&self, [top, bottom]: [usize; 2], [left, right]: [usize; 2]) -> Option<Vec<i32>> {
        let rows = &self.lines[0];
        let (a, b, c, d) =
            (rows[top][left], rows[top][right], rows[bottom][left], rows[bottom][right]);
        let sum = (a - b).abs() + (c - d).abs();
        if (a.min(d) <= b.max(c) && b.min(c) <= a.max(d)) || 10 * (a - b) % sum != 0 {
            return None;
        }
        let mut mix = vec![0; rows.len()];
        mix[top] = 10 * (c - d).abs() / sum;
        mix[bottom] = 10 - mix[top];
        Some(mix)
    }

    fn chased_mix(&self, mut row: usize) -> Option<Vec<i32>> {
        let (mut rows, mut columns) = ([0; 2], [0; 2]);
        for turn in 0..12 {
            let column = Row.worst(&self.lines[0][row]).1[0];
            row = Column.worst(&self.lines[1][column]).1[0];
            rows[turn % 2] = row;
            columns[turn % 2] = column;
        }
        self.gap_mix(rows, columns)
    }
}

fn dot(first: &[i32], second: &[i32]) -> i32 {
    first.iter().zip(second).map(|(first, second)| first * second).sum()
}

fn puzzles(number: u8) -> &'static [Puzzle] {
    static DEALS: [OnceLock<Vec<Puzzle>>; 22] = [const { OnceLock::new() }; 22];
    let dealt = |seed| Puzzle::new(deal(&mut stream(seed as u64, number.into()), number));
    DEALS[usize::from(number)].get_or_init(|| (0..SEEDS).map(dealt).collect())
}

fn each_puzzle(levels: RangeInclusive<u8>) -> impl Iterator<Item = (u8, &'static Puzzle)> {
    levels.flat_map(|number| puzzles(number).iter().map(move |puzzle| (number, puzzle)))
}

fn twos(lines: &[usize]) -> Vec<[usize; 2]> {
    (0..lines.len()).flat_map(|b| (0..b).map(move |a| [lines[a], lines[b]])).collect()
}

/// How many of the items are equal to the most frequent one.
fn most_frequent(items: impl Iterator<Item = Vec<i32>>) -> usize {
    let mut counts = HashMap::new();
    for item in items {
        *counts.entry(item).or_insert(0) += 1;
    }
    counts.into_values().max().unwrap()
}

fn words(text: &str) -> usize {
    text.split_whitespace().filter(|word| word.chars().any(char::is_alphanumeric)).count()
}

#[test]
fn the_ladder_has_its_sizes_and_ideas() {
    let sizes: Vec<u8> = (1..=21).map(|number| level(number).size).collect();
    assert_eq!(sizes, [3, 4, 2, 3, 4, 4, 5, 6, 3, 4, 5, 3, 4, 5, 3, 4, 5, 3, 4, 5, 6]);
    let firsts: Vec<u8> = (1..=21).filter(|&number| is_new_idea(number)).collect();
    assert_eq!(firsts, [1, 3, 6, 9, 12, 15, 18]);
    assert_eq!(firsts.iter().map(|&number| level(number).idea).collect::<Vec<_>>(), IDEAS);
}

/// The proof is a mix for the calculator that uses every column which pays the value, makes the
/// used rows level, and holds every other row below them. Any optimal mix must then keep to the
/// used rows and make those columns level, and only one mix does.
#[test]
fn a_puzzle_has_one_optimal_mix_and_that_is_in_tenths() {
    for (number, puzzle) in each_puzzle(1..=21) {
        let Puzzle { matrix, lines, mix, value, .. } = puzzle;
        let size = usize::from(level(number).size);
        assert!(lines.iter().all(|lines| lines.len() == size));
        assert!(matrix.iter().flatten().all(|element| element.abs() <= 9));

        let used = puzzle.used_rows();
        let tight: Vec<usize> = (0..size).filter(|&at| dot(&lines[1][at], mix) == *value).collect();
        assert_eq!(tight.len(), used.len(), "{matrix:?}");
        let lead =
            |row: usize, at: usize| puzzle.lead(Row, used[row], used[0], tight[at % tight.len()]);
        // These minors are all zero if more than one mix makes the columns level.
        let minor = |at: usize| match used.len() {
            1 => 1,
            2 => lead(1, at + 1) * [1, -1][at],
            _ => lead(1, at + 1) * lead(2, at + 2) - lead(1, at + 2) * lead(2, at + 1),
        };
        let mut weights = vec![0; size];
        for (at, &column) in tight.iter().enumerate() {
            weights[column] = minor(at) * minor(0).signum();
            assert!(weights[column] > 0, "{matrix:?}");
        }
        for (row, elements) in lines[0].iter().enumerate() {
            let lead = 10 * dot(elements, &weights) - value * weights.iter().sum::<i32>();
            assert_eq!(lead.signum(), if used.contains(&row) { 0 } else { -1 }, "{matrix:?}");
        }
    }
}

#[test]
fn a_puzzle_has_the_core_of_its_level() {
    for (number, puzzle) in each_puzzle(1..=21) {
        let shape = (puzzle.core[0].len(), puzzle.core[1].len(), puzzle.used_rows().len());
        let fits = match number {
            1..=2 => matches!(shape, (_, _, 1)),
            3..=8 => shape == (2, 2, 2),
            9..=11 => matches!(shape, (2, 3.., 2)),
            12..=14 => matches!(shape, (3.., 2, 2)),
            15..=17 => matches!(shape, (3.., 3.., 2)),
            _ => shape == (3, 3, 3),
        };
        assert!(fits, "level {number}: {:?}", puzzle.matrix);
    }
}

#[test]
fn no_ranking_with_a_fixed_split_solves_many_puzzles() {
    let glances: [fn(&[i32]) -> i32; 6] = [
        |row| row.iter().sum(),
        |row| Row.worst(row).0,
        |row| Column.worst(row).0,
        |row| Column.worst(row).0 - Row.worst(row).0,
        |row| row.iter().map(|element| element.signum()).sum(),
        |_| 0,
    ];
    for number in 6..=21 {
        for (index, glance) in glances.iter().enumerate() {
            for direction in [1, -1] {
                let solved = most_frequent(puzzles(number).iter().map(|puzzle| {
                    let mut rows: Vec<usize> = (0..puzzle.mix.len()).collect();
                    rows.sort_by_key(|&row| direction * glance(&puzzle.lines[0][row]));
                    rows.into_iter().map(|row| puzzle.mix[row]).collect()
                }));
                assert!(100 * solved <= 30 * SEEDS, "level {number}, glance {index}: {solved}");
            }
        }
    }
}

#[test]
fn the_safe_row_is_not_simply_the_one_with_the_highest_sum() {
    let has_highest_sum = |(_, puzzle): &(u8, &Puzzle)| {
        let sums: Vec<i32> = puzzle.lines[0].iter().map(|row| row.iter().sum()).collect();
        Column.worst(&sums).1.contains(&puzzle.used_rows()[0])
    };
    assert!(each_puzzle(1..=2).filter(has_highest_sum).count() < 2 * SEEDS * 40 / 100);
}

#[test]
fn a_dominated_line_lies_close_to_its_parent() {
    for (_, puzzle) in each_puzzle(3..=21) {
        let size = puzzle.matrix.len();
        for (side, core) in Side::BOTH.into_iter().zip(&puzzle.core) {
            for bad in (0..size).filter(|line| !core.contains(line)) {
                let is_parent =
                    |good| (0..size).all(|at| (1..=3).contains(&puzzle.lead(side, good, bad, at)));
                assert!((0..size).any(is_parent), "{:?}", puzzle.matrix);
            }
        }
    }
}

#[test]
fn a_second_pair_comes_out_in_tenths_but_is_wrong() {
    for (_, puzzle) in each_puzzle(9..=17) {
        let [rows, columns] = puzzle.core.each_ref().map(|lines| twos(lines));
        let mut mixes = rows.iter().flat_map(|&rows| {
            columns.iter().filter_map(move |&columns| puzzle.gap_mix(rows, columns))
        });
        assert!(mixes.any(|mix| puzzle.worst(&mix) < puzzle.value), "{:?}", puzzle.matrix);
    }
}

#[test]
fn a_graph_separates_the_other_columns_from_the_crossing() {
    for (_, puzzle) in each_puzzle(9..=11) {
        let is_close = |column: &&Vec<i32>| dot(column, &puzzle.mix) < puzzle.value + 10;
        assert_eq!(puzzle.lines[1].iter().filter(is_close).count(), 2, "{:?}", puzzle.matrix);
    }
}

#[test]
fn the_chase_is_enough_only_until_the_check_is_taught() {
    for (_, puzzle) in each_puzzle(6..=8) {
        assert!(
            (0..puzzle.mix.len()).all(|row| puzzle.chased_mix(row).as_ref() == Some(&puzzle.mix))
        );
    }
    for number in 9..=17 {
        let is_wrong = |puzzle: &&Puzzle| puzzle.chased_mix(0).as_ref() != Some(&puzzle.mix);
        let wrong = puzzles(number).iter().filter(is_wrong).count();
        let least = if is_new_idea(number) { 100 } else { 15 };
        assert!(100 * wrong >= least * SEEDS, "level {number}: {wrong}");
    }
}

#[test]
fn with_three_rows_moving_one_part_always_helps() {
    for (_, puzzle) in each_puzzle(18..=21) {
        let rows = puzzle.used_rows();
        let worst = |[first, second]: [i32; 2]| {
            let parts = [first, second, 10 - first - second];
            let pays =
                |column: &Vec<i32>| (0..3).map(|at| column[rows[at]] * parts[at]).sum::<i32>();
            puzzle.lines[1].iter().map(pays).min().filter(|_| parts.iter().all(|&parts| parts >= 0))
        };
        for [a, b] in (0..=10).flat_map(|a| (0..=10 - a).map(move |b| [a, b])) {
            let here = worst([a, b]);
            let moves =
                [[a + 1, b], [a - 1, b], [a, b + 1], [a, b - 1], [a + 1, b - 1], [a - 1, b + 1]];
            assert!(here == Some(puzzle.value) || moves.into_iter().any(|mix| worst(mix) > here));
        }
    }
}

/// Checks every claim of a figure against the matrix.
fn assert_is_true(figure: &Figure, puzzle: &Puzzle) {
    let Puzzle { matrix, lines, .. } = puzzle;
    let marked = |marks: &[(Side, usize)], side: Side, is_marked: bool| -> Vec<usize> {
        let all = 0..lines[side as usize].len();
        all.filter(|&line| marks.contains(&(side, line)) == is_marked).collect()
    };
    let mut left = Side::BOTH.map(|side| marked(&[], side, false));
    let mut struck = figure.struck.clone();
    while !struck.is_empty() {
        let next = struck.iter().position(|&(side, line)| puzzle.is_dominated(side, line, &left));
        let (side, line) = struck.remove(next.expect("a struck line is dominated"));
        left[side as usize].retain(|&other| other != line);
    }
    let is_lowest = |(row, column): (usize, usize)| Row.worst(&lines[0][row]).1.contains(&column);
    assert!(figure.rings.iter().copied().all(is_lowest));
    for (index, &(row, column)) in figure.path.iter().enumerate() {
        if index % 2 == 0 {
            assert!(is_lowest((row, column)) && (index == 0 || figure.path[index - 1].0 == row));
        } else {
            assert!(Column.worst(&lines[1][column]).1.contains(&row));
            assert_eq!(figure.path[index - 1].1, column);
        }
    }

    let margins = [&figure.beside_rows, &figure.under_columns];
    let read = |entry: &String| entry.replace('−', "-").parse::<f64>().unwrap_or(0.0);
    for (side, margin) in Side::BOTH.into_iter().zip(margins) {
        let Some(margin) = margin else { continue };
        let (own, places) =
            (&lines[side as usize], marked(&figure.highlighted, side.other(), true));
        assert_eq!(margin.entries.len(), own.len());
        assert!(margin.title.len() <= 7);
        let weights: Vec<i32> = match margins[side.other() as usize] {
            Some(other) => {
                let mut weights: Vec<i32> =
                    other.entries.iter().map(|entry| read(entry) as i32).collect();
                if other.title == "gap" {
                    weights.swap(places[0], places[1]);
                }
                weights
            }
            None => figure.mix.iter().flatten().map(|&parts| parts.into()).collect(),
        };
        for (line, entry) in
            margin.entries.iter().enumerate().filter(|(_, entry)| !entry.is_empty())
        {
            let expected = match margin.title {
                "lowest" => Row.worst(&own[line]).0.into(),
                "gap" => own[line][places[0]].abs_diff(own[line][places[1]]).into(),
                "pays" | "earns" => {
                    f64::from(dot(&own[line], &weights)) / f64::from(weights.iter().sum::<i32>())
                }
                _ => continue,
            };
            assert!((read(entry) - expected).abs() < 0.0051, "{matrix:?}: {figure:?}");
            assert!(entry.chars().count() <= 5, "{entry}");
        }
        if margin.title == "parts" {
            assert_eq!(margin.entries.iter().map(read).sum::<f64>(), 10.0);
        }
        if figure.failing.is_some_and(|(failing, _)| failing == side)
            || figure.graph.is_some() && margin.title != "gap"
        {
            // The failing line is the best for its owner. Without one, the pair's lines are.
            let totals: Vec<i32> = own.iter().map(|line| dot(line, &weights)).collect();
            let best = side.other().worst(&totals).1;
            let pair = marked(&figure.highlighted, side, true);
            assert_eq!(pair.iter().any(|line| best.contains(line)), figure.failing.is_none());
            assert!(figure.failing.is_none_or(|(_, line)| best.contains(&line)));
        }
    }
    if let Some([rows, columns]) = &figure.graph {
        assert!(matches!((rows.len(), columns.len()), (2, 3..=5) | (3..=5, 2)));
    }
}

/// Checks a whole working, and tells whether it needed the fallback.
fn assert_leads_to_a_best_mix(puzzle: &Puzzle, steps: &[Step]) -> bool {
    for step in steps {
        assert!(words(&step.text) <= 42 && !step.text.contains('-'), "{}", step.text);
        assert_is_true(&step.figure, puzzle);
    }
    let (last, earlier) = steps.split_last().unwrap();
    assert!(earlier.iter().all(|step| step.figure.mix.is_none()));
    let keys = last.text.rsplit_once(" Key ").unwrap().1.strip_suffix('.').unwrap();
    let rows: Vec<usize> = keys.bytes().map(|key| usize::from(key - b'0' + 9) % 10).collect();
    assert!(rows.is_sorted() && (rows.len() == 1 || rows.len() == 10 && rows[0] != rows[9]));
    let mut mix = vec![0; puzzle.matrix.len()];
    for &row in &rows {
        mix[row] += 10 / rows.len() as i32;
    }
    assert_eq!(puzzle.worst(&mix), puzzle.value, "{:?}", puzzle.matrix);
    assert_eq!(last.figure.mix, Some(mix.iter().map(|&parts| parts as u8).collect()));
    last.text.contains("does not fit")
}

#[test]
fn the_method_of_the_level_solves_every_puzzle() {
    for (number, puzzle) in each_puzzle(1..=21) {
        let steps = working(&puzzle.matrix, level(number).idea);
        assert!(!assert_leads_to_a_best_mix(puzzle, &steps), "{:?}", puzzle.matrix);
        assert!((1..=12).contains(&steps.len()), "{steps:?}");
    }
}

#[test]
fn any_matrix_gets_a_right_working() {
    let mut random = stream(1, 0);
    let mut fallbacks = 0;
    for (size, count) in [(2, 150), (3, 150), (4, 60), (5, 20), (6, 6), (8, 2), (10, 1)] {
        for index in 0..count {
            // A narrow range makes ties and equal lines.
            let limit = [9, 1, 3][index % 3];
            let mut draw = |_| draw_below(&mut random, 2 * limit + 1) as i8 - limit as i8;
            let puzzle =
                Puzzle::new((0..size).map(|_| (0..size).map(&mut draw).collect()).collect());
            for idea in IDEAS {
                let steps = working(&puzzle.matrix, idea);
                fallbacks += usize::from(assert_leads_to_a_best_mix(&puzzle, &steps));
            }
        }
    }
    assert!(fallbacks > 1000);
}

#[test]
fn the_digit_zero_stands_for_row_ten() {
    let mut matrix = vec![vec![-9; 10]; 10];
    matrix[1] = [vec![3], vec![1; 9]].concat();
    matrix[9] = [vec![0], vec![3; 9]].concat();
    for idea in IDEAS {
        assert!(working(&matrix, idea).pop().unwrap().text.ends_with(" Key 2222220000."));
    }
}

#[test]
fn a_lesson_is_short_and_its_example_is_right_and_no_puzzle() {
    // The words of the lessons name these rows, columns and numbers.
    let claims = [
        (None, "−3 1 −2", ""),
        (None, "2 3 ", ""),
        (None, "", ""),
        (Some((Column, 1)), "6 4", "2.2 1.2 2.2"),
        (Some((Row, 1)), "2.8 3.8 2.8", "6 4"),
        (Some((Row, 1)), "2.8 3.8 2.8", "6 4 "),
        (Some((Column, 0)), "4 3 3", "1.6 2.2 2.7"),
    ];
    for (idea, (failing, beside, under)) in IDEAS.into_iter().zip(claims) {
        let lesson = lesson(idea);
        assert!(words(lesson.method) <= 40, "{}", lesson.method);
        assert!((2..=3).contains(&words(lesson.title)));
        let (matrix, figure) = (&lesson.matrix, &lesson.figure);
        assert!(matrix.len() <= 3 && matrix[0].len() <= 3);
        assert!(matrix.len() != matrix[0].len() || matrix.concat().contains(&10));

        let puzzle = Puzzle::new(matrix.clone());
        assert!(!assert_leads_to_a_best_mix(&puzzle, &working(matrix, idea)));
        assert_is_true(figure, &puzzle);
        let margins = [&figure.beside_rows, &figure.under_columns]
            .map(|margin| margin.as_ref().map_or(String::new(), |margin| margin.entries.join(" ")));
        assert_eq!((figure.failing, margins), (failing, [beside, under].map(String::from)));
    }
    assert_eq!(lesson(Idea::Gaps).figure.mix, Some(vec![6, 4, 0]));
    assert_eq!(lesson(Idea::Chase).figure.path.len(), 6);
}
