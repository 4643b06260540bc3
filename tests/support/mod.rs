//! Runs the real program, as a user's script would.

// Each test binary uses its own share of these.
#![allow(dead_code)]

use serde_json::Value;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_spiel9");

/// What a saved state puts into its folder.
pub const STATE_FILES: [&str; 3] = ["state.ron", "state.ron.auto-backup", "state.ron.lock"];

pub struct Outcome {
    pub status: Option<i32>,
    pub output: String,
    pub errors: String,
}

impl Outcome {
    #[track_caller]
    pub fn succeeds(self) -> Self {
        assert_eq!(self.status, Some(0), "{}", self.errors);
        self
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.succeeds().output).unwrap()
    }

    /// Checks the status, and that the message holds all the words.
    #[track_caller]
    pub fn fails(self, status: i32, words: &[&str]) -> Self {
        assert_eq!(self.status, Some(status), "{}{}", self.output, self.errors);
        for word in words {
            assert!(self.errors.contains(word), "no {word:?} in {:?}", self.errors);
        }
        self
    }
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            status: output.status.code(),
            output: text(output.stdout),
            errors: text(output.stderr),
        }
    }
}

fn without_display(arguments: &[impl AsRef<OsStr>]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").args(arguments);
    command
}

pub fn spiel9(arguments: &[impl AsRef<OsStr>]) -> Outcome {
    without_display(arguments).output().unwrap().into()
}

pub fn spiel9_with_input(arguments: &[impl AsRef<OsStr>], input: impl Into<Vec<u8>>) -> Outcome {
    let mut command = assert_cmd::Command::from_std(without_display(arguments));
    command.write_stdin(input).output().unwrap().into()
}

/// The calculator's state after a key script.
pub fn run(flags: &[&str], keys: &str) -> Value {
    spiel9(&[&["run", "--json"], flags, &[keys]].concat()).json()
}

/// The same, with a listing loaded first.
pub fn run_program(listing: &str, keys: &str) -> Value {
    spiel9_with_input(&["run", "--json", "--load", "-", keys], listing).json()
}

pub fn strings(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|item| item.as_str().unwrap()).collect()
}

#[track_caller]
pub fn number(field: &Value) -> f64 {
    field.as_str().expect("the field is missing").parse().unwrap()
}

/// A data register. The JSON lists only those that are not zero.
#[track_caller]
pub fn register(state: &Value, index: usize) -> f64 {
    let registers = state["registers"].as_object().expect("the registers are missing");
    registers.get(&index.to_string()).map_or(0.0, number)
}

pub fn in_project(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

pub fn json_lines(path: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(in_project(path)).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A folder that is removed afterwards.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> String {
        self.folder().join(name).to_str().unwrap().into()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        std::fs::write(self.path(name), content).unwrap();
        self.path(name)
    }

    /// The program, for a user whom permissions bind, and who is given this folder.
    #[cfg(unix)]
    pub fn unprivileged(&self, command: impl Fn(&str) -> Command) -> Command {
        use std::os::unix::{fs::MetadataExt, fs::chown, process::CommandExt};
        const NOBODY: u32 = 65534;

        if std::fs::metadata(self.folder()).unwrap().uid() != 0 {
            return command(PROGRAM);
        }
        // Root may write anywhere, so another user runs a copy. `cp` keeps its handle out of this process.
        let copy = self.path("spiel9");
        assert!(Command::new("cp").args([PROGRAM, &copy]).status().unwrap().success());
        chown(self.folder(), Some(NOBODY), None).unwrap();
        let mut command = command(&copy);
        command.uid(NOBODY);
        command
    }

    #[cfg(unix)]
    pub fn set_mode(&self, mode: u32) {
        use std::os::unix::fs::PermissionsExt;
        std::fs::set_permissions(self.folder(), PermissionsExt::from_mode(mode)).unwrap();
    }

    pub fn names(&self) -> Vec<String> {
        let name = |path: PathBuf| path.file_name().unwrap().to_str().unwrap().to_string();
        let mut names: Vec<_> = std::fs::read_dir(self.folder())
            .unwrap()
            .map(|entry| name(entry.unwrap().path()))
            .collect();
        names.sort();
        names
    }
}

/// Checks one entry of `expected.json` against its file.
pub fn check_matrix_file(path: &str, expected: &Value) {
    let mentions = strings(&expected["mentions"]);
    if expected["refused"] == true {
        assert_eq!(spiel9(&["solve", path]).fails(1, &mentions).output, "");
        return;
    }
    let answer = spiel9(&["solve", "--json", path]).json();
    for field in ["rows", "columns", "value"] {
        assert_eq!(answer[field], expected[field], "{field} of {path}");
    }
    let report = spiel9(&["solve", path]).output;
    assert!(mentions.iter().all(|word| report.contains(word)), "{path}: {report}");
}

/// The entries of `expected.json` whose files are, or are not, the Gambit project's.
pub fn expected_matrix_files(gambit: bool) -> Vec<(String, Value)> {
    let text = std::fs::read_to_string(in_project("tests/data/games/files/expected.json")).unwrap();
    let all: serde_json::Map<String, Value> = serde_json::from_str(&text).unwrap();
    all.into_iter().filter(|(name, _)| name.starts_with("gambit/") == gambit).collect()
}

/// Schröder's 21 levels: the size, and the largest element.
#[rustfmt::skip]
pub const LADDER: [(usize, i32); 21] = [
    (2, 1), (3, 1), (3, 2), (4, 2), (4, 3), (5, 2), (5, 3), (6, 2), (6, 3), (6, 4), (7, 2),
    (7, 3), (7, 4), (8, 3), (8, 4), (9, 3), (9, 4), (9, 5), (10, 3), (10, 4), (10, 5),
];

/// The last matrix among the messages, as a player would copy it.
pub fn last_matrix(state: &Value) -> Vec<Vec<i32>> {
    let shown = strings(&state["shown"]);
    let start = shown.iter().rposition(|message| message.ends_with("MATRIX :")).unwrap();
    let deal: Vec<_> = shown[start..].iter().take_while(|&&message| message != "READY").collect();
    let row = |messages: &[&&str]| {
        let elements = messages.iter().flat_map(|message| message.split_terminator(','));
        elements.map(|element| element.parse().unwrap()).collect()
    };
    deal.split(|message| message.ends_with("ROW:")).skip(1).map(row).collect()
}

/// The last column that the calculator showed, counted from 0.
pub fn last_column(state: &Value) -> usize {
    let shown = strings(&state["shown"]);
    let column = shown.iter().rev().find_map(|message| message.strip_prefix("COLUMN: "));
    column.unwrap().parse::<usize>().unwrap() - 1
}

/// Keys that stand at `YOUR ROW ?`, and what each row would meet there, found by replaying them.
pub fn outcomes(flags: &[&str], keys: &str) -> Vec<i32> {
    let state = run(flags, &format!("{keys} 1 R/S"));
    last_matrix(&state).iter().map(|row| row[last_column(&state)]).collect()
}

/// The first seed whose first round at a level has a row of this sign, and that row from 1.
pub fn round_with(sign: i32, level: &str) -> (String, usize) {
    let find = |seed: String| {
        let elements = outcomes(&["--seed", &seed, "--level", level], "SPIEL9");
        Some((seed, elements.iter().position(|element| element.signum() == sign)? + 1))
    };
    (0..).map(|seed: u32| seed.to_string()).find_map(find).unwrap()
}
