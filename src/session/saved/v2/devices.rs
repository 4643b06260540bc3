//! The editor and the printer.

use crate::session::saved::repairs::Repairs;
use crate::session::saved::salvage::{Salvage, structs};
use serde::Serialize;

pub const TAPE: &str = "the printer's tape";
pub const PRINT_BUFFER: &str = "the printer's buffer";

structs! {
    #[derive(Serialize)]
    pub struct Editor {
        is_inserting: bool,
        is_numeric: bool,
        go_to: Option<String>,
        then_run: bool,
    }

    #[derive(Serialize)]
    pub struct Printer {
        is_plugged_in: bool => "the printer's plug",
        /// Each character as it will print, with a blank after a wide one.
        buffer: Vec<String> => PRINT_BUFFER,
        is_line_begun: bool => PRINT_BUFFER,
        is_right_justified: bool => PRINT_BUFFER,
        tape: Vec<String> => TAPE,
    }
}
