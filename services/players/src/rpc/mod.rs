//! The RPCs: each checks its input, calls the rules and the store, and builds its reply.

mod codes;
mod profiles;
mod sessions;
mod telegram;
