//! What the Play tab's controls do.

use super::SheetAction;
use super::daily;
use super::learn::LearnAction;
use super::view::{GameView, Screen};
use crate::game::{Mark, Mode, Setup};
use crate::hp41::calculator::Key;
use crate::session::{Session, Tab};
use crate::ui::effect::Effect;
use jiff::civil::Date;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameAction {
    Show(Screen),
    /// Starts a new game. A day's set goes on.
    Play(Mode),
    PlayLevel(Mode, u8),
    PlayDay(Date),
    /// Starts the game that a link names.
    Start(Setup),
    /// Goes on with the game that a mode has left unfinished.
    Resume(Mode),
    /// Plays the level again that has just ended.
    Retry,
    Quit,
    Skip,
    /// Lets a halted game go on.
    GoOn,
    PlayRow(usize),
    /// Gives a row this many parts.
    Share(usize, u8),
    Submit,
    GiveUp,
    /// Answers whether to go on.
    Reply(bool),
    /// Opens the page that a round has on the side, or else leaves it.
    ShowAside(bool),
    Sheet(SheetAction),
    TogglePencil,
    Mark(Mark),
    UndoMark,
    RedoMark,
    Hint,
    /// Lets the pad show what counts as help.
    AcceptHelp,
    /// Shows a step of a working, or a round of a replay.
    Step(usize),
    /// Shows the step or the round after the one shown, or else the one before.
    Turn(bool),
    /// Replays the best play.
    ShowSolution,
    EndReplay,
    Learn(LearnAction),
    ToggleWhy,
    Study,
    CopyResult(Date),
    CopyLink,
    /// Turns to the round before, or else after.
    TurnPage(bool),
}

impl GameAction {
    /// Returns the mode in which this starts a new game.
    pub fn starts(self, session: &Session) -> Option<Mode> {
        match self {
            Self::Play(mode) | Self::PlayLevel(mode, _) => Some(mode),
            Self::Start(setup) => Some(setup.mode),
            Self::Retry => Some(session.retry()?.mode),
            _ => None,
        }
    }

    pub fn perform(self, session: &mut Session, view: &mut GameView) -> Option<Effect> {
        if self.starts(session).is_some() || self == Self::Quit {
            *view = GameView::default();
        }
        match self {
            Self::Share(..) => view.is_mixing = true,
            Self::Hint | Self::Step(_) | Self::Turn(_) => view.is_mixing = false,
            _ => {}
        }
        let calculator = &mut session.calculator;
        match self {
            Self::Show(screen) => {
                session.settings.tab = Tab::Game;
                session.settings.is_pad_hidden = false;
                view.screen = screen;
                view.show_aside(false);
            }
            Self::Play(mode) => session.new_game(mode),
            Self::PlayLevel(mode, level) => session.new_game_at(mode, level),
            Self::PlayDay(date) => go_on(session, view, Mode::Daily, Some(date)),
            Self::Start(setup) => session.start_game(setup),
            Self::Resume(mode) => go_on(session, view, mode, None),
            Self::Retry if calculator.asks_yes_or_no() => calculator.tap(Key::with_blue('R')?),
            Self::Retry => session.start_game(session.retry()?),
            Self::Quit => calculator.leave_module(),
            Self::Skip => calculator.hurry(),
            Self::GoOn => calculator.workbench().run_program(),
            Self::PlayRow(row) => session.answer(row as i64 + 1),
            Self::Share(row, parts) => calculator.module_mut().set_share(row, parts),
            Self::Submit => session.submit(),
            Self::GiveUp => session.give_up(),
            Self::Reply(goes_on) => calculator.tap(if goes_on { Key::Times } else { Key::Enter }),
            Self::ShowAside(is_shown) => view.show_aside(is_shown),
            Self::Sheet(action) => action.perform(session, view),
            Self::TogglePencil => view.has_pencil ^= true,
            Self::Mark(mark) => view.pencil.mark(session, mark),
            Self::UndoMark => view.pencil.undo(session),
            Self::RedoMark => view.pencil.redo(session),
            Self::Hint => take_hint(session, view),
            Self::AcceptHelp => calculator.module_mut().accept_help(),
            Self::Step(step) => view.step = Some(step),
            Self::Turn(is_next) => view.turn_step(session, is_next),
            Self::ShowSolution => {
                let rows = view.complete_page(session)?.rows;
                session.calculator.module_mut().accept_solution(&rows);
                view.shows_solution = true;
                view.step = Some(0);
            }
            Self::EndReplay => view.end_replay(),
            Self::Learn(action) => {
                action.perform(session, &mut view.learning);
                view.screen = Screen::Learn;
            }
            Self::ToggleWhy => {
                session.settings.shows_why ^= true;
                view.has_asked_why = session.settings.shows_why;
            }
            Self::Study => session.study(&view.complete_page(session)?.rows),
            Self::CopyResult(date) => return Some(copy(daily::line(session, date), session)),
            Self::CopyLink => return copy_link(session),
            Self::TurnPage(is_back) => view.turn_page(session, is_back),
        }
        None
    }
}

fn go_on(session: &mut Session, view: &mut GameView, mode: Mode, day: Option<Date>) {
    session.go_on(mode, day);
    view.screen = Screen::Game;
}

fn copy_link(session: &mut Session) -> Option<Effect> {
    let link = session.link()?;
    let Some(caveat) = session.link_caveat() else { return Some(copy(link, session)) };
    session.inform(format!("The link is copied. {caveat}"));
    Some(Effect::Copy(link))
}

fn copy(text: String, session: &mut Session) -> Effect {
    session.inform(format!("Copied: {text}"));
    Effect::Copy(text)
}

fn take_hint(session: &mut Session, view: &mut GameView) {
    if !session.calculator.module().is_open() {
        return;
    }
    session.settings.tab = Tab::Game;
    view.screen = Screen::Game;
    view.show_aside(false);
    let is_given = session.calculator.module_mut().take_hint();
    let page = session.calculator.module().notes().and_then(|notes| notes.page);
    view.step = page.and_then(|page| page.work.hints.checked_sub(1));
    let has_hints =
        session.calculator.module().live_score().is_some_and(|it| it.mode.facts().has_hints);
    if !has_hints {
        session.inform("This game has no hints.");
    } else if !is_given && view.step.is_none() {
        session.inform("There is no further hint for now. This does not count as help.");
    }
}
