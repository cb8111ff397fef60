use jiff::civil::Date;
use wordhall_proto::common::v1::PlayerStatus::{Abandoned, Deleted, Merged};
use wordhall_runtime::input::Change;
use wordhall_runtime::kv::{Commit, Kv};
use wordhall_runtime::{Backoff, Context, Result};

use crate::store::daily::{PlayedDays, StoredDailyRound};
use crate::variant::GameVariant;

/// Keeps a commit small, however long the history.
const DAYS_A_COMMIT: usize = 20;

/// Gives a linked player's daily rounds to the one who was kept, and deletes an erased player's.
pub async fn follow(
    context: &Context,
    game: GameVariant,
    change: &Change,
    expires_at: Option<i64>,
) -> Result<()> {
    if !matches!(change.status, Merged | Deleted | Abandoned) {
        return Ok(());
    }
    let kv = context.kv();
    let kept_id = change.merged_into.as_ref().map(|kept| kept.id.as_str());
    let mut backoff = Backoff::default();
    loop {
        let played = PlayedDays::load(kv, game, &change.player.id).await?;
        if played.days.is_empty() || kept_id == Some(&change.player.id) {
            return Ok(());
        }
        let commit =
            move_some_days(kv, game, played, &change.player.id, kept_id, expires_at).await?;
        if !kv.commit(commit).await? {
            backoff.wait().await;
        }
    }
}

async fn move_some_days(
    kv: &Kv,
    game: GameVariant,
    mut played: PlayedDays,
    player_id: &str,
    kept_id: Option<&str>,
    expires_at: Option<i64>,
) -> Result<Commit> {
    let dates: Vec<Date> = played.days.keys().copied().take(DAYS_A_COMMIT).collect();
    let mut commit = Commit::default();
    let mut rounds = Vec::new();
    for date in dates {
        let stored = StoredDailyRound::load(kv, game, player_id, date).await?;
        commit = stored.write(commit, None, None)?;
        rounds.push((date, played.days.remove(&date).flatten(), stored.round));
    }
    commit = played.write(commit)?;
    let Some(kept_id) = kept_id else {
        return Ok(commit);
    };
    let mut kept_days = PlayedDays::load(kv, game, kept_id).await?;
    for (date, result, round) in rounds {
        let kept = StoredDailyRound::load(kv, game, kept_id, date).await?;
        // A round may have expired, and its result has not.
        let stands = match (kept_days.days.get(&date).copied().flatten(), result) {
            (Some(kept), Some(result)) => result.ended_at < kept.ended_at,
            (None, None) => round.as_ref().is_some_and(|fixed| {
                fixed
                    .round
                    .outlasts(kept.round.as_ref().map(|kept| &kept.round))
            }),
            (kept, _) => kept.is_none(),
        };
        if stands {
            commit = kept.write(commit, round.as_ref(), expires_at)?;
            kept_days.days.insert(date, result);
        }
    }
    kept_days.write(commit)
}
