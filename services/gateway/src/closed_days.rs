//! The answers of days that have closed. Only the gateway can ask every game for them.

use std::collections::HashMap;
use std::time::Duration;

use wordhall_proto::leaderboard::v1::{AnnounceClosedDayRequest, GetUnannouncedDayRequest};
use wordhall_proto::{define_game, doantu_game};
use wordhall_runtime::Result;

use crate::App;
use crate::site::ROUND_GAMES;

const LOOK_EVERY: Duration = Duration::from_secs(3);

pub fn announce_to_webhooks(app: &App) {
    let looking = app.clone();
    app.context
        .every(LOOK_EVERY, move || announce(looking.clone()));
}

/// By game, for those that the site offers and that had a word that day.
pub async fn answers(app: &App, date: &str) -> Result<HashMap<String, String>> {
    let mut answers = HashMap::new();
    if app.site.offers("define") {
        let request = define_game::v1::GetClosedWordRequest { date: date.into() };
        let word = app
            .clients
            .define()
            .get_closed_word(request)
            .await?
            .into_inner()
            .word;
        answers.extend(word.map(|word| ("define".into(), word)));
    }
    for (game, variant) in ROUND_GAMES {
        if app.site.offers(game) {
            let request = doantu_game::v1::GetClosedWordRequest {
                variant: variant.into(),
                date: date.into(),
            };
            let word = app
                .clients
                .doantu()
                .get_closed_word(request)
                .await?
                .into_inner()
                .word;
            answers.extend(word.map(|word| (game.into(), word)));
        }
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
