//! The window, and the loop that joins it to the session.

mod clipboard;
mod keyboard;
mod saver;
mod solving;
mod sound;
mod surface;
#[cfg(target_os = "linux")]
mod x11;

use super::store::{self, Opened, Store};
use super::{Failure, local_time, tell};
use crate::calculator::Event;
use crate::session::Session;
use crate::session::solver_tab::Finished;
use crate::theory::solver::Progress;
use crate::ui::{self, Canvas, Input, Ui, Viewport};
use clipboard::Clipboard;
use saver::Saver;
use solving::Solving;
use sound::Speaker;
use std::path::Path;
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};
use surface::Surface;

const FRAME: Duration = Duration::from_millis(16);
/// A program gets this much of each frame, and time is dropped if it needs more.
const RUNNING_BUDGET: Duration = Duration::from_millis(8);
/// Simulated time is let pass in slices, between which the budget is checked.
const SLICE: Duration = Duration::from_micros(250);

/// What other threads tell the loop.
enum Message {
    Input(Input),
    /// The system has something for the window, which only a poll can fetch.
    #[cfg(target_os = "linux")]
    Wake,
    /// Part of the window was uncovered.
    #[cfg(target_os = "linux")]
    Exposed,
    ClipboardFailed(String),
    Progress(Progress),
    Solved(Box<Finished>),
    Saved(Result<(), Failure>),
}

/// Resumes the saved session, lets `prepare` change it, and runs until the window is closed.
/// `prepare` is told whether this is a first launch.
pub fn open(
    state: Option<&Path>,
    prepare: impl FnOnce(&mut Session, bool) -> Result<(), Failure>,
) -> Result<(), Failure> {
    surface::prepare_environment()?;
    let path = state.map_or_else(store::usual_path, |path| Ok(path.into()))?;
    let Opened { store, session, warning } = Store::open(&path)?;
    warning.iter().for_each(tell);
    let is_first_launch = session.is_none();
    let mut session = session.unwrap_or_default();
    session.calculator.set_clock(local_time());
    prepare(&mut session, is_first_launch)?;
    if let Some(warning) = warning {
        session.warn(warning + ".");
    }

    let (sender, messages) = channel();
    let (mut ui, mut canvas) = (Ui::default(), Canvas::new(Viewport::USUAL));
    // The first picture is painted while the window system does its part.
    let surface = thread::scope(|scope| {
        scope.spawn(|| ui.paint(&session, &mut canvas));
        Surface::open(&sender)
    })?;
    let app = App {
        canvas,
        surface,
        session,
        ui,
        speaker: Speaker::default(),
        clipboard: Clipboard::new(sender.clone()),
        solving: Solving::new(sender.clone()),
        saver: Saver::new(store, sender),
        save_failure: None,
        last_tick: Instant::now(),
    };
    app.run(&messages)
}

struct App {
    session: Session,
    ui: Ui,
    canvas: Canvas,
    surface: Surface,
    speaker: Speaker,
    clipboard: Clipboard,
    solving: Solving,
    saver: Saver,
    /// The failure that the player has been told of, so that it is not told again at every key.
    save_failure: Option<String>,
    last_tick: Instant,
}

impl App {
    fn run(mut self, messages: &Receiver<Message>) -> Result<(), Failure> {
        self.saver.note_change();
        let (mut arrived, mut needs_paint) = (None, true);
        while self.surface.is_open() {
            needs_paint |= self.pass_time();
            let inputs = self.surface.poll().into_iter().map(Message::Input);
            for message in inputs.chain(arrived.take()).chain(messages.try_iter()) {
                needs_paint |= self.receive(message);
            }
            self.do_chores();
            if self.canvas.viewport() != self.surface.viewport() {
                (self.canvas, needs_paint) = (Canvas::new(self.surface.viewport()), true);
            }
            let mut changed = Vec::new();
            if std::mem::take(&mut needs_paint) {
                changed = self.ui.paint(&self.session, &mut self.canvas);
                self.surface.set_title(&ui::title(&self.session));
            }
            self.surface.present(&self.canvas, &changed);

            let rest_of_frame = FRAME.saturating_sub(self.last_tick.elapsed());
            let waits =
                [self.next_change().map(|time| time.max(rest_of_frame)), self.saver.next_save()];
            arrived = messages
                .recv_timeout(
                    waits.into_iter().flatten().fold(self.surface.poll_interval(), Duration::min),
                )
                .ok();
        }
        self.do_chores();
        self.saver.finish(&self.session)
    }

    fn next_change(&self) -> Option<Duration> {
        [self.session.calculator.next_change(), self.ui.next_change()].into_iter().flatten().min()
    }

    /// Tells whether the picture may have changed.
    fn pass_time(&mut self) -> bool {
        let start = Instant::now();
        let mut left = start - std::mem::replace(&mut self.last_tick, start);
        let is_due = |change: Option<Duration>| change.is_some_and(|change| change <= left);
        let will_change = is_due(self.session.calculator.next_change());
        let needs_paint = will_change || is_due(self.ui.next_change());
        self.ui.advance(left);
        self.session.calculator.set_clock(local_time().saturating_sub(left));
        while !left.is_zero() && start.elapsed() < RUNNING_BUDGET {
            let slice = self.session.calculator.next_change().unwrap_or(left).max(SLICE).min(left);
            self.session.advance(slice);
            left -= slice;
        }
        if will_change {
            self.saver.note_progress(!self.session.calculator.is_waiting());
        }
        needs_paint
    }

    /// Tells whether the picture may have changed.
    fn receive(&mut self, message: Message) -> bool {
        match message {
            Message::Input(input) => {
                if !matches!(input, Input::Pointer(_) | Input::Wheel(_)) {
                    self.saver.note_change();
                }
                if let Some(request) =
                    self.ui.handle(input, self.canvas.viewport(), &mut self.session)
                {
                    self.clipboard.ask(request);
                }
            }
            #[cfg(target_os = "linux")]
            Message::Wake => {
                self.surface.expect_events();
                return false;
            }
            #[cfg(target_os = "linux")]
            Message::Exposed => self.surface.invalidate(),
            Message::ClipboardFailed(cause) => self.session.inform(cause),
            Message::Progress(progress) => self.session.solver.report_progress(progress),
            Message::Solved(finished) => {
                self.session.finish_solving(*finished);
                self.saver.note_change();
            }
            Message::Saved(outcome) => {
                return self.note_save(outcome.err().map(|failure| failure.to_string()));
            }
        }
        true
    }

    fn note_save(&mut self, failure: Option<String>) -> bool {
        if failure == self.save_failure {
            return false;
        }
        match &failure {
            Some(failure) => {
                tell(failure);
                self.session.warn(format!("{failure}. What was saved before is safe."));
            }
            None => self.session.inform("Saving works again."),
        }
        self.save_failure = failure;
        true
    }

    fn do_chores(&mut self) {
        for event in self.session.take_events() {
            if let (Event::Tone(tone), false) = (event, self.session.settings.is_muted) {
                self.speaker.play(tone);
            }
        }
        if let Some(finished) =
            self.session.solver.take_job().and_then(|job| self.solving.start(job))
        {
            self.session.finish_solving(finished);
        }
        self.saver.save_if_due(&self.session);
    }
}
