//! Private leagues: friends, ranked among themselves on any board.

use std::cmp::Reverse;

use wordhall_proto::common::v1::Player;
use wordhall_proto::leaderboard::v1::*;
use wordhall_rules::contests::BoardId;
use wordhall_runtime::sql::Tx;
use wordhall_runtime::{Error, Reason, Result, input, normalize_code};

use crate::boards::entry::EntryId;
use crate::store::leagues::{self, LeagueRow};
use crate::{Leaderboard, store};

const MAX_MEMBERS: i64 = 200;
const MAX_LEAGUES_A_PLAYER: usize = 20;

impl Leaderboard {
    pub(crate) async fn create_league(
        &self,
        request: CreateLeagueRequest,
    ) -> Result<CreateLeagueResponse> {
        let name = input::name(&request.name)?;
        let creation = input::creation(&request.request_id, &[&request.player_id, &name])?;
        let (mut tx, founder) = self
            .begin_joining(request.player_id, request.player_name)
            .await?;
        let league = LeagueRow {
            id: self.context.secret.new_id("league", &creation),
            name,
            code: self.context.secret.new_code("league code", &creation),
            founder_id: Some(founder.id.clone()),
        };
        leagues::insert(&mut tx, &league).await?;
        let members = admit(&mut tx, &league.id, &founder).await?;
        tx.commit().await?;
        Ok(CreateLeagueResponse {
            league: Some(league.into_message(members)),
        })
    }

    pub(crate) async fn get_league_invitation(
        &self,
        request: GetLeagueInvitationRequest,
    ) -> Result<GetLeagueInvitationResponse> {
        let sql = self.context.sql();
        let league = leagues::by_code(sql, &normalize_code(&request.code))
            .await?
            .ok_or_else(unknown_code)?;
        let members = leagues::members(sql, &league.id).await?;
        let founder = members
            .iter()
            .find(|member| Some(&member.player_id) == league.founder_id.as_ref());
        let is_member = members
            .iter()
            .any(|member| member.player_id == request.viewer_id);
        let board = self.busiest_board(&members).await?;
        Ok(GetLeagueInvitationResponse {
            name: league.name,
            members: members.len() as u32,
            host_name: founder
                .map(|founder| founder.name.clone())
                .filter(|name| !name.is_empty()),
            contest_id: board.as_ref().map(|board| board.contest_id.clone()),
            leaderboard_id: board.map(|board| board.to_string()),
            league_id: is_member.then_some(league.id),
            is_full: members.len() as i64 >= MAX_MEMBERS,
        })
    }

    pub(crate) async fn join_league(
        &self,
        request: JoinLeagueRequest,
    ) -> Result<JoinLeagueResponse> {
        let (mut tx, player) = self
            .begin_joining(request.player_id, request.player_name)
            .await?;
        let league = leagues::by_code(&mut tx, &normalize_code(&request.code))
            .await?
            .ok_or_else(unknown_code)?;
        let members = admit(&mut tx, &league.id, &player).await?;
        tx.commit().await?;
        Ok(JoinLeagueResponse {
            league: Some(league.into_message(members)),
        })
    }

    pub(crate) async fn leave_league(
        &self,
        request: LeaveLeagueRequest,
    ) -> Result<LeaveLeagueResponse> {
        let mut tx = leagues::begin(self.context.sql()).await?;
        leagues::remove_member(&mut tx, &request.league_id, &request.player_id).await?;
        tx.commit().await?;
        Ok(LeaveLeagueResponse {})
    }

    pub(crate) async fn list_leagues(
        &self,
        request: ListLeaguesRequest,
    ) -> Result<ListLeaguesResponse> {
        let leagues = leagues::of_player(self.context.sql(), &request.player_id).await?;
        Ok(ListLeaguesResponse { leagues })
    }

    pub(crate) async fn list_league_members(
        &self,
        request: ListLeagueMembersRequest,
    ) -> Result<ListLeagueMembersResponse> {
        let members = leagues::members(self.context.sql(), &request.league_id).await?;
        if !members
            .iter()
            .any(|member| member.player_id == request.viewer_id)
        {
            return Err(
                Reason::Forbidden.because("a league's members are shown only to each other")
            );
        }
        let board = self.busiest_board(&members).await?;
        let message = |member: leagues::Member| Member {
            is_me: member.player_id == request.viewer_id,
            name: member.name,
        };
        Ok(ListLeagueMembersResponse {
            members: members.into_iter().map(message).collect(),
            contest_id: board.as_ref().map(|board| board.contest_id.clone()),
            leaderboard_id: board.map(|board| board.to_string()),
        })
    }

    async fn begin_joining(&self, id: String, name: String) -> Result<(Tx, Player)> {
        input::id("player_id", &id)?;
        let player = input::player(Some(Player {
            id,
            name,
            telegram_id: None,
        }))?;
        let (mut tx, player) = self.departures.begin_write_for(&player).await?;
        tx.lock(leagues::LOCK).await?;
        Ok((tx, player))
    }

    /// The current board on which most of the members are. Of equals, the shortest period's.
    async fn busiest_board(&self, members: &[leagues::Member]) -> Result<Option<BoardId>> {
        let sql = self.context.sql();
        let player_ids = Vec::from_iter(members.iter().map(|member| member.player_id.clone()));
        let mut boards = Vec::new();
        for contest_id in store::locks::versions(sql).await?.contest_ids() {
            let contest = store::contests::get(sql, &contest_id).await?;
            if contest.part_of.is_none() {
                boards.extend(contest.boards(self.context.today(), None));
            }
        }
        let ids = boards
            .iter()
            .flat_map(|board| EntryId::on_board(board, &player_ids));
        let entries = store::entries::load(sql, &ids.collect()).await?;
        let count = |board: &BoardId| {
            let name = board.to_string();
            entries.keys().filter(|id| id.board == name).count()
        };
        boards.retain(|board| count(board) > 0);
        Ok(boards.into_iter().min_by_key(|board| {
            (
                Reverse(count(board)),
                board.period.kind(),
                board.contest_id.clone(),
            )
        }))
    }
}

/// Returns the league's size.
async fn admit(tx: &mut Tx, league_id: &str, player: &Player) -> Result<i64> {
    let is_new = leagues::add_member(tx, league_id, &player.id).await?;
    let members = leagues::count_members(tx, league_id).await?;
    if is_new && members > MAX_MEMBERS {
        return Err(Reason::LimitReached
            .because(format_args!("a league has at most {MAX_MEMBERS} members")));
    }
    if is_new && leagues::ids_of_player(tx, &player.id).await?.len() > MAX_LEAGUES_A_PLAYER {
        return Err(Reason::LimitReached.because(format_args!(
            "a player can be in at most {MAX_LEAGUES_A_PLAYER} leagues"
        )));
    }
    if !player.name.is_empty() {
        store::players::insert_new(tx, [(&*player.id, &*player.name)].into()).await?;
    }
    Ok(members)
}

fn unknown_code() -> Error {
    Reason::UnknownCode.because("no league has that code")
}
