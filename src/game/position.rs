//! A game taken apart to be saved, and which such parts play can lead to.

use super::{Borrowed, Game, LEVELS, Phase, Round, Score, Verdict};

/// All of a game but what it has borrowed. It holds the hidden column, so the pad never gets it.
#[derive(Clone, Debug)]
pub struct Position {
    pub score: Score,
    pub level: u8,
    pub phase: Phase,
    pub round: Option<Round>,
}

impl Game {
    pub fn position(&self) -> Position {
        Position {
            score: self.score,
            level: self.level,
            phase: self.phase,
            round: self.round.clone(),
        }
    }

    pub fn borrowed(&self) -> Option<&Borrowed> {
        self.borrowed.as_ref()
    }

    /// `None` unless play can lead there. A game borrows until it is over, and no longer.
    pub fn restore(position: Position, borrowed: Option<Borrowed>) -> Option<Self> {
        let is_possible =
            position.is_possible() && (position.phase == Phase::Over) == borrowed.is_none();
        let Position { score, level, phase, round } = position;
        is_possible.then_some(Self { score, level, phase, round, borrowed })
    }
}

impl Position {
    /// Whether score, level, round and phase agree. Every step keeps them so, and relies on it.
    pub fn is_possible(&self) -> bool {
        if !self.score.is_possible() || !(self.score.first_level..=LEVELS).contains(&self.level) {
            return false;
        }
        let next_level = self.score.first_level + self.score.levels_cleared;
        let fits_round = match &self.round {
            None => (self.level..=self.level + 1).contains(&next_level),
            Some(round) => {
                round.is_possible(self.level)
                    && next_level == self.level + u8::from(round.outcome() == Some(Verdict::Win))
            }
        };
        fits_round && self.fits_phase(next_level <= LEVELS)
    }

    fn fits_phase(&self, has_next_level: bool) -> bool {
        let Some(round) = &self.round else {
            return self.phase == Phase::Over
                || (matches!(self.phase, Phase::Title | Phase::Deal { .. }) && has_next_level);
        };
        let size = round.deal.matrix.len();
        let is_open_after = |shown| round.chosen_row.is_none() && round.elements_shown >= shown;
        match self.phase {
            Phase::Title => false,
            Phase::Matrix => is_open_after(0),
            Phase::RowNumber { row } => is_open_after(usize::from(row) * size),
            Phase::Elements { row, from } => {
                let (row, from) = (usize::from(row), usize::from(from));
                row < size && from < size && is_open_after(row * size + from)
            }
            Phase::Think { .. } | Phase::Prompt | Phase::AwaitRow | Phase::NoSuchRow => {
                is_open_after(size * size)
            }
            Phase::Column | Phase::Element => round.chosen_row.is_some() && !round.is_revealed,
            Phase::Verdict | Phase::Tries | Phase::Level => round.is_revealed,
            Phase::Question | Phase::AwaitReply | Phase::Deal { .. } => {
                has_next_level && matches!(round.outcome(), Some(Verdict::Win | Verdict::Draw))
            }
            Phase::Fanfare { .. } => !has_next_level,
            Phase::Over => true,
        }
    }

    /// The position with its round given up. One that was still undecided will be dealt again, and
    /// the seed makes it the same. Once it is decided, nothing can follow without it.
    pub fn without_round(mut self) -> Self {
        use Phase::*;
        if let Matrix
        | RowNumber { .. }
        | Elements { .. }
        | Think { .. }
        | Prompt
        | AwaitRow
        | NoSuchRow
        | Column
        | Element = self.phase
        {
            self.phase = Deal { attempt: 0 };
            self.score.tries = self.score.tries.saturating_sub(1);
        }
        Self { round: None, ..self }
    }
}

impl Round {
    fn is_possible(&self, level: u8) -> bool {
        let size = self.deal.matrix.len();
        self.deal.fits(level)
            && match self.chosen_row {
                Some(row) => row < size && self.elements_shown == size * size,
                None => self.elements_shown <= size * size && !self.is_revealed,
            }
    }

    /// The verdict, once the player has seen it.
    fn outcome(&self) -> Option<Verdict> {
        self.element().filter(|_| self.is_revealed).map(Verdict::of)
    }
}
