//! The rules of every game. Nothing here does I/O, reads a clock or draws ambient randomness.
//!
//! Times are milliseconds since the Unix epoch.

pub mod boards;
pub mod calendar;
pub mod chain;
pub mod contests;
pub mod daily;
pub mod define;
pub mod doantu;
pub mod fair_play;
pub mod points;
pub mod puzzles;
pub mod random;
pub mod schedule;
pub mod share;
pub mod snake;

/// Stored with each day and duel, so that a later version of the rules can still score it as it
/// began.
pub const VERSION: u32 = 1;
