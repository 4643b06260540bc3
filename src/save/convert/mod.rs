//! Converts between the saved types and the live types. Each file has a `save` and a `restore` for its
//! subject. Nothing in a file is trusted: what is impossible is rejected here.

mod activity;
mod bulk;
mod calculator;
mod devices;
mod files;
mod game;
mod history;
mod machine;
mod matches;
mod modes;
mod pad;
mod records;
mod round;
mod time;

pub use bulk::{Piece, in_words, join, pieces};

use super::format as saved;
use super::invalid::{Checked, InField};
use crate::session::Session;
use crate::session::solver_tab::EXAMPLES;

pub fn save(session: &Session) -> saved::Session {
    let mut saved = save_without_bulk(session);
    for piece in pieces(session) {
        join(&mut saved, piece.save());
    }
    saved
}

/// Saves all but the [`pieces`]. The result is a sound state, whichever of them are joined to it.
pub fn save_without_bulk(session: &Session) -> saved::Session {
    saved::Session {
        calculator: calculator::save(&session.calculator),
        utc_offset: session.calculator.machine().time.utc_offset,
        settings: pad::save_settings(&session.lasting_settings()),
        records: records::save(session.records()),
        solver: pad::save_grid(&EXAMPLES[0].grid()),
        pasted: None,
        duel: pad::save_duel(&session.duel),
        history: history::save(&session.history),
        earlier_grids: Vec::new(),
        undo: Vec::new(),
        redo: Vec::new(),
    }
}

pub fn restore(saved: saved::Session) -> Checked<Session> {
    let records = records::restore(saved.records).in_field("records")?;
    let mut session = Session {
        calculator: calculator::restore(saved.calculator, saved.utc_offset, records)?,
        settings: pad::restore_settings(saved.settings).in_field("settings")?,
        solver: pad::restore_solver(saved.solver, saved.pasted)?,
        duel: pad::restore_duel(saved.duel)?,
        history: history::restore(saved.history).in_field("history")?,
        ..Session::default()
    };
    session.set_memory_modules(session.settings.memory_modules);
    Ok(session)
}

/// Converts both ways between a live enum and a saved one whose variants are still the same.
macro_rules! same_variants {
    ($live:ty, $saved:ty: $($variants:tt)*) => {
        same_variants!(@from $live, $saved: $($variants)*);
        same_variants!(@from $saved, $live: $($variants)*);
    };
    (@from $from:ty, $to:ty: $($variant:ident $(($item:ident))? $({ $($field:ident),* })?),*) => {
        impl From<$from> for $to {
            fn from(value: $from) -> Self {
                type Source = $from;
                match value {
                    $(Source::$variant $(($item))? $({ $($field),* })? => {
                        Self::$variant $(($item))? $({ $($field),* })?
                    })*
                }
            }
        }
    };
}
pub(super) use same_variants;

/// Converts both ways between a live struct and a saved one whose fields are still the same.
macro_rules! same_fields {
    ($live:ty, $saved:ty: $($field:ident),*) => {
        same_fields!(@from $live, $saved: $($field),*);
        same_fields!(@from $saved, $live: $($field),*);
    };
    (@from $from:ty, $to:ty: $($field:ident),*) => {
        impl From<$from> for $to {
            fn from(value: $from) -> Self {
                Self { $($field: value.$field.into()),* }
            }
        }
    };
}
pub(super) use same_fields;
