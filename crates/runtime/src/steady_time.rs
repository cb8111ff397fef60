//! The time for whatever destroys data, or stores it for good.
//!
//! It follows the clock, but gains at most a day in an hour. So a clock that is years ahead does no
//! harm before somebody notices, and real downtime is caught up with soon enough.

use jiff::ToSpan;

use crate::{Context, Result};

const FACT: &str = "steady_time";
const START_FACT: &str = "steady_time_start";
const HOUR_MS: i64 = 3_600_000;
const LONGEST_STEP_MS: i64 = 24 * HOUR_MS;

impl Context {
    /// Says when an instance that had no steady time was last in use, so that it need not catch up
    /// from its first day. Only the first call ever has an effect.
    pub async fn start_steady_time_at(&self, time: i64) -> Result<()> {
        self.stores.settle(START_FACT, &time.to_string()).await?;
        Ok(())
    }

    /// It needs SQL.
    pub async fn steady_now(&self) -> Result<i64> {
        let now = self.now();
        let start = self
            .calendar
            .next_at(self.first_day.saturating_sub(1.day()));
        // The time that was believed, and what the clock said then.
        let (mut believed, read_at): (i64, i64) = match self.stores.fact(FACT).await? {
            Some(json) => serde_json::from_str(&json)?,
            None => (start, start),
        };
        let last_used = self
            .stores
            .fact(START_FACT)
            .await?
            .and_then(|time| time.parse().ok());
        believed = believed.max(last_used.unwrap_or(0));
        if (now - read_at).abs() >= HOUR_MS {
            believed = now.min(believed + LONGEST_STEP_MS).max(believed);
            self.stores
                .save_fact(FACT, &serde_json::to_string(&(believed, now))?)
                .await?;
            let days_ahead = (now - believed) / LONGEST_STEP_MS;
            if days_ahead > 0 {
                tracing::warn!(
                    days_ahead,
                    "the clock has jumped, or the server was down; sweeps will catch up by a day each hour"
                );
            }
        }
        Ok(now.min(believed + HOUR_MS))
    }
}
