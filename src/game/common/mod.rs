//! What a mode is made of. It implements [`Rules`] for its game, [`Task`] for what it asks, and
//! [`Record`] for what it remembers.

mod answer;
mod board;
mod console;
mod ladder;
mod mode;
mod odds;
mod phase;
mod ranking;
mod rules;
mod score;
mod script;
mod stay;
mod task;
mod words;
mod work;

pub use answer::Answer;
pub use board::{Board, Outcome, PageOf};
pub use console::Borrowed;
pub use ladder::{LEVELS, rung};
pub use mode::Mode;
pub use odds::{Choice, Odds, RowOdds};
pub use phase::Phase;
pub use ranking::{BEST_GAMES, BestGame, Ranking};
pub use rules::seed_from_clock;
pub use score::{SEED_LIMIT, Score, Setup};
pub use words::{capitalised, named, per_cent};
pub use work::{Mark, Work};

pub(super) use console::{Console, FILE, FIRST_FREE_REGISTER};
pub(super) use ladder::{Rung, pass_chance};
pub(super) use rules::{Facts, Record, Rules, next_seed};
pub(super) use script::{Line, Message, SCRIPT, embedded};
pub(super) use stay::Stay;
pub(super) use task::{Scene, Task, Turn, row_of};
