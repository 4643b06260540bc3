//! The points of a game at which it can be halted and saved.

/// What the next step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Title,
    Deal {
        attempt: u32,
    },
    /// The level that has just been played is dealt again.
    Retry,
    Matrix,
    /// Past the last row, this leads to the thinking.
    RowNumber {
        row: u8,
    },
    /// The tone before a row's elements.
    Signal {
        row: u8,
        from: u8,
    },
    Elements {
        row: u8,
        from: u8,
    },
    /// The program has stopped, so that the player can copy the elements.
    Copying {
        row: u8,
        from: u8,
    },
    Ready,
    Think {
        hop: u8,
    },
    /// One of the messages that set the task, once its matrix has been shown.
    Briefing {
        line: u8,
    },
    /// The beep before the prompt.
    Call,
    Prompt,
    AwaitAnswer,
    NoSuchRow,
    TenParts,
    /// One of the messages that follow an answer.
    Report {
        line: u8,
    },
    Question,
    AwaitReply,
    Fanfare {
        note: u8,
    },
    GameOver,
    Tries,
    Level,
    /// A game that is no ladder ends with this in place of the tries and the level.
    Tally,
    Over,
}

impl Phase {
    /// Whether the game has come to its last messages.
    pub(in crate::game) fn is_ending(self) -> bool {
        matches!(self, Self::GameOver | Self::Tries | Self::Level | Self::Tally | Self::Over)
    }
}
