//! One answer, as `rounds` in the JSON of `spiel9 run` has it.

use super::odds::{Choice, Odds};
use serde::Serialize;

/// Rows and columns count from 1.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Answer {
    pub level: u8,
    pub row: Option<usize>,
    pub column: Option<usize>,
    pub best_rows: Vec<usize>,
    pub chance: Option<f64>,
    pub best_chance: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mix: Option<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_mix: Option<Vec<u8>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub total: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub par: Option<i32>,
    /// Whether the row was as good as the best, if the choice mattered.
    #[serde(skip)]
    pub is_best_choice: Option<bool>,
}

impl Answer {
    /// Returns the total and the par, where there are both.
    pub(in crate::game) fn points(&self) -> Option<(i32, i32)> {
        self.total.zip(self.par)
    }

    /// Describes the choice of one row against a column that was drawn by lot.
    pub(in crate::game) fn of_row(level: u8, row: usize, column: usize, odds: &Odds) -> Self {
        Self {
            level,
            row: Some(row + 1),
            column: Some(column + 1),
            best_rows: odds.best_rows.iter().map(|row| row + 1).collect(),
            chance: Some(odds.rows[row].chance.to_f64().value()),
            best_chance: Some(odds.best().chance.to_f64().value()),
            is_best_choice: odds.choice_matters().then(|| odds.judge(row) != Choice::Worse),
            ..Self::default()
        }
    }
}
