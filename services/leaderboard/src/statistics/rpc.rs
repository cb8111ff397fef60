use std::collections::HashMap;
use std::time::{Duration, Instant};

use jiff::ToSpan;
use wordhall_proto::leaderboard::v1::{GetActivityRequest, GetActivityResponse};
use wordhall_runtime::{Result, input};

use crate::statistics::activity;
use crate::{Leaderboard, store};

const MAX_DAYS: usize = 366;
/// A longer backlog, as after an upgrade, is left to the background.
const CATCH_UP_FOR: Duration = Duration::from_secs(2);

impl Leaderboard {
    pub(crate) async fn get_activity(
        &self,
        request: GetActivityRequest,
    ) -> Result<GetActivityResponse> {
        let count = input::within("days", request.days, 1..=MAX_DAYS)?;
        let today = self.context.today();
        let first = today.saturating_sub((count as i64 - 1).days());
        let uncounted = activity::first_uncounted_day(&self.context).await?;
        let mut days = store::activity::days_from(self.context.sql(), first).await?;
        // The background may have stored another meanwhile.
        days.retain(|day| day.date < uncounted.to_string());
        let started = Instant::now();
        let mut visits = HashMap::new();
        for day in uncounted
            .series(1.day())
            .take_while(|&day| day <= today && started.elapsed() < CATCH_UP_FOR)
        {
            let activity = activity::count_day(&self.context, day, &mut visits).await?;
            // Once the background has stored a day, its visits would count twice here.
            if activity::first_uncounted_day(&self.context).await? != uncounted {
                break;
            }
            if day >= first {
                days.push(activity);
            }
        }
        Ok(GetActivityResponse { days })
    }
}
