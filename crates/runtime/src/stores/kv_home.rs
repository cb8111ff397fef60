//! Which store holds an instance's keys: Redis, or tables of the database. The database remembers,
//! so that a changed setting or an emptied Redis never passes unnoticed.

use anyhow::ensure;

use super::{FINGERPRINT_KEY, Stores};
use crate::kv::{Commit, Kv};
use crate::sql::query;
use crate::{Clock, Result, Secret, ServiceName};

const HOME: &str = "key_value_store";
const REDIS: &str = "redis";
const SQL: &str = "sql";
const EMPTIED_AT: &str = "redis_emptied_at";
/// As long as the rounds that were lost would have lasted.
const LOSS_REPORTED_FOR_MS: i64 = 7 * 24 * 3_600_000;
const LOSS: &str = "Redis was found empty: open endless rounds were lost, with their statistics and \
    any Telegram updates that were waiting. Daily games and rooms are not affected";

impl Stores {
    /// Takes the key-value store into use. Keys that were kept in SQL so far move to Redis.
    pub(super) async fn settle_kv_home(
        &self,
        secret: &Secret,
        clock: &Clock,
    ) -> anyhow::Result<()> {
        if self.uses_redis {
            self.mark_redis(secret, clock.now()).await?;
            let in_sql = Kv::in_sql(self.sql.clone(), clock.clone());
            in_sql.move_all_to(&self.kv).await?;
            self.save_fact(HOME, REDIS).await?;
        }
        self.settle(HOME, SQL).await?;
        self.require_kv_home().await
    }

    /// Fails unless these settings reach the store that holds the instance's keys.
    pub async fn require_kv_home(&self) -> anyhow::Result<()> {
        let home = self.fact(HOME).await?;
        ensure!(
            self.uses_redis || home.as_deref() != Some(REDIS),
            "this instance keeps its endless rounds in Redis, so set REDIS_URL. To do without Redis, run \
             `wordhall backup` with REDIS_URL, and `wordhall restore` into an empty database without it"
        );
        Ok(())
    }

    /// Whether the instance has used this Redis, and it has not been emptied since.
    pub async fn is_redis_marked(&self) -> Result<bool> {
        let [fingerprint] = self.kv.get([FINGERPRINT_KEY]).await?;
        Ok(fingerprint.is_some())
    }

    /// Marks Redis as the instance's. If it had the mark before, it has been emptied.
    pub async fn mark_redis(&self, secret: &Secret, now: i64) -> Result<()> {
        // Read first, since a first start sets the mark and then the fact.
        let was_marked = self.fact(HOME).await?.as_deref() == Some(REDIS);
        if self.is_redis_marked().await? {
            return Ok(());
        }
        if was_marked {
            tracing::warn!("{LOSS}");
            self.save_fact(EMPTIED_AT, &now.to_string()).await?;
        }
        let mark = Commit::default().expect(FINGERPRINT_KEY, None);
        let mark = mark.put(FINGERPRINT_KEY, secret.fingerprint(), None);
        self.kv.commit(mark).await.map(drop)
    }

    /// Says what was lost, if Redis has been emptied lately.
    pub async fn recent_loss(&self, now: i64) -> Result<Option<&'static str>> {
        if self.fact(HOME).await?.as_deref() != Some(REDIS) {
            return Ok(None);
        }
        let emptied_at = self.fact(EMPTIED_AT).await?;
        let is_recent = emptied_at
            .and_then(|time| time.parse::<i64>().ok())
            .is_some_and(|time| now - time < LOSS_REPORTED_FOR_MS);
        Ok((is_recent || !self.is_redis_marked().await?).then_some(LOSS))
    }

    /// Runs a service's conversion of an earlier release's keys, unless it has finished on this store.
    /// Finding that there are none would take a scan at every start.
    pub async fn convert_keys_once(
        &self,
        service: ServiceName,
        convert: impl Future<Output = Result<()>>,
    ) -> Result<()> {
        let fact = format!("keys converted by {service}");
        let store = if self.uses_redis { REDIS } else { SQL };
        if self.fact(&fact).await?.as_deref() == Some(store) {
            return Ok(());
        }
        convert.await?;
        self.save_fact(&fact, store).await
    }

    /// After a restore, the keys are wherever it put them, and may be those of an earlier release.
    pub async fn forget_kv_home(&self) -> Result<()> {
        query("DELETE FROM runtime_instance WHERE name IN ($1, $2) OR name LIKE 'keys converted by %'")
            .bind(HOME)
            .bind(EMPTIED_AT)
            .run(&self.sql)
            .await?;
        Ok(())
    }
}
