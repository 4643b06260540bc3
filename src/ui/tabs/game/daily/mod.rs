//! Daily's own page, and the page of a day.

mod calendar;
mod results;
mod statistics;

use super::action::GameAction;
use super::frame::Frame;
use super::mode_view::{Heading, ModeView, Progress, Resumption};
use super::{Screen, learn};
use crate::game::daily::{DailyResult, Diary, TASKS};
use crate::game::{self, Mode, Score, Shown};
use crate::gui::widgets::{button, column, main_button, row, small, spacer, strong, text};
use crate::gui::{Id, Look, nodes};
use crate::session::Session;
use crate::text::counted;
use crate::ui::page::{Node, Page};
use calendar::calendar;
use jiff::civil::Date;
use statistics::statistics;

pub struct DailyView;

fn diary(session: &Session) -> &Diary {
    &session.records().modes.diary
}

/// Returns the date of the set that is on the calculator and still counts, or else of the one due.
fn date_to_play(session: &Session) -> Date {
    let live = session.calculator.module().live_score().and_then(Score::date);
    let counting = live.filter(|&date| diary(session).day(date).counts.is_none());
    counting.unwrap_or_else(|| diary(session).due(session.calculator.now()))
}

/// Says how long the streak is now, whichever day is in view.
fn streak(session: &Session) -> Option<String> {
    let days = diary(session).streak(date_to_play(session)).days;
    (days > 0).then(|| format!("streak {}", counted(days, "day")))
}

/// Gives a day's line to share, which in a browser ends with the link.
pub fn line(session: &Session, date: Date) -> String {
    let line = diary(session).line(date);
    session.link_to_day(Mode::Daily, date).map_or(line.clone(), |link| format!("{line} {link}"))
}

fn first_time() -> Node {
    learn::offer(text("Each task takes one try."))
}

fn result_of(page: &game::Page) -> Option<DailyResult> {
    let points = match &page.task {
        Shown::Match(played) => played.par.map(|par| (played.own.total(), par)),
        _ => None,
    };
    Some(DailyResult::of(page.outcome?, &page.work, points))
}

impl ModeView for DailyView {
    fn progress(&self, session: &Session) -> Progress {
        let day = diary(session).day(date_to_play(session));
        let (answered, tasks) = (day.results.len(), TASKS.len());
        let today = if day.is_finished() {
            format!("{} of {tasks} solved", day.solved())
        } else {
            format!("{answered} of {tasks} played")
        };
        let words: Vec<_> = [today].into_iter().chain(streak(session)).collect();
        Progress { share: answered as f32 / tasks as f32, words: words.join(" · ") }
    }

    fn overview(&self, look: &Look, session: &Session) -> Vec<Node> {
        let date = date_to_play(session);
        let is_new = !session.records().has_results(Mode::Daily);
        nodes![
            is_new.then(first_time),
            results::of_day(look, session, date),
            calendar(look, session, date),
            statistics(look, session)
        ]
    }

    fn button(&self, session: &Session, mode: Mode) -> (String, GameAction) {
        let date = date_to_play(session);
        let day = diary(session).day(date);
        let open = session.calculator.module().unfinished(mode, Some(date));
        let (name, action) = if day.is_finished() {
            ("Copy the result", GameAction::CopyResult(date))
        } else if open.is_some_and(|game| game.is_live) {
            ("Go on", GameAction::PlayDay(date))
        } else if open.is_some() || !day.results.is_empty() {
            ("Go on", GameAction::Play(mode))
        } else {
            ("Play", GameAction::Play(mode))
        };
        (name.into(), action)
    }

    fn heading(&self, session: &Session, score: Score, round: Option<(u8, u32)>) -> Heading {
        let date = score.date().unwrap_or_default();
        let task = round.map(|(_, number)| format!("task {number}"));
        let parts: Vec<_> =
            score.is_practice.then(|| "practice".into()).into_iter().chain(task).collect();
        let is_current = date == date_to_play(session) && !score.is_practice;
        let streak = streak(session).filter(|_| is_current);
        Heading {
            subtitle: parts.join(", "),
            facts: [date.to_string()].into_iter().chain(streak).collect(),
        }
    }

    fn strip(&self, frame: &Frame) -> Option<Node> {
        let score = frame.notes.score;
        let mut day = diary(frame.session).day(score.date()?);
        // The diary does not take the marks of a practice.
        if score.is_practice {
            let pages = frame.session.calculator.module().ended_pages();
            day.results = pages.iter().filter_map(result_of).collect();
        }
        let strip = results::strip(&day, frame.view.try_in_view(frame.notes) as usize);
        // The note stays until its task is left, so that the board does not move.
        let mut answers = diary(frame.session).0.values().flat_map(|day| &day.results);
        let is_first =
            score.tries == 1 && answers.nth(frame.page.outcome.is_some().into()).is_none();
        Some(column(nodes![strip, is_first.then(first_time)]))
    }

    fn last_page(&self, look: &Look, session: &Session, score: Score) -> Vec<Node> {
        let (date, solved) = (score.date().unwrap_or_default(), score.levels_cleared);
        let practice =
            format!("In practice you solved {solved} of {}. The first results stand:", TASKS.len());
        nodes![
            score.is_practice.then(|| strong(practice)),
            results::of_day(look, session, date),
            small(line(session, date)),
            row(buttons(session, date)),
            statistics(look, session),
            calendar(look, session, date),
        ]
    }

    fn resumption(&self, session: &Session, score: Score) -> Option<Resumption> {
        let date = score.date()?;
        (session.is_kept(score) || !diary(session).day(date).is_finished()).then_some(Resumption {
            remark: "The set goes on where you left it.",
            button: "Go on with the set",
            action: GameAction::PlayDay(date),
        })
    }

    fn yes(&self, _: Score, _: u8) -> String {
        "Next task".into()
    }
}

pub fn day_page(look: &Look, session: &Session, date: Date) -> Page {
    let is_due =
        date == date_to_play(session) || diary(session).is_on_time(date, session.calculator.now());
    let remark = match (diary(session).day(date).is_finished(), is_due) {
        (true, _) => &line(session, date),
        (false, true) => "The day counts for your streak once all five are answered.",
        (false, false) => "You can still play this day. That does not change your streak.",
    };
    let results = results::of_day(look, session, date);
    let body =
        nodes![results, calendar(look, session, date), small(remark), statistics(look, session)];
    let page = Page::new(Id("day", 0), Mode::Daily.facts().title, body).subtitle(date.to_string());
    page.back("Daily", GameAction::Show(Screen::Mode(Mode::Daily))).foot(buttons(session, date))
}

fn buttons(session: &Session, date: Date) -> Vec<Node> {
    let (day, play) = (diary(session).day(date), GameAction::PlayDay(date));
    let is_open = session.calculator.module().unfinished(Mode::Daily, Some(date)).is_some();
    if day.is_finished() {
        let practise = button(if is_open { "Practise on" } else { "Practise" }, play).once();
        return nodes![
            practise,
            spacer(),
            main_button("Copy the result", GameAction::CopyResult(date))
        ];
    }
    let words = if is_open || !day.results.is_empty() { "Go on" } else { "Play this day" };
    nodes![spacer(), main_button(words, play).once()]
}
