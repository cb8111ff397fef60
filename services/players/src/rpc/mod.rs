//! The RPCs: each checks its input, calls the rules and the store, and builds its reply.

mod access;
mod audit;
mod chats;
mod codes;
mod host;
mod profiles;
mod sessions;
