use crate::kv::{self, Commit, Item, Kv};
use crate::{Result, ServiceName, Stores};

/// The store in which a sender makes its change, so that an entry can share a commit with it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Store {
    Sql,
    KeyValue,
}

impl Store {
    pub fn name(self) -> &'static str {
        match self {
            Self::Sql => "sql",
            Self::KeyValue => "key-value",
        }
    }
}

/// One outbox's entries.
pub struct Queue {
    pub from: ServiceName,
    pub to: ServiceName,
    pub name: String,
    pub store: Store,
    stores: Stores,
}

impl Queue {
    pub fn new(stores: &Stores, store: Store, from: ServiceName, to: ServiceName) -> Self {
        let prefix = match store {
            Store::Sql => "",
            Store::KeyValue => Kv::QUEUE_PREFIX,
        };
        Self {
            from,
            to,
            name: format!("{prefix}outbox:{from}:{to}"),
            store,
            stores: stores.clone(),
        }
    }

    pub async fn peek(&self, after: &str, limit: u32) -> Result<Vec<Item>> {
        match self.store {
            Store::Sql => kv::peek_in(&self.stores.sql, &self.name, after, limit).await,
            Store::KeyValue => self.stores.kv.peek(&self.name, after, limit).await,
        }
    }

    pub async fn remove(&self, ids: Vec<String>) -> Result<()> {
        match self.store {
            _ if ids.is_empty() => Ok(()),
            Store::Sql => kv::remove_in((&self.stores.sql).into(), &self.name, ids).await,
            Store::KeyValue => {
                let dequeue = |commit: Commit, id: &String| commit.dequeue(&self.name, id);
                let commit = ids.iter().fold(Commit::default(), dequeue);
                self.stores.kv.commit(commit).await.map(drop)
            }
        }
    }

    /// Puts these in the places of the entries that have their ids.
    pub async fn replace(&self, entries: Vec<Item>) -> Result<()> {
        match self.store {
            _ if entries.is_empty() => Ok(()),
            Store::Sql => {
                let ids = entries.iter().map(|entry| entry.id.clone()).collect();
                let mut tx = self.stores.sql.begin().await?;
                kv::remove_in((&mut tx).into(), &self.name, ids).await?;
                kv::enqueue_in(&mut tx, entries).await?;
                tx.commit().await
            }
            Store::KeyValue => {
                let replace = |commit: Commit, entry: Item| {
                    commit.dequeue(&self.name, &entry.id).enqueue(entry)
                };
                let commit = entries.into_iter().fold(Commit::default(), replace);
                self.stores.kv.commit(commit).await.map(drop)
            }
        }
    }

    pub async fn length(&self) -> Result<u64> {
        match self.store {
            Store::Sql => kv::queue_length_in(&self.stores.sql, &self.name).await,
            Store::KeyValue => self.stores.kv.queue_length(&self.name).await,
        }
    }
}
