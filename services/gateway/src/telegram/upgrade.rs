//! Moves the chats' settings that earlier releases kept in the key-value store into SQL.

use wordhall_runtime::kv::Commit;
use wordhall_runtime::{Error, Result, Stores};

use super::chat::Settings;
use super::store;

const CHAT_PREFIX: &str = "wordhall:telegram:chat:";
/// It repeated the settings' subscriptions.
const SCHEDULE: &str = "wordhall:telegram:schedule";
const LEASES: [&str; 2] = ["wordhall:telegram:leader", "wordhall:outbox:lease"];
const ITEMS_A_COMMIT: u32 = 500;

pub async fn convert(stores: &Stores) -> Result<()> {
    let kv = &stores.kv;
    let mut scan = kv.scan(CHAT_PREFIX);
    while let Some(entries) = scan.next_page().await? {
        let mut tx = stores.sql.begin().await?;
        for entry in &entries {
            let chat = entry.key[CHAT_PREFIX.len()..]
                .parse()
                .map_err(Error::internal)?;
            let settings: Settings = serde_json::from_str(&entry.value)?;
            store::save_chat(&mut tx, chat, &settings).await?;
        }
        tx.commit().await?;
        kv.delete_all(entries.iter().map(|entry| &entry.key))
            .await?;
    }
    loop {
        let items = kv.peek(SCHEDULE, "", ITEMS_A_COMMIT).await?;
        if items.is_empty() {
            return kv.delete_all(LEASES).await;
        }
        let commit = items.iter().fold(Commit::default(), |commit, item| {
            commit.dequeue(SCHEDULE, &item.id)
        });
        kv.commit(commit).await?;
    }
}
