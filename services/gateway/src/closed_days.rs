//! The answers of days that have closed. Only the gateway can ask every game for them.

use std::collections::HashMap;
use std::time::Duration;

use wordhall_proto::daily::v1::GetClosedWordRequest;
use wordhall_proto::leaderboard::v1::{AnnounceClosedDayRequest, GetUnannouncedDayRequest};
use wordhall_runtime::Result;

use crate::App;
use crate::games::Game;

const LOOK_EVERY: Duration = Duration::from_secs(3);

pub fn announce_to_webhooks(app: &App) {
    let looking = app.clone();
    app.context
        .every(LOOK_EVERY, move || announce(looking.clone()));
}

/// By calendar, for the games that the site offers and that had a word that day.
pub async fn answers(app: &App, date: &str) -> Result<HashMap<String, String>> {
    let mut answers = HashMap::new();
    for calendar in app.site.games().flat_map(Game::calendars) {
        let request = GetClosedWordRequest {
            game: calendar.id.into(),
            date: date.into(),
        };
        let response = calendar.client(app).get_closed_word(request).await?;
        if let Some(word) = response.into_inner().word {
            answers.insert(calendar.id.into(), word);
        }
    }
    Ok(answers)
}

async fn announce(app: App) -> Result<()> {
    let mut leaderboard = app.clients.leaderboard();
    loop {
        let response = leaderboard
            .get_unannounced_day(GetUnannouncedDayRequest {})
            .await?;
        let Some(date) = response.into_inner().date else {
            return Ok(());
        };
        let answers = answers(&app, &date).await?;
        leaderboard
            .announce_closed_day(AnnounceClosedDayRequest { date, answers })
            .await?;
    }
}
