//! A key-value store with expiry, ordered queues and atomic multi-key compare-and-set, in Redis or
//! in SQL.

mod in_redis;
mod in_sql;
mod redis_connection;

use std::sync::Arc;

use futures::future::BoxFuture;
use futures::future::try_join_all;
use in_redis::InRedis;
use in_sql::InSql;
pub(crate) use in_sql::{enqueue_in, peek_in, queue_length_in, remove_in};

use crate::sql::Sql;
use crate::{Clock, Error, Result};

const KEYS_A_PAGE: u32 = 500;

/// One item of a queue. Queues are read in the order of their ids.
#[derive(Debug, Clone, PartialEq, Eq, sqlx::FromRow, serde::Serialize, serde::Deserialize)]
pub struct Item {
    pub queue: String,
    /// Digits and lower-case letters, of one length within a queue.
    pub id: String,
    pub value: String,
}

#[derive(Debug, Clone, PartialEq, Eq, sqlx::FromRow, serde::Serialize, serde::Deserialize)]
pub struct Entry {
    pub key: String,
    pub value: String,
    pub expires_at: Option<i64>,
}

#[derive(Debug, Clone)]
enum Write {
    Put(Entry),
    Delete(String),
    Enqueue(Item),
    Dequeue { queue: String, id: String },
}

/// Writes that happen together, and only if every expected key is as it was read.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct Commit {
    expected: Vec<(String, Option<String>)>,
    writes: Vec<Write>,
}

impl Commit {
    pub fn expect(mut self, key: &str, value: Option<&str>) -> Self {
        self.expected.push((key.into(), value.map(Into::into)));
        self
    }

    pub fn put(self, key: &str, value: impl Into<String>, expires_at: Option<i64>) -> Self {
        self.and(Write::Put(Entry {
            key: key.into(),
            value: value.into(),
            expires_at,
        }))
    }

    pub fn delete(self, key: &str) -> Self {
        self.and(Write::Delete(key.into()))
    }

    pub fn enqueue(self, item: Item) -> Self {
        self.and(Write::Enqueue(item))
    }

    pub fn dequeue(self, queue: &str, id: &str) -> Self {
        self.and(Write::Dequeue {
            queue: queue.into(),
            id: id.into(),
        })
    }

    fn name_that_backup_would_miss(&self) -> Option<&str> {
        self.writes.iter().find_map(|write| match write {
            Write::Put(Entry { key, .. }) => {
                let is_known = Kv::PREFIXES.iter().any(|prefix| key.starts_with(prefix));
                (!is_known).then_some(key.as_str())
            }
            Write::Enqueue(Item { queue, .. }) => {
                (!queue.starts_with(Kv::QUEUE_PREFIX)).then_some(queue.as_str())
            }
            Write::Delete(_) | Write::Dequeue { .. } => None,
        })
    }

    fn and(mut self, write: Write) -> Self {
        self.writes.push(write);
        self
    }
}

#[derive(Clone)]
pub struct Kv(Arc<Backend>);

enum Backend {
    Sql(InSql),
    Redis(Box<InRedis>),
}

macro_rules! on_backend {
    ($kv:expr, $store:ident => $call:expr) => {
        match &*$kv.0 {
            Backend::Sql($store) => $call.await,
            Backend::Redis($store) => $call.await,
        }
    };
}

impl Kv {
    /// Every key starts with one of these, so that a backup of a shared Redis takes only ours.
    pub const PREFIXES: [&str; 3] = ["doantu:", "semantle:", Self::QUEUE_PREFIX];
    /// It tells this store's queues from the outboxes of SQL services, with which they may share a
    /// table.
    pub const QUEUE_PREFIX: &str = "wordhall:";
    /// Exists while a backup reads Redis in pieces. Whoever moves a value to another key must expect
    /// this one to be absent, or the backup could find the value under neither.
    pub const BACKUP_KEY: &str = "wordhall:backup";

    pub fn in_sql(sql: Sql, clock: Clock) -> Self {
        Self(Arc::new(Backend::Sql(InSql::new(sql, clock))))
    }

    pub fn in_redis(url: &str, clock: Clock) -> anyhow::Result<Self> {
        Ok(Self(Arc::new(Backend::Redis(
            InRedis::new(url, clock)?.into(),
        ))))
    }

    pub(crate) async fn reach(&self) -> anyhow::Result<()> {
        match &*self.0 {
            Backend::Sql(_) => Ok(()),
            Backend::Redis(store) => store.reach().await,
        }
    }

    pub(crate) async fn can_write(&self) -> bool {
        match &*self.0 {
            Backend::Sql(_) => true,
            Backend::Redis(store) => store.can_write().await,
        }
    }

    /// Reads keys as they were at one moment.
    pub async fn get<const N: usize>(&self, keys: [&str; N]) -> Result<[Option<String>; N]> {
        let mut values = self.get_many(&keys).await?.into_iter();
        Ok(std::array::from_fn(|_| values.next().flatten()))
    }

