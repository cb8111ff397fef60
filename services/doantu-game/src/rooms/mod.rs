//! Rooms: one round that friends share by its code.

mod keeper;
mod room;
mod rpc;
mod snapshot;
pub mod store;

pub use keeper::Rooms;
pub use rpc::RoomStreams;
