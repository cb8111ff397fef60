//! Records results. Those that arrive for a contest during one commit share the next.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use parking_lot::Mutex;
use wordhall_rules::contests::Contest;
use wordhall_runtime::batch::Batcher;
use wordhall_runtime::sql::{Sql, Tx};
use wordhall_runtime::{Result, telemetry};

use crate::board_cache::{BoardCache, CachedBoard};
use crate::counts::CountChanges;
use crate::entry::{EntryChanges, entry_ids};
use crate::result::{ContestResult, ResultId};
use crate::store::players::Players;
use crate::{board_writer, store};

pub struct Submission {
    pub result: ContestResult,
    pub player_name: String,
    /// Its day has closed, so it can only turn out to be a repeat.
    pub is_late: bool,
    /// The score that the client claimed, if that was wrong.
    pub wrong_claim: Option<String>,
}

pub struct Recorder {
    sql: Sql,
    cache: BoardCache,
    by_contest: Mutex<HashMap<String, Batcher<Submission, Option<ContestResult>>>>,
}

impl Recorder {
    pub fn new(sql: &Sql, cache: &BoardCache) -> Self {
        Self {
            sql: sql.clone(),
            cache: cache.clone(),
            by_contest: Mutex::default(),
        }
    }

    /// Returns the result that stands under the submission's key, once it is durable.
    /// Its contest must exist.
    pub async fn record(&self, submission: Submission) -> Result<Option<ContestResult>> {
        let new_batcher = |contest_id: &String| {
            let sql = self.sql.clone();
            let cache = self.cache.clone();
            let contest_id = contest_id.clone();
            Batcher::new(move |submissions| {
                record_batch(sql.clone(), cache.clone(), contest_id.clone(), submissions)
            })
        };
        let batcher = (self.by_contest.lock())
            .entry(submission.result.contest_id.clone())
            .or_insert_with_key(new_batcher)
            .clone();
        batcher.call(submission).await
    }
}

/// One contest's submissions, and what becomes of them.
struct ResultBatch {
    contest: Contest,
    version: i64,
    submissions: Vec<Submission>,
    players: Players,
    /// The results that were stored under the submissions' keys.
    stored: BTreeMap<ResultId, ContestResult>,
    /// The results to store, each with its place in `submissions`.
    accepted: BTreeMap<ResultId, usize>,
}

async fn record_batch(
    sql: Sql,
    cache: BoardCache,
    contest_id: String,
    submissions: Vec<Submission>,
) -> Result<Vec<Option<ContestResult>>> {
    let (mut tx, version) = store::locks::begin(&sql, &contest_id).await?;
    let contest = store::contests::get(&mut tx, &contest_id).await?;
    let mut batch = ResultBatch::read(&mut tx, contest.clone(), version, submissions).await?;
    batch.accept();
    if batch.accepted.is_empty() {
        return Ok(batch.outcomes());
    }

    let entries = batch.changed_entries(&mut tx, &contest).await?;
    let mut counts = entries.count_changes();
    let ranked_boards = batch
        .assign_ranks(&mut tx, &cache, &entries, &counts)
        .await?;
    let disagreements = batch.save_results(&mut tx).await?;
    board_writer::save_entries(&mut tx, version, &entries, counts.clone()).await?;
    tx.commit().await?;

    for (board, cached) in ranked_boards {
        cached.advance(version, counts.remove(&board).unwrap_or_default());
    }
    telemetry::metrics()
        .score_disagreements
        .add(disagreements, &[]);
    Ok(batch.outcomes())
}

impl ResultBatch {
    /// Follows links between players, and moves of chats, that happened while results travelled.
    async fn read(
        tx: &mut Tx,
        contest: Contest,
        version: i64,
        mut submissions: Vec<Submission>,
    ) -> Result<Self> {
        let results = || submissions.iter().map(|submission| &submission.result);
        let player_ids = results().map(|result| result.player_id.as_str()).collect();
        let players = store::players::load(tx, player_ids).await?;
        let chat_ids = results().filter_map(|result| result.chat_id).collect();
        let moved_chats = store::chats::new_ids(tx, chat_ids).await?;
        for Submission { result, .. } in &mut submissions {
            result.player_id = players.current_id(&result.player_id).into();
            result.chat_id = result
                .chat_id
                .map(|id| *moved_chats.get(&id).unwrap_or(&id));
        }

        // A player whom the leaderboard does not know yet has no results.
        let ids = submissions.iter().map(|submission| submission.result.id());
        let ids = ids.filter(|id| players.is_known(&id.player_id)).collect();
        let stored = store::results::load(tx, &contest.id, ids).await?;
        Ok(Self {
            contest,
            version,
            submissions,
            players,
            stored,
            accepted: BTreeMap::new(),
        })
    }

