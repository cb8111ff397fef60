//! Results: how they are judged, recorded and reviewed. Nothing here knows a game.

pub mod batch;
pub mod fair_play;
pub mod moderation;
pub mod recorder;
pub mod result;
mod rpc;
