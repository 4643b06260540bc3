//! What follows a match: the verdict with its stars, the replays, and the ways on.

use super::round::InView;
use super::rounds;
use crate::game::matches::{self, MatchNotes, STARS};
use crate::game::{Outcome, Stage};
use crate::gui::widgets::{button, card, link, main_button, row, spacer, strong, text};
use crate::gui::{GAP, Ink, nodes, signed};
use crate::text::counted;
use crate::ui::figures::Stars;
use crate::ui::page::Node;
use crate::ui::tabs::game::GameAction;
use crate::ui::tabs::game::frame::{Frame, stepper, way_on_from_end};

/// Whether the match is a level that can be played again, and so earns stars.
fn is_for_stars(frame: &Frame) -> bool {
    frame.notes.score.seed_for_retry(frame.page.level).is_some()
}

/// Counts the stars that a won match has earned.
fn stars(frame: &Frame, played: &MatchNotes) -> Option<u8> {
    let (level, is_helped) = (matches::level(frame.page.level), frame.page.work.is_helped);
    let stars = played.par.map_or(1, |par| level.stars_earned(played.own.total(), par, is_helped));
    (frame.page.outcome == Some(Outcome::Win) && is_for_stars(frame)).then_some(stars)
}

pub fn verdict(frame: &Frame, played: &MatchNotes, outcome: Outcome) -> Node {
    let name = played.own.habits.last().map_or("calculator", |(_, habit)| habit.name());
    let verdict = match outcome {
        Outcome::Win => format!("You beat the {name}"),
        _ => format!("The {name} wins"),
    };
    let mut remark = remark(frame, played, outcome);
    if let [(_, before), (first, _)] = played.own.habits[..] {
        remark += &format!(" Until round {first} it was the {}.", before.name());
    }
    let stars = stars(frame, played).map(|stars| Stars::of_verdict(stars.into(), STARS.into()));
    frame.verdict(outcome, &verdict, &remark).with(stars.map(|stars| stars.build(frame.look)))
}

fn remark(frame: &Frame, played: &MatchNotes, outcome: Outcome) -> String {
    let (total, rounds) = (played.own.total(), played.own.turns.len());
    match (played.par, stars(frame, played)) {
        _ if outcome != Outcome::Win && rounds < played.rounds => {
            format!("{} is out of reach.", played.target)
        }
        _ if outcome != Outcome::Win => format!("You were {} short.", played.target - total),
        (None, _) => format!("{} points in {}.", signed(total), counted(rounds, "round")),
        (Some(_), Some(_)) if frame.page.work.is_helped => {
            "With help, a board earns one star.".into()
        }
        (Some(par), _) if total >= par => "That is par. Nobody could do better.".into(),
        (Some(par), Some(stars @ ..STARS)) => {
            let needed = matches::level(frame.page.level).totals_for_stars(par)[usize::from(stars)];
            format!("The next star needs {needed}.")
        }
        (Some(par), _) => format!("That is {}\u{A0}% of par.", 100 * total / par),
    }
}

/// Builds the card with par's trick or, during a replay, with the reason for a round's column.
pub fn replay(frame: &Frame, shown: &InView) -> Node {
    let Some(round) = shown.replayed else { return offer_replays(frame, shown.notes) };
    let whose = if shown.is_of_par { "Par's round" } else { "Round" };
    let steps = stepper(
        format!("{whose} {} of {}", round + 1, shown.course.turns.len()),
        ("Earlier step", GameAction::Turn(false)),
        ("Later step", GameAction::Turn(true)),
    );
    let steps = row([steps, spacer(), link("Close", GameAction::EndReplay)]);
    // The first column has no reason but the lot, so par's replay opens with its trick.
    let words = match &shown.notes.solution {
        Some(solution) if shown.is_of_par && round == 0 => solution.trick(&frame.page.rows).text(),
        _ => rounds::reason(frame.page, shown.course, round),
    };
    let card = card([steps, text(words)]);
    card.gap(2.0 * GAP).fill(Ink::Note).reveal(frame.id("replay"))
}

fn offer_replays(frame: &Frame, played: &MatchNotes) -> Node {
    let own = button("Replay", GameAction::Step(0));
    let Some(solution) = &played.solution else { return row([own]) };
    let trick = solution.trick(&frame.page.rows);
    let costs_stars = played.is_open_handed
        && is_for_stars(frame)
        && !frame.page.work.is_helped
        && stars(frame, played) != Some(STARS);
    let par = button("Replay par", GameAction::ShowSolution);
    let buttons = row([own, par.key(if costs_stars { "then ★ at most" } else { "" })]);
    let head = row([strong("How par does it").stretch(), buttons]).wrapping();
    card([head, text(if costs_stars { trick.nudge() } else { trick.text() })]).gap(2.0 * GAP)
}

/// Builds the buttons that lead on. After a loss without luck, the same board comes first.
pub fn way_on(frame: &Frame, played: &MatchNotes) -> Vec<Node> {
    let Frame { look, session, notes, page, view } = *frame;
    let is_latest = view.rounds_back(notes).is_none_or(|back| back == 0);
    let is_asking = notes.stage == Stage::Asking && session.calculator.is_running();
    let can_retry = is_for_stars(frame) && is_latest && (is_asking || session.retry().is_some());
    let is_won = page.outcome == Some(Outcome::Win);
    if !can_retry || (is_asking && !is_won && !played.is_open_handed) {
        return frame.way_on();
    }
    let words = if played.is_open_handed { "Try again" } else { "Once more" };
    let again = |button: fn(&'static str, GameAction) -> Node| {
        button(words, GameAction::Retry).key(look.key("R")).once()
    };
    if !is_asking {
        return nodes![again(button), spacer(), way_on_from_end(look, session, notes)];
    }
    let [stop, yes] = frame.replies(if is_won { main_button } else { button });
    if is_won {
        nodes![stop, again(button), spacer(), yes]
    } else {
        nodes![stop, yes, spacer(), again(main_button)]
    }
}
