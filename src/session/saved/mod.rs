//! The saved file, as a format of its own. `docs/memory.md` describes it, and how it grows.
//!
//! A file is read into the frozen types of its version, upgraded to the newest, and only then
//! converted to the live types, which are therefore free to change.

mod convert;
mod repairs;
mod salvage;
mod spelling;
#[cfg(test)]
mod tests;
mod upgrade;
mod v1;
mod v2;

use super::Session;
use crate::text::{CodePage, Decoded, decode, excerpt};
use repairs::Repairs;
use salvage::Salvage;
use serde::Deserialize;
use v2 as newest;

const VERSION: u64 = 2;

/// Reads the version from a file of any shape.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unreadable {
    #[error("it is from a newer release of spiel9 (format {0}; this one reads up to {VERSION})")]
    Newer(u64),
    #[error("{0}")]
    Damaged(String),
}

impl From<ron::error::SpannedError> for Unreadable {
    fn from(error: ron::error::SpannedError) -> Self {
        let cause = excerpt(&error.code.to_string(), 200);
        Self::Damaged(format!("line {}: {cause}", error.span.start.line))
    }
}

/// A session from a file, and what its keeper must know before writing over that file.
#[derive(Debug)]
pub struct Restored {
    pub session: Session,
    /// The file's format, if it is not the one that [`write`] gives.
    pub older_version: Option<u64>,
    /// What was missing or impossible and has fallen back, each as a short noun phrase.
    pub repairs: Vec<String>,
}

pub fn write(session: &Session) -> Result<String, ron::Error> {
    // Down to this depth each item gets a line, so that programs read as listings.
    let layout = ron::ser::PrettyConfig::new().depth_limit(6).indentor(" ").new_line("\n");
    let file = newest::File { version: VERSION, session: convert::save(session) };
    ron::ser::to_string_pretty(&file, layout).map(|text| text + "\n")
}

pub fn read(bytes: &[u8]) -> Result<Restored, Unreadable> {
    let Decoded { text, is_unicode } = decode(bytes, CodePage::Windows1252);
    let version = version_of(&text);
    let mut repairs = Repairs::default();
    let saved = match version {
        Ok(newer) if newer > VERSION => return Err(Unreadable::Newer(newer)),
        _ if !is_unicode => return Err(Unreadable::Damaged("it is not UTF-8 text".into())),
        Ok(1) => upgrade::to_version_2(v1::File::read(&text, &mut repairs)?.session),
        Ok(2) => v2::File::read(&text, &mut repairs)?.session,
        Ok(_) => return Err(Unreadable::Damaged("its format version never existed".into())),
        Err(error) => return Err(error.into()),
    };
    Ok(Restored {
        session: convert::restore(saved, &mut repairs)?,
        older_version: version.ok().filter(|&version| version < VERSION),
        repairs: repairs.into_list(),
    })
}

/// The version stands first, so that it is found even where the rest is no RON that we know.
fn version_of(text: &str) -> ron::error::SpannedResult<u64> {
    let start = text.split_once(',').map_or(text, |(start, _)| start);
    let header = ron::from_str::<Header>(&format!("{start})")).or_else(|_| ron::from_str(text));
    header.map(|header| header.version)
}

/// Panics if the session would not open as it is. This skips the text, and so is quick.
#[cfg(any(test, fuzzing))]
#[track_caller]
pub fn assert_sound(session: &Session) {
    let mut repairs = Repairs::default();
    let refusal = convert::restore(convert::save(session), &mut repairs).err();
    assert_eq!((refusal, repairs.into_list()), (None, Vec::new()));
}
