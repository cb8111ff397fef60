mod kv_home;

use std::time::Duration;

use anyhow::{Context, ensure};
use jiff::civil::Date;
use wordhall_rules::calendar::parse_day;

use crate::kv::Kv;
use crate::sql::{Sql, query};
use crate::{Clock, Result, Secret};

pub const FINGERPRINT_KEY: &str = "wordhall:fingerprint";
const PING_TIMEOUT: Duration = Duration::from_secs(1);

/// The two stores. Neither connects before its first use.
#[derive(Clone)]
pub struct Stores {
    pub sql: Sql,
    pub kv: Kv,
    /// Whether this process needs each.
    pub uses_sql: bool,
    pub uses_kv: bool,
    pub uses_redis: bool,
}

impl Stores {
    /// Migrates the shared tables, checks that the stores belong to `secret`, and returns the
    /// instance's first day.
    pub async fn claim(&self, secret: &Secret, clock: &Clock, today: Date) -> anyhow::Result<Date> {
        self.reach().await?;
        self.is_claimed_by(secret).await?;
        let fingerprint = secret.fingerprint();
        let mut first_day = today;
        if self.uses_sql {
            self.sql.migrate_shared().await?;
            self.settle("fingerprint", &fingerprint).await?;
            first_day = parse_day(&self.settle("first_day", &today.to_string()).await?)
                .context("bad first day")?;
        }
        if self.uses_kv {
            self.settle_kv_home(secret, clock).await?;
        }
        // Another process may have claimed them meanwhile.
        self.is_claimed_by(secret).await?;
        Ok(first_day)
    }

    /// Whether the database has been used with `secret`. It fails if either store was used with
    /// another.
    pub async fn is_claimed_by(&self, secret: &Secret) -> anyhow::Result<bool> {
        let mut in_sql = None;
        let mut in_redis = None;
        // Redis is read first, because it is claimed last.
        if self.uses_redis {
            [in_redis] = self.kv.get([FINGERPRINT_KEY]).await?;
        }
        if self.uses_sql {
            let mut snapshot = self.sql.begin_snapshot().await?;
            if snapshot
                .tables()
                .await?
                .iter()
                .any(|table| table.name == "runtime_instance")
            {
                let stored = query("SELECT value FROM runtime_instance WHERE name = 'fingerprint'");
                in_sql = stored
                    .optional::<(String,)>(&mut snapshot)
                    .await?
                    .map(|(value,)| value);
            }
        }
        ensure!(
            in_sql
                .iter()
                .chain(&in_redis)
                .all(|stored| *stored == secret.fingerprint()),
            "WORDHALL_SECRET is not the secret that this store was made with; set it to that one"
        );
        ensure!(
            in_sql.is_some() || in_redis.is_none(),
            "this Redis was used with another database; set DATABASE_URL to that one, or use an empty Redis"
        );
        Ok(in_sql.is_some())
    }

    /// Connects once, and says which setting to look at if that fails.
    pub async fn reach(&self) -> anyhow::Result<()> {
        if self.uses_sql {
            self.sql.reach().await?;
        }
        if self.uses_redis {
            self.kv.reach().await?;
        }
        Ok(())
    }

    pub async fn are_up(&self) -> bool {
        // As a read, which on SQLite does not queue behind the writer.
        let ping = query("SELECT CAST(1 AS BIGINT)").one::<(i64,)>(&self.sql);
        let sql = async { !self.uses_sql || ping.await.is_ok() };
        let redis = async { !self.uses_redis || self.kv.can_write().await };
        tokio::time::timeout(PING_TIMEOUT, futures::future::join(sql, redis)).await
            == Ok((true, true))
    }

    /// Stores a fact about the instance unless it has one, and returns the one that stands.
    pub async fn settle(&self, name: &str, value: &str) -> Result<String> {
        query("INSERT INTO runtime_instance (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING")
            .bind(name)
            .bind(value)
            .run(&self.sql)
            .await?;
        Ok(self.fact(name).await?.unwrap_or_default())
    }

    pub async fn fact(&self, name: &str) -> Result<Option<String>> {
        let row = query("SELECT value FROM runtime_instance WHERE name = $1")
            .bind(name)
            .optional(&self.sql)
            .await?;
        Ok(row.map(|(value,)| value))
    }

    pub async fn save_fact(&self, name: &str, value: &str) -> Result<()> {
        query(
            "INSERT INTO runtime_instance (name, value) VALUES ($1, $2)
             ON CONFLICT (name) DO UPDATE SET value = $2",
        )
        .bind(name)
        .bind(value)
        .run(&self.sql)
        .await?;
        Ok(())
    }

    /// Warns if days turned in another time zone at the last start.
    pub async fn note_time_zone(&self, name: &str) -> Result<()> {
        if !self.uses_sql {
            return Ok(());
        }
        let before = self.settle("time_zone", name).await?;
        if before != name {
            tracing::warn!(
                "WORDHALL_TIME_ZONE was {before} and is now {name}, so today may be longer or shorter"
            );
            self.save_fact("time_zone", name).await?;
        }
        Ok(())
    }
}