    fn accept(&mut self) {
        for index in 0..self.submissions.len() {
            let Submission {
                result, is_late, ..
            } = &self.submissions[index];
            let id = result.id();
            let is_news = self
                .standing(&id)
                .is_none_or(|standing| result.replaces(standing));
            if !is_news || *is_late || self.players.is_erased(&id.player_id) {
                continue;
            }
            let replaced = self.stored.get(&id);
            let result = &mut self.submissions[index].result;
            result.is_removed = replaced.is_some_and(|replaced| replaced.is_removed);
            result.seq = match replaced {
                Some(replaced) if replaced.reached_at == result.reached_at => replaced.seq,
                _ => board_writer::seq(self.version, index),
            };
            self.accepted.insert(id, index);
        }
    }

    async fn changed_entries<'a>(
        &self,
        tx: &mut Tx,
        contest: &'a Contest,
    ) -> Result<EntryChanges<'a>> {
        let mut gains = Vec::new();
        let mut to_derive = BTreeSet::new();
        let mut to_load = BTreeSet::new();
        for (id, &index) in &self.accepted {
            let result = &self.submissions[index].result;
            if !self.players.is_ranked(&id.player_id) {
                continue;
            }
            if self.players.is_known(&id.player_id) {
                to_load.extend(entry_ids(contest, result));
            }
            let replaced = self
                .stored
                .get(id)
                .filter(|old| old.ranked_score().is_some());
            match replaced.map(|old| (old, result.gain_over(old, contest))) {
                None => gains.extend(result.ranked_score().map(|score| (result, score))),
                Some((_, Some(gain))) => gains.push((result, gain)),
                Some((old, None)) => {
                    to_derive.extend(entry_ids(contest, old));
                    to_derive.extend(entry_ids(contest, result));
                }
            }
        }
        to_load.extend(to_derive.iter().cloned());

        let stored = store::entries::load(&mut *tx, &to_load).await?;
        let mut entries = EntryChanges::new(contest, stored);
        for (result, gain) in gains {
            entries.add(result, gain);
        }
        if !to_derive.is_empty() {
            let player_ids: BTreeSet<_> =
                to_derive.iter().map(|id| id.player_id.as_str()).collect();
            let mut results = store::results::in_contest(tx, &contest.id, player_ids).await?;
            results.retain(|result| !self.accepted.contains_key(&result.id()));
            results.extend(self.accepted_submissions().map(|new| new.result.clone()));
            entries.derive(&to_derive, &results);
        }
        Ok(entries)
    }

    /// Ranks each result on its shortest period's board. Returns those boards as they were.
    async fn assign_ranks(
        &mut self,
        tx: &mut Tx,
        cache: &BoardCache,
        entries: &EntryChanges<'_>,
        counts: &BTreeMap<String, CountChanges>,
    ) -> Result<HashMap<String, Arc<CachedBoard>>> {
        let mut boards = HashMap::new();
        for &index in self.accepted.values() {
            let result = &mut self.submissions[index].result;
            let id = entry_ids(&self.contest, result).swap_remove(0);
            let Some(entry) = entries.after.get(&id) else {
                continue;
            };
            if !boards.contains_key(&id.board) {
                let cached = cache
                    .at_version(&mut *tx, &id.board, self.version - 1)
                    .await?;
                boards.insert(id.board.clone(), cached);
            }
            let sort = entry.position.sort;
            let overtaken_by = counts
                .get(&id.board)
                .map_or(0, |changes| changes.above(sort));
            result.first_rank = Some(boards[&id.board].rank(sort) + overtaken_by);
        }
        Ok(boards)
    }

    /// Returns how many of them came with a wrong claim.
    async fn save_results(&self, tx: &mut Tx) -> Result<u64> {
        let mut new_players = BTreeMap::new();
        let mut disagreements = Vec::new();
        for Submission {
            result,
            player_name,
            wrong_claim,
            ..
        } in self.accepted_submissions()
        {
            if !self.players.is_known(&result.player_id) {
                new_players.insert(result.player_id.as_str(), player_name.as_str());
            }
            disagreements.extend(wrong_claim.as_deref().map(|claim| (result, claim)));
        }
        store::players::insert_new(tx, new_players).await?;
        let (revised, new): (Vec<_>, Vec<_>) = self
            .accepted_submissions()
            .map(|submission| &submission.result)
            .partition(|result| self.stored.contains_key(&result.id()));
        store::results::insert(tx, new).await?;
        store::results::update(tx, revised).await?;
        store::disagreements::insert(tx, &disagreements).await?;
        Ok(disagreements.len() as u64)
    }

    fn accepted_submissions(&self) -> impl Iterator<Item = &Submission> {
        self.accepted
            .values()
            .map(|&index| &self.submissions[index])
    }

    /// The result that counts for a key, so far.
    fn standing(&self, id: &ResultId) -> Option<&ContestResult> {
        match self.accepted.get(id) {
            Some(&index) => Some(&self.submissions[index].result),
            None => self.stored.get(id),
        }
    }

    fn outcomes(&self) -> Vec<Option<ContestResult>> {
        let outcome = |submission: &Submission| self.standing(&submission.result.id()).cloned();
        self.submissions.iter().map(outcome).collect()
    }
}
