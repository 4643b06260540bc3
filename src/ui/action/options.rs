//! What the Options tab's controls do.

use crate::calculator::Pace;
use crate::session::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionsAction {
    StartLevel(u8),
    ToggleFair,
    SetPace(Pace),
    ToggleSound,
}

impl OptionsAction {
    pub(super) fn perform(self, settings: &mut Settings) {
        match self {
            Self::StartLevel(level) => settings.new_game.level = level,
            Self::ToggleFair => settings.new_game.fair ^= true,
            Self::SetPace(pace) => settings.pace = pace,
            Self::ToggleSound => settings.is_muted ^= true,
        }
    }
}
