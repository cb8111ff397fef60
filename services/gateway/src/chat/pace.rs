use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

/// When the bot may next send anything.
pub struct Pace {
    pause: Duration,
    next: Mutex<Instant>,
}

impl Pace {
    pub fn new(pause: Duration) -> Self {
        Self {
            pause,
            next: Mutex::new(Instant::now()),
        }
    }

    /// How long a message that was booked now would wait.
    pub fn backlog(&self) -> Duration {
        self.next.lock().saturating_duration_since(Instant::now())
    }

    pub fn book(&self) -> Instant {
        let mut next = self.next.lock();
        let slot = Instant::now().max(*next);
        *next = slot + self.pause;
        slot
    }
}
