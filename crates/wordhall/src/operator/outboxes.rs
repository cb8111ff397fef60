//! Outboxes are read from the stores, since the service that would list them may be the one that is
//! down.

use wordhall_runtime::outbox;
use wordhall_runtime::{ServiceName, Stores};

use crate::settings::Storage;

pub async fn list_outboxes(storage: &Storage) -> anyhow::Result<()> {
    let lines = waiting_entries(&storage.open_existing().await?).await?;
    lines.iter().for_each(|line| say!("{line}"));
    if lines.is_empty() {
        say!("Nothing is waiting.");
    }
    Ok(())
}

/// A line for each of the oldest entries of every outbox.
pub async fn waiting_entries(stores: &Stores) -> anyhow::Result<Vec<String>> {
    let mut lines = Vec::new();
    for from in ServiceName::ALL {
        for entry in outbox::waiting_in(stores, from).await? {
            lines.push(format!(
                "{}  {from} -> {}  {}",
                entry.id, entry.to, entry.method
            ));
        }
    }
    Ok(lines)
}
