//! Copying registers and files out as lines of text, and pasting tables and lines into them.

use super::Session;
use crate::hp41::instruction::characters::{to_text, unescape};
use crate::hp41::instruction::{Name, listing};
use crate::hp41::machine::files::{Content, Record, TextFile};
use crate::hp41::machine::{Machine, Value, register_names};
use crate::text::{as_cells, counted, from_cell, quoted};

/// All memory, written out, takes far fewer bytes than this.
const LONGEST_TEXT: usize = 1 << 16;

/// Where pasted data goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DataPlace {
    /// Without a file, it is the data registers.
    pub file: Option<Name>,
    /// The register that takes the first number.
    pub first: usize,
}

/// Text follows an apostrophe, so that a spreadsheet takes it for neither a number nor a formula.
fn register_line(value: &Value) -> String {
    match value.number() {
        Ok(number) => number.to_plain() + "\n",
        Err(_) => format!("'{}\n", to_text(&value.text())),
    }
}

/// Numbers the lines, and leaves out the empty ones at either end.
fn lines(text: &str) -> Vec<(usize, String)> {
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n");
    let all = (1..).zip(text.trim_end_matches('\n').lines().map(String::from));
    all.skip_while(|line| line.1.trim().is_empty()).collect()
}

/// A backslash is itself here, since copying writes no escapes.
fn codes(text: &str) -> Result<Vec<u8>, String> {
    unescape(&text.replace('\\', "\\\\"))
}

impl Session {
    /// Gives a line for each register, record or step.
    pub fn data_as_text(&mut self, file: Option<Name>) -> String {
        let machine = self.calculator.owners_memory();
        match file.and_then(|name| machine.files.find(name)) {
            None => machine.registers().iter().map(register_line).collect(),
            Some(Content::Data(data)) => data.registers().iter().map(register_line).collect(),
            Some(Content::Text(text)) => {
                as_cells(text.records().iter().map(|record| to_text(record)))
            }
            Some(Content::Program(image)) => listing::write(&image.closed()),
        }
    }

    /// Puts numbers into registers or a data file row by row, or lines in place of a text file's records.
    pub fn paste_data(&mut self, place: DataPlace, text: &str) {
        let content = place.file.and_then(|name| self.calculator.machine().files.find(name));
        let outcome = match (place.file, content) {
            _ if text.trim().is_empty() => Err("there is no text".into()),
            _ if text.len() > LONGEST_TEXT => {
                Err("it is far more than the calculator holds".into())
            }
            (Some(name), Some(Content::Text(_))) => self.paste_records(name, text),
            (Some(_), Some(Content::Program(_)) | None) => {
                Err("only a data file or a text file takes it".into())
            }
            _ => self.paste_values(place, text),
        };
        match outcome {
            Ok(success) => self.report_loading(success, &[]),
            Err(cause) => self.warn(format!("Nothing was stored: {cause}.")),
        }
    }

    fn paste_values(
        &mut self,
        DataPlace { file, first }: DataPlace,
        text: &str,
    ) -> Result<String, String> {
        let values = self.read_table(text)?;
        let (count, end) = (counted(values.len(), "value"), first + values.len());
        self.calculator.workbench().overwrite(|machine| {
            let registers = match file {
                None => Some(machine.registers_mut()),
                Some(name) => machine
                    .files
                    .find_mut(name)
                    .and_then(|file| Some(file.data().ok()?.registers_mut())),
            };
            let remedy = if file.is_some() { "a file of size" } else { "SIZE" };
            let place = registers.and_then(|registers| registers.get_mut(first..end));
            place
                .map(|place| place.copy_from_slice(&values))
                .ok_or_else(|| format!("it would take {remedy} {end}"))
        })?;
        Ok(match file {
            None => {
                format!("Stored {count} in {}.", register_names(&(first..end).collect::<Vec<_>>()))
            }
            Some(name) => format!("Stored {count} in {name}, from register {first} on."),
        })
    }

    /// A comma separates cells only where nothing else does, and where it is not the radix.
    fn read_table(&self, text: &str) -> Result<Vec<Value>, String> {
        if let Some(separator) = ['\t', ';'].into_iter().find(|&separator| text.contains(separator))
        {
            return self.read_cells(text, Some(separator));
        }
        let by_blanks = self.read_cells(text, None);
        if !text.contains(',') || !self.calculator.machine().flags.marks().decimal_point {
            return by_blanks;
        }
        match (by_blanks, self.read_cells(text, Some(','))) {
            (Ok(one), Ok(other)) if one != other => {
                Err("its commas may separate numbers, or be part of them. \
                Separate with tabs or semicolons, or clear flag 28 for decimal commas"
                    .into())
            }
            (Ok(values), _) => Ok(values),
            (_, by_commas) => by_commas,
        }
    }

    /// Without a separator, blanks separate the cells.
    fn read_cells(&self, text: &str, separator: Option<char>) -> Result<Vec<Value>, String> {
        let mut values = Vec::new();
        for (number, line) in lines(text) {
            let cells: Vec<&str> = match separator {
                Some(separator) => {
                    line.trim_end().trim_end_matches(separator).split(separator).collect()
                }
                None if line.starts_with('\'') || line.trim().is_empty() => vec![&line],
                None => line.split_whitespace().collect(),
            };
            for cell in cells {
                values.push(
                    self.read_value(cell).map_err(|cause| format!("line {number}: {cause}"))?,
                );
            }
        }
        Ok(values)
    }

    fn read_value(&self, cell: &str) -> Result<Value, String> {
        match cell.trim_start().strip_prefix('\'').map(codes).transpose()? {
            Some(codes) if codes.len() > 6 => {
                Err(format!("{} has more than six characters", quoted(cell)))
            }
            Some(codes) => Ok(Value::from_text(&codes)),
            None if cell.trim().is_empty() => Err("a cell is empty".into()),
            None => (self.pasted_number(cell.trim().trim_matches('"')).map(Value::from))
                .ok_or_else(|| format!("{} is no number", quoted(cell))),
        }
    }

    /// The file grows if it must.
    fn paste_records(&mut self, name: Name, text: &str) -> Result<String, String> {
        let record = |(number, line): (usize, String)| {
            let record = codes(from_cell(&line)).and_then(|codes| {
                // A record cannot be empty.
                Record::new(if codes.is_empty() { b" " } else { &codes })
                    .ok_or("it has more than 254 characters".into())
            });
            record.map_err(|cause| format!("line {number}: {cause}"))
        };
        let pasted =
            TextFile::holding(lines(text).into_iter().map(record).collect::<Result<_, _>>()?);
        self.calculator.workbench().overwrite(|machine: &mut Machine| {
            let free = machine.files.free();
            let file = machine.files.find_mut(name).and_then(|file| file.text().ok());
            let file = file.filter(|file| pasted.size() <= file.size() + free);
            let file = file
                .ok_or_else(|| format!("there is no room for a file of size {}", pasted.size()))?;
            let size = file.size().max(pasted.size());
            file.clone_from(&pasted);
            file.resize(size).ok();
            Ok::<_, String>(())
        })?;
        Ok(format!("{name} now holds {}.", counted(pasted.records().len(), "line")))
    }
}
