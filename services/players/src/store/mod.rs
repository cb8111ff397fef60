//! All of the players service's SQL.

pub mod accounts;
pub mod codes;
