//! What the CX's time module keeps.

#[derive(Clone, Debug, Default)]
pub struct TimeModule {
    pub has_24_hour_clock: bool,
}

impl TimeModule {
    /// Of main memory.
    pub fn registers_used(&self) -> usize {
        0
    }
}
