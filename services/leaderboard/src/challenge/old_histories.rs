//! Clears the words of a day's replayed games, for an operator who keeps less.

use jiff::civil::Date;
use wordhall_rules::contests::RowDetail;
use wordhall_runtime::{Context, Result};

use crate::results::result::ResultId;
use crate::store;

/// Few enough that no other write waits long behind them.
const PLAYERS_A_STEP: u32 = 500;

/// Returns how many games had words. It goes through the players, since an index by day would slow
/// every submission.
pub async fn clear(context: Context, day: Date) -> Result<u64> {
    let sql = context.sql();
    let mut contests = store::contests::played_daily(sql).await?;
    contests.retain(|contest| contest.row_detail == RowDetail::Replay);
    let result_of = |player_id: &String| ResultId {
        player_id: player_id.clone(),
        key: day.to_string(),
    };
    let mut cleared = 0;
    let mut player_ids = store::players::ids_after(sql, "", PLAYERS_A_STEP).await?;
    while let Some(last) = player_ids.last() {
        for contest in &contests {
            let ids = player_ids.iter().map(result_of).collect();
            cleared += store::results::clear_histories(sql, &contest.id, ids).await?;
        }
        player_ids = store::players::ids_after(sql, last, PLAYERS_A_STEP).await?;
    }
    Ok(cleared)
}
