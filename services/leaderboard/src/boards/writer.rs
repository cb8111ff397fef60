//! The only writer of entries and counts.
//!
//! Each function needs a transaction that holds the contest's lock, and the version that came with
//! that lock.

use std::collections::{BTreeMap, BTreeSet};

use wordhall_rules::contests::Contest;
use wordhall_runtime::Result;
use wordhall_runtime::sql::Tx;

use crate::boards::counts::CountChanges;
use crate::boards::entry::{EntryChanges, EntryId};
use crate::store;

/// Room for the results that one transaction numbers.
const RESULTS_A_VERSION: i64 = 1 << 20;

/// A number for a transaction's `index`th result, above those of every earlier one.
pub fn seq(version: i64, index: usize) -> i64 {
    version * RESULTS_A_VERSION + index as i64
}

/// Derives these entries again from the stored results. Returns how many that changed.
pub async fn refresh(
    tx: &mut Tx,
    version: i64,
    contest: &Contest,
    ids: &BTreeSet<EntryId>,
) -> Result<usize> {
    let player_ids: BTreeSet<&str> = ids.iter().map(|id| id.player_id.as_str()).collect();
    let players = store::players::load(tx, player_ids.clone()).await?;
    let ranked = player_ids.into_iter().filter(|id| players.is_ranked(id));
    let results = store::results::in_contest(&mut *tx, &contest.id, ranked).await?;

    let stored = store::entries::load(&mut *tx, ids).await?;
    let mut entries = EntryChanges::new(contest, stored);
    entries.derive(ids, &results);
    save_entries(tx, version, &entries, &entries.count_changes()).await?;
    Ok(entries.changed().count() + entries.deleted().count())
}

/// Writes the entries that changed, and logs how that changes their boards' `counts`.
pub async fn save_entries(
    tx: &mut Tx,
    version: i64,
    entries: &EntryChanges<'_>,
    counts: &BTreeMap<String, CountChanges>,
) -> Result<()> {
    store::entries::save(tx, entries.changed()).await?;
    store::entries::delete(tx, entries.deleted()).await?;
    store::counts::append(tx, version, counts).await
}
