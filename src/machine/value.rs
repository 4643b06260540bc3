//! What a register holds.

use super::Fault;
use crate::instruction::characters::to_text;
use crate::number::Number;
use std::fmt;

/// The first byte of a register that holds text.
const TEXT: u8 = 0x10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Number(Number),
    /// Seven bytes that are no proper number: text, saved flags, or a part of ALPHA.
    Bytes(u64),
}

/// A register's seven bytes as one word, the first byte highest.
pub(super) fn word_of(bytes: [u8; 7]) -> u64 {
    bytes.iter().fold(0, |word, &byte| word << 8 | u64::from(byte))
}

pub(super) fn bytes_of(word: u64) -> [u8; 7] {
    let [_, bytes @ ..] = word.to_be_bytes();
    bytes
}

impl Value {
    pub const ZERO: Self = Self::Number(Number::ZERO);

    /// The first six of the characters.
    pub fn from_text(codes: &[u8]) -> Self {
        let kept = &codes[..codes.len().min(6)];
        let mut bytes = [TEXT, 0, 0, 0, 0, 0, 0];
        bytes[7 - kept.len()..].copy_from_slice(kept);
        Self::from_bytes(bytes)
    }

    pub fn from_bytes(bytes: [u8; 7]) -> Self {
        let proper = Number::from_bytes(bytes).filter(|number| number.to_bytes() == bytes);
        proper.map_or(Self::Bytes(word_of(bytes)), Self::Number)
    }

    pub fn to_bytes(self) -> [u8; 7] {
        match self {
            Self::Number(number) => number.to_bytes(),
            Self::Bytes(word) => bytes_of(word),
        }
    }

    #[inline]
    pub fn number(self) -> Result<Number, Fault> {
        match self {
            Self::Number(number) => Ok(number),
            Self::Bytes(_) => self.normalised().ok_or(Fault::AlphaData),
        }
    }

    #[cold]
    fn normalised(self) -> Option<Number> {
        Number::from_bytes(self.to_bytes())
    }

    /// The characters, for a value that is no number. Only the nulls before them are padding.
    pub fn text(self) -> Vec<u8> {
        self.to_bytes().into_iter().skip(1).skip_while(|&code| code == 0).collect()
    }
}

impl Default for Value {
    fn default() -> Self {
        Self::ZERO
    }
}

impl From<Number> for Value {
    fn from(number: Number) -> Self {
        Self::Number(number)
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Number::whole(count as i64).into()
    }
}

/// The exact number, or the text in quotes.
impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.number() {
            Ok(number) => number.fmt(out),
            Err(_) => write!(out, "\"{}\"", to_text(&self.text())),
        }
    }
}
