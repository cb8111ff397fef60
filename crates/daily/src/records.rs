//! Plays as a whole: where one stands, a player's record and export, and how a day went.

use std::time::Duration;

use wordhall_proto::daily::v1::*;
use wordhall_rules::contests::BoardId;
use wordhall_rules::daily::Play;
use wordhall_runtime::Result;
use wordhall_runtime::rpc::deadline;

use crate::store::{custom, plays};
use crate::{Daily, Game, Saved};

/// The move has been made by then, so its reply does not wait long for the leaderboard.
const STREAK_WAIT: Duration = Duration::from_secs(1);

pub(crate) fn status(ended_at: Option<i64>, is_won: bool) -> Status {
    match (ended_at, is_won) {
        (None, _) => Status::Playing,
        (_, true) => Status::Won,
        (_, false) => Status::Lost,
    }
}

impl<G: Game> Daily<G> {
    /// Without the language and the share text, which are the game's.
    pub async fn standing(&self, saved: &Saved<G>) -> Result<Standing> {
        let summary = saved.play.summary();
        let mut standing = Standing {
            status: status(summary.ended_at, summary.is_won).into(),
            guess_count: summary.guesses,
            byline: saved.day.byline.for_player(summary.ended_at.is_some()),
            ..Standing::default()
        };
        if let Some(maker) = &saved.maker {
            let code = &saved.day.public_id;
            standing.code = Some(code.clone());
            standing.maker_name.clone_from(&maker.name);
            standing.is_mine = maker.id == saved.player.id;
            if standing.is_mine {
                standing.friends = self.friends(code, maker).await?;
            }
            return Ok(standing);
        }
        let date = saved.day.date;
        let contest_id = self.game.contest_id();
        if summary.ended_at.is_some() {
            let streak = self.streak(&saved.player.id, Some((date, summary)));
            let streak = deadline::within(STREAK_WAIT, streak).await;
            standing.streak = streak.ok().map(|streak| streak.current);
        }
        Ok(Standing {
            ranked: self.is_ranked(date, summary),
            date: Some(date.to_string()),
            number: Some(self.context.day_number(date)),
            leaderboard_id: Some(BoardId::of_day(contest_id, date).to_string()),
            next_at: Some(self.context.calendar.next_at(date)),
            closes_at: Some(self.context.calendar.closes_at(date)),
            ..standing
        })
    }

    pub(crate) async fn get_record(&self, request: GetRecordRequest) -> Result<GetRecordResponse> {
        let summaries = self.summaries_of(&request.player_id).await?;
        let latest = summaries
            .iter()
            .find(|(_, summary)| summary.ended_at.is_some());
        let streak = self.streak(&request.player_id, latest.copied()).await?;
        let mut record = GetRecordResponse {
            streak: streak.current,
            longest_streak: streak.longest,
            first_date: self.context.first_day.min(self.context.today()).to_string(),
            made: self.made_by(&request.player_id).await?,
            ..GetRecordResponse::default()
        };
        for (date, summary) in summaries {
            let ranked = summary.ended_at.is_some() && self.is_ranked(date, summary);
            record.played += u32::from(ranked);
            record.won += u32::from(ranked && summary.is_won);
            record.days.push(PlayedDay {
                date: date.to_string(),
                status: status(summary.ended_at, summary.is_won).into(),
                guesses: summary.guesses,
                ranked,
            });
        }
        Ok(record)
    }

    pub(crate) async fn export_player(
        &self,
        request: ExportPlayerRequest,
    ) -> Result<ExportPlayerResponse> {
        let name = self.game.name();
        let mut exported = Vec::new();
        for (game, is_custom) in [(name.to_owned(), false), (custom::plays_key(name), true)] {
            for (place, json) in
                plays::of_player(self.context.sql(), &game, &request.player_id).await?
            {
                let play: G::Play = serde_json::from_str(&json)?;
                let summary = play.summary();
                exported.push(ExportedPlay {
                    code: is_custom.then(|| place.clone()),
                    date: (!is_custom).then_some(place),
                    status: status(summary.ended_at, summary.is_won).into(),
                    words: play.words(),
                });
            }
        }
        Ok(ExportPlayerResponse {
            plays: exported,
            made: self.made_by(&request.player_id).await?,
        })
    }

    pub(crate) async fn get_day_stats(
        &self,
        request: GetDayStatsRequest,
    ) -> Result<GetDayStatsResponse> {
        let date = self.context.playable_day(&request.date)?;
        let closes_at = self.context.calendar.closes_at(date);
        let mut stats = GetDayStatsResponse::default();
        for tally in plays::tally(self.context.sql(), self.game.name(), date, closes_at).await? {
            stats.started += tally.started as u32;
            stats.finished += tally.finished as u32;
            stats.won += tally.won as u32;
            if tally.won > 0 && tally.guesses > 0 {
                stats.won_on_guess.resize(tally.guesses as usize - 1, 0);
                stats.won_on_guess.push(tally.won as u32);
            }
        }
        Ok(stats)
    }
}
