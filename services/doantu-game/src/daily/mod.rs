//! The daily words, which the runner of daily games schedules and stores.

mod game;
mod play;
mod preview;
mod records;
mod spreads;

pub use game::{DailyWord, Word};
pub use spreads::Spreads;
