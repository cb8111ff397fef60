//! The RPCs: each checks its input, calls the rules and the store, and builds its reply.

mod boards;
mod challenge;
mod chats;
mod contests;
mod leagues;
mod moderation;
mod players;
mod results;
mod spread;

pub use boards::BoardStreams;
