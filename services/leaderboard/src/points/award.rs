//! Brings players' points in line with their results.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use wordhall_rules::points::{self, CONTEST};
use wordhall_runtime::sql::Tx;
use wordhall_runtime::{Context, Result};

use crate::boards::entry::{EntryChanges, entry_ids};
use crate::boards::writer;
use crate::results::result::{ContestResult, ResultId};
use crate::store;

/// Few enough that no move waits long for SQLite's one writer.
pub const AWARDS_A_TRANSACTION: usize = 40;

/// One player's day.
pub type PlayerDay = (String, Date);

/// For every day on which these players have a result.
pub async fn refresh_players(context: &Context, player_ids: &[String]) -> Result<()> {
    let results = store::results::of_players(context.sql(), player_ids).await?;
    let daily = results.into_iter().filter(ContestResult::is_daily);
    let days: BTreeSet<PlayerDay> = daily.map(|result| (result.player_id, result.day)).collect();
    for days in Vec::from_iter(days).chunks(AWARDS_A_TRANSACTION) {
        award(context, days).await?;
    }
    Ok(())
}

pub async fn award(context: &Context, days: &[PlayerDay]) -> Result<()> {
    let sql = context.sql();
    let dates = days.iter().map(|&(_, day)| day);
    if store::point_days::scales(sql, dates.collect())
        .await?
        .is_empty()
    {
        return Ok(());
    }
    let (mut tx, version) = store::locks::begin(sql, CONTEST).await?;
    let contest = store::contests::get(&mut tx, CONTEST).await?;
    let players =
        store::players::load(&mut tx, days.iter().map(|(id, _)| id.as_str()).collect()).await?;
    let earned = earned(&mut tx, days).await?;
    let stored =
        store::results::load(&mut tx, CONTEST, days.iter().map(result_id).collect()).await?;

    let mut added = Vec::new();
    let mut replaced = Vec::new();
    let mut deleted = BTreeSet::new();
    let mut to_derive = BTreeSet::new();
    for (index, player_day) in days.iter().enumerate() {
        let (player_id, day) = player_day;
        let id = result_id(player_day);
        let has_left = players.is_erased(player_id) || players.current_id(player_id) != player_id;
        let score = earned.get(&id).copied().filter(|_| !has_left);
        match stored.get(&id) {
            Some(old) if old.score == score => {}
            Some(old) => {
                to_derive.extend(entry_ids(&contest, old));
                if score.is_some() {
                    replaced.push(ContestResult {
                        score,
                        ..old.clone()
                    });
                } else {
                    deleted.insert(id);
                }
            }
            None if score.is_some() => added.push(ContestResult {
                player_id: id.player_id,
                contest_id: CONTEST.into(),
                key: id.key,
                day: *day,
                score,
                played_at: context.calendar.closes_at(*day),
                reached_at: context.calendar.closes_at(*day),
                seq: writer::seq(version, index),
                ..ContestResult::default()
            }),
            None => {}
        }
    }
    if added.is_empty() && to_derive.is_empty() {
        return Ok(());
    }
    store::results::delete(&mut tx, CONTEST, deleted).await?;
    store::results::save(&mut tx, added.iter().chain(&replaced)).await?;
    added.retain(|result| players.is_ranked(&result.player_id));
    let ids = added.iter().flat_map(|result| entry_ids(&contest, result));
    // Adding costs the same for any history, and deriving reads all of it.
    if to_derive.is_empty() {
        let stored = store::entries::load(&mut tx, &ids.collect()).await?;
        let mut entries = EntryChanges::new(&contest, stored);
        for result in &added {
            entries.add(result, result.score.unwrap_or_default());
        }
        writer::save_entries(&mut tx, version, &entries, &entries.count_changes()).await?;
    } else {
        to_derive.extend(ids);
        writer::refresh(&mut tx, version, &contest, &to_derive).await?;
    }
    tx.commit().await
}

/// For the days that have earned anything.
async fn earned(tx: &mut Tx, days: &[PlayerDay]) -> Result<BTreeMap<ResultId, i64>> {
    let scales =
        store::point_days::scales(&mut *tx, days.iter().map(|&(_, day)| day).collect()).await?;
    let contest_ids: BTreeSet<&String> = scales.values().flat_map(BTreeMap::keys).collect();
    let mut by_contest = BTreeMap::<ResultId, Vec<(&str, i64)>>::new();
    for contest_id in contest_ids {
        for (id, result) in
            store::results::load(&mut *tx, contest_id, days.iter().map(result_id).collect()).await?
        {
            let scale = scales
                .get(&result.day)
                .and_then(|scales| scales.get(contest_id));
            if let Some((scale, score)) = scale.zip(result.ranked_score()) {
                by_contest
                    .entry(id)
                    .or_default()
                    .push((contest_id, scale.points(score)));
            }
        }
    }
    Ok(by_contest
        .into_iter()
        .map(|(id, points)| (id, points::total(points)))
        .collect())
}

fn result_id((player_id, day): &PlayerDay) -> ResultId {
    ResultId {
        player_id: player_id.clone(),
        key: day.to_string(),
    }
}
