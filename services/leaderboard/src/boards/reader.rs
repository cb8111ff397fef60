//! Reads boards. Requests that arrive together share their queries.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use futures::future::{try_join, try_join_all};
use wordhall_rules::contests::{BoardId, Contest};
use wordhall_runtime::batch::Batcher;
use wordhall_runtime::sql::Sql;
use wordhall_runtime::{Context, Reason, Result};

use crate::boards::cache::{BoardCache, CachedBoard, CachedTop};
use crate::boards::cursor::Position;
use crate::boards::entry::{EntryId, ListedEntry, NamedEntry};
use crate::boards::names::Names;
use crate::store;
use crate::store::locks::Versions;
use crate::store::pages::{Reach, Run};

/// The rows around a player are the slowest read. With two batchers, the database can work on one
/// batch while we turn the other into pages.
const WINDOW_BATCHERS: usize = 2;

/// A board that exists.
#[derive(Clone, PartialEq)]
pub struct Board {
    pub id: BoardId,
    pub contest: Contest,
}

impl Board {
    pub async fn find(context: &Context, typed_id: &str) -> Result<Self> {
        let unknown = || {
            Reason::UnknownLeaderboard.because(format_args!("there is no leaderboard {typed_id:?}"))
        };
        let id = BoardId::parse(typed_id, context.today()).ok_or_else(unknown)?;
        match store::contests::find(context.sql(), &id.contest_id).await? {
            Some(contest) if contest.has_board(&id) => Ok(Self { id, contest }),
            _ => Err(unknown()),
        }
    }
}

#[derive(Clone)]
pub struct Top {
    pub counts: Arc<CachedBoard>,
    /// At least as many as were asked for, if the board has them.
    pub entries: Arc<[NamedEntry]>,
    names_version: i64,
}

/// Some of a board's entries, with the counts that rank them.
pub struct Excerpt {
    pub counts: Arc<CachedBoard>,
    pub entries: Vec<NamedEntry>,
}

#[derive(Clone)]
pub struct BoardReader {
    tops: Batcher<(BoardId, usize), Top>,
    windows: [Batcher<(EntryId, Reach), Vec<ListedEntry>>; WINDOW_BATCHERS],
    runs: Batcher<Run, Vec<ListedEntry>>,
    names: Names,
}

impl BoardReader {
    pub fn new(sql: &Sql, cache: &BoardCache) -> Self {
        let names = Names::new(sql);
        let tops = {
            let names = names.clone();
            let sql = sql.clone();
            let cache = cache.clone();
            Batcher::new(move |requests| {
                read_tops(sql.clone(), cache.clone(), names.clone(), requests)
            })
        };
        let runs = {
            let sql = sql.clone();
            Batcher::new(move |runs| store::pages::runs(sql.clone(), runs))
        };
        let windows = std::array::from_fn(|_| {
            let sql = sql.clone();
            Batcher::new(move |requests| read_windows(sql.clone(), requests))
        });
        Self {
            tops,
            windows,
            runs,
            names,
        }
    }

    pub async fn top(&self, board: &BoardId, limit: usize) -> Result<Top> {
        self.tops.call((board.clone(), limit)).await
    }

    pub async fn counts(&self, board: &BoardId) -> Result<Arc<CachedBoard>> {
        Ok(self.top(board, 0).await?.counts)
    }

    /// Joins names and counts to entries of `board`, and reads the counts while those are read.
    pub async fn excerpt(
        &self,
        board: &BoardId,
        entries: impl Future<Output = Result<Vec<ListedEntry>>>,
    ) -> Result<Excerpt> {
        let (entries, top) = try_join(entries, self.top(board, 0)).await?;
        Ok(Excerpt {
            counts: top.counts,
            entries: self.names.join(entries, top.names_version).await?,
        })
    }

