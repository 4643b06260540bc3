//! What happens at start-up. A host fills in a [`Launch`] from its command line or its link, reads
//! the saved [`Memory`], and passes both to [`App::start`].

mod duel;
mod loading;
#[cfg(test)]
mod tests;

pub use duel::DuelLaunch;
pub use loading::Loading;

use super::{App, Monitor};
use crate::game::{Mode, Records, Setup};
use crate::hp41::calculator::{LocalTime, Pace};
use crate::save::Restored;
use crate::session::documents::Document;
use crate::session::{Session, Tab, read_link};

pub enum Launch {
    Play(PlayLaunch),
    Duel(DuelLaunch),
    /// A browser has opened the page at this address, with these parameters.
    #[cfg_attr(not(any(test, target_family = "wasm")), expect(dead_code))]
    Link {
        site: String,
        parameters: Vec<(String, String)>,
    },
}

/// Why a launch or a command has failed.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    /// The user has asked for something that makes no sense.
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Other(String),
}

/// The continuous memory that the host has found.
#[derive(Default)]
pub struct Memory {
    /// There is no session on a first launch.
    pub session: Option<Session>,
    pub warning: Option<String>,
}

impl Memory {
    pub fn of(Restored { session, missing, .. }: Restored) -> Self {
        let warning = missing.map(|what| {
            format!("Parts of the saved state are missing or damaged, and with them {what}")
        });
        Self { session: Some(session), warning }
    }

    /// Takes the backup, if it could be read, in place of a state that is damaged in this way.
    pub fn from_backup(damage: &str, backup: Option<Restored>) -> Self {
        let Self { session, warning } = backup.map(Self::of).unwrap_or_default();
        let outcome = match session {
            Some(_) => "Memory was restored from the backup",
            None => "There is no usable backup, so the calculator starts afresh",
        };
        let missing = warning.map(|missing| format!(". {missing}")).unwrap_or_default();
        Self { session, warning: Some(format!("{damage}. {outcome}{missing}")) }
    }
}

/// The flags that ask for a new game.
#[derive(Clone, Copy, Default)]
pub struct GameFlags {
    pub mode: Option<Mode>,
    pub seed: Option<u64>,
    pub level: Option<u8>,
    pub fair: bool,
}

impl GameFlags {
    /// Refuses flags that the mode has no use for.
    pub fn check(self) -> Result<(), Failure> {
        let facts = self.mode.unwrap_or_default().facts();
        let (name, levels, digits) = (facts.name, facts.levels, facts.seed_digits);
        let refusal = if facts.has_calendar && self.has_options() {
            format!(
                "--mode {name} is the same for everybody, so it takes no --seed, --level or --fair"
            )
        } else if self.level.is_some() && !facts.takes_level {
            format!("--mode {name} always starts at the same level, so it takes no --level")
        } else if self.fair && !facts.has_fair_deals {
            format!("--fair is for --mode {} alone", Mode::default().name())
        } else if self.level.is_some_and(|level| !(1..=levels).contains(&level)) {
            format!("--level runs from 1 to {levels} in --mode {name}")
        } else if self.seed.is_some_and(|seed| !facts.takes_seed(seed)) {
            format!("--seed has up to {digits} digits in --mode {name}")
        } else {
            return Ok(());
        };
        Err(Failure::Usage(refusal))
    }

    /// Gives the game that the flags ask for, if any. Without a seed it starts at the level reached.
    pub fn setup(self, records: &Records) -> Option<Setup> {
        let Self { seed, fair, .. } = self;
        let mode = self.mode.unwrap_or_default();
        let reached = if seed.is_none() { records.level_reached(mode) } else { None };
        let level = self.level.or(reached).unwrap_or(1);
        (self.mode.is_some() || self.has_options()).then_some(Setup {
            mode,
            seed,
            level,
            fair,
            ..Setup::default()
        })
    }

    fn has_options(self) -> bool {
        self.seed.is_some() || self.level.is_some() || self.fair
    }
}

