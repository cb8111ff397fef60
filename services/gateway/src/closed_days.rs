//! The answers of days that have closed. Only the gateway can ask every game for them.

use std::collections::HashMap;
use std::time::Duration;

use wordhall_proto::daily::v1::GetClosedWordRequest;
use wordhall_proto::leaderboard::v1::{AnnounceClosedDayRequest, GetUnannouncedDayRequest};
use wordhall_runtime::Result;

use crate::{App, games};

const LOOK_EVERY: Duration = Duration::from_secs(3);

pub fn announce_to_webhooks(app: &App) {
    let looking = app.clone();
    app.context
        .every(LOOK_EVERY, move || announce(looking.clone()));
}

/// By game, for those that the site offers and that had a word that day.
pub async fn answers(app: &App, date: &str) -> Result<HashMap<String, String>> {
    let mut answers = HashMap::new();
    for game in app.site.games().filter(|game| game.calendar.is_some()) {
        let request = GetClosedWordRequest {
            game: game.name.into(),
            date: date.into(),
        };
        let response = games::calendar_of(app, game.name)?
            .get_closed_word(request)
            .await?;
        answers.extend(
            response
                .into_inner()
                .word
                .map(|word| (game.name.into(), word)),
        );
    }
    Ok(answers)
}

async fn announce(app: App) -> Result<()> {
    let mut leaderboard = app.clients.leaderboard();
    let response = leaderboard
        .get_unannounced_day(GetUnannouncedDayRequest {})
        .await?;
    if let Some(date) = response.into_inner().date {
        let answers = answers(&app, &date).await?;
        leaderboard
            .announce_closed_day(AnnounceClosedDayRequest { date, answers })
            .await?;
    }
    Ok(())
}
