//! The whole product without a window: events and time in; pixels and requests out.
//!
//! A host begins with [`App::start`]. In each frame it calls [`App::advance`], passes its events to
//! [`App::receive`], serves [`App::take_requests`], and shows what [`App::paint`] has changed. Then
//! it sleeps until an event comes or [`App::next_change`] is over.

mod autosave;
pub mod launch;
mod monitor;
mod paste;
#[cfg(test)]
pub mod player;
mod task;
#[cfg(test)]
mod tests;

pub use monitor::Monitor;
pub use task::Task;

use crate::hp41::calculator::{self, LocalTime};
use crate::session::Session;
use crate::session::solver_tab::Finished;
use crate::theory::solver::Progress;
use crate::ui::{
    Canvas, ClipboardRequest, Closing, Destination, Device, FileAnswer, FileRequest, Input, Ui,
    WindowShape,
};
use autosave::Autosave;
use std::time::Duration;
use tiny_skia::IntRect;

/// Time passes in slices, between which the host may stop a running program.
const SLICE: Duration = Duration::from_micros(250);

/// Of the messages that come at once, screen readers get this many. The largest deal has fewer.
const MOST_ANNOUNCED: usize = 40;

/// A pasted listing of more bytes than this is read like a file.
const LONG_PASTE: usize = 8 << 10;

/// An event is something that the host tells the app.
pub enum Event {
    Input(Input),
    Resized {
        width: usize,
        height: usize,
    },
    /// Whether the player can see the window.
    Visible(bool),
    Device(Device),
    File(FileAnswer),
    ClipboardFailed(String),
    Progress(Progress),
    Solved(Box<Finished>),
    /// The outcome of saving, with the cause of a failure.
    Saved(Result<(), String>),
}

/// A request is plain data that asks for something that only the host can do.
pub enum Request {
    Tone(u8),
    /// Tells a screen reader of a message or a note.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    Announce(String),
    /// Answered by [`Input::Pasted`] or [`Event::ClipboardFailed`].
    Clipboard(ClipboardRequest),
    /// Answered by [`Event::File`], unless a dialog is cancelled.
    File(FileRequest),
    /// Answered by the event that [`Task::run`] gives, and meanwhile by [`Event::Progress`].
    Run(Task),
    /// Saves [`App::session`]. Answered by [`Event::Saved`].
    Save,
}

pub struct App {
    session: Session,
    ui: Ui,
    shape: WindowShape,
    canvas: Canvas,
    monitor: Monitor,
    autosave: Autosave,
    requests: Vec<Request>,
    needs_paint: bool,
    is_visible: bool,
    announced_note: Option<String>,
}

