//! A match in progress: its opponent, the rows played, and what follows from them.

use super::habit::Habit;
use super::hint::Hint;
use super::ladder::{LEVELS, level, share_of};
use super::memory::{Memory, Turn, total};
use super::opponent::Opponent;
use super::par;
use crate::game::common::{Answer, Board, Line, Outcome, Phase, SCRIPT, Score, Task, row_of};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub opponent: Opponent,
    pub target: i32,
    /// The rows that get par. A match from format 3 has none, and ends as soon as it is won.
    pub par_rows: Option<Vec<usize>>,
    pub rows: Vec<usize>,
    pub hints: Vec<Hint>,
}

impl Match {
    /// Sets the target at this many per cent of par.
    pub(super) fn new(matrix: &[Vec<i8>], opponent: Opponent, per_cent: i32) -> Self {
        let par_rows = par::best_rows(matrix, &opponent);
        let target = share_of(total(&opponent.turns(matrix, &par_rows)), per_cent);
        Self { opponent, target, par_rows: Some(par_rows), rows: Vec::new(), hints: Vec::new() }
    }

    fn turns(&self, board: &Board) -> Vec<Turn> {
        self.opponent.turns(&board.matrix, &self.rows)
    }

    pub(super) fn par(&self, board: &Board) -> Option<i32> {
        Some(total(&self.opponent.turns(&board.matrix, self.par_rows.as_ref()?)))
    }

    /// Whether nothing is left to luck, because the habit is named and each lot is announced.
    pub(super) fn is_open_handed(&self, board: &Board) -> bool {
        self.par_rows.is_some() && level(board.level).habit.is_some()
    }

    /// Returns the next column, if it comes by lot and is announced.
    pub(super) fn opening(&self, board: &Board) -> Option<usize> {
        if board.outcome.is_some() || !self.is_open_handed(board) {
            return None;
        }
        let round = self.rows.len();
        let memory = Memory::of(&board.matrix, &self.turns(board));
        let is_by_lot = self.opponent.habitual_column(&board.matrix, round, &memory).is_none();
        self.opponent.lots.get(round).copied().filter(|_| is_by_lot)
    }

    fn announcement(&self, board: &Board) -> Option<Line> {
        Some(Line::Numbers(&SCRIPT.opens, vec![self.opening(board)? as i64 + 1]))
    }
}

impl Task for Match {
    fn limit(&self, _: u8) -> u8 {
        9
    }

    fn briefing(&self, board: &Board) -> Vec<Line> {
        let target = Line::Numbers(&SCRIPT.target, vec![self.target.into()]);
        [target].into_iter().chain(self.announcement(board)).collect()
    }

    fn answer(&mut self, digits: &str, size: usize) -> Result<(), Phase> {
        self.rows.push(row_of(digits, size)?);
        Ok(())
    }

    fn report(&self, board: &Board) -> Vec<Line> {
        let Some(turn) = self.turns(board).pop() else { return Vec::new() };
        let mut lines = vec![
            Line::Numbers(&SCRIPT.match_column, vec![turn.column as i64 + 1]),
            Line::Numbers(&SCRIPT.match_element, vec![turn.element.into()]),
            Line::Numbers(&SCRIPT.total, vec![turn.total.into()]),
        ];
        lines.extend(self.announcement(board));
        if let Some(outcome) = board.outcome {
            let verdict = if outcome == Outcome::Win { &SCRIPT.win } else { &SCRIPT.loss };
            lines.push(Line::Plain(verdict));
            let habits = self.opponent.habits_within(self.rows.len()).into_iter();
            lines.extend(habits.map(|(_, habit)| Line::Text(&SCRIPT.habit, habit.display_name())));
        }
        lines
    }

    fn judge(&self, board: &Board) -> Option<Outcome> {
        let total = self.turns(board).last()?.total;
        let largest = i32::from(*board.matrix.iter().flatten().max()?);
        let rounds_left = (self.opponent.rounds() - self.rows.len()) as i32;
        let has_more_to_gain = rounds_left > 0 && self.par_rows.is_some();
        if total >= self.target {
            (!has_more_to_gain).then_some(Outcome::Win)
        } else {
            (total + rounds_left * largest < self.target).then_some(Outcome::Loss)
        }
    }

    fn answers(&self) -> usize {
        self.rows.len()
    }

    /// Rules out a habit that is not struck out yet.
    fn take_hint(&mut self, board: &mut Board) -> bool {
        let turns = self.turns(board);
        let is_open = |&habit: &Habit| {
            level(board.level).habit.is_none()
                && !self.opponent.is_to_come(habit, turns.len())
                && !board.work.marks.contains(&habit.mark())
                && self.hints.iter().all(|hint| hint.habit != habit)
        };
        let refute = |habit| Hint::against(habit, &board.matrix, &turns, &self.opponent.slips);
        let hint = Habit::ALL.into_iter().filter(is_open).find_map(refute);
        self.hints.extend(hint);
        hint.is_some()
    }

    fn last_answer(&self, board: &Board, _: Score) -> Option<Answer> {
        let turn = self.turns(board).pop()?;
        let element = |row: usize| board.matrix[row - 1][turn.column];
        let highest = (1..=board.size()).map(element).max()?;
        Some(Answer {
            level: board.level,
            row: Some(turn.row + 1),
            column: Some(turn.column + 1),
            best_rows: (1..=board.size()).filter(|&row| element(row) == highest).collect(),
            total: Some(turn.total),
            target: Some(self.target),
            par: self.par(board),
            ..Answer::default()
        })
    }

    fn fits(&self, board: &Board) -> bool {
        let (size, rounds) = (board.size(), self.opponent.rounds());
        let are_rows = |rows: &[usize]| rows.len() <= rounds && rows.iter().all(|&row| row < size);
        board.level <= LEVELS
            && self.opponent.fits(size)
            && (1..=9 * rounds as i32).contains(&self.target)
            && are_rows(&self.rows)
            && self.par_rows.as_ref().is_none_or(|rows| rows.len() == rounds && are_rows(rows))
            && self.par(board).is_none_or(|par| par >= self.target)
            && self.hints.iter().all(|hint| hint.round < self.rows.len())
            && (board.outcome.is_none() || board.outcome == self.judge(board))
    }
}
