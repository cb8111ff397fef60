use wordhall_proto::leaderboard::v1::League;
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Sql, Target, Tx, query};

#[derive(sqlx::FromRow)]
pub struct LeagueRow {
    pub id: String,
    pub name: String,
    pub code: String,
    pub founder_id: Option<String>,
}

#[derive(sqlx::FromRow)]
pub struct Member {
    pub player_id: String,
    /// Empty if the leaderboard has not learnt it.
    pub name: String,
}

impl LeagueRow {
    pub fn into_message(self, members: i64) -> League {
        League {
            league_id: self.id,
            name: self.name,
            code: self.code,
            members: members as u32,
        }
    }
}

/// The limits are counts, and a league ends with its last member, so all changes share one lock.
pub const LOCK: &str = "leagues";

pub async fn begin(sql: &Sql) -> Result<Tx> {
    let (tx, _) = sql.begin_locked(LOCK).await?;
    Ok(tx)
}

pub async fn insert(tx: &mut Tx, league: &LeagueRow) -> Result<()> {
    query(
        "INSERT INTO leaderboard_leagues (id, name, code, founder_id) VALUES ($1, $2, $3, $4)
         ON CONFLICT DO NOTHING",
    )
    .bind(&league.id)
    .bind(&league.name)
    .bind(&league.code)
    .bind(league.founder_id.clone())
    .run(tx)
    .await?;
    Ok(())
}

pub async fn by_code(target: impl Into<Target<'_>>, code: &str) -> Result<Option<LeagueRow>> {
    query("SELECT * FROM leaderboard_leagues WHERE code = $1")
        .bind(code)
        .optional(target)
        .await
}

pub async fn of_player(sql: &Sql, player_id: &str) -> Result<Vec<League>> {
    #[derive(sqlx::FromRow)]
    struct Row {
        #[sqlx(flatten)]
        league: LeagueRow,
        members: i64,
    }
    let rows: Vec<Row> = query(
        "SELECT league.*,
                (SELECT COUNT(*) FROM leaderboard_members WHERE league_id = league.id) AS members
         FROM leaderboard_members own
         JOIN leaderboard_leagues league ON league.id = own.league_id
         WHERE own.player_id = $1
         ORDER BY league.name, league.id",
    )
    .bind(player_id)
    .all(sql)
    .await?;
    Ok(rows
        .into_iter()
        .map(|row| row.league.into_message(row.members))
        .collect())
}

pub async fn member_ids(sql: &Sql, league_id: &str) -> Result<Vec<String>> {
    let rows =
        query("SELECT player_id FROM leaderboard_members WHERE league_id = $1 ORDER BY player_id")
            .bind(league_id)
            .all(sql)
            .await?;
    Ok(rows.into_iter().map(|(id,)| id).collect())
}

pub async fn members(sql: &Sql, league_id: &str) -> Result<Vec<Member>> {
    query(
        "SELECT member.player_id, COALESCE(player.name, '') AS name
         FROM leaderboard_members member
         LEFT JOIN leaderboard_players player ON player.id = member.player_id
         WHERE member.league_id = $1
         ORDER BY name, member.player_id",
    )
    .bind(league_id)
    .all(sql)
    .await
}

pub async fn count_members(tx: &mut Tx, league_id: &str) -> Result<i64> {
    let (count,) = query("SELECT COUNT(*) FROM leaderboard_members WHERE league_id = $1")
        .bind(league_id)
        .one(tx)
        .await?;
    Ok(count)
}

pub async fn ids_of_player(tx: &mut Tx, player_id: &str) -> Result<Vec<String>> {
    let rows = query("SELECT league_id FROM leaderboard_members WHERE player_id = $1")
        .bind(player_id)
        .all(tx)
        .await?;
    Ok(rows.into_iter().map(|(id,)| id).collect())
}

/// Returns whether they are new to it.
pub async fn add_member(tx: &mut Tx, league_id: &str, player_id: &str) -> Result<bool> {
    let added = query(
        "INSERT INTO leaderboard_members (league_id, player_id) VALUES ($1, $2)
         ON CONFLICT DO NOTHING",
    )
    .bind(league_id)
    .bind(player_id)
    .run(tx)
    .await?;
    Ok(added == 1)
}

/// A league ends with its last member.
pub async fn remove_member(tx: &mut Tx, league_id: &str, player_id: &str) -> Result<()> {
    query("DELETE FROM leaderboard_members WHERE league_id = $1 AND player_id = $2")
        .bind(league_id)
        .bind(player_id)
        .run(&mut *tx)
        .await?;
    query(
        "DELETE FROM leaderboard_leagues
         WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM leaderboard_members WHERE league_id = $1)",
    )
    .bind(league_id)
    .run(tx)
    .await?;
    Ok(())
}

/// Takes a player out of every league, and gives their places to the one they were merged into.
pub async fn transfer_memberships(sql: &Sql, player_id: &str, kept_id: Option<&str>) -> Result<()> {
    let mut tx = begin(sql).await?;
    for league_id in ids_of_player(&mut tx, player_id).await? {
        if let Some(kept_id) = kept_id {
            add_member(&mut tx, &league_id, kept_id).await?;
        }
        remove_member(&mut tx, &league_id, player_id).await?;
    }
    tx.commit().await
}
