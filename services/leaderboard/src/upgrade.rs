//! Moves the first release's results into the tables of contests.
//!
//! Each transaction converts a batch and deletes it, so memory stays bounded, and a start that is
//! killed halfway loses nothing and goes on at the next.

use std::collections::{BTreeMap, BTreeSet};

use wordhall_runtime::Result;
use wordhall_runtime::sql::{Sql, Tx};

use crate::boards::entry::{EntryChanges, entry_ids};
use crate::boards::writer;
use crate::results::result::ContestResult;
use crate::store;

const RESULTS_A_BATCH: u32 = 2000;
const BATCHES_A_LOG_LINE: u32 = 50;

pub async fn convert_first_release(sql: &Sql) -> Result<()> {
    if !store::first_release::has_rows(sql).await? {
        return Ok(());
    }
    let mut from_player = String::new();
    for batch in 0.. {
        if batch % BATCHES_A_LOG_LINE == 0 {
            let converted = batch * RESULTS_A_BATCH;
            tracing::info!(
                converted,
                "converting the leaderboard's results to contests"
            );
        }
        // Replicas that start together share the work.
        let (mut tx, _) = sql.begin_locked("leaderboard-upgrade").await?;
        let old =
            store::first_release::take_results(&mut tx, &from_player, RESULTS_A_BATCH).await?;
        let Some(last) = old.last() else {
            store::first_release::delete_derived_rows(&mut tx).await?;
            return tx.commit().await;
        };
        from_player.clone_from(&last.player_id);

        let names = old.iter().map(|old| (&*old.player_id, &*old.name));
        store::players::insert_new(&mut tx, names.collect()).await?;
        let mut by_contest = BTreeMap::<String, Vec<ContestResult>>::new();
        for result in old.into_iter().flat_map(|old| old.convert()) {
            by_contest
                .entry(result.contest_id.clone())
                .or_default()
                .push(result);
        }
        for (contest_id, results) in by_contest {
            store_results(&mut tx, &contest_id, results).await?;
        }
        tx.commit().await?;
    }
    Ok(())
}

async fn store_results(
    tx: &mut Tx,
    contest_id: &str,
    mut results: Vec<ContestResult>,
) -> Result<()> {
    let contest = store::contests::get(&mut *tx, contest_id).await?;
    let version = store::first_release::lock_contest(tx, contest_id).await?;
    let ids: BTreeSet<_> = results
        .iter()
        .flat_map(|result| entry_ids(&contest, result))
        .collect();
    let old_positions = store::first_release::positions(tx, &ids).await?;
    let player_ids = results.iter().map(|result| result.player_id.as_str());
    let players = store::players::load(tx, player_ids.collect()).await?;

    let mut entries = EntryChanges::new(&contest, store::entries::load(&mut *tx, &ids).await?);
    for (index, result) in results.iter_mut().enumerate() {
        let old = entry_ids(&contest, result)
            .iter()
            .find_map(|id| old_positions.get(id));
        result.seq = old.map_or(writer::seq(version, index), |position| position.seq);
        if let Some(score) = result
            .ranked_score()
            .filter(|_| players.is_ranked(&result.player_id))
        {
            entries.add(result, score);
        }
    }
    // Equal scores keep their order, and cursors and links to replays keep working.
    for (id, entry) in &mut entries.after {
        if let Some(old) = old_positions.get(id) {
            entry.position.reached_at = old.reached_at;
            entry.position.seq = old.seq;
        }
    }
    store::results::save(tx, &results).await?;
    writer::save_entries(tx, version, &entries, &entries.count_changes()).await
}
