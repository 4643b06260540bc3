//! Format version 1. It is released, so no field or variant here may ever change.
//!
//! Version 2 still writes the types that derive `Serialize`. Every `String` but the Solver's is
//! spelled as `spelling.rs` has it.

use super::repairs::*;
use super::salvage::{Salvage, structs};
use ron::value::RawValue;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub fn fresh_registers() -> Vec<String> {
    vec!["0".into(); 100]
}

pub fn fresh_flags() -> Vec<usize> {
    vec![26, 28, 29, 37, 40]
}

structs! {
    #[allow(dead_code, reason = "the version is read before the rest")]
    pub struct File {
        version: u64,
        session: Session,
    }

    pub struct Session {
        calculator: Calculator => "the calculator's memory",
        settings: Settings => "the settings",
        records: Records => "the records",
        desk: Solver => GRID,
        puzzle: DuelTab => "Duel and its best scores",
    }

    pub struct Calculator {
        machine: Machine => "the calculator's memory",
        // An impossible game, unlike none, is cleared up after.
        game: Option<Game> = Some(Game::default()) => GAME,
        next_game: Setup => NEW_GAME,
        activity: Activity => ACTIVITY,
        delay: u64 => DELAY,
        scroll: u64 => SCROLL,
        goose: u8 => GOOSE,
        is_hurried: bool => "skipping ahead",
        input: HalfKeyed => HALF_KEYED,
        keyed: LastKeyed => HALF_KEYED,
        is_shifted: bool => "the shift key",
        in_program_mode: bool => "PRGM mode",
    }

    #[allow(dead_code, reason = "`reserved_size` follows from what the game has borrowed")]
    pub struct Machine {
        stack: Stack => "the stack",
        registers: Vec<String> = fresh_registers() => "the registers",
        reserved_size: usize => "the room kept for the game",
        first_statistics_register: usize = 11 => STATISTICS,
        flags: Vec<usize> = fresh_flags() => FLAGS,
        alpha: String => ALPHA,
        programs: Programs => "the programs",
        assignments: BTreeMap<i64, Assignment> => ASSIGNMENTS,
        files: ExtendedMemory => "the files",
        message: Option<String> => MESSAGE,
        has_24_hour_clock: bool => "the choice of 12 or 24 hours",
    }

    #[derive(Serialize)]
    pub struct Stack {
        x: String = "0".into() => "register X",
        y: String = "0".into() => "register Y",
        z: String = "0".into() => "register Z",
        t: String = "0".into() => "register T",
        last_x: String = "0".into() => "LAST X",
        lift_disabled: bool => "the stack lift",
    }

    #[derive(Serialize)]
    pub struct Programs {
        steps: Vec<String> => "the programs",
        pointer: usize => POINTER,
        on_step: bool => POINTER,
        returns: Vec<usize> => RETURNS,
        in_module: bool => POINTER,
    }

    #[derive(Serialize)]
    pub struct ExtendedMemory {
        files: Vec<NamedFile> => "the files",
        working: Option<String> => WORKING_FILE,
    }

    #[derive(Serialize)]
    pub struct NamedFile {
        name: String = "?".into() => FILE_NAME,
        content: Content = Content::Program(Vec::new()),
    }

    #[derive(Serialize)]
    pub struct DataFile {
        registers: Vec<String>,
        pointer: usize => FILE_POINTER,
    }

    #[derive(Serialize)]
    pub struct TextFile {
        size: usize => FILE_SIZE,
        records: Vec<String>,
        record: usize => FILE_POINTER,
        character: usize => FILE_POINTER,
    }

    #[derive(Serialize)]
    pub struct Catalog {
        catalog: u8,
        index: usize,
        is_halted: bool,
        recalls_room: bool,
        then_run: bool,
    }

    #[derive(Serialize)]
    pub struct Prompt {
        function: String,
        is_indirect: bool,
        line_digits: Option<u8>,
        field: PromptField = PromptField::NameToCome,
    }

    /// No field is essential, since `borrowed` must outlive the others. Their fallbacks make an
    /// impossible game instead.
    pub struct Game {
        score: Score => GAME,
        level: u8 => GAME,
        phase: Phase => GAME,
        round: Option<Round> => ROUND,
        borrowed: Option<Borrowed> => BORROWED,
    }

    pub struct Setup {
        seed: Option<u64> => NEW_GAME,
        level: u8 = 1 => NEW_GAME,
        fair: bool => NEW_GAME,
    }

    pub struct Score {
        seed: u64,
        first_level: u8,
        fair: bool => "a game's mark for fair deals",
        helped: bool => "a game's mark for help",
        levels_cleared: u8,
        tries: u32 => "a game's count of tries",
    }

    pub struct Round {
        deal: Deal,
        elements_shown: usize,
        is_hinted: bool => "the hint",
        chosen_row: Option<usize>,
        is_revealed: bool,
    }

    pub struct Deal {
        matrix: Vec<Vec<i8>>,
        column: usize,
    }

    #[derive(Serialize)]
    pub struct Borrowed {
        registers: Vec<String> = fresh_registers() => "the registers",
        flags: Vec<usize> = fresh_flags() => FLAGS,
        first_statistics_register: usize = 11 => STATISTICS,
        working_file: Option<String> => WORKING_FILE,
        has_file: bool = true => "the game's claim to the file DATA",
    }

    pub struct Settings {
        pace: Pace => "the pace",
        is_muted: bool => "the sound setting",
        is_pad_hidden: bool => "hiding the pad",
        tab: Tab => "the choice of tab",
        new_game: Setup => NEW_GAME,
    }

    pub struct Records {
        best: Vec<Score> => RECORDS,
        won: u32 => "the count of rounds won",
        drawn: u32 => "the count of rounds drawn",
        lost: u32 => "the count of rounds lost",
    }

    #[derive(Serialize)]
    pub struct Solver {
        cells: Vec<Vec<String>> => GRID,
        row_names: Vec<String> => GRID_NAMES,
        column_names: Vec<String> => GRID_NAMES,
    }

    #[derive(Serialize)]
    pub struct DuelTab {
        duel: Option<Duel> => DUEL,
        origin: Option<(DuelSize, u64)> => "the seed of Duel's table",
        best: BTreeMap<DuelSize, u32> => "Duel's best scores",
    }

    #[derive(Serialize)]
    pub struct Duel {
        table: Vec<Vec<i32>>,
        shares: Vec<u8>,
        trail: Vec<Vec<u8>> => "Duel's chart",
        adjustments: u32,
    }
}

