//! The built-in program: starting it, running it, and leaving it.

use super::{Activity, Calculator, Event, LastKeyed};
use crate::execute::{KeyWait, Next};
use crate::game::{Game, Notes, SEED_LIMIT, Setup};
use crate::machine::{Fault, Value};
use crate::number::Number;
use crate::theory::chance::{draw_below, stream};
use jiff::civil::DateTime;

impl Calculator {
    /// What the player has been shown of the game in progress, or else of the last one.
    pub fn notes(&self) -> Option<Notes> {
        self.game.as_ref().map(Game::notes)
    }

    pub fn has_live_game(&self) -> bool {
        self.game.as_ref().is_some_and(Game::is_live)
    }

    pub fn asks_yes_or_no(&self) -> bool {
        matches!(self.activity, Activity::AwaitingKey { wait: KeyWait::YesOrNo, .. })
    }

    /// Whether R/S would now play a row.
    pub fn has_row_keyed(&self) -> bool {
        self.game.as_ref().is_some_and(Game::awaits_row) && self.last_keyed == LastKeyed::Number
    }

    /// Sets up the next game, however it is started. Those after it are ordinary ones again.
    pub fn plan_game(&mut self, setup: Setup) {
        self.next_game = setup;
    }

    /// Abandons any game and starts another, which deals as time passes.
    pub fn start_game(&mut self, setup: Setup) {
        self.abandon_game();
        self.make_ready();
        self.plan_game(setup);
        self.machine.programs.clear_returns();
        self.machine.programs.enter_module();
        self.start_running();
    }

    /// Keys a row, counted from 0, whatever mode the calculator has been left in. It is ignored
    /// unless the game awaits one, and judged as time passes.
    pub fn play_row(&mut self, row: usize) {
        if self.game.as_ref().is_some_and(Game::awaits_row) {
            self.make_ready();
            self.machine.stack.recall(Number::whole(row as i64 + 1));
            self.last_keyed = LastKeyed::Number;
            self.run_from_pointer();
        }
    }

    /// Marks the game as helped, if its matrix is still to be played.
    pub fn accept_help(&mut self, show_hint: bool) {
        if let Some(game) = &mut self.game {
            game.accept_help(show_hint);
        }
    }

    /// Leaves the game for the plain calculator. Its score comes with the next events.
    pub fn abandon_game(&mut self) {
        if self.has_live_game() {
            self.make_ready();
            self.close_game();
            self.machine.programs.clear_returns();
            self.machine.programs.leave_module();
        }
    }

    /// A seed that differs from one moment to the next.
    pub fn seed_from_clock(&self) -> u64 {
        let moment = self.clock.now().duration_since(DateTime::default()).as_nanos();
        draw_below(&mut stream(moment as u64, 0), SEED_LIMIT)
    }

    pub(super) fn close_game(&mut self) {
        if let Some(game) = self.game.as_mut().filter(|game| game.is_live()) {
            self.events.push(Event::GameOver(game.close(&mut self.machine)));
        }
    }

    /// Looks at what the player has done to the machine. Going to another program abandons the game.
    pub(super) fn watch_game(&mut self) {
        if let Some(game) = &mut self.game {
            game.watch(&self.machine);
        }
        if !self.machine.programs.in_module() {
            self.close_game();
        }
    }

    /// R/S.
    pub(super) fn run_from_pointer(&mut self) {
        let x = self.machine.stack.x;
        let answer = match std::mem::take(&mut self.last_keyed) {
            LastKeyed::Number | LastKeyed::NumberAndEnter => Some(x),
            LastKeyed::Text => Some(Value::from_text(self.machine.alpha.codes())),
            LastKeyed::Other => Some(x).filter(|x| x.number().is_err()),
        };
        if let Some(game) = &mut self.game {
            game.answer(answer);
        }
        self.start_running();
    }

    pub(super) fn reply(&mut self, goes_on: bool) {
        if let Some(game) = &mut self.game {
            game.reply(goes_on);
        }
    }

    pub(super) fn step_module(&mut self) {
        self.run_after(0);
        if let Err(fault) = self.try_step_module() {
            self.close_game();
            self.machine.programs.clear_returns();
            self.machine.programs.leave_module();
            self.fail(fault);
        }
    }

    fn try_step_module(&mut self) -> Result<(), Fault> {
        let Some(game) = self.game.as_mut().filter(|game| game.is_live()) else {
            let Setup { seed, level, fair } = self.next_game;
            let seed = seed.unwrap_or_else(|| self.seed_from_clock());
            self.game = Some(Game::start(&mut self.machine, seed, level, fair)?);
            self.next_game = Setup::default();
            return Ok(());
        };
        let (next, verdict) = game.step(&mut self.machine)?;
        let has_ended = game.has_ended();
        self.events.extend(verdict.map(Event::Round));
        self.follow(next);
        if has_ended {
            self.close_game();
            self.machine.programs.leave_module();
            if !self.machine.programs.return_to_caller() {
                self.follow(Next::Stop);
            }
        }
        Ok(())
    }
}
