//! Rooms, and each player's list of them, by which a rename or an erasure finds them.

use wordhall_runtime::kv::{Commit, Kv};
use wordhall_runtime::{Reason, Result};

use super::value::StoredValue;
use crate::room::Room;
use crate::variant::GameVariant;

/// A room's key as it was read.
pub struct StoredRoom(StoredValue);

impl StoredRoom {
    pub async fn load(kv: &Kv, game: GameVariant, code: &str) -> Result<Self> {
        let key = format!("{}:room:{code}", game.name);
        Ok(Self(StoredValue::load(kv, key).await?))
    }

    pub fn room(&self, now: i64) -> Result<Option<Room>> {
        let room: Option<Room> = self.0.parse()?;
        Ok(room.filter(|room| now < room.expires_at))
    }

    pub fn live_room(&self, now: i64) -> Result<Room> {
        let dead = || Reason::UnknownRoom.because("there is no such room, or it has expired");
        self.room(now)?.ok_or_else(dead)
    }

    pub fn write(&self, commit: Commit, room: &Room) -> Result<Commit> {
        self.0.replace(commit, Some(room), Some(room.expires_at))
    }
}

/// The codes of the rooms that a player made or joined. Some may have expired.
pub struct JoinedRooms {
    pub codes: Vec<String>,
    stored: StoredValue,
}

impl JoinedRooms {
    pub async fn load(kv: &Kv, game: GameVariant, player_id: &str) -> Result<Self> {
        let stored = StoredValue::load(kv, format!("{}:rooms:{player_id}", game.name)).await?;
        Ok(Self {
            codes: stored.parse()?.unwrap_or_default(),
            stored,
        })
    }

    pub async fn live_rooms(&self, kv: &Kv, game: GameVariant, now: i64) -> Result<Vec<Room>> {
        let mut rooms = Vec::new();
        for code in &self.codes {
            rooms.extend(StoredRoom::load(kv, game, code).await?.room(now)?);
        }
        Ok(rooms)
    }

    pub fn write(&self, commit: Commit) -> Result<Commit> {
        let codes = Some(&self.codes).filter(|codes| !codes.is_empty());
        self.stored.replace(commit, codes, None)
    }
}
