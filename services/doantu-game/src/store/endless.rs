//! Endless rounds. A subject is whoever has a round: a player, or a Telegram group.

use wordhall_proto::common::v1::Player;
use wordhall_rules::doantu::{ROUND_LIFETIME_MS, Round, Stats};
use wordhall_runtime::Result;
use wordhall_runtime::kv::{Commit, Kv};

use super::value::StoredValue;
use crate::variant::GameVariant;

/// Twice as long as Telegram keeps an update.
pub const RECEIPT_LIFETIME_MS: i64 = 48 * 3_600_000;

/// A Telegram user's subject is their user id, as it is for other bots.
pub fn subject_of(player: &Player) -> String {
    player
        .telegram_id
        .map_or_else(|| player.id.clone(), |id| id.to_string())
}

/// By player and not by subject, which a link or a group's new id may change between two
/// deliveries.
pub fn receipt_key(game: GameVariant, player_id: &str, kind: &str, request_id: &str) -> String {
    format!("{}:request:{player_id}:{kind}:{request_id}", game.name)
}

pub async fn is_erased(kv: &Kv, player_id: &str) -> Result<bool> {
    let [mark] = kv.get([&erasure_key(player_id)]).await?;
    Ok(mark.is_some())
}

pub fn mark_erased(player_id: &str, now: i64) -> Commit {
    let expires_at = now + RECEIPT_LIFETIME_MS;
    Commit::default().put(&erasure_key(player_id), "true", Some(expires_at))
}

fn erasure_key(player_id: &str) -> String {
    format!("doantu:request:{player_id}:erase")
}

pub fn import_key(game: GameVariant, kind: &str, subject: &str) -> String {
    format!("{}:imported:{kind}:{subject}", game.name)
}

/// A subject's round and stats as they were read, to be replaced by one compare-and-set.
pub struct SubjectState {
    pub round: Option<Round>,
    /// Kept until the next round starts. Other bots would take it for an active one in `round`.
    pub given_up: Option<Round>,
    pub stats: Stats,
    stored_round: StoredValue,
    stored_given_up: StoredValue,
    stored_stats: StoredValue,
}

impl SubjectState {
    pub async fn load(kv: &Kv, game: GameVariant, subject: &str) -> Result<Self> {
        let (state, _) = Self::load_with(kv, game, subject, "").await?;
        Ok(state)
    }

    /// Also reads another key, at the same moment.
    pub async fn load_with(
        kv: &Kv,
        game: GameVariant,
        subject: &str,
        other_key: &str,
    ) -> Result<(Self, Option<String>)> {
        let key = |kind| format!("{}:{kind}:{subject}", game.name);
        let [round_key, given_up_key, stats_key] = ["game", "given-up", "stats"].map(key);
        let [round, given_up, stats, other] = kv
            .get([&round_key, &given_up_key, &stats_key, other_key])
            .await?;
        let stored_round = StoredValue::new(round_key, round);
        let stored_given_up = StoredValue::new(given_up_key, given_up);
        let stored_stats = StoredValue::new(stats_key, stats);
        let state = Self {
            round: stored_round.parse()?,
            given_up: stored_given_up.parse()?,
            stats: stored_stats.parse()?.unwrap_or_default(),
            stored_round,
            stored_given_up,
            stored_stats,
        };
        Ok((state, other))
    }

    pub fn active_round(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| !round.solved)
    }

    /// The active round, or else the last one to end.
    pub fn latest_round(&self) -> Option<&Round> {
        self.round.as_ref().or(self.given_up.as_ref())
    }

    /// Adds to `commit` whatever has changed, on condition that nobody else changed it.
    pub fn write(&self, commit: Commit, now: i64) -> Result<Commit> {
        let expires_at = Some(now + ROUND_LIFETIME_MS);
        let given_up = self.given_up.as_ref().filter(|_| self.round.is_none());
        let stats = Some(&self.stats).filter(|stats| **stats != Stats::default());
        let commit = self
            .stored_round
            .replace(commit, self.round.as_ref(), expires_at)?;
        let commit = self.stored_given_up.replace(commit, given_up, expires_at)?;
        self.stored_stats.replace(commit, stats, None)
    }
}
