//! Clears the details of days that are older than the operator wants to keep.

use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::Date;

use crate::{Context, Result, ServiceName, input};

const LOOK_EVERY: Duration = Duration::from_secs(3600);

/// Calls `clear` for each day, oldest first, once it is no longer kept. It returns how
/// many games it changed, and may be called again for the same day.
pub fn day_by_day<Work>(context: &Context, service: ServiceName, clear: fn(Context, Date) -> Work)
where
    Work: Future<Output = Result<u64>> + Send + 'static,
{
    every_hour(context, move |context, first_kept| async move {
        let fact = format!("{service} keeps details from");
        let first = context.stores.fact(&fact).await?;
        let first = first
            .as_deref()
            .map_or(Ok(context.first_day), input::date)?;
        for day in first.series(1.day()).take_while(|&day| day < first_kept) {
            let games = clear(context.clone(), day).await?;
            tracing::info!(%service, %day, games, "cleared a day's details");
            context
                .stores
                .save_fact(&fact, &day.saturating_add(1.day()).to_string())
                .await?;
        }
        Ok(())
    });
}

/// Calls `clear` with the first day that is still kept. It does nothing without a retention period.
pub fn every_hour<Work>(
    context: &Context,
    clear: impl Fn(Context, Date) -> Work + Clone + Send + 'static,
) where
    Work: Future<Output = Result<()>> + Send,
{
    let Some(kept_days) = context.retention_days else {
        return;
    };
    let clearing = context.clone();
    context.every(LOOK_EVERY, move || {
        let context = clearing.clone();
        let clear = clear.clone();
        async move {
            let today = context.calendar.day_at(context.steady_now().await?);
            clear(context, today.saturating_sub(i64::from(kept_days).days())).await
        }
    });
}
