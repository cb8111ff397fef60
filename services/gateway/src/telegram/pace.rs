use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

/// A little slower than Telegram's limit of 30 messages a second in all.
const BOT_PAUSE: Duration = Duration::from_millis(36);

/// When the bot may next send anything.
#[derive(Default)]
pub struct Pace(Mutex<Option<Instant>>);

impl Pace {
    /// How long a message that was booked now would wait.
    pub fn backlog(&self) -> Duration {
        let next = *self.0.lock();
        next.map_or(Duration::ZERO, |next| {
            next.saturating_duration_since(Instant::now())
        })
    }

    pub fn book(&self) -> Instant {
        let mut next = self.0.lock();
        let slot = next.map_or_else(Instant::now, |next| next.max(Instant::now()));
        *next = Some(slot + BOT_PAUSE);
        slot
    }
}
