//! The members of chats, and how they did.

use std::future::ready;

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};
use wordhall_proto::leaderboard::v1::*;
use wordhall_rules::calendar::week_of;
use wordhall_rules::chain;
use wordhall_rules::contests::{BoardId, built_in};
use wordhall_runtime::{Reason, Result, input};

use crate::boards::entry::EntryId;
use crate::boards::reader::Board;
use crate::boards::view::{self, Ranking};
use crate::{Leaderboard, points, store};

const MAX_MEMBERS: u32 = 500;
const GROUP_ROUNDS: [&str; 3] = ["doantu", "semantle", chain::CONTEST];
const MEMBERS_SHOWN: usize = 5;

impl Leaderboard {
    pub(crate) async fn join_chat(&self, request: JoinChatRequest) -> Result<JoinChatResponse> {
        let sql = self.context.sql();
        let player_id = input::id("player_id", &request.player_id)?;
        // It is asked with every move in a group, and a read costs less than a write.
        let chat_ids = store::chat_members::chats_of(sql, player_id).await?;
        if !chat_ids.contains(&request.chat_id) {
            let today = self.context.today();
            let (mut tx, player_id) = self.departures.begin_write_for_id(player_id).await?;
            store::chat_members::add(&mut tx, request.chat_id, &player_id, today, MAX_MEMBERS)
                .await?;
            tx.commit().await?;
        }
        Ok(JoinChatResponse {})
    }

    pub(crate) async fn get_chat_day(
        &self,
        request: GetChatDayRequest,
    ) -> Result<GetChatDayResponse> {
        let sql = self.context.sql();
        let day = input::date(&request.date)?;
        let member_ids = store::chat_members::ids(sql, request.chat_id).await?;
        if member_ids.is_empty() {
            return Ok(GetChatDayResponse::default());
        }
        let mut contests = store::contests::played_daily(sql).await?;
        contests.retain(|contest| built_in(&contest.id).is_some());
        let mut pages = Vec::new();
        for contest in &contests {
            let board = Board {
                id: BoardId::of_day(&contest.id, day),
                contest: contest.clone(),
            };
            pages.extend(self.page_of_members(&board, &member_ids).await?);
        }
        contests.extend(GROUP_ROUNDS.into_iter().filter_map(built_in));
        let scored_on =
            store::chat_members::days_with_scores(sql, request.chat_id, &contests, day).await?;
        let streak = (day.series(-1.day()).zip(scored_on))
            .take_while(|(expected, scored)| expected == scored)
            .count();
        Ok(GetChatDayResponse {
            points: self.points_of_members(day, &member_ids).await?,
            pages,
            streak: streak as u32,
            members: member_ids.len() as u32,
        })
    }

    async fn points_of_members(&self, day: Date, member_ids: &[String]) -> Result<Option<Page>> {
        let has_ended = day.weekday() == Weekday::Sunday
            && self.context.calendar.is_closed(day, self.context.now());
        if has_ended && !points::is_settled(self.context.sql(), day).await? {
            return Err(Reason::Unavailable.because("that week's points are still being counted"));
        }
        let id = format!("{}.{}", wordhall_rules::points::CONTEST, week_of(day));
        self.page_of_members(&Board::find(&self.context, &id).await?, member_ids)
            .await
    }

    async fn page_of_members(&self, board: &Board, member_ids: &[String]) -> Result<Option<Page>> {
        let ids = EntryId::on_board(&board.id, member_ids);
        let mut entries = store::pages::by_ids(self.context.sql(), &ids).await?;
        if entries.is_empty() {
            return Ok(None);
        }
        // A group knows its members by name.
        entries.iter_mut().for_each(|entry| entry.initials = None);
        let entries = self
            .boards
            .excerpt(&board.id, ready(Ok(entries)))
            .await?
            .entries;
        let ranking = Ranking::FromTop {
            entries: &entries,
            total: entries.len() as i64,
        };
        Ok(Some(view::page(
            board,
            "",
            &entries,
            MEMBERS_SHOWN,
            &ranking,
        )))
    }
}
