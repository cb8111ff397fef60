//! PostgreSQL behind an address that can move, and Redis behind a Sentinel.

use std::time::Duration;

use tokio::net::{TcpListener, TcpStream};
use tokio::sync::watch;

use crate::support::redis_server::{ask, catch_up, fail_over};
use crate::support::*;

pub struct MovableStores {
    pub postgres: OwnStores,
    pub redis: OwnStores,
    postgres_address: MovableAddress,
    sentinel: Daemon,
}

impl MovableStores {
    pub async fn start() -> Self {
        let postgres = OwnStores::by_script("start", "postgres");
        let redis = OwnStores::by_script("start", "redis");
        // It is patient, so that only the planned failovers happen.
        let watching = format!(
            "bind 127.0.0.1\nport {{port}}\nsentinel monitor games 127.0.0.1 {} 1\n\
             sentinel down-after-milliseconds games 600000\nsentinel failover-timeout games 30000\n",
            redis.port("redis")
        );
        Self {
            postgres_address: MovableAddress::to(postgres.port("postgres")).await,
            sentinel: Daemon::start("redis-server", &watching, &["--sentinel"]).await,
            postgres,
            redis,
        }
    }

    /// That of Redis holds until its first failover.
    pub fn urls(&self) -> StoreUrls {
        StoreUrls {
            postgres: postgres_url(&self.postgres_address.port),
            redis: format!("redis://127.0.0.1:{}", self.redis.port("redis")),
        }
    }

    pub fn sentinel_url(&self) -> String {
        format!("redis+sentinel://{}/games", self.sentinel.address)
    }

    /// The address leads to the standby before that takes writes, as it does when a proxy is early.
    pub async fn fail_postgres_over(&mut self, gateway: &Client, pause: Duration) {
        let standby = OwnStores::by_script("standby", &self.postgres.port("postgres"));
        let port = standby.port("postgres");
        self.postgres_address.target.send_replace(port.clone());
        tokio::time::sleep(pause).await;
        gateway.get("/readyz").await.refused(503, "unavailable");
        self.postgres.script("shutdown", "");
        let promotion = std::process::Command::new("psql")
            .args(["--command", "SELECT pg_promote()", &postgres_url(&port)])
            .output();
        assert!(promotion.unwrap().status.success());
        self.postgres = standby;
    }

    pub async fn fail_redis_over(&mut self) {
        let replica = OwnStores::by_script("start", "redis");
        let (old_port, port) = (self.redis.port("redis"), replica.port("redis"));
        ask::<()>(
            &old_port,
            &["CONFIG", "SET", "repl-diskless-sync-delay", "0"],
        )
        .unwrap();
        ask::<()>(&port, &["REPLICAOF", "127.0.0.1", &old_port]).unwrap();
        catch_up(&port, &old_port).await;
        let sentinel = self.sentinel.port();
        // It then looks for replicas at once.
        ask::<()>(sentinel, &["SENTINEL", "RESET", "games"]).unwrap();
        fail_over(sentinel).await;
        eventually("Wordhall writes to the new primary", async || {
            ask::<String>(&port, &["CLIENT", "LIST"]).is_ok_and(|list| list.contains("cmd=evalsha"))
        })
        .await;
        self.redis = replica;
    }
}

fn postgres_url(port: &str) -> String {
    format!("postgres://wordhall@127.0.0.1:{port}/postgres")
}

/// Relays connections to a port, and cuts them when it is given another.
struct MovableAddress {
    port: String,
    target: watch::Sender<String>,
}

impl MovableAddress {
    async fn to(target: String) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let port = listener.local_addr().unwrap().port().to_string();
        let (target, targets) = watch::channel(target);
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(relay(client, targets.clone()));
            }
        });
        Self { port, target }
    }
}

async fn relay(mut client: TcpStream, mut targets: watch::Receiver<String>) -> std::io::Result<()> {
    let address = format!("127.0.0.1:{}", *targets.borrow_and_update());
    let mut server = TcpStream::connect(address).await?;
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    tokio::select! {
        copied = tokio::io::copy_bidirectional(&mut client, &mut server) => copied.map(drop),
        _ = targets.changed() => Ok(()),
    }
}
