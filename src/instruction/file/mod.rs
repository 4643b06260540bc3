//! A program's file in any form: a listing, bare bytes, or bytes as disks and transfer tools wrap them.

#[cfg(test)]
mod tests;

use super::{LARGEST_FILE, Programs, ReadError, listing, raw};
use crate::text::{CodePage, decode, quoted};

/// The length of an entry in the directory of an HP-IL (LIF) disk.
const ENTRY: usize = 32;
const PROGRAM_TYPE: u16 = 0xE080;
const PURGED_TYPE: u16 = 0;
const LAST_TYPE: u16 = 0xFFFF;

/// The content tells the form. `is_raw`, from the file's name, settles only what it leaves open.
pub fn read(bytes: &[u8], is_raw: bool) -> Result<Programs, ReadError> {
    read_bytes(bytes, is_raw).unwrap_or_else(|| listing::read(bytes))
}

/// `None` if the file is text, and no hexadecimal one.
pub fn read_bytes(bytes: &[u8], is_raw: bool) -> Option<Result<Programs, ReadError>> {
    if bytes.len() > LARGEST_FILE {
        return is_raw.then_some(Err(ReadError::TooLarge));
    }
    let mut programs = Programs::default();
    let outcome = if let Some(directory) = directory(bytes) {
        read_disk(bytes, directory, &mut programs)
    } else if Entry::heading(bytes).is_some() {
        read_entries(bytes, &mut programs)
    } else if let Some(digits) = hexadecimal(bytes) {
        read_hexadecimal(&digits, &mut programs)
    } else if has_length(bytes) {
        read_counted(bytes, 2, number(&bytes[..2]), &mut programs)
    } else if (is_raw && !is_listing(bytes))
        || (raw::starts_with_label(bytes) && bytes.contains(&0))
    {
        return Some(raw::read(bytes));
    } else {
        return None;
    };
    Some(outcome.and_then(|()| programs.closed()))
}

/// Every letter is also a step, but no program is all letters, since it has an END.
fn is_listing(bytes: &[u8]) -> bool {
    let decoded = decode(bytes, CodePage::Dos437);
    decoded.is_unicode && decoded.text.to_uppercase().contains("LBL")
}

/// With the highest byte first.
fn number(bytes: &[u8]) -> usize {
    bytes.iter().fold(0, |number, &byte| number << 8 | usize::from(byte))
}

fn is_name(bytes: &[u8]) -> bool {
    bytes.iter().all(|&byte| matches!(byte, 0 | b' '..=b'~'))
}

/// One file in a disk's directory.
struct Entry<'a>(&'a [u8; ENTRY]);

impl<'a> Entry<'a> {
    /// The entry that was copied from the disk along with its file, if the bytes start with one.
    fn heading(bytes: &'a [u8]) -> Option<Self> {
        let entry = Self(bytes.first_chunk()?);
        let is_typed = entry.kind() == PROGRAM_TYPE || entry.0[26..28] == [0x80, 0x01];
        (is_name(&entry.0[..10]) && is_typed && entry.0[12] == 0).then_some(entry)
    }

    fn name(&self) -> String {
        quoted(String::from_utf8_lossy(&self.0[..10]).trim_end_matches([' ', '\0']))
    }

    fn kind(&self) -> u16 {
        u16::from_be_bytes([self.0[10], self.0[11]])
    }

    fn start(&self) -> usize {
        number(&self.0[12..16]).saturating_mul(raw::SECTOR)
    }

    fn length(&self) -> usize {
        number(&self.0[28..30])
    }
}

/// One entry with its sectors, or several in a row.
fn read_entries(bytes: &[u8], programs: &mut Programs) -> Result<(), ReadError> {
    let mut offset = 0;
    while let Some(entry) = bytes.get(offset..).and_then(Entry::heading) {
        if entry.kind() != PROGRAM_TYPE {
            return Err(ReadError::Form(format!(
                "its disk header says that {} is no HP-41 program: its type is {:04X}, not E080",
                entry.name(),
                entry.kind()
            )));
        }
        read_counted(bytes, offset + ENTRY, entry.length(), programs)?;
        offset += ENTRY + (entry.length() + 1).next_multiple_of(raw::SECTOR);
    }
    Ok(())
}

/// If the bytes are the image of a whole disk or cassette.
fn directory(bytes: &[u8]) -> Option<&[u8]> {
    let head: &[u8; 20] = bytes.first_chunk()?;
    let is_disk = head[..2] == [0x80, 0] && is_name(&head[2..8]) && head[8..11] == [0; 3];
    let sectors = bytes.get(usize::from(head[11]) * raw::SECTOR..).filter(|_| is_disk)?;
    let length = number(&head[16..]).saturating_mul(raw::SECTOR);
    (head[11] > 0).then(|| &sectors[..length.min(sectors.len())])
}

