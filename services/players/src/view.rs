//! From stored accounts to messages.

use wordhall_proto::common::v1::Player;
use wordhall_proto::players::v1::{Profile, Session};
use wordhall_runtime::Secret;

use crate::store::accounts::{Account, DEFAULT_NAME_PREFIX};
use crate::token;

pub fn player(account: &Account) -> Player {
    Player {
        id: account.id.clone(),
        name: account.name.clone(),
        telegram_id: account.telegram_id,
    }
}

pub fn session(secret: &Secret, account: Account) -> Session {
    Session {
        token: token::issue_generation(secret, &account.id, account.token_generation),
        player_id: account.id,
        name: account.name,
    }
}

pub fn profile(account: Account, has_recovery_code: bool) -> Profile {
    let looks_made_up = |name: &str| {
        let rest = name.strip_prefix(DEFAULT_NAME_PREFIX);
        rest.is_some_and(|rest| rest.len() == " XXXX".len())
    };
    Profile {
        has_chosen_name: match account.has_chosen_name {
            Some(has_chosen) => has_chosen == 1,
            None => !looks_made_up(&account.name),
        },
        player_id: account.id,
        name: account.name,
        created_at: account.created_at,
        telegram_id: account.telegram_id,
        has_recovery_code,
        banned: account.banned == 1,
    }
}
