//! What one turn has read of standings, results and entries. One query reads all three.

use std::collections::HashMap;
use std::hash::Hash;

use wordhall_runtime::Result;
use wordhall_runtime::sql::{Rows, Turn, Value, query};

use crate::cursor::Position;
use crate::feat::{Feat, Key};
use crate::standings::{Standing, Standings};

/// A player and a board.
pub type EntryKey = (String, String);

#[derive(Default)]
pub struct StoredEntry {
    pub position: Position,
    /// How many results it sums.
    pub parts: i64,
    pub name: String,
}

#[derive(Default)]
pub struct Wanted {
    pub players: Vec<String>,
    pub results: Vec<Key>,
    pub entries: Vec<EntryKey>,
}

/// A key with `None` was looked for and is not stored.
#[derive(Default)]
pub struct Books {
    pub standings: Standings,
    pub results: HashMap<Key, Option<Feat>>,
    pub entries: HashMap<EntryKey, Option<StoredEntry>>,
}

/// Up to three rows that have nothing to do with one another.
#[derive(sqlx::FromRow)]
struct Found {
    id: Option<String>,
    known_as: Option<String>,
    status: Option<i64>,
    merged_into: Option<String>,
    revision: Option<i64>,
    result: Option<String>,
    player_id: Option<String>,
    board: Option<String>,
    sort: Option<i64>,
    reached_at: Option<i64>,
    seq: Option<i64>,
    parts: Option<i64>,
    name: Option<String>,
}

impl Books {
    /// Reads what was not read before, and the standings of those whom these players were merged into.
    pub async fn read(&mut self, turn: &mut Turn, mut wanted: Wanted) -> Result<()> {
        loop {
            keep_unread(&mut wanted.players, &mut self.standings.0);
            keep_unread(&mut wanted.results, &mut self.results);
            keep_unread(&mut wanted.entries, &mut self.entries);
            let select = query(
                "SELECT standing.id, standing.name AS known_as, status, merged_into, revision, result, entry.*
                 FROM {rows}
                 LEFT JOIN leaderboard_players standing ON standing.id = batch.player
                 LEFT JOIN leaderboard_results feat
                     ON feat.player_id = batch.achiever AND feat.game = batch.contest AND feat.key = batch.occasion
                 LEFT JOIN leaderboard_entries entry ON entry.player_id = batch.entrant AND entry.board = batch.listing
                 WHERE standing.id IS NOT NULL OR result IS NOT NULL OR entry.board IS NOT NULL",
            );
            let rows = std::mem::take(&mut wanted).side_by_side();
            for found in select.rows(rows).all::<Found>(turn.reader()).await? {
                wanted.players.extend(found.merged_into.clone());
                self.enter(found)?;
            }
            if wanted.players.is_empty() {
                return Ok(());
            }
        }
    }

    pub fn result(&self, key: &Key) -> Option<&Feat> {
        self.results.get(key)?.as_ref()
    }

    fn enter(&mut self, found: Found) -> Result<()> {
        if let Found {
            id: Some(id),
            known_as: Some(name),
            status: Some(status),
            revision: Some(revision),
            ..
        } = &found
        {
            let (name, merged_into) = (name.clone(), found.merged_into.clone());
            let standing = Standing {
                id: id.clone(),
                name,
                status: *status,
                merged_into,
                revision: *revision,
            };
            self.standings.0.insert(id.clone(), Some(standing));
        }
        if let Some(json) = &found.result {
            let feat: Feat = serde_json::from_str(json)?;
            self.results.insert(feat.key(), Some(feat));
        }
        if let Some(key) = found.player_id.zip(found.board) {
            let [sort, reached_at, seq, parts] =
                [found.sort, found.reached_at, found.seq, found.parts]
                    .map(Option::unwrap_or_default);
            let (position, name) = (
                Position {
                    sort,
                    reached_at,
                    seq,
                },
                found.name.unwrap_or_default(),
            );
            self.entries.insert(
                key,
                Some(StoredEntry {
                    position,
                    parts,
                    name,
                }),
            );
        }
        Ok(())
    }
}

impl Wanted {
    /// All that adding these feats will need.
    pub fn for_adding<'a>(feats: impl Iterator<Item = &'a Feat>) -> Self {
        let mut wanted = Self::default();
        for feat in feats {
            wanted.players.push(feat.player_id.clone());
            wanted.results.push(feat.key());
            wanted.entries.extend(
                feat.shares()
                    .into_iter()
                    .map(|share| (feat.player_id.clone(), share.board)),
            );
        }
        wanted
    }

    /// The three lists as columns of one table. The shorter ones end in NULLs, which match nothing.
    fn side_by_side(self) -> Rows {
        let length = self
            .players
            .len()
            .max(self.results.len())
            .max(self.entries.len());
        let (mut players, mut results, mut entries) = (
            self.players.into_iter(),
            self.results.into_iter(),
            self.entries.into_iter(),
        );
        let row = |_| {
            let [achiever, contest, occasion] = results
                .next()
                .map_or([None, None, None], |key| <[String; 3]>::from(key).map(Some));
            let (entrant, listing) = entries.next().unzip();
            [
                players.next(),
                achiever,
                contest,
                occasion,
                entrant,
                listing,
            ]
            .map(Value::from)
        };
        Rows::new(
            [
                "player", "achiever", "contest", "occasion", "entrant", "listing",
            ],
            (0..length).map(row),
        )
    }
}

/// Drops the keys that `known` has, and notes the others there as absent until they are found.
fn keep_unread<K: Clone + Eq + Hash, V>(keys: &mut Vec<K>, known: &mut HashMap<K, Option<V>>) {
    known.reserve(keys.len());
    keys.retain(|key| !known.contains_key(key) && known.insert(key.clone(), None).is_none());
}
