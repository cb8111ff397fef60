//! Signing in and out.

use axum::http::HeaderMap;
use wordhall_proto::players::v1::*;
use wordhall_runtime::Reason;

use super::identity::{SetCookie, required_token, set_cookie, token};
use super::prelude::*;
use crate::limits::Limit;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(create))
        .routes(routes!(recover))
        .routes(routes!(telegram))
        .routes(routes!(host))
        .routes(routes!(sign_out))
        .routes(routes!(sign_out_others))
}

type Started = (SetCookie, Json<Session>);

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct NewPlayer {
    /// Up to 32 characters of any script. One is made up when it is left out.
    #[schema(
        min_length = 1,
        max_length = 32,
        pattern = r"^[^\x00-\x08\x0E-\x1F\x7F-\x84\x86-\x9F]*$"
    )]
    name: Option<String>,
    /// What a made-up name starts with, in the player's language. `Player` when left out.
    #[schema(max_length = 27)]
    name_prefix: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SignOutOthers {
    /// Random. With the same id the revoked token may ask again, in case the reply was lost.
    #[schema(min_length = 16, max_length = 64)]
    request_id: String,
}

#[derive(Deserialize, ToSchema)]
pub struct Code {
    /// Letter case, dashes and spaces do not matter.
    pub code: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct MiniAppLaunch {
    /// As Telegram gave it to the page.
    init_data: String,
}

#[derive(Deserialize, ToSchema)]
struct HostToken {
    /// A JWT, HS256 under `WORDHALL_SSO_SECRET`, with `sub`, `exp` and an optional `name`.
    token: String,
}

/// Start playing, with no sign-up
#[utoipa::path(
    post,
    path = "/api/players",
    security(()),
    request_body = Option<NewPlayer>,
    responses((status = 201, body = Session)),
)]
async fn create(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    headers: HeaderMap,
    Body(NewPlayer { name, name_prefix }): Body<NewPlayer>,
) -> Result<(StatusCode, Started), Failure> {
    app.limits.count(Limit::NEW_PLAYERS, address)?;
    let session = app
        .clients
        .players()
        .create_player(CreatePlayerRequest { name, name_prefix })
        .await?
        .into_inner()
        .session;
    Ok((
        StatusCode::CREATED,
        start(&app, &headers, session.unwrap_or_default()),
    ))
}

/// Sign in on another device with a recovery code
#[utoipa::path(
    post,
    path = "/api/players/recover",
    security(()),
    request_body = Code,
    responses((status = 200, body = Session)),
)]
async fn recover(
    State(app): State<App>,
    Extension(address): Extension<Address>,
    headers: HeaderMap,
    Body(Code { code }): Body<Code>,
) -> Result<Started, Failure> {
    let recovered = app
        .limits
        .try_code(
            address,
            app.clients.players().recover(RecoverRequest { code }),
        )
        .await?;
    Ok(start(
        &app,
        &headers,
        recovered.into_inner().session.unwrap_or_default(),
    ))
}

/// Sign in from Telegram's Mini App
#[utoipa::path(
    post,
    path = "/api/players/telegram",
    security(()),
    request_body = MiniAppLaunch,
    responses((status = 200, body = Session)),
)]
async fn telegram(
    State(app): State<App>,
    headers: HeaderMap,
    Body(launch): Body<MiniAppLaunch>,
) -> Result<Started, Failure> {
    let bot = app
        .bots
        .telegram
        .as_ref()
        .ok_or_else(|| Reason::NotFound.because("this server has no Telegram bot"))?;
    let user = bot
        .platform
        .verify_launch(&launch.init_data, app.context.now())?;
    let SignInChatResponse { player, token } =
        app.clients.players().sign_in_chat(user).await?.into_inner();
    let player = player.unwrap_or_default();
    Ok(start(
        &app,
        &headers,
        Session {
            player_id: player.id,
            token,
            name: player.name,
        },
    ))
}

/// Sign in as a member of the host's site; a guest who is signed in brings their games along
#[utoipa::path(
    post,
    path = "/api/players/sso",
    security((), ("token" = [])),
    request_body = HostToken,
    responses((status = 200, body = Session)),
)]
async fn host(
    State(app): State<App>,
    headers: HeaderMap,
    Body(body): Body<HostToken>,
) -> Result<Started, Failure> {
    let off = || Reason::NotFound.because("this server has no WORDHALL_SSO_SECRET");
    let claims = app.site.sign_in.as_ref().ok_or_else(off)?.verify(
        &body.token,
        app.context.now(),
        app.options.public_url.as_ref(),
    )?;
    let request = SignInHostRequest {
        subject: claims.sub,
        name: claims.name,
        guest_token: token(&headers),
    };
    let response = app.clients.players().sign_in_host(request).await?;
    Ok(start(
        &app,
        &headers,
        response.into_inner().session.unwrap_or_default(),
    ))
}

/// Remove this browser's cookie
#[utoipa::path(post, path = "/api/players/sign-out", security(()), responses((status = 204)))]
async fn sign_out(State(app): State<App>, headers: HeaderMap) -> (StatusCode, SetCookie) {
    (StatusCode::NO_CONTENT, set_cookie(&app, &headers, ""))
}

/// Revoke all your tokens and codes, and get a new token for this device
#[utoipa::path(
    post,
    path = "/api/players/me/sign-out-others",
    request_body = SignOutOthers,
    responses((status = 200, body = Session)),
)]
async fn sign_out_others(
    State(app): State<App>,
    // A repeat comes with a revoked token, so the players service is the one to judge it.
    _: Visitor,
    headers: HeaderMap,
    body: Result<Body<SignOutOthers>, Failure>,
) -> Result<Started, Failure> {
    let token = required_token(&headers)?;
    let Body(SignOutOthers { request_id }) = body?;
    let request = SignOutOthersRequest { token, request_id };
    let response = app.clients.players().sign_out_others(request).await?;
    let session = response.into_inner().session.unwrap_or_default();
    Ok(start(&app, &headers, session))
}

fn start(app: &App, headers: &HeaderMap, session: Session) -> Started {
    (set_cookie(app, headers, &session.token), Json(session))
}
