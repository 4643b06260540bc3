//! What minifb leaves undone, in one file for each system. Each has the same few items.

#[cfg_attr(target_os = "linux", path = "x11/mod.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod own;

pub use own::{System, had_no_dialog, prepare_process, show_failure};

/// Where the mouse is taken from.
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(dead_code, reason = "each system uses its own")]
pub enum Mouse {
    /// minifb, which keeps only the button's level.
    Polled,
    /// Clicks and the wheel come in order with the keys; only the pointer is polled.
    Queued,
    /// Everything comes as a message, which also wakes the loop.
    Sent,
}
