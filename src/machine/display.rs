//! How characters and numbers fall into the display's twelve cells.

use super::Value;
use crate::instruction::characters::{to_char, to_codes};
use crate::number::format::Format;
use std::fmt;

pub const WIDTH: usize = 12;
/// Beside an exponent there is room for a sign and eight digits.
const BEFORE_EXPONENT: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub code: u8,
    /// The point, comma or colon in the gap after it.
    pub mark: Option<u8>,
}

impl Cell {
    pub const BLANK: Self = Self { code: b' ', mark: None };
}

/// A line for the display, which may be wider than it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cells(Vec<Cell>);

impl Cells {
    pub fn new(codes: &[u8]) -> Self {
        let mut cells: Vec<Cell> = Vec::with_capacity(codes.len());
        for &code in codes {
            match (b".,:".contains(&code), cells.last_mut()) {
                (false, _) => cells.push(Cell { code, mark: None }),
                (true, Some(last @ Cell { mark: None, .. })) => last.mark = Some(code),
                (true, _) => cells.push(Cell { mark: Some(code), ..Cell::BLANK }),
            }
        }
        Self(cells)
    }

    pub fn from_text(text: &str) -> Self {
        Self::new(&to_codes(text))
    }

    pub fn from_value(value: Value, format: Format) -> Self {
        let Ok(number) = value.number() else { return Self::new(&value.text()) };
        let formatted = format.write(number);
        let exponent = formatted.exponent.map(|power| (power < 0, format!("{:02}", power.abs())));
        Self::from_number(formatted.negative, &formatted.mantissa, exponent)
    }

    /// A sign and digits on the left, cut short if an exponent's sign and digits stand on the right.
    pub fn from_number(negative: bool, mantissa: &str, exponent: Option<(bool, String)>) -> Self {
        let signed = |negative, text| {
            Self::from_text(&format!("{}{text}", if negative { '-' } else { ' ' }))
        };
        let mut cells = signed(negative, mantissa);
        if let Some((negative, digits)) = &exponent {
            cells.0.resize(BEFORE_EXPONENT, Cell::BLANK);
            cells.0.extend(signed(*negative, digits).0);
        }
        cells
    }

    /// One text at each end of the display.
    pub fn spread(left: &str, right: &str) -> Self {
        let (mut cells, right) = (Self::from_text(left), Self::from_text(right));
        cells.0.resize(WIDTH.saturating_sub(right.0.len()).max(cells.0.len()), Cell::BLANK);
        cells.0.extend(right.0);
        cells
    }

    /// How many cells it must scroll to show its end.
    pub fn overhang(&self) -> usize {
        self.0.len().saturating_sub(WIDTH)
    }

    /// What the display shows while that many cells are still to scroll in.
    pub fn visible(&self, still_hidden: usize) -> Self {
        Self(
            self.0
                .iter()
                .copied()
                .skip(self.overhang().saturating_sub(still_hidden))
                .take(WIDTH)
                .collect(),
        )
    }

    pub fn cells(&self) -> &[Cell] {
        &self.0
    }

    /// What [`Self::new`] makes these cells from.
    pub fn codes(&self) -> impl Iterator<Item = u8> {
        self.0.iter().flat_map(|cell| [Some(cell.code), cell.mark]).flatten()
    }
}

/// The cells and their marks, trimmed on the right.
impl fmt::Display for Cells {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.codes().map(to_char).collect::<String>().trim_end())
    }
}
