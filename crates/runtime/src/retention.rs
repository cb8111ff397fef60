//! Clears the details of days that are older than the operator wants to keep.

use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::Date;

use crate::{Context, Result, ServiceName, input};

const LOOK_EVERY: Duration = Duration::from_secs(3600);

/// Calls `clear` for each day, oldest first, once `kept_days` have passed since its end. It returns
/// how many games it changed, and may be called again for the same day.
pub fn start<Work>(
    context: &Context,
    service: ServiceName,
    kept_days: u16,
    clear: fn(Context, Date) -> Work,
) where
    Work: Future<Output = Result<u64>> + Send + 'static,
{
    let clearing = context.clone();
    context.every(LOOK_EVERY, move || {
        let context = clearing.clone();
        async move {
            let fact = format!("{service} keeps details from");
            let first = context.stores.fact(&fact).await?;
            let first = first
                .as_deref()
                .map_or(Ok(context.first_day), input::date)?;
            let today = context.calendar.day_at(context.steady_now().await?);
            let first_kept = today.saturating_sub(i64::from(kept_days).days());
            for day in first.series(1.day()).take_while(|&day| day < first_kept) {
                let games = clear(context.clone(), day).await?;
                tracing::info!(%service, %day, games, "cleared a day's details");
                context
                    .stores
                    .save_fact(&fact, &day.saturating_add(1.day()).to_string())
                    .await?;
            }
            Ok(())
        }
    });
}