/// An ordinary launch. Its pace, `mute`, `no_pad` and memory modules are not saved.
#[derive(Default)]
pub struct PlayLaunch {
    pub game: GameFlags,
    pub pace: Option<Pace>,
    pub mute: bool,
    pub no_pad: bool,
    pub printer: bool,
    pub memory_modules: Option<u8>,
    pub loading: Loading,
    /// A program or a matrix to open, with its name.
    pub document: Option<(String, Document)>,
}

/// What the display shows beside the first menu.
const TITLE: &str = "MATRIX GAME";

impl App {
    /// Resumes the saved memory as the launch asks, and adds lines for the host to `log`.
    pub fn start(
        launch: Launch,
        memory: Memory,
        now: LocalTime,
        monitor: Monitor,
        log: &mut Vec<String>,
    ) -> Result<Self, Failure> {
        let is_first_launch = memory.session.is_none();
        let mut session = memory.session.unwrap_or_default();
        session.calculator.set_clock(now);
        let mut proposal = None;
        match launch {
            Launch::Play(play) => play.apply(&mut session, is_first_launch, log)?,
            Launch::Duel(duel) => duel.apply(&mut session)?,
            Launch::Link { site, parameters } => {
                session.site = Some(site);
                let link = read_link(&parameters, &session);
                if let Ok(Some(setup)) = link {
                    if !session.follow_link(setup) {
                        proposal = Some(setup);
                    }
                } else {
                    PlayLaunch::default().apply(&mut session, is_first_launch, log)?;
                }
                if let Err(cause) = link {
                    session.warn(format!("The link was not followed: {cause}."));
                }
            }
        }
        if let Some(warning) = memory.warning {
            let earlier = session.notice.take().map(|notice| notice.text + " ").unwrap_or_default();
            session.warn(format!("{earlier}{warning}."));
        }
        let mut app = Self::new(session, monitor);
        if let Some(setup) = proposal {
            app.ui.ask_to_start(setup);
        }
        Ok(app)
    }
}

impl PlayLaunch {
    fn apply(
        self,
        session: &mut Session,
        is_first: bool,
        log: &mut Vec<String>,
    ) -> Result<(), Failure> {
        self.game.check()?;
        let setup = self.game.setup(session.records());
        // Options shows the flags of SPIEL9's usual game.
        let usual = setup.filter(|setup| setup.mode == Mode::default());
        session.override_settings(|settings| {
            let pace = self.pace.or(self.no_pad.then_some(Pace::Original));
            settings.pace = pace.unwrap_or(settings.pace);
            settings.memory_modules = self.memory_modules.unwrap_or(settings.memory_modules);
            settings.is_muted |= self.mute;
            settings.is_pad_hidden |= self.no_pad;
            settings.new_game = usual.unwrap_or(settings.new_game);
        });
        if self.printer {
            session.calculator.plug_printer(true);
        }

        let has_files = !self.loading.files.is_empty()
            || self.loading.dump.is_some()
            || self.document.is_some();
        log.extend(self.loading.apply(session)?);
        if let Some((_, dump)) = &self.loading.dump {
            session
                .report_loading("The dump is now the calculator's memory.".into(), &dump.notices);
            session.settings.tab = Tab::Program;
        } else if self.loading.files.is_empty() {
            session.report_erasing();
        } else {
            let files = self.loading.files.into_iter();
            let notices: Vec<_> = files.flat_map(|(_, programs)| programs.notices).collect();
            session.report_loading("The program is loaded. R/S runs it.".into(), &notices);
            session.settings.tab = Tab::Program;
        }
        if let Some((name, document)) = self.document {
            session.open(&name, document);
        }

        let is_bare = setup.is_none() && is_first && !has_files;
        let mode_alone = self.game.mode.filter(|_| !self.game.has_options());
        if let Some(mode) = mode_alone.filter(|&mode| session.game_to_replace(mode).is_some()) {
            session.go_on(mode, None);
        } else if usual.is_some() || (is_bare && session.settings.is_pad_hidden) {
            session.new_game(Mode::default());
        } else if let Some(setup) = setup {
            session.start_game(setup);
        } else if is_bare {
            session.calculator.workbench().show(TITLE);
        }
        Ok(())
    }
}
