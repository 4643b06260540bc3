//! The working of a puzzle by the method of its level. Its steps are the hints.

use super::climb::{Move, raising_moves};
use super::figure::Figure;
use super::ladder::Idea;
use super::lines::{count, dominates, is_dominated, part, worst_places};
use super::pair::{Check, Pair, chase};
use crate::game::common::{capitalised, named};
use crate::theory::Side::{self, Column, Row};
use crate::theory::tenths::{PARTS, best_mixes, decimal, earnings, worst_case};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub text: String,
    pub figure: Figure,
}

/// The steps to a best mix in tenths. Only the last has the mix, and it ends with the keys.
pub fn working(matrix: &[Vec<i8>], idea: Idea) -> Vec<Step> {
    let mut struck = Sheet::new(matrix);
    struck.strike_out();
    let (best, mixes) = best_mixes(&part(matrix, &struck.left));

    let mut sheet = Sheet::new(matrix);
    let mix = match idea {
        Idea::Saddle => sheet.saddle(),
        Idea::Gaps => sheet.gaps(),
        Idea::Chase => sheet.chase_and_check(&[]),
        Idea::ColumnCheck => sheet.chase_and_check(&[Column]),
        Idea::RowCheck => sheet.chase_and_check(&[Row]),
        Idea::Swap => sheet.chase_and_check(&[Column, Row]),
        Idea::ThreeRows => sheet.climb(),
    };
    if let Some(mix) = mix.filter(|mix| worst_case(matrix, mix) == best) {
        return sheet.finish(mix);
    }
    // A puzzle from an old saved file need not fit the method of its level.
    let mix = struck.on_all_rows(&mixes[0]);
    let text = format!(
        "This level's method does not fit here. Trying every way to share ten parts among the \
         rows left shows that the worst column pays at best {}.",
        tenths(best)
    );
    struck.add(text, struck.with_payments(&mix));
    struck.finish(mix)
}

/// A working while it is written. Each method adds steps, and returns its mix if it finds one.
struct Sheet<'a> {
    matrix: &'a [Vec<i8>],
    /// The rows and the columns that are not struck out.
    left: [Vec<usize>; 2],
    steps: Vec<Step>,
}

impl<'a> Sheet<'a> {
    fn new(matrix: &'a [Vec<i8>]) -> Self {
        let left = Side::BOTH.map(|side| (0..count(matrix, side)).collect());
        Self { matrix, left, steps: Vec::new() }
    }

    /// Adds a step, and draws on its figure what is struck out so far.
    fn add(&mut self, text: impl Into<String>, mut figure: Figure) {
        for (side, left) in Side::BOTH.into_iter().zip(&self.left) {
            let struck = (0..count(self.matrix, side)).filter(|line| !left.contains(line));
            figure.struck.extend(struck.map(|line| (side, line)));
        }
        self.steps.push(Step { text: text.into(), figure });
    }

    fn finish(mut self, mix: Vec<u8>) -> Vec<Step> {
        let repeats = |parts| if parts == PARTS { 1 } else { usize::from(parts) };
        let digits = |(row, &parts)| format!("{}", (row + 1usize) % 10).repeat(repeats(parts));
        let keys: String = mix.iter().enumerate().map(digits).collect();
        if let Some(last) = self.steps.last_mut() {
            last.text += &format!(" Key {keys}.");
            last.figure.mix = Some(mix);
        }
        self.steps
    }

    fn saddle(&mut self) -> Option<Vec<u8>> {
        let matrix = self.matrix;
        let lows: Vec<_> =
            (0..matrix.len()).map(|row| (row, worst_places(matrix, Row, row)[0])).collect();
        let low = |row: usize| matrix[row][lows[row].1];
        let ringed = |rows: usize| {
            let entries = (0..rows).map(|row| (row, number(low(row))));
            let figure = Figure { rings: lows[..rows].to_vec(), ..Figure::default() };
            figure.with_margin(Row, matrix.len(), "lowest", entries)
        };
        let text = format!(
            "A row is only as safe as its lowest number. In row\u{A0}1 that is {}. Find the lowest \
             number of each other row.",
            number(low(0))
        );
        self.add(text, ringed(1));
        self.add(
            "These are what the rows are sure to earn. Which is the highest?",
            ringed(lows.len()),
        );

        let &(row, column) = lows.iter().max_by_key(|&&(row, _)| low(row))?;
        let text = format!(
            "{} is sure of {}. No mix is sure of more, because nothing in {} is higher: this is a \
             saddle point. Give the row all ten parts.",
            capitalised(&named(Row, &[row])),
            number(low(row)),
            named(Column, &[column])
        );
        self.add(
            text,
            Figure { highlighted: vec![(Row, row), (Column, column)], ..ringed(lows.len()) },
        );
        let mix = (0..matrix.len()).map(|other| if other == row { PARTS } else { 0 }).collect();
        worst_places(matrix, Column, column).contains(&row).then_some(mix)
    }

    /// Strikes out dominated lines, up to three of one side in a step.
    fn strike_out(&mut self) {
        while Side::BOTH.into_iter().any(|side| self.strike_out_some(side)) {}
    }

