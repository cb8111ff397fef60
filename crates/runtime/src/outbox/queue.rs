use crate::kv::{self, Commit, Item, Kv};
use crate::sql::{Sql, query};
use crate::{Result, ServiceName, Stores};

/// The key-value store has one outbox, which is doantu-game's.
pub const RELAY_LEASE_KEY: &str = "wordhall:outbox:lease";

/// One outbox's entries.
pub struct Queue {
    pub from: ServiceName,
    pub to: ServiceName,
    pub name: String,
    home: Home,
}

/// Where the sender keeps its state, so that an entry can share a commit with it.
enum Home {
    Sql(Sql),
    Kv(Kv),
}

impl Queue {
    pub fn new(stores: &Stores, from: ServiceName, to: ServiceName) -> Self {
        let (prefix, home) = match from.uses_kv() {
            true => (Kv::QUEUE_PREFIX, Home::Kv(stores.kv.clone())),
            false => ("", Home::Sql(stores.sql.clone())),
        };
        Self {
            from,
            to,
            name: format!("{prefix}outbox:{from}:{to}"),
            home,
        }
    }

    pub async fn peek(&self, after: &str, limit: u32) -> Result<Vec<Item>> {
        match &self.home {
            Home::Sql(sql) => kv::peek_in(sql, &self.name, after, limit).await,
            Home::Kv(kv) => kv.peek(&self.name, after, limit).await,
        }
    }

    pub async fn remove(&self, ids: Vec<String>) -> Result<()> {
        match &self.home {
            _ if ids.is_empty() => Ok(()),
            Home::Sql(sql) => kv::remove_in(sql.into(), &self.name, ids).await,
            Home::Kv(kv) => kv
                .commit(
                    ids.iter()
                        .fold(Commit::default(), |all, id| all.dequeue(&self.name, id)),
                )
                .await
                .map(drop),
        }
    }

    pub async fn lease_end(&self) -> Result<Option<i64>> {
        match &self.home {
            Home::Sql(sql) => {
                let row = query("SELECT turn FROM runtime_locks WHERE name = $1")
                    .bind(&self.name)
                    .optional(sql)
                    .await?;
                Ok(row.map(|(end,)| end))
            }
            Home::Kv(kv) => {
                let [end] = kv.get([RELAY_LEASE_KEY]).await?;
                Ok(end.and_then(|end| end.parse().ok()))
            }
        }
    }

    /// False if it is no longer `old`.
    pub async fn replace_lease(&self, old: Option<i64>, new: i64) -> Result<bool> {
        match &self.home {
            Home::Sql(sql) => {
                let replace = query(
                    "INSERT INTO runtime_locks (name, turn) VALUES ($1, $3)
                     ON CONFLICT (name) DO UPDATE SET turn = $3 WHERE runtime_locks.turn = $2",
                );
                Ok(replace
                    .bind(&self.name)
                    .bind(old)
                    .bind(new)
                    .run(sql)
                    .await?
                    == 1)
            }
            Home::Kv(kv) => {
                let old = old.map(|end| end.to_string());
                let commit = Commit::default().expect(RELAY_LEASE_KEY, old.as_deref());
                kv.commit(commit.put(RELAY_LEASE_KEY, new.to_string(), None))
                    .await
            }
        }
    }

    pub async fn length(&self) -> Result<u64> {
        match &self.home {
            Home::Sql(sql) => kv::queue_length_in(sql, &self.name).await,
            Home::Kv(kv) => kv.queue_length(&self.name).await,
        }
    }
}
