//! One game, from its first deal to its end.

use super::common::{Answer, Borrowed, Console, Outcome, Phase, Score, Setup};
use super::kept::{KeptGame, Unfinished};
use super::notes::{Notes, Stage};
use super::records::Records;
use super::round::{Round, are_possible};
use crate::hp41::machine::{Fault, Machine};
use jiff::civil::{Date, DateTime};

#[derive(Clone, Debug)]
pub struct Game {
    pub score: Score,
    pub phase: Phase,
    /// The rounds that have ended, oldest first.
    pub earlier: Vec<Round>,
    pub round: Option<Round>,
    /// The game borrows from the machine until it is over.
    pub borrowed: Option<Borrowed>,
}

impl Game {
    /// Starts a new game, or goes on with a kept one. Either way, the mode then keeps none.
    pub fn start(
        machine: &mut Machine,
        setup: Setup,
        now: DateTime,
        records: &mut Records,
    ) -> Result<Self, Fault> {
        let rules = setup.mode.rules();
        let seed = setup.seed.unwrap_or_else(|| rules.seed(now, machine));
        if !rules.facts().takes_seed(seed) {
            return Err(Fault::DataError);
        }
        let fair = setup.fair && rules.facts().has_fair_deals;
        let level = if rules.facts().takes_level { setup.level } else { 1 };
        let fresh =
            records.modes.of_mut(setup.mode).start(Setup { fair, level, ..setup }, seed, now);
        let kept = records.kept.in_place_of(fresh).and_then(|kept| {
            Some(KeptGame { score: rules.resume(setup, kept.score, fresh)?, ..kept.clone() })
        });
        let seed = kept.as_ref().map_or(fresh.seed, |kept| kept.score.seed);
        let borrowed = Some(Console { machine, has_file: true }.borrow(seed)?);
        records.kept.clear_place_of(fresh);

        let Some(KeptGame { score, earlier, round }) = kept else {
            let phase = if fresh.next_level().is_some() { Phase::Title } else { Phase::Tally };
            return Ok(Self { score: fresh, phase, earlier: Vec::new(), round: None, borrowed });
        };
        records.kept.note_resumed(score);
        records.modes.of_mut(score.mode).note_resumption(score);
        Ok(Self { score, phase: Phase::Title, earlier, round: Some(round), borrowed })
    }

    pub fn is_live(&self) -> bool {
        self.borrowed.is_some()
    }

    pub fn awaits_reply(&self) -> bool {
        self.phase == Phase::AwaitReply
    }

    /// Takes the game off the calculator, wherever it is. The records keep it if it can go on.
    pub(super) fn close(&mut self, records: &mut Records, today: Date) {
        // An answer cannot be taken back by leaving just before it is judged.
        if self
            .round
            .as_ref()
            .is_some_and(|round| round.board.outcome.is_none() && !round.is_open())
        {
            self.judge(records, today);
        }
        if let Some(kept) = self.to_keep().filter(|kept| records.awaits(kept.score)) {
            records.kept.keep(kept);
        }
        self.borrowed = None;
        self.phase = Phase::Over;
        records.modes.of_mut(self.score.mode).note_end(self.score, today);
    }

    /// Settles the latest answer, and describes it.
    pub(super) fn judge(&mut self, records: &mut Records, today: Date) -> Option<Answer> {
        let Round { board, task } = self.round.as_mut()?;
        let task = task.get();
        board.outcome = task.judge(board);
        let answer = task.last_answer(board, self.score);
        if let Some(outcome) = board.outcome {
            let won = u8::from(outcome == Outcome::Win);
            self.score.levels_cleared = self.score.levels_cleared.saturating_add(won);
            if let Some(is_best) = answer.as_ref().and_then(|answer| answer.is_best_choice) {
                self.score.count_choice(is_best);
            }
            records.modes.of_mut(self.score.mode).note_round(self.score, board, task, today);
        }
        answer
    }

    fn to_keep(&self) -> Option<KeptGame> {
        let round = self.round.clone().filter(|round| round.leads_on(self.score))?;
        let mut score = self.score;
        if !round.is_open()
            && !score.mode.rules().is_kept_between_rounds(score, self.phase.is_ending())
        {
            return None;
        }
        // Going on after a wrong answer costs the try that Y would have cost.
        let has_just_answered = self.phase.is_ending()
            || matches!(self.phase, Phase::Report { .. } | Phase::Question | Phase::AwaitReply);
        if has_just_answered && round.is_open() && round.task().retry() == Phase::Question {
            score.tries = score.tries.saturating_add(1);
        }
        Some(KeptGame { score, earlier: self.earlier.clone(), round })
    }

    /// Describes the game if it is on, and more is to come than its last messages.
    pub(super) fn unfinished(&self) -> Option<Unfinished> {
        let round = self.round.as_ref();
        let goes_on = match round {
            Some(round) if round.board.outcome.is_none() => true,
            _ => !self.phase.is_ending() && round.is_none_or(|round| round.leads_on(self.score)),
        };
        Unfinished::of(self.score, round, true).filter(|_| goes_on && self.is_live())
    }

    /// Takes R/S at the prompt, with the digits that were keyed just before it.
    pub(super) fn answer(&mut self, digits: Option<&str>) {
        let (Phase::AwaitAnswer, Some(round)) = (self.phase, &mut self.round) else { return };
        let task = round.task.get_mut();
        self.phase = match digits.map(|digits| task.answer(digits, round.board.size())) {
            None => task.without_answer(),
            Some(Ok(())) => Phase::Report { line: 0 },
            Some(Err(refusal)) => refusal,
        };
    }

