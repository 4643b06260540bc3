//! A text that was pasted or opened, and the other ways to read it.

use crate::theory::NamedGame;
use crate::theory::reader::{self, Choice, Choices, Refusal};
use std::sync::Arc;

#[derive(Clone, Debug, Default)]
pub struct Pasted {
    pub(super) text: Arc<str>,
    choices: Choices,
    /// Once it has been read.
    offers: Vec<Choice>,
    is_refused: bool,
}

impl Pasted {
    pub fn new(text: String) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub(super) fn with(&self, choice: Choice) -> Self {
        Self { choices: self.choices.clone().with(choice), ..self.clone() }
    }

    pub fn offers(&self) -> &[Choice] {
        &self.offers
    }

    /// The grid on show is then an earlier one.
    pub fn is_refused(&self) -> bool {
        self.is_refused
    }

    /// Offers what is still in doubt, and the way back from each choice made.
    pub(super) fn read(&mut self) -> Result<NamedGame, Refusal> {
        let result = reader::read_as(self.text.as_bytes(), &self.choices);
        self.offers = Vec::from_iter(self.choices.opposites().chain(reader::offers(&result)));
        self.is_refused = result.is_err();
        result
    }
}
