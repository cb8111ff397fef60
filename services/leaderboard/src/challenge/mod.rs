//! The Daily Challenge, whose games are recorded as they are played, and replayed when they end.

mod games;
pub mod old_histories;
pub mod progress;
mod rpc;
pub mod shown_days;
