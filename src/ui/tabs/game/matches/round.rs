//! A match: the race to the target, the board, the rounds so far, and the habits.

use super::{habits, race, result, rounds};
use crate::game::Page;
use crate::game::matches::{self, Course, Habit, MatchNotes, Memory, Solution};
use crate::gui::widgets::{button, card, link, spacer, text};
use crate::gui::{Id, Ink, nodes, signed};
use crate::theory::Side;
use crate::ui::figures::Margin;
use crate::ui::page::Node;
use crate::ui::tabs::game::frame::Frame;
use crate::ui::tabs::game::mode_view::TaskView;
use crate::ui::tabs::game::{GameAction, GameView};

/// The height of the columns' numbers, of the habits, and of the gaps.
const OTHERS: f32 = 152.0;
const SUMS: f32 = 28.0;
/// The room that the board gives up for the verdict and the replays.
const RESULT: f32 = 104.0;

/// The rounds that the page shows.
pub struct InView<'a> {
    pub notes: &'a MatchNotes,
    pub course: &'a Course,
    pub is_of_par: bool,
    /// The round that a replay has come to.
    pub replayed: Option<usize>,
}

impl InView<'_> {
    /// Counts the rounds up to the one in view.
    pub fn rounds(&self) -> usize {
        self.replayed.map_or(self.course.turns.len(), |round| round + 1)
    }
}

fn solution_in_view<'a>(notes: &'a MatchNotes, view: &GameView) -> Option<&'a Solution> {
    notes.solution.as_ref().filter(|_| view.shows_solution)
}

fn named_habit(frame: &Frame) -> Option<Habit> {
    matches::level(frame.page.level).habit
}

impl TaskView for MatchNotes {
    fn body(&self, frame: &Frame) -> Vec<Node> {
        let replayed = frame.view.step_of(frame.page).map(|(round, _)| round);
        let solution = solution_in_view(self, frame.view);
        let of_par = solution.map(|solution| solution.course(&frame.page.rows));
        let course = of_par.as_ref().unwrap_or(&self.own);
        let shown = InView { notes: self, course, is_of_par: of_par.is_some(), replayed };
        let (race, board) = (race::race(frame, &shown), board(frame, &shown));
        if let Some(outcome) = frame.page.outcome {
            let verdict = result::verdict(frame, self, outcome);
            let record = rounds::record(frame, &shown, replayed);
            return nodes![verdict, race, board, result::replay(frame, &shown), record];
        }
        let hint = self.hints.last();
        let record = rounds::record(frame, &shown, hint.map(|hint| hint.round));
        let habits = match named_habit(frame) {
            Some(habit) => habits::known(habit, &self.own),
            None => habits::chips(frame, self),
        };
        let hint = hint.map(|hint| {
            let hint = card([text(hint.text(&frame.page.rows, &self.own.turns))]);
            hint.fill(Ink::Note).reveal(Id("hint", self.hints.len()))
        });
        nodes![race, board, record, habits, hint]
    }

    fn foot(&self, frame: &Frame) -> Vec<Node> {
        if !frame.is_open() {
            return result::way_on(frame, self);
        }
        if named_habit(frame).is_some() {
            return Vec::new();
        }
        let can_undo = frame.view.pencil.last_stroke(frame.session).is_some();
        nodes![
            button("The habits", GameAction::ShowAside(true)),
            frame.notes.score.mode.facts().has_hints.then(|| frame.hint_button()),
            spacer(),
            can_undo.then(|| link("Undo", GameAction::UndoMark)),
        ]
    }

    fn aside(&self, frame: &Frame) -> Option<(String, Vec<Node>)> {
        Some(match named_habit(frame) {
            Some(habit) => ("Its habit".into(), habits::explained(frame, habit, &self.own)),
            None => {
                let has_slips = matches::level(frame.page.level).slips;
                ("The habits".into(), habits::page(has_slips, self.changes))
            }
        })
    }

    fn steps(&self, page: &Page, view: &GameView) -> Option<(usize, Option<usize>)> {
        // Par plays every round.
        let is_of_par = solution_in_view(self, view).is_some();
        page.outcome.map(|_| (if is_of_par { self.rounds } else { self.own.turns.len() }, None))
    }
}

fn board(frame: &Frame, shown: &InView) -> Node {
    let round = shown.rounds().checked_sub(1);
    let turn = round.map(|round| shown.course.turns[round]);
    let may_have_sums = named_habit(frame).is_none_or(|habit| habit == Habit::Bookkeeper);
    let extra = match frame.page.outcome {
        Some(_) => RESULT,
        None if may_have_sums => SUMS,
        None => 0.0,
    };
    let mut board = frame.board(OTHERS + rounds::HEIGHT + extra);
    board.marks.framed.extend(shown.notes.opening.map(|column| (Side::Column, column, Ink::Text)));
    // A row can be picked while the display still tells of the round before.
    let board = board.pick(frame.is_open().then_some(|row| GameAction::PlayRow(row).into()));
    let board = board.played(turn.map(|it| it.row), turn.map(|it| it.column), round.unwrap_or(0));
    let has_sums = may_have_sums
        && (frame.page.outcome.is_none()
            || (shown.replayed.is_some() && is_bookkeeper_possible(frame, shown)));
    let board = if has_sums { board.under(sums(frame, shown)) } else { board }.build(frame.look);
    match round.zip(turn) {
        Some((round, turn)) => race::with_flight(frame.look, board, round, turn.element),
        None => board,
    }
}

fn is_bookkeeper_possible(frame: &Frame, shown: &InView) -> bool {
    match &shown.course.habits[..] {
        [] => habits::is_possible(frame, shown.notes, Habit::Bookkeeper),
        known => known.iter().any(|&(_, habit)| habit == Habit::Bookkeeper),
    }
}

/// Does the Bookkeeper's sums, which are dull work. In a replay they are those before the round.
/// Once the Bookkeeper is ruled out their room stays, so that nothing moves.
fn sums(frame: &Frame, shown: &InView) -> Margin {
    let turns = &shown.course.turns[..shown.replayed.unwrap_or(shown.course.turns.len())];
    if turns.is_empty() || !is_bookkeeper_possible(frame, shown) {
        return Margin::of("", []);
    }
    let sums = Memory::of(&frame.page.rows, turns).sums.into_iter().take(frame.page.size);
    Margin::of("sums", sums.map(|sum| (signed(sum), false)))
}