    /// Boxed, as is the next, or each service's crate would compile its own copy of the Redis client.
    pub fn get_many<'a>(
        &'a self,
        keys: &'a [&'a str],
    ) -> BoxFuture<'a, Result<Vec<Option<String>>>> {
        Box::pin(async move { on_backend!(self, store => store.get(keys)) })
    }

    fn send_commit(&self, commit: Commit) -> BoxFuture<'_, Result<bool>> {
        Box::pin(async move { on_backend!(self, store => store.commit(commit)) })
    }

    /// Whether the expectations held, and so the writes were made and are durable.
    pub async fn commit(&self, commit: Commit) -> Result<bool> {
        if let Some(name) = commit.name_that_backup_would_miss() {
            return Err(Error::internal(format_args!(
                "backup would miss {name}: it has none of the prefixes that Kv lists"
            )));
        }
        self.send_commit(commit).await
    }

    /// The first items of a queue whose ids come after `after`.
    pub async fn peek(&self, queue: &str, after: &str, limit: u32) -> Result<Vec<Item>> {
        on_backend!(self, store => store.peek(queue, after, limit))
    }

    pub async fn queue_length(&self, queue: &str) -> Result<u64> {
        on_backend!(self, store => store.queue_length(queue))
    }

    /// Starts reading the keys that begin with `prefix`, a few at a time.
    pub fn scan<'a>(&'a self, prefix: &'a str) -> Scan<'a> {
        Scan {
            kv: self,
            prefix,
            cursor: Some(String::new()),
        }
    }

    pub async fn all_items(&self) -> Result<Vec<Item>> {
        on_backend!(self, store => store.all_items())
    }

    /// If this stops halfway, another call does the rest. A key that `other` has already stands.
    pub(crate) async fn move_all_to(&self, other: &Self) -> Result<()> {
        let mut scan = self.scan("");
        while let Some(entries) = scan.next_page().await? {
            let copy = |entry: &Entry| {
                let absent = Commit::default().expect(&entry.key, None);
                other.commit(absent.and(Write::Put(entry.clone())))
            };
            try_join_all(Vec::from_iter(entries.iter().map(copy))).await?;
            self.delete_all(entries.iter().map(|entry| &entry.key))
                .await?;
        }
        for item in self.all_items().await? {
            let dequeue = Commit::default().dequeue(&item.queue, &item.id);
            other.commit(Commit::default().enqueue(item)).await?;
            self.commit(dequeue).await?;
        }
        Ok(())
    }

    pub async fn delete_all(&self, keys: impl IntoIterator<Item = impl AsRef<str>>) -> Result<()> {
        let delete = |commit: Commit, key: _| commit.delete(AsRef::as_ref(&key));
        let commit = keys.into_iter().fold(Commit::default(), delete);
        if !commit.writes.is_empty() {
            self.commit(commit).await?;
        }
        Ok(())
    }

    /// Adds to short-lived counters that replicas share, and returns their values. `None` without
    /// Redis, where a durable write for each would cost more than what it counts.
    pub async fn count(
        &self,
        counters: &[(String, i64)],
        lifetime_ms: i64,
    ) -> Option<Result<Vec<i64>>> {
        match &*self.0 {
            Backend::Sql(_) => None,
            Backend::Redis(store) => Some(store.count(counters, lifetime_ms).await),
        }
    }

    /// The settings that Redis would need in order to lose nothing, as far as it lets us read them.
    pub async fn risks(&self) -> Vec<String> {
        match &*self.0 {
            Backend::Sql(_) => Vec::new(),
            Backend::Redis(store) => store.risks().await,
        }
    }

    /// Frees the space of keys that had expired by `time`. Redis does so by itself.
    pub async fn sweep(&self, time: i64) -> Result<()> {
        match &*self.0 {
            Backend::Sql(store) => store.sweep(time).await,
            Backend::Redis(_) => Ok(()),
        }
    }
}

/// A key that exists throughout a scan is in at least one of its pages.
pub struct Scan<'a> {
    kv: &'a Kv,
    prefix: &'a str,
    /// `None` after the last page.
    cursor: Option<String>,
}

impl Scan<'_> {
    pub async fn next_page(&mut self) -> Result<Option<Vec<Entry>>> {
        let Some(cursor) = self.cursor.take() else {
            return Ok(None);
        };
        let (entries, next) = on_backend!(self.kv, store => store.scan(self.prefix, &cursor))?;
        self.cursor = next;
        Ok(Some(entries))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_key_that_backup_would_miss_is_refused() {
        let folder = tempfile::tempdir().unwrap();
        let sql = Sql::sqlite(&folder.path().join("keys.db"));
        sql.migrate_shared().await.unwrap();
        let kv = Kv::in_sql(sql, Clock::new(|| 0));
        let known = Commit::default().put("doantu:game:1", "{}", None);
        let with_unknown = known.clone().put("chess:game:1", "{}", None);

        assert!(kv.commit(with_unknown).await.is_err());
        assert_eq!(kv.get(["doantu:game:1"]).await.unwrap(), [None]);
        assert!(kv.commit(known).await.unwrap());
    }
}
