//! The saved form of a session. `docs/memory.md` describes it.
//!
//! The fields of every type that derives `Serialize` are part of this format. A change to one needs
//! a new version, a migration here, and a saved file in `tests/states/`.

use super::Session;
use crate::text::excerpt;
use serde::{Deserialize, Serialize};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct File<S> {
    version: u64,
    session: S,
}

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

pub fn write(session: &Session) -> Result<String, ron::Error> {
    // Down to this depth each item gets a line, so that programs read as listings.
    let layout = ron::ser::PrettyConfig::new().depth_limit(6).indentor(" ").new_line("\n");
    ron::ser::to_string_pretty(&File { version: VERSION, session }, layout).map(|text| text + "\n")
}

/// A session from a file, and what its keeper must know before writing over that file.
#[derive(Debug)]
pub struct Restored {
    pub session: Session,
    /// The file's format, if it is not the one that [`write`] gives.
    pub older_version: Option<u64>,
    /// Each passing detail that was missing or impossible, and has fallen back.
    pub repairs: Vec<String>,
}

pub fn read(bytes: &[u8]) -> Result<Restored, Unreadable> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if let Some(version) = version_of(&text).filter(|&version| version > VERSION) {
        return Err(Unreadable::Newer(version));
    }
    let File::<Session> { version, session } = ron::from_str(&text).map_err(|error| {
        Unreadable::Damaged(format!(
            "line {}: {}",
            error.span.start.line,
            excerpt(&error.code.to_string(), 200)
        ))
    })?;
    let checked = match version {
        _ if is_malformed => Err("it is not UTF-8 text"),
        VERSION => session.validate(),
        _ => Err("its format version never existed"),
    };
    checked
        .map(|()| Restored { session, older_version: None, repairs: Vec::new() })
        .map_err(|cause| Unreadable::Damaged(cause.into()))
}

/// The version stands first, so that it is found even where the rest is no RON that we know.
fn version_of(text: &str) -> Option<u64> {
    let leading = || {
        let (start, _) = text.split_once(',')?;
        ron::from_str::<Header>(&format!("{start})")).ok()
    };
    leading().or_else(|| ron::from_str(text).ok()).map(|header| header.version)
}
