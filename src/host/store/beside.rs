//! The files that are kept beside the state, so that nothing is lost.

use super::read;
use crate::host::disk;
use std::path::{Path, PathBuf};
use std::{fs, io};

#[derive(Clone, Copy)]
pub enum Kind {
    /// The file as an older release wrote it.
    Version(u64),
    /// The file before its passing details were repaired.
    Damaged,
    /// The file of which nothing could be used.
    Unreadable,
    /// A state that could not go into the file.
    Unsaved,
}

impl Kind {
    /// The first name for this kind that is free, or else `will_do`.
    fn name(self, state: &Path, will_do: impl Fn(&Path) -> bool) -> PathBuf {
        let ending = |number: u32| match self {
            Self::Version(version) if number == 1 => format!(".version-{version}"),
            Self::Version(version) => format!(".version-{version}-{number}"),
            Self::Damaged => format!(".damaged-{number}"),
            Self::Unreadable => format!(".unreadable-{number}"),
            Self::Unsaved => format!(".unsaved-{number}"),
        };
        (1..)
            .map(|number| disk::with_ending(state, &ending(number)))
            .find(|name| fs::symlink_metadata(name).is_err() || will_do(name))
            .unwrap_or_default()
    }
}

fn holds(path: &Path, bytes: &[u8]) -> bool {
    read(path).is_ok_and(|found| found.as_deref() == Some(bytes))
}

/// Gives the file a new name.
pub fn set_aside(state: &Path) -> io::Result<PathBuf> {
    let name = Kind::Unreadable.name(state, |_| false);
    disk::patiently(|| fs::rename(state, &name)).map(|()| name)
}

/// An earlier copy is never overwritten, and serves if it is the same.
pub fn keep_copy(state: &Path, kind: Kind, bytes: &[u8]) -> io::Result<PathBuf> {
    let name = kind.name(state, |name| holds(name, bytes));
    if !name.exists() {
        disk::write_like(state, &name, bytes)?;
    }
    Ok(name)
}

/// Where the state goes for as long as its own file cannot take it.
#[derive(Default)]
pub struct Refuge(Option<(PathBuf, String)>);

impl Refuge {
    /// The file and its text, unless someone has worked on it since.
    fn untouched(&self) -> Option<&(PathBuf, String)> {
        self.0.as_ref().filter(|(name, text)| holds(name, text.as_bytes()))
    }

    pub fn keep(&mut self, state: &Path, text: &str) -> io::Result<PathBuf> {
        let name = match self.untouched() {
            Some((name, kept)) if kept == text => return Ok(name.clone()),
            Some((name, _)) => name.clone(),
            None => Kind::Unsaved.name(state, |_| false),
        };
        disk::write_like(state, &name, text.as_bytes())?;
        self.0 = Some((name.clone(), text.into()));
        Ok(name)
    }

    pub fn leave(&mut self) {
        if let Some((name, _)) = self.untouched() {
            fs::remove_file(name).ok();
        }
        self.0 = None;
    }
}
