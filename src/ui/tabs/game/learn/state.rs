//! How far the player has come in Learn, and what its controls do. None of it is saved.

use crate::game::seed_from_clock;
use crate::session::Session;
use crate::theory::Side;
use crate::theory::chance::{draw_below, shuffled, stream};
use crate::theory::tenths::{self, PARTS, earnings, worst_case};

/// Rock, paper and scissors.
const MOVES: usize = 3;
/// Ten parts do not divide by three, so the most even mix still loses this much.
const LEAST_LOSS: i32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Lesson {
    #[default]
    Pick,
    Favourite,
    Mix,
    BestMix,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LearnAction {
    Start,
    Pick(usize),
    /// Gives a row this many parts.
    Share(usize, u8),
    PlayRounds,
    Next,
}

pub struct Learning {
    pub(super) lesson: Lesson,
    pub(super) mix: [u8; MOVES],
    /// The rows whose shares have been set, the oldest first.
    entered: Vec<usize>,
    /// The row and the column of each round on the page.
    pub(super) rounds: Vec<(usize, usize)>,
    /// Counts the plays, so that each moves anew.
    pub(super) moves: usize,
}

impl Default for Learning {
    fn default() -> Self {
        Self {
            lesson: Lesson::Pick,
            mix: [PARTS, 0, 0],
            entered: vec![0],
            rounds: Vec::new(),
            moves: 0,
        }
    }
}

impl Learning {
    pub(super) fn matrix(&self) -> Vec<Vec<i8>> {
        let rock = if self.lesson == Lesson::BestMix { 3 } else { 1 };
        vec![vec![0, -1, rock], vec![1, 0, -1], vec![-rock, 1, 0]]
    }

    /// Whether the player has done what the page asks.
    pub(super) fn is_done(&self) -> bool {
        match self.lesson {
            Lesson::Mix => !self.rounds.is_empty() && self.loss() <= LEAST_LOSS,
            Lesson::BestMix => tenths::parts_left(&self.mix) == 0 && self.loss() == 0,
            _ => !self.rounds.is_empty(),
        }
    }

    /// Gives what ten rounds with the mix lose: as many points as its worst column loses tenths.
    pub(super) fn loss(&self) -> i32 {
        -worst_case(&self.matrix(), &self.mix)
    }

    fn share(&mut self, row: usize, parts: u8) {
        tenths::enter_share(&mut self.mix, row, parts, &mut self.entered);
        self.rounds.clear();
    }

    /// Plays each part once, in an order by lot, against the column that pays least.
    fn play_rounds(&mut self, seed: u64) {
        let (_, worst_columns) = Side::Row.worst(&earnings(&self.matrix(), &self.mix));
        let column = worst_columns[0];
        let rows: Vec<_> = (0..MOVES).flat_map(|row| vec![row; self.mix[row].into()]).collect();
        let order = shuffled(&mut stream(seed, 0), rows.len());
        self.rounds = order.into_iter().map(|part| (rows[part], column)).collect();
        self.moves += 1;
    }
}

impl LearnAction {
    pub fn perform(self, session: &mut Session, learning: &mut Learning) {
        let seed = seed_from_clock(session.calculator.now());
        match self {
            Self::Start => *learning = Learning::default(),
            Self::Pick(row) if learning.lesson == Lesson::Pick => {
                let column = draw_below(&mut stream(seed, 0), MOVES as u64) as usize;
                learning.rounds = vec![(row, column)];
                learning.moves += 1;
            }
            Self::Pick(row) => {
                learning.share(row, PARTS);
                learning.play_rounds(seed);
            }
            Self::Share(row, parts) => learning.share(row, parts),
            Self::PlayRounds if tenths::parts_left(&learning.mix) > 0 => {
                session.inform("Place all ten parts first.")
            }
            Self::PlayRounds => learning.play_rounds(seed),
            Self::Next => {
                learning.rounds.clear();
                learning.lesson = match learning.lesson {
                    Lesson::Pick => Lesson::Favourite,
                    Lesson::Favourite => Lesson::Mix,
                    Lesson::Mix => Lesson::BestMix,
                    Lesson::BestMix | Lesson::End => Lesson::End,
                };
            }
        }
    }
}
