//! Continuous memory on disk: one file, one lock beside it, and nothing ever overwritten unread.

use super::{Failure, files};
use crate::session::Session;
use crate::session::saved::{self, Unreadable};
use etcetera::BaseStrategy;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// More than a Solver's grid at all its limits takes.
const LARGEST_STATE: usize = 64 << 20;

pub struct Store {
    path: PathBuf,
    /// Held until the process ends, however it ends. The error is why saving is not safe.
    lock: Result<File, String>,
    last_written: String,
}

pub struct Opened {
    pub store: Store,
    /// None on a first launch.
    pub session: Option<Session>,
    /// What the player must be told.
    pub warning: Option<String>,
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

fn with_ending(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

impl Store {
    pub fn open(path: &Path) -> Result<Opened, Failure> {
        if files::is_standard_stream(path)
            || fs::metadata(path).is_ok_and(|existing| !existing.is_file())
        {
            return Err(Failure::in_file(path, "the state needs an ordinary file"));
        }
        // Two names for one file must come to one lock.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let lock = match lock_beside(&path) {
            Ok(lock) => Ok(lock),
            Err(TryLockError::WouldBlock) => {
                return Err(Failure::in_file(
                    &path,
                    "the file is in use by another copy of spiel9; close that one, or name another file with --state",
                ));
            }
            Err(TryLockError::Error(error)) => Err(error.to_string()),
        };
        let store = Self { path, lock, last_written: String::new() };
        let (session, warning) = match files::read_up_to(&store.path, LARGEST_STATE)
            .map(|bytes| saved::read(&bytes))
        {
            Ok(Ok(restored)) => (Some(restored.session), None),
            Ok(Err(newer @ Unreadable::Newer(_))) => {
                return Err(Failure::in_file(&store.path, format!("{newer}, and is left alone")));
            }
            Ok(Err(Unreadable::Damaged(cause))) => (None, Some(store.set_aside(&cause)?)),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                (None, None)
            }
            Err(error) => (None, Some(store.set_aside(&error.to_string())?)),
        };
        store.remove_leftovers();
        Ok(Opened { store, session, warning })
    }

    /// Gives the file a new name, and says so.
    fn set_aside(&self, cause: &str) -> Result<String, Failure> {
        let mut names =
            (1_u32..).map(|number| with_ending(&self.path, &format!(".unreadable-{number}")));
        let free = names.find(|name| fs::symlink_metadata(name).is_err()).unwrap_or_default();
        match fs::rename(&self.path, &free) {
            Ok(()) => Ok(format!(
                "{} cannot be read ({cause}). It is kept as {}, and the calculator starts afresh",
                self.path.display(),
                free.display()
            )),
            Err(error) => Err(Failure::in_file(
                &self.path,
                format!("it cannot be read ({cause}), nor set aside ({error})"),
            )),
        }
    }

    /// A copy that was killed while saving leaves its temporary file behind.
    fn remove_leftovers(&self) {
        let prefix = files::temporary_prefix(&self.path);
        for entry in fs::read_dir(files::folder_of(&self.path)).into_iter().flatten().flatten() {
            if self.lock.is_ok() && entry.file_name().to_string_lossy().starts_with(&prefix) {
                fs::remove_file(entry.path()).ok();
            }
        }
    }

    pub fn save(&mut self, session: &Session) -> Result<(), Failure> {
        let written =
            self.lock.as_ref().map_err(|cause| io::Error::other(cause.clone())).and_then(|_| {
                let text = saved::write(session).map_err(io::Error::other)?;
                if text != self.last_written {
                    files::write_whole(&self.path, text.as_bytes())?;
                }
                Ok(text)
            });
        self.last_written = written.map_err(|error| {
            Failure::in_file(&self.path, format!("the state could not be saved: {error}"))
        })?;
        Ok(())
    }
}

/// The lock is on a file of its own, because each save renames a new file over the state.
fn lock_beside(path: &Path) -> Result<File, TryLockError> {
    let name = with_ending(path, ".lock");
    fs::create_dir_all(files::folder_of(path)).map_err(TryLockError::Error)?;
    let opened = File::options()
        .append(true)
        .create(true)
        .open(&name)
        .or_else(|error| File::open(&name).map_err(|_| error));
    let lock = opened.map_err(TryLockError::Error)?;
    lock.try_lock().map(|()| lock)
}
