//! All of Define's SQL.

pub mod corrections;
pub mod days;
pub mod games;
pub mod puzzles;