    pub async fn after(
        &self,
        board: &BoardId,
        start: Position,
        limit: usize,
    ) -> Result<Vec<ListedEntry>> {
        let run = Run {
            board: board.to_string(),
            start,
            limit,
        };
        self.runs.call(run).await
    }

    /// The `limit` entries around one, and one more if the board goes on. Empty if it is not there.
    pub async fn around(&self, own: EntryId, limit: usize) -> Result<Vec<ListedEntry>> {
        let windows = &self.windows[rand::random_range(0..WINDOW_BATCHERS)];
        let centred = Reach {
            above: limit / 2,
            from_own: limit - limit / 2 + 1,
        };
        let mut entries = windows.call((own.clone(), centred)).await?;
        // Only near an end of the board does the window have to shift.
        if (1..=limit).contains(&entries.len()) {
            let wide = Reach {
                above: limit,
                from_own: limit + 1,
            };
            entries = windows.call((own.clone(), wide)).await?;
        }
        let Some(index) = entries
            .iter()
            .position(|entry| entry.player_id == own.player_id)
        else {
            return Ok(Vec::new());
        };
        let start = window_start(index, entries.len(), limit);
        Ok(entries.into_iter().skip(start).take(limit + 1).collect())
    }
}

/// Where `limit` of `total` rows start: half of that above row `own`, and shifted at either end.
pub fn window_start(own: usize, total: usize, limit: usize) -> usize {
    own.saturating_sub(limit / 2)
        .min(total.saturating_sub(limit))
}

async fn read_tops(
    sql: Sql,
    cache: BoardCache,
    names: Names,
    requests: Vec<(BoardId, usize)>,
) -> Result<Vec<Top>> {
    let mut limits = HashMap::<&BoardId, usize>::new();
    for (board, limit) in &requests {
        let longest = limits.entry(board).or_default();
        *longest = (*longest).max(*limit);
    }
    let versions = store::locks::versions(&sql).await?;
    let reads: Vec<_> = limits
        .iter()
        .map(|(board, &limit)| read_top(&sql, &cache, &names, &versions, board, limit))
        .collect();
    let tops: HashMap<_, _> = limits.keys().zip(try_join_all(reads).await?).collect();
    Ok(requests
        .iter()
        .map(|(board, _)| tops[&board].clone())
        .collect())
}

async fn read_top(
    sql: &Sql,
    cache: &BoardCache,
    names: &Names,
    versions: &Versions,
    board: &BoardId,
    limit: usize,
) -> Result<Top> {
    let contest_version = versions.of(&board.contest_id);
    let names_version = versions.of(store::locks::PLAYERS);
    let board = board.to_string();
    let counts = cache.at_version(sql, &board, contest_version).await?;
    let cached = counts.top.lock().clone().filter(|top| {
        top.limit >= limit
            && top.contest_version == contest_version
            && top.names_version == names_version
    });
    let entries = match cached {
        Some(top) => top.entries,
        None if limit == 0 => Arc::default(),
        None => {
            let entries = store::pages::after(sql, board, Position::START, limit).await?;
            let top = CachedTop {
                entries: names.join(entries, names_version).await?.into(),
                limit,
                contest_version,
                names_version,
            };
            counts.top.lock().insert(top).entries.clone()
        }
    };
    Ok(Top {
        counts,
        entries,
        names_version,
    })
}

async fn read_windows(sql: Sql, requests: Vec<(EntryId, Reach)>) -> Result<Vec<Vec<ListedEntry>>> {
    let count = requests.len();
    // SQLite cannot take a LIMIT from a row, so each reach needs a query.
    let mut by_reach = BTreeMap::<Reach, Vec<_>>::new();
    for (index, (own, reach)) in requests.into_iter().enumerate() {
        by_reach.entry(reach).or_default().push((index, own));
    }
    let mut rows = Vec::new();
    for (reach, centres) in by_reach {
        rows.extend(store::pages::around(&sql, centres, reach).await?);
    }
    Ok(store::pages::by_request(rows, count))
}
