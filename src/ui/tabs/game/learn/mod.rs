//! Learn: the first minute, with rock, paper, scissors. Each page has something to do.

mod pictures;
mod state;

pub use state::{LearnAction, Learning};

use super::door::door;
use super::{GameAction, Screen};
use crate::game::{Mode, Outcome};
use crate::gui::widgets::{
    button, card, cell, heading, main_button, row, row_header, spacer, table, table_row,
};
use crate::gui::{Font, GAP, Id, Ink, Look, Role, nodes, signed};
use crate::theory::tenths::PARTS;
use crate::ui::action::Action;
use crate::ui::figures::{Bars, Board, Mixer, lead};
use crate::ui::page::{Node, Page};
use pictures::{NAMES, picture};
use state::Lesson;

/// The height of the columns' pictures, of the ten rounds, and of the gaps.
const OTHERS: f32 = 176.0;
const NAMES_WIDTH: f32 = 32.0;

impl From<LearnAction> for Action {
    fn from(action: LearnAction) -> Self {
        GameAction::Learn(action).into()
    }
}

/// Builds the card that offers Learn, under these words.
pub fn offer(words: Node) -> Node {
    card([row([words.grow(), button("Learn", LearnAction::Start)]).gap(3.0 * GAP)])
        .padding(4.0 * GAP, 2.0 * GAP)
}

pub fn page(look: &Look, learning: &Learning) -> Page {
    let body = match learning.lesson {
        Lesson::Pick => pick(look, learning),
        Lesson::Favourite => favourite(look, learning),
        Lesson::Mix => mix(look, learning),
        Lesson::BestMix => best_mix(look, learning),
        Lesson::End => end(),
    };
    let number = learning.lesson as usize;
    let page =
        Page::new(Id("learn", number), "Learn", body).back("Menu", GameAction::Show(Screen::Menu));
    if learning.lesson == Lesson::End {
        return page;
    }
    let next = match learning.lesson {
        _ if learning.is_done() => nodes![main_button("Next", LearnAction::Next).once()],
        Lesson::Mix => nodes![main_button("Play ten rounds", LearnAction::PlayRounds).once()],
        _ => Vec::new(),
    };
    let skip = (!learning.is_done()).then(|| button("Skip", LearnAction::Next).once());
    page.subtitle(format!("{} of {}", number + 1, Lesson::End as usize)).foot(nodes![
        skip,
        spacer(),
        next
    ])
}

fn board(look: &Look, learning: &Learning, others: f32) -> Board {
    Board::whole(&learning.matrix(), look.height - lead::HEIGHT - others).pictured(picture)
}

fn verdict(look: &Look, learning: &Learning, outcome: Outcome, words: &str, remark: &str) -> Node {
    lead::banner(look, Id("learned", learning.moves), outcome, words, remark)
}

/// Builds the board on which a row is picked, with the round that has been played.
fn board_to_pick(look: &Look, learning: &Learning) -> Node {
    let (row, column) = learning.rounds.first().copied().unzip();
    let board = board(look, learning, OTHERS).pick(Some(|row| LearnAction::Pick(row).into()));
    board.played(row, column, learning.moves).build(look)
}

fn pick(look: &Look, learning: &Learning) -> Vec<Node> {
    let lead = match learning.rounds[..] {
        [(row, column)] => {
            let outcome = Outcome::of(learning.matrix()[row][column]);
            let words = match outcome {
                Outcome::Win => "You win 1",
                Outcome::Draw => "A draw",
                Outcome::Loss => "You lose 1",
            };
            let [row, column] = [row, column].map(|index| NAMES[index].to_lowercase());
            verdict(
                look,
                learning,
                outcome,
                words,
                &format!("Your row, {row}, met its column, {column}."),
            )
        }
        _ => lead::question(
            "Pick a row.",
            "The calculator picks a column. You get the number where they meet.",
        ),
    };
    vec![lead, board_to_pick(look, learning)]
}

