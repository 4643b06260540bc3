//! Lets simulated time pass, and runs programs in it.

use super::pace::{GETKEY_TIMEOUT, MILLISECOND, NULL_AFTER};
use super::{Activity, Calculator, Event, Key, Pace};
use crate::execute::{KeyWait, Next, Origin, execute};
use crate::instruction::{EntryKey, Step};
use crate::machine::display::WIDTH;
use crate::machine::{Fault, flags};
use crate::number::Number;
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
            Activity::AwaitingKey { .. } => true,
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
            Activity::Off | Activity::Idle | Activity::AwaitingReply => {}
        }
    }

    /// One step at the pointer, whether running or by SST.
    #[inline(always)]
    pub(super) fn step_program(&mut self) {
        let at = self.machine.programs.pointer();
        let step = self.machine.programs.fetch();
        match execute(&mut self.machine, &step, Origin::Program, &self.clock) {
            Ok(Next::Go | Next::Answer(true)) => {}
            // An END is never skipped.
            Ok(Next::Skip | Next::Answer(false)) => drop(self.machine.programs.fetch()),
            Ok(next) => self.follow(next),
            Err(_) if self.machine.flags.take(flags::IGNORE_ERROR) => {}
            Err(fault) => {
                self.machine.programs.go_to(at);
                self.fail(fault);
            }
        }
    }

    pub(super) fn step_from_keyboard(&mut self, step: &Step) -> Result<(), Fault> {
        match execute(&mut self.machine, step, Origin::Keyboard, &self.clock)? {
            Next::Answer(yes) => self.machine.show(if yes { "YES" } else { "NO" }),
            next => self.follow(next),
        }
        Ok(())
    }

    pub(super) fn fail(&mut self, fault: Fault) {
        self.machine.show(&fault.to_string());
        self.scroll = 0;
        self.halt();
    }

    /// Does what a step asks for. Only a running program waits.
    pub(super) fn follow(&mut self, next: Next) {
        let (is_running, pace) = (self.activity == Activity::Running, self.current_pace());
        match next {
            Next::Go | Next::Skip | Next::Answer(_) => {}
            Next::Label => self.move_goose(),
            Next::Run => self.start_running(),
            Next::Stop => self.halt(),
            Next::Show if is_running => self.show_for(pace.glance()),
            Next::ShowAndStop if is_running => {
                self.scroll = self.announce();
                self.halt();
            }
            Next::Pause if is_running => self.pause(),
            Next::Show | Next::ShowAndStop | Next::Pause => {}
            Next::Tones(tones) => {
                self.sound(tones);
                if is_running {
                    self.run_after(pace.tone() * tones.len() as u64);
                }
            }
            Next::AwaitKey(wait) => {
                self.activity = Activity::AwaitingKey { wait, then_run: is_running };
                self.is_hurried = false;
                self.delay = match wait {
                    KeyWait::Character { tenths } => (u64::from(tenths) * 100).max(1) * MILLISECOND,
                    KeyWait::Code => GETKEY_TIMEOUT,
                };
            }
            Next::EnterModule { run } => {
                self.close_game();
                if run {
                    self.start_running();
                }
            }
            Next::ListFiles => self.list_files(is_running),
            Next::Off => self.switch_off(),
        }
    }

    pub(super) fn start_running(&mut self) {
        (self.machine.message, self.goose, self.in_program_mode) = (None, 0, false);
        self.machine.stack.lift_disabled = false;
        self.run_after(0);
    }

    /// Starts a PSE, or starts it again after a key.
    pub(super) fn pause(&mut self) {
        self.activity = Activity::Paused;
        self.delay = self.current_pace().pause().max(1);
    }

    pub(super) fn sound(&mut self, tones: &[u8]) {
        if self.machine.flags.is_set(flags::AUDIO) {
            self.events.extend(tones.iter().copied().map(Event::Tone));
        }
    }

    pub(super) fn move_goose(&mut self) {
        if self.machine.message.is_none() {
            self.goose = self.goose.wrapping_add(1) % WIDTH as u8;
        }
    }

    /// The start of a long message stays for half its time, and its end for the other half.
    pub(super) fn show_for(&mut self, stay: u64) {
        let scrolling = self.announce();
        self.scroll = if scrolling > 0 { scrolling + stay / 2 } else { 0 };
        self.run_after(scrolling + stay);
    }

    /// Reports the message, and gives the time that it takes to scroll.
    fn announce(&mut self) -> u64 {
        let Some(message) = &self.machine.message else { return 0 };
        self.events.push(Event::Shown(message.to_string()));
        message.overhang() as u64 * self.current_pace().scroll_cell()
    }

    /// Hands a key, or the lack of one, to GETKEY or GETKEYX.
    pub(super) fn end_key_wait(&mut self, wait: KeyWait, then_run: bool, key: Option<Key>) {
        let code = Number::whole(key.map_or(0, Key::code).into());
        match (wait, key) {
            (KeyWait::Code, _) => self.machine.stack.recall(code),
            (KeyWait::Character { .. }, Some(Key::Shift)) => return self.is_shifted ^= true,
            (KeyWait::Character { .. }, _) => {
                let shifted = std::mem::take(&mut self.is_shifted);
                let character = key.map_or(0, |key| self.character_of(key, shifted));
                self.machine.stack.replace_x(code.negated_if(shifted));
                self.machine.stack.recall(usize::from(character));
            }
        }
        if then_run { self.run_after(0) } else { self.halt() }
    }

    /// What GETKEYX reports: any character in ALPHA mode, and otherwise those of a number.
    fn character_of(&self, key: Key, shifted: bool) -> u8 {
        use super::keys::Meaning::{Character, Entry};
        match if self.takes_letters() { key.alpha_meaning(shifted) } else { key.meaning(shifted) } {
            Character(code) => code,
            Entry(EntryKey::Digit(digit)) => b'0' + digit,
            Entry(EntryKey::Point) => self.machine.flags.marks().radix() as u8,
            Entry(EntryKey::ChangeSign) => b'-',
            _ => 0,
        }
    }
}
