//! Between the newest format and the live types. Each file has a `save` and a `restore` for its
//! subject. Nothing in a file is trusted: what is impossible falls back here, and is noted.

mod activity;
mod calculator;
mod devices;
mod files;
mod game;
mod machine;
mod pad;
mod records;
mod round;
mod time;

use super::{Repairs, Unreadable, newest as saved};
use crate::session::Session;

pub fn save(session: &Session) -> saved::Session {
    saved::Session {
        calculator: calculator::save(&session.calculator),
        settings: pad::save_settings(&session.settings),
        records: records::save(&session.records),
        solver: pad::save_grid(session.solver.grid()),
        earlier_grids: session.solver.earlier_grids().map(pad::save_grid).collect(),
        duel: pad::save_duel(&session.duel),
    }
}

pub fn restore(saved: saved::Session, repairs: &mut Repairs) -> Result<Session, Unreadable> {
    Ok(Session {
        calculator: calculator::restore(saved.calculator, repairs)?,
        settings: pad::restore_settings(saved.settings, repairs),
        records: records::restore(saved.records, repairs),
        solver: pad::restore_solver(saved.solver, saved.earlier_grids, repairs),
        duel: pad::restore_duel(saved.duel, repairs),
        notice: None,
    })
}

/// Converts both ways between a live enum and a saved one whose variants are still the same.
macro_rules! same_variants {
    ($live:ty, $saved:ty: $($variants:tt)*) => {
        same_variants!(@from $live, $saved: $($variants)*);
        same_variants!(@from $saved, $live: $($variants)*);
    };
    (@from $from:ty, $to:ty: $($variant:ident $({ $($field:ident),* })?),*) => {
        impl From<$from> for $to {
            fn from(value: $from) -> Self {
                type Source = $from;
                match value {
                    $(Source::$variant $({ $($field),* })? => Self::$variant $({ $($field),* })?,)*
                }
            }
        }
    };
}
pub(super) use same_variants;
