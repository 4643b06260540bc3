//! Format version 2, the one that is written. It may grow until it is released, and never after.
//!
//! A type that it shares with version 1 must be copied here before it can change.

mod activity;
mod devices;
mod time;

pub use activity::*;
pub use devices::*;
pub use time::*;

pub use super::v1::{
    Assignment, Borrowed, Catalog, Content, DataFile, Duel, DuelSize, DuelTab, ExtendedMemory,
    HalfKeyed, LastKeyed, NamedFile, Pace, Programs, Prompt, PromptField, Solver, Stack, TextFile,
};

use super::repairs::*;
use super::salvage::{Salvage, structs};
use super::v1::{fresh_flags, fresh_registers};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

structs! {
    #[derive(Serialize)]
    pub struct File {
        version: u64,
        session: Session,
    }

    #[derive(Serialize)]
    pub struct Session {
        calculator: Calculator => "the calculator's memory",
        settings: Settings => "the settings",
        records: Records => "the records",
        solver: Solver => GRID,
        /// Those that the Solver can go back to, the latest first.
        earlier_grids: Vec<Solver> => EARLIER_GRIDS,
        duel: DuelTab => "Duel and its best scores",
    }

    #[derive(Serialize)]
    pub struct Calculator {
        machine: Machine => "the calculator's memory",
        game: Option<Game> => GAME,
        /// The owner's, while a game is on. It stands apart, so that it outlives a damaged game.
        borrowed: Option<Borrowed> => BORROWED,
        next_game: Setup => NEW_GAME,
        /// By date, as `2001-06-06`.
        diary: BTreeMap<String, Day> => DIARY,
        activity: Activity => ACTIVITY,
        /// In nanoseconds, as is `scroll`.
        delay: u64 => DELAY,
        scroll: u64 => SCROLL,
        goose: u8 => GOOSE,
        reading_steps: u8 => "the time left to read a message",
        is_hurried: bool => "skipping ahead",
        half_keyed: HalfKeyed => HALF_KEYED,
        last_keyed: LastKeyed => HALF_KEYED,
        is_shifted: bool => "the shift key",
        in_program_mode: bool => "PRGM mode",
    }

    #[derive(Serialize)]
    pub struct Machine {
        stack: Stack => "the stack",
        registers: Vec<String> = fresh_registers() => "the registers",
        first_statistics_register: usize = 11 => STATISTICS,
        /// Those that are set.
        flags: Vec<usize> = fresh_flags() => FLAGS,
        alpha: String => ALPHA,
        register_p: String = "0".into() => "register P",
        register_q: String = "0".into() => "register Q",
        programs: Programs => "the programs",
        /// By key code.
        assignments: BTreeMap<i64, Assignment> => ASSIGNMENTS,
        layout: Layout => LAYOUT,
        breakpoints: Breakpoints => BREAKPOINTS,
        extended_memory: ExtendedMemory => "the files",
        message: Option<String> => MESSAGE,
        time: TimeModule => "the clock, the stopwatch and the alarms",
        printer: Printer => "the printer",
    }

    #[derive(Serialize)]
    pub struct Breakpoints {
        steps: Vec<usize> => BREAKPOINTS,
        /// The one at which the program stands.
        reached: Option<usize> => BREAKPOINTS,
    }

    /// The gaps that editing has left in main memory. Without it, memory is packed.
    #[derive(Serialize)]
    pub struct Layout {
        /// The spare nulls, by the index of the step after them.
        nulls: BTreeMap<usize, usize> => LAYOUT,
        /// The first program that is marked for packing.
        first_unpacked: Option<usize> = Some(0) => LAYOUT,
        /// The key codes in each register of assignments.
        key_registers: Vec<Vec<i64>> => LAYOUT,
    }

    #[derive(Serialize)]
    pub struct Game {
        score: Score,
        phase: Phase,
        earlier: Vec<Round> => EARLIER_ROUNDS,
        round: Option<Round> => ROUND,
    }

    #[derive(Serialize)]
    pub struct Setup {
        mode: Mode => NEW_GAME,
        seed: Option<u64> => NEW_GAME,
        level: u8 = 1 => NEW_GAME,
        fair: bool => NEW_GAME,
    }

    #[derive(Serialize)]
    pub struct Score {
        mode: Mode => "a game's mode",
        seed: u64,
        first_level: u8,
        fair: bool => "a game's mark for fair deals",
        helped: bool => "a game's mark for help",
        levels_cleared: u8,
        tries: u32 => "a game's count of tries",
        choices: u32 => ACCURACY,
        best_choices: u32 => ACCURACY,
    }

    #[derive(Serialize)]
    pub struct Round {
        level: u8,
        matrix: Vec<Vec<i8>>,
        secret: Secret,
        elements_shown: usize,
        work: Work => WORK,
        chosen_row: Option<usize>,
        is_revealed: bool,
    }

    #[derive(Serialize)]
    pub struct Work {
        marks: Vec<Mark> => WORK,
        hints: usize => WORK,
        is_helped: bool => WORK,
    }

    #[derive(Serialize)]
    pub struct Day {
        answers: Vec<Answer>,
        work: Work => WORK,
    }

    #[derive(Serialize)]
    pub struct Answer {
        row: usize => DIARY,
        is_solved: bool => DIARY,
        is_helped: bool => DIARY,
    }

    #[derive(Serialize)]
    pub struct Settings {
        pace: Pace => "the pace",
        is_muted: bool => "the sound setting",
        is_pad_hidden: bool => "hiding the pad",
        tab: Tab => "the choice of tab",
        new_game: Setup => NEW_GAME,
        shows_why: bool => "showing the coach's reasons",
        window_size: Option<WindowSize> => "the window's size",
    }

    #[derive(Serialize)]
    pub struct WindowSize {
        width: u16,
        height: u16,
        is_narrow: bool,
    }

    #[derive(Serialize)]
    pub struct Records {
        best: Vec<BestGame> => RECORDS,
        won: u32 => "the count of rounds won",
        drawn: u32 => "the count of rounds drawn",
        lost: u32 => "the count of rounds lost",
        /// By level.
        puzzles: BTreeMap<u8, SolvedLevel> => PUZZLES,
    }

    #[derive(Serialize)]
    pub struct BestGame {
        score: Score,
        date: Option<String> => DATE,
    }

    #[derive(Serialize)]
    pub struct SolvedLevel {
        is_unaided: bool => PUZZLES,
        date: Option<String> => DATE,
    }
}

#[derive(Default, Serialize, Deserialize)]
pub enum Mode {
    #[default]
    Classic,
    Puzzles,
    Daily,
}

impl Salvage for Mode {}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Phase {
    Title,
    Deal {
        attempt: u32,
    },
    Matrix,
    RowNumber {
        row: u8,
    },
    Elements {
        row: u8,
        from: u8,
    },
    Think {
        hop: u8,
    },
    Prompt,
    AwaitRow,
    NoSuchRow,
    Column,
    Element,
    Odds,
    Verdict,
    Question,
    AwaitReply,
    Fanfare {
        note: u8,
    },
    Tries,
    Level,
    Tally,
    #[default]
    Over,
}

impl Salvage for Phase {}

#[derive(Serialize, Deserialize)]
pub enum Secret {
    Column(usize),
    /// A puzzle's row.
    Favourite(usize),
}

impl Default for Secret {
    fn default() -> Self {
        Self::Column(0)
    }
}

impl Salvage for Secret {}

#[derive(Serialize, Deserialize)]
pub enum Mark {
    StruckRow(usize),
    StruckColumn(usize),
    Ring(usize, usize),
}

impl Salvage for Mark {}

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
}

impl Salvage for Tab {}
