//! The functions of the time module.

mod dates;

use super::{Next, Origin, Outcome};
use crate::instruction::Function;
use crate::machine::{Fault, Machine, flags};
use jiff::civil::DateTime;
use std::time::Duration;

/// The time of day, worked out only when a step asks for it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    pub start: DateTime,
    /// In nanoseconds.
    pub elapsed: u64,
}

impl Clock {
    pub fn now(&self) -> DateTime {
        self.start.saturating_add(Duration::from_nanos(self.elapsed))
    }
}

/// What a time function asks of the scheduler.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    ListAlarms,
}

pub(super) fn run(
    machine: &mut Machine,
    function: Function,
    origin: Origin,
    clock: &Clock,
) -> Outcome {
    use Function::{
        Adate, Atime, Atime24, Clk12, Clk24, Date, DatePlus, Ddays, Dmy, Dow, Mdy, Time,
    };
    match function {
        Time => dates::time(machine, clock.now(), origin),
        Date => dates::date(machine, clock.now().date(), origin),
        Dow => dates::day_of_week(machine, origin)?,
        DatePlus => dates::add_days(machine)?,
        Ddays => dates::days_between(machine)?,
        Adate => dates::append_date(machine)?,
        Atime => dates::append_time(machine, machine.time.has_24_hour_clock)?,
        Atime24 => dates::append_time(machine, true)?,
        Clk12 | Clk24 => machine.time.has_24_hour_clock = function == Clk24,
        Mdy | Dmy => machine.flags.put(flags::DAY_FIRST, function == Dmy),
        Function::Almcat => return Ok(Next::Time(Request::ListAlarms)),
        _ => return Err(Fault::Nonexistent),
    }
    Ok(Next::Go)
}
