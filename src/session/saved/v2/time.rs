//! The time module and its modes. Times are in hundredths of a second, and moments count from 1970.

use crate::session::saved::repairs::*;
use crate::session::saved::salvage::{Salvage, structs};
use serde::{Deserialize, Serialize};

pub const ACCURACY_FACTOR: &str = "the clock's accuracy factor";
pub const ALARMS: &str = "the alarms";
pub const CLOCK_SETTING: &str = "the setting of the clock";
pub const STOPWATCH: &str = "the stopwatch";

structs! {
    #[derive(Serialize)]
    pub struct TimeModule {
        has_24_hour_clock: bool => "the choice of 12 or 24 hours",
        clock_shows_date: bool => "the choice of what the clock shows",
        /// Ahead of the computer's clock.
        offset: i64 => CLOCK_SETTING,
        /// In tenths.
        accuracy_factor: i32 => ACCURACY_FACTOR,
        /// By the computer's clock.
        last_set: Option<i64> => ACCURACY_FACTOR,
        stopwatch: Stopwatch => STOPWATCH,
        alarms: Vec<Alarm> => ALARMS,
    }

    #[derive(Serialize)]
    pub struct Stopwatch {
        reading: i64,
        /// When, by the computer's clock, a running one had that reading.
        started: Option<i64>,
        is_due: bool => STOPWATCH,
    }

    #[derive(Serialize)]
    pub struct Alarm {
        /// By the calculator's clock.
        time: i64,
        repeat: Option<i64>,
        message: String,
        state: AlarmState => "whether an alarm was past due",
    }
}

#[derive(Default, Serialize, Deserialize)]
pub enum AlarmState {
    #[default]
    Set,
    Due,
    Bypassed,
    PastDue,
    Reminding,
}

impl Salvage for AlarmState {}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum TimeMode {
    Clock,
    Stopwatch {
        store: u16,
        recall: u16,
        shows_differences: bool,
        is_recalling: bool,
        has_three_digits: bool,
        hides_pointer: bool,
        /// Its value so far, and the number of its digits.
        half_pointer: Option<(u16, u8)>,
        returns_pointers: bool,
        then_run: bool,
    },
    AlarmList {
        index: usize,
        view: AlarmView,
        is_halted: bool,
        then_run: bool,
    },
    Ringing {
        /// Without one, it is the stopwatch's.
        alarm: Option<usize>,
        beats: u8,
        is_dark: bool,
        answer: Option<AlarmAnswer>,
        then: AfterAlarm,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum AlarmView {
    TimeAndDate,
    Time,
    Date,
    Repeat,
    StartOfMessage,
    EndOfMessage,
    Clock { time: i64 },
}

#[derive(Serialize, Deserialize)]
pub enum AlarmAnswer {
    Acknowledge,
    Keep,
}

#[derive(Serialize, Deserialize)]
pub enum AfterAlarm {
    Idle,
    Run,
    Ask,
    Clock,
    Off,
}
