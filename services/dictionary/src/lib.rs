//! Validity, entries, lex ranks and letter rarity of words.

mod edition;
mod service;
mod shelf;

use std::path::Path;

pub use edition::Edition;
pub use shelf::load_packs;
use wordhall_proto::dictionary::v1::dictionary_service_server::DictionaryServiceServer;
use wordhall_runtime::Context;
use wordhall_runtime::rpc::Router;
use wordhall_runtime::sql::Sql;

pub async fn migrate(sql: &Sql) -> anyhow::Result<()> {
    sql.migrate("dictionary", sqlx::migrate!()).await
}

/// `packs` is the folder of installed packs.
pub fn start(context: &Context, router: &mut Router, packs: &Path) -> anyhow::Result<()> {
    let shelf = shelf::Shelf::new(context.clone(), load_packs(packs)?);
    router.add(DictionaryServiceServer::new(service::Dictionary {
        context: context.clone(),
        shelf,
    }));
    Ok(())
}
