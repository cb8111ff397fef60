//! The connection to Redis's primary. It is dropped at any sign that the server is gone or is no
//! longer the primary, and the next call finds the primary afresh.

use std::sync::{Arc, Weak};
use std::time::Duration;

use anyhow::Context;
use futures::FutureExt;
use redis::aio::MultiplexedConnection;
use redis::{
    AsyncConnectionConfig, Client, ConnectionAddr, ConnectionInfo, IntoConnectionInfo, RedisError,
    RedisResult,
};
use tokio::sync::Mutex;

const CONNECT_TIMEOUT: Duration = Duration::from_secs(1);
const REPLY_TIMEOUT: Duration = Duration::from_secs(3);
/// In a planned failover the old primary goes on taking writes, so only the Sentinels can tell.
const ASK_SENTINELS_EVERY: Duration = Duration::from_millis(250);
const SENTINEL_SCHEME: &str = "redis+sentinel://";

pub struct Primary {
    location: Location,
    current: Arc<Current>,
}

/// With a number that tells it from its successors.
type Current = Mutex<(u64, Option<MultiplexedConnection>)>;

enum Location {
    Fixed(Box<Client>),
    Sentinels(Arc<Sentinels>),
}

struct Sentinels {
    clients: Vec<Client>,
    name: String,
    /// How to sign in at the primary, wherever it is.
    node: ConnectionInfo,
}

impl Sentinels {
    /// All are asked at once, so that one that is silent delays nothing.
    async fn primary(&self) -> RedisResult<(String, u16)> {
        let ask = |sentinel| Box::pin(self.ask(sentinel));
        let questions = Vec::from_iter(self.clients.iter().map(ask));
        let first_answer = futures::future::select_ok(questions);
        let (address, _unanswered) = within(CONNECT_TIMEOUT, first_answer).await?;
        Ok(address)
    }

    async fn ask(&self, sentinel: &Client) -> RedisResult<(String, u16)> {
        let mut connection = sentinel.get_multiplexed_async_connection().await?;
        redis::cmd("SENTINEL")
            .arg("GET-MASTER-ADDR-BY-NAME")
            .arg(&self.name)
            .query_async(&mut connection)
            .await
    }

    /// Drops a connection once they name another primary than its own.
    async fn watch(self: Arc<Self>, address: (String, u16), number: u64, current: Weak<Current>) {
        loop {
            tokio::time::sleep(ASK_SENTINELS_EVERY).await;
            let has_moved = self.primary().await.is_ok_and(|named| named != address);
            let Some(current) = current.upgrade() else {
                return;
            };
            let mut current = current.lock().await;
            if current.0 != number {
                return;
            }
            if has_moved {
                current.1 = None;
                return;
            }
        }
    }
}

impl Primary {
    /// `url` is Redis's own, or `redis+sentinel://[user:password@]host:port,host:port/name[/db]`.
    pub fn new(url: &str) -> anyhow::Result<Self> {
        let location = match url.strip_prefix(SENTINEL_SCHEME) {
            Some(rest) => parse_sentinels(rest)?,
            None => Location::Fixed(Client::open(url)?.into()),
        };
        Ok(Self {
            location,
            current: Arc::default(),
        })
    }

    pub fn describe(&self) -> String {
        match &self.location {
            Location::Fixed(client) => format!("at {}", client.get_connection_info().addr()),
            Location::Sentinels(sentinels) => format!("by the Sentinels, as {:?}", sentinels.name),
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
        let connection = self.connect(current.0 + 1).boxed().await?;
        *current = (current.0 + 1, Some(connection.clone()));
        Ok((current.0, connection))
    }

    async fn connect(&self, number: u64) -> RedisResult<MultiplexedConnection> {
        let config = AsyncConnectionConfig::new()
            .set_connection_timeout(Some(CONNECT_TIMEOUT))
            .set_response_timeout(Some(REPLY_TIMEOUT));
        let client = match &self.location {
            Location::Fixed(client) => Client::clone(client),
            Location::Sentinels(sentinels) => {
                let (host, port) = sentinels.primary().await?;
                let node = sentinels
                    .node
                    .clone()
                    .set_addr(ConnectionAddr::Tcp(host.clone(), port));
                tokio::spawn(sentinels.clone().watch(
                    (host, port),
                    number,
                    Arc::downgrade(&self.current),
                ));
                Client::open(node)?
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
    let clients = hosts
        .split(',')
        .map(|host| Client::open(format!("redis://{host}")));
    Ok(Location::Sentinels(Arc::new(Sentinels {
        clients: clients.collect::<RedisResult<_>>()?,
        name: name.into(),
        node: redis,
    })))
}
