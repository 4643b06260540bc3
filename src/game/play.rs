//! The course of a round, step by step. A task may take any step in a way of its own.

use super::common::{Answer, Console, Line, Outcome, Phase, SCRIPT, Scene, Score};
use super::common::{Stay, Turn, next_seed};
use super::records::Records;
use super::round::Round;
use super::state::Game;
use crate::hp41::calculator::Cue;
use crate::hp41::execute::Next;
use crate::hp41::instruction::Function;
use crate::hp41::machine::{Fault, Machine};
use jiff::civil::Date;

/// A game keeps this many rounds to page back through.
const ROUNDS_KEPT: usize = 99;
const GOOSE_HOPS: u8 = 11;
/// A fair deal can take a thousand attempts. They are spread over steps, so that no frame is held up.
const ATTEMPTS_PER_STEP: u32 = 4;

impl Game {
    /// Takes one step. The step that judges an answer also describes it.
    pub fn step(
        &mut self,
        machine: &mut Machine,
        records: &mut Records,
        today: Date,
    ) -> Result<(Cue, Option<Answer>), Fault> {
        let judged = if self.is_about_to_judge() { self.judge(records, today) } else { None };
        let has_file = self.borrowed.as_ref().is_some_and(|borrowed| borrowed.has_file);
        let console = &mut Console { machine, has_file };
        let own_turn = self.round.as_mut().and_then(|Round { board, task }| {
            task.get().step(self.phase, Scene { console, board, score: self.score })
        });
        let (cue, phase) = own_turn.unwrap_or_else(|| self.follow_script(console, records))?;
        self.phase = phase;
        Ok((cue, judged))
    }

    fn is_about_to_judge(&self) -> bool {
        self.round.as_ref().is_some_and(|round| {
            round.board.outcome.is_none()
                && self.phase == Phase::Report { line: round.task().judging_line() }
        })
    }

    /// `Game::is_possible` sees to it that each phase that needs a round has one.
    fn round(&self) -> Result<&Round, Fault> {
        self.round.as_ref().ok_or(Fault::Nonexistent)
    }

    fn deal(&mut self, console: &mut Console, records: &Records, first_attempt: u32) -> Turn {
        // A kept game goes on with the matrix that it had.
        if let Some(round) = self.round.as_ref().filter(|round| round.is_open()) {
            store_deal(console, round, self.score.tries)?;
            return Ok((Cue::Step(Next::Go), Phase::Matrix));
        }
        let mode = self.score.mode;
        let mut score = self.score_to_deal().ok_or(Fault::Nonexistent)?;
        let level = score.next_level().ok_or(Fault::Nonexistent)?;
        score.tries = score.tries.saturating_add(1);
        let last = self.round.as_ref().map(|round| &round.task);
        let mut attempts = (0..ATTEMPTS_PER_STEP).map(|offset| first_attempt.wrapping_add(offset));
        let dealt = attempts.find_map(|attempt| mode.deal(score, level, attempt, last));
        let Some(mut round) = dealt.map(|(board, task)| Round { board, task }) else {
            console.run(Function::Cld)?;
            let attempt = first_attempt.wrapping_add(ATTEMPTS_PER_STEP);
            return Ok((Cue::Work(Stay::Search.into()), Phase::Deal { attempt }));
        };
        round.board.work.is_helped = records.modes.of(mode).has_had_help(&round.board.matrix);
        store_deal(console, &round, score.tries)?;
        self.score = score;
        self.earlier.extend(self.round.replace(round));
        self.earlier.drain(..self.earlier.len().saturating_sub(ROUNDS_KEPT));
        Ok((Cue::Step(Next::Go), Phase::Matrix))
    }

    /// Returns the score that names the next deal, before its try is counted.
    fn score_to_deal(&self) -> Option<Score> {
        if self.phase == Phase::Retry {
            return self.score_for_retry();
        }
        let has_lost = self.round().is_ok_and(|last| last.board.outcome == Some(Outcome::Loss));
        let is_used_up = has_lost && self.score.mode.rules().renews_seed();
        Some(Score {
            seed: if is_used_up { next_seed(self.score.seed) } else { self.score.seed },
            ..self.score
        })
    }

    /// Says a line of the briefing or, after its last, calls the player.
    fn brief(&self, console: &mut Console, line: u8) -> Turn {
        let round = self.round()?;
        Ok(match round.task().briefing(&round.board).get(usize::from(line)) {
            Some(words) => (console.say_line(words)?, Phase::Briefing { line: line + 1 }),
            None => (console.say_line(&Line::Beep)?, Phase::Prompt),
        })
    }

