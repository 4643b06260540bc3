//! The course of a round, step by step.

use super::console::Console;
use super::deal::Deal;
use super::script::SCRIPT;
use super::{Game, LEVELS, Round, Score, Verdict, rung};
use crate::execute::{Dwell, KeyWait, Next};
use crate::instruction::Function;
use crate::machine::{Fault, Machine};

const GOOSE_HOPS: u8 = 11;
/// A fair deal can take a thousand attempts. They are spread over steps, so that no frame is held up.
const ATTEMPTS_PER_STEP: u32 = 4;

/// What the next step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Title,
    Deal {
        attempt: u32,
    },
    Matrix,
    /// Past the last row, this is `READY`.
    RowNumber {
        row: u8,
    },
    Elements {
        row: u8,
        from: u8,
    },
    Think {
        hop: u8,
    },
    Prompt,
    AwaitRow,
    NoSuchRow,
    Column,
    Element,
    Verdict,
    Question,
    AwaitReply,
    Fanfare {
        note: u8,
    },
    Tries,
    Level,
    Over,
}

impl Game {
    /// Takes one step. A verdict comes with the step that reveals it.
    pub fn step(&mut self, machine: &mut Machine) -> Result<(Next, Option<Verdict>), Fault> {
        let console = &mut Console(machine);
        let reveals = self.phase == Phase::Element;
        let (next, phase) = self.play(console)?;
        self.phase = phase;
        Ok((next, self.verdict().filter(|_| reveals)))
    }

    fn verdict(&self) -> Option<Verdict> {
        self.round.as_ref()?.element().map(Verdict::of)
    }

    fn deal(&mut self, console: &mut Console, first_attempt: u32) -> Result<(Next, Phase), Fault> {
        let Score { seed, fair, first_level, levels_cleared, .. } = self.score;
        let (level, tries) =
            ((first_level + levels_cleared).min(LEVELS), self.score.tries.saturating_add(1));
        let mut attempts = (0..ATTEMPTS_PER_STEP).map(|offset| first_attempt.wrapping_add(offset));
        let Some(deal) =
            attempts.find_map(|attempt| Deal::attempt(seed, tries, attempt, level, fair))
        else {
            console.run(Function::Cld)?;
            return Ok((
                Next::Work(Dwell::Search),
                Phase::Deal { attempt: first_attempt.wrapping_add(ATTEMPTS_PER_STEP) },
            ));
        };
        console.record_deal(
            self.borrowed.as_ref().ok_or(Fault::Nonexistent)?,
            level,
            tries,
            &deal.matrix,
        )?;
        (self.level, self.score.tries) = (level, tries);
        self.round = Some(Round {
            deal,
            elements_shown: 0,
            is_hinted: false,
            chosen_row: None,
            is_revealed: false,
        });
        Ok((Next::Go, Phase::Matrix))
    }

    fn play(&mut self, console: &mut Console) -> Result<(Next, Phase), Fault> {
        let verdict = self.verdict();
        // `Position::is_possible` sees to it that each phase that needs a round has one.
        let round = self.round.as_mut().ok_or(Fault::Nonexistent);
        let size = rung(self.level).size;
        Ok(match self.phase {
            Phase::Title => (console.say(&SCRIPT.title)?, Phase::Deal { attempt: 0 }),
            Phase::Deal { attempt } => self.deal(console, attempt)?,
            Phase::Matrix => {
                (console.say_with(&SCRIPT.matrix, self.level)?, Phase::RowNumber { row: 0 })
            }
            Phase::RowNumber { row } if row < size => {
                (console.say_with(&SCRIPT.row, row + 1)?, Phase::Elements { row, from: 0 })
            }
            Phase::Elements { row, from } => {
                let round = round?;
                let (count, next) =
                    console.say_elements(&round.deal.matrix[usize::from(row)][from.into()..])?;
                let from = from + count as u8;
                round.elements_shown = round.elements_shown.max((row * size + from).into());
                (
                    next,
                    if from < size {
                        Phase::Elements { row, from }
                    } else {
                        Phase::RowNumber { row: row + 1 }
                    },
                )
            }
            Phase::RowNumber { .. } => (console.say(&SCRIPT.ready)?, Phase::Think { hop: 0 }),
            Phase::Think { hop } if hop < GOOSE_HOPS => {
                console.run(Function::Cld)?;
                (
                    Next::Work(Dwell::Goose { rows: size, hops: GOOSE_HOPS }),
                    Phase::Think { hop: hop + 1 },
                )
            }
            Phase::Think { .. } => (console.run(Function::Beep)?, Phase::Prompt),
            Phase::Prompt | Phase::AwaitRow => {
                console.say(&SCRIPT.prompt)?;
                console.run(Function::Aoff)?;
                console.run(Function::Clst)?;
                (Next::ShowAndStop, Phase::AwaitRow)
            }
            Phase::NoSuchRow => (console.say(&SCRIPT.no_such_row)?, Phase::Prompt),
            Phase::Column => {
                (console.say_with(&SCRIPT.column, round?.deal.column as i64 + 1)?, Phase::Element)
            }
            Phase::Element => {
                let round = round?;
                round.is_revealed = true;
                self.score.levels_cleared += u8::from(verdict == Some(Verdict::Win));
                (
                    console
                        .say_with(&SCRIPT.element, round.element().ok_or(Fault::Nonexistent)?)?,
                    Phase::Verdict,
                )
            }
            Phase::Verdict => match verdict {
                Some(Verdict::Win) if self.level == LEVELS => {
                    (console.say(&SCRIPT.win)?, Phase::Fanfare { note: 0 })
                }
                Some(Verdict::Win) => (console.say(&SCRIPT.win)?, Phase::Question),
                Some(Verdict::Draw) => (console.say(&SCRIPT.draw)?, Phase::Question),
                _ => (console.say(&SCRIPT.loss)?, Phase::Tries),
            },
            Phase::Question => (console.say(&SCRIPT.question)?, Phase::AwaitReply),
            // Said again without a report, for a game that was halted here.
            Phase::AwaitReply => {
                console.say(&SCRIPT.question)?;
                (Next::AwaitKey(KeyWait::YesOrNo), Phase::AwaitReply)
            }
            Phase::Fanfare { note } => match SCRIPT.fanfare.get(usize::from(note)) {
                Some(&tone) => {
                    (console.run_with(Function::Tone, tone)?, Phase::Fanfare { note: note + 1 })
                }
                None => (console.say(&SCRIPT.gratulation)?, Phase::Tries),
            },
            Phase::Tries => (console.say_with(&SCRIPT.tries, self.score.tries)?, Phase::Level),
            Phase::Level | Phase::Over => {
                (console.say_with(&SCRIPT.level, self.level)?, Phase::Over)
            }
        })
    }
}