    fn strike_out_some(&mut self, side: Side) -> bool {
        let (rest, left) = (part(self.matrix, &self.left), self.left[side as usize].clone());
        let with_parent = |bad| {
            let is_parent = |&good: &usize| {
                dominates(&rest, side, good, bad) && !is_dominated(&rest, side, good)
            };
            Some((left[bad], left[(0..left.len()).find(is_parent)?]))
        };
        let found: Vec<_> = (0..left.len()).filter_map(with_parent).take(3).collect();
        if found.is_empty() {
            return false;
        }
        let (better, who) =
            if side == Row { ("higher", "You lose") } else { ("lower", "The calculator loses") };
        let mut text = String::new();
        for &(bad, good) in &found {
            let (name, parent) = (capitalised(&named(side, &[bad])), named(side, &[good]));
            text += &format!("{name} is nowhere {better} than {parent}. ");
            self.left[side as usize].retain(|&line| line != bad);
        }
        let them = if found.len() == 1 { "it" } else { "them" };
        text += &format!("{who} nothing without {them}, so strike {them} out.");
        let parents = left.into_iter().filter(|&line| found.iter().any(|&(_, good)| good == line));
        let highlighted = parents.map(|line| (side, line)).collect();
        self.add(text, Figure { highlighted, ..Figure::default() });
        true
    }

    fn gaps(&mut self) -> Option<Vec<u8>> {
        if self.matrix.len() > 2 {
            self.strike_out();
        }
        let [rows, columns] = self.left.clone().map(|lines| lines.try_into().ok());
        let pair = Pair::new(self.matrix, [rows?, columns?])?;
        let [first, second] = pair.lines(Row).map(|row| named(Row, &[row]));
        let higher = |row: usize| {
            let column = pair.lines(Column)[usize::from(pair.slope(Row, pair.lines(Row)[row]) > 0)];
            named(Column, &[column])
        };
        let text = format!(
            "The rows cross: {first} is better in {}, and {second} in {}. Either one alone can be \
             punished, so mix them.",
            higher(0),
            higher(1)
        );
        self.add(text, highlighting(pair));
        self.take_gaps(pair);
        self.share_by_gaps(pair)
    }

    fn take_gaps(&mut self, pair: Pair) {
        let [first, second] = pair.lines(Row).map(|row| {
            let [from, to] = pair.elements(Row, row).map(number);
            let gap = pair.slope(Row, row).abs();
            format!("In {}, from {from} to {to} is a gap of {gap}.", named(Row, &[row]))
        });
        let columns = named(Column, &pair.lines(Column));
        self.add(
            format!("Take the rows' gaps in {columns}. {first} {second}"),
            with_gaps(pair, Row),
        );
    }

    fn share_by_gaps(&mut self, pair: Pair) -> Option<Vec<u8>> {
        let mix = pair.mix()?;
        let [weight, other_weight] = pair.weights(Row);
        let [first, second] =
            pair.lines(Row).map(|row| format!("{} for {}", mix[row], named(Row, &[row])));
        let text = format!(
            "Each row gets the other's gap: {weight} to {other_weight}. Out of ten parts, that is \
             {first} and {second}. Both columns then pay {}.",
            tenths(earnings(self.matrix, &mix)[pair.lines(Column)[0]])
        );
        self.add(text, with_gaps(pair, Row));
        Some(mix)
    }

    fn chase_and_check(&mut self, sides: &[Side]) -> Option<Vec<u8>> {
        let (path, pair) = chase(self.matrix, 0)?;
        let at = |index: usize| number(self.matrix[path[index].0][path[index].1]);
        let text = format!(
            "Start the chase in row\u{A0}1. Its lowest number is {}, in {}. That column's highest \
             is {}, in {}. Go on to that row's lowest, and so on until you circle.",
            at(0),
            named(Column, &[path[0].1]),
            at(1),
            named(Row, &[path[1].0])
        );
        self.add(text, Figure { path: path[..2].to_vec(), ..Figure::default() });
        let text = format!(
            "The chase runs {} and back to {}. It circles in {}, and in {}.",
            (0..path.len() - 1).map(at).collect::<Vec<_>>().join(", "),
            at(path.len() - 1),
            named(Row, &pair.lines(Row)),
            named(Column, &pair.lines(Column))
        );
        self.add(text, Figure { path, ..highlighting(pair) });

        let (checks, pair) = pair.settle(sides)?;
        for check in checks {
            self.check(check);
        }
        if !sides.contains(&Column) {
            self.take_gaps(pair);
        }
        self.share_by_gaps(pair)
    }

