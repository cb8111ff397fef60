use std::collections::HashMap;

use super::{Commit, Entry, Item, KEYS_A_PAGE, Kv, Write};
use crate::batch::Batcher;
use crate::sql::{Rows, Sql, Target, Tx, query};
use crate::{Clock, Result};

pub(super) struct InSql {
    sql: Sql,
    clock: Clock,
    commits: Batcher<Commit, bool>,
}

impl InSql {
    pub fn new(sql: Sql, clock: Clock) -> Self {
        let shared = (sql.clone(), clock.clone());
        let commits =
            Batcher::new(move |commits| commit_all(shared.0.clone(), shared.1.now(), commits));
        Self {
            sql,
            clock,
            commits,
        }
    }

    pub async fn get(&self, keys: &[&str]) -> Result<Vec<Option<String>>> {
        let found = read(keys.iter().copied(), self.clock.now(), (&self.sql).into()).await?;
        Ok(keys.iter().map(|&key| found.get(key).cloned()).collect())
    }

    pub async fn commit(&self, commit: Commit) -> Result<bool> {
        self.commits.call(commit).await
    }

    pub async fn peek(&self, queue: &str, after: &str, limit: u32) -> Result<Vec<Item>> {
        peek_in(&self.sql, queue, after, limit).await
    }

    pub async fn queue_length(&self, queue: &str) -> Result<u64> {
        queue_length_in(&self.sql, queue).await
    }

    /// The cursor is the last key that was read.
    pub async fn scan(&self, prefix: &str, cursor: &str) -> Result<(Vec<Entry>, Option<String>)> {
        let entries: Vec<Entry> = query(
            "SELECT key, value, expires_at FROM runtime_values
             WHERE key > $1 AND key LIKE $2 || '%' AND (expires_at IS NULL OR expires_at > $3)
             ORDER BY key
             LIMIT $4",
        )
        .bind(cursor)
        .bind(prefix)
        .bind(self.clock.now())
        .bind(KEYS_A_PAGE)
        .all(&self.sql)
        .await?;
        let next = entries.last().map(|entry| entry.key.clone());
        Ok((entries, next))
    }

    pub async fn all_items(&self) -> Result<Vec<Item>> {
        let own = query("SELECT queue, id, value FROM runtime_queues WHERE queue LIKE $1 || '%'");
        own.bind(Kv::QUEUE_PREFIX).all(&self.sql).await
    }

    pub async fn sweep(&self, time: i64) -> Result<()> {
        let keys = query("DELETE FROM runtime_values WHERE expires_at <= $1")
            .bind(time.min(self.clock.now()))
            .run(&self.sql)
            .await?;
        if keys > 0 {
            tracing::info!(keys, "swept expired keys");
        }
        Ok(())
    }
}

async fn read(
    keys: impl Iterator<Item = &str>,
    now: i64,
    target: Target<'_>,
) -> Result<HashMap<String, String>> {
    let live = query(
        "SELECT stored.key, stored.value FROM {rows} CROSS JOIN runtime_values stored
         WHERE stored.key = batch.wanted AND (expires_at IS NULL OR expires_at > $1)",
    );
    let keys = Rows::new(["wanted"], keys.map(|key| [key.into()]));
    Ok(live
        .bind(now)
        .rows(keys)
        .all(target)
        .await?
        .into_iter()
        .collect())
}

async fn commit_all(sql: Sql, now: i64, commits: Vec<Commit>) -> Result<Vec<bool>> {
    // A key that is absent has no row to lock, so all commits share one lock.
    let (mut tx, _) = sql.begin_locked("key-value").await?;
    let keys: Vec<&str> = commits
        .iter()
        .flat_map(|commit| &commit.expected)
        .map(|(key, _)| key.as_str())
        .collect();
    let mut current = read(keys.into_iter(), now, (&mut tx).into()).await?;
    let mut changed = HashMap::new();
    let mut outcomes = Vec::new();
    for commit in commits {
        let holds = commit
            .expected
            .iter()
            .all(|(key, value)| current.get(key) == value.as_ref());
        outcomes.push(holds);
        for write in commit.writes.into_iter().filter(|_| holds) {
            match write {
                Write::Put(entry) => {
                    current.insert(entry.key.clone(), entry.value.clone());
                    changed.insert(entry.key.clone(), Some(entry));
                }
                Write::Delete(key) => {
                    current.remove(&key);
                    changed.insert(key, None);
                }
                Write::Enqueue(item) => enqueue_in(&mut tx, [item]).await?,
                Write::Dequeue { queue, id } => {
                    remove_in((&mut tx).into(), &queue, vec![id]).await?
                }
            }
        }
    }
    store(&mut tx, changed).await?;
    tx.commit().await?;
    Ok(outcomes)
}

async fn store(tx: &mut Tx, changed: HashMap<String, Option<Entry>>) -> Result<()> {
    let gone = Rows::new(
        ["gone"],
        changed
            .iter()
            .filter(|(_, entry)| entry.is_none())
            .map(|(key, _)| [key.into()]),
    );
    query("DELETE FROM runtime_values WHERE key IN (SELECT gone FROM {rows})")
        .rows(gone)
        .run(&mut *tx)
        .await?;
    let entries = changed.into_values().flatten().map(|entry| {
        [
            entry.key.into(),
            entry.value.into(),
            entry.expires_at.into(),
        ]
    });
    let entries = Rows::new(["name", "content", "expires_at"], entries);
    let put = query(
        "INSERT INTO runtime_values (key, value, expires_at)
         SELECT name, content, expires_at FROM {rows} WHERE true
         ON CONFLICT (key) DO UPDATE SET value = excluded.value, expires_at = excluded.expires_at",
    );
    put.rows(entries).run(tx).await.map(drop)
}

pub(crate) async fn enqueue_in(tx: &mut Tx, items: impl IntoIterator<Item = Item>) -> Result<()> {
    let items = items
        .into_iter()
        .map(|item| [item.queue.into(), item.id.into(), item.value.into()]);
    let items = Rows::new(["queue", "item", "content"], items);
    let insert = query(
        "INSERT INTO runtime_queues (queue, id, value) SELECT queue, item, content FROM {rows} WHERE true
         ON CONFLICT DO NOTHING",
    );
    insert.rows(items).run(tx).await.map(drop)
}

pub(crate) async fn remove_in(target: Target<'_>, queue: &str, ids: Vec<String>) -> Result<()> {
    let ids = Rows::new(["item"], ids.into_iter().map(|id| [id.into()]));
    let delete =
        query("DELETE FROM runtime_queues WHERE queue = $1 AND id IN (SELECT item FROM {rows})");
    delete.bind(queue).rows(ids).run(target).await.map(drop)
}

pub(crate) async fn peek_in(sql: &Sql, queue: &str, after: &str, limit: u32) -> Result<Vec<Item>> {
    let first = query(
        "SELECT queue, id, value FROM runtime_queues WHERE queue = $1 AND id > $2 ORDER BY id LIMIT $3",
    );
    first.bind(queue).bind(after).bind(limit).all(sql).await
}

pub(crate) async fn queue_length_in(sql: &Sql, queue: &str) -> Result<u64> {
    let (length,): (i64,) = query("SELECT COUNT(*) FROM runtime_queues WHERE queue = $1")
        .bind(queue)
        .one(sql)
        .await?;
    Ok(length.unsigned_abs())
}
