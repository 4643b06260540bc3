//! The Play tab: the menu, each mode's own page, and the round that the display has shown.

mod action;
mod celebration;
mod classic;
mod coaching;
mod daily;
mod door;
mod frame;
mod ladder;
mod learn;
mod matches;
mod menu;
mod mode_view;
mod original;
mod pencil;
mod puzzle;
mod ranking;
mod view;

pub use action::GameAction;
pub use original::SheetAction;
pub use view::{GameView, Screen};

use crate::game::{self, Mode, Notes, Shown, Stage};
use crate::gui::widgets::{button, heading, main_button, small, spacer, text};
use crate::gui::{Id, Look, nodes};
use crate::session::{Session, Tab};
use crate::ui::action::Action;
use crate::ui::figures::lead;
use crate::ui::page::{Node, Page};
use frame::Frame;
use mode_view::{Heading, ModeView, TaskView};
use original::Sheet;

/// The height of a mode's strip above a round, with its gap.
const STRIP: f32 = 34.0;

fn view_of(mode: Mode) -> &'static dyn ModeView {
    match mode {
        Mode::Original => &original::OriginalView,
        Mode::Classic => &classic::ClassicView,
        Mode::Puzzles => &puzzle::PuzzlesView,
        Mode::Match => &matches::MatchView,
        Mode::Daily => &daily::DailyView,
        Mode::Marathon => &matches::MarathonView,
    }
}

fn task_view(page: &game::Page) -> Box<dyn TaskView> {
    match page.task.clone() {
        Shown::Original(notes) => Box::new(notes),
        Shown::Pick(notes) => Box::new(classic::PickView::of(page.with(notes))),
        Shown::Puzzle(puzzle) => Box::new(puzzle),
        Shown::Match(notes) => notes,
    }
}

pub fn page(look: &Look, session: &Session, view: &GameView) -> Page {
    match (view.screen, view.notes(session)) {
        (_, Some(notes)) => game_page(look, session, &notes, view),
        (Screen::Day(date), _) => daily::day_page(look, session, date),
        (Screen::Learn, _) => learn::page(look, &view.learning),
        (Screen::Mode(mode), _) => menu::mode_page(look, session, mode),
        (Screen::Game, _) if session.is_in_spiel41() => spiel41_page(look),
        _ => menu::page(look, session, view.refusal.as_deref()),
    }
}

fn game_page(look: &Look, session: &Session, notes: &Notes, view: &GameView) -> Page {
    let (score, mode) = (notes.score, view_of(notes.score.mode));
    let round = view.page(session, notes);
    let title = score.mode.facts().title;
    let mut page = match (&round, notes.stage) {
        (Some(page), _) => {
            let (frame, task) = (Frame { look, session, notes, page, view }, task_view(page));
            if let Some((title, body)) = view.shows_aside.then(|| task.aside(&frame)).flatten() {
                let back = GameAction::ShowAside(false);
                let foot = match (view.is_aside_unasked, page.outcome) {
                    (true, Some(_)) => frame.way_on(),
                    (true, None) => nodes![spacer(), main_button("Try it", back)],
                    (false, _) => nodes![spacer(), main_button("Back to the game", back)],
                };
                return Page::new(Id("aside", page.level.into()), title, body)
                    .back("Game", back)
                    .foot(foot);
            }
            let strip = mode.strip(&frame);
            let taken = if strip.is_some() { STRIP } else { 0.0 };
            let below = look.within(look.width, look.height - taken);
            let body = nodes![strip, task.body(&Frame { look: &below, ..frame })];
            Page::new(frame.id("round"), title, body)
                .foot(task.foot(&frame))
                .more(task.more(&frame))
        }
        (None, Stage::Over) => {
            let way_on = frame::way_on_from_end(look, session, notes);
            let foot = way_on.map(|button| nodes![spacer(), button]).unwrap_or_default();
            Page::new(Id("last page", 0), title, mode.last_page(look, session, score)).foot(foot)
        }
        (None, _) => {
            let doing =
                heading(frame::activity(session, "The calculator deals…")).min_height(lead::HEIGHT);
            Page::new(Id("dealing", 0), title, [doing])
                .foot(nodes![spacer(), frame::skip_button(look, session)])
        }
    };
    if view.can_turn(notes) {
        page.body = page.body.with([paging(notes, view.rounds_back(notes))]);
    }
    let level_and_try = round.as_ref().map(|round| (round.level, view.try_in_view(notes)));
    let Heading { subtitle, mut facts } = mode.heading(session, score, level_and_try);
    let is_earlier = view.shows_earlier_round(notes);
    // The score's try and seed are those of the latest round.
    if is_earlier {
        facts = vec!["an earlier round".into()];
    }
    let marks = [score.fair.then_some("fair deals"), score.helped.then_some("helped")];
    let facts: Vec<_> =
        facts.into_iter().chain(marks.into_iter().flatten().map(String::from)).collect();
    let more = nodes![
        small(facts.join(" · ")),
        std::mem::take(&mut page.more),
        more(session, round.as_ref(), is_earlier)
    ];
    page.subtitle(subtitle).back("Menu", GameAction::Show(Screen::Menu)).more(more)
}

/// Builds what every game has under `•••`.
fn more(session: &Session, round: Option<&game::Page>, is_earlier: bool) -> Vec<Node> {
    let is_live = session.calculator.is_module_active();
    let is_complete = round.is_some_and(|round| round.is_complete());
    // A link names the latest deal.
    let has_link = !is_earlier && session.link().is_some();
    nodes![
        is_complete.then(|| button("Study in the Solver", GameAction::Study)),
        has_link.then(|| button("Copy link", GameAction::CopyLink)),
        is_live.then(|| button("Quit to the plain calculator", GameAction::Quit)),
    ]
}

fn paging(notes: &Notes, rounds_back: Option<usize>) -> Node {
    let count = notes.ended;
    let place =
        rounds_back.map_or("Look back".into(), |back| format!("Round {} of {count}", count - back));
    frame::stepper(
        place,
        ("Earlier round", GameAction::TurnPage(true)),
        ("Later round", GameAction::TurnPage(false)),
    )
}

fn spiel41_page(look: &Look) -> Page {
    let body = [
        heading("It plays on the calculator alone."),
        text(
            "SPIEL41 is the game as an ordinary program, so the pad does not follow it. As in 2001, copy \
             the rows from the display to your own paper.",
        ),
        text(format!(
            "{} starts it. At YOUR ROW ? key a row's number and R/S. A positive number wins.",
            look.words("R/S (Space)", "R/S")
        )),
    ];
    let foot = nodes![spacer(), button("Read its listing", Action::Open(Tab::Program))];
    Page::new(Id("spiel41", 0), "SPIEL41", body)
        .back("Menu", GameAction::Show(Screen::Menu))
        .foot(foot)
}
