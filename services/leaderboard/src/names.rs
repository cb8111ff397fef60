//! Joins players' names to entries as a page is read, so that a rename writes no entry.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use moka::sync::Cache;
use wordhall_runtime::Result;
use wordhall_runtime::sql::Sql;

use crate::board_cache::KEPT_FOR;
use crate::entry::{ListedEntry, NamedEntry};
use crate::store;

const NAMES_KEPT: u64 = 50_000;
const NAMES_KEPT_FOR: Duration = Duration::from_secs(300);
const VERSIONS_KEPT: u64 = 4;

/// Looking every name up in SQL would make a page about 40% slower.
#[derive(Clone)]
pub struct Names {
    sql: Sql,
    by_player: Cache<String, CachedName>,
    /// By version, the names that moderators chose, which cover initials.
    locked: Cache<i64, Arc<HashMap<String, String>>>,
}

#[derive(Clone)]
struct CachedName {
    name: Arc<str>,
    version: i64,
}

impl Names {
    pub fn new(sql: &Sql) -> Self {
        Self {
            sql: sql.clone(),
            locked: Cache::builder()
                .max_capacity(VERSIONS_KEPT)
                .time_to_live(KEPT_FOR)
                .build(),
            by_player: Cache::builder()
                .max_capacity(NAMES_KEPT)
                .time_to_live(NAMES_KEPT_FOR)
                .build(),
        }
    }

    /// The names are at least as new as `version`, which every change to a player raises.
    pub async fn join(&self, entries: Vec<ListedEntry>, version: i64) -> Result<Vec<NamedEntry>> {
        let locked = self.locked(version).await?;
        let known: Vec<Option<String>> = entries
            .iter()
            .map(|entry| {
                locked
                    .get(&entry.player_id)
                    .cloned()
                    .or_else(|| self.known_name(entry, version))
            })
            .collect();
        let unknown_ids = entries
            .iter()
            .zip(&known)
            .filter(|(_, name)| name.is_none())
            .map(|(entry, _)| entry.player_id.as_str());
        let stored = store::players::names(&self.sql, unknown_ids.collect()).await?;
        for (player_id, name) in &stored {
            let name = name.as_str().into();
            self.by_player
                .insert(player_id.clone(), CachedName { name, version });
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

    fn known_name(&self, entry: &ListedEntry, version: i64) -> Option<String> {
        if entry.initials.is_some() {
            return entry.initials.clone();
        }
        let cached = self.by_player.get(&entry.player_id)?;
        (cached.version == version).then(|| String::from(&*cached.name))
    }
}
