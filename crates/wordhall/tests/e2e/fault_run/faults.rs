use std::time::Duration;

use wordhall_rules::random::SplitMix64;

use super::stores::MovableStores;
use crate::support::Hall;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    KilledProcess,
    FrozenProcess,
    KilledStore,
    FrozenStore,
    PostgresFailover,
    RedisFailover,
}

impl Fault {
    /// The shortest run has the first of these.
    pub const FIRST: [Self; 3] = [
        Self::PostgresFailover,
        Self::RedisFailover,
        Self::KilledProcess,
    ];
    const DRAWN_FROM: [Self; 8] = [
        Self::KilledProcess,
        Self::KilledProcess,
        Self::FrozenProcess,
        Self::FrozenProcess,
        Self::KilledStore,
        Self::FrozenStore,
        Self::PostgresFailover,
        Self::RedisFailover,
    ];

    pub fn choose(number: usize, random: &mut SplitMix64) -> Self {
        let drawn = Self::DRAWN_FROM[random.below(Self::DRAWN_FROM.len())];
        Self::FIRST.get(number).copied().unwrap_or(drawn)
    }

    /// Returns once all is well again.
    pub async fn cause(self, hall: &mut Hall, stores: &mut MovableStores, random: &mut SplitMix64) {
        let pause = Duration::from_millis(500 + random.below(4000) as u64);
        let victim = random.below(hall.processes.len());
        let victim = &mut hall.processes[victim];
        let (store, home) =
            [("postgres", &stores.postgres), ("redis", &stores.redis)][random.below(2)];
        match self {
            Self::KilledProcess => {
                victim.kill();
                tokio::time::sleep(pause).await;
            }
            Self::FrozenProcess => {
                victim.signal("STOP");
                tokio::time::sleep(pause).await;
                victim.signal("CONT");
            }
            Self::KilledStore => {
                home.script("stop", store);
                tokio::time::sleep(pause).await;
                home.script("start", store);
            }
            Self::FrozenStore => {
                home.signal(store, "STOP");
                tokio::time::sleep(pause).await;
                home.signal(store, "CONT");
            }
            Self::PostgresFailover => stores.fail_postgres_over(hall, pause).await,
            Self::RedisFailover => stores.fail_redis_over().await,
        }
        hall.resume().await;
    }
}
