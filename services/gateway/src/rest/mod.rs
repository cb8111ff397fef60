//! The REST adapter: each route turns a request into an RPC, and returns the RPC's message as JSON.

pub mod bonus;
pub mod chain;
pub mod challenge;
mod daily;
pub mod define;
mod doantu;
pub mod duels;
mod extract;
pub mod identity;
mod info;
mod leaderboards;
mod leagues;
mod player_data;
mod profile;
mod rooms;
mod sessions;
mod shares;
mod streams;
mod tops;

pub use extract::parse_json;
pub use identity::{COOKIE_NAME, EXPECTED_PLAYER};
pub use streams::OpenStreams;
pub use tops::SharedTops;
use tower_http::compression::CompressionLayer;
use tower_http::compression::predicate::{NotForContentType, Predicate, SizeAbove};
use utoipa_axum::router::OpenApiRouter;
use wordhall_proto::doantu_game::v1::Variant;

use crate::App;
use crate::site::Site;

/// What every file of routes needs.
pub mod prelude {
    pub use axum::Json;
    pub use axum::extract::{Extension, State};
    pub use axum::http::StatusCode;
    pub use serde::{Deserialize, Serialize};
    pub use utoipa::{IntoParams, ToSchema};
    pub use utoipa_axum::router::OpenApiRouter;
    pub use utoipa_axum::routes;
    pub use wordhall_runtime::http_server::Address;

    pub use super::extract::{Body, Path, Query, request_id};
    pub use super::identity::{Moving, SignedIn, Visitor};
    pub(crate) use crate::App;
    pub use crate::failure::Failure;

    pub type Reply<T> = Result<Json<T>, Failure>;

    /// The one field of an RPC's response, which the service always sets.
    pub fn reply<T: Default>(field: Option<T>) -> Reply<T> {
        Ok(Json(field.unwrap_or_default()))
    }
}

pub fn routes(site: &Site) -> OpenApiRouter<App> {
    let mut routes = OpenApiRouter::new()
        .merge(info::routes())
        .merge(sessions::routes())
        .merge(profile::routes())
        .merge(player_data::routes())
        .merge(leaderboards::routes())
        .merge(shares::routes())
        .merge(leagues::routes());
    for game in site.games() {
        routes = routes.merge((game.routes)());
    }
    routes
}

/// Doantu and semantle have the same routes under two prefixes.
pub fn round_routes(prefix: &str, variant: Variant) -> OpenApiRouter<App> {
    // An ending lists 1,000 words. A move's reply is not worth the time.
    let is_worth_it = SizeAbove::new(32 * 1024).and(NotForContentType::SSE);
    let routes = doantu::routes()
        .merge(daily::routes())
        .merge(rooms::routes())
        .layer(axum::Extension(variant))
        .layer(CompressionLayer::new().compress_when(is_worth_it));
    OpenApiRouter::new().nest(prefix, routes)
}
