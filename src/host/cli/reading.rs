//! The flags that settle what a matrix file leaves in doubt.

use crate::host::{Failure, files, tell};
use crate::theory::reader::{self, Choice, Choices, Question};
use crate::theory::{NamedGame, Side};
use std::fmt::Display;
use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Answer {
    Yes,
    No,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Mark {
    Point,
    Comma,
}

#[derive(clap::Args)]
#[command(next_help_heading = "If a note on the file leaves a doubt")]
pub struct Reading {
    /// Whether the first column of numbers names the rows
    #[arg(long, value_name = "yes|no", hide_possible_values = true)]
    row_names: Option<Answer>,
    /// Whether the first row of numbers names the columns
    #[arg(long, value_name = "yes|no", hide_possible_values = true)]
    column_names: Option<Answer>,
    /// Whether the last row only sums up the others
    #[arg(long, value_name = "yes|no", hide_possible_values = true)]
    summary_row: Option<Answer>,
    /// Whether the last column only sums up the others
    #[arg(long, value_name = "yes|no", hide_possible_values = true)]
    summary_column: Option<Answer>,
    /// Whether the file has both players' payoffs, as in 55,45
    #[arg(long, value_name = "yes|no", hide_possible_values = true)]
    pairs: Option<Answer>,
    /// The mark before the decimals; the other one parts thousands
    #[arg(long, value_name = "point|comma", hide_possible_values = true)]
    decimal_mark: Option<Mark>,
}

impl Reading {
    fn choices(&self) -> impl Iterator<Item = Choice> {
        let is_yes = |answer: Option<Answer>| answer.map(|answer| answer == Answer::Yes);
        let answers = [
            (Question::Names(Side::Row), is_yes(self.row_names)),
            (Question::Names(Side::Column), is_yes(self.column_names)),
            (Question::Summary(Side::Row), is_yes(self.summary_row)),
            (Question::Summary(Side::Column), is_yes(self.summary_column)),
            (Question::Pairs, is_yes(self.pairs)),
            (Question::DecimalComma, self.decimal_mark.map(|mark| mark == Mark::Comma)),
        ];
        answers.into_iter().filter_map(|(question, answer)| Some(Choice(question, answer?)))
    }

    /// Reads the file, and tells its notes.
    pub fn game(&self, path: &Path) -> Result<NamedGame, Failure> {
        let bytes = files::read_up_to(path, reader::LARGEST_FILE)
            .map_err(|error| Failure::in_file(path, error))?;
        let game = reader::read_as(&bytes, &self.choices().fold(Choices::default(), Choices::with))
            .map_err(|refusal| Failure::in_file(path, with_flag(&refusal, refusal.other())))?;
        for note in &game.notes {
            tell(format_args!("{}: {}", files::name_of(path), with_flag(note, note.other)));
        }
        Ok(game)
    }
}

fn with_flag(message: impl Display, other: Option<Choice>) -> String {
    let Some(choice @ Choice(question, is_yes)) = other else { return message.to_string() };
    let answer = if is_yes { "yes" } else { "no" };
    let flag = match question {
        Question::Names(side) => format!("--{}-names {answer}", side.noun()),
        Question::Summary(side) => format!("--summary-{} {answer}", side.noun()),
        Question::Pairs => format!("--pairs {answer}"),
        Question::DecimalComma => {
            format!("--decimal-mark {}", if is_yes { "comma" } else { "point" })
        }
    };
    format!("{message}; {flag} takes {}", choice.meaning())
}
