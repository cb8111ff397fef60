//! The only writer of results, entries and counts.
//!
//! Ledgers take turns, across replicas, so each reads what the last one wrote and none can deadlock. Throughput comes
//! from putting many results into one turn.

use std::collections::BTreeMap;

use wordhall_proto::common::v1::PlayerStatus;
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Query, Rows, Turn, query};

use crate::books::{Books, EntryKey, Wanted};
use crate::counts::{self, ChangesByBoard};
use crate::feat::{Feat, Key};

/// Room for the entries that one turn numbers.
const ENTRIES_A_TURN: i64 = 1 << 20;

pub struct Ledger {
    pub turn: Turn,
    pub books: Books,
    /// What to store under each key, or `None` to delete it.
    feats: BTreeMap<Key, Option<Feat>>,
    changes: BTreeMap<EntryKey, Change>,
}

#[derive(Default)]
struct Change {
    score: i64,
    added: i64,
    taken: i64,
    at: i64,
    name: Option<String>,
    /// Orders entries that were reached in the same millisecond.
    arrival: i64,
}

impl Ledger {
    pub fn new(turn: Turn) -> Self {
        Self {
            turn,
            books: Books::default(),
            feats: BTreeMap::new(),
            changes: BTreeMap::new(),
        }
    }

    pub async fn read(&mut self, wanted: Wanted) -> Result<()> {
        self.books.read(&mut self.turn, wanted).await
    }

    pub async fn read_standings(
        &mut self,
        player_ids: impl IntoIterator<Item = String>,
    ) -> Result<()> {
        self.read(Wanted {
            players: Vec::from_iter(player_ids),
            ..Wanted::default()
        })
        .await
    }

    /// Stores a feat and puts it on its boards. Its player's standing must have been read.
    pub fn add(&mut self, feat: Feat) {
        let standings = &self.books.standings;
        if standings.is(&feat.player_id, PlayerStatus::Deleted) {
            return;
        }
        let renamed = standings
            .get(&feat.player_id)
            .map(|standing| &standing.name);
        let name = renamed
            .filter(|name| !name.is_empty())
            .unwrap_or(&feat.name)
            .clone();
        if !standings.is(&feat.player_id, PlayerStatus::Banned) {
            for share in feat.shares() {
                let change = self.change(&feat.player_id, share.board);
                (change.score, change.added) = (change.score + share.score, change.added + 1);
                change.at = change.at.max(share.at);
                change.name = Some(share.initials.unwrap_or(&name).into());
            }
        }
        self.feats.insert(feat.key(), Some(feat));
    }

    /// Undoes [`add`](Self::add).
    pub fn take(&mut self, feat: &Feat) {
        if !self
            .books
            .standings
            .is(&feat.player_id, PlayerStatus::Banned)
        {
            for share in feat.shares() {
                let change = self.change(&feat.player_id, share.board);
                (change.score, change.taken) = (change.score - share.score, change.taken + 1);
            }
        }
        self.feats.insert(feat.key(), None);
    }

    /// Writes it all, and `also`. Returns how the counts changed, or `None` if a presumed turn was another's.
    pub async fn commit(mut self, also: Option<Query>) -> Result<Option<ChangesByBoard>> {
        let unread = self
            .changes
            .keys()
            .filter(|key| !self.books.entries.contains_key(*key))
            .cloned()
            .collect();
        self.read(Wanted {
            entries: unread,
            ..Wanted::default()
        })
        .await?;
        let (entries, changes) = self.entry_writes();
        let counts = counts::writes(&mut self.turn, &changes).await?;
        let writes = self
            .feat_writes()?
            .into_iter()
            .chain(entries)
            .chain(counts)
            .chain(also)
            .collect();
        Ok(self.turn.commit(writes).await?.then_some(changes))
    }

    fn change(&mut self, player_id: &str, board: String) -> &mut Change {
        let arrival = self.changes.len() as i64;
        self.changes
            .entry((player_id.into(), board))
            .or_insert(Change {
                arrival,
                ..Change::default()
            })
    }

