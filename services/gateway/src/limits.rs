//! Rate limits, by the minute.
//!
//! Each replica counts in memory, so no request waits for Redis or fails with it. Several times a
//! second it adds its counts to Redis and learns the others'.

use std::collections::HashMap;
use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use wordhall_runtime::{Clock, Context, Error, Reason, Result};

const WINDOW_MS: i64 = 60_000;
const SHARE_EVERY: Duration = Duration::from_millis(200);
/// About 20 MB. Past it, the half that are furthest from their limits are forgotten.
const MAX_COUNTERS: usize = 200_000;

#[derive(Clone, Copy)]
pub struct Limit {
    name: &'static str,
    a_minute: i64,
}

impl Limit {
    /// Room for sixty people behind one address who each play as fast as they can type.
    pub const ADDRESS: Self = Self {
        name: "requests",
        a_minute: 6000,
    };
    pub const PLAYER: Self = Self {
        name: "requests of one player",
        a_minute: 300,
    };
    pub const NEW_PLAYERS: Self = Self {
        name: "new players",
        a_minute: 120,
    };
    const WRONG_CODES: Self = Self {
        name: "wrong codes",
        a_minute: 30,
    };
}

pub struct Limits {
    clock: Clock,
    /// `None` when limits are off.
    window: Option<Arc<Mutex<Window>>>,
}

#[derive(Default)]
struct Window {
    number: i64,
    counters: HashMap<String, Counter>,
}

#[derive(Default)]
struct Counter {
    /// All replicas' count, when it was last shared.
    shared: i64,
    since: i64,
}

impl Window {
    fn forget_lowest_half(&mut self) {
        let total = |counter: &Counter| counter.shared + counter.since;
        let mut totals: Vec<i64> = self.counters.values().map(total).collect();
        let (_, &mut median, _) = totals.select_nth_unstable(self.counters.len() / 2);
        self.counters.retain(|_, counter| total(counter) > median);
    }
}

impl Limits {
    pub fn start(context: &Context, enabled: bool) -> Self {
        let window = enabled.then(Arc::<Mutex<Window>>::default);
        if let Some(window) = window.clone().filter(|_| context.stores.uses_redis) {
            let sharing = context.clone();
            context.every(SHARE_EVERY, move || share(sharing.clone(), window.clone()));
        }
        Self {
            clock: context.clock.clone(),
            window,
        }
    }

    pub fn count(&self, limit: Limit, who: impl Display) -> Result<()> {
        self.add(limit, who, 1)
    }

    /// Runs a call that checks a code. It is counted first, so that a burst cannot slip through,
    /// and refunded unless the code was wrong, so that a whole class can join one league.
    pub async fn try_code<T>(
        &self,
        who: impl Display,
        call: impl Future<Output = Result<T, tonic::Status>>,
    ) -> Result<T> {
        self.add(Limit::WRONG_CODES, &who, 1)?;
        let reply = call.await.map_err(Error::from);
        if !matches!(&reply, Err(error) if error.reason == Reason::UnknownCode) {
            let _ = self.add(Limit::WRONG_CODES, &who, -1);
        }
        reply
    }

    fn add(&self, limit: Limit, who: impl Display, amount: i64) -> Result<()> {
        let Some(window) = &self.window else {
            return Ok(());
        };
        let now = self.clock.now();
        let number = now.div_euclid(WINDOW_MS);
        let key = format!("{number}:{}:{who}", limit.name);
        let mut window = window.lock();
        if window.number != number {
            *window = Window {
                number,
                counters: HashMap::new(),
            };
        }
        if window.counters.len() >= MAX_COUNTERS && !window.counters.contains_key(&key) {
            window.forget_lowest_half();
        }
        let counter = window.counters.entry(key).or_default();
        if amount < 0 || counter.shared + counter.since < limit.a_minute {
            counter.since += amount;
            return Ok(());
        }
        let wait = (WINDOW_MS - now.rem_euclid(WINDOW_MS) + 999) / 1000;
        let message = format_args!(
            "too many {}: the limit is {} a minute",
            limit.name, limit.a_minute
        );
        Err(Reason::RateLimited
            .because(message)
            .with("retryAfter", wait))
    }
}

async fn share(context: Context, window: Arc<Mutex<Window>>) -> Result<()> {
    let unshared = |(key, counter): (&String, &Counter)| {
        (counter.since != 0).then(|| (key.clone(), counter.since))
    };
    let added: Vec<(String, i64)> = window.lock().counters.iter().filter_map(unshared).collect();
    if added.is_empty() {
        return Ok(());
    }
    let totals = context
        .kv()
        .count(&added, 2 * WINDOW_MS)
        .await
        .transpose()?
        .unwrap_or_default();
    let mut window = window.lock();
    for ((key, amount), total) in added.into_iter().zip(totals) {
        if let Some(counter) = window.counters.get_mut(&key) {
            counter.shared = total;
            counter.since -= amount;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_of_addresses_neither_shuts_newcomers_out_nor_frees_a_heavy_user() {
        let limits = Limits {
            clock: Clock::new(|| 0),
            window: Some(Arc::default()),
        };
        while limits.count(Limit::NEW_PLAYERS, "heavy").is_ok() {}
        for address in 0..MAX_COUNTERS + 1000 {
            limits.count(Limit::NEW_PLAYERS, address).unwrap();
        }
        assert!(limits.count(Limit::NEW_PLAYERS, "heavy").is_err());
    }
}
