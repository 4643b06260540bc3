//! Starting and playing games from the pad.

use super::{Session, Tab};
use crate::game::{Mode, Outcome, Score, Setup, Stage, Unfinished, seed_from_clock};
use crate::hp41::calculator::Key;
use crate::hp41::instruction::first_label;
use crate::hp41::number::Number;
use jiff::civil::Date;

/// Showing the largest matrix takes fewer steps than this.
const MOST_STEPS: u64 = 200;

impl Session {
    /// Returns the level reached or, in a mode that keeps none, the level that Options has.
    pub fn level_to_start(&self, mode: Mode) -> u8 {
        let chosen = if mode.facts().takes_level { self.settings.new_game.level } else { 1 };
        self.records().level_reached(mode).unwrap_or(chosen)
    }

    pub fn new_game(&mut self, mode: Mode) {
        self.new_game_at(mode, self.level_to_start(mode));
    }

    /// Starts a game at this level. The seed in Options is used only once.
    pub fn new_game_at(&mut self, mode: Mode, level: u8) {
        let facts = mode.facts();
        let mut setup = Setup { mode, level, ..self.settings.new_game };
        if setup.seed.is_some_and(|seed| !facts.takes_seed(seed)) {
            let (title, digits) = (facts.title, facts.seed_digits);
            return self.warn(format!(
                "{title} takes a seed of up to {digits} digits. Change it on Options."
            ));
        }
        if !facts.has_calendar {
            self.settings.new_game.seed = None;
        }
        // Most deals of the first levels are trivial, so a new player gets an interesting one.
        if setup == (Setup { mode, ..Setup::default() }) && !self.records().has_results(mode) {
            setup.seed = mode.inviting_seed(seed_from_clock(self.calculator.now()));
        }
        self.start_game(setup);
    }

    pub fn start_game(&mut self, setup: Setup) {
        self.calculator.module_mut().next_game = setup;
        self.calculator.start_module();
        self.settings.tab = Tab::Game;
    }

    /// Goes on with a mode's unfinished game, or with that of a date.
    pub fn go_on(&mut self, mode: Mode, day: Option<Date>) {
        if self.calculator.module().unfinished(mode, day).is_some_and(|game| game.is_live) {
            self.settings.tab = Tab::Game;
        } else {
            self.start_game(Setup { mode, day, goes_on: true, ..Setup::default() });
        }
    }

    /// Returns the unfinished game that a new one of this mode would replace. One with a date never is.
    pub fn game_to_replace(&self, mode: Mode) -> Option<Unfinished> {
        self.calculator.module().unfinished(mode, None)
    }

    /// Whether Options asks for another game than this one, in which nothing has been done yet.
    fn options_replace(&self, game: Unfinished) -> bool {
        let Setup { seed, level, fair, .. } = self.settings.new_game;
        let facts = game.score.mode.facts();
        let fair = fair && facts.has_fair_deals;
        let asks_for_level = facts.is_one_run
            && (level, fair) != (1, false)
            && (level, fair) != (game.score.first_level, game.score.fair);
        !game.is_begun && (seed.is_some() || asks_for_level)
    }

    /// Returns the game that a mode's button goes on with.
    pub fn game_to_resume(&self, mode: Mode) -> Option<Unfinished> {
        self.game_to_replace(mode).filter(|&game| !self.options_replace(game))
    }

    /// Whether the game with this score has been left, and is kept.
    pub fn is_kept(&self, score: Score) -> bool {
        self.records().kept.in_place_of(score).is_some_and(|kept| kept.score.seed == score.seed)
    }

    /// Skips the messages that stand between an open matrix and its prompt, and tells whether the
    /// game now awaits an answer. So the pad takes an answer whenever it offers to.
    pub fn skip_to_prompt(&mut self) -> bool {
        let calculator = &mut self.calculator;
        // After a wrong answer, the way may lead through a question.
        for _ in 0..2 {
            if !calculator.module().is_open() || calculator.module().awaits_answer() {
                break;
            }
            if calculator.asks_yes_or_no() {
                calculator.tap(Key::Times);
            } else {
                calculator.workbench().run_program();
            }
            calculator.hurry();
            calculator.settle(MOST_STEPS).ok();
        }
        calculator.module().awaits_answer()
    }

    /// Keys a number and R/S at the game's prompt. It is judged as time passes.
    pub fn answer(&mut self, number: i64) {
        if self.skip_to_prompt() {
            self.calculator.run_with_number(Number::whole(number));
        }
    }

    /// Answers with the shares that have been set on the pad.
    pub fn submit(&mut self) {
        match self.calculator.module().draft() {
            Some(number) => self.answer(number),
            None => self.inform("Place all ten parts first."),
        }
    }

    pub fn give_up(&mut self) {
        if self.skip_to_prompt() {
            self.calculator.module_mut().give_up();
            self.calculator.workbench().run_program();
        }
    }

    /// Offers a new game at the level with which the last one ended: after a loss that has ended a
    /// run, or where the mode allows that.
    pub fn retry(&self) -> Option<Setup> {
        let notes = self.calculator.module().notes().filter(|notes| notes.stage == Stage::Over)?;
        let page = notes.page?;
        let Score { mode, fair, .. } = notes.score;
        let has_lost_run = page.outcome? == Outcome::Loss && mode.facts().is_one_run;
        let seed = notes.score.seed_for_retry(page.level);
        (has_lost_run || seed.is_some()).then(|| Setup {
            mode,
            seed,
            level: page.level,
            fair,
            ..Setup::default()
        })
    }

    /// Whether the calculator stands in SPIEL41, which plays without the pad.
    pub fn is_in_spiel41(&self) -> bool {
        let programs = &self.calculator.machine().programs;
        !programs.in_module()
            && first_label(&programs.steps()[programs.current()])
                .is_some_and(|name| name.to_string() == "SPIEL41")
    }

    /// Puts a matrix of the game into the Solver, which counts as help while one is still to be played.
    pub fn study(&mut self, rows: &[Vec<i8>]) {
        self.calculator.module_mut().accept_help();
        let replaced = self.solver.take_matrix(rows);
        self.record_grid(replaced);
        self.settings.tab = Tab::Solver;
    }
}
