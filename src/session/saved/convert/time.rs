//! The time module.

use super::saved;
use crate::machine::time::TimeModule;
use crate::session::saved::repairs::*;

pub fn save(time: &TimeModule) -> saved::TimeModule {
    saved::TimeModule { has_24_hour_clock: time.has_24_hour_clock }
}

pub fn restore(saved: saved::TimeModule, _: &mut Repairs) -> TimeModule {
    TimeModule { has_24_hour_clock: saved.has_24_hour_clock }
}
