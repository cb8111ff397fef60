//! Private leagues: friends, ranked among themselves on any board.

use wordhall_proto::leaderboard::v1::*;
use wordhall_runtime::sql::{Tx, query};
use wordhall_runtime::{Reason, Result, input, normalize_code, random_code};
use wordhall_text::clean_name;

use crate::Leaderboard;

const MAX_MEMBERS: i64 = 200;
const MAX_LEAGUES_A_PLAYER: i64 = 20;
/// 60 bits.
const CODE_GROUPS: usize = 3;
/// The limits are counts, so changes take turns.
const LOCK: &str = "leagues";

impl Leaderboard {
    pub(crate) async fn create_league(
        &self,
        request: CreateLeagueRequest,
    ) -> Result<CreateLeagueResponse> {
        let name = clean_name(&request.name).map_err(|error| Reason::InvalidName.because(error))?;
        let league = League {
            league_id: uuid::Uuid::new_v4().to_string(),
            name,
            code: random_code(CODE_GROUPS),
            members: 1,
        };
        let (mut tx, _) = self.context.sql().begin_in_turn(LOCK).await?;
        let insert = query("INSERT INTO leaderboard_leagues (id, name, code) VALUES ($1, $2, $3)");
        insert
            .bind(&league.league_id)
            .bind(&league.name)
            .bind(&league.code)
            .run(&mut tx)
            .await?;
        admit(&mut tx, &league.league_id, &request.player_id).await?;
        tx.commit().await?;
        Ok(CreateLeagueResponse {
            league: Some(league),
        })
    }

    pub(crate) async fn join_league(
        &self,
        request: JoinLeagueRequest,
    ) -> Result<JoinLeagueResponse> {
        let (mut tx, _) = self.context.sql().begin_in_turn(LOCK).await?;
        let find = query("SELECT id, name, code FROM leaderboard_leagues WHERE code = $1")
            .bind(normalize_code(&request.code));
        let found: Option<(String, String, String)> = find.optional(&mut tx).await?;
        let (league_id, name, code) =
            found.ok_or_else(|| Reason::UnknownCode.because("no league has that code"))?;
        let members = admit(&mut tx, &league_id, &request.player_id).await?;
        tx.commit().await?;
        Ok(JoinLeagueResponse {
            league: Some(League {
                league_id,
                name,
                code,
                members,
            }),
        })
    }

    pub(crate) async fn leave_league(
        &self,
        request: LeaveLeagueRequest,
    ) -> Result<LeaveLeagueResponse> {
        let (mut tx, _) = self.context.sql().begin_in_turn(LOCK).await?;
        leave(&mut tx, &request.league_id, &request.player_id).await?;
        tx.commit().await?;
        Ok(LeaveLeagueResponse {})
    }

    pub(crate) async fn list_leagues(
        &self,
        request: ListLeaguesRequest,
    ) -> Result<ListLeaguesResponse> {
        Ok(ListLeaguesResponse {
            leagues: self.leagues_of(&request.player_id).await?,
        })
    }

    pub(crate) async fn leagues_of(&self, player_id: &str) -> Result<Vec<League>> {
        let own = query(
            "SELECT id, name, code, (SELECT COUNT(*) FROM leaderboard_members WHERE league_id = league.id)
             FROM leaderboard_members JOIN leaderboard_leagues league ON league.id = league_id WHERE player_id = $1 ORDER BY name, id",
        );
        let rows: Vec<(String, String, String, i64)> =
            own.bind(player_id).all(self.context.sql()).await?;
        Ok(rows
            .into_iter()
            .map(|(league_id, name, code, members)| League {
                league_id,
                name,
                code,
                members: members as u32,
            })
            .collect())
    }
}

/// Takes a player out of every league, and gives their places to the player that they were merged into.
pub async fn hand_over(tx: &mut Tx, player_id: &str, heir: Option<&str>) -> Result<()> {
    let own =
        query("SELECT league_id FROM leaderboard_members WHERE player_id = $1").bind(player_id);
    for (league_id,) in own.all::<(String,)>(&mut *tx).await? {
        if let Some(heir) = heir {
            add(tx, &league_id, heir).await?;
        }
        leave(tx, &league_id, player_id).await?;
    }
    Ok(())
}

/// Returns the league's size.
async fn admit(tx: &mut Tx, league_id: &str, player_id: &str) -> Result<u32> {
    let is_new = add(tx, league_id, input::id("player_id", player_id)?).await?;
    let sizes = query(
        "SELECT (SELECT COUNT(*) FROM leaderboard_members WHERE league_id = $1),
                (SELECT COUNT(*) FROM leaderboard_members WHERE player_id = $2)",
    );
    match sizes
        .bind(league_id)
        .bind(player_id)
        .one::<(i64, i64)>(tx)
        .await?
    {
        (members, _) if is_new && members > MAX_MEMBERS => Err(Reason::LimitReached
            .because(format_args!("a league has at most {MAX_MEMBERS} members"))),
        (_, leagues) if is_new && leagues > MAX_LEAGUES_A_PLAYER => Err(Reason::LimitReached
            .because(format_args!(
                "a player can be in at most {MAX_LEAGUES_A_PLAYER} leagues"
            ))),
        (members, _) => Ok(members as u32),
    }
}

async fn add(tx: &mut Tx, league_id: &str, player_id: &str) -> Result<bool> {
    let insert = query(
        "INSERT INTO leaderboard_members (league_id, player_id) VALUES ($1, $2) ON CONFLICT DO NOTHING",
    );
    Ok(insert.bind(league_id).bind(player_id).run(tx).await? == 1)
}

async fn leave(tx: &mut Tx, league_id: &str, player_id: &str) -> Result<()> {
    let delete = query("DELETE FROM leaderboard_members WHERE league_id = $1 AND player_id = $2");
    delete.bind(league_id).bind(player_id).run(&mut *tx).await?;
    let end = query(
        "DELETE FROM leaderboard_leagues WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM leaderboard_members WHERE league_id = $1)",
    );
    end.bind(league_id).run(tx).await.map(drop)
}