    pub(super) fn reply(&mut self, goes_on: bool) {
        if !self.awaits_reply() {
            return;
        }
        self.phase = if !goes_on {
            self.score.mode.rules().ending()
        } else if self.round.as_ref().is_some_and(Round::is_open) {
            self.score.tries = self.score.tries.saturating_add(1);
            Phase::Prompt
        } else if self.score.next_level().is_some() {
            Phase::Deal { attempt: 0 }
        } else {
            Phase::Fanfare { note: 0 }
        };
    }

    /// Takes R at the question, and tells whether the mode allows it.
    pub(super) fn retry(&mut self) -> bool {
        let is_allowed = self.awaits_reply() && self.score_for_retry().is_some();
        if is_allowed {
            self.phase = Phase::Retry;
        }
        is_allowed
    }

    /// Returns the score from which the level that has just ended is dealt again.
    pub(super) fn score_for_retry(&self) -> Option<Score> {
        let board = &self.round.as_ref()?.board;
        let won = u8::from(board.outcome? == Outcome::Win);
        let seed = self.score.seed_for_retry(board.level)?;
        Some(Score {
            seed,
            levels_cleared: self.score.levels_cleared.checked_sub(won)?,
            ..self.score
        })
    }

    pub(super) fn is_battery_low(&self) -> bool {
        let is_open = self.round.as_ref().is_some_and(|round| round.board.outcome.is_none());
        self.is_live() && self.score.mode.rules().is_battery_low(self.score, is_open)
    }

    /// Returns the round that is still to be played.
    pub(super) fn open_round(&mut self) -> Option<&mut Round> {
        self.round.as_mut().filter(|round| self.borrowed.is_some() && round.is_open())
    }

    pub fn notes(&self, records: &Records) -> Notes {
        let stage = match self.phase {
            Phase::Over => Stage::Over,
            Phase::Copying { .. } => Stage::Copying,
            Phase::AwaitAnswer => Stage::Choosing,
            Phase::AwaitReply => Stage::Asking,
            Phase::Report { .. } | Phase::Question | Phase::Fanfare { .. } => Stage::Judging,
            phase if phase.is_ending() => Stage::Judging,
            _ => Stage::Dealing,
        };
        Notes {
            score: self.score,
            stage,
            level_missing: records.level_missing(self.score.mode),
            page: self.round.as_ref().map(|round| round.page(self.score)),
            ended: self.ended_rounds().count(),
        }
    }

    /// Lists the rounds that have ended, oldest first.
    pub(super) fn ended_rounds(&self) -> impl DoubleEndedIterator<Item = &Round> {
        self.earlier.iter().chain(&self.round).filter(|round| round.board.outcome.is_some())
    }

    /// Whether score, rounds and phase agree. Every step keeps them so, and relies on it.
    pub fn is_possible(&self) -> bool {
        are_possible(self.score, &self.earlier, self.round.as_ref())
            && (self.phase == Phase::Over) == self.borrowed.is_none()
            && self.fits_phase()
    }

    fn fits_phase(&self) -> bool {
        let has_next_level = self.score.next_level().is_some();
        let Some(round) = &self.round else {
            return match self.phase {
                Phase::Title | Phase::Deal { .. } => has_next_level,
                Phase::Tally => !has_next_level,
                phase => phase == Phase::Over,
            };
        };
        let size = round.board.size();
        let task = round.task();
        let is_open_after = |shown| round.is_open() && round.board.elements_shown >= shown;
        let is_judged = round.is_open() || round.board.outcome.is_some();
        match self.phase {
            Phase::Title | Phase::Deal { .. } => round.leads_on(self.score),
            Phase::Retry => self.score_for_retry().is_some(),
            Phase::Matrix => is_open_after(0),
            Phase::RowNumber { row } => is_open_after(usize::from(row) * size),
            Phase::Signal { row, from }
            | Phase::Elements { row, from }
            | Phase::Copying { row, from } => {
                let (row, from) = (usize::from(row), usize::from(from));
                if row >= size || from >= size {
                    return false;
                }
                let is_shown = matches!(self.phase, Phase::Copying { .. });
                let part = Console::fitting(&round.board.matrix[row][from..]);
                is_open_after(row * size + from + if is_shown { part } else { 0 })
            }
            Phase::Think { .. } | Phase::Prompt | Phase::AwaitAnswer => is_open_after(size * size),
            Phase::Ready
            | Phase::Briefing { .. }
            | Phase::Call
            | Phase::NoSuchRow
            | Phase::TenParts => is_open_after(size * size),
            Phase::Report { line } => {
                task.has_answer()
                    && usize::from(line) < task.report(&round.board).len()
                    && if line <= task.judging_line() {
                        round.board.outcome.is_none()
                    } else {
                        is_judged
                    }
            }
            Phase::Question | Phase::AwaitReply => {
                task.has_answer() && is_judged && round.after_report(self.score) == Phase::Question
            }
            Phase::Fanfare { .. } => !has_next_level && round.board.outcome.is_some(),
            Phase::GameOver | Phase::Tries | Phase::Level | Phase::Tally => {
                task.has_answer() && is_judged
            }
            Phase::Over => true,
        }
    }
}
