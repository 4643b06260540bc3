//! The messages, as `programs/` holds them.

use super::stay::Stay;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::sync::LazyLock;

#[derive(Deserialize)]
pub struct Message {
    pub text: String,
    pub stays: Stay,
}

/// A line of a report: a message with what stands in place of its `#`s, or a sound.
pub enum Line {
    Plain(&'static Message),
    Numbers(&'static Message, Vec<i64>),
    Text(&'static Message, String),
    Beep,
}

#[derive(Deserialize)]
pub struct Script {
    pub title: Message,
    pub matrix: Message,
    pub row: Message,
    pub ready: Message,
    pub prompt: Message,
    pub no_such_row: Message,
    pub column: Message,
    pub element: Message,
    pub win: Message,
    pub draw: Message,
    pub loss: Message,
    pub mix_prompt: Message,
    pub ten_parts: Message,
    pub worst: Message,
    pub given_up: Message,
    pub solved: Message,
    pub not_best: Message,
    pub target: Message,
    pub opens: Message,
    pub match_column: Message,
    pub match_element: Message,
    pub total: Message,
    pub habit: Message,
    pub question: Message,
    pub fanfare: Vec<u8>,
    pub gratulation: Message,
    pub tries: Message,
    pub level: Message,
    pub tally: Message,
    pub wins: Message,
}

pub fn embedded<T: DeserializeOwned>(text: &str) -> T {
    ron::from_str(text).expect("the game's tests read every embedded file")
}

pub static SCRIPT: LazyLock<Script> =
    LazyLock::new(|| embedded(include_str!("../../../programs/spiel9.ron")));
