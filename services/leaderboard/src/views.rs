//! Boards as players and operators see them.

use std::time::Duration;

use wordhall_proto::leaderboard::v1::*;
use wordhall_rules::boards::{BoardId, Contest, Period};
use wordhall_rules::define::split_board_score;
use wordhall_runtime::rpc::{Updates, watch};
use wordhall_runtime::{Error, Reason, Result, input};

use crate::around::window_around;
use crate::cursor::Position;
use crate::entry::Entry;
use crate::{Leaderboard, pages};

const DEFAULT_LIMIT: u32 = 10;
const MAX_LIMIT: usize = 100;
const OPERATOR_LIMIT: usize = 1000;
const WATCH_EVERY: Duration = Duration::from_millis(500);

enum Part {
    Top,
    After(Position),
    AroundViewer,
}

impl Leaderboard {
    pub(crate) async fn get_board(&self, request: GetBoardRequest) -> Result<GetBoardResponse> {
        let part = match (request.cursor, request.around_viewer) {
            (None, false) => Part::Top,
            (Some(cursor), false) => Part::After(parse_cursor(&cursor)?),
            (None, true) => Part::AroundViewer,
            (Some(_), true) => {
                return Err(Reason::InvalidRequest.because("give a cursor or around, not both"));
            }
        };
        Ok(GetBoardResponse {
            page: Some(
                self.page(&input::required("view", request.view)?, part)
                    .await?,
            ),
        })
    }

    pub(crate) async fn watch_board(
        &self,
        request: WatchBoardRequest,
    ) -> Result<Updates<WatchBoardResponse>> {
        let shared = std::sync::Arc::new((self.clone(), input::required("view", request.view)?));
        let read = move || {
            let shared = shared.clone();
            async move {
                Ok(WatchBoardResponse {
                    page: Some(shared.0.page(&shared.1, Part::Top).await?),
                })
            }
        };
        watch(&self.context.stopping, WATCH_EVERY, read).await
    }

    pub(crate) async fn list_entries(
        &self,
        request: ListEntriesRequest,
    ) -> Result<ListEntriesResponse> {
        let board = self.board(&request.leaderboard_id)?;
        let start = request
            .cursor
            .as_deref()
            .map_or(Ok(Position::START), parse_cursor)?;
        let entries = pages::after(
            self.context.sql(),
            &board.to_string(),
            start,
            OPERATOR_LIMIT + 1,
        )
        .await?;
        let (counts, _) = self.ranks.head(&board.to_string(), 0).await?;
        Ok(ListEntriesResponse {
            page: Some(render(
                &board,
                "",
                &entries,
                OPERATOR_LIMIT,
                counts.total(),
                |score| counts.rank(score),
            )),
            player_ids: entries
                .into_iter()
                .take(OPERATOR_LIMIT)
                .map(|entry| entry.player_id)
                .collect(),
        })
    }

    pub(crate) fn board(&self, id: &str) -> Result<BoardId> {
        BoardId::parse(id, self.context.today()).ok_or_else(|| {
            Reason::UnknownLeaderboard.because(format_args!("there is no leaderboard {id:?}"))
        })
    }

    async fn page(&self, view: &View, part: Part) -> Result<Page> {
        let board = self.board(&view.leaderboard_id)?;
        let limit = input::within("limit", view.limit.unwrap_or(DEFAULT_LIMIT), 1..=MAX_LIMIT)?;
        if matches!(board.contest, Contest::Solves { chat: chat @ Some(_), .. } if chat != view.chat_id)
        {
            return Err(Reason::Forbidden.because("a chat's board is shown only in that chat"));
        }
        if let Some(league_id) = &view.league_id {
            return Box::pin(self.league_page(&board, view, league_id, part, limit)).await;
        }
        let (sql, id) = (self.context.sql(), board.to_string());
        let entries = match part {
            Part::Top => {
                let (counts, top) = self.ranks.head(&id, limit + 1).await?;
                return Ok(render(
                    &board,
                    &view.viewer_id,
                    &top,
                    limit,
                    counts.total(),
                    |score| rank_among(&top, score),
                ));
            }
            Part::After(start) => pages::after(sql, &id, start, limit + 1).await?,
            Part::AroundViewer => Some(self.windows.around(&id, &view.viewer_id, limit).await?)
                .filter(|found| !found.is_empty())
                .ok_or_else(no_entry)?,
        };
        let (counts, _) = self.ranks.head(&id, 0).await?;
        Ok(render(
            &board,
            &view.viewer_id,
            &entries,
            limit,
            counts.total(),
            |score| counts.rank(score),
        ))
    }

    async fn league_page(
        &self,
        board: &BoardId,
        view: &View,
        league_id: &str,
        part: Part,
        limit: usize,
    ) -> Result<Page> {
        if !self
            .leagues_of(&view.viewer_id)
            .await?
            .iter()
            .any(|league| league.league_id == league_id)
        {
            return Err(Reason::Forbidden.because("a league's board is shown only to its members"));
        }
        let all = pages::of_league(self.context.sql(), &board.to_string(), league_id).await?;
        let start = match part {
            Part::Top => 0,
            Part::After(cursor) => all.partition_point(|entry| entry.position <= cursor),
            Part::AroundViewer => {
                window_around(&all, &view.viewer_id, limit)
                    .ok_or_else(no_entry)?
                    .start
            }
        };
        Ok(render(
            board,
            &view.viewer_id,
            &all[start..],
            limit,
            all.len() as i64,
            |score| rank_among(&all, score),
        ))
    }
}

pub fn no_entry() -> Error {
    Reason::NoEntry.because("there is no such entry on this board")
}

fn parse_cursor(text: &str) -> Result<Position> {
    Position::parse(text)
        .ok_or_else(|| Reason::InvalidRequest.because("cursor is not one that a page gave"))
}

/// `entries` start at the top of their board.
fn rank_among(entries: &[Entry], score: i64) -> i64 {
    entries.partition_point(|entry| entry.position.score() > score) as i64 + 1
}

/// An entry past `limit` shows that there is a next page.
fn render(
    board: &BoardId,
    viewer_id: &str,
    entries: &[Entry],
    limit: usize,
    total: i64,
    rank: impl Fn(i64) -> i64,
) -> Page {
    let has_recaps = matches!(
        board,
        BoardId {
            contest: Contest::Challenge { .. },
            period: Period::Day(_)
        }
    );
    let row = |entry: &Entry| {
        let score = entry.position.score();
        let (guesses, bonus_points) = (board.contest == Contest::Define)
            .then(|| split_board_score(score))
            .unzip();
        let entry_id = has_recaps.then(|| entry.position.to_string());
        Row {
            rank: rank(score),
            name: entry.name.clone(),
            score,
            is_me: entry.player_id == viewer_id,
            entry_id,
            guesses,
            bonus_points,
        }
    };
    Page {
        leaderboard_id: board.to_string(),
        entries: entries.iter().take(limit).map(row).collect(),
        total,
        next_cursor: (entries.len() > limit).then(|| entries[limit - 1].position.to_string()),
    }
}