    fn feat_writes(&mut self) -> Result<[Query; 2]> {
        let are_all_new = self
            .feats
            .keys()
            .all(|key| matches!(self.books.results.get(key), Some(None)));
        let (mut gone, mut kept) = (Vec::new(), Vec::with_capacity(self.feats.len()));
        for ((player, game, key), feat) in std::mem::take(&mut self.feats) {
            match feat {
                Some(feat) => kept.push([
                    player.into(),
                    game.into(),
                    key.into(),
                    feat.chat().into(),
                    serde_json::to_string(&feat)?.into(),
                ]),
                None => gone.push([player.into(), game.into(), key.into()]),
            }
        }
        let delete = query(
            "DELETE FROM leaderboard_results WHERE (player_id, game, key) IN (SELECT player, contest, occasion FROM {rows})",
        );
        // Here and for entries, a plain insert costs about half as much.
        let store = query(if are_all_new {
            "INSERT INTO leaderboard_results (player_id, game, key, chat_id, result) SELECT * FROM {rows}"
        } else {
            "INSERT INTO leaderboard_results (player_id, game, key, chat_id, result) SELECT * FROM {rows} WHERE true
             ON CONFLICT (player_id, game, key) DO UPDATE SET chat_id = excluded.chat_id, result = excluded.result"
        });
        let kept = Rows::new(["player", "contest", "occasion", "chat", "result"], kept);
        Ok([
            delete.rows(Rows::new(["player", "contest", "occasion"], gone)),
            store.rows(kept),
        ])
    }

    fn entry_writes(&mut self) -> ([Query; 2], ChangesByBoard) {
        let (mut gone, mut kept) = (Vec::new(), Vec::with_capacity(self.changes.len()));
        let (mut counts, mut are_all_new) = (ChangesByBoard::new(), true);
        for (key, change) in std::mem::take(&mut self.changes) {
            let old = self
                .books
                .entries
                .remove(&key)
                .flatten()
                .unwrap_or_default();
            let (player, board) = key;
            let mut count = |score, by| {
                *counts
                    .entry(board.clone())
                    .or_default()
                    .entry(score)
                    .or_default() += by
            };
            if old.parts > 0 {
                are_all_new = false;
                count(old.position.score(), -1);
            }
            let parts = old.parts + change.added - change.taken;
            if parts <= 0 {
                gone.push([player.into(), board.into()]);
                continue;
            }
            let score = old.position.score() + change.score;
            count(score, 1);
            let at = if old.parts > change.taken {
                change.at.max(old.position.reached_at)
            } else {
                change.at
            };
            let stays = old.parts > 0 && at == old.position.reached_at;
            let seq = if stays {
                old.position.seq
            } else {
                self.turn.number * ENTRIES_A_TURN + change.arrival
            };
            let name = change.name.unwrap_or(old.name);
            kept.push([
                player.into(),
                board.into(),
                (-score).into(),
                at.into(),
                seq.into(),
                parts.into(),
                name.into(),
            ]);
        }

        let delete = query(
            "DELETE FROM leaderboard_entries WHERE (player_id, board) IN (SELECT player, listing FROM {rows})",
        );
        let store = query(if are_all_new {
            "INSERT INTO leaderboard_entries (player_id, board, sort, reached_at, seq, parts, name) SELECT * FROM {rows}"
        } else {
            "INSERT INTO leaderboard_entries (player_id, board, sort, reached_at, seq, parts, name)
             SELECT * FROM {rows} WHERE true ON CONFLICT (player_id, board) DO UPDATE SET sort = excluded.sort,
             reached_at = excluded.reached_at, seq = excluded.seq, parts = excluded.parts, name = excluded.name"
        });
        let kept = Rows::new(
            ["player", "listing", "sort", "at", "seq", "parts", "name"],
            kept,
        );
        (
            [
                delete.rows(Rows::new(["player", "listing"], gone)),
                store.rows(kept),
            ],
            counts,
        )
    }
}
