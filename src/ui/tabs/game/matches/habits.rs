//! The habits: as chips to strike out, as the card of a named one, and on a page of their own.

use super::face::{self, Mood, face};
use super::rounds;
use crate::game::matches::{Course, Habit, MatchNotes};
use crate::gui::widgets::{card, column, row, small, strong, text};
use crate::gui::{Font, GAP, Ink, Look, Role, nodes, point};
use crate::ui::page::Node;
use crate::ui::tabs::game::GameAction;
use crate::ui::tabs::game::frame::Frame;

const CHIP: f32 = 36.0;
const TIES: &str = "Ties go to the column furthest left.";

fn is_hinted(played: &MatchNotes, habit: Habit) -> bool {
    played.hints.iter().any(|hint| hint.habit == habit)
}

/// Whether the player must still reckon with a habit, while that is a secret.
pub fn is_possible(frame: &Frame, played: &MatchNotes, habit: Habit) -> bool {
    !is_hinted(played, habit) && !frame.page.work.marks.contains(&habit.mark())
}

pub fn chips(frame: &Frame, played: &MatchNotes) -> Node {
    let line = |habits: &[Habit]| row(habits.iter().map(|&habit| chip(frame, played, habit)));
    column(Habit::ALL.chunks(3).map(line))
}

fn chip(frame: &Frame, played: &MatchNotes, habit: Habit) -> Node {
    let (name, is_struck) = (habit.name(), !is_possible(frame, played, habit));
    let height = CHIP.max(frame.look.target());
    let chip =
        text(name).font(Font::SmallStrong).centred().grow().height(height).rounded(height / 2.0);
    let chip = if is_struck {
        chip.font(Font::Small).ink(Ink::Soft).border(Ink::Line, 1.0).over(move |sketch, rect| {
            let (word, y) = (rect.with_width(Font::Small.width(name) + GAP), rect.centre().y + 1.0);
            sketch.rule(point(word.x, y), point(word.right(), y), Ink::Soft, 1.0);
        })
    } else {
        chip.ink(Ink::Blue).fill(Ink::Card).border(Ink::Edge, 1.0)
    };
    if is_hinted(played, habit) {
        return chip.label(format!("Not the {name}"));
    }
    let chip = chip.label(format!("Strike out the {name}")).role(Role::Switch).on(is_struck);
    chip.on_press(GameAction::Mark(habit.mark())).when(!frame.is_open(), Node::inert)
}

/// Builds the six faces, each with its name.
pub fn gallery(look: &Look) -> Node {
    let portrait = |&habit: &Habit| {
        column([face(Some(habit), Mood::Calm), small(habit.name())]).gap(GAP).centre_items().grow()
    };
    let across = if look.width < 6.0 * face::WIDTH + 5.0 * GAP { 3 } else { 6 };
    column(Habit::ALL.chunks(across).map(|habits| row(habits.iter().map(portrait)).gap(GAP)))
}

fn description(habit: Habit, wheel: &[usize]) -> Node {
    let order: Vec<_> = wheel.iter().chain(wheel.first()).map(|at| (at + 1).to_string()).collect();
    let order = (habit == Habit::Wheel && !wheel.is_empty()).then(|| strong(order.join(" → ")));
    let name = row(nodes![strong(format!("The {}", habit.name())).grow(), order]);
    column([name, text(habit.rule())]).gap(0.0)
}

/// Builds the card of a habit that the player knows, which leads to its page.
pub fn known(habit: Habit, played: &Course) -> Node {
    let words = row([description(habit, &played.wheel).grow(), strong("›").ink(Ink::Blue)]);
    let card = card([words]).label(format!("The {}", habit.name()));
    card.on_press(GameAction::ShowAside(true))
}

fn portrait_card(habit: Habit, wheel: &[usize]) -> Node {
    card([row([face(Some(habit), Mood::Calm), description(habit, wheel).grow()]).gap(3.0 * GAP)])
}

/// Builds the page of a named habit, with the reason for each of its columns so far.
pub fn explained(frame: &Frame, habit: Habit, played: &Course) -> Vec<Node> {
    let reason = |round| text(rounds::reason(frame.page, played, round));
    nodes![
        portrait_card(habit, &played.wheel),
        // The Fox's rule builds on the Avenger's.
        (habit == Habit::Fox).then(|| portrait_card(Habit::Avenger, &[])),
        small(TIES),
        (0..played.turns.len()).map(reason).collect::<Vec<_>>(),
    ]
}

/// Builds the page with the rules of a level, and with each habit that it may have.
pub fn page(has_slips: bool, changes: bool) -> Vec<Node> {
    let rules = [
        Some(
            "The calculator fixes its column before you pick, the first by lot. A small loss can draw it into a rich column.",
        ),
        has_slips.then_some("About one round in ten is a slip, with a column drawn by lot."),
        changes.then_some("Between rounds 7 and 11 another habit takes over, unannounced."),
    ];
    nodes![
        text(rules.into_iter().flatten().collect::<Vec<_>>().join(" ")),
        Vec::from(Habit::ALL.map(|habit| portrait_card(habit, &[]))),
        small(TIES),
    ]
}
