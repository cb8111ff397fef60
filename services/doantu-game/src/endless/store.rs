//! The keys of endless rounds. A subject is whoever has a round: a player, or a chat group.

use serde::{Deserialize, Serialize};
use wordhall_proto::common::v1::Player;
use wordhall_rules::doantu::{ROUND_LIFETIME_MS, Round, Stats};
use wordhall_runtime::kv::{Commit, Kv};
use wordhall_runtime::{Result, departures};

use super::stored_value::StoredValue;
use crate::scorer::Scorer;
use crate::seat::CheckedSeat;
use crate::variant::GameVariant;

/// Twice as long as Telegram keeps an update.
pub const LONG_MEMORY_MS: i64 = 48 * 3_600_000;
/// For a web request, which is retried at once or never.
pub const SHORT_MEMORY_MS: i64 = 15 * 60_000;
/// What a forwarding key holds for a player who has been erased.
pub const ERASED: &str = "";

/// Answers a request that is sent again. It holds no words, since erasure could not find it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StoredReceipt {
    pub outcome: i32,
    pub index: Option<usize>,
    /// Without one, the latest round is meant.
    pub round_id: Option<String>,
}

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

/// Holds a player's subject for a while after a link, for their requests that were on their way.
pub fn forwarding_key(player_id: &str) -> String {
    format!("doantu:moved:{player_id}")
}

pub fn erasure_key(player_id: &str) -> String {
    format!("doantu:request:{player_id}:erase")
}

pub fn import_key(game: GameVariant, kind: &str, subject: &str) -> String {
    format!("{}:imported:{kind}:{subject}", game.name)
}

/// A subject's round and stats as they were read, to be replaced by one compare-and-set.
pub struct SubjectState {
    pub subject: String,
    pub round: Option<Round>,
    /// Kept until the next round starts. Other bots would take it for an active one in `round`.
    pub given_up: Option<Round>,
    pub stats: Stats,
    /// An ended round that has just made way for the next.
    replaced: Option<Round>,
    previous_key: String,
    stored_round: StoredValue,
    stored_given_up: StoredValue,
    stored_stats: StoredValue,
}

impl SubjectState {
    pub async fn load(kv: &Kv, game: GameVariant, subject: &str) -> Result<Self> {
        let (state, _) = Self::load_with(kv, game, subject, ["", ""]).await?;
        Ok(state)
    }

    /// Also reads two other keys, at the same moment.
    pub async fn load_with(
        kv: &Kv,
        game: GameVariant,
        subject: &str,
        [first_key, second_key]: [&str; 2],
    ) -> Result<(Self, [Option<String>; 2])> {
        let key = |kind| format!("{}:{kind}:{subject}", game.name);
        let [round_key, given_up_key, stats_key] = ["game", "given-up", "stats"].map(key);
        let [round, given_up, stats, first, second] = kv
            .get([&round_key, &given_up_key, &stats_key, first_key, second_key])
            .await?;
        let stored_round = StoredValue::new(round_key, round);
        let stored_given_up = StoredValue::new(given_up_key, given_up);
        let stored_stats = StoredValue::new(stats_key, stats);
        let state = Self {
            subject: subject.into(),
            round: stored_round.parse()?,
            given_up: stored_given_up.parse()?,
            stats: stored_stats.parse()?.unwrap_or_default(),
            replaced: None,
            previous_key: key("previous"),
            stored_round,
            stored_given_up,
            stored_stats,
        };
        Ok((state, [first, second]))
    }

    pub fn active_round(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| !round.solved)
    }

    /// The active round, or else the last one to end.
    pub fn latest_round(&self) -> Option<&Round> {
        self.round.as_ref().or(self.given_up.as_ref())
    }

    /// The round that ended before the latest, for a request of its own that is sent again.
    pub async fn previous_round(&self, kv: &Kv) -> Result<Option<Round>> {
        let [json] = kv.get([&self.previous_key]).await?;
        Ok(json.as_deref().map(serde_json::from_str).transpose()?)
    }

    pub fn forget_previous_round(&self, commit: Commit) -> Commit {
        commit.delete(&self.previous_key)
    }

    pub async fn begin_next_round(&mut self, scorer: &Scorer, now: i64) -> Result<()> {
        let mut round = scorer.new_round(&self.stats.recent_targets, now).await?;
        if let Some(target) = self.stats.next_target.take() {
            round.target = target;
            round.is_chosen = true;
        }
        self.replaced = self.round.replace(round).or(self.given_up.take());
        Ok(())
    }

    /// Adds to `commit` whatever has changed, on condition that nobody else changed it.
    pub fn write(&self, mut commit: Commit, now: i64) -> Result<Commit> {
        let expires_at = Some(now + ROUND_LIFETIME_MS);
        let given_up = self.given_up.as_ref().filter(|_| self.round.is_none());
        let stats = Some(&self.stats).filter(|stats| **stats != Stats::default());
        if let Some(replaced) = &self.replaced {
            let json = serde_json::to_string(replaced)?;
            commit = commit.put(&self.previous_key, json, Some(now + LONG_MEMORY_MS));
        }
        commit = self
            .stored_round
            .replace(commit, self.round.as_ref(), expires_at)?;
        commit = self.stored_given_up.replace(commit, given_up, expires_at)?;
        self.stored_stats.replace(commit, stats, None)
    }
}

/// The state that a player's request is for, with its receipt if it has one.
pub struct Claimed {
    pub state: SubjectState,
    pub receipt: Option<String>,
    /// Holds only while the player has not been linked or erased.
    pub commit: Commit,
}

impl Claimed {
    pub async fn load(kv: &Kv, seat: &CheckedSeat, receipt_key: &str) -> Result<Self> {
        let forwarding_key = forwarding_key(&seat.player.id);
        let keys = [receipt_key, &forwarding_key];
        let (mut state, [mut receipt, forwarded]) =
            SubjectState::load_with(kv, seat.game, &seat.subject, keys).await?;
        match forwarded.as_deref() {
            Some(ERASED) => return Err(departures::erased()),
            Some(subject) if seat.chat_id.is_none() && subject != seat.subject => {
                (state, [receipt, _]) =
                    SubjectState::load_with(kv, seat.game, subject, keys).await?;
            }
            _ => {}
        }
        let commit = Commit::default().expect(&forwarding_key, forwarded.as_deref());
        Ok(Self {
            state,
            receipt,
            commit,
        })
    }
}
