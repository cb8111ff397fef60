//! How many play, and how everybody did.

pub mod activity;
mod rpc;
mod spread;
