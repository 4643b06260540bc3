//! The game, and what it has borrowed from the calculator's owner.

use super::{machine, same_variants, saved};
use crate::game::{Borrowed, Deal, Game, Phase, Position, Round, Score, Setup, purge_stray_file};
use crate::machine::Machine;
use crate::session::saved::Unreadable;
use crate::session::saved::repairs::*;
use crate::session::saved::spelling::write_text;

same_variants!(Phase, saved::Phase:
    Title, Deal { attempt }, Matrix, RowNumber { row }, Elements { row, from }, Think { hop },
    Prompt, AwaitRow, NoSuchRow, Column, Element, Verdict, Question, AwaitReply, Fanfare { note },
    Tries, Level, Over
);

pub fn save(game: &Game) -> saved::Game {
    let Position { score, level, phase, round } = game.position();
    saved::Game {
        score: save_score(score),
        level,
        phase: phase.into(),
        round: round.map(save_round),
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
    let game = saved.map(restore_position).and_then(|position| {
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

fn restore_position(saved: saved::Game) -> Position {
    Position {
        score: restore_score(saved.score),
        level: saved.level,
        phase: saved.phase.into(),
        round: saved.round.map(restore_round),
    }
}

fn save_round(round: Round) -> saved::Round {
    saved::Round {
        matrix: round.deal.matrix,
        column: round.deal.column,
        elements_shown: round.elements_shown,
        is_hinted: round.is_hinted,
        chosen_row: round.chosen_row,
        is_revealed: round.is_revealed,
    }
}

fn restore_round(saved: saved::Round) -> Round {
    Round {
        deal: Deal { matrix: saved.matrix, column: saved.column },
        elements_shown: saved.elements_shown,
        is_hinted: saved.is_hinted,
        chosen_row: saved.chosen_row,
        is_revealed: saved.is_revealed,
    }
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
    let Score { seed, first_level, fair, helped, levels_cleared, tries } = score;
    saved::Score { seed, first_level, fair, helped, levels_cleared, tries }
}

/// It is still to be checked, by itself or with its game.
pub fn restore_score(saved: saved::Score) -> Score {
    let saved::Score { seed, first_level, fair, helped, levels_cleared, tries } = saved;
    Score { seed, first_level, fair, helped, levels_cleared, tries }
}

pub fn save_setup(Setup { seed, level, fair }: Setup) -> saved::Setup {
    saved::Setup { seed, level, fair }
}

pub fn restore_setup(saved: saved::Setup, repairs: &mut Repairs) -> Setup {
    let setup = Setup { seed: saved.seed, level: saved.level, fair: saved.fair };
    repairs.or_default(setup.is_possible().then_some(setup), NEW_GAME)
}
