//! The calculator's face and the pad beside it: what they show, and what input does to them.

pub mod action;
mod effect;
mod face;
mod figures;
mod files;
mod input;
mod layout;
mod page;
mod perform;
mod shell;
pub mod tabs;
#[cfg(test)]
pub mod tests;

#[cfg(target_family = "wasm")]
pub use crate::gui::Id;
pub use crate::gui::paint::Canvas;
pub use crate::gui::{Device, LONGEST_FIELD, Named, Theme, Tree, Viewport};
#[cfg(any(test, target_family = "wasm"))]
pub use crate::gui::{FingerStage, Placed, Role, Value};
pub use effect::{ClipboardRequest, Destination};
pub use files::{FileAction, FileAnswer, FileRequest};
pub use input::Input;
pub use layout::{Layout, WindowShape};

use crate::gui::{self, Look, Rect};
use crate::hp41::calculator::Key;
use crate::session::{Appearance, Session, Tab};
use action::{Action, HelpPage, Question};
use face::Face;
use input::pc_keys;
use shell::{Menu, Shell};
use std::time::Duration;
use tabs::game::{GameView, Screen};
use tabs::program::ProgramView;

/// A key stays sunk for this long, however short the tap.
const SHORTEST_SINK: Duration = Duration::from_millis(90);

const BLINK: Duration = Duration::from_millis(600);

#[derive(Clone, Copy, Debug)]
struct KeyPress {
    key: Key,
    is_down: bool,
    age: Duration,
}

/// How the question stands whether to close although nothing can be saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closing {
    NotAsked,
    Asked,
    Agreed,
}

/// What the pad shows besides the session.
#[derive(Default)]
struct Views {
    game: GameView,
    program: ProgramView,
    help: HelpPage,
    /// Whether a small window shows the keys in place of the pad.
    shows_keys: bool,
    question: Option<Question>,
    menu: Option<Menu>,
    /// The request for which the pad asks a path.
    path_prompt: Option<FileRequest>,
    spaced: Option<input::Spaced>,
}

impl Views {
    /// Whether a dialog stands.
    fn is_asking(&self) -> bool {
        self.question.is_some() || self.path_prompt.is_some() || self.menu.is_some()
    }
}

/// What belongs to the window rather than to the session, and so is not saved.
#[derive(Default)]
pub struct Ui {
    pub device: Device,
    stage: Rect,
    tree: Tree<Action>,
    gui: gui::State<Action>,
    views: Views,
    clipboard_request: Option<ClipboardRequest>,
    file_request: Option<FileRequest>,
    may_close_unsaved: bool,
    last_press: Option<KeyPress>,
    /// For how long the editor's cursor has blinked since the last input.
    blinking: Option<Duration>,
}

fn blinks(time: Duration) -> u32 {
    (time.as_nanos() / BLINK.as_nanos()) as u32
}

impl Ui {
    /// Takes the window's new size. A press that began before it no longer counts.
    pub fn resize(&mut self, viewport: Viewport) {
        self.stage = viewport.stage();
        self.gui.cancel_presses();
    }

    fn layout(&self, session: &Session) -> Layout {
        // A finger needs larger keys than the whole calculator has in a small window.
        Layout::of(self.stage, session.is_narrow() && !self.device.is_touch)
    }

