//! Joins players' names to entries as a page is read, so that a rename writes no entry.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use moka::sync::Cache;
use parking_lot::Mutex;
use wordhall_runtime::Result;
use wordhall_runtime::sql::Sql;

use crate::board_cache::KEPT_FOR;
use crate::entry::{ListedEntry, NamedEntry};
use crate::store;

const NAMES_KEPT: usize = 50_000;
const NAMES_KEPT_FOR: Duration = Duration::from_secs(300);
const VERSIONS_KEPT: u64 = 4;

/// Looking every name up in SQL would make a page about 40% slower.
#[derive(Clone)]
pub struct Names {
    sql: Sql,
    recent: Arc<Mutex<RecentNames>>,
    /// By version, the names that moderators chose, which cover initials.
    locked: Cache<i64, Arc<HashMap<String, String>>>,
}

/// Names by player, none older than `version`. They share one map, so that a page takes one lock for
/// all of its rows.
struct RecentNames {
    by_player: HashMap<Box<str>, Box<str>>,
    version: i64,
    since: Instant,
}

impl RecentNames {
    fn new(version: i64) -> Self {
        Self {
            by_player: HashMap::new(),
            version,
            since: Instant::now(),
        }
    }

    fn is_usable_at(&self, version: i64) -> bool {
        self.version == version
            && self.by_player.len() < NAMES_KEPT
            && self.since.elapsed() < NAMES_KEPT_FOR
    }
}

impl Names {
    pub fn new(sql: &Sql) -> Self {
        Self {
            sql: sql.clone(),
            locked: Cache::builder()
                .max_capacity(VERSIONS_KEPT)
                .time_to_live(KEPT_FOR)
                .build(),
            recent: Arc::new(Mutex::new(RecentNames::new(0))),
        }
    }

    /// The names are at least as new as `version`, which every change to a player raises.
    pub async fn join(&self, entries: Vec<ListedEntry>, version: i64) -> Result<Vec<NamedEntry>> {
        let locked = self.locked(version).await?;
        let known = self.known_names(&entries, &locked, version);
        let unknown_ids: Vec<&str> = entries
            .iter()
            .zip(&known)
            .filter(|(_, name)| name.is_none())
            .map(|(entry, _)| entry.player_id.as_str())
            .collect();
        let mut stored = HashMap::new();
        if !unknown_ids.is_empty() {
            stored = store::players::names(&self.sql, unknown_ids).await?;
            self.remember(&stored, version);
        }

        let mut named = Vec::with_capacity(entries.len());
        for (entry, name) in entries.into_iter().zip(known) {
            let name = name.or_else(|| stored.get(&entry.player_id).cloned());
            named.push(NamedEntry {
                player_id: entry.player_id,
                position: entry.position,
                name: name.unwrap_or_default(),
            });
        }
        Ok(named)
    }

    async fn locked(&self, version: i64) -> Result<Arc<HashMap<String, String>>> {
        if let Some(names) = self.locked.get(&version) {
            return Ok(names);
        }
        let names = Arc::new(store::players::locked_names(&self.sql).await?);
        self.locked.insert(version, names.clone());
        Ok(names)
    }

    fn known_names(
        &self,
        entries: &[ListedEntry],
        locked: &HashMap<String, String>,
        version: i64,
    ) -> Vec<Option<String>> {
        let mut recent = self.recent.lock();
        if !recent.is_usable_at(version) {
            *recent = RecentNames::new(version);
        }
        let name_of = |entry: &ListedEntry| {
            let shown = locked.get(&entry.player_id).or(entry.initials.as_ref());
            let remembered = || Some(recent.by_player.get(&*entry.player_id)?.to_string());
            shown.cloned().or_else(remembered)
        };
        entries.iter().map(name_of).collect()
    }

    fn remember(&self, names: &HashMap<String, String>, version: i64) {
        let mut recent = self.recent.lock();
        if recent.version == version {
            let copies = names
                .iter()
                .map(|(id, name)| (id.as_str().into(), name.as_str().into()));
            recent.by_player.extend(copies);
        }
    }
}
