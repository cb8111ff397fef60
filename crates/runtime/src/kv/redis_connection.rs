//! The connection to Redis's primary. It is dropped at any sign that the server is gone or is no
//! longer the primary, and the next call finds the primary afresh.

use std::time::Duration;

use anyhow::Context;
use futures::FutureExt;
use redis::aio::MultiplexedConnection;
use redis::sentinel::{Sentinel, SentinelNodeConnectionInfo};
use redis::{
    AsyncConnectionConfig, Client, ConnectionInfo, IntoConnectionInfo, RedisError, RedisResult,
};
use tokio::sync::Mutex;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(1);
const REPLY_TIMEOUT: Duration = Duration::from_secs(3);
const SENTINEL_SCHEME: &str = "redis+sentinel://";

pub struct Primary {
    location: Location,
    /// With a number that tells it from its successors.
    current: Mutex<(u64, Option<MultiplexedConnection>)>,
}

enum Location {
    Fixed(Client),
    Sentinels {
        addresses: Vec<ConnectionInfo>,
        name: String,
        node: SentinelNodeConnectionInfo,
    },
}

impl Primary {
    /// `url` is Redis's own, or `redis+sentinel://[user:password@]host:port,host:port/name[/db]`.
    pub fn new(url: &str) -> anyhow::Result<Self> {
        let location = match url.strip_prefix(SENTINEL_SCHEME) {
            Some(rest) => parse_sentinels(rest)?,
            None => Location::Fixed(Client::open(url)?),
        };
        Ok(Self {
            location,
            current: Mutex::default(),
        })
    }

    pub fn describe(&self) -> String {
        match &self.location {
            Location::Fixed(client) => format!("at {}", client.get_connection_info().addr()),
            Location::Sentinels { name, .. } => format!("by the Sentinels, as {name:?}"),
        }
    }

    pub async fn call<T, Reply>(
        &self,
        send: impl FnOnce(MultiplexedConnection) -> Reply,
    ) -> RedisResult<T>
    where
        Reply: Future<Output = RedisResult<T>>,
    {
        let (number, connection) = self.connection().await?;
        let reply = send(connection).await;
        if reply.as_ref().is_err_and(means_lost_primary) {
            let mut current = self.current.lock().await;
            if current.0 == number {
                current.1 = None;
            }
        }
        reply
    }

    async fn connection(&self) -> RedisResult<(u64, MultiplexedConnection)> {
        // While one caller connects, the others wait no longer than a reply could take.
        let mut current = within(REPLY_TIMEOUT, async { Ok(self.current.lock().await) }).await?;
        if let (number, Some(connection)) = &*current {
            return Ok((*number, connection.clone()));
        }
        // Boxed, or every call would carry room for connecting.
        let connection = self.connect().boxed().await?;
        *current = (current.0 + 1, Some(connection.clone()));
        Ok((current.0, connection))
    }

    async fn connect(&self) -> RedisResult<MultiplexedConnection> {
        let config = AsyncConnectionConfig::new()
            .set_connection_timeout(Some(CONNECT_TIMEOUT))
            .set_response_timeout(Some(REPLY_TIMEOUT));
        let client = match &self.location {
            Location::Fixed(client) => client.clone(),
            Location::Sentinels {
                addresses,
                name,
                node,
            } => {
                // All are asked at once, so that one that is silent delays nothing.
                let ask = |address: &ConnectionInfo| {
                    let sentinel = Sentinel::build(vec![address.clone()]);
                    Box::pin(async move { sentinel?.async_master_for(name, Some(node)).await })
                };
                let questions: Vec<_> = addresses.iter().map(ask).collect();
                within(CONNECT_TIMEOUT, futures::future::select_ok(questions))
                    .await?
                    .0
            }
        };
        client
            .get_multiplexed_async_connection_with_config(&config)
            .await
    }
}

pub fn means_lost_primary(error: &RedisError) -> bool {
    error.is_io_error() || error.is_unrecoverable_error() || is_demoted(error)
}

/// The command was refused, and so is safe to send again.
pub fn is_demoted(error: &RedisError) -> bool {
    matches!(error.code(), Some("READONLY" | "MASTERDOWN"))
        || error
            .detail()
            .is_some_and(|detail| detail.contains("READONLY"))
}

async fn within<T>(limit: Duration, work: impl Future<Output = RedisResult<T>>) -> RedisResult<T> {
    tokio::time::timeout(limit, work)
        .await
        .map_err(std::io::Error::from)?
}

/// The user, the password and the database are those of Redis, and not of the Sentinels.
fn parse_sentinels(rest: &str) -> anyhow::Result<Location> {
    let (credentials, rest) = rest.split_at(rest.rfind('@').map_or(0, |at| at + 1));
    let (hosts, path) = rest
        .split_once('/')
        .filter(|(_, path)| !path.is_empty())
        .with_context(|| format!("it is not like {SENTINEL_SCHEME}host:26379,other:26379/name"))?;
    let (name, database) = path.split_once('/').unwrap_or((path, "0"));
    let redis = format!("redis://{credentials}primary/{database}").into_connection_info()?;
    let addresses = hosts
        .split(',')
        .map(|host| format!("redis://{host}").into_connection_info());
    Ok(Location::Sentinels {
        addresses: addresses.collect::<RedisResult<_>>()?,
        name: name.into(),
        node: SentinelNodeConnectionInfo::default()
            .set_redis_connection_info(redis.redis_settings().clone()),
    })
}