fn favourite(look: &Look, learning: &Learning) -> Vec<Node> {
    let lead = match learning.rounds.first() {
        Some(&(row, column)) => {
            let [row, column] = [row, column].map(|index| NAMES[index].to_lowercase());
            let remark = format!("Always {row}? Then it always plays {column}.");
            verdict(look, learning, Outcome::Loss, "It wins every time", &remark)
        }
        None => {
            lead::question("Pick a favourite for ten rounds.", "This time the calculator knows it.")
        }
    };
    nodes![lead, board_to_pick(look, learning), rounds(look, learning)]
}

fn mixer(look: &Look, learning: &Learning, target: Option<i32>) -> Node {
    let mut bars = Bars::of(&learning.matrix(), &learning.mix);
    bars.target = target;
    let mixer = Mixer {
        board: board(look, learning, OTHERS + Bars::height(look)),
        columns: NAMES.len(),
        mix: &learning.mix,
        share: Some(|row, parts| LearnAction::Share(row, parts).into()),
        beside_rows: None,
        under_columns: None,
        bars: Some(bars),
    };
    mixer.build(look)
}

fn mix(look: &Look, learning: &Learning) -> Vec<Node> {
    let lost = learning.loss();
    let told =
        |outcome, remark| verdict(look, learning, outcome, &format!("You lose {lost}"), remark);
    let lead = if learning.rounds.is_empty() {
        lead::question("Share ten parts.", "Each bar shows what its column pays.")
    } else if learning.is_done() {
        told(Outcome::Win, "Down from 10! Mixing hides your move.")
    } else if lost < PARTS.into() {
        told(Outcome::Draw, "Better. Share more evenly.")
    } else {
        told(Outcome::Loss, "Give other rows parts.")
    };
    nodes![lead, mixer(look, learning, None), rounds(look, learning)]
}

fn best_mix(look: &Look, learning: &Learning) -> Vec<Node> {
    let lead = if learning.is_done() {
        verdict(
            look,
            learning,
            Outcome::Win,
            "Mostly paper!",
            "Rock got stronger, so guard against rock.",
        )
    } else {
        lead::question("Rock now beats scissors by 3.", "Lift every bar to the line.")
    };
    vec![lead, mixer(look, learning, Some(0))]
}

fn end() -> Vec<Node> {
    let way =
        |mode: Mode, line| door(mode.facts().title, line, GameAction::Show(Screen::Mode(mode)));
    vec![
        heading("Now for real."),
        way(Mode::Original, "Beat the program of 2001."),
        way(Mode::Match, "Outwit a habit."),
        way(Mode::Puzzles, "Find the unbeatable mix."),
    ]
}

/// Shows ten rounds, which arrive one by one.
fn rounds(look: &Look, learning: &Learning) -> Option<Node> {
    let matrix = learning.matrix();
    let width = ((look.width - 4.0 * GAP - NAMES_WIDTH) / f32::from(PARTS)).floor();
    let line = |name: &str, entry: &dyn Fn(usize, usize) -> Node| {
        let entries = learning.rounds.iter().enumerate().map(|(round, &(row, column))| {
            let id = Id("round", learning.moves * usize::from(PARTS) + round);
            let has_come = look.arrive(id, round as f32 / f32::from(PARTS - 1)) > 0.0;
            if has_come { entry(row, column) } else { cell("") }
                .size(width, 7.0 * GAP)
                .role(Role::Cell)
        });
        table_row([row_header(name).width(NAMES_WIDTH)]).with(entries).gap(0.0)
    };
    let element = |row: usize, column: usize| {
        let element = matrix[row][column];
        let ink = [Ink::Red, Ink::Soft, Ink::Green][(element.signum() + 1) as usize];
        cell(signed(element)).font(Font::SmallStrong).ink(ink)
    };
    let lines = [
        line("you", &|row, _| picture(row)),
        line("it", &|_, column| picture(column)),
        line("", &element),
    ];
    let card = card([table("Ten rounds", lines).gap(0.0)]).padding(2.0 * GAP, 2.0 * GAP);
    (!learning.rounds.is_empty()).then(|| card.reveal(Id("ten rounds", learning.moves)))
}
