//! Counts that a result was shared, for the editors' reports.

use wordhall_proto::daily::v1::NoteShareRequest;
use wordhall_proto::leaderboard::v1::NoteChallengeShareRequest;

use super::challenge::DEFAULT_LANGUAGE;
use super::prelude::*;
use crate::games;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(note_share))
}

#[derive(Deserialize, ToSchema)]
struct Share {
    /// A daily game, as in `WORDHALL_GAMES`.
    game: String,
    /// For a game that has several; `en` when left out.
    language: Option<String>,
    /// Today when left out.
    #[schema(format = Date)]
    date: Option<String>,
}

/// Note that you have shared a day's result; it counts once
#[utoipa::path(post, path = "/api/shares", request_body = Share, responses((status = 204)))]
async fn note_share(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Body(share): Body<Share>,
) -> Result<StatusCode, Failure> {
    let date = share.date.unwrap_or_default();
    if share.game == "challenge" {
        let language = share.language.unwrap_or(DEFAULT_LANGUAGE.into());
        let request = NoteChallengeShareRequest {
            player_id: player.id,
            language,
            date,
        };
        app.clients
            .leaderboard()
            .note_challenge_share(request)
            .await?;
    } else {
        let calendar = games::calendar(&app, &share.game, share.language.as_deref())?;
        let request = NoteShareRequest {
            game: calendar.id.into(),
            player_id: player.id,
            date,
        };
        calendar.client(&app).note_share(request).await?;
    }
    Ok(StatusCode::NO_CONTENT)
}
