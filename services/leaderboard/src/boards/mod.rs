//! Boards: their entries and counts, and how they are written, read and rebuilt.

pub mod cache;
pub mod compaction;
pub mod counts;
pub mod cursor;
pub mod entry;
mod names;
pub mod new_periods;
pub mod reader;
pub mod rebuild;
pub mod rpc;
mod upkeep;
pub mod view;
pub mod writer;
