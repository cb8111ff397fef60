//! The RPCs: each checks its input, calls the rules and the store, and builds its reply.

mod bonus;
mod play;
mod puzzles;
mod records;
