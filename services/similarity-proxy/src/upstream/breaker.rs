use std::time::{Duration, Instant};

use parking_lot::Mutex;

const FAILURES_TO_OPEN: u32 = 3;
const PROBE_EVERY: Duration = Duration::from_secs(5);

/// After a few failures in a row it refuses calls at once, and lets one through now and then to see
/// if they work.
#[derive(Default)]
pub(super) struct Breaker(Mutex<State>);

#[derive(Default)]
struct State {
    failures: u32,
    open_until: Option<Instant>,
}

impl Breaker {
    pub fn admits(&self) -> bool {
        let mut state = self.0.lock();
        match &mut state.open_until {
            Some(until) if Instant::now() < *until => false,
            Some(until) => {
                *until = Instant::now() + PROBE_EVERY;
                true
            }
            None => true,
        }
    }

    pub fn record(&self, succeeded: bool) {
        let mut state = self.0.lock();
        state.failures = if succeeded {
            0
        } else {
            state.failures.saturating_add(1)
        };
        state.open_until =
            (state.failures >= FAILURES_TO_OPEN).then(|| Instant::now() + PROBE_EVERY);
    }
}
