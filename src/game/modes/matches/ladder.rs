//! The levels, as `programs/match.ron` holds and explains them.

use super::habit::Habit;
use crate::game::common::embedded;
use serde::Deserialize;
use std::sync::LazyLock;

pub const LEVELS: u8 = 12;
pub const STARS: u8 = 3;

#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Level {
    pub size: usize,
    pub rounds: usize,
    pub stars: [i32; STARS as usize],
    #[serde(default)]
    pub habit: Option<Habit>,
    #[serde(default)]
    pub slips: bool,
    #[serde(default)]
    pub changes: bool,
}

impl Level {
    /// Gives the total that each star needs.
    pub fn totals_for_stars(self, par: i32) -> [i32; STARS as usize] {
        self.stars.map(|per_cent| share_of(par, per_cent))
    }

    /// Counts the stars of a match that has been won.
    pub fn stars_earned(self, total: i32, par: i32, is_helped: bool) -> u8 {
        let reached = self.totals_for_stars(par).into_iter().filter(|&needed| total >= needed);
        if is_helped { 1 } else { reached.count().max(1) as u8 }
    }
}

/// Takes some per cent of par, rounded up.
pub(super) fn share_of(par: i32, per_cent: i32) -> i32 {
    (par * per_cent + 99).div_euclid(100)
}

static LADDER: LazyLock<Vec<Level>> =
    LazyLock::new(|| embedded(include_str!("../../../../programs/match.ron")));

/// Looks up a level from 1 to 12.
pub fn level(number: u8) -> Level {
    LADDER[usize::from(number) - 1]
}
