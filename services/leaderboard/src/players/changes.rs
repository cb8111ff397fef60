//! What a rename, a ban, a link or an erasure does to a player's results.
//!
//! The player's row changes first. Their results and entries then follow in short transactions, so
//! that a long history holds up nobody's write. If that stops halfway, the outbox sends the change
//! again and the rest is done.

use std::collections::BTreeSet;

use wordhall_proto::common::v1::PlayerStatus;
use wordhall_proto::leaderboard::v1::{ApplyPlayerChangeRequest, ApplyPlayerChangeResponse};
use wordhall_rules::boards::displaces;
use wordhall_runtime::input::Change;
use wordhall_runtime::sql::Sql;
use wordhall_runtime::{Result, input};

use crate::boards::entry::entry_ids;
use crate::boards::{rebuild, writer};
use crate::results::result::{ContestResult, ResultId};
use crate::store::players::Player;
use crate::{Leaderboard, points, store, webhooks};

const ENTRIES_A_TRANSACTION: usize = 120;
const RESULTS_A_TRANSACTION: usize = 60;

impl Leaderboard {
    pub(crate) async fn apply_player_change(
        &self,
        request: ApplyPlayerChangeRequest,
    ) -> Result<ApplyPlayerChangeResponse> {
        let change = input::player_change(request.change)?;
        let sql = self.context.sql();
        self.departures
            .begin_change(&change)
            .await?
            .commit()
            .await?;
        if change.status == PlayerStatus::Abandoned {
            // Their scores stay on the boards, under their name.
            store::leagues::transfer_memberships(sql, &change.player.id, None).await?;
            return Ok(ApplyPlayerChangeResponse {});
        }
        let player = save_change(sql, change).await?;
        if player.is_pending {
            follow_status(sql, &player).await?;
            let player_ids =
                Vec::from_iter([&player.id].into_iter().chain(&player.merged_into).cloned());
            points::refresh_players(&self.context, &player_ids).await?;
            store::players::finish_pending(sql, &player).await?;
        }
        Ok(ApplyPlayerChangeResponse {})
    }
}

/// Returns the player as they now stand, which a repeat or an older change does not alter.
async fn save_change(sql: &Sql, change: Change) -> Result<Player> {
    let (mut tx, _) = store::locks::begin(sql, store::locks::PLAYERS).await?;
    let id = change.player.id;
    let players = store::players::load(&mut tx, [id.as_str()].into()).await?;
    let known = players.get(&id);
    if let Some(known) = known.filter(|known| known.revision >= change.revision) {
        return Ok(known.clone());
    }
    if let Some(kept) = &change.merged_into {
        store::players::insert_new(&mut tx, [(&*kept.id, &*kept.name)].into()).await?;
    }
    let old_status = known.map_or(PlayerStatus::Active, |known| known.status);
    let has_joined = change.is_member && !known.is_some_and(|known| known.is_member);
    let old_unranked_through = known.and_then(|known| known.unranked_through);
    let player = Player {
        // A player who is going keeps their name for as long as they have entries to show it.
        name: match known {
            Some(known) if change.player.name.is_empty() => known.name.clone(),
            _ => change.player.name,
        },
        id,
        status: change.status,
        merged_into: change.merged_into.map(|kept| kept.id),
        revision: change.revision,
        is_member: change.is_member,
        name_is_locked: change.name_is_locked && change.status != PlayerStatus::Deleted,
        unranked_through: change.unranked_through,
        is_pending: has_joined
            || change.unranked_through != old_unranked_through
            || change.status != old_status
            || known.is_some_and(|known| known.is_pending),
    };
    store::players::save(&mut tx, &player).await?;
    tx.commit().await?;
    Ok(player)
}

async fn follow_status(sql: &Sql, player: &Player) -> Result<()> {
    // A writer may have read the old status, and not have committed yet.
    store::locks::wait_for_writers(sql).await?;
    if let Some(kept_id) = &player.merged_into {
        store::leagues::transfer_memberships(sql, &player.id, Some(kept_id)).await?;
        store::chat_members::transfer(sql, &player.id, Some(kept_id)).await?;
        store::progress::transfer(sql, &player.id, Some(kept_id)).await?;
        store::activity::transfer_visit(sql, &player.id, Some(kept_id)).await?;
        store::deliveries::transfer(sql, &player.id, kept_id).await?;
        let mut results = store::results::of_players(sql, std::slice::from_ref(&player.id)).await?;
        results.sort_by(|left, right| {
            (&left.contest_id, left.day).cmp(&(&right.contest_id, right.day))
        });
        for of_contest in results.chunk_by(|left, right| left.contest_id == right.contest_id) {
            for results in of_contest.chunks(RESULTS_A_TRANSACTION) {
                transfer_results(sql, results, kept_id).await?;
            }
        }
        return Ok(());
    }
    if player.is_member {
        store::results::mark_as_members(sql, &player.id).await?;
    }
    if let Some(day) = player.unranked_through {
        store::results::mark_second_tries(sql, &player.id, day).await?;
    }
    rebuild::refresh_players(sql, std::slice::from_ref(&player.id), ENTRIES_A_TRANSACTION).await?;
    if player.status == PlayerStatus::Deleted {
        store::leagues::transfer_memberships(sql, &player.id, None).await?;
        store::chat_members::transfer(sql, &player.id, None).await?;
        store::progress::transfer(sql, &player.id, None).await?;
        store::activity::transfer_visit(sql, &player.id, None).await?;
        webhooks::erase_player(sql, &player.id).await?;
        store::results::delete_of_player(sql, &player.id).await?;
        store::disagreements::delete_of_player(sql, &player.id).await?;
    }
    Ok(())
}

/// Gives results of one contest to the player who was kept in a link.
async fn transfer_results(sql: &Sql, results: &[ContestResult], kept_id: &str) -> Result<()> {
    let contest = store::contests::get(sql, &results[0].contest_id).await?;
    let (mut tx, version) = store::locks::begin(sql, &contest.id).await?;
    let players = store::players::load(&mut tx, [kept_id].into()).await?;
    let kept_id = players.current_id(kept_id);
    let as_kept = |result: &ContestResult| ResultId {
        player_id: kept_id.into(),
        key: result.key.clone(),
    };
    let ids = results
        .iter()
        .flat_map(|result| [result.id(), as_kept(result)]);
    // Read again under the lock, since another replica may be applying the same change.
    let stored = store::results::load(&mut tx, &contest.id, ids.collect()).await?;

    let mut deleted = Vec::new();
    let mut inserted = Vec::new();
    for result in results.iter().filter_map(|result| stored.get(&result.id())) {
        deleted.push(result);
        let rival = stored.get(&as_kept(result));
        let stands = rival.is_none_or(|rival| displaces(result.played_at, rival.played_at));
        if stands && !players.is_erased(kept_id) {
            deleted.extend(rival);
            inserted.push(ContestResult {
                player_id: kept_id.into(),
                // Whoever is kept in a link is a member.
                is_guest: false,
                is_second_try: result.is_second_try
                    || (players.unranked_through(kept_id) == Some(result.day) && result.is_daily()),
                ..result.clone()
            });
        }
    }
    let affected: BTreeSet<_> = (deleted.iter().copied().chain(&inserted))
        .flat_map(|result| entry_ids(&contest, result))
        .collect();
    let deleted = deleted.into_iter().map(ContestResult::id).collect();
    store::results::delete(&mut tx, &contest.id, deleted).await?;
    store::results::save(&mut tx, &inserted).await?;
    writer::refresh(&mut tx, version, &contest, &affected).await?;
    tx.commit().await
}
