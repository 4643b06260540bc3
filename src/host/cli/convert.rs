//! `spiel9 convert`.

use crate::host::{Failure, disk, files, print};
use crate::instruction::{listing, raw};
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "TO is bytes if its name ends in .raw, and otherwise a text listing.\n\
    FROM may also be a .p41 or .dat file, or the image of an HP-IL disk.")]
pub struct Convert {
    /// The file to read; - is a listing on standard input
    from: PathBuf,
    /// The file to write; - is a listing on standard output
    to: PathBuf,
    /// Keep a step that the CX does not have as a call by name, XEQ "NAME"
    #[arg(long)]
    keep_unknown: bool,
}

impl Convert {
    pub fn write(self) -> Result<(), Failure> {
        let canonical = |path| std::fs::canonicalize(path).ok();
        if canonical(&self.from).is_some_and(|from| Some(from) == canonical(&self.to)) {
            return Err(Failure::WrongCall(
                "FROM and TO are the same file, and its comments would be lost".into(),
            ));
        }
        let programs = files::read_programs(&self.from, self.keep_unknown)?;
        files::tell_notices(&self.from, &programs.notices);
        if files::is_standard_stream(&self.to) {
            return print(&listing::write(&programs.steps));
        }
        let bytes = if files::is_raw(&self.to) {
            raw::write(&programs.steps)
        } else {
            listing::write(&programs.steps).into_bytes()
        };
        disk::write_whole(&self.to, &bytes).map_err(|error| Failure::in_file(&self.to, error))
    }
}
