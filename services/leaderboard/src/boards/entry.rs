//! How results become the entries of boards. Nothing here does I/O.

use std::collections::{BTreeMap, BTreeSet};

use wordhall_rules::contests::{BoardId, Combine, Contest, PeriodKind};

use crate::boards::counts::CountChanges;
use crate::boards::cursor::Position;
use crate::results::result::ContestResult;

/// A board has one entry for each player.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord, sqlx::FromRow)]
pub struct EntryId {
    pub player_id: String,
    pub board: String,
}

impl EntryId {
    pub fn on_board(board: &BoardId, player_ids: &[String]) -> Vec<Self> {
        let board = board.to_string();
        let id = |player_id: &String| Self {
            player_id: player_id.clone(),
            board: board.clone(),
        };
        player_ids.iter().map(id).collect()
    }
}

#[derive(Debug, Clone, PartialEq, sqlx::FromRow)]
pub struct Entry {
    #[sqlx(flatten)]
    pub position: Position,
    pub initials: Option<String>,
}

/// An entry as it is read from a board, before its player's name is joined.
#[derive(Debug, Clone, sqlx::FromRow)]
pub struct ListedEntry {
    pub player_id: String,
    #[sqlx(flatten)]
    pub position: Position,
    pub initials: Option<String>,
}

/// An entry as a page shows it.
#[derive(Debug, Clone, PartialEq)]
pub struct NamedEntry {
    pub player_id: String,
    pub position: Position,
    pub name: String,
}

/// The entries that a result counts for, the shortest period's first.
pub fn entry_ids(contest: &Contest, result: &ContestResult) -> Vec<EntryId> {
    let boards = contest.boards(result.day, result.chat_id);
    let id_on = |board| EntryId {
        player_id: result.player_id.clone(),
        board: ToString::to_string(&board),
    };
    boards.into_iter().map(id_on).collect()
}

/// The first of [`entry_ids`], on whose board a result is ranked.
pub fn shortest_period_entry_id(contest: &Contest, result: &ContestResult) -> EntryId {
    EntryId {
        player_id: result.player_id.clone(),
        board: contest.boards(result.day, None)[0].to_string(),
    }
}

/// Some of a contest's entries: as they are stored, and as a transaction will leave them.
pub struct EntryChanges<'a> {
    contest: &'a Contest,
    before: BTreeMap<EntryId, Entry>,
    pub after: BTreeMap<EntryId, Entry>,
}

impl<'a> EntryChanges<'a> {
    /// `stored` must hold every stored entry that will be changed.
    pub fn new(contest: &'a Contest, stored: BTreeMap<EntryId, Entry>) -> Self {
        Self {
            contest,
            before: stored.clone(),
            after: stored,
        }
    }

    /// Counts `score` on each of a result's boards.
    pub fn add(&mut self, result: &ContestResult, score: i64) {
        self.add_where(result, score, |_| true);
    }

    /// Derives these entries afresh from all of their players' `results`.
    pub fn derive(&mut self, ids: &BTreeSet<EntryId>, results: &[ContestResult]) {
        self.after.retain(|id, _| !ids.contains(id));
        for result in results {
            if let Some(score) = result.ranked_score() {
                self.add_where(result, score, |id| ids.contains(id));
            }
        }
        // An entry that is right keeps its place among its equals, and so its cursor.
        for (id, entry) in self.after.iter_mut().filter(|(id, _)| ids.contains(id)) {
            if let Some(Entry { position, .. }) = self.before.get(id)
                && position.sort == entry.position.sort
                && position.reached_at == entry.position.reached_at
            {
                entry.position = *position;
            }
        }
    }

    /// Those that are new, or differ from the stored ones.
    pub fn changed(&self) -> impl Iterator<Item = (&EntryId, &Entry)> {
        self.after
            .iter()
            .filter(|&(id, new)| self.before.get(id) != Some(new))
    }

    pub fn deleted(&self) -> impl Iterator<Item = &EntryId> {
        self.before.keys().filter(|id| !self.after.contains_key(id))
    }

    /// By board, for the boards whose counts change.
    pub fn count_changes(&self) -> BTreeMap<String, CountChanges> {
        let mut boards = BTreeMap::<&str, CountChanges>::new();
        for (entries, change) in [(&self.before, -1), (&self.after, 1)] {
            for (id, entry) in entries {
                let changes = boards.entry(&id.board).or_default();
                changes.add(entry.position.sort, change);
            }
        }
        boards
            .into_iter()
            .filter(|(_, changes)| !changes.is_empty())
            .map(|(board, changes)| (board.into(), changes))
            .collect()
    }

    fn add_where(&mut self, result: &ContestResult, score: i64, wants: impl Fn(&EntryId) -> bool) {
        for board in self.contest.boards(result.day, result.chat_id) {
            let id = EntryId {
                player_id: result.player_id.clone(),
                board: board.to_string(),
            };
            if !wants(&id) {
                continue;
            }
            let Some(score) = self.contest.score_on(board.period.kind(), score) else {
                continue;
            };
            let shows_initials = board.period.kind() == PeriodKind::Day;
            let new = Entry {
                position: Position {
                    sort: self.contest.order.sort_key(score),
                    reached_at: result.reached_at,
                    seq: result.seq,
                },
                initials: result.initials.clone().filter(|_| shows_initials),
            };
            let combined = match self.after.remove(&id) {
                Some(old) => combine(self.contest.combine, old, new),
                None => new,
            };
            self.after.insert(id, combined);
        }
    }
}

/// A sum was reached with its latest result, and a best score with the first to have it.
fn combine(rule: Combine, one: Entry, other: Entry) -> Entry {
    match rule {
        Combine::Best => std::cmp::min_by_key(one, other, |entry| entry.position),
        Combine::Sum => {
            let sum = one.position.sort.saturating_add(other.position.sort);
            let time = |entry: &Entry| (entry.position.reached_at, entry.position.seq);
            let mut latest = std::cmp::max_by_key(one, other, time);
            latest.position.sort = sum;
            latest
        }
    }
}
