//! Pages and streams of boards.

use std::sync::Arc;
use std::time::Duration;

use wordhall_proto::leaderboard::v1::*;
use wordhall_runtime::rpc::{SharedReaders, Updates};
use wordhall_runtime::sql::Sql;
use wordhall_runtime::{Context, Reason, Result, input};

use crate::boards::cursor::Position;
use crate::boards::entry::{EntryId, NamedEntry};
use crate::boards::reader::{Board, BoardReader, Excerpt, window_start};
use crate::boards::view::{self, Ranking, no_entry};
use crate::{Leaderboard, points, store};

const DEFAULT_LIMIT: u32 = 10;
const MAX_LIMIT: usize = 100;
const OPERATOR_LIMIT: usize = 1000;
const STREAM_INTERVAL: Duration = Duration::from_millis(500);

enum Part {
    Top,
    After(Position),
    AroundViewer,
}

/// A board from its top: all of it for a league, and otherwise as much as a page can show.
#[derive(PartialEq)]
struct Snapshot {
    board: Board,
    entries: Arc<[NamedEntry]>,
    total: i64,
    /// A league's members, who alone may see it.
    member_ids: Option<Vec<String>>,
}

/// The board's id is as it was typed, so that a stream of "today" moves on at midnight.
#[derive(Clone, PartialEq, Eq, Hash)]
struct StreamKey {
    leaderboard_id: String,
    league_id: Option<String>,
}

pub struct BoardStreams(SharedReaders<StreamKey, Snapshot>);

impl BoardStreams {
    pub fn new(context: &Context, boards: &BoardReader) -> Self {
        let stopping = &context.stopping;
        let context = context.clone();
        let boards = boards.clone();
        let read = move |key: StreamKey| {
            let context = context.clone();
            let boards = boards.clone();
            async move {
                let board = Board::find(&context, &key.leaderboard_id).await?;
                match &key.league_id {
                    Some(league_id) => {
                        Snapshot::of_league(context.sql(), &boards, board, league_id).await
                    }
                    None => Snapshot::of_top(&boards, board, MAX_LIMIT).await,
                }
            }
        };
        Self(SharedReaders::new(stopping, STREAM_INTERVAL, read))
    }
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
        let view = input::required("view", request.view)?;
        let (board, limit) = self.check_view(&view).await?;
        let is_counting = points::is_counting(&self.context, &board.id).await?;
        let page = match (&view.league_id, part) {
            (Some(league_id), part) => {
                let league =
                    Snapshot::of_league(self.context.sql(), &self.boards, board, league_id);
                Box::pin(league).await?.page(&view.viewer_id, part, limit)?
            }
            (None, Part::Top) => {
                let top = Snapshot::of_top(&self.boards, board, limit).await?;
                top.page(&view.viewer_id, Part::Top, limit)?
            }
            (None, Part::After(start)) => {
                let (page, _) = self
                    .page_after(&board, &view.viewer_id, start, limit)
                    .await?;
                page
            }
            (None, Part::AroundViewer) => self.page_around(&board, &view.viewer_id, limit).await?,
        };
        Ok(GetBoardResponse {
            page: Some(Page {
                is_counting,
                ..page
            }),
        })
    }

    pub(crate) async fn get_top(&self, request: GetTopRequest) -> Result<GetTopResponse> {
        let view = View {
            leaderboard_id: request.leaderboard_id,
            limit: request.limit,
            ..View::default()
        };
        let (board, limit) = self.check_view(&view).await?;
        let is_counting = points::is_counting(&self.context, &board.id).await?;
        let top = Snapshot::of_top(&self.boards, board, limit).await?;
        let page = top.page(&view.viewer_id, Part::Top, limit)?;
        let shown = top.entries.iter().take(limit);
        Ok(GetTopResponse {
            page: Some(Page {
                is_counting,
                ..page
            }),
            player_ids: shown.map(|entry| entry.player_id.clone()).collect(),
        })
    }

    pub(crate) async fn watch_board(
        &self,
        request: WatchBoardRequest,
    ) -> Result<Updates<WatchBoardResponse>> {
        let view = input::required("view", request.view)?;
        let (_, limit) = self.check_view(&view).await?;
        let key = StreamKey {
            leaderboard_id: view.leaderboard_id,
            league_id: view.league_id,
        };
        let own_page = move |snapshot: &Snapshot| {
            let page = snapshot.page(&view.viewer_id, Part::Top, limit)?;
            Ok(WatchBoardResponse { page: Some(page) })
        };
        self.streams.0.watch(key, own_page).await
    }

    pub(crate) async fn list_entries(
        &self,
        request: ListEntriesRequest,
    ) -> Result<ListEntriesResponse> {
        let board = Board::find(&self.context, &request.leaderboard_id).await?;
        let start = request
            .cursor
            .as_deref()
            .map_or(Ok(Position::START), parse_cursor)?;
        let (page, entries) = self.page_after(&board, "", start, OPERATOR_LIMIT).await?;
        let listed = entries.into_iter().take(OPERATOR_LIMIT);
        Ok(ListEntriesResponse {
            page: Some(page),
            player_ids: listed.map(|entry| entry.player_id).collect(),
        })
    }

    /// Returns the board, and how many rows of it to show.
    async fn check_view(&self, view: &View) -> Result<(Board, usize)> {
        let board = Board::find(&self.context, &view.leaderboard_id).await?;
        let limit = input::within("limit", view.limit.unwrap_or(DEFAULT_LIMIT), 1..=MAX_LIMIT)?;
        if board.id.chat.is_some() && board.id.chat != view.chat_id {
            return Err(Reason::Forbidden.because("a chat's board is shown only in that chat"));
        }
        Ok((board, limit))
    }

    async fn page_after(
        &self,
        board: &Board,
        viewer_id: &str,
        start: Position,
        limit: usize,
    ) -> Result<(Page, Vec<NamedEntry>)> {
        let entries = self.boards.after(&board.id, start, limit + 1);
        let Excerpt { counts, entries } = self.boards.excerpt(&board.id, entries).await?;
        let page = view::page(board, viewer_id, &entries, limit, &Ranking::Counts(&counts));
        Ok((page, entries))
    }

    async fn page_around(&self, board: &Board, viewer_id: &str, limit: usize) -> Result<Page> {
        let own = EntryId {
            player_id: input::id("viewer_id", viewer_id)?.into(),
            board: board.id.to_string(),
        };
        let entries = self.boards.around(own, limit);
        let Excerpt { counts, entries } = self.boards.excerpt(&board.id, entries).await?;
        if entries.is_empty() {
            return Err(no_entry());
        }
        Ok(view::page(
            board,
            viewer_id,
            &entries,
            limit,
            &Ranking::Counts(&counts),
        ))
    }
}

