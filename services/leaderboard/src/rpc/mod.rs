//! The RPCs: each checks its input, calls the rules and the store, and builds its reply.

mod activity;
mod boards;
mod challenge;
mod chats;
mod contests;
mod leagues;
mod moderation;
mod players;
mod results;
mod spread;
mod upkeep;
mod webhooks;

pub use boards::BoardStreams;
