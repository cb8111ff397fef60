use std::collections::BTreeSet;

use anyhow::Context;
use redis::{Cmd, FromRedisValue, InfoDict, RedisError, RedisResult, Script};
use tracing::Instrument;

use super::redis_connection::{Primary, is_demoted, means_lost_primary};
use super::{Commit, Entry, Item, KEYS_A_PAGE, Kv, Write};
use crate::{Clock, Error, Result};

/// Outside [`Kv::PREFIXES`], so that backups leave counters out.
const COUNTER_PREFIX: &str = "wordhall-count:";

pub(super) struct InRedis {
    primary: Primary,
    commit: Script,
    clock: Clock,
}

impl InRedis {
    pub fn new(url: &str, clock: Clock) -> anyhow::Result<Self> {
        Ok(Self {
            primary: Primary::new(url)?,
            commit: Script::new(include_str!("commit.lua")),
            clock,
        })
    }

    pub async fn reach(&self) -> anyhow::Result<()> {
        let pong = self.send::<()>(&redis::cmd("PING")).await;
        pong.with_context(|| {
            format!(
                "cannot use Redis {}; start it, or check REDIS_URL",
                self.primary.describe()
            )
        })
    }

    /// A server that was demoted still answers reads. This write changes nothing, and so needs no
    /// free memory and never waits for the disk.
    pub async fn can_write(&self) -> bool {
        let delete = redis::cmd("DEL")
            .arg(format!("{COUNTER_PREFIX}none"))
            .clone();
        self.read::<()>("DEL", &delete).await.is_ok()
    }

    pub async fn get(&self, keys: &[&str]) -> Result<Vec<Option<String>>> {
        self.read("MGET", redis::cmd("MGET").arg(keys)).await
    }

    pub async fn commit(&self, commit: Commit) -> Result<bool> {
        let mut script = self.commit.prepare_invoke();
        for (key, value) in &commit.expected {
            script
                .key(key)
                .arg(if value.is_some() { "equals" } else { "absent" })
                .arg(value.as_deref().unwrap_or(""))
                .arg("");
        }
        for write in &commit.writes {
            match write {
                Write::Put(entry) => {
                    let lifetime = entry
                        .expires_at
                        .map(|at| (at - self.clock.now()).max(1).to_string());
                    script
                        .key(&entry.key)
                        .arg("put")
                        .arg(&entry.value)
                        .arg(lifetime.unwrap_or_default())
                }
                Write::Delete(key) => script.key(key).arg("delete").arg("").arg(""),
                Write::Enqueue(item) => script
                    .key(&item.queue)
                    .arg("enqueue")
                    .arg(&item.id)
                    .arg(&item.value),
                Write::Dequeue { queue, id } => script.key(queue).arg("dequeue").arg(id).arg(""),
            };
        }
        let script = &script;
        let invoke = || {
            self.primary
                .call(|mut connection| async move { script.invoke_async(&mut connection).await })
        };
        let commit = async {
            match invoke().await {
                Err(error) if is_demoted(&error) => invoke().await,
                reply => reply,
            }
        };
        traced("EVALSHA", commit).await
    }

    pub async fn peek(&self, queue: &str, after: &str, limit: u32) -> Result<Vec<Item>> {
        let mut range = redis::cmd("ZRANGEBYLEX");
        range
            .arg(queue)
            .arg(format!("({after}!"))
            .arg("+")
            .arg("LIMIT")
            .arg(0)
            .arg(limit);
        let members: Vec<String> = self.read("ZRANGEBYLEX", &range).await?;
        let items = members.iter().filter_map(|member| member.split_once(' '));
        Ok(items
            .map(|(id, value)| Item {
                queue: queue.into(),
                id: id.into(),
                value: value.into(),
            })
            .collect())
    }

    pub async fn queue_length(&self, queue: &str) -> Result<u64> {
        self.read("ZCARD", redis::cmd("ZCARD").arg(queue)).await
    }

