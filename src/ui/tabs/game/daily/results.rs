//! How a day's five tasks have gone.

use super::{date_to_play, diary};
use crate::game::Mode;
use crate::game::daily::{DailyResult, Day, TASKS};
use crate::gui::widgets::{column, heading, row, small, text};
use crate::gui::{Font, GAP, Id, Ink, Look, RADIUS, Role, signed};
use crate::session::Session;
use crate::text::{counted, minutes_and_seconds};
use crate::ui::page::Node;
use jiff::civil::Date;

/// Builds a day's results. They are as high on every day, so that the calendar under them stays put.
pub fn of_day(look: &Look, session: &Session, date: Date) -> Node {
    let day = diary(session).day(date);
    let title = match day.results.len() {
        0 => "Five tasks to play".into(),
        _ if day.is_finished() => format!("{} of {} solved", day.solved(), TASKS.len()),
        answered => format!("{answered} of {} played", TASKS.len()),
    };
    let time = (!day.time().is_zero()).then(|| format!("time {}", minutes_and_seconds(day.time())));
    let facts = [Some(date.strftime("%a %-d %b %Y").to_string()), time];
    let facts: Vec<_> = facts.into_iter().flatten().collect();
    let streak = match diary(session).streak(date_to_play(session)).days {
        0 => "Today can start a streak.".into(),
        days => format!("Your streak is {}.", counted(days, "day")),
    };
    let streak = small(format!("{streak} It forgives one missed day a week."));
    let head = column([heading(title), small(facts.join(" · "))]).gap(0.0);
    let tiles =
        (0..TASKS.len()).map(|index| tile(look, date, index, day.results.get(index).copied()));
    column([head, row(tiles).gap(GAP), streak])
}

fn colours(result: Option<DailyResult>) -> (Ink, Ink) {
    match result {
        Some(result) if result.is_solved => (Ink::Green, Ink::OnFill),
        Some(_) => (Ink::Red, Ink::OnFill),
        None => (Ink::Shade, Ink::Soft),
    }
}

/// Before matches had a par, a set had only one, at its end.
fn task_name(index: usize, result: Option<DailyResult>) -> &'static str {
    let has_no_par = result.is_some_and(|result| result.points.is_none());
    let was_puzzle = has_no_par && index + 1 < TASKS.len();
    if TASKS[index].0 == Mode::Match && !was_puzzle { "match" } else { "puzzle" }
}

fn label(index: usize, result: Option<DailyResult>) -> String {
    let mark = result.map_or("", DailyResult::mark);
    format!("task {}, {} {mark}", index + 1, task_name(index, result)).trim().into()
}

fn tile(look: &Look, date: Date, index: usize, result: Option<DailyResult>) -> Node {
    let id = Id("task", date.day_of_year() as usize * TASKS.len() + index);
    let landing = result.map_or(1.0, |_| look.arrive(id, index as f32 / (TASKS.len() - 1) as f32));
    let caption = |words: String| text(words).font(Font::Caption).centred();
    let time = result.map(|it| it.time).filter(|time| !time.is_zero()).map(minutes_and_seconds);
    let helped = result.filter(|it| it.is_helped).map(|_| "helped".to_string());
    let mark = text(result.map_or("?", DailyResult::mark)).font(Font::Heading).centred();
    let points =
        result.and_then(|it| it.points).map(|(total, par)| format!("{}/{par}", signed(total)));
    let remarks: Vec<_> = points.or(time).into_iter().chain(helped).collect();
    let label =
        [label(index, result)].into_iter().chain(remarks.clone()).collect::<Vec<_>>().join(", ");
    let tile = column([caption(task_name(index, result).into()), mark])
        .with(remarks.into_iter().map(caption));
    let (fill, ink) = colours(result.filter(|_| landing > 0.0));
    let tile = tile.gap(0.0).grow().height(23.0 * GAP).padding(0.0, 1.5 * GAP).rounded(RADIUS);
    tile.fill(fill).ink(ink).scaled(0.7 + 0.3 * landing).role(Role::Text).label(label)
}

/// Builds the thin strip above a task, which has this number.
pub fn strip(day: &Day, number: usize) -> Node {
    let rung = |index: usize| {
        let result = day.results.get(index).copied();
        let (fill, ink) = colours(result);
        let sign = result.map_or((index + 1).to_string(), |result| result.mark().into());
        let rung = text(sign).font(Font::SmallStrong).centred().label(label(index, result));
        let rung = rung.grow().height(5.0 * GAP).rounded(2.5 * GAP).fill(fill).ink(ink);
        rung.when(index + 1 == number, |it| it.border(Ink::Text, 1.5))
    };
    row((0..TASKS.len()).map(rung)).gap(GAP)
}
