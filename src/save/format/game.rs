//! The game and its records. Rows, columns and rounds count from 0.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    pub score: Score,
    pub phase: Phase,
    pub earlier: Vec<Round>,
    pub round: Option<Round>,
}

#[derive(Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setup {
    pub mode: Mode,
    pub seed: Option<u64>,
    pub level: u8,
    pub fair: bool,
    pub day: Option<String>,
    pub goes_on: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self { mode: Mode::Classic, seed: None, level: 1, fair: false, day: None, goes_on: false }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Score {
    pub mode: Mode,
    pub seed: u64,
    pub first_level: u8,
    pub fair: bool,
    pub helped: bool,
    pub levels_cleared: u8,
    pub tries: u32,
    pub choices: u32,
    pub best_choices: u32,
    #[serde(default)]
    pub is_practice: bool,
}

#[derive(Serialize, Deserialize)]
pub enum Mode {
    Classic,
    Puzzles,
    Match,
    Daily,
    Original,
    Marathon,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Phase {
    Title,
    Deal { attempt: u32 },
    Matrix,
    RowNumber { row: u8 },
    Elements { row: u8, from: u8 },
    Think { hop: u8 },
    Prompt,
    AwaitAnswer,
    NoSuchRow,
    TenParts,
    Report { line: u8 },
    Question,
    AwaitReply,
    Fanfare { note: u8 },
    Tries,
    Level,
    Tally,
    Over,
    Signal { row: u8, from: u8 },
    Copying { row: u8, from: u8 },
    Ready,
    Call,
    GameOver,
    Retry,
    Briefing { line: u8 },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    pub level: u8,
    pub matrix: Vec<Vec<i8>>,
    pub elements_shown: usize,
    pub work: Work,
    pub task: Task,
    pub outcome: Option<Outcome>,
}

#[derive(Serialize, Deserialize)]
pub enum Outcome {
    Win,
    Draw,
    Loss,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Task {
    Pick(Pick),
    Puzzle(Puzzle),
    Match(Match),
    /// `dice` is their state after the column has been drawn.
    Original {
        dice: String,
        column: usize,
        row: Option<usize>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pick {
    pub column: usize,
    pub row: Option<usize>,
}

/// A mix is the number of parts for each row.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    pub draft: Vec<u8>,
    pub last_answer: Option<Vec<u8>>,
    pub answers: u32,
    pub has_one_try: bool,
    pub is_given_up: bool,
    /// The rows whose shares have been set, the oldest first.
    #[serde(default)]
    pub entered: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Match {
    pub habit: Habit,
    pub change: Option<(usize, Habit)>,
    pub wheel: Vec<usize>,
    pub lots: Vec<usize>,
    pub slips: Vec<usize>,
    pub rows: Vec<usize>,
    pub hints: Vec<Hint>,
    /// Version 3 has neither of these. There the level tells the target.
    #[serde(default)]
    pub target: Option<i32>,
    #[serde(default)]
    pub par_rows: Option<Vec<usize>>,
}

#[derive(Serialize, Deserialize)]
pub enum Habit {
    Wheel,
    Avenger,
    Gambler,
    Echo,
    Bookkeeper,
    Fox,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hint {
    pub habit: Habit,
    pub round: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Work {
    pub marks: Vec<Mark>,
    pub hints: usize,
    pub is_helped: bool,
    #[serde(default)]
    pub milliseconds: u64,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub copied: Vec<Option<i8>>,
}

#[derive(Serialize, Deserialize)]
pub enum Mark {
    StruckRow(usize),
    StruckColumn(usize),
    Ring(usize, usize),
    Card(Habit),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Records {
    /// The first four fields are Classic's ranking.
    pub best: Vec<BestGame>,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    /// The solved puzzles by level.
    pub puzzles: BTreeMap<u8, SolvedLevel>,
    /// The fewest rounds, by level, where a match without a par is the only win.
    pub matches: BTreeMap<u8, usize>,
    /// By date, as `2001-06-06`.
    pub diary: BTreeMap<String, Day>,
    #[serde(default)]
    pub kept: Vec<KeptGame>,
    /// The mode and seed of the kept games that have been gone on with, the latest first.
    #[serde(default)]
    pub resumed: Vec<(Mode, u64)>,
    #[serde(default)]
    pub original: Ranking,
    /// By level.
    #[serde(default)]
    pub match_stars: BTreeMap<u8, u8>,
    /// The matrices of Match that have had help, the latest first.
    #[serde(default)]
    pub helped_boards: Vec<Vec<Vec<i8>>>,
    /// The most wins.
    #[serde(default)]
    pub marathon: Option<u8>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ranking {
    pub best: Vec<BestGame>,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

/// A game that was left unfinished.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptGame {
    pub score: Score,
    pub earlier: Vec<Round>,
    pub round: Round,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BestGame {
    pub score: Score,
    pub date: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SolvedLevel {
    pub is_unaided: bool,
    pub date: Option<String>,
    pub milliseconds: Option<u64>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Day {
    pub results: Vec<DailyResult>,
    /// The open task in version 3. It is read as a kept game.
    #[serde(default, skip_serializing)]
    pub interrupted: Option<Round>,
    /// Whether the day counts for the streak, once that is settled.
    pub counts: Option<bool>,
    /// The date on which the set was interrupted, if that was after its own.
    #[serde(default)]
    pub left_on: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyResult {
    pub is_solved: bool,
    pub is_helped: bool,
    pub milliseconds: u64,
    /// The total and the par of a match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub points: Option<(i32, i32)>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Borrowed {
    pub registers: Vec<String>,
    pub flags: Vec<usize>,
    pub first_statistics_register: usize,
    pub working_file: Option<String>,
    pub has_file: bool,
}