    pub async fn scan(&self, prefix: &str, cursor: &str) -> Result<(Vec<Entry>, Option<String>)> {
        let (keys, next) = self.scan_keys(prefix, "string", cursor).await?;
        if keys.is_empty() {
            return Ok((Vec::new(), next));
        }
        let mut read = redis::pipe();
        for key in &keys {
            read.get(key).pttl(key);
        }
        let read = |mut connection| async move { read.query_async(&mut connection).await };
        let values: Vec<(Option<String>, i64)> = traced("GET", self.primary.call(read)).await?;
        let now = self.clock.now();
        let entry = |(key, (value, lifetime)): (String, (Option<String>, i64))| {
            Some(Entry {
                key,
                value: value?,
                expires_at: (lifetime >= 0).then_some(now + lifetime),
            })
        };
        let entries = keys.into_iter().zip(values).filter_map(entry).collect();
        Ok((entries, next))
    }

    pub async fn all_items(&self) -> Result<Vec<Item>> {
        let mut queues = BTreeSet::new();
        let mut cursor = Some(String::new());
        while let Some(from) = cursor {
            let (page, next) = self.scan_keys(Kv::QUEUE_PREFIX, "zset", &from).await?;
            queues.extend(page);
            cursor = next;
        }
        let mut items = Vec::new();
        for queue in queues {
            items.extend(self.peek(&queue, "", u32::MAX).await?);
        }
        Ok(items)
    }

    pub async fn count(&self, counters: &[(String, i64)], lifetime_ms: i64) -> Result<Vec<i64>> {
        let mut add = redis::pipe();
        for (name, amount) in counters {
            let key = format!("{COUNTER_PREFIX}{name}");
            add.atomic()
                .incr(&key, amount)
                .pexpire(&key, lifetime_ms)
                .ignore();
        }
        let add = |mut connection| async move { add.query_async(&mut connection).await };
        traced("INCRBY", self.primary.call(add)).await
    }

    pub async fn risks(&self) -> Vec<String> {
        // Hosted services often refuse CONFIG, and only that tells `appendfsync`.
        let info: Option<InfoDict> = self.send(&redis::cmd("INFO")).await.ok();
        let reported = |name| info.as_ref().and_then(|info| info.get::<String>(name));
        let fsync: RedisResult<(String, String)> = self
            .send(redis::cmd("CONFIG").arg("GET").arg("appendfsync"))
            .await;
        let checks = [
            (reported("aof_enabled"), "1", "`appendonly yes`"),
            (
                fsync.ok().map(|(_, value)| value),
                "always",
                "`appendfsync always`",
            ),
            (
                reported("maxmemory_policy"),
                "noeviction",
                "`maxmemory-policy noeviction`",
            ),
        ];
        let failed = checks
            .into_iter()
            .filter(|(found, safe, _)| found.as_ref().is_some_and(|found| found != safe));
        failed.map(|(.., advice)| advice.into()).collect()
    }

    async fn scan_keys(
        &self,
        prefix: &str,
        kind: &str,
        cursor: &str,
    ) -> Result<(Vec<String>, Option<String>)> {
        let mut scan = redis::cmd("SCAN");
        scan.arg(cursor.parse::<u64>().unwrap_or(0))
            .arg("MATCH")
            .arg(format!("{prefix}*"))
            .arg("COUNT")
            .arg(KEYS_A_PAGE)
            .arg("TYPE")
            .arg(kind);
        let (next, keys): (u64, Vec<String>) = self.read("SCAN", &scan).await?;
        Ok((keys, (next != 0).then(|| next.to_string())))
    }

    /// The first command after a restart only finds the old connection dead, so a read is sent once
    /// more.
    async fn read<T: FromRedisValue>(&self, name: &'static str, command: &Cmd) -> Result<T> {
        let read = async {
            match self.send(command).await {
                Err(error) if means_lost_primary(&error) && !error.is_timeout() => {
                    self.send(command).await
                }
                reply => reply,
            }
        };
        traced(name, read).await
    }

    async fn send<T: FromRedisValue>(&self, command: &Cmd) -> RedisResult<T> {
        self.primary
            .call(|mut connection| async move { command.query_async(&mut connection).await })
            .await
    }
}

/// Spans name the command and none of its arguments, which hold answers.
async fn traced<T>(command: &'static str, call: impl Future<Output = RedisResult<T>>) -> Result<T> {
    let span = tracing::info_span!(
        "redis",
        otel.name = command,
        otel.kind = "client",
        db.system.name = "redis"
    );
    Ok(call.instrument(span).await?)
}

impl From<RedisError> for Error {
    fn from(error: RedisError) -> Self {
        match error.code() {
            Some("OOM" | "MISCONF") => Self::storage_full(error),
            _ => Self::unavailable("the key-value store", error),
        }
    }
}
