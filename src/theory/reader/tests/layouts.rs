//! The cases of `tests/data/games/layouts.txt`, which tells their form.

use super::payoffs;
use crate::theory::reader::{Choices, offers, read, read_as};

/// What is wrong, if anything.
fn fault(text: &str, expected: &str) -> Option<String> {
    let (kind, expected) = expected.split_once(": ").unwrap();
    let (expected, words) = expected.split_once(" ~ ").unwrap_or((expected, ""));
    let expected = match expected {
        "G" => "3 -2 1; -1 4 0",
        "H" => "3 -2; -1 4",
        _ => expected,
    };
    let result = read(text.as_bytes());
    let offers = offers(&result);
    let gives =
        |choices| read_as(text.as_bytes(), &choices).is_ok_and(|game| payoffs(&game) == expected);
    let told = match &result {
        Ok(game) => {
            let notes = Vec::from_iter(game.notes.iter().map(|note| note.text.clone()));
            let parts =
                [vec![payoffs(game)], notes, game.row_names.clone(), game.column_names.clone()];
            parts.concat().join("\n    ")
        }
        Err(refusal) => refusal.to_string(),
    };
    let is_right = match kind {
        "sure" => gives(Choices::default()) && offers.is_empty(),
        "likely" => gives(Choices::default()) && !offers.is_empty(),
        "offered" => {
            !gives(Choices::default())
                && offers.iter().any(|&choice| gives(Choices::default().with(choice)))
        }
        "refused" => result.is_err() && told.contains(expected),
        _ => panic!("no case is {kind}"),
    };
    (!is_right || !told.contains(words)).then(|| format!("{told}\n    {offers:?}"))
}

#[test]
fn every_layout_gives_what_it_must() {
    let cases = include_str!("../../../../tests/data/games/layouts.txt").split("\n=== ").skip(1);
    let faults = cases.filter_map(|case| {
        let (heading, text) = case.split_once('\n').unwrap();
        Some(format!("{heading}\n    {}", fault(text, heading.split_once(" | ").unwrap().1)?))
    });
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
