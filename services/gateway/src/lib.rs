//! Wordhall's public side: REST, the web client and the chat bots. It holds no rules, and reaches the
//! games only by gRPC.

mod admin;
mod body;
pub mod chat;
pub mod checks;
mod clients;
mod closed_days;
mod failure;
pub mod games;
mod health;
mod limits;
mod links;
mod middleware;
mod openapi;
mod rest;
pub mod site;
mod web;

use std::sync::Arc;

use axum::Router;
use axum::http::HeaderValue;
use futures::FutureExt;
use futures::future::BoxFuture;
use tokio::sync::Semaphore;
use url::Url;
use wordhall_runtime::{Context, ServiceName, Stores, http_server, rpc};

use chat::{discord, telegram};
use site::Site;

pub struct Options {
    pub public_url: Option<Url>,
    pub time_zone: String,
    pub rate_limit: bool,
    pub max_in_flight: usize,
    /// Only its trusted proxies may say, in `X-Forwarded-For`, whom they speak for.
    pub connections: http_server::Options,
    pub cors_origins: Vec<HeaderValue>,
    pub telegram: Option<telegram::Options>,
    pub discord: Option<discord::Options>,
}

impl Options {
    /// The public URL's path, such as `/games`. Empty for a site at the root.
    fn path_prefix(&self) -> &str {
        self.public_url
            .as_ref()
            .map_or("", |url| url.path().trim_end_matches('/'))
    }
}

struct Gateway {
    context: Context,
    options: Options,
    clients: clients::Clients,
    site: Site,
    looks: site::looks::Looks,
    limits: limits::Limits,
    streams: rest::OpenStreams,
    tops: rest::SharedTops,
    in_flight: Semaphore,
    bots: chat::Bots,
}

type App = Arc<Gateway>;

pub async fn migrate(stores: &Stores) -> anyhow::Result<()> {
    stores.sql.migrate("gateway", sqlx::migrate!()).await?;
    Ok(stores
        .convert_keys_once(ServiceName::Gateway, telegram::upgrade::convert(stores))
        .await?)
}

/// Returns the routes, and the bots' work, which ends once the process is stopping. It adds the gRPC
/// service for the host's games.
pub async fn start(
    context: &Context,
    options: Options,
    mut site: Site,
    grpc: &mut rpc::Router,
) -> anyhow::Result<(Router, BoxFuture<'static, ()>)> {
    site.games
        .retain(|id| games::named(id.0).is_some_and(|game| context.network.reaches(game.service)));
    let clients = clients::Clients::new(&context.network);
    let app = Arc::new(Gateway {
        context: context.clone(),
        tops: rest::SharedTops::new(clients.clone()),
        clients,
        limits: limits::Limits::start(context, options.rate_limit),
        streams: rest::OpenStreams::new(options.connections.max_connections),
        in_flight: Semaphore::new(options.max_in_flight),
        bots: chat::Bots::new(&options)?,
        looks: site::looks::Looks::load(context.sql(), &site).await?,
        options,
        site,
    });
    admin::add_grpc(&app, grpc);
    site::looks::follow(&app);
    closed_days::announce_to_webhooks(&app);
    let (api, document) = rest::routes(&app.site)
        .merge(admin::routes(&app))
        .merge(health::routes())
        .split_for_parts();
    let routes = api
        .merge(openapi::routes(document, app.options.path_prefix())?)
        .merge(web::routes(&app)?)
        .merge(telegram::routes());
    let bots = chat::run(app.clone()).boxed();
    Ok((middleware::wrap(routes, app), bots))
}
