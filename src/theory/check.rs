//! What somebody's own mix is worth.

use super::fraction::Notation;
use super::report::{strategies, table};
use super::{Matrix, NamedGame, Side, as_weights};
use dashu_base::Abs;
use dashu_ratio::RBig;

/// The payoff of a mix against the best reply to it.
pub(super) fn guarantee(matrix: &Matrix, side: Side, mix: &[RBig]) -> RBig {
    let (weights, total) = as_weights(mix);
    matrix.unscaled(side.worst(&matrix.earnings(side, &weights)).0) / RBig::from(total)
}

#[derive(Clone, Debug)]
pub struct Check {
    pub side: Side,
    /// Against each strategy of the other side.
    pub payoffs: Vec<RBig>,
    /// The worst of those, for the side that mixes.
    pub guarantee: RBig,
    pub best_replies: Vec<usize>,
    /// How far the guarantee is from the value. Zero makes the mix optimal.
    pub gap: RBig,
    value: RBig,
}

impl Check {
    pub fn of(matrix: &Matrix, side: Side, mix: &[RBig], value: &RBig) -> Self {
        let (weights, total) = as_weights(mix);
        let (earnings, total) = (matrix.earnings(side, &weights), RBig::from(total));
        let payoffs = Vec::from_iter(earnings.into_iter().map(|sum| matrix.unscaled(sum) / &total));
        let (guarantee, best_replies) = side.worst(&payoffs);
        let gap = (value - &guarantee).abs();
        Self { side, payoffs, guarantee, best_replies, gap, value: value.clone() }
    }

    /// `Your row mix is optimal`, or not.
    pub fn heading(&self) -> String {
        let not = if self.gap.is_zero() { "" } else { "not " };
        format!("Your {} mix is {not}optimal", self.side.noun())
    }

    pub fn sentences(&self, game: &NamedGame, notation: Notation) -> [String; 3] {
        let [guarantee, gap, value] =
            [&self.guarantee, &self.gap, &self.value].map(|number| notation.with_decimal(number));
        let (secures, beyond) = match self.side {
            Side::Row => ("guarantees at least", "below"),
            Side::Column => ("concedes at most", "above"),
        };
        let replies = strategies(game, self.side.other(), &self.best_replies);
        [
            format!("It {secures} {guarantee}."),
            match self.gap.is_zero() {
                true => "That is the value of the game.".into(),
                false => format!("That is {gap} {beyond} the value, {value}."),
            },
            match self.best_replies.len() {
                1 => format!("The best reply to it is {replies}."),
                _ => format!("The best replies to it are {replies}."),
            },
        ]
    }

    /// As a section of the report.
    pub fn text(&self, game: &NamedGame) -> String {
        let against = |(index, payoff): (usize, &RBig)| {
            let reply = strategies(game, self.side.other(), &[index]);
            vec![format!("Against {reply}"), payoff.to_string()]
        };
        let mut lines = vec![self.heading()];
        lines.extend(table(&Vec::from_iter(self.payoffs.iter().enumerate().map(against))));
        lines.extend(self.sentences(game, Notation::Plain).map(|line| format!("  {line}")));
        lines.join("\n") + "\n"
    }
}
