//! A round of the game, with the player's work on it.

use super::modes::{self, milliseconds};
use super::{matches, same_variants, saved};
use crate::game::{Board, Mark, Outcome, Round, Work};
use crate::save::invalid::Checked;
use crate::theory::Side;
use std::time::Duration;

same_variants!(Outcome, saved::Outcome: Win, Draw, Loss);

pub fn save(Round { board, task }: &Round) -> saved::Round {
    saved::Round {
        level: board.level,
        matrix: board.matrix.clone(),
        elements_shown: board.elements_shown,
        work: save_work(&board.work),
        task: modes::save_task(task.clone()),
        outcome: board.outcome.map(Into::into),
    }
}

/// Restores a round, which is checked later along with its game.
pub fn restore(saved: saved::Round) -> Checked<Round> {
    let board = Board {
        level: saved.level,
        matrix: saved.matrix,
        elements_shown: saved.elements_shown,
        work: restore_work(saved.work),
        outcome: saved.outcome.map(Into::into),
    };
    Ok(Round { board, task: modes::restore_task(saved.task, saved.level)? })
}

fn save_work(&Work { ref marks, hints, is_helped, time, ref copied }: &Work) -> saved::Work {
    let marks = marks.iter().map(|&mark| match mark {
        Mark::Strike(Side::Row, row) => saved::Mark::StruckRow(row),
        Mark::Strike(Side::Column, column) => saved::Mark::StruckColumn(column),
        Mark::Ring(row, column) => saved::Mark::Ring(row, column),
        Mark::Card(index) => matches::save_card(index),
    });
    saved::Work {
        marks: marks.collect(),
        hints,
        is_helped,
        milliseconds: milliseconds(time),
        copied: copied.clone(),
    }
}

fn restore_work(
    saved::Work { marks, hints, is_helped, milliseconds, copied }: saved::Work,
) -> Work {
    let marks = marks.into_iter().map(|mark| match mark {
        saved::Mark::StruckRow(row) => Mark::Strike(Side::Row, row),
        saved::Mark::StruckColumn(column) => Mark::Strike(Side::Column, column),
        saved::Mark::Ring(row, column) => Mark::Ring(row, column),
        saved::Mark::Card(card) => matches::restore_card(card),
    });
    Work {
        marks: marks.collect(),
        hints,
        is_helped,
        time: Duration::from_millis(milliseconds),
        copied,
    }
}
