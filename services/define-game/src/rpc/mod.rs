//! The RPCs: each checks its input, calls the rules and the store, and builds its reply.

mod calendar;
mod day_stats;
pub mod import;
mod play;
mod preview;
mod puzzles;
mod records;