#[derive(Serialize, Deserialize)]
pub enum Assignment {
    Function(String),
    Label(String),
}

#[derive(Serialize, Deserialize)]
pub enum Content {
    Data(DataFile),
    Text(TextFile),
    Program(Vec<String>),
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Activity {
    Off,
    #[default]
    Idle,
    Running,
    Paused,
    AwaitingKey {
        wait: KeyWait,
        then_run: bool,
    },
    Listing(Catalog),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum KeyWait {
    Code,
    Character { tenths: u16 },
    YesOrNo,
}

#[derive(Default, Serialize, Deserialize)]
pub enum HalfKeyed {
    #[default]
    Nothing,
    Number(String),
    Text,
    Prompt(Prompt),
}

#[derive(Serialize, Deserialize)]
pub enum PromptField {
    Digits(String),
    Stack,
    NameToCome,
    Name(String),
    Key(String),
}

#[derive(Default, Serialize, Deserialize)]
pub enum LastKeyed {
    #[default]
    Other,
    Number,
    NumberAndEnter,
    Text,
}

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
    Verdict,
    Question,
    AwaitReply,
    Fanfare {
        note: u8,
    },
    Tries,
    Level,
    #[default]
    Over,
}

#[derive(Default, Serialize, Deserialize)]
pub enum Pace {
    Original,
    #[default]
    Brisk,
    Instant,
}

#[derive(Default, Serialize, Deserialize)]
pub enum Tab {
    #[default]
    Game,
    Options,
    Solver,
    Duel,
    Program,
    Help,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum DuelSize {
    Small,
    Medium,
    Large,
}

impl Salvage for Assignment {}
impl Salvage for Activity {}
impl Salvage for HalfKeyed {}
impl Salvage for PromptField {}
impl Salvage for LastKeyed {}
impl Salvage for Phase {}
impl Salvage for Pace {}
impl Salvage for Tab {}
impl Salvage for DuelSize {}

/// A file outlives its pointer, so this is the one enum that is read in parts.
impl Salvage for Content {
    fn from_parts(ron: &str, what: &str, repairs: &mut Repairs) -> Option<Self> {
        #[derive(Deserialize)]
        enum Unread {
            Data(Box<RawValue>),
            Text(Box<RawValue>),
            Program(Box<RawValue>),
        }
        match ron::from_str(ron).ok()? {
            Unread::Data(ron) => Salvage::salvage(&ron, what, repairs).map(Self::Data),
            Unread::Text(ron) => Salvage::salvage(&ron, what, repairs).map(Self::Text),
            Unread::Program(ron) => Salvage::salvage(&ron, what, repairs).map(Self::Program),
        }
    }
}

/// The functions that were not emulated, but were written by name: module, first number, and the
/// names from that number on.
pub const ABSENT_NAMES: &[(u8, u8, &str)] = &[
    (25, 16, "GETAS"),
    (25, 37, "SAVEAS"),
    (25, 51, "ED"),
    (26, 2, "ALMCAT ALMNOW"),
    (26, 8, "CLKT CLKTD CLOCK CORRECT"),
    (26, 18, "RCLAF RCLSW RUNSW SETAF SETDATE SETIME SETSW STOPSW SW T+X"),
    (26, 29, "XYZALM"),
    (26, 31, "CLALMA CLALMX CLRALMS RCLALM SWPT"),
    (29, 1, "ACA ACCHR ACCOL ACSPEC ACX BLDSPEC LIST PRA PRAXIS PRBUF PRFLAGS PRKEYS PRP PRPLOT"),
    (29, 15, "PRPLOTP PRREG PRREGX PRS PRSTK PRX REGPLOT SKPCHR SKPCOL STKPLOT"),
];
