//! Spoils each field of the samples in turn, and checks what that costs.

use super::*;
use crate::session::saved::assert_sound;
use crate::session::{Session, script};
use std::collections::HashSet;
use std::ops::Range;

const NONSENSE: &str = "Nonsense";
const OTHER_VALUES: [&str; 11] =
    ["0", "1", "9", "21", "255", "18446744073709551615", "true", "false", "None", "Some(0)", "[]"];
/// Damage to any other field must leave all that lasts as it was.
const LASTING: [&str; 9] = [
    "registers",
    "flags",
    "steps",
    "assignments",
    "files",
    "borrowed",
    "records",
    "best",
    "session",
];

/// A field or an item of a list, with all its lines.
struct Part<'a> {
    lines: Range<usize>,
    /// Empty for an item.
    name: &'a str,
    /// The names of the fields around it, and its own.
    path: Vec<&'a str>,
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// Every field, and the first two items of each list.
fn parts<'a>(lines: &[&'a str]) -> Vec<Part<'a>> {
    let (mut parts, mut path, mut items) = (Vec::new(), Vec::new(), Vec::new());
    for (start, line) in lines.iter().enumerate().skip(2) {
        let (depth, text) = (indent(line), line.trim());
        if text.starts_with([')', ']', '}']) {
            continue;
        }
        let name = text
            .split_once(": ")
            .filter(|_| !text.starts_with(['"', '(']) || text.ends_with(": ("));
        let name = name.map_or("", |(name, _)| name);
        path.resize(depth, "");
        path.push(name);
        items.resize(depth + 1, 0);
        items[depth] += usize::from(name.is_empty());
        let length =
            lines[start..].iter().position(|end| indent(end) == depth && end.ends_with(','));
        if items.iter().all(|&count| count <= 2) {
            parts.push(Part {
                lines: start..start + length.unwrap() + 1,
                name,
                path: path.clone(),
            });
        }
    }
    parts
}

impl Part<'_> {
    fn replaced(&self, lines: &[&str], new: &str) -> String {
        [&lines[..self.lines.start], &[new], &lines[self.lines.end..]].concat().join("\n")
    }

    fn with_value(&self, lines: &[&str], value: &str) -> String {
        let colon = if self.name.is_empty() { "" } else { ":" };
        self.replaced(lines, &format!("{}{colon} {value},", self.name))
    }

    fn is_passing(&self, lines: &[&str]) -> bool {
        let inner = lines[self.lines.clone()].iter().filter_map(|line| line.split(':').next());
        !inner
            .map(str::trim)
            .chain(self.path[2..].iter().copied())
            .any(|name| LASTING.contains(&name))
    }
}

/// What the owner has once the game is left.
fn lasting(session: &Session) -> String {
    let mut calculator = session.calculator.clone();
    calculator.abandon_game();
    let machine = calculator.machine();
    let duel_scores = crate::theory::duel::Size::ALL.map(|size| session.duel.best(size));
    format!(
        "{:?}",
        (
            (machine.registers(), machine.reserved_size, machine.flags.settings()),
            machine.programs.steps(),
            (Vec::from_iter(machine.assignments()), machine.files.files()),
            (&session.records, duel_scores),
        )
    )
}

/// Opens damaged copies of one sample.
struct Trial {
    lasting: String,
    /// Most damage falls back to the same few states, and each is played only once.
    played: HashSet<String>,
}

impl Trial {
    fn of(text: &str) -> Self {
        Self { lasting: lasting(&open(text).session), played: HashSet::new() }
    }

    /// Gives the repairs, after playing on and drawing.
    fn open(&mut self, damaged: &str, is_passing: bool) -> Vec<String> {
        let Restored { mut session, repairs, .. } =
            read(damaged.as_bytes()).unwrap_or_else(|refusal| panic!("{refusal}:\n{damaged}"));
        assert!(!is_passing || lasting(&session) == self.lasting, "{repairs:?} of\n{damaged}");
        if self.played.insert(write(&session).unwrap()) {
            crate::fuzzing::parser("state")(damaged.as_bytes());
            for keys in ["", "2 R/S", "Y", "1 R/S"] {
                script::run(&mut session.calculator, keys, 300).ok();
                session.calculator.notes().map(|notes| notes.page.odds());
                session.take_events();
                assert_sound(&session);
            }
        }
        repairs
    }
}

fn spoil_each_part(text: &str, is_wanted: impl Fn(&Part) -> bool) {
    let (lines, mut trial) = (Vec::from_iter(text.lines()), Trial::of(text));
    let parts = parts(&lines);
    let wanted =
        Vec::from_iter(parts.iter().filter(|part| part.name != "session" && is_wanted(part)));
    assert!(!wanted.is_empty());
    for part in wanted {
        let is_passing = part.is_passing(&lines);
        let nonsense = part.with_value(&lines, NONSENSE);
        assert!(!trial.open(&nonsense, is_passing).is_empty(), "{:?}", part.path);
        // A list or a map with an item fewer is merely another.
        let is_field = part.name.starts_with(char::is_lowercase);
        let repairs = trial.open(&part.replaced(&lines, ""), is_passing);
        assert!(!is_field || !repairs.is_empty(), "{:?}", part.path);
        for value in OTHER_VALUES {
            trial.open(&part.with_value(&lines, value), is_passing);
        }
    }
}

