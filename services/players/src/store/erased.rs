//! Accounts whose players were erased lately, so that erasure gives no second try at a day's games.

use jiff::civil::Date;
use wordhall_runtime::sql::{Rows, Sql, Target, Tx, query};
use wordhall_runtime::{Result, Secret};

use crate::account::{Account, Identity};

pub async fn remember(tx: &mut Tx, secret: &Secret, account: &Account, day: Date) -> Result<()> {
    query(
        "INSERT INTO players_erased_accounts (hash, day) SELECT hash, $1 FROM {rows} WHERE true
         ON CONFLICT (hash) DO UPDATE SET day = $1",
    )
    .bind(day)
    .rows(hashes(secret, account))
    .run(tx)
    .await?;
    Ok(())
}

/// The last day on which a player with one of this one's accounts was erased.
pub async fn last_day(
    target: impl Into<Target<'_>>,
    secret: &Secret,
    account: &Account,
) -> Result<Option<String>> {
    let days: Vec<(String,)> =
        query("SELECT day FROM players_erased_accounts WHERE hash IN (SELECT hash FROM {rows})")
            .rows(hashes(secret, account))
            .all(target)
            .await?;
    Ok(days.into_iter().map(|(day,)| day).max())
}

pub async fn delete_before(sql: &Sql, day: Date) -> Result<()> {
    query("DELETE FROM players_erased_accounts WHERE day < $1")
        .bind(day)
        .run(sql)
        .await?;
    Ok(())
}

fn hashes(secret: &Secret, account: &Account) -> Rows {
    let hash = |identity| {
        let name = match identity {
            Identity::Telegram(id) => format!("telegram {id}"),
            Identity::Discord(id) => format!("discord {id}"),
            Identity::Host(subject) => format!("host {subject}"),
        };
        [hex::encode(secret.derive("erased account", &name)).into()]
    };
    Rows::new(["hash"], account.identities().into_iter().map(hash))
}
