//! A solve, which may take long, and so is handed to the host to run where it likes.

use super::{Answer, SolverTab};
use crate::text::excerpt;
use crate::theory::fraction::{decimal, with_decimal};
use crate::theory::reader::{self, Refusal};
use crate::theory::report::{pure_play, removals, strategies, verdict};
use crate::theory::solver::{Solution, Watcher, solve_watched};
use crate::theory::{NamedGame, Side};
use dashu_ratio::RBig;

pub struct Job {
    /// The tab as it was, with the text to read if there is one.
    pub(super) solver: SolverTab,
}

pub struct Finished {
    pub(super) revision: u64,
    pub(super) was_pasted: bool,
    pub(super) result: Result<Solved, String>,
}

impl Job {
    pub fn run(self, watcher: Watcher) -> Finished {
        let SolverTab { cells, row_names, column_names, answer, revision, .. } = self.solver;
        let game = match &answer {
            Answer::Pasted(text) => {
                reader::read(text.as_bytes()).map_err(|refusal| refusal.to_string())
            }
            _ => match reader::read_grid(&cells) {
                Ok(game) => Ok(NamedGame { row_names, column_names, ..game }),
                Err(Refusal::Cell { line, cell, cause }) => {
                    Err(format!("Row {line}, column {cell}: {cause}"))
                }
                Err(refusal) => Err(refusal.to_string()),
            },
        };
        let result = game.and_then(|game| match solve_watched(&game.matrix, watcher) {
            Ok(solution) => Ok(Solved::new(game, solution)),
            Err(unsolved) => Err(unsolved.to_string()),
        });
        Finished { revision, was_pasted: matches!(answer, Answer::Pasted(_)), result }
    }

    /// Whether it takes less than a frame.
    pub fn is_quick(&self) -> bool {
        let is_plain = |cell: &String| cell.len() <= 6 && !cell.contains(['e', 'E', '/']);
        !matches!(self.solver.answer, Answer::Pasted(_))
            && self.solver.is_editable()
            && self.solver.cells.iter().flatten().all(is_plain)
    }
}

#[derive(Debug)]
pub struct Solved {
    pub game: NamedGame,
    pub solution: Solution,
    /// Headings and their lines, written once, since a large game's fractions take time to print.
    pub summary: Vec<(String, Vec<String>)>,
}

/// A long fraction comes after its decimal, and a very long one is left to the copied report.
fn readable(number: &RBig) -> String {
    const LONGEST: usize = 130;
    let text = match number.to_string() {
        exact if exact.len() <= 30 || number.is_int() => with_decimal(number),
        exact if exact.len() <= LONGEST => format!("about {}, exactly {exact}", decimal(number)),
        _ => format!("about {}; the report has the fraction", decimal(number)),
    };
    excerpt(&text, 2 * LONGEST).replace('-', "−")
}

impl Solved {
    fn new(game: NamedGame, solution: Solution) -> Self {
        let mut summary = vec![(
            format!("Value {}", readable(&solution.value)),
            vec![verdict(&solution.value).to_string()],
        )];
        summary[0].1.extend(game.notes.iter().map(|note| format!("Note: {note}.")));
        for side in [Side::Row, Side::Column] {
            let used = solution.mix(side).iter().enumerate().filter(|(_, share)| !share.is_zero());
            let lines = used.map(|(index, share)| {
                format!("{}:  {}", strategies(&game, side, &[index]), readable(share))
            });
            summary.push((format!("An optimal mix of the {}s", side.noun()), lines.collect()));
        }
        summary.push((
            "Pure strategies".into(),
            pure_play(&game)
                .iter()
                .map(|line| excerpt(line, 400).replacen(" -", " −", 1))
                .collect(),
        ));
        summary.push(("Reduction by dominance".into(), removals(&game, &solution)));
        Self { game, solution, summary }
    }
}
