//! The time module.

use crate::session::saved::repairs::Repairs;
use crate::session::saved::salvage::{Salvage, structs};
use serde::Serialize;

structs! {
    #[derive(Serialize)]
    pub struct TimeModule {
        has_24_hour_clock: bool => "the choice of 12 or 24 hours",
    }
}
