//! Random games, written with random names, margins and styles, must come back.

use super::payoffs;
use crate::theory::reader::{Choices, offers, read, read_as};
use dashu_ratio::RBig;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

const GAMES: u64 = 5000;

/// How to write a whole number, and what it is then worth.
struct Style {
    write: fn(i32) -> String,
    worth: (i32, u32),
    has_space: bool,
}

const fn style(write: fn(i32) -> String, worth: (i32, u32)) -> Style {
    Style { write, worth, has_space: false }
}

fn sign(number: i32) -> &'static str {
    if number < 0 { "-" } else { "" }
}

fn thousands(number: i32, mark: &str) -> String {
    match (number.abs() / 4, number.abs() % 4 * 250) {
        (0, rest) => format!("{}{rest}", sign(number)),
        (whole, rest) => format!("{}{whole}{mark}{rest:03}", sign(number)),
    }
}

const PLAIN: Style = style(|number| number.to_string(), (1, 1));
const STYLES: [Style; 14] = [
    style(|number| format!("{number:+}").replace('-', "−"), (1, 1)),
    style(|number| format!("{:.2}", f64::from(number) / 4.0), (1, 4)),
    style(|number| (f64::from(number) / 8.0).to_string(), (1, 8)),
    style(|number| (f64::from(number) / 4.0).to_string().replace('.', ","), (1, 4)),
    style(|number| format!("{:e}", f64::from(number) * 50.0), (50, 1)),
    style(|number| RBig::from_parts(number.into(), 6_u8.into()).to_string(), (1, 6)),
    style(|number| format!("{}${}", sign(number), number.abs()), (1, 1)),
    style(
        |number| if number < 0 { format!("(£{})", -number) } else { format!("£{number}") },
        (1, 1),
    ),
    style(|number| format!("{}%", 5 * number), (1, 20)),
    style(|number| thousands(number, ","), (250, 1)),
    style(|number| thousands(number, "."), (250, 1)),
    style(|number| thousands(number, "'"), (250, 1)),
    Style { has_space: true, ..style(|number| format!("{number},00 €"), (1, 1)) },
    Style { has_space: true, ..style(|number| thousands(number, " "), (250, 1)) },
];
const PAIRS: [fn(i32, i32) -> String; 6] = [
    |own, other| format!("({own},{other})"),
    |own, other| format!("({own}, {other})"),
    |own, other| format!("{own}, {other}"),
    |own, other| format!("{own},{other}"),
    |own, other| format!("{own}/{other}"),
    |own, other| format!("({own}; {other})"),
];
const NAMES: [fn(usize) -> String; 11] = [
    |index| ["Attack", "Hold", "Feint", "Flee", "Wait"][index].into(),
    |index| ["Go left", "Stay put", "Go far right", "Hide", "Give up"][index].into(),
    |index| ["Raid", "# of ships", "% off", "Plan 9", "2 for 1"][index].into(),
    |index| ["A", "B", "C", "D", "E"][index].into(),
    |index| format!("S{}", index + 1),
    |index| format!("Plan {}", index + 1),
    |index| format!("{} fingers", index + 1),
    |index| index.to_string(),
    |index| (index + 1).to_string(),
    |index| (2021 + index).to_string(),
    |index| (10 * index + 10).to_string(),
];

type Grid = Vec<Vec<String>>;

/// Each gives a file's text, and none loses a cell's bounds.
const FORMS: [fn(&Grid) -> String; 7] = [
    |grid| delimited(grid, ","),
    |grid| delimited(grid, ";"),
    |grid| delimited(grid, "\t"),
    |grid| lines(grid, |row| format!("| {} |", row.join(" | "))).replacen('\n', "\n|---|---|\n", 1),
    |grid| {
        let escaped = |row: &[String]| row.join(" & ").replace('%', "\\%").replace('$', "\\$");
        let rows = lines(grid, |row| escaped(row).replace('#', "\\#") + " \\\\ \\hline");
        format!("\\begin{{tabular}}{{c|cc}}\n{rows}\\end{{tabular}}\n")
    },
    |grid| lines(grid, |row| row.iter().map(|cell| format!("{cell:>15}")).collect()),
    |grid| lines(grid, |row| row.iter().map(|cell| format!("{cell:<15}")).collect()),
];
/// The forms in which people write a number with a space in it.
const ALLOW_SPACES: std::ops::Range<usize> = 1..5;

fn lines(grid: &Grid, line: impl Fn(&[String]) -> String) -> String {
    grid.iter().map(|row| line(row) + "\n").collect()
}

fn delimited(grid: &Grid, mark: &str) -> String {
    let quoted =
        |cell: &String| if cell.contains(mark) { format!("\"{cell}\"") } else { cell.clone() };
    lines(grid, |row| Vec::from_iter(row.iter().map(quoted)).join(mark))
}

