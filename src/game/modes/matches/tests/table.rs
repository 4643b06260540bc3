//! A match as the display tells it, and the habits as the manual has them.

use crate::game::matches::{Habit, Match};
use crate::game::{AnyTask, Calculator, Mode, Setup};
use crate::hp41::calculator::{Event, script};

/// A habit and, for the Wheel, the successor of each column.
pub type Theory = (Habit, Vec<usize>);

/// A matrix, and the row and the column of each round so far.
#[derive(Clone)]
pub struct Paper {
    pub matrix: Vec<Vec<i32>>,
    pub rounds: Vec<(usize, usize)>,
}

impl Paper {
    pub fn of(matrix: &[Vec<i8>]) -> Self {
        let row = |row: &Vec<i8>| row.iter().map(|&element| element.into()).collect();
        Self { matrix: matrix.iter().map(row).collect(), rounds: Vec::new() }
    }

    pub fn size(&self) -> usize {
        self.matrix.len()
    }

    pub fn total(&self) -> i32 {
        self.rounds.iter().map(|&(row, column)| self.matrix[row][column]).sum()
    }

    pub fn lowest(&self, worth: impl Fn(usize) -> i32) -> usize {
        (0..self.size()).min_by_key(|&index| worth(index)).unwrap()
    }

    pub fn answer_to(&self, column: usize) -> usize {
        self.lowest(|row| -self.matrix[row][column])
    }

    pub fn hurting(&self, row: usize) -> usize {
        self.lowest(|column| self.matrix[row][column])
    }

    /// Predicts the column of a round from those before it.
    pub fn predict(&self, (habit, wheel): &Theory, round: usize) -> Option<usize> {
        let before = &self.rounds[..round];
        let &(row, column) = before.last()?;
        Some(match habit {
            Habit::Wheel => wheel[column],
            Habit::Avenger => self.hurting(row),
            Habit::Gambler => (column + usize::from(self.matrix[row][column] >= 0)) % self.size(),
            Habit::Echo => before[round.checked_sub(2)?].0,
            Habit::Bookkeeper => {
                self.lowest(|at| before.iter().map(|&(row, _)| self.matrix[row][at]).sum())
            }
            Habit::Fox => self.hurting(self.answer_to(self.hurting(row))),
        })
    }

    /// Gives the next column of a match whose secrets are known.
    pub fn column_of(&self, task: &Match) -> usize {
        let round = self.rounds.len();
        let is_slip = task.opponent.slips.contains(&round);
        let predicted = self.predict(&theory_in(task, round), round);
        predicted.filter(|_| !is_slip).unwrap_or(task.opponent.lots[round])
    }

    /// Plays all rounds of such a match with a player who is told each column.
    pub fn total_of(mut self, task: &Match, player: impl Fn(&Self, usize) -> usize) -> i32 {
        while self.rounds.len() < task.opponent.lots.len() {
            let column = self.column_of(task);
            self.rounds.push((player(&self, column), column));
        }
        self.total()
    }
}

pub fn theory_in(task: &Match, round: usize) -> Theory {
    let opponent = &task.opponent;
    let habit = match opponent.change {
        Some((first, second)) if round >= first => second,
        _ => opponent.habit,
    };
    let order = &opponent.wheel;
    let after =
        |column| order[(order.iter().position(|&at| at == column).unwrap() + 1) % order.len()];
    (habit, if habit == Habit::Wheel { (0..order.len()).map(after).collect() } else { Vec::new() })
}

pub fn theories(size: usize) -> Vec<Theory> {
    let maps = (0..size.pow(size as u32))
        .map(|code| (0..size).map(|at| code / size.pow(at as u32) % size).collect::<Vec<_>>());
    let is_wheel = |next: &Vec<usize>| {
        let visited: Vec<_> =
            std::iter::successors(Some(next[0]), |&at| Some(next[at])).take(size).collect();
        (0..size).all(|column| visited.contains(&column))
            && (0..size).any(|at| next[at] != (at + 1) % size)
    };
    let wheels = maps.filter(is_wheel).map(|next| (Habit::Wheel, next));
    wheels.chain(Habit::ALL[1..].iter().map(|&habit| (habit, Vec::new()))).collect()
}

/// A calculator, with what its display has told of the match on it.
#[derive(Clone)]
pub struct Table {
    pub calculator: Calculator,
    pub paper: Paper,
    /// The messages since the last key.
    pub shown: Vec<String>,
}

impl Table {
    pub fn new(seed: u64, level: u8) -> Self {
        Self::start(Setup { mode: Mode::Match, seed: Some(seed), level, ..Setup::default() })
    }

    pub fn start(setup: Setup) -> Self {
        let mut calculator = Calculator::default();
        calculator.module_mut().next_game = setup;
        let mut table = Self { calculator, paper: Paper::of(&[]), shown: Vec::new() };
        table.press("SPIEL9");
        table
    }

    /// Presses keys, and copies any matrix that they bring onto a new paper.
    pub fn press(&mut self, keys: &str) {
        script::run(&mut self.calculator, keys, 1000).unwrap();
        let text = |event| if let Event::Shown(text) = event { Some(text) } else { None };
        self.shown = self.calculator.take_events().into_iter().filter_map(text).collect();
        let row = |text: &String| text.split(',').map(|element| element.parse().ok()).collect();
        let matrix: Vec<_> = self.shown.iter().filter_map(row).collect();
        if !matrix.is_empty() {
            self.paper = Paper { matrix, rounds: Vec::new() };
        }
    }

    /// Reads the number in a message such as `TARGET: 32`, if that has been shown since the last key.
    pub fn figure(&self, name: &str) -> Option<i32> {
        self.shown.iter().find_map(|text| text.strip_prefix(name)?.strip_prefix(": ")?.parse().ok())
    }

    pub fn play(&mut self, row: usize) {
        self.press(&format!("{} R/S", row + 1));
        self.paper.rounds.push((row, self.figure("COLUMN").unwrap() as usize - 1));
    }

    pub fn is_over(&self) -> bool {
        self.shown.last().unwrap() != "YOUR ROW ?"
    }

    /// Plays to the end, and tells whether the match is won.
    pub fn finish(&mut self, mut player: impl FnMut(&Self) -> usize) -> bool {
        while !self.is_over() {
            self.play(player(self));
        }
        self.shown.iter().any(|text| text == "YOU WIN")
    }

    pub fn secrets(&self) -> Match {
        let round = self.calculator.module().game.as_ref().unwrap().round.as_ref().unwrap();
        let AnyTask::Match(task) = &round.task else { panic!("this is no match") };
        task.clone()
    }

    pub fn win(&mut self) {
        let rows = self.secrets().par_rows.unwrap();
        assert!(self.finish(|table| rows[table.paper.rounds.len()]));
    }

    pub fn lose(&mut self) {
        let secrets = self.secrets();
        let worst = |table: &Self| {
            let column = table.paper.column_of(&secrets);
            table.paper.lowest(|row| table.paper.matrix[row][column])
        };
        assert!(!self.finish(worst));
    }
}
