//! Endless rounds and their statistics, in the key-value store, under keys that other bots share.

mod import;
mod play;
mod rounds;
pub mod store;
mod stored_value;
mod transfer;
