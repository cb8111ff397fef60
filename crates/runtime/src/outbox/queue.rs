use crate::kv::{self, Commit, Item, Kv};
use crate::sql::Sql;
use crate::{Result, ServiceName, Stores};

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

    pub async fn length(&self) -> Result<u64> {
        match &self.home {
            Home::Sql(sql) => kv::queue_length_in(sql, &self.name).await,
            Home::Kv(kv) => kv.queue_length(&self.name).await,
        }
    }
}