#[test]
fn no_field_of_version_1_costs_more_than_itself() {
    spoil_each_part(&sample("version-1.ron"), |_| true);
}

#[test]
fn no_field_of_version_2_costs_more_than_itself() {
    spoil_each_part(&sample("version-2.ron"), |_| true);
}

#[test]
fn nor_does_any_that_version_2_has_added() {
    let added = ["breakpoints", "time", "printer", "diary", "window_size", "earlier_grids"];
    let is_added = |part: &Part| part.path.iter().any(|name| added.contains(name));
    spoil_each_part(&sample("version-2-additions.ron"), is_added);
}

#[test]
fn no_phase_is_trusted_to_fit_its_round() {
    let samples = corpus();
    let phase_of = |text: &String| {
        let (_, rest) = text.split_once(" phase: ")?;
        Some(rest.split_once(",\n    round:")?.0.to_string())
    };
    let extremes = ["RowNumber(row: 255)", "Elements(row: 1, from: 255)", "Fanfare(note: 255)"];
    let phases =
        Vec::from_iter(samples.iter().filter_map(phase_of).chain(extremes.map(String::from)));
    for (text, own) in samples.iter().filter_map(|text| Some((text, phase_of(text)?))) {
        let mut trial = Trial::of(text);
        for phase in &phases {
            trial.open(&text.replace(&format!(" phase: {own}"), &format!(" phase: {phase}")), true);
        }
    }
}

#[test]
fn no_round_is_trusted_to_fit_its_phase() {
    let fields =
        ["round", "elements_shown", "chosen_row", "is_revealed", "levels_cleared", "level"];
    for text in corpus().iter().filter(|text| text.contains(" phase: ")) {
        spoil_each_part(text, |part| part.path.contains(&"game") && fields.contains(&part.name));
    }
}

#[test]
fn nothing_half_keyed_or_running_is_trusted() {
    let fields = ["activity", "input", "pointer", "on_step", "returns", "in_program_mode"];
    for name in ["every-step", "over-paused-in-a-call", "awaiting-reply", "level-catalogue-running"]
    {
        let text = sample(&format!("version-1/{name}.ron"));
        spoil_each_part(&text, |part| part.path.iter().any(|name| fields.contains(name)));
    }
}

#[test]
fn a_misspelt_repeated_or_unknown_field_costs_nothing() {
    let text = sample("version-2.ron");
    let lines = Vec::from_iter(text.lines());
    for part in parts(&lines).iter().filter(|part| part.name.starts_with(char::is_lowercase)) {
        let own = lines[part.lines.clone()].join("\n");
        for new in [format!("mis{}", own.trim()), own.repeat(2), format!("unknown: 1, {own}")] {
            let Restored { session, repairs, .. } = open(&part.replaced(&lines, &new));
            assert_eq!((repairs.len(), &write(&session).unwrap()), (1, &text), "{new}");
        }
    }
}

#[test]
fn a_number_half_keyed_into_a_program_never_lands_on_another_step() {
    let mut session = Session::default();
    script::run(&mut session.calculator, "PRGM SIN COS 12", 9).unwrap();
    let text = write(&session).unwrap();
    let mut reopened = open(&text.replace("pointer: 2,", "pointer: 0,"));
    assert_eq!(reopened.repairs, ["the half-keyed input"]);
    script::run(&mut reopened.session.calculator, "3", 9).unwrap();
    assert_eq!(reopened.session.copy().unwrap(), "01 SIN\n02 3\n03 COS\n04 12\n05 END\n");
}

#[test]
fn no_field_of_the_other_modes_costs_more_than_itself() {
    use crate::game::{Mark, Mode, Setup};
    let mut session = Session::default();
    for (mode, keys) in
        [(Mode::Puzzles, "2 R/S Y 2 R/S Y 2 R/S Y 2 R/S Y 1 R/S"), (Mode::Daily, "1 R/S Y")]
    {
        session.start_game(Setup { mode, seed: Some(1), ..Setup::default() });
        script::run(&mut session.calculator, keys, 300).unwrap();
    }
    session.calculator.toggle_mark(Mark::Ring(3, 3));
    session.calculator.take_hint();
    session.take_events();
    assert!(!session.records.puzzles.is_empty());
    let subjects = ["game", "diary", "records"];
    spoil_each_part(&write(&session).unwrap(), |part| {
        part.path.iter().any(|name| subjects.contains(name))
    });
}
