//! The minifb window: its pixels, its title, and the input that has to be polled.

use super::Message;
use super::keyboard::{Callback, Keyboard};
use crate::host::Failure;
use crate::ui::{Canvas, Input, Viewport};
use minifb::{MouseButton, MouseMode, ScaleMode, Window, WindowOptions};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};
use tiny_skia::IntRect;

/// Where the mouse button is only a level to be polled, this keeps all but the shortest clicks.
const QUICK_POLL: Duration = Duration::from_millis(4);
/// Where events wake the loop, only the close button is left to be polled for.
const SLOW_POLL: Duration = Duration::from_millis(125);
/// Without word of uncovered parts, the window is presented again this often.
const REFRESH: Duration = Duration::from_millis(500);

#[cfg(target_os = "linux")]
use super::x11::SecondConnection;

/// Only X11 has a second way to the window.
#[cfg(not(target_os = "linux"))]
enum SecondConnection {}

#[cfg(not(target_os = "linux"))]
impl SecondConnection {
    fn connect(_: &Window, _: &Sender<Message>) -> Option<Self> {
        None
    }

    fn present(&self, _: &Canvas, _: &[IntRect]) -> Option<()> {
        None
    }
}

pub struct Surface {
    window: Window,
    second: Option<SecondConnection>,
    keyboard: Rc<RefCell<Keyboard>>,
    title: String,
    pointer: Option<(f32, f32)>,
    is_button_down: bool,
    /// When the whole window was last presented. None if it must be now.
    presented: Option<Instant>,
    /// Word of an event can overtake the event, so a few quick polls follow it.
    quick_polls: u8,
}

fn no_window(cause: impl std::fmt::Display) -> Failure {
    Failure::Other(format!(
        "no window can be opened: {cause}. `spiel9 run` works without a display; see `spiel9 run --help`"
    ))
}

/// To be called while the process has one thread.
pub fn prepare_environment() -> Result<(), Failure> {
    if cfg!(target_os = "linux") {
        if std::env::var_os("DISPLAY").is_none_or(|display| display.is_empty()) {
            return Err(no_window("there is no display server (DISPLAY is not set)"));
        }
        // minifb crashes if this names an input method that is not running.
        // SAFETY: no other thread exists yet, so none can be reading the environment.
        #[allow(unsafe_code)]
        unsafe {
            std::env::set_var("XMODIFIERS", "@im=none");
        }
    }
    Ok(())
}

impl Surface {
    pub fn open(messages: &Sender<Message>) -> Result<Self, Failure> {
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let mut window =
            Window::new("spiel9", Viewport::USUAL.width, Viewport::USUAL.height, options).map_err(
                |error| no_window(format_args!("the display server did not answer ({error})")),
            )?;
        window.set_target_fps(0);
        let keyboard = Rc::default();
        window.set_input_callback(Box::new(Callback(Rc::clone(&keyboard))));
        let second = SecondConnection::connect(&window, messages);
        Ok(Self {
            window,
            second,
            keyboard,
            title: "spiel9".into(),
            pointer: None,
            is_button_down: false,
            presented: None,
            quick_polls: 0,
        })
    }

    pub fn is_open(&self) -> bool {
        self.window.is_open()
    }

    pub fn viewport(&self) -> Viewport {
        let (width, height) = self.window.get_size();
        Viewport { width: width.max(1), height: height.max(1) }
    }

    pub fn set_title(&mut self, title: &str) {
        if title != self.title {
            self.window.set_title(title);
            self.title = title.into();
            // The request waits in a buffer until the next poll.
            self.quick_polls = self.quick_polls.max(1);
        }
    }

    pub fn poll_interval(&self) -> Duration {
        match self.second {
            Some(_) if self.quick_polls > 0 => Duration::from_millis(1),
            Some(_) => SLOW_POLL,
            None => QUICK_POLL,
        }
    }

    #[cfg(target_os = "linux")]
    pub fn expect_events(&mut self) {
        self.quick_polls = 3;
    }

    #[cfg(target_os = "linux")]
    pub fn invalidate(&mut self) {
        self.presented = None;
    }

    pub fn poll(&mut self) -> Vec<Input> {
        self.quick_polls = self.quick_polls.saturating_sub(1);
        let was_active = self.window.is_active();
        self.window.update();
        if was_active && !self.window.is_active() {
            self.keyboard.borrow_mut().lose_focus();
        }
        let mut inputs = self.keyboard.borrow_mut().take_inputs();
        if self.second.is_none() {
            self.poll_mouse(&mut inputs);
        }
        inputs
    }

    fn poll_mouse(&mut self, inputs: &mut Vec<Input>) {
        let (pointer, is_down) = (
            self.window.get_unscaled_mouse_pos(MouseMode::Discard),
            self.window.get_mouse_down(MouseButton::Left),
        );
        if std::mem::replace(&mut self.pointer, pointer) != pointer {
            inputs.push(Input::Pointer(pointer));
        }
        if std::mem::replace(&mut self.is_button_down, is_down) != is_down {
            inputs.push(if is_down { Input::Click } else { Input::Release });
        }
        inputs.extend(
            self.window
                .get_scroll_wheel()
                .filter(|(_, up)| *up != 0.0)
                .map(|(_, up)| Input::Wheel(-up.signum() as i32)),
        );
    }

    /// Shows the parts of the canvas that have changed, or all of it where that is due.
    pub fn present(&mut self, canvas: &Canvas, changed: &[IntRect]) {
        let Viewport { width, height } = canvas.viewport();
        let is_stale =
            self.presented.is_none_or(|time| self.second.is_none() && time.elapsed() > REFRESH);
        let whole = Vec::from_iter(IntRect::from_xywh(0, 0, width as u32, height as u32));
        let areas = if is_stale { &whole[..] } else { changed };
        if areas.is_empty() {
            return;
        }
        if self.second.as_ref().and_then(|second| second.present(canvas, areas)).is_none() {
            // It fails only for a buffer of the wrong size, and a resize is followed by a new canvas.
            self.window.update_with_buffer(canvas.pixels(), width, height).ok();
        }
        self.presented = Some(Instant::now());
    }
}
