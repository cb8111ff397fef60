//! Players' names, and what the players service has told us of their status.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use wordhall_proto::common::v1::PlayerStatus;
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Rows, Sql, Tx, query};

#[derive(Debug, Clone)]
pub struct Player {
    pub id: String,
    pub name: String,
    pub status: PlayerStatus,
    pub merged_into: Option<String>,
    pub revision: i64,
    /// Their results and entries have yet to follow their status.
    pub is_pending: bool,
    pub is_member: bool,
    pub name_is_locked: bool,
}

/// Its columns are NULL where an outer join found no player.
#[derive(sqlx::FromRow)]
pub(super) struct PlayerRow {
    id: Option<String>,
    name: Option<String>,
    status: Option<i64>,
    merged_into: Option<String>,
    revision: Option<i64>,
    is_pending: Option<i64>,
    is_member: Option<i64>,
    name_is_locked: Option<i64>,
}

impl PlayerRow {
    fn into_player(self) -> Option<Player> {
        Some(Player {
            id: self.id?,
            name: self.name?,
            status: PlayerStatus::try_from(self.status? as i32).unwrap_or_default(),
            merged_into: self.merged_into,
            revision: self.revision?,
            is_pending: self.is_pending? == 1,
            is_member: self.is_member? == 1,
            name_is_locked: self.name_is_locked? == 1,
        })
    }
}

/// Some players, and those whom they were merged into.
pub struct Players(HashMap<String, Player>);

impl Players {
    pub fn get(&self, id: &str) -> Option<&Player> {
        self.0.get(id)
    }

    pub fn is_known(&self, id: &str) -> bool {
        self.0.contains_key(id)
    }

    /// Whether their results belong on boards.
    pub fn is_ranked(&self, id: &str) -> bool {
        use PlayerStatus::{Banned, Deleted, Merged};
        self.get(id)
            .is_none_or(|player| !matches!(player.status, Banned | Deleted | Merged))
    }

    pub fn is_erased(&self, id: &str) -> bool {
        self.get(id)
            .is_some_and(|player| player.status == PlayerStatus::Deleted)
    }

    /// Who takes this player's results now. A result may arrive after a link, under the old id.
    pub fn current_id<'a>(&'a self, id: &'a str) -> &'a str {
        let links = std::iter::successors(Some(id), |id| self.get(id)?.merged_into.as_deref());
        // The bound ends a circle, which only a faulty caller could have made.
        links.take(self.0.len() + 1).last().unwrap_or(id)
    }
}

pub async fn load(tx: &mut Tx, ids: BTreeSet<&str>) -> Result<Players> {
    let rows = select(tx, ids.into_iter().map(Into::into).collect()).await?;
    follow_links(tx, rows).await
}

/// The players of `rows`, and those whom they were merged into.
pub(super) async fn follow_links(tx: &mut Tx, mut rows: Vec<PlayerRow>) -> Result<Players> {
    let mut players = HashMap::new();
    while !rows.is_empty() {
        let mut unread = Vec::new();
        for player in rows.into_iter().filter_map(PlayerRow::into_player) {
            unread.extend(player.merged_into.clone());
            players.insert(player.id.clone(), player);
        }
        unread.retain(|id| !players.contains_key(id));
        rows = select(tx, unread).await?;
    }
    Ok(Players(players))
}

async fn select(tx: &mut Tx, ids: Vec<String>) -> Result<Vec<PlayerRow>> {
    query(
        "SELECT player.*
         FROM {rows} CROSS JOIN leaderboard_players player
         WHERE player.id = batch.id",
    )
    .rows(Rows::new(["id"], ids.into_iter().map(|id| [id.into()])))
    .all(tx)
    .await
}

/// By id.
pub async fn names(sql: &Sql, ids: Vec<&str>) -> Result<HashMap<String, String>> {
    let rows = query(
        "SELECT player.id, player.name
         FROM {rows} CROSS JOIN leaderboard_players player
         WHERE player.id = batch.id",
    )
    .rows(Rows::new(["id"], ids.into_iter().map(|id| [id.into()])))
    .all(sql)
    .await?;
    Ok(rows.into_iter().collect())
}

pub async fn ids_after(sql: &Sql, id: &str, limit: u32) -> Result<Vec<String>> {
    let rows = query("SELECT id FROM leaderboard_players WHERE id > $1 ORDER BY id LIMIT $2")
        .bind(id)
        .bind(limit)
        .all(sql)
        .await?;
    Ok(rows.into_iter().map(|(id,)| id).collect())
}

/// The names that moderators chose, by id.
pub async fn locked_names(sql: &Sql) -> Result<HashMap<String, String>> {
    let rows = query("SELECT id, name FROM leaderboard_players WHERE name_is_locked = 1")
        .all(sql)
        .await?;
    Ok(rows.into_iter().collect())
}

/// Takes names by id. Their order keeps two contests' transactions from deadlocking.
pub async fn insert_new(tx: &mut Tx, names: BTreeMap<&str, &str>) -> Result<()> {
    let status = PlayerStatus::Active as i64;
    let rows = names
        .into_iter()
        .map(|(id, name)| [id.into(), name.into(), status.into()]);
    tx.defer(
        "INSERT INTO leaderboard_players (id, name, status, revision)
         SELECT id, name, status, 0 FROM {rows} WHERE true
         ON CONFLICT DO NOTHING",
        Rows::new(["id", "name", "status"], rows),
    )
    .await
}

pub async fn save(tx: &mut Tx, player: &Player) -> Result<()> {
    query(
        "INSERT INTO leaderboard_players (
             id, name, status, merged_into, revision, is_pending, is_member, name_is_locked
         )
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
         ON CONFLICT (id) DO UPDATE
         SET name = $2, status = $3, merged_into = $4, revision = $5, is_pending = $6,
             is_member = $7, name_is_locked = $8",
    )
    .bind(&player.id)
    .bind(&player.name)
    .bind(player.status as i64)
    .bind(player.merged_into.clone())
    .bind(player.revision)
    .bind(player.is_pending)
    .bind(player.is_member)
    .bind(player.name_is_locked)
    .run(tx)
    .await?;
    Ok(())
}

/// Does nothing if a later change has come meanwhile. A player who is gone keeps only their id.
pub async fn finish_pending(sql: &Sql, player: &Player) -> Result<()> {
    let is_gone = matches!(player.status, PlayerStatus::Deleted | PlayerStatus::Merged);
    query(
        "UPDATE leaderboard_players SET is_pending = 0, name = $3 WHERE id = $1 AND revision = $2",
    )
    .bind(&player.id)
    .bind(player.revision)
    .bind(if is_gone { "" } else { &player.name })
    .run(sql)
    .await?;
    Ok(())
}
