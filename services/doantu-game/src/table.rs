//! A subject's round and stats as they were read, and the one compare-and-set that replaces them.

use wordhall_rules::doantu::{ROUND_LIFETIME_MS, Round, Stats};
use wordhall_runtime::Result;
use wordhall_runtime::kv::{Commit, Kv};

use crate::variant::Game;

pub struct Table {
    pub round: Option<Round>,
    pub stats: Stats,
    round_key: String,
    stats_key: String,
    stored_round: Option<String>,
    stored_stats: Option<String>,
}

impl Table {
    pub async fn load(kv: &Kv, game: Game, subject: &str) -> Result<Self> {
        Ok(Self::load_with(kv, game, subject, "").await?.0)
    }

    /// Also reads another key, at the same moment.
    pub async fn load_with(
        kv: &Kv,
        game: Game,
        subject: &str,
        other_key: &str,
    ) -> Result<(Self, Option<String>)> {
        let (round_key, stats_key) = (
            format!("{}:game:{subject}", game.name),
            format!("{}:stats:{subject}", game.name),
        );
        let [stored_round, stored_stats, other] =
            kv.get([&round_key, &stats_key, other_key]).await?;
        let round = stored_round
            .as_deref()
            .map(serde_json::from_str)
            .transpose()?;
        let stats = stored_stats
            .as_deref()
            .map(serde_json::from_str)
            .transpose()?
            .unwrap_or_default();
        Ok((
            Self {
                round,
                stats,
                round_key,
                stats_key,
                stored_round,
                stored_stats,
            },
            other,
        ))
    }

    pub fn active_round(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| !round.solved)
    }

    /// Adds to `commit` whichever of the two has changed, on condition that nobody else changed it.
    pub fn write(&self, mut commit: Commit, now: i64) -> Result<Commit> {
        let round = self.round.as_ref().map(serde_json::to_string).transpose()?;
        let stats = (self.stats != Stats::default())
            .then(|| serde_json::to_string(&self.stats))
            .transpose()?;
        let values = [
            (
                &self.round_key,
                &self.stored_round,
                round,
                Some(now + ROUND_LIFETIME_MS),
            ),
            (&self.stats_key, &self.stored_stats, stats, None),
        ];
        for (key, stored, value, expires_at) in values
            .into_iter()
            .filter(|(_, stored, value, _)| *stored != value)
        {
            commit = commit.expect(key, stored.as_deref());
            commit = match value {
                Some(value) => commit.put(key, value, expires_at),
                None => commit.delete(key),
            };
        }
        Ok(commit)
    }
}
