//! Joins players' names to entries as a page is read, so that a rename writes no entry.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use moka::sync::Cache;
use wordhall_runtime::Result;
use wordhall_runtime::sql::Sql;

use crate::boards::cache::KEPT_FOR;
use crate::boards::entry::{ListedEntry, NamedEntry};
use crate::store;

const NAMES_KEPT: u64 = 50_000;
const NAMES_KEPT_FOR: Duration = Duration::from_secs(300);

/// Looking every name up in SQL would make a page about 40% slower.
#[derive(Clone)]
pub struct Names {
    sql: Sql,
    /// By player, each with the version at which it was read.
    recent: Cache<String, (i64, String)>,
    /// By version, the names that moderators chose, which cover initials.
    locked: Cache<i64, Arc<HashMap<String, String>>>,
}

impl Names {
    pub fn new(sql: &Sql) -> Self {
        Self {
            sql: sql.clone(),
            recent: Cache::builder()
                .max_capacity(NAMES_KEPT)
                .time_to_live(NAMES_KEPT_FOR)
                .build(),
            locked: Cache::builder().time_to_live(KEPT_FOR).build(),
        }
    }

    /// The names are at least as new as `version`, which every change to a player raises.
    pub async fn join(&self, entries: Vec<ListedEntry>, version: i64) -> Result<Vec<NamedEntry>> {
        let locked = self.locked(version).await?;
        let known_name = |entry: &ListedEntry| {
            let shown = locked.get(&entry.player_id).or(entry.initials.as_ref());
            shown.cloned().or_else(|| {
                let (read_at, name) = self.recent.get(&entry.player_id)?;
                (read_at == version).then_some(name)
            })
        };
        let known = Vec::from_iter(entries.iter().map(known_name));
        let unknown = entries
            .iter()
            .zip(&known)
            .filter(|(_, name)| name.is_none());
        let unknown_ids = unknown.map(|(entry, _)| entry.player_id.as_str()).collect();
        let stored = store::players::names(&self.sql, unknown_ids).await?;
        for (player_id, name) in &stored {
            self.recent
                .insert(player_id.clone(), (version, name.clone()));
        }
        let named = entries
            .into_iter()
            .zip(known)
            .map(|(entry, name)| NamedEntry {
                name: name
                    .or_else(|| stored.get(&entry.player_id).cloned())
                    .unwrap_or_default(),
                player_id: entry.player_id,
                position: entry.position,
            });
        Ok(named.collect())
    }

    async fn locked(&self, version: i64) -> Result<Arc<HashMap<String, String>>> {
        if let Some(names) = self.locked.get(&version) {
            return Ok(names);
        }
        let names = Arc::new(store::players::locked_names(&self.sql).await?);
        self.locked.insert(version, names.clone());
        Ok(names)
    }
}
