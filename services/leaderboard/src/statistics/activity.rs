//! How many play, day by day. A closed day is counted once and stored, so a year reads as 365 rows.

use std::collections::{BTreeSet, HashMap};
use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::Date;
use wordhall_proto::leaderboard::v1::DayActivity;
use wordhall_runtime::{Context, Result};

use crate::store;
use crate::store::activity::Visit;

const COUNT_EVERY: Duration = Duration::from_secs(600);
/// The days in a row at which each band of streaks starts.
const STREAK_BANDS: [i64; 4] = [1, 2, 7, 30];

pub fn start(context: &Context) {
    let counting = context.clone();
    context.every(COUNT_EVERY, move || store_closed_days(counting.clone()));
}

pub async fn first_uncounted_day(context: &Context) -> Result<Date> {
    let counted = store::activity::last_counted_day(context.sql()).await?;
    Ok(counted.map_or(context.first_day, |day| day.saturating_add(1.day())))
}

async fn store_closed_days(context: Context) -> Result<()> {
    let now = context.steady_now().await?;
    loop {
        let day = first_uncounted_day(&context).await?;
        if !context.calendar.is_closed(day, now) {
            return Ok(());
        }
        let mut visits = HashMap::new();
        let activity = count_day(&context, day, &mut visits).await?;
        let challenges = super::challenge::count_day(context.sql(), day).await?;
        let mut tx = context.sql().begin().await?;
        for counts in &challenges {
            store::challenge_counts::save(&mut tx, counts).await?;
        }
        store::activity::save_day(&mut tx, &activity, visits).await?;
        tx.commit().await?;
    }
}

/// `visits` holds those that are newer than the stored ones, and gains this day's.
pub async fn count_day(
    context: &Context,
    day: Date,
    visits: &mut HashMap<String, Visit>,
) -> Result<DayActivity> {
    let sql = context.sql();
    let mut player_ids = BTreeSet::new();
    for contest in store::contests::played_daily(sql).await? {
        player_ids.extend(store::activity::players_of(sql, &contest.id, day).await?);
    }
    let unknown = player_ids
        .iter()
        .filter(|id| !visits.contains_key(*id))
        .collect();
    let stored = store::activity::last_visits(sql, unknown).await?;
    visits.extend(stored);

    let yesterday = day.saturating_sub(1.day());
    let mut activity = DayActivity {
        date: day.to_string(),
        players: player_ids.len() as i64,
        returning: 0,
        first_in_month: None,
        back_from_last_month: None,
        streaks: vec![0; STREAK_BANDS.len()],
    };
    let month = day.first_of_month();
    let (mut first_in_month, mut back_from_last_month) = (0, 0);
    for player_id in player_ids {
        let last = visits.get(&player_id);
        let days_in_a_row = 1 + last
            .filter(|last| last.day == yesterday)
            .map_or(0, |last| last.days_in_a_row);
        let last_month = last.map(|last| last.day.first_of_month());
        first_in_month += i64::from(last_month != Some(month));
        back_from_last_month += i64::from(last_month == Some(month.saturating_sub(1.month())));
        activity.returning += i64::from(last.is_some());
        activity.streaks[STREAK_BANDS.partition_point(|&start| start <= days_in_a_row) - 1] += 1;
        visits.insert(player_id, Visit { day, days_in_a_row });
    }
    activity.first_in_month = Some(first_in_month);
    activity.back_from_last_month = Some(back_from_last_month);
    Ok(activity)
}
