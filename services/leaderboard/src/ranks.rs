//! Ranks from counts by score, and the top of each board.
//!
//! The copy in memory is never trusted by itself: every read first asks SQL which counts changed since the copy's
//! turn. So it is exact on every replica, and losing it costs one query.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use moka::sync::Cache;
use parking_lot::Mutex;
use wordhall_runtime::Result;
use wordhall_runtime::batch::Batcher;
use wordhall_runtime::sql::{Sql, Target, Turn};

use crate::counts::{self, Changes, Counts, LogRow};
use crate::cursor::Position;
use crate::entry::Entry;
use crate::pages;

const BOARDS_KEPT: u64 = 1024;
/// Bounds how long a copy could disagree with a database that was rolled back under it.
const KEPT_FOR: Duration = Duration::from_secs(300);

/// What is known of one board.
#[derive(Clone, Default)]
pub struct Ranking(Arc<Mutex<Known>>);

#[derive(Default)]
struct Known {
    counts: Counts,
    /// The first entries, how many were asked for, and the turn that they were read after.
    top: Option<(Arc<[Entry]>, usize, i64)>,
}

impl Ranking {
    pub fn rank(&self, score: i64) -> i64 {
        self.0.lock().counts.rank(score)
    }

    pub fn total(&self) -> i64 {
        self.rank(i64::MIN) - 1
    }

    /// Takes in a turn that has committed. This must be what [`Ranks::before`] gave for it.
    pub fn advance(&self, turn: i64, changes: Changes) {
        self.0.lock().counts.apply(vec![LogRow::of(turn, changes)]);
    }

    async fn catch_up(&self, target: Target<'_>, board: &str) -> Result<()> {
        let turn = self.0.lock().counts.turn;
        let rows = counts::read_after(target, board, turn).await?;
        self.0.lock().counts.apply(rows);
        Ok(())
    }
}

/// A board's counts, and at least as many of its first entries as were asked for.
pub type Head = (Ranking, Arc<[Entry]>);

#[derive(Clone)]
pub struct Ranks {
    boards: Cache<String, Ranking>,
    reads: Batcher<(String, usize), Head>,
}

impl Ranks {
    pub fn new(sql: Sql) -> Self {
        let boards = Cache::builder()
            .max_capacity(BOARDS_KEPT)
            .time_to_live(KEPT_FOR)
            .build();
        let shared = boards.clone();
        Self {
            boards,
            reads: Batcher::new(move |wanted| read_all(sql.clone(), shared.clone(), wanted)),
        }
    }

    pub async fn head(&self, board: &str, entries: usize) -> Result<Head> {
        self.reads.call((board.into(), entries)).await
    }

    /// A board's counts as a turn finds them. If the copy holds the turn before, nothing can be missing from it.
    pub async fn before(&self, turn: &mut Turn, board: &str) -> Result<Ranking> {
        let ranking = self.boards.get_with_by_ref(board, Ranking::default);
        if ranking.0.lock().counts.turn + 1 != turn.number {
            ranking.catch_up(turn.reader(), board).await?;
        }
        Ok(ranking)
    }
}

async fn read_all(
    sql: Sql,
    boards: Cache<String, Ranking>,
    wanted: Vec<(String, usize)>,
) -> Result<Vec<Head>> {
    let mut most = HashMap::<&str, usize>::new();
    for (board, entries) in &wanted {
        most.entry(board)
            .and_modify(|most| *most = (*most).max(*entries))
            .or_insert(*entries);
    }
    let reads: Vec<_> = most
        .iter()
        .map(|(board, &entries)| read(&sql, &boards, board, entries))
        .collect();
    let heads: HashMap<_, _> = most
        .keys()
        .zip(futures::future::try_join_all(reads).await?)
        .collect();
    Ok(wanted
        .iter()
        .map(|(board, _)| heads[&board.as_str()].clone())
        .collect())
}

async fn read(
    sql: &Sql,
    boards: &Cache<String, Ranking>,
    board: &str,
    entries: usize,
) -> Result<Head> {
    let ranking = boards.get_with_by_ref(board, Ranking::default);
    ranking.catch_up(sql.into(), board).await?;
    let (turn, kept) = {
        let known = ranking.0.lock();
        (known.counts.turn, known.top.clone())
    };
    let top = match kept {
        _ if entries == 0 => Arc::default(),
        Some((top, asked, read_after)) if read_after == turn && asked >= entries => top,
        _ => {
            let top: Arc<[Entry]> = pages::after(sql, board, Position::START, entries)
                .await?
                .into();
            ranking.0.lock().top = Some((top.clone(), entries, turn));
            top
        }
    };
    Ok((ranking, top))
}
