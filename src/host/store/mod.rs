//! Continuous memory on disk: one file, one lock beside it, and nothing ever overwritten unread.

mod beside;
mod lock;

use super::{Failure, disk, files};
use crate::session::Session;
use crate::session::saved::{self, Restored, Unreadable};
use beside::{Kind, Refuge};
use etcetera::BaseStrategy;
use lock::Lock;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// More than a Solver's grid at all its limits takes.
const LARGEST_STATE: usize = 64 << 20;

pub struct Store {
    /// As the user gave it. Its links are followed anew at each save.
    name: PathBuf,
    lock: Option<Lock>,
    /// What we last read or wrote. Anything else in the file is someone else's work.
    ours: Vec<u8>,
    /// The copies of `ours` that must exist before the file is rewritten.
    copies_owed: Vec<Kind>,
    /// The file's stamp after the last save, if that went well.
    stamp: Option<Stamp>,
    refuge: Refuge,
}

pub struct Opened {
    pub store: Store,
    /// None on a first launch.
    pub session: Option<Session>,
    /// What the player must be told.
    pub warning: Option<String>,
}

/// A file's length and time, which tell of a change without reading it.
type Stamp = (u64, Option<SystemTime>);

fn stamp_of(path: &Path) -> Option<Stamp> {
    fs::metadata(path).ok().map(|file| (file.len(), file.modified().ok()))
}

pub fn usual_path() -> Result<PathBuf, Failure> {
    let strategy = etcetera::base_strategy::choose_native_strategy();
    let strategy = strategy.map_err(|_| {
        Failure::Other(
            "there is no home folder to keep the state in; name a file with --state".into(),
        )
    })?;
    Ok(strategy.data_dir().join("spiel9").join("state.ron"))
}

/// None if there is no such file.
fn read(path: &Path) -> io::Result<Option<Vec<u8>>> {
    if disk::is_special(path) {
        return Err(io::Error::other("it is no ordinary file"));
    }
    match disk::patiently(|| files::read_up_to(path, LARGEST_STATE)) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        outcome => outcome.map(Some),
    }
}

impl Store {
    pub fn open(name: &Path) -> Result<Opened, Failure> {
        if files::is_standard_stream(name) || disk::is_special(name) {
            return Err(Failure::in_file(name, "the state needs an ordinary file"));
        }
        // The working folder may be deleted and made anew.
        let name = std::path::absolute(name).map_err(|error| Failure::in_file(name, error))?;
        // Two names for one file must come to one lock.
        let path = disk::destination(&name);
        let lock = match Lock::take(&path) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                return Err(Failure::in_file(
                    &path,
                    "the file is in use by another copy of spiel9; close that one, or name another file with --state",
                ));
            }
            // Saving tries again, and tells the cause.
            lock => lock.ok(),
        };
        let mut store = Self {
            name,
            lock,
            ours: Vec::new(),
            copies_owed: Vec::new(),
            stamp: None,
            refuge: Refuge::default(),
        };
        let (session, warning) = match read(&path) {
            Ok(None) => (None, None),
            Ok(Some(bytes)) => match saved::read(&bytes) {
                Ok(Restored { session, older_version, repairs }) => {
                    store.ours = bytes;
                    store.copies_owed.extend(older_version.map(Kind::Version));
                    (Some(session), store.note_repairs(&path, &repairs))
                }
                Err(newer @ Unreadable::Newer(_)) => {
                    return Err(Failure::in_file(&path, format!("{newer}, and is left alone")));
                }
                Err(Unreadable::Damaged(cause)) => (None, Some(set_aside(&path, &cause)?)),
            },
            Err(error) => (None, Some(set_aside(&path, &error.to_string())?)),
        };
        if store.lock.is_some() {
            disk::remove_leftovers(&path);
        }
        Ok(Opened { store, session, warning })
    }

    /// If anything fell back, keeps a copy of the file, and says so.
    fn note_repairs(&mut self, path: &Path, repairs: &[String]) -> Option<String> {
        if repairs.is_empty() {
            return None;
        }
        let copy = match beside::keep_copy(path, Kind::Damaged, &self.ours) {
            Ok(copy) => format!("The file as it was is kept as {}", copy.display()),
            Err(error) => {
                self.copies_owed.push(Kind::Damaged);
                format!("The file stays as it is until a copy can be kept ({error})")
            }
        };
        Some(format!(
            "{} is damaged, and these details fell back: {}. {copy}",
            path.display(),
            repairs.join("; ")
        ))
    }

    /// Whether the last save went well, and its file and lock are still there. This is cheap.
    pub fn is_in_order(&self) -> bool {
        let path = disk::destination(&self.name);
        self.stamp.is_some() && self.stamp == stamp_of(&path) && self.has_lock(&path)
    }

    fn has_lock(&self, path: &Path) -> bool {
        self.lock.as_ref().is_some_and(|lock| lock.guards(path))
    }

    /// If the file cannot take the state, it goes beside the file, and the failure says where.
    pub fn save(&mut self, session: &Session) -> Result<(), Failure> {
        let path = disk::destination(&self.name);
        let failure =
            |cause| Failure::in_file(&path, format!("the state could not be saved: {cause}"));
        self.stamp = None;
        let text = saved::write(session).map_err(|error| failure(error.to_string()))?;
        if let Err(error) = self.write(&path, text.as_bytes()) {
            return Err(failure(match self.refuge.keep(&path, &text) {
                Ok(refuge) => format!("{error}. It is kept as {} instead", refuge.display()),
                Err(_) => error.to_string(),
            }));
        }
        (self.ours, self.stamp) = (text.into(), stamp_of(&path));
        self.refuge.leave();
        Ok(())
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if !self.has_lock(path) {
            // The old lock may be on the same file after all, and would then keep us out.
            self.lock = None;
            self.lock = Some(Lock::take(path).map_err(|error| match error.kind() {
                ErrorKind::WouldBlock => io::Error::other("another program is using the file"),
                _ => error,
            })?);
        }
        let found = read(path)?;
        if found.as_ref().is_some_and(|found| *found != self.ours && found != bytes) {
            return Err(io::Error::other("another program has written to the file"));
        }
        while let Some(&kind) = self.copies_owed.last() {
            beside::keep_copy(path, kind, &self.ours)?;
            self.copies_owed.pop();
        }
        if found.as_deref() == Some(bytes) { Ok(()) } else { disk::write_like(path, path, bytes) }
    }
}

/// Gives the file a new name, and says so.
fn set_aside(path: &Path, cause: &str) -> Result<String, Failure> {
    match beside::set_aside(path) {
        Ok(name) => Ok(format!(
            "{} cannot be read ({cause}). It is kept as {}, and the calculator starts afresh",
            path.display(),
            name.display()
        )),
        Err(error) => Err(Failure::in_file(
            path,
            format!("it cannot be read ({cause}), nor set aside ({error})"),
        )),
    }
}
