//! Identities, names, and links between web and Telegram.

mod changes;
mod codes;
mod service;
mod store;
mod telegram;
pub mod token;

use std::time::Duration;

use wordhall_proto::players::v1::players_service_server::PlayersServiceServer;
use wordhall_runtime::Context;
use wordhall_runtime::rpc::Router;
use wordhall_runtime::sql::Sql;

const SWEEP_EVERY: Duration = Duration::from_secs(3600);

pub async fn migrate(sql: &Sql) -> anyhow::Result<()> {
    sql.migrate("players", sqlx::migrate!()).await
}

pub fn start(context: &Context, router: &mut Router) {
    let (store, changes) = (store::Store::new(context), changes::Changes::start(context));
    let players = std::sync::Arc::new(service::Players {
        context: context.clone(),
        store,
        changes,
    });
    router.add(PlayersServiceServer::from_arc(players.clone()));
    context.every(SWEEP_EVERY, move || players.clone().erase_abandoned());
}
