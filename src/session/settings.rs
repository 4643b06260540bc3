//! The player's settings, and the flags that override them for one launch.

use super::Session;
use crate::game::Setup;
use crate::hp41::calculator::Pace;
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Game,
    Options,
    Solver,
    Duel,
    Program,
    Help,
    /// The tape is shown only while the printer is plugged in.
    Tape,
    /// It is reached from Options.
    History,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Appearance {
    /// It is light where the host does not know the system's.
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub pace: Pace,
    pub is_muted: bool,
    pub is_pad_hidden: bool,
    pub tab: Tab,
    /// The level, seed and fairness that Options has for the next game.
    pub new_game: Setup,
    /// Whether the coach gives its reasons after each round.
    pub shows_why: bool,
    pub appearance: Appearance,
    /// Whether nothing on the pad is to move.
    pub is_still: bool,
    /// Whether the pad copies the rows that the player would otherwise write down.
    pub copies_rows: bool,
    /// The levels that have opened the page of their method, which each does once.
    pub methods_shown: BTreeSet<u8>,
    /// The window's size, once the player has resized it.
    pub window_size: Option<WindowSize>,
    /// How many Extended Memory modules are plugged in. [`Session::set_memory_modules`] changes it.
    pub memory_modules: u8,
}

/// A window's size in pixels at scale 1.
#[derive(Clone, Copy, Debug)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
    /// Whether it held the calculator alone.
    pub is_narrow: bool,
}

/// The settings before and after the flags of this launch were applied.
#[derive(Clone, Debug)]
pub struct Overrides {
    saved: Settings,
    launched: Settings,
}

impl Session {
    /// Changes settings for this launch alone.
    pub fn override_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let saved = self.settings.clone();
        change(&mut self.settings);
        self.set_memory_modules(self.settings.memory_modules);
        self.overrides = Some(Overrides { saved, launched: self.settings.clone() });
    }

    pub fn set_memory_modules(&mut self, count: u8) {
        self.settings.memory_modules = count;
        self.calculator.plug_memory_modules(count);
    }

    /// Gives the settings to save. An overridden one counts only if the player has changed it since.
    pub fn lasting_settings(&self) -> Settings {
        fn put_back<T: PartialEq>(setting: &mut T, launched: T, saved: T) {
            if *setting == launched {
                *setting = saved;
            }
        }
        let mut settings = self.settings.clone();
        if let Some(Overrides { saved, launched }) = &self.overrides {
            put_back(&mut settings.pace, launched.pace, saved.pace);
            put_back(&mut settings.memory_modules, launched.memory_modules, saved.memory_modules);
            put_back(&mut settings.is_muted, launched.is_muted, saved.is_muted);
            put_back(&mut settings.is_pad_hidden, launched.is_pad_hidden, saved.is_pad_hidden);
            put_back(&mut settings.new_game.level, launched.new_game.level, saved.new_game.level);
            put_back(&mut settings.new_game.fair, launched.new_game.fair, saved.new_game.fair);
        }
        settings
    }
}
