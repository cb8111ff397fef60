//! Puts the results that an earlier release stored for Define on its weekly, monthly and all-time boards.

use std::time::Duration;

use wordhall_rules::contests::DEFINE;
use wordhall_runtime::{Context, Result};

use crate::boards::entry::entry_ids;
use crate::boards::writer;
use crate::store;

/// Holds the last player who has been done.
const FACT: &str = "define boards filled through";
const EVERYBODY: &str = "(everybody)";
const PLAYERS_A_STEP: u32 = 100;
const RESULTS_A_TRANSACTION: usize = 50;
const RETRY_EVERY: Duration = Duration::from_secs(60);

pub fn start(context: &Context) {
    let filling = context.clone();
    context.every(RETRY_EVERY, move || fill(filling.clone()));
}

async fn fill(context: Context) -> Result<()> {
    let sql = context.sql();
    let contest = store::contests::get(sql, DEFINE).await?;
    let mut after = context.stores.fact(FACT).await?.unwrap_or_default();
    while after != EVERYBODY {
        let player_ids = store::entries::next_players(sql, &after, PLAYERS_A_STEP).await?;
        let results =
            store::results::in_contest(sql, DEFINE, player_ids.iter().map(String::as_str)).await?;
        for results in results.chunks(RESULTS_A_TRANSACTION) {
            let ids = results
                .iter()
                .flat_map(|result| entry_ids(&contest, result));
            let (mut tx, version) = store::locks::begin(sql, DEFINE).await?;
            writer::refresh(&mut tx, version, &contest, &ids.collect()).await?;
            tx.commit().await?;
        }
        after = player_ids.last().map_or(EVERYBODY, String::as_str).into();
        context.stores.save_fact(FACT, &after).await?;
    }
    Ok(())
}
