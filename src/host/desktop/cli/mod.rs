//! The command line. Its names and JSON fields are public: later releases only add to them.

mod convert;
mod duel;
mod play;
mod reading;
mod run;
mod solve;

use super::{Failure, file_failure, files, print, warn};
use crate::app::Monitor;
use crate::app::launch::{GameFlags, Loading};
use crate::game::{LEVELS, Mode, SEED_LIMIT};
use crate::hp41::dump;
use crate::hp41::instruction::{LARGEST_DISK, file};
use crate::hp41::machine::LARGEST_SIZE;
use crate::hp41::machine::files::MOST_MODULES;
use crate::text::printable;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, value_parser};
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

const EXAMPLES: &str = "\
Examples:
  spiel9                                  play, or come back to where you left
  spiel9 --seed 7 --level 5 --fair        a game that a friend can play too
  spiel9 --mode daily                     today's five tasks
  spiel9 lander.raw                       open a program, or a matrix
  spiel9 --no-pad                         as in 2001, with your own paper
  spiel9 run --seed 7 'SPIEL9 1 R/S'      a round without a window
  spiel9 run '2 SQRT FIX 9'               the calculator in a script
  spiel9 solve game.csv --steps           solve a matrix, with the working
  spiel9 duel --size medium               the mixing puzzle
  spiel9 convert prog.txt prog.raw        a listing as HP-41 bytes";

/// An HP-41CX in a window, playing Kai Schröder's matrix game SPIEL9
#[derive(Parser)]
#[command(name = "spiel9", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Play,
}

#[derive(Subcommand)]
enum Command {
    /// Press the calculator's keys, with no window
    Run(run::Run),
    /// Solve a zero-sum game exactly
    Solve(solve::Solve),
    /// Play Duel, the puzzle of mixing in tenths
    Duel(duel::Duel),
    /// Turn a program listing into .raw bytes, or back
    Convert(convert::Convert),
}

/// The flags that the window and `run` share.
#[derive(Args)]
struct Start {
    /// The way to play
    #[arg(long, value_parser = choice(Mode::ALL, mode_with_summary))]
    mode: Option<Mode>,
    /// The seed of the game, up to ten digits; the same seed deals the same matrices
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..SEED_LIMIT))]
    seed: Option<u64>,
    /// The level at which the game starts, from 1 to the mode's last
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(LEVELS)))]
    level: Option<u8>,
    /// In Classic, deal only matrices of value 0 that can be won
    #[arg(long)]
    fair: bool,
    /// Plug in the 82143A printer; MAN is its only mode here
    #[arg(long, value_name = "MODE", value_parser = ["man"])]
    printer: Option<String>,
    /// Plug in this many Extended Memory modules; two give 600 file registers in place of 124
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(..=i64::from(MOST_MODULES)))]
    memory_modules: Option<u8>,
    /// Load a program: a listing, or a .raw, .p41, .bin, .dat or .lif file; may be given more than once. A DM41's .d41 dump replaces all memory
    #[arg(long, value_name = "FILE")]
    load: Vec<PathBuf>,
    /// Load a step that the CX does not have as a call by name, XEQ "NAME"
    #[arg(long)]
    keep_unknown: bool,
    /// Set SIZE before loading; any data from register N up is named, and can be brought back
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(..=LARGEST_SIZE as i64))]
    size: Option<u16>,
    /// Resume from this file, and save to it
    #[arg(long, value_name = "FILE")]
    state: Option<PathBuf>,
}

impl Start {
    fn game(&self) -> GameFlags {
        GameFlags { mode: self.mode, seed: self.seed, level: self.level, fair: self.fair }
    }

    /// Reads the files of `--load`.
    fn loading(&self) -> Result<Loading, Failure> {
        let mut loading = Loading { size: self.size, ..Loading::default() };
        for path in &self.load {
            let (name, bytes) = (files::name_of(path), files::read(path, LARGEST_DISK)?);
            if !file::is_dump(&bytes) {
                loading.files.push((name, files::programs_in(&bytes, path, self.keep_unknown)?));
            } else if loading.dump.is_none() && loading.files.is_empty() {
                let dump = dump::read(&bytes).map_err(|error| file_failure(path, error))?;
                loading.dump = Some((name, Box::new(dump)));
            } else {
                return Err(Failure::Usage(format!(
                    "{name} replaces all memory, so it must be the first --load"
                )));
            }
        }
        Ok(loading)
    }
}

fn mode_with_summary(mode: Mode) -> PossibleValue {
    PossibleValue::new(mode.name()).help(mode.facts().summary)
}

/// Parses one of a few values by its name.
fn choice<T: Copy + Send + Sync + 'static, Name: Into<PossibleValue>, const N: usize>(
    all: [T; N],
    name: impl Fn(T) -> Name + Clone + Send + Sync + 'static,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.map(&name)).try_map(move |word| {
        all.into_iter().find(|&item| name(item).into().get_name() == word).ok_or("no such choice")
    })
}

fn scale(text: &str) -> Result<f32, &'static str> {
    let scale = text.replace(',', ".").parse().ok();
    scale.filter(|scale| Monitor::SCALES.contains(scale)).ok_or("it is a number from 0.5 to 4")
}

/// Prints one line of JSON, with every control character escaped.
fn print_json(value: &impl serde::Serialize) -> Result<(), Failure> {
    let json = serde_json::to_string(value).map_err(|error| Failure::Other(error.to_string()))?;
    let mut escaped = String::with_capacity(json.len() + 1);
    for character in json.chars() {
        if character.is_control() {
            escaped += &format!("\\u{:04x}", u32::from(character))
        } else {
            escaped.push(character)
        }
    }
    print(&(escaped + "\n"))
}

pub fn main() -> ExitCode {
    let outcome = match Arguments::try_parse() {
        Ok(Arguments { command: None, play }) => play.run(),
        Ok(Arguments { command: Some(Command::Run(run)), .. }) => run.run(),
        Ok(Arguments { command: Some(Command::Solve(solve)), .. }) => solve.run(),
        Ok(Arguments { command: Some(Command::Duel(duel)), .. }) => duel.run(),
        Ok(Arguments { command: Some(Command::Convert(convert)), .. }) => convert.run(),
        Err(help) if !help.use_stderr() => print(&help.to_string()),
        Err(error) => {
            let lines: Vec<String> = error.to_string().lines().map(printable).collect();
            writeln!(std::io::stderr(), "{}", lines.join("\n")).ok();
            return ExitCode::from(2);
        }
    };
    let Err(failure) = outcome else { return ExitCode::SUCCESS };
    warn(&failure);
    ExitCode::from(if matches!(failure, Failure::Usage(_)) { 2 } else { 1 })
}
