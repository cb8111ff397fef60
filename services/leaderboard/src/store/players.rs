//! Players' names, and what the players service has told us of their status.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use jiff::civil::Date;
use wordhall_proto::common::v1::PlayerStatus;
use wordhall_runtime::sql::{Rows, Sql, Tx, query};
use wordhall_runtime::{Result, input};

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
    /// The day on which an earlier player of their account was erased.
    pub unranked_through: Option<Date>,
}

#[derive(sqlx::FromRow)]
struct PlayerRow {
    id: String,
    name: String,
    status: i64,
    merged_into: Option<String>,
    revision: i64,
    is_pending: i64,
    is_member: i64,
    name_is_locked: i64,
    unranked_through: Option<String>,
}

impl PlayerRow {
    fn into_player(self) -> Result<Player> {
        Ok(Player {
            id: self.id,
            name: self.name,
            status: PlayerStatus::try_from(self.status as i32).unwrap_or_default(),
            merged_into: self.merged_into,
            revision: self.revision,
            is_pending: self.is_pending == 1,
            is_member: self.is_member == 1,
            name_is_locked: self.name_is_locked == 1,
            unranked_through: self
                .unranked_through
                .as_deref()
                .map(input::date)
                .transpose()?,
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

    pub fn unranked_through(&self, id: &str) -> Option<Date> {
        self.get(id)?.unranked_through
    }

    /// Who takes this player's results now. A result may arrive after a link, under the old id.
    pub fn current_id<'a>(&'a self, id: &'a str) -> &'a str {
        let links = std::iter::successors(Some(id), |id| self.get(id)?.merged_into.as_deref());
        // The bound ends a circle, which only a faulty caller could have made.
        links.take(self.0.len() + 1).last().unwrap_or(id)
    }
}

pub async fn load(tx: &mut Tx, ids: BTreeSet<&str>) -> Result<Players> {
    let mut players = HashMap::new();
    let mut unread: Vec<String> = ids.into_iter().map(Into::into).collect();
    while !unread.is_empty() {
        for row in select(tx, std::mem::take(&mut unread)).await? {
            let player = row.into_player()?;
            unread.extend(player.merged_into.clone());
            players.insert(player.id.clone(), player);
        }
        unread.retain(|id| !players.contains_key(id));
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
    query(
        "INSERT INTO leaderboard_players (id, name, status, revision)
         SELECT id, name, status, 0 FROM {rows} WHERE true
         ON CONFLICT DO NOTHING",
    )
    .rows(Rows::new(["id", "name", "status"], rows))
    .run(tx)
    .await?;
    Ok(())
}

pub async fn save(tx: &mut Tx, player: &Player) -> Result<()> {
    query(
        "INSERT INTO leaderboard_players (
             id, name, status, merged_into, revision, is_pending, is_member, name_is_locked, unranked_through
         )
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
         ON CONFLICT (id) DO UPDATE
         SET name = $2, status = $3, merged_into = $4, revision = $5, is_pending = $6,
             is_member = $7, name_is_locked = $8, unranked_through = $9",
    )
    .bind(&player.id)
    .bind(&player.name)
    .bind(player.status as i64)
    .bind(player.merged_into.clone())
    .bind(player.revision)
    .bind(player.is_pending)
    .bind(player.is_member)
    .bind(player.name_is_locked)
    .bind(player.unranked_through)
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
