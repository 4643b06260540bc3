//! The best games, and the count of rounds.

use crate::calculator::Event;
use crate::game::{Score, Verdict};
use std::cmp::Reverse;

pub const BEST_GAMES: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Records {
    /// The best first: by levels cleared, then unhelped, then by the higher start and fewer tries.
    pub best: Vec<Score>,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Records {
    pub(super) fn note(&mut self, event: &Event) {
        match *event {
            Event::Round(Verdict::Win) => self.won = self.won.saturating_add(1),
            Event::Round(Verdict::Draw) => self.drawn = self.drawn.saturating_add(1),
            Event::Round(Verdict::Loss) => self.lost = self.lost.saturating_add(1),
            Event::GameOver(score) if score.levels_cleared > 0 => {
                self.best.push(score);
                self.best.sort_by_key(|score| {
                    (
                        Reverse(score.levels_cleared),
                        score.helped,
                        Reverse(score.first_level),
                        score.tries,
                    )
                });
                self.best.truncate(BEST_GAMES);
            }
            _ => {}
        }
    }
}
