//! The game, and what it has borrowed from the calculator's owner.

use super::{machine, round, same_fields, same_variants, saved};
use crate::game::{Borrowed, Game, Phase, Score, Setup};
use crate::hp41::machine::Machine;
use crate::save::invalid::{Checked, InField, parse_all, require};
use crate::save::spelling::{read_value, write_text};

same_variants!(Phase, saved::Phase:
    Title, Deal { attempt }, Matrix, RowNumber { row }, Elements { row, from }, Think { hop },
    Prompt, AwaitAnswer, NoSuchRow, TenParts, Report { line }, Question, AwaitReply,
    Fanfare { note }, Tries, Level, Tally, Over, Signal { row, from }, Copying { row, from },
    Ready, Call, GameOver, Retry, Briefing { line }
);
same_fields!(Score, saved::Score:
    mode, seed, first_level, fair, helped, levels_cleared, tries, choices, best_choices, is_practice);

pub fn save(game: &Game) -> saved::Game {
    saved::Game {
        score: game.score.into(),
        phase: game.phase.into(),
        earlier: game.earlier.iter().map(round::save).collect(),
        round: game.round.as_ref().map(round::save),
    }
}

pub fn restore(
    saved: Option<saved::Game>,
    borrowed: Option<saved::Borrowed>,
    machine: &mut Machine,
) -> Checked<Option<Game>> {
    let borrowed = borrowed.map(restore_borrowed).transpose().in_field("borrowed")?;
    if let Some(borrowed) = &borrowed {
        require(saved.is_some() && machine.programs.in_module(), "borrowed")?;
        machine.reserved_size = borrowed.registers.len();
        machine::check_room(machine).in_field("borrowed")?;
    }
    let Some(saved) = saved else { return Ok(None) };
    let game = Game {
        borrowed,
        score: saved.score.into(),
        phase: saved.phase.into(),
        earlier: saved.earlier.into_iter().map(round::restore).collect::<Checked<_>>()?,
        round: saved.round.map(round::restore).transpose()?,
    };
    require(game.is_possible(), "game")?;
    Ok(Some(game))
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

fn restore_borrowed(saved: saved::Borrowed) -> Checked<Borrowed> {
    Ok(Borrowed {
        registers: parse_all(&saved.registers, read_value).in_field("registers")?,
        flags: machine::restore_flags(&saved.flags)?,
        first_statistics_register: machine::restore_statistics(saved.first_statistics_register)?,
        working_file: machine::restore_name(saved.working_file).in_field("working_file")?,
        has_file: saved.has_file,
    })
}

pub fn save_setup(Setup { mode, seed, level, fair, day, goes_on }: Setup) -> saved::Setup {
    let day = day.map(|day| day.to_string());
    saved::Setup { mode: mode.into(), seed, level, fair, day, goes_on }
}

pub fn restore_setup(saved: saved::Setup) -> Option<Setup> {
    let saved::Setup { mode, seed, level, fair, day, goes_on } = saved;
    let day = day.map(|day| day.parse()).transpose().ok()?;
    let setup = Setup { mode: mode.into(), seed, level, fair, day, goes_on };
    setup.is_possible().then_some(setup)
}