fn read_disk(bytes: &[u8], directory: &[u8], programs: &mut Programs) -> Result<(), ReadError> {
    let entries = directory.as_chunks().0.iter().map(Entry);
    let mut total = 0;
    for entry in entries.take_while(|entry| entry.kind() != LAST_TYPE) {
        match entry.kind() {
            PURGED_TYPE => {}
            PROGRAM_TYPE => {
                total += entry.length();
                if total > bytes.len() {
                    return Err(ReadError::Form("its directory lists more than it holds".into()));
                }
                read_counted(bytes, entry.start(), entry.length(), programs)?
            }
            _ => programs.notices.push(format!("{} is skipped: it is no program", entry.name())),
        }
    }
    match total {
        0 => Err(ReadError::Form("it is a disk image with no HP-41 program on it".into())),
        _ => Ok(()),
    }
}

/// Whether the first two bytes give the length of a program that follows, up to its END.
fn has_length(bytes: &[u8]) -> bool {
    let Some((length, rest)) = bytes.split_at_checked(2) else { return false };
    rest.split_at_checked(number(length)).is_some_and(|(program, rest)| {
        raw::is_whole(program) && rest.first().is_some_and(|&sum| is_checksum(sum, program))
    })
}

/// Some tools count the two bytes of the length in.
fn is_checksum(sum: u8, program: &[u8]) -> bool {
    let length = raw::checksum(&program.len().to_be_bytes());
    [0, length].contains(&sum.wrapping_sub(raw::checksum(program)))
}

/// A program whose length is known. Its checksum may follow.
fn read_counted(
    bytes: &[u8],
    start: usize,
    length: usize,
    programs: &mut Programs,
) -> Result<(), ReadError> {
    let rest = bytes.get(start..).unwrap_or_default();
    let (program, rest) = rest.split_at_checked(length).ok_or_else(|| {
        ReadError::Form(format!("it is cut short: it has {} of its {length} bytes", rest.len()))
    })?;
    // Some tools leave the checksum out, and pad with zeros.
    if rest.first().is_some_and(|&sum| sum != 0 && !is_checksum(sum, program)) {
        let place = start + length;
        programs.notices.push(format!("byte {place}: the checksum is wrong; a step may be too"));
    }
    raw::read_into(program, start, programs)
}

/// The digits of a text that has nothing else. `01 CF 01` is a listing, and `10 20` a matrix.
fn hexadecimal(bytes: &[u8]) -> Option<Vec<u8>> {
    let text = decode(bytes, CodePage::Dos437).text;
    let text = text.trim_end_matches(['\x1A', '\0']);
    let digits = text.chars().filter(|character| !character.is_whitespace());
    let digits: Vec<u8> =
        digits.map(|digit| Some(digit.to_digit(16)? as u8)).collect::<Option<_>>()?;
    let pairs = pairs(&digits);
    let has_long_word = text.split_whitespace().any(|word| word.len() >= 12);
    // An END and a global label both start with a C.
    let is_program = (has_long_word && digits.contains(&0xC))
        || has_length(&pairs)
        || (raw::starts_with_label(&pairs) && raw::is_whole(&pairs));
    is_program.then_some(digits)
}

fn pairs(digits: &[u8]) -> Vec<u8> {
    digits.as_chunks().0.iter().map(|[high, low]| high << 4 | low).collect()
}

/// Four digits of length, the bytes and their checksum; or the bytes alone.
fn read_hexadecimal(digits: &[u8], programs: &mut Programs) -> Result<(), ReadError> {
    let bytes = pairs(digits);
    if digits.len() % 2 == 1 {
        return Err(ReadError::Form("it has an odd number of hexadecimal digits".into()));
    }
    if raw::starts_with_label(&bytes) {
        return raw::read_into(&bytes, 0, programs);
    }
    let mut start = 0;
    // Zeros may pad it, and another program may follow.
    while bytes.get(start..).is_some_and(|rest| rest.iter().any(|&byte| byte != 0)) {
        let length = number(&bytes[start..bytes.len().min(start + 2)]);
        if start > 0 && !has_length(&bytes[start..]) {
            programs.notices.push(raw::skipped_as_filler(start));
            break;
        }
        read_counted(&bytes, start + 2, length, programs)?;
        start += 2 + length + 1;
    }
    Ok(())
}
