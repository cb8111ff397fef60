//! Derives entries and counts from the results again, in transactions too short to hold up play.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use wordhall_rules::contests::BoardId;
use wordhall_runtime::Result;
use wordhall_runtime::sql::Sql;

use crate::boards::entry::{EntryId, entry_ids};
use crate::boards::writer;
use crate::store;

/// Makes every entry of these players agree with their results and their status, in transactions
/// of `entries_at_once`. Returns how many entries that changed.
pub async fn refresh_players(
    sql: &Sql,
    player_ids: &[String],
    entries_at_once: usize,
) -> Result<usize> {
    let mut results_by_contest = BTreeMap::<String, Vec<_>>::new();
    for result in store::results::of_players(sql, player_ids).await? {
        results_by_contest
            .entry(result.contest_id.clone())
            .or_default()
            .push(result);
    }
    let mut ids_by_contest = BTreeMap::<String, BTreeSet<EntryId>>::new();
    for id in store::entries::ids_of_players(sql, player_ids).await? {
        if let Some(contest_id) = contest_of(&id.board) {
            ids_by_contest.entry(contest_id).or_default().insert(id);
        }
    }
    for (contest_id, results) in results_by_contest {
        let contest = store::contests::get(sql, &contest_id).await?;
        let ids = results
            .iter()
            .flat_map(|result| entry_ids(&contest, result));
        ids_by_contest.entry(contest_id).or_default().extend(ids);
    }

    let mut changed = 0;
    for (contest_id, ids) in ids_by_contest {
        let contest = store::contests::get(sql, &contest_id).await?;
        for ids in Vec::from_iter(ids).chunks(entries_at_once) {
            let ids = ids.iter().cloned().collect();
            let (mut tx, version) = store::locks::begin(sql, &contest_id).await?;
            changed += writer::refresh(&mut tx, version, &contest, &ids).await?;
            tx.commit().await?;
        }
    }
    Ok(changed)
}

/// Counts a board's entries, and makes that its whole log.
pub async fn recount(sql: &Sql, board: &str) -> Result<()> {
    let Some(contest_id) = contest_of(board) else {
        return Ok(());
    };
    let (mut tx, version) = store::locks::begin(sql, &contest_id).await?;
    let counts = store::entries::sort_counts(&mut tx, board).await?;
    store::counts::replace(&mut tx, board, version, &counts).await?;
    tx.commit().await
}

fn contest_of(board: &str) -> Option<String> {
    BoardId::parse(board, Date::MAX).map(|board| board.contest_id)
}
