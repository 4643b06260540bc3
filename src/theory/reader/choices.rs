//! The questions that a file may leave open, and the user's answers to them.

use crate::theory::Side;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Whether the first numbers of each row, or of each column, only name it.
    Names(Side),
    /// Whether the last row, or column, only sums up the others.
    Summary(Side),
    Pairs,
    DecimalComma,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice(pub Question, pub bool);

impl Choice {
    /// What is then taken as what.
    pub fn meaning(self) -> String {
        let or_payoffs = |role| if self.1 { role } else { "payoffs" };
        match self.0 {
            Question::Names(side) => {
                format!("the first {} as {}", side.other().noun(), or_payoffs("names"))
            }
            Question::Summary(side) => {
                format!("the last {} as {}", side.noun(), or_payoffs("a summary"))
            }
            Question::Pairs if self.1 => "the payoffs as pairs".into(),
            Question::Pairs => "each cell as one payoff".into(),
            Question::DecimalComma => {
                format!("the {} as the decimal mark", if self.1 { "comma" } else { "point" })
            }
        }
    }
}

/// What the file alone says to a question. The two in the middle leave a doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Guess {
    No,
    Perhaps,
    Likely,
    Yes,
}

#[derive(Clone, Debug, Default)]
pub struct Choices(Vec<Choice>);

impl Choices {
    pub fn with(mut self, choice: Choice) -> Self {
        self.0.retain(|earlier| earlier.0 != choice.0);
        self.0.push(choice);
        self
    }

    pub fn opposites(&self) -> impl Iterator<Item = Choice> {
        self.0.iter().map(|&Choice(question, answer)| Choice(question, !answer))
    }

    pub(super) fn answer(&self, question: Question) -> Option<bool> {
        self.0.iter().find(|choice| choice.0 == question).map(|choice| choice.1)
    }

    /// The answer to go by, and the other one if it remains likely.
    pub(super) fn settle(&self, question: Question, guess: Guess) -> (bool, Option<Choice>) {
        if let Some(answer) = self.answer(question) {
            return (answer, None);
        }
        let answer = guess >= Guess::Likely;
        let is_doubtful = matches!(guess, Guess::Perhaps | Guess::Likely);
        (answer, is_doubtful.then_some(Choice(question, !answer)))
    }
}

/// How a part of a file was taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub text: String,
    /// What gives the other reading, if one is likely.
    pub other: Option<Choice>,
}

impl fmt::Display for Note {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.text)
    }
}
