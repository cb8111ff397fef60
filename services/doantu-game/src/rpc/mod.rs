//! The RPCs: each checks its input, calls the rules and the store, and builds its reply.

mod calendar;
mod daily;
mod daily_records;
mod import;
mod play;
mod rooms;
mod rounds;
mod seat;
mod shared;

pub use rooms::RoomStreams;
