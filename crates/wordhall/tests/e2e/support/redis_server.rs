//! Commands to one Redis server or Sentinel on loopback, by its port.

use redis::{FromRedisValue, RedisResult};

use super::eventually;

/// It can fail on a healthy server, because a failover closes its clients' connections.
pub fn ask<T: FromRedisValue>(port: &str, command: &[&str]) -> RedisResult<T> {
    let mut server = redis::Client::open(format!("redis://127.0.0.1:{port}"))?;
    redis::Cmd::new().arg(command).query(&mut server)
}

/// Waits until the replica has all that the primary holds now.
/// A link that is "up" does not show this: the first writes can follow a second later.
pub async fn catch_up(replica: &str, primary: &str) {
    let marker = uuid::Uuid::new_v4().to_string();
    ask::<()>(primary, &["SET", &marker, ""]).unwrap();
    eventually("the replica catches up", async || {
        ask(replica, &["EXISTS", &marker]) == Ok(true)
    })
    .await;
    ask::<()>(primary, &["DEL", &marker]).unwrap();
}

/// Starts a planned failover of the primary called "games".
pub async fn fail_over(sentinel: &str) {
    eventually("the Sentinel can fail over", async || {
        ask::<()>(sentinel, &["SENTINEL", "FAILOVER", "games"]).is_ok()
    })
    .await;
}
