//! Wordhall's gRPC contracts. This is the only crate that joins one service to another.

mod byline;
mod codec;
mod define;
mod difference;
mod json;
mod keys;
mod results;
mod snake;

pub use difference::RoomForDifferences;

macro_rules! packages {
    ($($module:ident: $package:literal,)*) => {$(
        pub mod $module {
            #[allow(clippy::all)]
            pub mod v1 {
                tonic::include_proto!($package);
            }
        }
    )*};
}

// A module for each folder of `wordhall`.
include!(concat!(env!("OUT_DIR"), "/packages.rs"));

/// The most words in one request to the dictionary or to similarity-proxy.
pub const MAX_WORDS_A_CALL: usize = 1000;
/// The most duels that a player can have, so one list can hold them all.
pub const MAX_DUELS_A_PLAYER: u32 = 1000;

/// Every proto with its comments, for reflection.
pub const DESCRIPTORS: &[u8] = tonic::include_file_descriptor_set!("descriptors");

/// An RPC, and what its options in the proto say of it.
#[derive(Debug)]
pub struct Method {
    pub path: &'static str,
    /// It is safe to send again.
    pub idempotent: bool,
    /// It needs the internal credential even on loopback.
    pub internal: bool,
}

// `METHODS`, and `METHODS_WITH_KEYS`, the paths of those that check an operator's key themselves.
include!(concat!(env!("OUT_DIR"), "/methods.rs"));