impl App {
    pub fn new(session: Session, monitor: Monitor) -> Self {
        let shape = monitor.opening(session.settings.window_size, session.is_narrow());
        let viewport = shape.viewport(monitor.scale);
        let mut app = Self {
            session,
            ui: Ui::default(),
            shape,
            canvas: Canvas::new(viewport),
            monitor,
            autosave: Autosave::default(),
            requests: Vec::new(),
            needs_paint: true,
            is_visible: true,
            announced_note: None,
        };
        app.ui.resize(viewport);
        app.autosave.note_change();
        app.queue_requests();
        app
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    /// Gives the session to save last.
    pub fn prepare_to_close(&mut self) -> &Session {
        self.session.record_erasing();
        &self.session
    }

    /// Makes room in a storage that is full, and tells the player. Gives false if nothing is left.
    #[cfg(target_family = "wasm")]
    pub fn drop_oldest_history(&mut self) -> bool {
        self.needs_paint = true;
        self.session.drop_oldest_history()
    }

    /// Asks whether to close although the last save has failed.
    #[cfg(not(target_family = "wasm"))]
    pub fn ask_to_close_unsaved(&mut self, failure: &str) {
        self.session.warn(format!("{failure}. Options can save a copy elsewhere."));
        self.ui.ask_to_close_unsaved();
        self.reshape(self.shape);
    }

    /// Tells whether the player has agreed to close without saving, or has yet to answer.
    pub fn closing(&self) -> Closing {
        self.ui.closing()
    }

    pub fn shape(&self) -> WindowShape {
        self.shape
    }

    /// Takes the scale of another screen, or of a zoomed page. [`Event::Resized`] must follow.
    #[cfg(target_family = "wasm")]
    pub fn set_scale(&mut self, scale: f32) {
        self.monitor.scale = scale;
    }

    /// Tells where Ctrl+V would put a text.
    #[cfg(target_family = "wasm")]
    pub fn paste_destination(&self) -> Destination {
        self.ui.paste_destination(&self.session)
    }

    /// Gives what was last painted, for screen readers.
    #[cfg(target_family = "wasm")]
    pub fn tree(&self) -> &crate::ui::Tree<crate::ui::action::Action> {
        self.ui.tree()
    }

    #[cfg(target_family = "wasm")]
    pub fn focus(&self) -> Option<crate::ui::action::Action> {
        self.ui.focus()
    }

    #[cfg(target_family = "wasm")]
    pub fn theme(&self) -> crate::ui::Theme {
        self.ui.theme(&self.session)
    }

    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// The title repeats the display for screen readers, but only while the calculator waits. It
    /// does not follow an alarm's flashing or a clock's ticking.
    pub fn title(&self) -> String {
        if let Some(question) = self.ui.path_question() {
            return format!("spiel9: {question}");
        }
        if self.closing() == Closing::Asked {
            return "spiel9: Close without saving?".into();
        }
        let calculator = &self.session.calculator;
        let cells = calculator.alarm_message().unwrap_or_else(|| calculator.screen().cells);
        let is_still = calculator.is_waiting() && !calculator.is_ticking();
        match cells.to_string().trim() {
            text if is_still && !text.is_empty() => format!("spiel9: {text}"),
            _ => "spiel9".into(),
        }
    }

    /// Lets `time` pass, ending at `now`. Once `has_time_left` gives false, a running program skips
    /// the rest of that time.
    pub fn advance(
        &mut self,
        time: Duration,
        now: LocalTime,
        mut has_time_left: impl FnMut() -> bool,
    ) {
        if self.is_visible && self.ui.shows_game(&self.session) {
            self.session.calculator.module_mut().count_time(time);
        }
        let is_due = |change: Option<Duration>| change.is_some_and(|change| change <= time);
        let calculator = &mut self.session.calculator;
        // Jitter between the host's two clocks could hide a tick, so a ticking display is always drawn.
        self.needs_paint |=
            calculator.is_ticking() || self.ui.is_moving() || is_due(self.ui.next_change());
        calculator.follow_clock(LocalTime { datetime: now.datetime.saturating_sub(time), ..now });
        self.needs_paint |= is_due(calculator.next_change());
        let will_change = is_due(calculator.next_change_of_state());
        self.ui.advance(time);
        self.autosave.advance(time);
        let mut left = time;
        while !left.is_zero() && has_time_left() {
            let change = self.session.calculator.next_change_of_state();
            let slice = change.unwrap_or(left).max(SLICE).min(left);
            self.session.advance(slice);
            left -= slice;
        }
        self.session.calculator.lose_time(left);
        if will_change {
            self.autosave.note_progress(self.session.calculator.is_timed());
        }
        self.queue_requests();
    }

    pub fn receive(&mut self, event: Event) {
        if let Event::Input(Input::Pasted(destination, text)) = &event
            && let Some(refusal) = paste::refusal(*destination, text)
        {
            return self.receive(Event::ClipboardFailed(refusal));
        }
        match event {
            Event::Input(Input::Pasted(Destination::Calculator | Destination::Programs, text))
                if text.len() > LONG_PASTE =>
            {
                self.requests.push(Request::Run(Task::ReadListing(text)));
            }
            Event::Input(input) => {
                if !input.is_motion() {
                    self.autosave.note_change();
                }
                self.ui.handle(input, self.canvas.viewport(), &mut self.session);
                self.requests.extend(self.ui.take_clipboard_request().map(Request::Clipboard));
                self.requests.extend(self.ui.take_file_request().map(Request::File));
            }
            Event::Resized { width, height } => {
                self.reshape(WindowShape { width, height, ..self.shape });
                self.session.settings.window_size = Some(self.monitor.to_remember(self.shape));
                self.autosave.note_change();
            }
            Event::Visible(is_visible) => self.is_visible = is_visible,
            Event::Device(device) => self.ui.device = device,
            Event::File(answer) => {
                self.ui.take_file_answer(answer, &mut self.session);
                self.autosave.note_change();
            }
            Event::ClipboardFailed(cause) => self.session.inform(cause),
            Event::Progress(progress) => self.session.solver.report_progress(progress),
            Event::Solved(finished) => {
                self.session.finish_solving(*finished);
                self.autosave.note_change();
            }
            Event::Saved(outcome) => self.autosave.report(outcome, &mut self.session),
        }
        self.needs_paint = true;
        self.queue_requests();
    }

    /// Gives what the host is to do. Call it after `start`, `advance` and each `receive`.
    pub fn take_requests(&mut self) -> Vec<Request> {
        if self.autosave.take_due() {
            self.requests.push(Request::Save);
        }
        std::mem::take(&mut self.requests)
    }

    /// Brings the canvas up to date, and gives the areas that have changed.
    pub fn paint(&mut self) -> Vec<IntRect> {
        if std::mem::take(&mut self.needs_paint) {
            self.ui.paint(&self.session, &mut self.canvas)
        } else {
            Vec::new()
        }
    }

    /// Says how long the host may sleep if no event comes.
    pub fn next_change(&self) -> Option<Duration> {
        [self.session.calculator.next_change(), self.ui.next_change(), self.autosave.due_in()]
            .into_iter()
            .flatten()
            .min()
    }

    fn reshape(&mut self, shape: WindowShape) {
        let viewport = shape.viewport(self.monitor.scale);
        self.shape = shape;
        self.ui.resize(viewport);
        self.canvas = Canvas::new(viewport);
        self.needs_paint = true;
    }

    /// Queues the session's tones and its solve, and follows a change of the window's shape.
    fn queue_requests(&mut self) {
        self.ui.follow(&mut self.session);
        if self.session.is_narrow() != self.shape.is_narrow {
            self.reshape(WindowShape { is_narrow: self.session.is_narrow(), ..self.shape });
        }
        let mut messages = Vec::new();
        for event in self.session.take_events() {
            match event {
                calculator::Event::Tone(tone) if !self.session.settings.is_muted => {
                    self.requests.push(Request::Tone(tone))
                }
                calculator::Event::Shown(message) => messages.push(message),
                _ => {}
            }
        }
        let latest = messages.len().saturating_sub(MOST_ANNOUNCED);
        self.requests.extend(messages.drain(latest..).map(Request::Announce));
        let notice = self.session.notice.as_ref().map(|notice| notice.text.clone());
        let note = self.ui.question(&self.session).or(notice);
        if note != self.announced_note {
            self.requests.extend(note.clone().map(Request::Announce));
            self.announced_note = note;
        }
        if let Some(job) = self.session.solver.take_job() {
            self.requests.push(Request::Run(Task::Solve(Box::new(job))));
        }
    }
}

/// Draws the window at its usual size as a PNG file.
#[cfg(not(target_family = "wasm"))]
pub fn screenshot(session: Session) -> Result<Vec<u8>, String> {
    let mut app = App::new(session, Monitor::default());
    app.receive(Event::Device(Device { prefers_stillness: true, ..Device::default() }));
    app.receive(Event::Resized {
        width: WindowShape::USUAL.width,
        height: WindowShape::USUAL.height,
    });
    app.paint();
    app.canvas.to_png()
}
