//! Gives everybody their points once a day has closed. After a crash it starts that day again.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::ToSpan;
use jiff::civil::Date;
use wordhall_rules::contests::{BoardId, Period, PeriodKind, built_in};
use wordhall_rules::points::{CONTEST, Scale};
use wordhall_runtime::sql::Sql;
use wordhall_runtime::{Context, Lease, Result};

use super::award::{AWARDS_A_TRANSACTION, award};
use crate::boards::cursor::Position;
use crate::store;
use crate::store::point_days::{self, Scales};

const LOOK_EVERY: Duration = Duration::from_secs(1);
/// Slows the writing of points. Linux flushes 30 s of written pages at once, and commits wait for that.
const SHORTEST_PAUSE: Duration = Duration::from_millis(50);
const PLAYERS_A_PAGE: usize = 1000;
/// After a longer gap, as when the clock has jumped, older days earn nothing.
const DAYS_CAUGHT_UP: i64 = 60;

pub fn start(context: &Context) {
    let lease = Arc::new(Lease::new(context.sql(), "points"));
    let looking = context.clone();
    context.every(LOOK_EVERY, move || {
        let (context, lease) = (looking.clone(), lease.clone());
        async move {
            add_closed_days(&context).await?;
            while let Some((day, revision)) = point_days::first_open(context.sql()).await? {
                if !settle(&context, &lease, day, revision).await? {
                    break;
                }
            }
            Ok(())
        }
    });
}

/// Whether every day up to this one has given its points.
pub async fn is_settled(sql: &Sql, day: Date) -> Result<bool> {
    let has_closed = point_days::latest(sql).await? >= Some(day);
    Ok(has_closed
        && point_days::first_open(sql)
            .await?
            .is_none_or(|(open, _)| open > day))
}

/// `None` for any board but a past week's points. Ask before reading the board, which is then complete
/// if this is false.
pub async fn is_counting(context: &Context, board: &BoardId) -> Result<Option<bool>> {
    if board.contest_id != CONTEST || board.period.kind() != PeriodKind::Week {
        return Ok(None);
    }
    let sunday = board.period.first_day().saturating_add(6.days());
    if sunday >= context.today() {
        return Ok(None);
    }
    Ok(Some(!is_settled(context.sql(), sunday).await?))
}

async fn add_closed_days(context: &Context) -> Result<()> {
    let today = context.today();
    let first = match point_days::latest(context.sql()).await? {
        // A clock that was ahead closed it.
        Some(latest) if latest >= today => {
            return point_days::delete_from(context.sql(), today).await;
        }
        Some(latest) => latest.saturating_add(1.day()),
        // Points begin with last week, so that there is a champion from the start.
        None => week_of(today).first_day().saturating_sub(1.week()),
    };
    let days = first
        .max(today.saturating_sub(DAYS_CAUGHT_UP.days()))
        .series(1.day());
    let closed = days.take_while(|&day| context.calendar.is_closed(day, context.now()));
    point_days::add(context.sql(), closed).await
}

/// False if another replica has the job.
async fn settle(context: &Context, lease: &Lease, day: Date, revision: i64) -> Result<bool> {
    let sql = context.sql();
    if !lease.hold().await? {
        return Ok(false);
    }
    // A result that was accepted just in time may not have been committed yet.
    store::locks::wait_for_writers(sql).await?;
    let mut scales = Scales::new();
    let mut player_ids = BTreeSet::new();
    for contest in store::contests::played_daily(sql).await? {
        if built_in(&contest.id).is_none() {
            continue;
        }
        let board = BoardId::of_day(&contest.id, day).to_string();
        let counts = store::entries::sort_counts(sql, &board).await?.into_iter();
        let counts = Vec::from_iter(counts.map(|(sort, count)| (contest.order.score(sort), count)));
        scales.insert(contest.id, Scale::of(&counts));
        add_players_on(sql, &board, &mut player_ids).await?;
    }
    if revision > 1 {
        // A player whose only result was struck is on none of the day's boards.
        let week = format!("{CONTEST}.{}", week_of(day));
        add_players_on(sql, &week, &mut player_ids).await?;
    }
    if !point_days::save_scales(sql, day, revision, &scales).await? {
        return Ok(true);
    }
    let days = Vec::from_iter(player_ids.into_iter().map(|id| (id, day)));
    let mut renewed_at = Instant::now();
    for days in days.chunks(AWARDS_A_TRANSACTION) {
        let started = Instant::now();
        award(context, days).await?;
        // Moves get the database for at least half of the time.
        tokio::time::sleep(started.elapsed().max(SHORTEST_PAUSE)).await;
        if renewed_at.elapsed() > LOOK_EVERY {
            if !lease.hold().await? {
                return Ok(false);
            }
            renewed_at = Instant::now();
        }
    }
    point_days::mark_awarded(sql, day, revision).await?;
    Ok(true)
}

/// A page at a time, so that the moves on this thread never wait for a whole board.
async fn add_players_on(sql: &Sql, board: &str, player_ids: &mut BTreeSet<String>) -> Result<()> {
    let mut after = Position::START;
    loop {
        let page = store::pages::after(sql, board.into(), after, PLAYERS_A_PAGE).await?;
        let Some(last) = page.last() else {
            return Ok(());
        };
        after = last.position;
        player_ids.extend(page.into_iter().map(|entry| entry.player_id));
    }
}

fn week_of(day: Date) -> Period {
    Period::containing(PeriodKind::Week, day)
}
