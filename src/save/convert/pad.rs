//! What the pad keeps: the settings, the Solver's grid and Duel.

use super::{game, same_fields, same_variants, saved};
use crate::hp41::calculator::Pace;
use crate::hp41::machine::files::MOST_MODULES;
use crate::save::invalid::{Checked, InField, require};
use crate::session::solver_tab::{SolverTab, TypedGrid};
use crate::session::{Appearance, DuelRecord, DuelTab, Settings, Tab, WindowSize};
use crate::text::printable;
use crate::theory::Side;
use crate::theory::duel::{Duel, Size};
use std::collections::BTreeMap;

same_variants!(Pace, saved::Pace: Original, Brisk, Instant);
same_variants!(Tab, saved::Tab: Game, Options, Solver, Duel, Program, Help, Tape, History);
same_variants!(Appearance, saved::Appearance: System, Light, Dark);
same_variants!(Size, saved::DuelSize: Small, Medium, Large);
same_fields!(WindowSize, saved::WindowSize: width, height, is_narrow);

pub fn save_settings(settings: &Settings) -> saved::Settings {
    saved::Settings {
        pace: settings.pace.into(),
        is_muted: settings.is_muted,
        is_pad_hidden: settings.is_pad_hidden,
        tab: settings.tab.into(),
        new_game: game::save_setup(settings.new_game),
        shows_why: settings.shows_why,
        appearance: settings.appearance.into(),
        is_still: settings.is_still,
        copies_rows: settings.copies_rows,
        methods_shown: settings.methods_shown.clone(),
        window_size: settings.window_size.map(Into::into),
        memory_modules: settings.memory_modules,
    }
}

pub fn restore_settings(saved: saved::Settings) -> Option<Settings> {
    Some(Settings {
        pace: saved.pace.into(),
        is_muted: saved.is_muted,
        is_pad_hidden: saved.is_pad_hidden,
        tab: saved.tab.into(),
        new_game: game::restore_setup(saved.new_game)?,
        shows_why: saved.shows_why,
        appearance: saved.appearance.into(),
        is_still: saved.is_still,
        copies_rows: saved.copies_rows,
        methods_shown: saved.methods_shown,
        window_size: saved.window_size.map(Into::into),
        memory_modules: Some(saved.memory_modules).filter(|&count| count <= MOST_MODULES)?,
    })
}

pub fn save_grid(grid: &TypedGrid) -> saved::Solver {
    let [row_names, column_names] = Side::BOTH.map(|side| grid.names(side).to_vec());
    saved::Solver { cells: grid.cells().to_vec(), row_names, column_names }
}

pub fn restore_grid(saved: saved::Solver) -> Checked<TypedGrid> {
    let names = [saved.row_names, saved.column_names];
    require(names.iter().flatten().all(|name| *name == printable(name)), "row_names")?;
    TypedGrid::new(saved.cells, names).in_field("cells")
}

pub fn restore_solver(grid: saved::Solver, pasted: Option<String>) -> Checked<SolverTab> {
    let mut solver = SolverTab::restore(restore_grid(grid)?);
    if let Some(text) = pasted {
        solver.paste(text);
    }
    Ok(solver)
}

pub fn save_duel(tab: &DuelTab) -> saved::DuelTab {
    let duel = |duel: &Duel| saved::Duel {
        table: duel.table().to_vec(),
        shares: duel.shares().to_vec(),
        trail: duel.trail().to_vec(),
        adjustments: duel.adjustments(),
    };
    let mut saved = saved::DuelTab {
        duel: tab.current().map(duel),
        origin: tab.origin().map(|(size, seed)| (size.into(), seed)),
        best: BTreeMap::new(),
        best_above_par: BTreeMap::new(),
    };
    for size in Size::ALL {
        match tab.best(size) {
            Some(DuelRecord::AbovePar(count)) => saved.best_above_par.insert(size.into(), count),
            Some(DuelRecord::InAll(count)) => saved.best.insert(size.into(), count),
            None => None,
        };
    }
    saved
}

pub fn restore_duel(saved: saved::DuelTab) -> Checked<DuelTab> {
    let duel = saved.duel.map(|saved::Duel { table, shares, trail, adjustments }| {
        Duel::restore(table, shares, trail, adjustments).in_field("table")
    });
    let origin = saved.origin.map(|(size, seed)| (size.into(), seed));
    let in_all =
        saved.best.into_iter().map(|(size, count)| (size.into(), DuelRecord::InAll(count)));
    let above_par = saved.best_above_par.into_iter();
    let above_par = above_par.map(|(size, count)| (size.into(), DuelRecord::AbovePar(count)));
    let best = in_all.chain(above_par).collect();
    Ok(DuelTab::restore(duel.transpose()?, origin, best))
}
