//! A dump's text: `DM41`, lines of an address and four registers, and the processor's registers.

use crate::hp41::instruction::file::DUMP_HEADING;
use crate::hp41::instruction::{LARGEST_FILE, ReadError};
use crate::hp41::text::{CodePage, decode, quoted};
use std::fmt;

const COUNT: usize = 0x400;
const PER_LINE: usize = 4;
/// A calculator that waits for a key needs nothing from its processor's registers.
const PROCESSOR: &str = "A: 00000000000000 B: 00000000000000 C: 00000000000000
S: 00000000000000
M: 00000000000000 N: 00000000000000 G: 00
";

/// Takes some of a register's fourteen digits, counted from the left.
pub fn digits(word: u64, first: u32, count: u32) -> usize {
    (word >> (4 * (14 - first - count)) & ((1 << (4 * count)) - 1)) as usize
}

fn hexadecimal(word: &str) -> Option<u64> {
    word.bytes()
        .all(|digit| digit.is_ascii_hexdigit())
        .then(|| u64::from_str_radix(word, 16).ok())?
}

pub struct Registers {
    words: Vec<u64>,
    /// The line of the text for each four registers. Those left out have the line after the gap.
    lines: Vec<usize>,
}

impl Default for Registers {
    fn default() -> Self {
        Self { words: vec![0; COUNT], lines: Vec::new() }
    }
}

impl Registers {
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        if bytes.len() > LARGEST_FILE {
            return Err(ReadError::TooLarge);
        }
        let text = decode(bytes, CodePage::Windows1252).text;
        let mut lines =
            (1..).zip(text.lines()).filter(|line| !line.1.trim().is_empty()).skip(1).peekable();
        let mut registers = Self::default();
        while let Some((line, text)) = lines.next_if(|line| !line.1.contains(':')) {
            registers.read_line(line, text).map_err(|cause| ReadError::Line { line, cause })?;
        }
        let mut line = registers.lines.last().map_or(1, |&line| line);
        let mut words =
            lines.flat_map(|(line, text)| text.split_whitespace().map(move |word| (line, word)));
        for expected in PROCESSOR.split_whitespace() {
            let Some((at, word)) = words.next() else {
                let cause = "the dump is cut short; its last line must have M:, N: and G:".into();
                return Err(ReadError::Line { line, cause });
            };
            line = at;
            let is_digits = hexadecimal(expected).and(hexadecimal(word)).is_some()
                && word.len() == expected.len();
            if !is_digits && !word.eq_ignore_ascii_case(expected) {
                let cause = format!(
                    "the processor's registers are cut short or damaged at {}",
                    quoted(word)
                );
                return Err(ReadError::Line { line, cause });
            }
        }
        if let Some((line, word)) = words.next() {
            return Err(ReadError::Line {
                line,
                cause: format!("{} follows the end of the dump", quoted(word)),
            });
        }
        registers.lines.resize(COUNT / PER_LINE, line);
        Ok(registers)
    }

    fn read_line(&mut self, line: usize, text: &str) -> Result<(), String> {
        let words: Vec<_> = text.split_whitespace().collect();
        let [first, values @ ..] = &words[..] else { return Ok(()) };
        let address = hexadecimal(first).and_then(|address| usize::try_from(address).ok());
        let free = PER_LINE * self.lines.len()..COUNT;
        let address =
            address
                .filter(|address| free.contains(address) && address % PER_LINE == 0)
                .ok_or_else(|| format!("{} is no address that can come here", quoted(first)))?;
        if values.len() != PER_LINE {
            return Err(format!("it has {} of its four registers", values.len()));
        }
        for (place, value) in self.words[address..].iter_mut().zip(values) {
            *place = hexadecimal(value).filter(|_| value.len() == 14).ok_or_else(|| {
                format!("{} is no register of 14 hexadecimal digits", quoted(value))
            })?;
        }
        self.lines.resize(address / PER_LINE + 1, line);
        Ok(())
    }

    pub fn refusal(&self, address: usize, cause: &str) -> ReadError {
        let cause = format!("register {address:03x} is damaged or missing: {cause}");
        ReadError::Line { line: self.lines[address / PER_LINE], cause }
    }

    pub fn word(&self, address: usize) -> u64 {
        self.words[address]
    }

    pub fn set_word(&mut self, address: usize, word: u64) {
        self.words[address] = word;
    }

    pub fn bytes(&self, address: usize) -> [u8; 7] {
        let [_, bytes @ ..] = self.word(address).to_be_bytes();
        bytes
    }

    pub fn set_bytes(&mut self, address: usize, [a, b, c, d, e, f, g]: [u8; 7]) {
        self.set_word(address, u64::from_be_bytes([0, a, b, c, d, e, f, g]));
    }
}

/// Lines of zeros are left out.
impl fmt::Display for Registers {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{DUMP_HEADING}")?;
        for (line, words) in
            self.words.chunks(PER_LINE).enumerate().filter(|line| line.1 != [0; PER_LINE])
        {
            write!(out, "{:02x}", line * PER_LINE)?;
            words.iter().try_for_each(|word| write!(out, "  {word:014x}"))?;
            writeln!(out)?;
        }
        out.write_str(PROCESSOR)
    }
}