    /// Gives the tree as it was last placed.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn tree(&self) -> &Tree<Action> {
        &self.tree
    }

    #[cfg(any(test, target_family = "wasm"))]
    pub fn focus(&self) -> Option<Action> {
        self.gui.focus()
    }

    pub fn theme(&self, session: &Session) -> Theme {
        match session.settings.appearance {
            Appearance::System if self.device.prefers_dark => Theme::Dark,
            Appearance::System | Appearance::Light => Theme::Light,
            Appearance::Dark => Theme::Dark,
        }
    }

    pub fn advance(&mut self, time: Duration) {
        let press = self.last_press.iter_mut().map(|press| &mut press.age);
        for age in press.chain(&mut self.blinking) {
            *age = age.saturating_add(time);
        }
        self.gui.advance(time);
    }

    /// Whether something is on its way, so that any frame differs from the last.
    pub fn is_moving(&self) -> bool {
        self.gui.motion.next_frame().is_some()
    }

    /// Keeps up with a game that starts or ends. Call it whenever the session may have changed.
    pub fn follow(&mut self, session: &mut Session) {
        self.views.game.follow(session);
    }

    /// Whether the player can see the game's matrix: on the pad, or on the display if that is all there is.
    pub fn shows_game(&self, session: &Session) -> bool {
        let view = &self.views.game;
        let is_on_pad =
            session.settings.tab == Tab::Game && view.screen == Screen::Game && !view.shows_aside;
        session.settings.is_pad_hidden || is_on_pad
    }

    /// Gives the question that stands, in words.
    pub fn question(&self, session: &Session) -> Option<String> {
        self.views.question.as_ref().map(|question| question.text(session))
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn ask_to_close_unsaved(&mut self) {
        self.views.question = Some(Question::CloseUnsaved);
    }

    pub fn closing(&self) -> Closing {
        match self.views.question {
            _ if self.may_close_unsaved => Closing::Agreed,
            Some(Question::CloseUnsaved) => Closing::Asked,
            _ => Closing::NotAsked,
        }
    }

    pub fn take_clipboard_request(&mut self) -> Option<ClipboardRequest> {
        self.clipboard_request.take()
    }

    /// How long until a key comes back up by itself, the cursor blinks, or something moves on.
    pub fn next_change(&self) -> Option<Duration> {
        let rise = self.last_press.and_then(|press| SHORTEST_SINK.checked_sub(press.age));
        let blink = self.blinking.map(|time| BLINK * (blinks(time) + 1) - time);
        [rise, blink, self.gui.motion.next_frame()].into_iter().flatten().min()
    }

    /// Gives the areas of the canvas that have changed.
    pub fn paint(&mut self, session: &Session, canvas: &mut Canvas) -> Vec<tiny_skia::IntRect> {
        self.lay_out(session);
        canvas.paint(&self.tree.scene)
    }

    pub fn lay_out(&mut self, session: &Session) {
        let sunk = self.last_press.filter(|press| press.is_down || press.age < SHORTEST_SINK);
        let blinked = session.calculator.blinked_screen();
        self.blinking = blinked.as_ref().map(|_| self.blinking.unwrap_or_default());
        let is_dark = self.blinking.is_some_and(|time| blinks(time) % 2 == 1);
        let screen = match blinked {
            Some(screen) if is_dark => screen,
            _ => session.calculator.screen(),
        };
        let (layout, look) = (self.layout(session), self.look(session));
        let pointed = self.gui.pointer().and_then(|pointer| self.tree.control_at(pointer)?.action);
        let tip = match pointed {
            Some(Action::Press(key)) if !self.device.is_touch => Some(pc_keys::name(key, session)),
            _ => None,
        };
        let face = Face {
            screen,
            sunk: sunk.map(|press| press.key),
            calculator: &session.calculator,
            tip,
        };
        let root = Shell { look: &look, layout, face, session, views: &self.views }.build();
        self.tree = self.gui.place(&root, &look, &self.tree);
    }

    fn look(&self, session: &Session) -> Look {
        let is_small = self.layout(session) != Layout::Wide;
        Look {
            width: self.stage.width,
            height: self.stage.height,
            device: self.device,
            theme: self.theme(session),
            is_roomy: is_small || self.device.is_touch,
            is_still: session.settings.is_still || self.device.prefers_stillness,
            names_key: match session.site {
                _ if is_small => |_| false,
                Some(_) => pc_keys::works_in_browser,
                None => |_| true,
            },
            motion: self.gui.motion.clone(),
        }
    }
}
