use std::time::Duration;

use axum::http::HeaderMap;
use wordhall_proto::common::v1::Player;
use wordhall_proto::dictionary::v1::ListLanguagesRequest;
use wordhall_runtime::Reason;
use wordhall_runtime::rpc::deadline;

use super::challenge::DEFAULT_LANGUAGE;
use super::identity::{COOKIE_NAME, SetCookie, cookie_value, set_cookie};
use super::prelude::*;
use crate::links::public_link;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(get))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Info {
    site_name: String,
    /// Those that this site offers.
    games: Vec<&'static str>,
    today: String,
    /// Today's, from 1 on the site's first day.
    day_number: u32,
    /// The server's clock, for countdowns.
    now: i64,
    next_at: i64,
    time_zone: String,
    /// Of the Daily Challenge and duels.
    languages: Vec<String>,
    /// Those in which the pages are offered, the default first.
    interface_languages: Vec<String>,
    /// When the caller is signed in.
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<Player>,
    /// The caller's token is that of a banned player. It works again if the ban is lifted.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    is_banned: bool,
    /// The bot's username.
    #[serde(skip_serializing_if = "Option::is_none")]
    telegram_bot: Option<String>,
    /// Likewise, on Discord.
    #[serde(skip_serializing_if = "Option::is_none")]
    discord_bot: Option<String>,
    /// What invitation links start with.
    #[serde(skip_serializing_if = "Option::is_none")]
    public_url: Option<String>,
}

/// The day, the languages, and who is signed in
#[utoipa::path(
    get,
    path = "/api/info",
    security((), ("token" = [])),
    responses((status = 200, body = Info)),
)]
async fn get(
    State(app): State<App>,
    signed_in: Result<SignedIn, Failure>,
    headers: HeaderMap,
) -> Result<(Option<SetCookie>, Json<Info>), Failure> {
    let (player, is_banned) = match signed_in {
        Ok(SignedIn(player)) => (Some(player), false),
        Err(Failure(error)) if error.reason == Reason::Banned => (None, true),
        Err(Failure(error)) if error.reason == Reason::Unauthenticated => (None, false),
        Err(failure) => return Err(failure),
    };
    let renewed = cookie_value(&headers, COOKIE_NAME)
        .filter(|_| player.is_some() || is_banned)
        .map(|token| set_cookie(&app, &headers, &token));
    let now = app.context.now();
    let today = app.context.calendar.day_at(now);
    let look = app.looks.current();
    let info = Info {
        site_name: look.name.clone(),
        games: look.games.clone(),
        today: today.to_string(),
        day_number: app.context.day_number(today),
        is_banned,
        now,
        next_at: app.context.calendar.next_at(today),
        time_zone: app.options.time_zone.clone(),
        languages: languages(&app).await,
        interface_languages: look.languages.clone(),
        player,
        telegram_bot: app
            .bots
            .telegram
            .as_ref()
            .and_then(|bot| Some(bot.username()?.into())),
        discord_bot: app
            .bots
            .discord
            .as_ref()
            .and_then(|bot| Some(bot.username()?.into())),
        public_url: public_link(&app.options, ""),
    };
    Ok((renewed, Json(info)))
}

/// Every page asks for this, also those of games that need no dictionary, so its outage must not
/// fail them.
async fn languages(app: &App) -> Vec<String> {
    let list = async {
        Ok(app
            .clients
            .dictionary()
            .list_languages(ListLanguagesRequest {})
            .await?
            .into_inner()
            .languages)
    };
    deadline::within(Duration::from_secs(1), list)
        .await
        .unwrap_or_else(|_| vec![DEFAULT_LANGUAGE.into()])
}
