//! From stored accounts to messages.

use wordhall_proto::access::v1::{Operator, Role, Scope};
use wordhall_proto::common::v1::Player;
use wordhall_proto::players::v1::{Profile, Session};
use wordhall_runtime::{Result, Secret};

use crate::account::Account;
use crate::names;
use crate::store::operators::OperatorRow;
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
        let rest = name.strip_prefix(names::DEFAULT_PREFIX);
        rest.is_some_and(|rest| rest.len() == " XXXX".len())
    };
    Profile {
        has_chosen_name: match account.has_chosen_name {
            Some(has_chosen) => has_chosen != 0,
            None => !looks_made_up(&account.name),
        },
        is_member: account.is_member(),
        name_is_locked: account.name_is_locked == 1,
        player_id: account.id,
        name: account.name,
        created_at: account.created_at,
        telegram_id: account.telegram_id,
        has_recovery_code,
        host_subject: account.host_subject,
        discord_id: account.discord_id,
        banned: account.banned == 1,
    }
}

pub fn operator(row: OperatorRow) -> Result<Operator> {
    use Scope::*;
    let role = row.role.and_then(|role| Role::try_from(role as i32).ok());
    let of_role: &[Scope] = match role {
        Some(Role::Owner) => &[Puzzles, Stats, Moderation, Contests, Webhooks, Access],
        Some(Role::Editor) => &[Puzzles, Stats],
        Some(Role::Moderator) => &[Moderation],
        Some(Role::Unspecified) | None => &[],
    };
    let mut scopes: Vec<i32> = serde_json::from_str(&row.scopes)?;
    scopes.extend(of_role.iter().map(|&scope| i32::from(scope)));
    Ok(Operator {
        id: row.id,
        name: row.name,
        role: role.map(Into::into),
        scopes,
        created_at: row.created_at,
        has_signed_in: row.has_signed_in == 1,
    })
}
