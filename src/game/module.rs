//! SPIEL9 as the calculator sees it: a program in a plug-in module.

use super::common::{Answer, Mark, Mode, Phase, Score, Setup};
use super::kept::Unfinished;
use super::notes::Notes;
use super::records::Records;
use super::round::{Page, Round};
use super::state::Game;
use crate::hp41::calculator::{Change, Cue, Key, Module};
use crate::hp41::execute::Next;
use crate::hp41::machine::{Fault, Machine, Value};
use jiff::civil::{Date, DateTime};
use std::time::Duration;

#[derive(Clone, Debug, Default)]
pub struct Spiel9 {
    /// The game in progress, or else the last one. It holds the secrets, so the pad uses [`Self::notes`].
    pub game: Option<Game>,
    /// What the program plays when it is next started.
    pub next_game: Setup,
    /// What it plays after that.
    pub later_games: Setup,
    pub records: Records,
    /// The answers that have been judged, until someone takes them. They are not saved.
    pub played: Vec<Answer>,
}

impl Spiel9 {
    /// What the player has been shown of the game in progress, or else of the last one.
    pub fn notes(&self) -> Option<Notes> {
        self.game.as_ref().map(|game| game.notes(&self.records))
    }

    /// Lists the pages of that game's rounds that have ended, oldest first.
    pub fn ended_pages(&self) -> Vec<Page> {
        let Some(game) = &self.game else { return Vec::new() };
        game.ended_rounds().map(|round| round.page(game.score)).collect()
    }

    /// Makes one of those pages alone, counting back from the last.
    pub fn ended_page(&self, rounds_back: usize) -> Option<Page> {
        let game = self.game.as_ref()?;
        Some(game.ended_rounds().nth_back(rounds_back)?.page(game.score))
    }

    /// How the game stands, while it is on.
    pub fn live_score(&self) -> Option<Score> {
        self.game.as_ref().filter(|game| game.is_live()).map(|game| game.score)
    }

    /// Finds the game of a mode that can be gone on with, on the calculator or among the kept ones.
    /// In a mode with a calendar, a date names it.
    pub fn unfinished(&self, mode: Mode, date: Option<Date>) -> Option<Unfinished> {
        let is_asked = |score: Score| score.mode == mode && score.date() == date;
        if let Some(game) = self.game.as_ref().filter(|game| game.is_live() && is_asked(game.score))
        {
            return game.unfinished();
        }
        let kept = self.records.kept.games.iter().find(|game| is_asked(game.score))?;
        Unfinished::of(kept.score, Some(&kept.round), false)
    }

    /// Counts the answers to the latest round.
    pub fn answers(&self) -> usize {
        self.round().map_or(0, |round| round.task().answers())
    }

    /// Whether a wrong answer to the latest round leaves it open.
    pub fn has_second_try(&self) -> bool {
        self.round().is_some_and(|round| round.task().has_second_try())
    }

    /// Whether the latest round has been judged, and is over.
    pub fn has_outcome(&self) -> bool {
        self.round().is_some_and(|round| round.board.outcome.is_some())
    }

    fn round(&self) -> Option<&Round> {
        self.game.as_ref()?.round.as_ref()
    }

