//! Webhooks: who is subscribed, where they may be, and sending to them.

mod addresses;
mod sender;
mod subscriptions;

pub use sender::Sender;
pub use subscriptions::{CACHED_FOR, Subscriptions};
