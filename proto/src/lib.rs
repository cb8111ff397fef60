//! Wordhall's gRPC contracts. This is the only crate that joins one service to another.

mod codec;
mod json;
mod results;
mod snake;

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

packages! {
    access: "wordhall.access.v1",
    common: "wordhall.common.v1",
    contests: "wordhall.contests.v1",
    daily: "wordhall.daily.v1",
    define_game: "wordhall.define_game.v1",
    dictionary: "wordhall.dictionary.v1",
    doantu_game: "wordhall.doantu_game.v1",
    duel_game: "wordhall.duel_game.v1",
    leaderboard: "wordhall.leaderboard.v1",
    operations: "wordhall.operations.v1",
    players: "wordhall.players.v1",
    replay_validator: "wordhall.replay_validator.v1",
    similarity_proxy: "wordhall.similarity_proxy.v1",
}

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
