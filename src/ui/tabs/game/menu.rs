//! The front door, with a card for each mode, and the page that each card opens.

use super::action::GameAction;
use super::mode_view::Progress;
use super::{Screen, learn, view_of};
use crate::game::Mode;
use crate::gui::widgets::{
    bar, button, card, column, link, main_button, row, small, spacer, strong, text, title,
};
use crate::gui::{Font, GAP, Id, Ink, Look, nodes};
use crate::session::Session;
use crate::ui::action::Action;
use crate::ui::page::{Node, Page};

/// `refusal` is the error with which the last game has failed to start.
pub fn page(look: &Look, session: &Session, refusal: Option<&str>) -> Page {
    let refusal = refusal.map(|error| {
        let needs = "It needs room for SIZE 122, and for a new file DATA of 28 registers. Program shows what takes the room.";
        card([strong(format!("The game could not start: {error}")), text(needs)]).fill(Ink::Warning)
    });
    let [first, others @ ..] = Mode::ALL;
    let others: Vec<_> =
        others.into_iter().filter(|&mode| view_of(mode).home().is_none()).collect();
    let across = if look.is_narrow() { 1 } else { 2 };
    let line = |modes: &[Mode]| {
        row(modes.iter().map(|&mode| mode_card(look, session, mode).grow()))
            .gap(3.0 * GAP)
            .stretch_items()
    };
    let cards: Vec<_> = others.chunks(across).map(line).collect();
    let invitation = [strong("New to matrix games?"), small("Rock, paper, scissors in one minute")];
    let learn = learn::offer(column(invitation).gap(0.0));
    let mut page = Page::new(
        Id("menu", 0),
        "spiel9",
        nodes![refusal, first_card(session, first), cards, learn],
    );
    if let Some(score) = session.calculator.module().live_score() {
        let words = format!("Back to {}", score.mode.facts().title);
        page = page.foot(nodes![spacer(), button(words, Action::Back).key(look.key("Esc"))]);
    } else if !look.is_narrow() {
        let tip = look.words("Try 2, Enter, 3, +.", "Try 2, ENTER, 3, +.");
        page.body = page
            .body
            .with([small(format!("Until a game is on, this is an ordinary HP-41CX. {tip}"))]);
    }
    page
}

fn first_card(session: &Session, mode: Mode) -> Node {
    let (words, action) = view_of(mode).button(session, mode);
    let name = title(mode.facts().title).font(Font::Heading).grow();
    let progress = small(view_of(mode).progress(session).words).ink(Ink::SoftOnCase).grow();
    let story = link("Its story ›", GameAction::Show(Screen::Mode(mode))).label(mode.facts().title);
    let card = card([
        row([name, main_button(words, action).min_width(112.0).min_height(44.0)]),
        text(mode.facts().summary),
        row([progress, story.ink(Ink::Gold)]),
    ]);
    card.fill(Ink::Case).border(Ink::Case, 1.0).ink(Ink::OnCase)
}

fn mode_card(look: &Look, session: &Session, mode: Mode) -> Node {
    let Progress { share, words } = view_of(mode).progress(session);
    let (name, arrow) = (title(mode.facts().title), strong("›").ink(Ink::Blue));
    let card = if look.is_narrow() {
        card([row([
            column([name, small(words)]).gap(0.0).grow(),
            bar(share, Ink::Blue).width(72.0),
            arrow,
        ])])
        .padding(4.0 * GAP, 1.5 * GAP)
    } else {
        let summary = text(mode.facts().summary);
        card([row([name.grow(), arrow]), summary, spacer(), bar(share, Ink::Blue), small(words)])
            .gap(2.0 * GAP)
    };
    card.label(mode.facts().title).on_press(GameAction::Show(Screen::Mode(mode)))
}

pub fn mode_page(look: &Look, session: &Session, mode: Mode) -> Page {
    let (words, action) = view_of(mode).button(session, mode);
    let open = session.game_to_resume(mode).filter(|game| game.is_begun || !game.is_live);
    let subtitle = open.map(|game| format!("open at level {}", game.level)).unwrap_or_default();
    let new = open.map(|_| button("New game", GameAction::Play(mode)));
    let page = Page::new(
        Id("mode", mode as usize),
        mode.facts().title,
        view_of(mode).overview(look, session),
    );
    let (place, screen) = match view_of(mode).home() {
        Some(home) => (home.facts().title, Screen::Mode(home)),
        None => ("Menu", Screen::Menu),
    };
    let page = page.subtitle(subtitle).back(place, GameAction::Show(screen));
    page.foot(nodes![new, spacer(), main_button(words, action).min_width(112.0)])
}
