//! All of this service's keys.

pub mod daily;
pub mod endless;
pub mod rooms;
pub mod schedule;
mod value;
