//! The game, and what it has borrowed from the calculator's owner.

use super::{machine, round, same_variants, saved};
use crate::game::{
    Borrowed, Game, Mode, Phase, Position, ROUNDS_KEPT, Score, Setup, purge_stray_file,
};
use crate::machine::Machine;
use crate::session::saved::Unreadable;
use crate::session::saved::repairs::*;
use crate::session::saved::spelling::write_text;

same_variants!(Phase, saved::Phase:
    Title, Deal { attempt }, Matrix, RowNumber { row }, Elements { row, from }, Think { hop },
    Prompt, AwaitRow, NoSuchRow, Column, Element, Odds, Verdict, Question, AwaitReply, Fanfare { note },
    Tries, Level, Tally, Over
);
same_variants!(Mode, saved::Mode: Classic, Puzzles, Daily);

pub fn save(game: &Game) -> saved::Game {
    let Position { score, phase, earlier, round } = game.position();
    saved::Game {
        score: save_score(score),
        phase: phase.into(),
        earlier: earlier.into_iter().map(round::save).collect(),
        round: round.map(round::save),
    }
}

/// Damage costs the round, or else the game, and then the owner gets back what it had borrowed.
pub fn restore(
    saved: Option<saved::Game>,
    borrowed: Option<saved::Borrowed>,
    machine: &mut Machine,
    repairs: &mut Repairs,
) -> Result<Option<Game>, Unreadable> {
    if saved.is_none() && borrowed.is_none() {
        return Ok(None);
    }
    let borrowed = borrowed.map(|saved| restore_borrowed(saved, machine, repairs)).transpose()?;
    let game = saved.map(|saved| restore_position(saved, repairs)).and_then(|position| {
        Game::restore(position.clone(), borrowed.clone()).or_else(|| {
            Game::restore(position.without_round(), borrowed.clone())
                .inspect(|_| repairs.note(ROUND))
        })
    });
    match (&game, borrowed) {
        (Some(_), None) => {}
        (Some(_), Some(borrowed)) => lend(&borrowed, machine, repairs),
        (None, borrowed) => clear_up(borrowed, machine, repairs),
    }
    Ok(game)
}

/// The machine's side of a game that is on.
fn lend(borrowed: &Borrowed, machine: &mut Machine, repairs: &mut Repairs) {
    machine.reserved_size = borrowed.registers.len();
    if !machine.programs.in_module() {
        machine.programs.enter_module();
        repairs.note(POINTER);
    }
}

/// After a game that cannot be restored. One that was over had left nothing behind.
fn clear_up(borrowed: Option<Borrowed>, machine: &mut Machine, repairs: &mut Repairs) {
    repairs.note(GAME);
    match borrowed {
        Some(borrowed) => borrowed.give_back(machine),
        None if machine.programs.in_module() => {
            repairs.note(BORROWED);
            purge_stray_file(machine);
        }
        None => return,
    }
    machine.programs.clear_returns();
    machine.programs.leave_module();
    machine.message = None;
}

fn restore_position(saved: saved::Game, repairs: &mut Repairs) -> Position {
    let (score, count) = (restore_score(saved.score, repairs), saved.earlier.len());
    let rounds = saved.earlier.into_iter().map(|saved| round::restore(saved, repairs));
    let earlier: Vec<_> =
        rounds.filter(|round| round.is_played(score.mode)).take(ROUNDS_KEPT).collect();
    if earlier.len() < count {
        repairs.note_part_of(EARLIER_ROUNDS);
    }
    let round = saved.round.map(|saved| round::restore(saved, repairs));
    Position { score, phase: saved.phase.into(), earlier, round }
}

pub fn save_borrowed(borrowed: &Borrowed) -> saved::Borrowed {
    saved::Borrowed {
        registers: machine::save_values(&borrowed.registers),
        flags: machine::save_flags(borrowed.flags),
        first_statistics_register: borrowed.first_statistics_register,
        working_file: borrowed.working_file.map(|name| write_text(&name)),
        has_file: borrowed.has_file,
    }
}

fn restore_borrowed(
    saved: saved::Borrowed,
    lender: &Machine,
    repairs: &mut Repairs,
) -> Result<Borrowed, Unreadable> {
    let first_statistics_register =
        machine::restore_statistics(saved.first_statistics_register, repairs);
    Ok(Borrowed {
        registers: machine::restore_registers(&saved.registers, lender, repairs)?,
        flags: machine::restore_flags(&saved.flags, repairs),
        first_statistics_register,
        working_file: machine::restore_working_file(saved.working_file, repairs),
        has_file: saved.has_file,
    })
}

pub fn save_score(score: Score) -> saved::Score {
    saved::Score {
        mode: score.mode.into(),
        seed: score.seed,
        first_level: score.first_level,
        fair: score.fair,
        helped: score.helped,
        levels_cleared: score.levels_cleared,
        tries: score.tries,
        choices: score.choices,
        best_choices: score.best_choices,
    }
}

/// It is still to be checked, by itself or with its game.
pub fn restore_score(saved: saved::Score, repairs: &mut Repairs) -> Score {
    let accuracy = Some((saved.best_choices, saved.choices)).filter(|(best, all)| best <= all);
    let (best_choices, choices) = repairs.or_default(accuracy, ACCURACY);
    Score {
        mode: saved.mode.into(),
        seed: saved.seed,
        first_level: saved.first_level,
        fair: saved.fair,
        helped: saved.helped,
        levels_cleared: saved.levels_cleared,
        tries: saved.tries,
        choices,
        best_choices,
    }
}

pub fn save_setup(Setup { mode, seed, level, fair }: Setup) -> saved::Setup {
    saved::Setup { mode: mode.into(), seed, level, fair }
}

pub fn restore_setup(saved: saved::Setup, repairs: &mut Repairs) -> Setup {
    let saved::Setup { mode, seed, level, fair } = saved;
    let setup = Setup { mode: mode.into(), seed, level, fair };
    repairs.or_default(setup.is_possible().then_some(setup), NEW_GAME)
}
