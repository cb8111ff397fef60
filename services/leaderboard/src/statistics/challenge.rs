//! How each day's Challenge went. A closed day's counts are stored with its activity.

use jiff::ToSpan;
use jiff::civil::Date;
use wordhall_proto::daily::v1::GameDay;
use wordhall_proto::leaderboard::v1::*;
use wordhall_rules::contests::{RowDetail, challenge_contest_id};
use wordhall_runtime::sql::Sql;
use wordhall_runtime::{Result, input};

use super::activity;
use crate::store::challenge_counts::{self, Counts};
use crate::{Leaderboard, store};

impl Leaderboard {
    pub(crate) async fn list_challenge_days(
        &self,
        request: ListChallengeDaysRequest,
    ) -> Result<ListChallengeDaysResponse> {
        let sql = self.context.sql();
        let (first, last) = self
            .context
            .report_span(&request.from_date, &request.to_date)?;
        let uncounted = activity::first_uncounted_day(&self.context).await?;
        let mut all =
            challenge_counts::between(sql, first, last.min(uncounted.saturating_sub(1.day())))
                .await?;
        for day in first
            .max(uncounted)
            .series(1.day())
            .take_while(|&day| day <= last)
        {
            all.extend(count_day(sql, day).await?);
        }
        let message = |counts: Counts| GameDay {
            date: counts.day,
            game: counts.contest_id,
            started: counts.started as u32,
            finished: counts.finished as u32,
            won: counts.finished as u32,
            median_seconds: counts.median_seconds.max(0) as u32,
            shares: counts.shares as u32,
            puzzle: None,
        };
        Ok(ListChallengeDaysResponse {
            days: all.into_iter().map(message).collect(),
        })
    }

    pub(crate) async fn note_challenge_share(
        &self,
        request: NoteChallengeShareRequest,
    ) -> Result<NoteChallengeShareResponse> {
        let day = self.context.playable_day(&request.date)?;
        let contest_id = challenge_contest_id(input::id("language", &request.language)?);
        challenge_counts::mark_shared(
            self.context.sql(),
            input::id("player_id", &request.player_id)?,
            &contest_id,
            day,
        )
        .await?;
        Ok(NoteChallengeShareResponse {})
    }
}

/// In each language that anybody has submitted in.
pub async fn count_day(sql: &Sql, day: Date) -> Result<Vec<Counts>> {
    let mut all = Vec::new();
    for contest in store::contests::played_daily(sql).await? {
        if contest.row_detail == RowDetail::Replay {
            all.push(challenge_counts::count(sql, &contest.id, day).await?);
        }
    }
    Ok(all)
}
