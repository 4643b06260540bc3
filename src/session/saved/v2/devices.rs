//! The editor and the printer.

use crate::session::saved::repairs::Repairs;
use crate::session::saved::salvage::{Salvage, structs};
use serde::Serialize;

structs! {
    #[derive(Serialize)]
    pub struct Editor {
        then_run: bool,
    }

    #[derive(Serialize)]
    pub struct Printer {
        is_plugged_in: bool => "the printer's plug",
    }
}
