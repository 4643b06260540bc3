//! What a round asks of the player.

use super::answer::Answer;
use super::board::{Board, Outcome};
use super::console::Console;
use super::phase::Phase;
use super::score::Score;
use super::script::{Line, Message, SCRIPT};
use crate::hp41::calculator::Cue;
use crate::hp41::machine::Fault;

/// What a step asks of the calculator, and the phase that follows it.
pub type Turn = Result<(Cue, Phase), Fault>;

/// What a task works on when it takes a step itself.
pub struct Scene<'a, 'm> {
    pub console: &'a mut Console<'m>,
    pub board: &'a mut Board,
    pub score: Score,
}

/// A task holds the answers so far, and the calculator's secrets. Each answer is followed by a report
/// on the display.
pub trait Task {
    fn prompt_message(&self) -> &'static Message {
        &SCRIPT.prompt
    }

    /// Returns the largest size that an element can have.
    fn limit(&self, level: u8) -> u8;

    /// Stores what the player can inspect of a new deal, beside its size and its limits.
    fn store_deal(&self, console: &mut Console, board: &Board) -> Result<(), Fault> {
        console.store_matrix(&board.matrix)
    }

    /// Takes a step in a way of its own. With `None`, the usual script takes it.
    fn step(&self, _: Phase, _: Scene) -> Option<Turn> {
        None
    }

    /// Lists the messages between the thinking and the first prompt.
    fn briefing(&self, _: &Board) -> Vec<Line> {
        Vec::new()
    }

    /// Takes the digits that were keyed, or else gives the phase that refuses them.
    fn answer(&mut self, digits: &str, size: usize) -> Result<(), Phase>;

    /// Returns what follows R/S with nothing keyed.
    fn without_answer(&self) -> Phase {
        Phase::Matrix
    }

    /// Counts the answers so far.
    fn answers(&self) -> usize;

    fn has_answer(&self) -> bool {
        self.answers() > 0
    }

    /// Whether the player has entered anything, even short of an answer.
    fn is_begun(&self) -> bool {
        self.has_answer()
    }

    /// Whether a wrong answer leaves the task open.
    fn has_second_try(&self) -> bool {
        false
    }

    /// Gives one more hint, and tells whether there was one to give.
    fn take_hint(&mut self, _: &mut Board) -> bool {
        false
    }

    /// Sets a row's share in the answer that is being put together, if the answer is a mix.
    fn set_share(&mut self, _row: usize, _parts: u8) {}

    /// Returns the number that answers with those shares, once all are placed.
    fn draft(&self) -> Option<i64> {
        None
    }

    /// Gives up, and tells whether the task allows that.
    fn give_up(&mut self) -> bool {
        false
    }

    /// Lists the messages that follow the last answer.
    fn report(&self, board: &Board) -> Vec<Line>;

    /// Returns the line of the report at which the answer is judged.
    fn judging_line(&self) -> u8 {
        0
    }

    /// Judges the answers so far. Without an outcome, the task goes on.
    fn judge(&self, board: &Board) -> Option<Outcome>;

    /// Describes the last answer, once it has been judged.
    fn last_answer(&self, board: &Board, score: Score) -> Option<Answer>;

    /// Returns what follows the report if the task goes on.
    fn retry(&self) -> Phase {
        Phase::Prompt
    }

    /// Whether the task suits the board's level and matrix. The other methods rely on that.
    fn fits(&self, board: &Board) -> bool;
}

/// Reads the number of a row, and gives its index.
pub fn row_of(digits: &str, size: usize) -> Result<usize, Phase> {
    let number = digits.parse().ok().filter(|number| (1..=size).contains(number));
    number.map(|number: usize| number - 1).ok_or(Phase::NoSuchRow)
}
