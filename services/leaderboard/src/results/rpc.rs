//! Results that a game or a host reports.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use futures::future::try_join_all;
use wordhall_proto::leaderboard::v1::*;
use wordhall_rules::contests::RowDetail;
use wordhall_rules::points;
use wordhall_runtime::{Reason, Result, input};

use crate::results::batch::Submission;
use crate::results::result::ContestResult;
use crate::{Leaderboard, store};

/// Thousands of these add up to a number that JavaScript still holds exactly.
const SCORES: RangeInclusive<i64> = -1_000_000_000_000..=1_000_000_000_000;
/// Those whose days have four digits.
const YEARS: RangeInclusive<i16> = 1970..=9998;

const MAX_RESULTS_A_CALL: usize = 10;

impl Leaderboard {
    pub(crate) async fn record_result(
        &self,
        request: RecordResultRequest,
    ) -> Result<RecordResultResponse> {
        let stored = self
            .recorder
            .record(self.submission(request).await?)
            .await?;
        Ok(RecordResultResponse {
            rank: stored.and_then(|result| result.first_rank),
        })
    }

    async fn submission(&self, request: RecordResultRequest) -> Result<Submission> {
        let player = input::player(request.player)?;
        input::id("key", &request.key)?;
        let contest = store::contests::get(self.context.sql(), &request.contest_id).await?;
        if contest.row_detail == RowDetail::Replay {
            return Err(Reason::Forbidden
                .because("this contest's scores come only from replaying a submission"));
        }
        if contest.id == points::CONTEST {
            return Err(Reason::Forbidden.because("points come only from the daily games' results"));
        }
        if request.score.is_some_and(|score| !SCORES.contains(&score)) {
            return Err(Reason::InvalidRequest.because(format_args!(
                "score is {} to {}",
                SCORES.start(),
                SCORES.end()
            )));
        }
        let played_at = request.played_at.unwrap_or_else(|| self.context.now());
        let day = match request.date.as_str() {
            "" => self.context.calendar.day_at(played_at),
            date => input::date(date)?,
        };
        if !YEARS.contains(&day.year()) {
            return Err(Reason::InvalidRequest.because(format_args!("nothing was played on {day}")));
        }
        let mut result = ContestResult {
            player_id: player.id,
            contest_id: contest.id,
            key: request.key,
            day,
            score: request.score,
            revision: request.revision,
            played_at,
            reached_at: request.reached_at.unwrap_or(played_at),
            chat_id: request.chat_id,
            ..ContestResult::default()
        };
        if let Some(evidence) = request.evidence {
            self.fair_play.examine(&mut result, evidence).await?;
        }
        Ok(Submission {
            result,
            player_name: player.name,
            is_late: false,
            wrong_claim: None,
            is_member: player.telegram_id.is_some(),
            fingerprint: None,
        })
    }

    pub(crate) async fn record_results(
        &self,
        request: RecordResultsRequest,
    ) -> Result<RecordResultsResponse> {
        input::within(
            "the number of results",
            request.results.len(),
            1..=MAX_RESULTS_A_CALL,
        )?;
        let requests = request.results.into_iter();
        let mut submissions =
            try_join_all(requests.map(|request| self.submission(request))).await?;
        // They are parts of one game, so a doubt about one is a doubt about all.
        let flags: BTreeSet<_> = submissions
            .iter()
            .flat_map(|part| part.result.flags.clone())
            .collect();
        for part in &mut submissions {
            part.result.flags = flags.iter().copied().collect();
        }
        try_join_all(
            submissions
                .into_iter()
                .map(|part| self.recorder.record(part)),
        )
        .await?;
        Ok(RecordResultsResponse {})
    }
}
