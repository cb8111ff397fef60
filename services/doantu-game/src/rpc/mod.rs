//! The RPCs: each checks its input, calls the rules and the store, and builds its reply.

mod import;
mod play;
mod rounds;
mod seat;
