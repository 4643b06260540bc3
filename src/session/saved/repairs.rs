//! The list of what has fallen back while a file was read.

// What both a damaged field and an impossible value can cost has one name, so that it is told once.
pub const ACCURACY: &str = "a game's accuracy";
pub const ACTIVITY: &str = "what the calculator was doing";
pub const ALPHA: &str = "the ALPHA register";
pub const ASSIGNMENTS: &str = "the key assignments";
pub const BORROWED: &str = "the registers and flags that the game had borrowed";
pub const DATE: &str = "a record's date";
pub const DELAY: &str = "the wait for the next step";
pub const DIARY: &str = "the results of Daily";
pub const DUEL: &str = "Duel's table";
pub const EARLIER_ROUNDS: &str = "the game's earlier rounds";
pub const FILE_NAME: &str = "a file's name (now ?)";
pub const FILE_POINTER: &str = "a file's pointer";
pub const FILE_SIZE: &str = "a text file's size";
pub const FLAGS: &str = "the flags";
pub const GAME: &str = "the game";
pub const GOOSE: &str = "the goose's place";
pub const GRID: &str = "the Solver's grid";
pub const EARLIER_GRIDS: &str = "the Solver's earlier grids";
pub const GRID_NAMES: &str = "the names in the Solver's grid";
pub const HALF_KEYED: &str = "the half-keyed input";
pub const BREAKPOINTS: &str = "the breakpoints";
pub const LAYOUT: &str = "the gaps in program memory";
pub const MESSAGE: &str = "the message on the display";
pub const NEW_GAME: &str = "the options for a new game";
pub const POINTER: &str = "the program pointer";
pub const PUZZLES: &str = "the levels of Puzzles that were solved";
pub const RECORDS: &str = "the best games";
pub const RETURNS: &str = "the pending returns";
pub const ROUND: &str = "the round in play";
pub const SCROLL: &str = "the display's scrolling";
pub const STATISTICS: &str = "the place of the statistics registers";
pub const WORK: &str = "the pencil marks and hints";
pub const WORKING_FILE: &str = "the choice of the working file";

/// A notice has no room for more.
const MOST_NAMED: usize = 8;

#[derive(Default)]
pub struct Repairs(Vec<String>);

impl Repairs {
    pub fn note(&mut self, what: impl Into<String>) {
        self.0.push(what.into());
    }

    pub fn note_part_of(&mut self, what: &str) {
        self.note(format!("part of {what}"));
    }

    /// The value, or else a note and the default.
    pub fn or_default<T: Default>(&mut self, value: Option<T>, what: &str) -> T {
        self.or(value, T::default(), what)
    }

    pub fn or<T>(&mut self, value: Option<T>, fallback: T, what: &str) -> T {
        value.unwrap_or_else(|| {
            self.note(what);
            fallback
        })
    }

    /// Whether that, or a part of it, has fallen back.
    pub fn includes(&self, what: &str) -> bool {
        self.0.iter().any(|noted| noted.ends_with(what))
    }

    pub fn into_list(self) -> Vec<String> {
        let mut list = Vec::new();
        for what in self.0 {
            match list.len() {
                _ if list.contains(&what) => {}
                ..MOST_NAMED => list.push(what),
                _ => return [list, vec!["more besides".into()]].concat(),
            }
        }
        list
    }
}
