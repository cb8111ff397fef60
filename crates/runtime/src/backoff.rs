use std::time::Duration;

const FIRST_CEILING_US: u64 = 500;
const MOST_DOUBLINGS: u32 = 7;

/// Paces a compare-and-set loop, so that writers who lost spread out. The request's deadline
/// ends the loop.
#[derive(Default)]
pub struct Backoff {
    attempts: u32,
}

impl Backoff {
    /// Returns at once before the first attempt, and waits a growing random time before the rest.
    pub async fn wait(&mut self) {
        if let Some(failures) = self.attempts.checked_sub(1) {
            let ceiling = FIRST_CEILING_US << failures.min(MOST_DOUBLINGS);
            tokio::time::sleep(Duration::from_micros(rand::random_range(0..ceiling))).await;
        }
        self.attempts += 1;
    }
}
