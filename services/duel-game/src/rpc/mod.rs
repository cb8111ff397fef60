//! The RPCs: each checks its input, calls the rules and the store, and builds its reply.

mod lobby;
mod play;
mod rematch;