/// A file, and its payoffs.
fn random_file(random: &mut ChaCha8Rng) -> (String, String) {
    let [rows, columns] = [(); 2].map(|()| random.random_range(2..=5));
    let lowest = *[-9, -9, 0].choose(random).unwrap();
    let mut row = || Vec::from_iter((0..columns).map(|_| random.random_range(lowest..=9)));
    let game: Vec<Vec<i32>> = (0..rows).map(|_| row()).collect();
    let form = random.random_range(0..FORMS.len());
    let pair = random.random_bool(0.25).then(|| PAIRS.choose(random).unwrap());
    let style =
        STYLES.choose(random).filter(|style| !style.has_space || ALLOW_SPACES.contains(&form));
    let style = style.filter(|_| pair.is_none() && random.random_bool(0.6)).unwrap_or(&PLAIN);
    let sum = *[0, 0, 10].choose(random).unwrap();
    let write = |&number: &i32| {
        pair.map_or_else(|| (style.write)(number), |pair| pair(number, sum - number))
    };
    let mut grid: Grid = game.iter().map(|row| row.iter().map(write).collect()).collect();

    // Two rising numbers without a word beside them are payoffs to anyone.
    let mut names = |count| {
        let choice = &NAMES[..NAMES.len() - usize::from(count == 2)];
        let name = choice.choose(random).filter(|_| random.random_bool(0.75));
        name.map(|name| Vec::from_iter((0..count).map(name)))
    };
    let (mut row_names, mut column_names) = (names(rows), names(columns));
    if let (Some(row_names), Some(column_names)) = (&mut row_names, &mut column_names)
        && pair.is_none()
    {
        let margins = [("Row min", "Column max"), ("min", "max"), ("Maximin", "Minimax")];
        let (right, below) = *margins.choose(random).unwrap();
        if random.random_bool(0.25) {
            let maximum = |column: usize| game.iter().map(|row| row[column]).max().unwrap();
            grid.push((0..columns).map(|column| write(&maximum(column))).collect());
            row_names.push(below.into());
        }
        if random.random_bool(0.25) {
            grid.iter_mut()
                .zip(&game)
                .for_each(|(cells, row)| cells.push(write(row.iter().min().unwrap())));
            column_names.push(right.into());
        }
    }
    if let Some(names) = column_names {
        grid.insert(0, names);
        let corner = ["", "", "", "Strategy", "Me/You", "Crop"].choose(random).unwrap();
        row_names.iter_mut().for_each(|names| names.insert(0, corner.to_string()));
    }
    grid.iter_mut().zip(row_names.unwrap_or_default()).for_each(|(row, name)| row.insert(0, name));

    let above = ["", "", "", "Homework 3\n\n", "Payoffs to Rose\n", "# 2 players\n"]
        .choose(random)
        .unwrap();
    let below = ["", "", "", "\nSource: page 12\n", "# checked 3 times\n"].choose(random).unwrap();
    let worth = RBig::from_parts(style.worth.0.into(), style.worth.1.into());
    let row = |row: &Vec<i32>| {
        Vec::from_iter(row.iter().map(|&number| (&worth * RBig::from(number)).to_string()))
            .join(" ")
    };
    (
        format!("{above}{}{below}", FORMS[form](&grid)),
        Vec::from_iter(game.iter().map(row)).join("; "),
    )
}

/// Whether the choices on offer, taken one after the other, lead to the game.
fn is_reached(text: &str, game: &str, choices: &Choices) -> bool {
    let result = read_as(text.as_bytes(), choices);
    let leads_there = |choice| is_reached(text, game, &choices.clone().with(choice));
    result.as_ref().is_ok_and(|read| payoffs(read) == game)
        || offers(&result).into_iter().any(leads_there)
}

#[test]
fn no_game_comes_back_as_another_in_silence() {
    let (mut at_once, mut faults) = (0, Vec::new());
    for seed in 0..GAMES {
        let (text, game) = random_file(&mut ChaCha8Rng::seed_from_u64(seed));
        let result = read(text.as_bytes()).map(|read| payoffs(&read));
        if result.as_ref() == Ok(&game) {
            at_once += 1;
        } else if !is_reached(&text, &game, &Choices::default()) {
            faults.push(format!("seed {seed} is {game}, not {result:?}:\n{text}"));
        }
    }
    assert!(
        faults.is_empty(),
        "{} faults\n{}",
        faults.len(),
        faults[..faults.len().min(25)].join("\n")
    );
    assert!(10 * at_once > 8 * GAMES, "only {at_once} were read rightly without a choice");
}

#[test]
fn every_digit_is_a_payoff_or_in_a_note() {
    // No other number in these files is like it.
    const STRAY: &str = "86753";
    for seed in 0..GAMES {
        let random = &mut ChaCha8Rng::seed_from_u64(seed);
        let (mut text, _) = random_file(random);
        let plain = read(text.as_bytes()).map(|game| payoffs(&game));
        let at = text.floor_char_boundary(random.random_range(0..=text.len()));
        let stray = ["{}", " {} ", "\n{}\n", "\n# {}\n", ",{}", "x{}"].choose(random).unwrap();
        text.insert_str(at, &stray.replace("{}", STRAY));
        let Ok(game) = read(text.as_bytes()) else { continue };
        let is_noted = game
            .notes
            .iter()
            .any(|note| note.text.contains(&STRAY[1..]) || note.text.contains('…'));
        // Zero is zero with any exponent.
        assert!(
            is_noted || text.contains("0e") || plain != Ok(payoffs(&game)),
            "seed {seed}:\n{text}\n{:?}",
            game.notes
        );
    }
}
