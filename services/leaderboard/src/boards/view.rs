//! From stored values to messages.

use wordhall_proto::leaderboard::v1 as proto;
use wordhall_rules::contests::{Combine, Contest, Order, PeriodKind, RowDetail, built_in};
use wordhall_runtime::{Error, Reason};

use crate::boards::cache::CachedBoard;
use crate::boards::entry::NamedEntry;
use crate::boards::reader::Board;
use crate::results::result::ContestResult;

pub const PERIODS: [(PeriodKind, proto::Period); 4] = [
    (PeriodKind::Day, proto::Period::Day),
    (PeriodKind::Week, proto::Period::Week),
    (PeriodKind::Month, proto::Period::Month),
    (PeriodKind::All, proto::Period::All),
];

pub fn contest(contest: Contest) -> proto::Contest {
    let order = match contest.order {
        Order::High => proto::Order::High,
        Order::Low => proto::Order::Low,
    };
    let combine = match contest.combine {
        Combine::Sum => proto::Combine::Sum,
        Combine::Best => proto::Combine::Best,
    };
    let periods = PERIODS
        .into_iter()
        .filter(|(kind, _)| contest.periods.contains(kind));
    proto::Contest {
        periods: periods.map(|(_, period)| period.into()).collect(),
        is_built_in: built_in(&contest.id).is_some(),
        id: contest.id,
        title: contest.title,
        order: order.into(),
        combine: combine.into(),
        has_chat_boards: contest.has_chat_boards,
    }
}

/// Where a page's ranks and total come from.
pub enum Ranking<'a> {
    Counts(&'a CachedBoard),
    /// The entries from the top of the board on.
    FromTop {
        entries: &'a [NamedEntry],
        total: i64,
    },
}

impl Ranking<'_> {
    fn rank(&self, sort: i64) -> i64 {
        match self {
            Self::Counts(counts) => counts.rank(sort),
            Self::FromTop { entries, .. } => {
                1 + entries.partition_point(|entry| entry.position.sort < sort) as i64
            }
        }
    }

    fn total(&self) -> i64 {
        match self {
            Self::Counts(counts) => counts.total(),
            Self::FromTop { total, .. } => *total,
        }
    }
}

/// An entry past `limit` shows that there is a next page.
pub fn page(
    board: &Board,
    viewer_id: &str,
    entries: &[NamedEntry],
    limit: usize,
    ranking: &Ranking,
) -> proto::Page {
    let detail = match board.id.period.kind() {
        PeriodKind::Day => board.contest.row_detail,
        _ => RowDetail::Nothing,
    };
    let row = |entry: &NamedEntry| {
        let score = board.contest.order.score(entry.position.sort);
        let parts = detail.split(score);
        proto::Row {
            rank: ranking.rank(entry.position.sort),
            name: entry.name.clone(),
            score,
            is_me: entry.player_id == viewer_id,
            entry_id: (detail == RowDetail::Replay).then(|| entry.position.to_string()),
            guesses: parts.guesses,
            hints: parts.hints,
            bonus_points: parts.bonus_points,
            mistakes: parts.mistakes,
        }
    };
    proto::Page {
        leaderboard_id: board.id.to_string(),
        entries: entries.iter().take(limit).map(row).collect(),
        total: ranking.total(),
        next_cursor: (entries.len() > limit).then(|| entries[limit - 1].position.to_string()),
        is_counting: None,
    }
}

pub fn stored_result(result: ContestResult) -> proto::StoredResult {
    proto::StoredResult {
        score: result.score.filter(|_| !result.is_removed).unwrap_or(0),
        withheld: result.withholding().map(Into::into),
        key: result.key,
        game: result.contest_id,
        date: result.day.to_string(),
        at: result.played_at,
        initials: result.initials.unwrap_or_default(),
        word_history: result.history,
    }
}

pub fn no_entry() -> Error {
    Reason::NoEntry.because("there is no such entry on this board")
}
