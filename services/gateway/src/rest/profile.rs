//! The signed-in player's own name and codes.

use axum::http::HeaderMap;
use wordhall_proto::common::v1::Player;
use wordhall_proto::doantu_game::v1::{Seat, Variant};
use wordhall_proto::players::v1::*;

use super::identity::{SetCookie, set_cookie};
use super::prelude::*;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get, rename, delete))
        .routes(routes!(recovery_code))
        .routes(routes!(link_code))
}

#[derive(Deserialize, ToSchema)]
pub struct Name {
    /// Up to 32 characters of any script. A blank or offensive one gets `invalid_name`.
    #[schema(
        min_length = 1,
        max_length = 32,
        pattern = r"^[^\x00-\x08\x0E-\x1F\x7F-\x84\x86-\x9F]*$"
    )]
    pub name: String,
}

/// The signed-in player
#[utoipa::path(get, path = "/api/players/me", responses((status = 200, body = Profile)))]
pub async fn get(State(app): State<App>, SignedIn(player): SignedIn) -> Reply<Profile> {
    let request = GetProfileRequest {
        player_id: player.id,
    };
    let response = app.clients.players().get_profile(request).await?;
    reply(response.into_inner().profile)
}

/// Change your name, on every board
#[utoipa::path(
    patch,
    path = "/api/players/me",
    request_body = Name,
    responses((status = 200, body = Profile)),
)]
async fn rename(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    Body(Name { name }): Body<Name>,
) -> Reply<Profile> {
    let request = RenamePlayerRequest {
        player_id: player.id,
        name,
        by_moderator: false,
    };
    let response = app.clients.players().rename_player(request).await?;
    reply(response.into_inner().profile)
}

/// Erase yourself and all your games, for good
#[utoipa::path(delete, path = "/api/players/me", responses((status = 204)))]
async fn delete(
    State(app): State<App>,
    SignedIn(player): SignedIn,
    headers: HeaderMap,
) -> Result<(StatusCode, SetCookie), Failure> {
    app.clients
        .players()
        .delete_player(DeletePlayerRequest {
            player_id: player.id,
        })
        .await?;
    Ok((StatusCode::NO_CONTENT, set_cookie(&app, &headers, "")))
}

/// Make a recovery code, in place of any earlier one
#[utoipa::path(
    post,
    path = "/api/players/me/recovery-code",
    responses((status = 200, body = IssueCodeResponse)),
)]
async fn recovery_code(
    State(app): State<App>,
    SignedIn(player): SignedIn,
) -> Reply<IssueCodeResponse> {
    issue(&app, player, CodeKind::Recovery).await
}

/// Make a one-time code to send to the bot as `/link <code>`
#[utoipa::path(
    post,
    path = "/api/players/me/link-code",
    responses((status = 200, body = IssueCodeResponse)),
)]
async fn link_code(State(app): State<App>, SignedIn(player): SignedIn) -> Reply<IssueCodeResponse> {
    issue(&app, player, CodeKind::Link).await
}

async fn issue(app: &App, player: Player, kind: CodeKind) -> Reply<IssueCodeResponse> {
    let request = IssueCodeRequest {
        player_id: player.id,
        kind: kind.into(),
    };
    let response = app.clients.players().issue_code(request).await?;
    Ok(Json(response.into_inner()))
}

/// A player at their own round.
pub fn seat(player: &Player, variant: Variant) -> Option<Seat> {
    Some(Seat {
        variant: variant.into(),
        player: Some(player.clone()),
        chat_id: None,
    })
}
