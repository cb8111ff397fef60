//! All of the players service's SQL.

pub mod accounts;
pub mod audit;
pub mod codes;
pub mod erased;
pub mod operators;
