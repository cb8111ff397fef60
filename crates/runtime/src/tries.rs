use std::time::Duration;

const FIRST_CEILING_US: u64 = 500;
const MOST_DOUBLINGS: u32 = 7;

/// Paces a compare-and-set loop, so that writers who lost spread out. The request's deadline ends the loop.
#[derive(Default)]
pub struct Tries(u32);

impl Tries {
    /// Returns at once the first time, and after that waits a random time that grows.
    pub async fn begin(&mut self) {
        if let Some(losses) = self.0.checked_sub(1) {
            let ceiling = FIRST_CEILING_US << losses.min(MOST_DOUBLINGS);
            tokio::time::sleep(Duration::from_micros(rand::random_range(0..ceiling))).await;
        }
        self.0 += 1;
    }
}
