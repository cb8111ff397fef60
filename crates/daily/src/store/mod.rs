//! All of the runner's SQL. A service calls it only to bring in the data of an earlier release.

pub(crate) mod custom;
pub(crate) mod day_counts;
pub mod days;
pub mod plays;
pub mod puzzles;
