use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::Context;
use redis::aio::{ConnectionManager, ConnectionManagerConfig};
use redis::{Client, Cmd, FromRedisValue, RedisError, RedisResult, Script};
use tracing::Instrument;

use super::{Commit, Entry, Item, Kv, Write};
use crate::{Clock, Error, Result};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(1);
const REPLY_TIMEOUT: Duration = Duration::from_secs(3);
/// Outside [`Kv::PREFIXES`], so that backups leave counters out.
const COUNTER_PREFIX: &str = "wordhall-count:";

pub(super) struct InRedis {
    client: Client,
    connection: ConnectionManager,
    commit: Script,
    clock: Clock,
}

impl InRedis {
    pub fn new(url: &str, clock: Clock) -> anyhow::Result<Self> {
        let client = Client::open(url)?;
        // Each call tries one new connection, so an outage is reported at once and ends as soon as
        // Redis is back.
        let config = ConnectionManagerConfig::new()
            .set_number_of_retries(0)
            .set_connection_timeout(Some(CONNECT_TIMEOUT))
            .set_response_timeout(Some(REPLY_TIMEOUT));
        let connection = ConnectionManager::new_lazy_with_config(client.clone(), config)?;
        Ok(Self {
            client,
            connection,
            commit: Script::new(include_str!("commit.lua")),
            clock,
        })
    }

    pub async fn reach(&self) -> anyhow::Result<()> {
        let address = self.client.get_connection_info().addr();
        let pong = redis::cmd("PING")
            .exec_async(&mut self.connection.clone())
            .await;
        pong.with_context(|| format!("cannot use Redis at {address}; start it, or check REDIS_URL"))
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
        traced("EVALSHA", script.invoke_async(&mut self.connection.clone())).await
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

    pub async fn all_entries(&self) -> Result<Vec<Entry>> {
        let keys = self.keys_of_type("string").await?;
        let mut read = redis::pipe();
        keys.iter()
            .fold(read.atomic(), |read, key| read.get(key).pttl(key));
        let config = redis::AsyncConnectionConfig::new().set_response_timeout(None);
        let mut patient = self
            .client
            .get_multiplexed_async_connection_with_config(&config)
            .await?;
        let values: Vec<(Option<String>, i64)> = if keys.is_empty() {
            vec![]
        } else {
            read.query_async(&mut patient).await?
        };
        let now = self.clock.now();
        let entry = |(key, (value, lifetime)): (String, (Option<String>, i64))| {
            Some(Entry {
                key,
                value: value?,
                expires_at: (lifetime >= 0).then_some(now + lifetime),
            })
        };
        Ok(keys.into_iter().zip(values).filter_map(entry).collect())
    }

    pub async fn all_items(&self) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        for queue in self.keys_of_type("zset").await? {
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
        traced("INCRBY", add.query_async(&mut self.connection.clone())).await
    }

    pub async fn risks(&self) -> Vec<String> {
        let mut risks = Vec::new();
        for (name, safe) in [
            ("appendonly", "yes"),
            ("appendfsync", "always"),
            ("maxmemory-policy", "noeviction"),
        ] {
            // Hosted services often refuse CONFIG.
            let found: Result<(String, String)> = self
                .read("CONFIG", redis::cmd("CONFIG").arg("GET").arg(name))
                .await;
            risks.extend(
                found
                    .is_ok_and(|(_, value)| value != safe)
                    .then(|| format!("`{name} {safe}`")),
            );
        }
        risks
    }

    async fn keys_of_type(&self, kind: &str) -> Result<BTreeSet<String>> {
        let mut keys = BTreeSet::new();
        for prefix in Kv::PREFIXES {
            let mut cursor = 0;
            loop {
                let mut scan = redis::cmd("SCAN");
                scan.arg(cursor)
                    .arg("MATCH")
                    .arg(format!("{prefix}*"))
                    .arg("COUNT")
                    .arg(1000)
                    .arg("TYPE")
                    .arg(kind);
                let (next, page): (u64, Vec<String>) = self.read("SCAN", &scan).await?;
                keys.extend(page);
                cursor = next;
                if cursor == 0 {
                    break;
                }
            }
        }
        Ok(keys)
    }

    /// The first command after a restart only finds the old connection dead, so a read is sent once
    /// more.
    async fn read<T: FromRedisValue>(&self, name: &'static str, command: &Cmd) -> Result<T> {
        let mut connection = self.connection.clone();
        let read = async {
            match command.query_async(&mut connection).await {
                Err(error) if error.is_io_error() && !error.is_timeout() => {
                    command.query_async(&mut connection).await
                }
                reply => reply,
            }
        };
        traced(name, read).await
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
