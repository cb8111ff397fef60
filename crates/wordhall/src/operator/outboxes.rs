//! Outboxes are read from the stores, since the service that would list them may be the one that is
//! down.

use wordhall_runtime::outbox::Outbox;
use wordhall_runtime::{ServiceName, Stores};

use crate::settings::Storage;

const LISTED_A_ROUTE: u32 = 1000;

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
        for &to in from.calls() {
            let entries = Outbox::list(stores, from, to, LISTED_A_ROUTE).await?;
            lines.extend(
                entries
                    .into_iter()
                    .map(|(id, method)| format!("{id}  {from} -> {to}  {method}")),
            );
        }
    }
    Ok(lines)
}
