//! Lets simulated time pass, and runs programs in it.

use super::pace::NULL_AFTER;
use super::{Activity, Calculator, Pace};
use std::time::Duration;

const MOST_EVENTS: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Runaway {
    #[error(
        "the program was still running after {0} steps, and was stopped; --max-steps sets this limit"
    )]
    Steps(u64),
    #[error("the program was still running after a million messages and tones, and was stopped")]
    Events,
}

impl Calculator {
    /// Does all that falls due in this time, which may be a step for each 250 ns of it: pass it in
    /// slices to stay responsive. Then take the events, and draw.
    pub fn advance(&mut self, time: Duration) {
        let mut left = u64::try_from(time.as_nanos()).unwrap_or(u64::MAX);
        while self.is_timed() && self.delay <= left {
            left -= self.delay;
            self.go_on();
        }
        self.pass(left);
    }

    /// Runs until the calculator stops or waits for a key, however long that takes in simulated time.
    /// After an error the program is halted, and the calculator is still fit to be saved.
    pub fn settle(&mut self, most_steps: u64) -> Result<(), Runaway> {
        let mut steps = 0;
        while !self.is_waiting() {
            if self.activity == Activity::Running {
                if steps == most_steps || self.events.len() > MOST_EVENTS {
                    self.halt();
                    return Err(if steps == most_steps {
                        Runaway::Steps(steps)
                    } else {
                        Runaway::Events
                    });
                }
                steps += 1;
            }
            self.go_on();
        }
        self.scroll = 0;
        Ok(())
    }

    /// Lets this time pass, and then settles.
    pub fn wait(&mut self, time: Duration, most_steps: u64) -> Result<(), Runaway> {
        let mut left = u64::try_from(time.as_nanos()).unwrap_or(u64::MAX);
        let mut steps = 0;
        while self.is_timed() && self.delay <= left {
            if steps == most_steps {
                self.halt();
                return Err(Runaway::Steps(steps));
            }
            steps += 1;
            left -= self.delay;
            self.go_on();
        }
        self.pass(left);
        self.settle(most_steps)
    }

    /// How long the caller may sleep before it must [`Self::advance`]. `None` is until a key.
    pub fn next_change(&self) -> Option<Duration> {
        let cell = self.current_pace().scroll_cell().max(1);
        let activity = self.is_timed().then_some(self.delay);
        let scroll = (self.scroll > 0).then(|| (self.scroll - 1) % cell + 1);
        let null =
            self.held.and_then(|(_, time)| NULL_AFTER.checked_sub(time)).filter(|&left| left > 0);
        [activity, scroll, null].into_iter().flatten().min().map(Duration::from_nanos)
    }

    /// Switches to the instant pace until the next prompt. Time must still pass to get there.
    pub fn hurry(&mut self) {
        self.scroll = 0;
        if matches!(self.activity, Activity::Running | Activity::Paused) {
            (self.is_hurried, self.delay) = (true, 1);
        }
    }

    /// Stops whatever is going on, between two steps.
    pub fn halt(&mut self) {
        if self.activity != Activity::Off {
            self.activity = Activity::Idle;
        }
        self.is_hurried = false;
    }

    pub(super) fn current_pace(&self) -> Pace {
        if self.is_hurried { Pace::Instant } else { self.pace }
    }

    pub(super) fn run_after(&mut self, wait: u64) {
        self.activity = Activity::Running;
        self.delay = wait.max(self.current_pace().step());
    }

    fn is_timed(&self) -> bool {
        match self.activity {
            Activity::AwaitingKey { .. } | Activity::Editing(_) => true,
            _ => !self.is_waiting(),
        }
    }

    #[inline]
    fn pass(&mut self, time: u64) {
        self.clock.elapsed = self.clock.elapsed.saturating_add(time);
        self.delay = self.delay.saturating_sub(time);
        self.scroll = self.scroll.saturating_sub(time);
        if let Some((_, held_for)) = &mut self.held {
            *held_for = held_for.saturating_add(time);
        }
    }

    /// Lets the delay pass, and does what comes after it.
    #[inline(always)]
    fn go_on(&mut self) {
        self.pass(self.delay);
        match self.activity {
            Activity::Running if self.machine.programs.in_module() => self.step_module(),
            Activity::Running => {
                self.delay = self.current_pace().step();
                self.step_program();
            }
            Activity::Paused => {
                self.end_input();
                self.is_shifted = false;
                self.run_after(0);
            }
            Activity::AwaitingKey { wait, then_run } => self.end_key_wait(wait, then_run, None),
            Activity::Catalog(catalog) => self.list_entry(catalog, catalog.index.saturating_add(1)),
            Activity::Editing(editor) => self.tick_editor(editor),
            Activity::Time(mode) => match mode {},
            Activity::Off | Activity::Idle | Activity::AwaitingReply => {}
        }
    }
}
