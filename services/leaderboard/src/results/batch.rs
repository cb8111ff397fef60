//! The steps by which a batch of submissions becomes results and entries, under its contest's lock.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use jiff::civil::Date;
use wordhall_proto::leaderboard::v1::FlagReason;
use wordhall_rules::contests::Contest;
use wordhall_runtime::Result;
use wordhall_runtime::sql::Tx;

use crate::boards::cache::{BoardCache, CachedBoard};
use crate::boards::counts::CountChanges;
use crate::boards::entry::{EntryChanges, entry_ids, shortest_period_entry_id};
use crate::boards::writer;
use crate::options::Options;
use crate::results::result::{ContestResult, ResultId};
use crate::store;
use crate::store::players::Players;
use crate::webhooks::event::Event;

pub struct Submission {
    pub result: ContestResult,
    pub player_name: String,
    /// Its day has closed, so it can only turn out to be a repeat.
    pub is_late: bool,
    /// The score that the client claimed, if that was wrong.
    pub wrong_claim: Option<String>,
    /// They are known to be a member, whatever the players service has yet said.
    pub is_member: bool,
    /// Stands for how it was played, if a second result like that would be a copy.
    pub fingerprint: Option<i64>,
}

/// One contest's submissions, and what becomes of them.
pub struct ResultBatch {
    contest: Contest,
    version: i64,
    submissions: Vec<Submission>,
    players: Players,
    /// The results that were stored under the submissions' keys.
    stored: BTreeMap<ResultId, ContestResult>,
    /// The results to store, each with its index in `submissions`.
    accepted: BTreeMap<ResultId, usize>,
}

impl ResultBatch {
    /// Follows links between players, and moves of chats, that happened while results travelled.
    pub async fn read(
        tx: &mut Tx,
        contest: Contest,
        version: i64,
        mut submissions: Vec<Submission>,
    ) -> Result<Self> {
        let player_ids = submissions.iter().map(|new| new.result.player_id.as_str());
        let players = store::players::load(tx, player_ids.collect()).await?;
        let chat_ids = submissions.iter().filter_map(|new| new.result.chat_id);
        let moved_chats = store::chats::new_ids(tx, chat_ids.collect()).await?;
        for Submission { result, .. } in &mut submissions {
            result.player_id = players.current_id(&result.player_id).into();
            result.chat_id = result
                .chat_id
                .map(|id| *moved_chats.get(&id).unwrap_or(&id));
        }

        // A player whom the leaderboard does not know yet has no results.
        let ids = submissions.iter().map(|submission| submission.result.id());
        let ids = ids.filter(|id| players.is_known(&id.player_id)).collect();
        let stored = store::results::load(&mut *tx, &contest.id, ids).await?;
        Ok(Self {
            contest,
            version,
            submissions,
            players,
            stored,
            accepted: BTreeMap::new(),
        })
    }

    pub fn accept(&mut self) {
        for index in 0..self.submissions.len() {
            let id = self.submissions[index].result.id();
            let standing = self.standing(&id).cloned();
            let Submission {
                result, is_late, ..
            } = &mut self.submissions[index];
            if let Some(standing) = standing {
                let Some(successor) = standing.successor(result) else {
                    continue;
                };
                *result = successor;
            }
            if *is_late || self.players.is_erased(&id.player_id) {
                continue;
            }
            let replaced = self.stored.get(&id);
            let result = &mut self.submissions[index].result;
            result.is_removed = replaced.is_some_and(|replaced| replaced.is_removed);
            result.seq = match replaced {
                Some(replaced) if replaced.reached_at == result.reached_at => replaced.seq,
                _ => writer::seq(self.version, index),
            };
            self.accepted.insert(id, index);
        }
    }

    pub fn has_news(&self) -> bool {
        !self.accepted.is_empty()
    }

    pub async fn flag_copies(&mut self, tx: &mut Tx) -> Result<()> {
        let with_day = |new: &Submission| Some((new.result.day, new.fingerprint?));
        let fingerprints = self.accepted_submissions().filter_map(with_day).collect();
        let mut unseen = store::fair_play::add_fingerprints(tx, fingerprints).await?;
        let in_order_of_arrival: BTreeSet<usize> = self.accepted.values().copied().collect();
        for index in in_order_of_arrival {
            let submission = &mut self.submissions[index];
            if submission
                .fingerprint
                .is_some_and(|hash| !unseen.remove(&hash))
            {
                submission.result.flags.push(FlagReason::RepeatedHistory);
            }
        }
        Ok(())
    }

    pub fn withhold(&mut self, options: Options) {
        for (id, &index) in &self.accepted {
            let Submission {
                result, is_member, ..
            } = &mut self.submissions[index];
            let is_member = *is_member
                || self
                    .players
                    .get(&id.player_id)
                    .is_some_and(|player| player.is_member);
            result.is_guest = options.ranks_only_members && !is_member;
            let unranked_through = self.players.unranked_through(&id.player_id);
            result.is_second_try = unranked_through >= Some(result.day) && result.is_daily();
            result.is_held = options.holds_flagged && !result.flags.is_empty();
        }
    }

    /// The earlier days for which it brings a daily game's result.
    pub fn days_before(&self, today: Date) -> BTreeSet<Date> {
        let results = self.accepted_submissions().map(|new| &new.result);
        let late = results.filter(|result| result.day < today && result.is_daily());
        late.map(|result| result.day).collect()
    }

    pub fn events(&self) -> Vec<Event> {
        let mut events = Vec::new();
        for Submission {
            result,
            player_name,
            ..
        } in self.accepted_submissions()
        {
            events.push(Event::result_recorded(result, player_name));
            let is_new = self
                .stored
                .get(&result.id())
                .is_none_or(|old| old.flags.is_empty());
            if is_new && !result.flags.is_empty() && self.contest.part_of.is_none() {
                events.push(Event::result_flagged(result, player_name));
            }
        }
        events
    }

    pub async fn changed_entries<'a>(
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
            let mut results = store::results::in_contest(&mut *tx, &contest.id, player_ids).await?;
            results.retain(|result| !self.accepted.contains_key(&result.id()));
            results.extend(self.accepted_submissions().map(|new| new.result.clone()));
            entries.derive(&to_derive, &results);
        }
        Ok(entries)
    }

    /// Ranks each result on its shortest period's board. Returns those boards as they were.
    pub async fn assign_ranks(
        &mut self,
        tx: &mut Tx,
        cache: &BoardCache,
        entries: &EntryChanges<'_>,
        counts: &BTreeMap<String, CountChanges>,
    ) -> Result<HashMap<String, Arc<CachedBoard>>> {
        let mut boards = HashMap::new();
        for &index in self.accepted.values() {
            let result = &mut self.submissions[index].result;
            let id = shortest_period_entry_id(&self.contest, result);
            let Some(entry) = entries
                .after
                .get(&id)
                .filter(|_| result.withholding().is_none())
            else {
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
    pub async fn save_results(&self, tx: &mut Tx) -> Result<u64> {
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
        store::results::save(tx, self.accepted_submissions().map(|new| &new.result)).await?;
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

    /// For each submission, the result that stands under its key.
    pub fn outcomes(&self) -> Vec<Option<ContestResult>> {
        let outcome = |new: &Submission| self.standing(&new.result.id()).cloned();
        self.submissions.iter().map(outcome).collect()
    }
}
