use std::collections::HashMap;
use std::time::Duration;

use jiff::ToSpan;
use wordhall_proto::leaderboard::v1::{GetActivityRequest, GetActivityResponse};
use wordhall_runtime::{Result, input};

use crate::{Leaderboard, activity, store};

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
        let uncounted = activity::count_closed_days(&self.context, CATCH_UP_FOR).await?;
        let mut days = store::activity::days_from(self.context.sql(), first).await?;
        if !self
            .context
            .calendar
            .is_closed(uncounted, self.context.now())
        {
            let mut visits = HashMap::new();
            for open_day in uncounted.series(1.day()).take_while(|&day| day <= today) {
                let activity = activity::count_day(&self.context, open_day, &mut visits).await?;
                days.extend((open_day >= first).then_some(activity));
            }
        }
        Ok(GetActivityResponse { days })
    }
}
