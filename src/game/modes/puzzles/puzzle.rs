//! A puzzle's task: share ten parts among the rows, so that the worst column pays the most.

use super::generator::LIMIT;
use super::ladder::level;
use super::working::working;
use crate::game::common::{Answer, Board, Line, Message, Outcome, Phase, SCRIPT, Score, Task};
use crate::theory::Matrix;
use crate::theory::dominance::reduce;
use crate::theory::tenths::{self, PARTS, best_mixes, decimal, worst_case};

/// A mix is the number of parts for each row. Nothing in a puzzle is secret.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Puzzle {
    /// The mix that the player is putting together on the pad.
    pub draft: Vec<u8>,
    /// The rows whose shares have been set on the pad, the oldest first.
    pub entered: Vec<usize>,
    pub last_answer: Option<Vec<u8>>,
    pub answers: u32,
    /// Whether a wrong answer ends the puzzle.
    pub has_one_try: bool,
    pub is_given_up: bool,
}

impl Puzzle {
    pub fn new(size: usize, has_one_try: bool) -> Self {
        Self { draft: vec![0; size], has_one_try, ..Self::default() }
    }

    pub fn has_shares(&self) -> bool {
        tenths::parts_left(&self.draft) < PARTS
    }

    /// Whether the shares are still those of the last answer.
    pub fn is_as_answered(&self) -> bool {
        self.last_answer.as_ref() == Some(&self.draft)
    }
}

/// Finds a mix with the best worst case. A dominated row is never needed for one.
pub fn best_mix(matrix: &[Vec<i8>]) -> Vec<u8> {
    let kept = reduce(&Matrix::from_whole(matrix)).rows;
    let rows: Vec<_> = kept.iter().map(|&row| matrix[row].clone()).collect();
    let mut mix = vec![0; matrix.len()];
    for (row, parts) in kept.into_iter().zip(best_mixes(&rows).1.swap_remove(0)) {
        mix[row] = parts;
    }
    mix
}

impl Task for Puzzle {
    fn prompt_message(&self) -> &'static Message {
        &SCRIPT.mix_prompt
    }

    fn limit(&self, _: u8) -> u8 {
        LIMIT.unsigned_abs()
    }

    /// Each digit gives one part to its row, and a single digit all ten. The digit 0 is row 10.
    fn answer(&mut self, digits: &str, size: usize) -> Result<(), Phase> {
        let parts = match digits.len() {
            1 => PARTS,
            10 => 1,
            _ => return Err(Phase::TenParts),
        };
        let mut mix = vec![0; size];
        for digit in digits.bytes() {
            *mix.get_mut(usize::from(digit - b'0' + 9) % 10).ok_or(Phase::NoSuchRow)? += parts;
        }
        if mix != self.draft {
            self.draft.clone_from(&mix);
            self.entered.clear();
        }
        self.last_answer = Some(mix);
        self.answers = self.answers.saturating_add(1);
        Ok(())
    }

    fn report(&self, board: &Board) -> Vec<Line> {
        let (Some(mix), false) = (&self.last_answer, self.is_given_up) else {
            return vec![Line::Plain(&SCRIPT.given_up)];
        };
        let is_solved = board.outcome == Some(Outcome::Win);
        vec![
            Line::Text(&SCRIPT.worst, decimal(worst_case(&board.matrix, mix))),
            Line::Plain(if is_solved { &SCRIPT.solved } else { &SCRIPT.not_best }),
        ]
    }

    fn judge(&self, board: &Board) -> Option<Outcome> {
        if self.is_given_up {
            return Some(Outcome::Loss);
        }
        let worst = worst_case(&board.matrix, self.last_answer.as_ref()?);
        if worst == worst_case(&board.matrix, &best_mix(&board.matrix)) {
            Some(Outcome::Win)
        } else {
            self.has_one_try.then_some(Outcome::Loss)
        }
    }

    fn retry(&self) -> Phase {
        Phase::Question
    }

    fn answers(&self) -> usize {
        self.answers as usize
    }

    fn has_answer(&self) -> bool {
        self.last_answer.is_some() || self.is_given_up
    }

    fn is_begun(&self) -> bool {
        self.has_answer() || self.has_shares()
    }

    fn has_second_try(&self) -> bool {
        !self.has_one_try
    }

    /// Gives the next step of the working, if there is one.
    fn take_hint(&mut self, board: &mut Board) -> bool {
        let has_more = board.work.hints < working(&board.matrix, level(board.level).idea).len();
        board.work.hints += usize::from(has_more);
        has_more
    }

    fn set_share(&mut self, row: usize, parts: u8) {
        if row < self.draft.len() {
            tenths::enter_share(&mut self.draft, row, parts, &mut self.entered);
        }
    }

    fn draft(&self) -> Option<i64> {
        let digits =
            self.draft.iter().zip(1..).flat_map(|(&parts, row)| vec![row % 10; parts.into()]);
        (tenths::parts_left(&self.draft) == 0)
            .then(|| digits.fold(0, |number, digit| 10 * number + digit))
    }

    fn give_up(&mut self) -> bool {
        self.is_given_up = true;
        true
    }

    fn last_answer(&self, board: &Board, _: Score) -> Option<Answer> {
        let mix = self.last_answer.clone()?;
        let best = best_mix(&board.matrix);
        Some(Answer {
            level: board.level,
            best_rows: (1..=board.size()).filter(|row| best[row - 1] > 0).collect(),
            mix: Some(mix),
            best_mix: Some(best),
            ..Answer::default()
        })
    }

    fn fits(&self, board: &Board) -> bool {
        let is_mix = |mix: &Vec<u8>| tenths::fits(mix, board.size());
        is_mix(&self.draft)
            && self.entered.len() <= board.size()
            && self.entered.iter().all(|&row| row < board.size())
            && self
                .last_answer
                .as_ref()
                .is_none_or(|mix| is_mix(mix) && tenths::parts_left(mix) == 0)
            && board.outcome != Some(Outcome::Draw)
    }
}
