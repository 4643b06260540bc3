//! Last rows and columns that only sum up the others: minima, maxima, totals and means.

use super::frame::Frame;
use super::words::summing;
use crate::text::quoted;
use crate::theory::Side;
use crate::theory::reader::Question;
use crate::theory::reader::choices::Guess;
use crate::theory::reader::number::read_within;
use crate::theory::reader::sheet::{Cell, Parting};
use dashu_base::Abs;
use dashu_ratio::RBig;

/// How many of a side's last lines may be summaries.
const MOST: usize = 4;
/// The arithmetic is checked on this many of a line's cells.
const SAMPLE: usize = 20;

/// Whether a number sums up some others.
type Summary = fn(&RBig, &[RBig]) -> bool;

const MINIMUM: Summary = |stated, elements| elements.iter().min() == Some(stated);
const MAXIMUM: Summary = |stated, elements| elements.iter().max() == Some(stated);
const TOTAL: Summary = |stated, elements| total(elements) == *stated;
/// It may be rounded, to one place at least.
const MEAN: Summary = |stated, elements| {
    (total(elements) / RBig::from(elements.len()) - stated).abs() * RBig::from(20) <= RBig::ONE
};

fn total(elements: &[RBig]) -> RBig {
    elements.iter().fold(RBig::ZERO, |sum, element| sum + element)
}

impl Frame<'_, '_, '_> {
    pub(super) fn take_summaries(&mut self) {
        for (side, guess) in Side::BOTH.map(|side| (side, self.guess_summary(side))) {
            let (is_summary, other) = self.settle(Question::Summary(side), guess);
            let (count, kept) = (self.count(side), self.kept(side));
            if kept == 0 || !is_summary && other.is_none() {
                continue;
            }
            let what = match self.names(side).get(kept).filter(|name| name.is_filled()) {
                Some(name) if kept + 1 < count => {
                    format!("what begins with {}", quoted(&name.text))
                }
                Some(name) => format!("the {} {}", side.noun(), quoted(&name.text)),
                None => format!("the last {}", side.noun()),
            };
            if is_summary {
                let cells =
                    Vec::from_iter((kept..count).flat_map(|_| self.take_line(side, kept).1));
                let how = format!("{what} is left out as a summary of the others");
                self.ledger.set_aside(&cells, &how, other);
            } else {
                let cells =
                    Vec::from_iter((kept..count).flat_map(|line| self.line(side, line)).cloned());
                let how = format!("{what} is taken as payoffs, though it may sum up the others");
                self.ledger.tell(&cells, &how, other);
            }
        }
        let inner = Side::BOTH.into_iter().flat_map(|side| self.names(side).iter().rev().skip(1));
        let misplaced = Vec::from_iter(inner.filter(|name| summing(name) == Guess::Yes).cloned());
        self.ledger.tell(&misplaced, "taken as a strategy, since a summary must come last", None);
    }

    /// How many last lines have a summary's name.
    fn named(&self, side: Side) -> usize {
        let names = self.names(side).iter().skip(1).rev();
        names.take(MOST).take_while(|name| summing(name) > Guess::No).count()
    }

    /// How many lines are not in question.
    fn kept(&self, side: Side) -> usize {
        self.count(side).saturating_sub(self.named(side).max(1))
    }

    /// There are three signs: a name, the arithmetic, and a missing cell or name.
    fn guess_summary(&self, side: Side) -> Guess {
        let kept = self.kept(side);
        if kept == 0 || self.count(side.other()) == 0 || self.parting == Parting::Brackets {
            return Guess::No;
        }
        let name = self.names(side).get(kept);
        let by_name = name.map_or(Guess::No, summing);
        let lines = || kept..self.count(side);
        let has_hole = lines().any(|line| !self.line(side, line).into_iter().all(Cell::is_payoff))
            || name.is_some_and(|name| !name.is_filled());
        let worst_case = if side == Side::Column { MINIMUM } else { MAXIMUM };
        let possible = [worst_case, TOTAL, MINIMUM, MAXIMUM, MEAN];
        let possible = &possible[..if by_name == Guess::No { 2 } else { possible.len() }];
        let holds = |line| possible.iter().any(|&summary| self.holds(summary, side, line));
        match (by_name, lines().all(holds), has_hole) {
            (Guess::Yes, true, _) | (Guess::Perhaps, true, true) => Guess::Yes,
            (Guess::Yes, ..) | (Guess::Perhaps, true, _) | (Guess::Perhaps, _, true) => {
                Guess::Likely
            }
            (_, true, true) => Guess::Likely,
            (Guess::Perhaps, ..) | (_, true, _) => Guess::Perhaps,
            _ => Guess::No,
        }
    }

    /// Whether a line is that summary of those before it, wherever it has a number.
    fn holds(&self, summary: Summary, side: Side, line: usize) -> bool {
        let (kept, is_named) = (self.kept(side), self.named(side) > 0);
        let across = 0..self.count(side.other()) - self.named(side.other());
        let places = across.filter(|&other| self.at(side, line, other).is_payoff()).take(SAMPLE);
        let holds_with = |mark| {
            let value =
                |own, other| read_within(&self.at(side, own, other).text, Some(mark), 100).ok();
            let mut varies = false;
            let holds_at = |other| {
                let elements =
                    (0..kept).map(|own| value(own, other)).collect::<Option<Vec<_>>>()?;
                let stated = value(line, other)?;
                varies |= elements.iter().any(|element| *element != stated);
                Some(summary(&stated, &elements))
            };
            // Among equal numbers any line would do, so it takes a name.
            places.clone().map(holds_at).all(|holds| holds == Some(true)) && (varies || is_named)
        };
        kept > 1
            && places.clone().count() > usize::from(!is_named)
            && ['.', ','].into_iter().any(holds_with)
    }
}
