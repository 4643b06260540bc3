//! What the pad keeps: the settings, the Solver's grid and Duel.

use super::Setup;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub pace: Pace,
    pub is_muted: bool,
    pub is_pad_hidden: bool,
    pub tab: Tab,
    pub new_game: Setup,
    pub shows_why: bool,
    pub window_size: Option<WindowSize>,
    pub memory_modules: u8,
    pub appearance: Appearance,
    pub is_still: bool,
    pub copies_rows: bool,
    pub methods_shown: BTreeSet<u8>,
}

#[derive(Default, Serialize, Deserialize)]
pub enum Appearance {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Default, Serialize, Deserialize)]
pub enum Pace {
    Original,
    #[default]
    Brisk,
    Instant,
}

#[derive(Default, Serialize, Deserialize)]
pub enum Tab {
    #[default]
    Game,
    Options,
    Solver,
    Duel,
    Program,
    Help,
    Tape,
    History,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
    pub is_narrow: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Solver {
    pub cells: Vec<Vec<String>>,
    pub row_names: Vec<String>,
    pub column_names: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DuelTab {
    pub duel: Option<Duel>,
    pub origin: Option<(DuelSize, u64)>,
    /// The fewest adjustments, as versions 1 to 3 counted them.
    pub best: BTreeMap<DuelSize, u32>,
    /// The fewest adjustments above the least possible.
    #[serde(default)]
    pub best_above_par: BTreeMap<DuelSize, u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Duel {
    pub table: Vec<Vec<i32>>,
    pub shares: Vec<u8>,
    pub trail: Vec<Vec<u8>>,
    pub adjustments: u32,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum DuelSize {
    Small,
    Medium,
    Large,
}
