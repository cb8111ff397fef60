//! Who is asking: a bearer token, or the cookie that holds one.

use axum::extract::FromRequestParts;
use axum::http::header::{AUTHORIZATION, COOKIE, SET_COOKIE};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName};
use cookie::time::Duration;
use cookie::{Cookie, CookieBuilder, SameSite};
use wordhall_proto::common::v1::{Origin, Player};
use wordhall_proto::players::v1::AuthenticateRequest;
use wordhall_runtime::Reason;
use wordhall_runtime::http_server::Address;

use crate::App;
use crate::failure::Failure;
use crate::limits::Limit;

pub const COOKIE_NAME: &str = "wordhall_token";
/// Names the player whom a page shows, since another tab may have changed the cookie.
pub const EXPECTED_PLAYER: HeaderName = HeaderName::from_static("wordhall-player");
/// The longest that browsers allow. Each visit renews it.
const COOKIE_LIFETIME: Duration = Duration::days(400);

pub struct SignedIn(pub Player);

/// A signed-in player whose move may end a daily game, and where it comes from.
pub struct Moving(pub Player, pub Option<Origin>);

/// For routes that anybody may read, where a stale cookie must not shut a visitor out.
pub struct Visitor(pub Option<Player>);

impl FromRequestParts<App> for SignedIn {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Failure> {
        let (player, _) = authenticate(&parts.headers, app).await?;
        Ok(Self(player))
    }
}

impl FromRequestParts<App> for Moving {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Failure> {
        let (player, player_created_at) = authenticate(&parts.headers, app).await?;
        let origin = parts.extensions.get::<Address>().map(|address| Origin {
            address_hash: hex::encode(
                &app.context.secret.derive("address", &address.to_string())[..12],
            ),
            player_created_at,
        });
        Ok(Self(player, origin))
    }
}

/// Returns the player, and when they were made.
async fn authenticate(headers: &HeaderMap, app: &App) -> Result<(Player, i64), Failure> {
    let request = AuthenticateRequest {
        token: required_token(headers)?,
    };
    let reply = app
        .clients
        .players()
        .authenticate(request)
        .await?
        .into_inner();
    let player = reply.player.unwrap_or_default();
    app.limits.count(Limit::PLAYER, &player.id)?;
    if headers
        .get(EXPECTED_PLAYER)
        .is_some_and(|expected| *expected != player.id)
    {
        return Err(Failure(Reason::StaleMove.because(
            "another player is signed in than the one that this was meant for",
        )));
    }
    Ok((player, reply.created_at))
}

impl FromRequestParts<App> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Failure> {
        if token(&parts.headers).is_none() {
            return Ok(Self(None));
        }
        match SignedIn::from_request_parts(parts, app).await {
            Err(Failure(error))
                if matches!(error.reason, Reason::Unauthenticated | Reason::Banned) =>
            {
                Ok(Self(None))
            }
            signed_in => Ok(Self(Some(signed_in?.0))),
        }
    }
}

impl Visitor {
    /// Empty for a stranger.
    pub fn id(self) -> String {
        self.0.map(|player| player.id).unwrap_or_default()
    }
}

pub fn required_token(headers: &HeaderMap) -> Result<String, Failure> {
    let advice = "sign in with `Authorization: Bearer <token>`; get a token from POST /api/players";
    token(headers).ok_or_else(|| Failure(Reason::Unauthenticated.because(advice)))
}

pub fn token(headers: &HeaderMap) -> Option<String> {
    bearer_token(headers).or_else(|| cookie_value(headers, COOKIE_NAME))
}

pub fn bearer_token(headers: &HeaderMap) -> Option<String> {
    let (scheme, token) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme
        .eq_ignore_ascii_case("bearer")
        .then(|| token.trim().into())
}

pub fn cookie_value(headers: &HeaderMap, name: &str) -> Option<String> {
    let lines = headers
        .get_all(COOKIE)
        .into_iter()
        .map(|line| String::from_utf8_lossy(line.as_bytes()));
    lines
        .flat_map(Cookie::split_parse)
        .flatten()
        .find(|cookie| cookie.name() == name)
        .map(|cookie| cookie.value().into())
}

pub type SetCookie = [(HeaderName, String); 1];

/// An empty token removes the cookie.
pub fn set_cookie(app: &App, request: &HeaderMap, token: &str) -> SetCookie {
    let cookie = Cookie::build((COOKIE_NAME, token))
        .same_site(SameSite::Lax)
        .max_age(COOKIE_LIFETIME);
    cookie_header(app, request, cookie)
}

/// `X-Forwarded-Proto` can only make a cookie stricter, so anybody may send that.
pub fn cookie_header(app: &App, request: &HeaderMap, cookie: CookieBuilder) -> SetCookie {
    let is_https = app
        .options
        .public_url
        .as_ref()
        .is_some_and(|url| url.scheme() == "https")
        || request
            .get("x-forwarded-proto")
            .is_some_and(|scheme| scheme == "https");
    let path = match app.options.path_prefix() {
        "" => "/",
        prefix => prefix,
    };
    let mut cookie = cookie
        .path(path.to_owned())
        .http_only(true)
        .secure(is_https)
        .build();
    if cookie.value().is_empty() {
        cookie.set_max_age(Duration::ZERO);
    }
    [(SET_COOKIE, cookie.to_string())]
}
