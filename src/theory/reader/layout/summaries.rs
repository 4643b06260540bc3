//! Last rows and columns that only sum up the others: minima, maxima, totals and means.

use super::Frame;
use super::words::{Summing, summing};
use crate::theory::Side;
use crate::theory::reader::Question;
use crate::theory::reader::choices::Guess;
use crate::theory::reader::number::read_within;
use crate::theory::reader::sheet::{Cell, Parting};
use dashu_base::Abs;
use dashu_ratio::RBig;

/// How many of a side's last lines may be summaries.
const MOST: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Summary {
    Minimum,
    Maximum,
    Total,
    Mean,
}

impl Summary {
    /// The row minima, or the column maxima.
    fn worst_case(side: Side) -> Self {
        if side == Side::Column { Self::Minimum } else { Self::Maximum }
    }

    /// What a line of this name would hold.
    fn meant_by(name: &Cell, side: Side) -> Self {
        let name = name.text.to_lowercase();
        let has = |parts: &[&str]| parts.iter().any(|part| name.contains(part));
        match (has(&["min"]), has(&["max"])) {
            (true, false) => Self::Minimum,
            (false, true) => Self::Maximum,
            (false, false) if has(&["mean", "av"]) => Self::Mean,
            (false, false) if !has(&["worst", "security"]) => Self::Total,
            _ => Self::worst_case(side),
        }
    }

    fn is(self, stated: &RBig, elements: &[RBig]) -> bool {
        let total = || elements.iter().fold(RBig::ZERO, |sum, element| sum + element);
        match self {
            Self::Minimum => elements.iter().min() == Some(stated),
            Self::Maximum => elements.iter().max() == Some(stated),
            Self::Total => total() == *stated,
            Self::Mean => {
                // It may be rounded, to one place at least.
                let error = (total() / RBig::from(elements.len()) - stated).abs();
                error * RBig::from(20) <= RBig::ONE
            }
        }
    }
}

impl<'a> Frame<'a, '_, '_> {
    pub(super) fn take_summaries(&mut self) {
        let verdicts = [Side::Row, Side::Column].map(|side| (side, self.last_lines(side)));
        for (side, (count, guess)) in verdicts {
            let (is_summary, other) = self.settle(Question::Summary(side), guess);
            let Some(kept) = self.count(side).checked_sub(count).filter(|&kept| kept > 0) else {
                continue;
            };
            if !is_summary && other.is_none() {
                continue;
            }
            let line = |own| (0..self.count(side.other())).map(move |other| (own, other));
            let places = (kept..self.count(side)).flat_map(line);
            let cells =
                Vec::from_iter(places.map(|(own, other)| self.at(side, own, other).clone()));
            let what = match self.names(side).get(kept).filter(|name| name.is_filled()) {
                Some(name) => format!("the {} {}", side.noun(), crate::text::quoted(&name.text)),
                None => format!("the last {}", side.noun()),
            };
            let what = if count > 1 { format!("what begins with {what}") } else { what };
            if !is_summary {
                let how = format!("{what} is taken as payoffs, though it may sum up the others");
                self.ledger.tell(&cells, &how, other);
                continue;
            }
            self.ledger.set_aside(
                &cells,
                &format!("{what} is left out as a summary of the others"),
                other,
            );
            if side == Side::Row {
                self.rows.truncate(kept);
                self.row_names.truncate(kept);
            } else {
                self.columns.truncate(kept);
                self.column_names.truncate(kept);
            }
        }
        let inner = Side::BOTH.into_iter().flat_map(|side| self.names(side).iter().rev().skip(1));
        let misplaced =
            Vec::from_iter(inner.filter(|name| summing(name) == Summing::Surely).cloned());
        self.ledger.tell(&misplaced, "taken as a strategy, since a summary must come last", None);
    }

    fn count(&self, side: Side) -> usize {
        if side == Side::Row { self.rows.len() } else { self.columns.len() }
    }

    fn names(&self, side: Side) -> &[Cell<'a>] {
        let names = if side == Side::Row { &self.row_names } else { &self.column_names };
        if names.len() == self.count(side) { names } else { &[] }
    }

