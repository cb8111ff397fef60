//! Chooses the one replica that polls and replies, since Telegram allows one poller and paces the
//! bot as a whole.
//!
//! The leader rewrites a key. Another replica takes over once it has seen the same value for long
//! enough by its own timer, so no two clocks need agree. Two leaders for a moment could repeat a
//! reply, but not a move.

use std::time::Duration;

use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;
use wordhall_runtime::kv::Commit;
use wordhall_runtime::{Context, Result};

use super::store::LEADER_KEY;

const RENEW_EVERY: Duration = Duration::from_secs(1);
const STEP_DOWN_AFTER: Duration = Duration::from_secs(3);
const TAKE_OVER_AFTER: Duration = Duration::from_secs(5);

/// Runs `lead` whenever this replica is the leader, until the process stops. Its token is cancelled
/// when the term ends.
pub async fn lead_when_elected<Lead: Future<Output = ()>>(
    context: &Context,
    lead: impl Fn(CancellationToken) -> Lead,
) {
    while let Some(mut held) = context.stopping.run_until_cancelled(acquire(context)).await {
        let term = context.stopping.child_token();
        let renew = async {
            while term.run_until_cancelled(sleep(RENEW_EVERY)).await.is_some() {
                match timeout(STEP_DOWN_AFTER - RENEW_EVERY, replace(context, Some(&held))).await {
                    Ok(Ok(Some(renewed))) => held = renewed,
                    _ => term.cancel(),
                }
            }
        };
        tokio::join!(renew, lead(term.clone()));
        // If this fails, the next leader only has to wait.
        let _ = context
            .kv()
            .commit(
                Commit::default()
                    .expect(LEADER_KEY, Some(&held))
                    .delete(LEADER_KEY),
            )
            .await;
    }
}

async fn acquire(context: &Context) -> String {
    let mut seen = None;
    let mut since = Instant::now();
    loop {
        if let Ok([current]) = context.kv().get([LEADER_KEY]).await {
            if current != seen {
                seen = current;
                since = Instant::now();
            }
            let is_free = seen.is_none() || since.elapsed() >= TAKE_OVER_AFTER;
            if is_free && let Ok(Some(held)) = replace(context, seen.as_deref()).await {
                return held;
            }
        }
        sleep(RENEW_EVERY / 2).await;
    }
}

async fn replace(context: &Context, old: Option<&str>) -> Result<Option<String>> {
    let new = uuid::Uuid::new_v4().to_string();
    Ok(context
        .kv()
        .commit(
            Commit::default()
                .expect(LEADER_KEY, old)
                .put(LEADER_KEY, &new, None),
        )
        .await?
        .then_some(new))
}
