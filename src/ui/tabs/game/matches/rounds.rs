//! The record of a match's rounds, and what Replay says of each.

use super::round::InView;
use crate::game::Page;
use crate::game::matches::{Course, Memory};
use crate::gui::widgets::{card, cell, column, small, table, table_row};
use crate::gui::{Font, GAP, Ink, Role, signed};
use crate::ui::page::Node;
use crate::ui::tabs::game::GameAction;
use crate::ui::tabs::game::frame::Frame;
use std::ops::Range;

/// The height of one block of the record, with its card.
pub const HEIGHT: f32 = 92.0;
const NAMES: [&str; 4] = ["round", "your row", "its column", "you got"];
const NAMES_FOR_PAR: [&str; 4] = ["round", "par's row", "its column", "par got"];
const NAMES_WIDTH: f32 = 64.0;
const NARROWEST: f32 = 19.0;

/// Builds a table with a column for each round. Where they do not fit side by side, it goes on below.
pub fn record(frame: &Frame, shown: &InView, marked: Option<usize>) -> Node {
    let (played, all) = (shown.course, shown.notes.rounds);
    let names = if shown.is_of_par { NAMES_FOR_PAR } else { NAMES };
    let padding = if frame.look.is_narrow() { 2.0 * GAP } else { 3.0 * GAP };
    let room = frame.look.width - 2.0 * padding - NAMES_WIDTH;
    let across = all.min((room / NARROWEST) as usize).max(1);
    let width = (room / across as f32).floor();
    let block = |rounds: Range<usize>| {
        let line = |(line, name): (usize, &str)| {
            let name = small(name).font(Font::Caption).role(Role::RowHeader);
            let entry = |round| {
                let entry = entry(played, round, line).width(width);
                let entry = entry.when(marked == Some(round), |it| it.fill(Ink::Marker));
                let can_replay = frame.page.outcome.is_some() && round < played.turns.len();
                entry.when(can_replay, |it| it.shortcut_to(GameAction::Step(round)))
            };
            table_row([name.width(NAMES_WIDTH)]).with(rounds.clone().map(entry)).gap(0.0)
        };
        table("Rounds", names.into_iter().enumerate().map(line)).gap(0.0)
    };
    let firsts = (0..played.turns.len().max(1)).step_by(across);
    let blocks = firsts.map(|first| block(first..all.min(first + across)));
    card([column(blocks)]).padding(padding, 2.0 * GAP)
}

fn entry(played: &Course, round: usize, line: usize) -> Node {
    let figure = |number: usize| cell((number + 1).to_string()).font(Font::Small);
    let entry = match (line, played.turns.get(round)) {
        (0, _) => figure(round).font(Font::Caption).ink(Ink::Soft).role(Role::ColumnHeader),
        (_, None) => cell("").font(Font::Small),
        (1, Some(turn)) => figure(turn.row).ink(Ink::Blue),
        (2, Some(turn)) if played.slips.contains(&round) => {
            let slip = figure(turn.column).font(Font::SmallStrong).border(Ink::Text, 1.5);
            slip.rounded(9.0).label(format!("{}, a slip", turn.column + 1))
        }
        (2, Some(turn)) => figure(turn.column).font(Font::SmallStrong),
        (_, Some(turn)) => {
            let ink = if turn.element < 0 { Ink::Red } else { Ink::Green };
            cell(signed(turn.element)).font(Font::Small).ink(ink)
        }
    };
    let is_change = round > 0 && played.habits.iter().any(|&(first, _)| first == round);
    entry.when(is_change, |it| {
        it.over(|sketch, rect| {
            let [top, .., bottom] = rect.corners();
            sketch.rule(top, bottom, Ink::Text, 1.5);
        })
    })
}

/// Says why a round's column came.
pub fn reason(page: &Page, played: &Course, round: usize) -> String {
    let (number, column) = (round + 1, played.turns[round].column + 1);
    let explained = played.habit_in(round).and_then(|habit| {
        Some((
            habit.name(),
            habit.reason(
                &page.rows,
                &played.wheel,
                &Memory::of(&page.rows, &played.turns[..round]),
            )?,
        ))
    });
    match explained {
        Some((name, reason)) if played.slips.contains(&round) => format!(
            "Round {number} was a slip, and the lot gave column {column}. The {name} would have \
             played {reason}."
        ),
        Some((name, reason)) => format!("In round {number} the {name} played {reason}."),
        None => {
            format!(
                "In round {number} the habit had nothing to go by, so the lot gave column {column}."
            )
        }
    }
}