    fn at(&self, side: Side, own: usize, other: usize) -> &Cell<'a> {
        let (row, column) = if side == Side::Row { (own, other) } else { (other, own) };
        self.rows[row].cell(self.columns[column])
    }

    /// How many last lines have a summary's name.
    fn named(&self, side: Side) -> usize {
        let names = self.names(side).iter().skip(1).rev();
        names.take(MOST).take_while(|name| summing(name) > Summing::No).count()
    }

    /// Whether a line is that summary of the first `kept`, but for some last cells.
    fn holds(
        &self,
        summary: Summary,
        side: Side,
        line: usize,
        kept: usize,
        left_out: usize,
    ) -> bool {
        // Without a name it only raises a doubt, for which a sample will do.
        let most = if self.named(side) > 0 { usize::MAX } else { 20 };
        let length = self.count(side.other()).saturating_sub(left_out).min(most);
        let holds_with = |mark| {
            let value =
                |own, other| read_within(&self.at(side, own, other).text, Some(mark), 100).ok();
            let mut varies = false;
            let holds_at = |other| {
                let elements =
                    (0..kept).map(|own| value(own, other)).collect::<Option<Vec<_>>>()?;
                let stated = value(line, other)?;
                varies |= elements.iter().any(|element| *element != stated);
                Some(summary.is(&stated, &elements))
            };
            // Among equal numbers any line would do, so it takes a name.
            (0..length).map(holds_at).all(|holds| holds == Some(true))
                && (varies || self.named(side) > 0)
        };
        kept > 1 && length > 0 && (holds_with('.') || holds_with(','))
    }

    /// How many last lines are in question, and whether they are summaries.
    fn last_lines(&self, side: Side) -> (usize, Guess) {
        let count = self.count(side);
        if count < 2 || self.count(side.other()) == 0 || self.parting == Parting::Brackets {
            return (1, Guess::No);
        }
        let verdict = |lines: usize| {
            let guesses =
                (count - lines..count).map(|line| self.by_name(side, line, count - lines));
            // No strategy comes after what is surely a summary.
            let floor =
                if guesses.clone().next() == Some(Guess::Yes) { Guess::Likely } else { Guess::No };
            (lines, guesses.min().unwrap_or(Guess::No).max(floor))
        };
        match self.named(side) {
            0 => (1, self.by_numbers_alone(side)),
            named => (2..=named)
                .map(verdict)
                .rfind(|&(_, guess)| guess >= Guess::Likely)
                .unwrap_or(verdict(1)),
        }
    }

    fn by_name(&self, side: Side, line: usize, kept: usize) -> Guess {
        let (name, across) = (&self.names(side)[line], self.count(side.other()));
        let (summary, is_sure) = (Summary::meant_by(name, side), summing(name) == Summing::Surely);
        let holes = (0..across).filter(|&other| !self.at(side, line, other).is_payoff()).count();
        let lacks_corner = !self.at(side, line, across - 1).is_payoff();
        let named_across = self.named(side.other());
        let holds =
            self.holds(summary, side, line, kept, named_across.max(usize::from(lacks_corner)));
        // Strategies may well end with a `Max` that is best throughout.
        let is_best_case =
            summary == Summary::worst_case(side.other()) && kept + 1 == self.count(side);
        if [holds, is_sure, holes > 0].iter().filter(|&&sign| sign).count() > 1
            || 2 * holes >= across && kept > 1
        {
            Guess::Yes
        } else if holds && !is_best_case || is_sure || lacks_corner && named_across > 0 {
            Guess::Likely
        } else {
            Guess::Perhaps
        }
    }

    fn by_numbers_alone(&self, side: Side) -> Guess {
        let sums_up = |side, left_out| {
            let last = self.count(side) - 1;
            let holds = |summary| self.holds(summary, side, last, last, left_out);
            holds(Summary::worst_case(side)) || holds(Summary::Total)
        };
        let (across, named_across) = (self.count(side.other()), self.named(side.other()));
        let lacks_corner = !self.at(side, self.count(side) - 1, across - 1).is_filled();
        let lacks_name = self.names(side).last().is_some_and(|name| !name.is_filled());
        let is_one_of_two =
            sums_up(side, named_across.max(1)) && (named_across > 0 || sums_up(side.other(), 1));
        match is_one_of_two || across > 1 && sums_up(side, 0) {
            true if is_one_of_two && lacks_corner => Guess::Yes,
            true if lacks_name => Guess::Likely,
            true => Guess::Perhaps,
            false => Guess::No,
        }
    }
}
