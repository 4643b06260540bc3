//! `spiel9` with no command: the window.

use super::{Start, choice};
use crate::calculator::Pace;
use crate::game::Mode;
use crate::host::{Failure, files, window};
use crate::session::Tab;

#[derive(clap::Args)]
pub struct Play {
    #[command(flatten)]
    start: Start,
    /// How fast messages come and programs run
    #[arg(long, value_parser = choice(Pace::ALL, Pace::name))]
    pace: Option<Pace>,
    /// Play no sound
    #[arg(long)]
    mute: bool,
    /// Hide the pad, and go at the original pace unless --pace is given
    #[arg(long)]
    no_pad: bool,
}

impl Play {
    pub fn open(self) -> Result<(), Failure> {
        self.start.check()?;
        window::open(self.start.state.as_deref(), |session, is_first_launch| {
            let settings = &mut session.settings;
            settings.pace =
                self.pace.or(self.no_pad.then_some(Pace::Original)).unwrap_or(settings.pace);
            settings.is_muted |= self.mute;
            settings.is_pad_hidden |= self.no_pad;
            if self.start.printer.is_some() {
                session.calculator.plug_printer(true);
            }
            if !self.start.load.is_empty() {
                files::load(session, &self.start.load)?;
                session.settings.tab = Tab::Program;
            }
            match self.start.setup(&session.records) {
                Some(setup) if setup.mode == Mode::Classic => {
                    session.settings.new_game = setup;
                    session.new_game(Mode::Classic);
                }
                Some(setup) => session.start_game(setup),
                None if is_first_launch && self.start.load.is_empty() => {
                    session.new_game(Mode::Classic)
                }
                None => {}
            }
            Ok(())
        })
    }
}
