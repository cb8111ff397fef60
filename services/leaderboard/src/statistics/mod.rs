//! How many play, and how everybody did.

pub mod activity;
pub mod challenge;
mod rpc;
mod spread;
