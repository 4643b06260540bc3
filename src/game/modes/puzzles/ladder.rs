//! The 21 levels of Puzzles.

use serde::Deserialize;
use std::sync::LazyLock;

/// The method that a level teaches or practises.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
pub enum Idea {
    Saddle,
    Gaps,
    Chase,
    ColumnCheck,
    RowCheck,
    Swap,
    ThreeRows,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
pub struct Level {
    pub size: u8,
    pub idea: Idea,
    /// The numbers of rows and of columns that are left after striking out.
    #[serde(default)]
    pub(super) core: [usize; 2],
}

static LADDER: LazyLock<Vec<Level>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../../programs/puzzles.ron"))
        .expect("the tests read the ladder")
});

/// The level with this number, from 1 to 21. Another number gives the nearest level.
pub fn level(number: u8) -> Level {
    LADDER[usize::from(number).clamp(1, LADDER.len()) - 1]
}

/// Whether this is the first level of its idea.
pub fn is_new_idea(number: u8) -> bool {
    number <= 1 || level(number).idea != level(number - 1).idea
}

/// Whether this level is the first to teach a check of the chase's result.
pub(super) fn introduces_check(number: u8) -> bool {
    let idea = level(number).idea;
    is_new_idea(number) && matches!(idea, Idea::ColumnCheck | Idea::RowCheck | Idea::Swap)
}
