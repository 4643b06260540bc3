//! A host for tests: it plays the app as a person at the window would.

use super::{App, Event, Monitor, Request};
use crate::game::{AnyTask, LEVELS, Mode, Round, Setup};
use crate::gui::Rect;
use crate::hp41::calculator::Pace;
use crate::session::Session;
use crate::ui::action::Action;
use crate::ui::{ClipboardRequest, FileRequest, FingerStage, Input, Named, Placed, Ui};
use jiff::civil::{DateTime, date};
use std::time::Duration;

pub struct Player {
    pub app: App,
    pub now: DateTime,
    pub clipboard: String,
    pub tones: Vec<u8>,
    pub saves: usize,
    pub file_request: Option<FileRequest>,
}

impl Player {
    pub fn new(session: Session) -> Self {
        Self::of(App::new(session, Monitor::default()))
    }

    pub fn of(app: App) -> Self {
        let mut player = Self {
            app,
            now: date(2001, 6, 6).at(12, 0, 0, 0),
            clipboard: String::new(),
            tones: Vec::new(),
            saves: 0,
            file_request: None,
        };
        player.pauses();
        player
    }

    pub fn in_game(seed: u64, level: u8) -> Self {
        Self::in_mode(Mode::Classic, seed, level)
    }

    /// This player has seen every method, so none opens by itself.
    pub fn in_mode(mode: Mode, seed: u64, level: u8) -> Self {
        let mut session = Session::default();
        session.settings.pace = Pace::Instant;
        session.settings.methods_shown.extend(1..=LEVELS);
        session.start_game(Setup { mode, seed: Some(seed), level, ..Setup::default() });
        Self::new(session)
    }

    pub fn session(&mut self) -> &mut Session {
        &mut self.app.session
    }

    /// Gives the user interface, laid out afresh.
    pub fn ui(&mut self) -> &mut Ui {
        self.app.ui.lay_out(&self.app.session);
        &mut self.app.ui
    }

    /// Lets time pass, in which an endless program gets only a few thousand steps.
    pub fn waits(&mut self, time: Duration) {
        let mut slices = 0..8;
        self.now += time;
        self.app.advance(time, self.now.into(), || slices.next().is_some());
        self.serve_requests();
    }

    fn serve_requests(&mut self) {
        for request in self.app.take_requests() {
            match request {
                Request::Tone(tone) => self.tones.push(tone),
                Request::Clipboard(ClipboardRequest::Copy(text)) => self.clipboard = text,
                Request::Clipboard(ClipboardRequest::Paste(to)) => {
                    self.app.receive(Event::Input(Input::Pasted(to, self.clipboard.clone())))
                }
                Request::File(request) => self.file_request = Some(request),
                Request::Run(task) => self.app.receive(task.run(&mut |_| Ok(()))),
                Request::Announce(_) => {}
                Request::Save => {
                    self.saves += 1;
                    self.app.receive(Event::Saved(Ok(())));
                }
            }
        }
    }

    /// Waits as long as a person does between two moves, and gives the title.
    pub fn pauses(&mut self) -> String {
        (0..3).for_each(|_| self.waits(Duration::from_millis(300)));
        self.app.title()
    }

    /// Presses and releases a key, with no pause after it.
    pub fn taps(&mut self, input: Input) {
        for input in [input, Input::Release] {
            self.app.receive(Event::Input(input));
        }
    }

    pub fn gives(&mut self, input: Input) -> String {
        self.taps(input);
        self.pauses()
    }

    pub fn presses(&mut self, key: Named) -> String {
        self.gives(Input::Named(key))
    }

    pub fn types(&mut self, text: &str) -> String {
        let input = |character| {
            if character == '\n' { Input::Named(Named::Enter) } else { Input::Character(character) }
        };
        text.chars().map(|character| self.gives(input(character))).last().unwrap()
    }

    /// Scrolls to a control, as a person would, and gives the part of it that shows.
    fn seek(&mut self, is_wanted: impl Fn(&Placed<Action>) -> bool) -> Option<Rect> {
        for _ in 0..100 {
            // The pad's controls come after the calculator's keys, and the tabs last of all.
            let control =
                self.ui().tree().nodes.iter().filter(|node| node.is_control() && is_wanted(node));
            let control =
                control.min_by_key(|node| matches!(node.action, Some(Action::Press(_))))?.clone();
            if control.visible().height >= control.rect.height.min(control.clip.height) - 1.0 {
                return Some(control.visible());
            }
            let middle = control.clip.centre();
            self.app.receive(Event::Input(Input::Pointer(Some((middle.x, middle.y)))));
            self.app.receive(Event::Input(Input::Swipe(control.rect.centre().y - middle.y)));
        }
        None
    }

    pub fn has(&mut self, label: &str) -> bool {
        self.ui().tree().nodes.iter().any(|node| node.is_control() && node.label == label)
    }

    #[track_caller]
    pub fn place_of(&mut self, label: &str) -> Rect {
        let Some(place) = self.seek(|control| control.label == label) else {
            panic!("no {label:?} among {:?}", self.ui().labels())
        };
        place
    }

    fn point_to(&mut self, place: Rect) {
        let middle = self.app.canvas.viewport().to_pixels(place.centre());
        self.app.receive(Event::Input(Input::Pointer(Some((middle.x, middle.y)))));
    }

    #[track_caller]
    pub fn hovers_over(&mut self, label: &str) {
        let place = self.place_of(label);
        self.point_to(place);
    }

    /// Clicks the control with this label.
    #[track_caller]
    pub fn clicks_on(&mut self, label: &str) -> String {
        self.hovers_over(label);
        self.gives(Input::Click)
    }

    /// Taps it with a finger.
    #[track_caller]
    pub fn touches(&mut self, label: &str) -> String {
        let middle = self.place_of(label).centre();
        for stage in [FingerStage::Down, FingerStage::Up] {
            self.app.receive(Event::Input(Input::Finger {
                id: 0,
                stage,
                pixel: (middle.x, middle.y),
            }));
        }
        self.pauses()
    }

    /// Sets the slider with this label, as a screen reader would.
    #[track_caller]
    pub fn slides(&mut self, label: &str, value: usize) -> String {
        let slider = self.ui().tree().nodes.iter().find_map(|node| match &node.value {
            crate::ui::Value::Number(_, actions) if node.label == label => Some(actions[value]),
            _ => None,
        });
        self.gives(Input::Perform(slider.expect(label)))
    }

    fn round(&mut self) -> Round {
        self.session().calculator.module().game.as_ref().unwrap().round.clone().unwrap()
    }

    /// Plays up to this many rounds of a match along par's line, which is read from its secrets.
    pub fn follows_par(&mut self, rounds: usize) -> String {
        let AnyTask::Match(task) = self.round().task else { panic!("this is no match") };
        for row in task.par_rows.unwrap().into_iter().skip(task.rows.len()).take(rounds) {
            self.clicks_on(&format!("Row {}", row + 1));
        }
        self.app.title()
    }

    /// Holds the first row until the match is over, which never reaches a target.
    pub fn loses_match(&mut self) -> String {
        while self.round().is_open() {
            self.types("1\n");
        }
        self.app.title()
    }

    /// Paints the window at a size, as a PNG file.
    pub fn picture(&mut self, (width, height): (usize, usize)) -> Vec<u8> {
        self.app.receive(Event::Resized { width, height });
        self.app.paint();
        self.app.canvas.to_png().unwrap()
    }

    #[track_caller]
    pub fn reads(&mut self, words: &str) {
        let text = self.ui().text();
        assert!(text.contains(words), "no {words:?} in {text:?}");
    }
}
