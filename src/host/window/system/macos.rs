//! macOS, where minifb does it all: the system scales the window, and has its own dialogs.

use super::Mouse;
use crate::app::Monitor;
use crate::host::Failure;
use crate::host::window::Message;
use crate::host::window::keyboard::SharedKeyboard;
use crate::ui::{Canvas, Viewport};
use std::sync::mpsc::Sender;
use tiny_skia::IntRect;

pub fn prepare_process() -> Result<(), String> {
    Ok(())
}

pub fn show_failure(_: &Failure) {}

pub fn had_no_dialog() -> bool {
    false
}

pub struct System;

impl System {
    pub fn connect() -> (Self, Monitor) {
        (Self, Monitor::default())
    }

    pub fn attach(&mut self, _: &minifb::Window, _: &SharedKeyboard, _: &Sender<Message>) -> Mouse {
        Mouse::Polled
    }

    pub fn set_sizes(&self, _smallest: Viewport, _now: Option<Viewport>) {}

    pub fn present(&self, _: &Canvas, _: &[IntRect]) -> Option<()> {
        None
    }
}