    fn report(&self, console: &mut Console, line: u8) -> Turn {
        let round = self.round()?;
        let report = round.task().report(&round.board);
        let cue = console.say_line(report.get(usize::from(line)).ok_or(Fault::Nonexistent)?)?;
        if usize::from(line) + 1 == report.len() {
            return Ok((cue, round.after_report(self.score)));
        }
        Ok((cue, Phase::Report { line: line + 1 }))
    }

    fn show_elements(&mut self, console: &mut Console, row: u8, from: u8) -> Turn {
        let board = &mut self.round.as_mut().ok_or(Fault::Nonexistent)?.board;
        let count = console.show_elements(&board.matrix[usize::from(row)][from.into()..])? as u8;
        let from = from + count;
        board.note_shown(row.into(), from.into());
        let is_whole = usize::from(from) == board.size();
        let next = if is_whole {
            Phase::RowNumber { row: row + 1 }
        } else {
            Phase::Elements { row, from }
        };
        Ok((Cue::Show(Stay::Row(count).into()), next))
    }

    fn follow_script(&mut self, console: &mut Console, records: &Records) -> Turn {
        let score = self.score;
        let board = self.round.as_ref().map(|round| &round.board);
        let level = board.map_or(0, |board| board.level);
        let size = board.map_or(0, |board| board.size() as u8);
        let ending = score.mode.rules().ending();
        Ok(match self.phase {
            Phase::Title => (console.say(&SCRIPT.title)?, Phase::Deal { attempt: 0 }),
            Phase::Deal { attempt } => self.deal(console, records, attempt)?,
            Phase::Retry => self.deal(console, records, 0)?,
            Phase::Matrix => {
                (console.say_with(&SCRIPT.matrix, &[level.into()])?, Phase::RowNumber { row: 0 })
            }
            Phase::RowNumber { row } if row < size => (
                console.say_with(&SCRIPT.row, &[(row + 1).into()])?,
                Phase::Elements { row, from: 0 },
            ),
            Phase::Signal { row, from }
            | Phase::Elements { row, from }
            | Phase::Copying { row, from } => self.show_elements(console, row, from)?,
            Phase::RowNumber { .. } | Phase::Ready => {
                (console.say(&SCRIPT.ready)?, Phase::Think { hop: 0 })
            }
            Phase::Think { hop } if hop < GOOSE_HOPS => {
                console.run(Function::Cld)?;
                let stay = Stay::Goose { rows: size, hops: GOOSE_HOPS };
                (Cue::Work(stay.into()), Phase::Think { hop: hop + 1 })
            }
            Phase::Think { .. } => self.brief(console, 0)?,
            Phase::Briefing { line } => self.brief(console, line)?,
            Phase::Call => (console.say_line(&Line::Beep)?, Phase::Prompt),
            Phase::Prompt | Phase::AwaitAnswer => {
                console.ask(self.round()?.task().prompt_message())?;
                console.run(Function::Aoff)?;
                console.run(Function::Clst)?;
                (Cue::Step(Next::ShowAndStop), Phase::AwaitAnswer)
            }
            Phase::NoSuchRow => (console.say(&SCRIPT.no_such_row)?, Phase::Prompt),
            Phase::TenParts => (console.say(&SCRIPT.ten_parts)?, Phase::Prompt),
            Phase::Report { line } => self.report(console, line)?,
            Phase::Question => (console.ask(&SCRIPT.question)?, Phase::AwaitReply),
            // Said again without a report, for a game that was halted here.
            Phase::AwaitReply => {
                console.ask(&SCRIPT.question)?;
                (Cue::Ask, Phase::AwaitReply)
            }
            Phase::Fanfare { .. } if records.level_missing(score.mode).is_some() => {
                (Cue::Step(Next::Go), ending)
            }
            Phase::Fanfare { note } => match SCRIPT.fanfare.get(usize::from(note)) {
                Some(&tone) => (
                    Cue::Step(console.run_with(Function::Tone, tone)?),
                    Phase::Fanfare { note: note + 1 },
                ),
                None => (console.say(&SCRIPT.gratulation)?, ending),
            },
            Phase::GameOver | Phase::Tries => {
                (console.say_with(&SCRIPT.tries, &[score.tries.into()])?, Phase::Level)
            }
            Phase::Level | Phase::Over => {
                (console.say_with(&SCRIPT.level, &[level.into()])?, Phase::Over)
            }
            Phase::Tally => (console.say_line(&score.mode.rules().tally(score))?, Phase::Over),
        })
    }
}

fn store_deal(console: &mut Console, round: &Round, tries: u32) -> Result<(), Fault> {
    let board = &round.board;
    console.store_level(board, round.task().limit(board.level), tries)?;
    round.task().store_deal(console, board)
}