impl Snapshot {
    async fn of_top(boards: &BoardReader, board: Board, limit: usize) -> Result<Self> {
        let top = boards.top(&board.id, limit + 1).await?;
        Ok(Self {
            board,
            entries: top.entries,
            total: top.counts.total(),
            member_ids: None,
        })
    }

    async fn of_league(
        sql: &Sql,
        boards: &BoardReader,
        board: Board,
        league_id: &str,
    ) -> Result<Self> {
        let member_ids = store::leagues::member_ids(sql, league_id).await?;
        let ids = EntryId::on_board(&board.id, &member_ids);
        let entries = store::pages::by_ids(sql, &ids);
        let entries = boards.excerpt(&board.id, entries).await?.entries;
        Ok(Self {
            board,
            total: entries.len() as i64,
            entries: entries.into(),
            member_ids: Some(member_ids),
        })
    }

    fn page(&self, viewer_id: &str, part: Part, limit: usize) -> Result<Page> {
        if let Some(member_ids) = &self.member_ids
            && !member_ids.iter().any(|id| id == viewer_id)
        {
            return Err(Reason::Forbidden.because("a league's board is shown only to its members"));
        }
        let start = match part {
            Part::Top => 0,
            Part::After(cursor) => self
                .entries
                .partition_point(|entry| entry.position <= cursor),
            Part::AroundViewer => {
                let own = self
                    .entries
                    .iter()
                    .position(|entry| entry.player_id == viewer_id);
                window_start(own.ok_or_else(no_entry)?, self.entries.len(), limit)
            }
        };
        let ranking = Ranking::FromTop {
            entries: &self.entries,
            total: self.total,
        };
        Ok(view::page(
            &self.board,
            viewer_id,
            &self.entries[start..],
            limit,
            &ranking,
        ))
    }
}

fn parse_cursor(text: &str) -> Result<Position> {
    Position::parse(text)
        .ok_or_else(|| Reason::InvalidRequest.because("cursor is not one that a page gave"))
}
