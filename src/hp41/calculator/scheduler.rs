//! Lets simulated time pass, and runs programs in it. There are two deadlines: the end of the
//! activity's delay, and the next alarm.

use super::effort;
use super::{Activity, Calculator, Module, Ringing, TimeMode};
use crate::hp41::machine::printer::FULL_TAPE;
use std::time::Duration;

const MOST_OUTPUT: usize = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Runaway {
    #[error(
        "the program was still running after {0} steps, and was stopped; --max-steps sets this limit"
    )]
    Steps(u64),
    #[error(
        "the program was still running after the work of {0} plain steps, and was stopped; \
        a larger --max-steps allows more"
    )]
    Effort(u64),
    #[error("the program was still running after a million {0}, and was stopped")]
    Output(&'static str),
}

#[derive(Clone, Copy)]
pub(super) struct Deadline {
    /// The nanoseconds from now.
    pub after: u64,
    is_alarm: bool,
}

/// What a stretch of a program has used up.
#[derive(Default)]
pub(super) struct Usage {
    steps: u64,
    effort: u64,
    pub time: u64,
}

pub(super) fn nanoseconds(time: Duration) -> u64 {
    u64::try_from(time.as_nanos()).unwrap_or(u64::MAX)
}

impl<M: Module> Calculator<M> {
    /// Stops the owner's program, so that the tape neither grows without end nor loses its start.
    pub(super) fn stop_at_full_tape(&mut self) {
        if self.machine.printer.tape.len() >= FULL_TAPE
            && self.state.activity == Activity::Running
            && !self.machine.programs.in_module()
        {
            self.machine.show("TAPE FULL");
            self.state.scroll = 0;
            self.halt();
        }
    }

    /// Lets this many nanoseconds pass, and then runs until the calculator waits for a key.
    pub(super) fn run_within_limits(
        &mut self,
        mut left: u64,
        most_steps: u64,
        most_effort: u64,
    ) -> Result<(), Runaway> {
        let mut used = Usage::default();
        loop {
            let is_needed = |deadline: &Deadline| deadline.after <= left || !self.is_waiting();
            let Some(deadline) = self.deadline().filter(is_needed) else {
                self.pass(std::mem::take(&mut left));
                // A key script does not wait to read the rest of an alarm's message.
                match self.state.activity {
                    Activity::Time(mode @ TimeMode::Ringing(Ringing { answer: Some(_), .. })) => {
                        mode.tick(&mut self.context())
                    }
                    _ => break,
                }
                continue;
            };
            if deadline.is_alarm || self.state.activity == Activity::Running {
                self.check_limits(&used, most_steps, most_effort).inspect_err(|_| self.halt())?;
                used.steps += 1;
            }
            let is_step = !deadline.is_alarm
                && self.state.activity == Activity::Running
                && !self.machine.programs.in_module();
            used.effort +=
                if is_step { effort::of_next_step(&self.machine) } else { effort::SLOW_STEP };
            self.reach_deadline(deadline);
            let effort_left = most_effort.saturating_sub(used.effort);
            let quick = self.run_quick_steps(most_steps - used.steps, effort_left, u64::MAX);
            used.steps += quick.steps;
            used.effort += quick.effort;
            left = left.saturating_sub(deadline.after).saturating_sub(quick.time);
        }
        // The script's result must not be a display that is dark between two flashes.
        if let Activity::Time(TimeMode::Ringing(ringing)) = &mut self.state.activity {
            ringing.is_dark = false;
        }
        self.state.scroll = 0;
        Ok(())
    }

    fn check_limits(&self, used: &Usage, most_steps: u64, most_effort: u64) -> Result<(), Runaway> {
        if used.steps == most_steps {
            Err(Runaway::Steps(most_steps))
        } else if self.events.len() > MOST_OUTPUT {
            Err(Runaway::Output("messages and tones"))
        } else if self.machine.printer.tape.len() > MOST_OUTPUT {
            Err(Runaway::Output("printed lines"))
        } else if used.effort >= most_effort {
            Err(Runaway::Effort(most_effort))
        } else {
            Ok(())
        }
    }

    /// Returns the nanoseconds until a clock or a stopwatch on the display shows its next figure.
    pub(super) fn until_next_figure(&self) -> Option<u64> {
        let Activity::Time(mode) = self.state.activity else { return None };
        mode.until_next_figure(&self.machine, &self.time)
    }

    /// Returns the earlier of the two deadlines.
    #[inline(always)]
    pub(super) fn deadline(&self) -> Option<Deadline> {
        let delay = self.is_timed().then_some(self.state.delay);
        match self.time.until_alarm(&self.state, self.held.is_some()) {
            Some(after) if delay.is_none_or(|delay| after <= delay) => {
                Some(Deadline { after, is_alarm: true })
            }
            _ => delay.map(|after| Deadline { after, is_alarm: false }),
        }
    }

    #[inline(always)]
    pub(super) fn reach_deadline(&mut self, deadline: Deadline) {
        self.pass(deadline.after);
        if deadline.is_alarm { self.handle_due_alarms() } else { self.continue_activity() }
    }

    /// Runs a program's quick steps, which are most, without looking at the deadlines between them.
    pub(super) fn run_quick_steps(
        &mut self,
        most_steps: u64,
        most_effort: u64,
        most_time: u64,
    ) -> Usage {
        let step = self.state.current_pace().step();
        let is_undisturbed = matches!(self.state.activity, Activity::Running)
            && (self.state.delay, self.state.scroll, self.state.reading_steps) == (step, 0, 0)
            && self.held.is_none()
            && self.machine.programs.breakpoints.steps().is_empty();
        if !is_undisturbed {
            return Usage::default();
        }
        let until_alarm = self.time.until_alarm(&self.state, false);
        let before_alarm = until_alarm.map_or(u64::MAX, |after| after.saturating_sub(1));
        let most_steps = most_steps.min(most_time.min(before_alarm) / step);
        let (mut steps, mut effort) = (0, 0);
        while steps < most_steps && effort < most_effort && !self.machine.programs.is_away() {
            let programs = &self.machine.programs;
            let Some(cost) = effort::of_quick_step(programs.step_at(programs.pointer())) else {
                break;
            };
            steps += 1;
            effort += cost;
            self.time.clock.elapsed = self.time.clock.elapsed.saturating_add(step);
            if !self.execute_next_step() {
                break;
            }
        }
        Usage { steps, effort, time: steps * step }
    }

    #[inline]
    pub(super) fn pass(&mut self, time: u64) {
        self.time.clock.elapsed = self.time.clock.elapsed.saturating_add(time);
        self.state.delay = self.state.delay.saturating_sub(time);
        self.state.scroll = self.state.scroll.saturating_sub(time);
        if let Some((_, held_for)) = &mut self.held {
            *held_for = held_for.saturating_add(time);
        }
    }

    /// Does what comes after the delay.
    fn continue_activity(&mut self) {
        match self.state.activity {
            Activity::Running if self.machine.programs.in_module() => self.step_module(),
            Activity::Running => {
                if !self.stops_at_breakpoint() {
                    self.state.delay = self.take_step_time();
                    self.step_program();
                }
            }
            Activity::Paused => self.state.end_pause(),
            Activity::AwaitingKey { wait, then_run } => self.end_key_wait(wait, then_run, None),
            Activity::Catalog(catalog) => catalog.show_next(&mut self.context()),
            Activity::Editing(editor) => editor.leave(&mut self.context()),
            Activity::Time(mode) => mode.tick(&mut self.context()),
            Activity::Off | Activity::Idle | Activity::AwaitingReply => {}
        }
    }
}
