//! The names of the modes. `modes/mod.rs` gives each its rules.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    Original,
    /// SPIEL9 plays this unless it is told otherwise.
    #[default]
    Classic,
    Puzzles,
    Match,
    Daily,
    Marathon,
}

impl Mode {
    /// In the order of the menu.
    pub const ALL: [Self; 6] =
        [Self::Original, Self::Classic, Self::Puzzles, Self::Match, Self::Daily, Self::Marathon];
}