    pub fn awaits_answer(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.phase == Phase::AwaitAnswer)
    }

    /// Whether the whole matrix has been shown, and can take an answer.
    pub fn is_open(&self) -> bool {
        self.is_active()
            && self.round().is_some_and(|round| round.board.is_shown() && round.is_open())
    }

    fn open_round(&mut self) -> Option<&mut Round> {
        self.game.as_mut()?.open_round()
    }

    /// Marks the game as helped, if its matrix is still to be played.
    pub fn accept_help(&mut self) {
        if let Some(game) = &mut self.game
            && let Some(round) = game.open_round()
        {
            round.board.work.is_helped = true;
            let matrix = round.board.matrix.clone();
            game.score.helped = true;
            self.accept_solution(&matrix);
        }
    }

    /// Notes that the player has seen into one of the game's matrices, in case that is dealt again.
    pub fn accept_solution(&mut self, matrix: &[Vec<i8>]) {
        if let Some(game) = &self.game {
            self.records.modes.of_mut(game.score.mode).note_help(matrix);
        }
    }

    /// Gives one more hint, and tells whether there was one to give.
    pub fn take_hint(&mut self) -> bool {
        let has_hints = self.live_score().is_some_and(|score| score.mode.facts().has_hints);
        let Some(round) = self.open_round().filter(|round| has_hints && round.board.is_shown())
        else {
            return false;
        };
        let is_given = round.task.get_mut().take_hint(&mut round.board);
        if is_given {
            self.accept_help();
        }
        is_given
    }

    /// Makes a pencil mark, or rubs it out. Tells whether there was an open matrix to take it.
    pub fn toggle_mark(&mut self, mark: Mark) -> bool {
        let Some(round) = self.open_round().filter(|round| mark.fits(round.board.size())) else {
            return false;
        };
        round.board.work.toggle(mark);
        true
    }

    /// Writes an element down, or rubs it out. `place` counts the cells row by row.
    pub fn copy_element(&mut self, place: usize, element: Option<i8>) {
        if let Some(round) = self.open_round().filter(|round| place < round.board.elements_shown) {
            let copied = &mut round.board.work.copied;
            copied.resize(copied.len().max(place + 1), None);
            copied[place] = element;
        }
    }

    /// Goes back to show the row that the game has stopped after. The program must then be run on.
    pub fn repeat_row(&mut self) {
        if let Some(game) = &mut self.game
            && let Phase::Copying { row, from } = game.phase
        {
            game.phase = Phase::Elements { row, from };
        }
    }

    /// Sets a row's share in the answer that the player is putting together.
    pub fn set_share(&mut self, row: usize, parts: u8) {
        if let Some(round) = self.open_round() {
            round.task.get_mut().set_share(row, parts);
        }
    }

    /// Returns the number that answers with those shares, once all are placed.
    pub fn draft(&self) -> Option<i64> {
        self.round()?.task().draft()
    }

    /// Gives up the task that awaits its answer, if it allows that. The program must then be run on.
    pub fn give_up(&mut self) {
        if let Some(game) = &mut self.game
            && game.phase == Phase::AwaitAnswer
            && game.round.as_mut().is_some_and(|round| round.task.get_mut().give_up())
        {
            game.phase = Phase::Report { line: 0 };
        }
    }

    /// Adds time for which the player has had the open matrix in sight.
    pub fn count_time(&mut self, time: Duration) {
        if let Some(round) = self.open_round().filter(|round| round.board.is_shown()) {
            round.board.work.time = round.board.work.time.saturating_add(time);
        }
    }
}

/// Spells a keyed number as its digits. Anything but a whole number is spelled as no digits.
fn digits_of(keyed: Value, leading_zeros: usize) -> String {
    match keyed.number().ok().and_then(|number| number.to_whole()) {
        Some(0) => "0".repeat(leading_zeros.max(1)),
        Some(whole @ 1..) => "0".repeat(leading_zeros) + &whole.to_string(),
        _ => String::new(),
    }
}

impl Module for Spiel9 {
    const PROGRAM: &'static str = "SPIEL9";

    fn is_active(&self) -> bool {
        self.game.as_ref().is_some_and(Game::is_live)
    }

    fn step(&mut self, machine: &mut Machine, now: DateTime) -> Result<Cue, Fault> {
        let Some(game) = self.game.as_mut().filter(|game| game.is_live()) else {
            self.game = Some(Game::start(machine, self.next_game, now, &mut self.records)?);
            self.next_game = self.later_games;
            return Ok(Cue::Step(Next::Go));
        };
        let (cue, played) = game.step(machine, &mut self.records, now.date())?;
        self.played.extend(played);
        Ok(cue)
    }

    fn has_ended(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.phase == Phase::Over)
    }

    fn resume(&mut self, keyed: Option<Value>, leading_zeros: usize) {
        let digits = keyed.map(|keyed| digits_of(keyed, leading_zeros));
        self.game.iter_mut().for_each(|game| game.answer(digits.as_deref()));
    }

    fn reply(&mut self, key: Key) -> bool {
        let Some(game) = &mut self.game else { return false };
        match key.legends().blue {
            Some(letter @ ('Y' | 'N')) => game.reply(letter == 'Y'),
            Some('R') => return game.retry(),
            _ => return false,
        }
        true
    }

    fn is_battery_low(&self) -> bool {
        self.game.as_ref().is_some_and(Game::is_battery_low)
    }

    fn observe(&mut self, machine: &mut Machine, change: Change) {
        if let Some(borrowed) = self.game.as_mut().and_then(|game| game.borrowed.as_mut()) {
            borrowed.observe(machine, change);
        }
    }

    fn give_back(&self, machine: &mut Machine) {
        if let Some(borrowed) = self.game.as_ref().and_then(|game| game.borrowed.as_ref()) {
            borrowed.give_back(machine);
        }
    }

    fn close(&mut self, now: DateTime) {
        if let Some(game) = &mut self.game {
            game.close(&mut self.records, now.date());
        }
    }

    fn reset(&mut self) {
        self.game = None;
        self.next_game = self.later_games;
    }
}
