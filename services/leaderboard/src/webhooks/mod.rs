//! Webhooks: where they may be, and sending to them.

mod addresses;
mod sender;

pub use sender::Sender;