    fn check(&mut self, Check { pair, side, swap }: Check) {
        let (other, lines) = (side.other(), count(self.matrix, side));
        let (who, they, verb, better) = match side {
            Row => ("the calculator mixes", "earn", "earns", "more"),
            Column => ("you mix", "pay", "pays", "less"),
        };
        let [first, second] = pair.weights(other);
        let sum = first + second;
        let mut text = format!(
            "Check the {}s. The {}s' gaps are {second} and {first}, so {who} {first} to {second}. \
             {} then {they} {}",
            side.noun(),
            other.noun(),
            capitalised(&named(side, &pair.lines(side))),
            spoken_quotient(pair.total(side, pair.lines(side)[0]), sum)
        );
        let entries = (0..lines).map(|line| (line, quotient(pair.total(side, line), sum)));
        let mut figure = with_gaps(pair, other).with_margin(side, lines, verb, entries);
        figure.graph = (3..=5).contains(&lines).then(|| {
            Side::BOTH
                .map(|of| if of == side { (0..lines).collect() } else { pair.lines(of).into() })
        });
        let Some((new, old)) = swap else {
            return self.add(format!("{text}. No {} {verb} {better}.", side.noun()), figure);
        };
        let (name, replaced) = (named(side, &[new]), named(side, &[old]));
        let [a, b] = pair.elements(side, new).map(factor);
        let result = spoken_quotient(pair.total(side, new), sum);
        text += &format!(", but {name} {verb} {result}: ({first}×{a} + {second}×{b}) ÷ {sum}.");
        figure.failing = Some((side, new));
        self.add(text, figure.clone());

        let higher = pair.lines(other)[usize::from(pair.slope(side, new) > 0)];
        let text = format!(
            "Swap in {name}. It replaces {replaced}, which slopes the same way: both are higher \
             in {} than in {}. Then check again with the new gaps.",
            named(other, &[higher]),
            named(other, &[pair.lines(other).iter().sum::<usize>() - higher])
        );
        self.add(text, figure);
    }

    fn climb(&mut self) -> Option<Vec<u8>> {
        self.strike_out();
        let rows: [usize; 3] = self.left[0].clone().try_into().ok()?;
        let core = part(self.matrix, &self.left);
        let mut mix = [4, 3, 3];
        let mut text =
            format!("Start nearly even: give 4, 3 and 3 parts to {}.", named(Row, &rows));
        loop {
            let all_rows = self.on_all_rows(&mix);
            let entries = rows.into_iter().zip(mix.map(number));
            let mut figure =
                self.with_payments(&all_rows).with_margin(Row, all_rows.len(), "parts", entries);
            let (lowest, places) = Row.worst(&earnings(&core, &mix));
            let moves = raising_moves(&core, mix, PARTS);
            let Some(step) = moves.max_by_key(|step| worst_case(&core, &step.apply(mix))) else {
                text += &format!(" Now the three columns are level at {}.", tenths(lowest));
                self.add(text, figure);
                return (places.len() == 3).then_some(all_rows);
            };
            let column = self.left[1][places[0]];
            text += &format!(
                " The lowest total is now {}, in {}.",
                tenths(lowest),
                named(Column, &[column])
            );
            figure.failing = Some((Column, column));
            self.add(text, figure);

            let Move { from, to, parts } = step;
            let [giver, taker] = [from, to].map(|row| named(Row, &[rows[row]]));
            text = format!(
                "In {}, {taker} has {} and {giver} only {}. Move parts from {giver} to {taker} \
                 while the lowest total rises: move {parts}.",
                named(Column, &[column]),
                number(core[to][places[0]]),
                number(core[from][places[0]])
            );
            mix = step.apply(mix);
        }
    }

    /// Widens a mix of the rows that are left to all rows.
    fn on_all_rows(&self, parts: &[u8]) -> Vec<u8> {
        let mut mix = vec![0; self.matrix.len()];
        for (&row, &parts) in self.left[0].iter().zip(parts) {
            mix[row] = parts;
        }
        mix
    }

    /// A figure with what each column that is left pays against a mix.
    fn with_payments(&self, mix: &[u8]) -> Figure {
        let pays = earnings(self.matrix, mix);
        let entries = self.left[1].iter().map(|&column| (column, tenths(pays[column])));
        Figure::default().with_margin(Column, pays.len(), "pays", entries)
    }
}

fn highlighting(pair: Pair) -> Figure {
    let lines = Side::BOTH.into_iter().flat_map(|side| pair.lines(side).map(|line| (side, line)));
    Figure { highlighted: lines.collect(), ..Figure::default() }
}

fn with_gaps(pair: Pair, side: Side) -> Figure {
    let entries = pair.lines(side).into_iter().zip(pair.gaps(side).map(number));
    highlighting(pair).with_margin(side, count(pair.matrix, side), "gap", entries)
}

fn number(number: impl ToString) -> String {
    number.to_string().replace('-', "−")
}

fn tenths(tenths: i32) -> String {
    number(decimal(tenths))
}

fn factor(element: i32) -> String {
    if element < 0 { format!("({})", number(element)) } else { number(element) }
}

/// One decimal if that is exact, and otherwise two, which tell any two lines of a check apart.
fn quotient(total: i32, sum: i32) -> String {
    if 10 * total % sum == 0 {
        tenths(10 * total / sum)
    } else {
        number(format!("{:.2}", f64::from(total) / f64::from(sum)))
    }
}

fn spoken_quotient(total: i32, sum: i32) -> String {
    let about = if 100 * total % sum == 0 { "" } else { "about " };
    format!("{about}{}", quotient(total, sum))
}
