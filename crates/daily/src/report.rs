//! What the leaderboard is told of a play, and the streak that it counts from that.

use jiff::civil::Date;
use wordhall_proto::common::v1::Origin;
use wordhall_proto::leaderboard::v1::*;
use wordhall_rules::daily::{ContestScore, Play, Summary};
use wordhall_runtime::Result;

use crate::{Daily, Game, Saved, store};

impl<G: Game> Daily<G> {
    /// Whether a play counts for boards and streaks, or still can.
    pub fn is_ranked(&self, date: Date, summary: Summary) -> bool {
        let ended_at = summary.ended_at.unwrap_or_else(|| self.context.now());
        !self.context.calendar.is_closed(date, ended_at)
    }

    /// `latest` is the player's newest play, whose result may still be on its way.
    pub async fn streak(&self, player_id: &str, latest: Option<(Date, Summary)>) -> Result<Streak> {
        let has_result = |&(date, summary): &(Date, Summary)| {
            summary.ended_at.is_some() && self.is_ranked(date, summary)
        };
        let request = GetStreakRequest {
            player_id: player_id.into(),
            contest_id: self.game.contest_id().into(),
            excused_dates: store::days::excused(self.context.sql(), self.game.name()).await?,
            latest: latest.filter(has_result).map(|(date, summary)| DayOutcome {
                date: date.to_string(),
                won: summary.is_won,
            }),
        };
        let response = self.engine.leaderboard.clone().get_streak(request).await?;
        Ok(response.into_inner().streak.unwrap_or_default())
    }

    /// Empty unless the play has a day, and ended before that closed.
    pub(crate) fn ranked_scores(&self, saved: &Saved<G>) -> Vec<ContestScore> {
        let closes_at = self.context.calendar.closes_at(saved.day.date);
        match saved.play.summary().ended_at {
            Some(ended_at) if ended_at < closes_at && saved.maker.is_none() => {
                self.game.scores(&saved.play, closes_at)
            }
            _ => Vec::new(),
        }
    }

    /// `None` if the move did not change what the play counts for.
    pub(crate) fn new_results(
        &self,
        saved: &Saved<G>,
        scores_before: Vec<ContestScore>,
        origin: Option<Origin>,
    ) -> Option<RecordResultsRequest> {
        let date = saved.day.date;
        let scores = self.ranked_scores(saved);
        if scores == scores_before {
            return None;
        }
        let summary = saved.play.summary();
        let mut request = RecordResultsRequest::of_day(
            &saved.player,
            &date.to_string(),
            summary.ended_at?,
            scores,
        );
        if scores_before.is_empty() {
            request.results.first_mut()?.evidence = Some(Evidence {
                origin,
                guesses: summary.guesses,
                hints: summary.hints,
                ..G::evidence(&saved.play)
            });
        }
        Some(request)
    }
}
