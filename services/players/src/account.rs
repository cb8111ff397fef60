use wordhall_runtime::{Reason, Result};

use crate::names;

/// Who a player is elsewhere. They have at most one identity with each provider. Each is a column
/// of their row, which every request reads.
#[derive(Debug, Clone, PartialEq)]
pub enum Identity {
    Telegram(i64),
    Discord(String),
    Host(String),
}

#[derive(Debug, Clone, sqlx::FromRow)]
pub struct Account {
    pub id: String,
    pub name: String,
    pub telegram_id: Option<i64>,
    pub banned: i64,
    pub merged_into: Option<String>,
    pub revision: i64,
    pub created_at: i64,
    pub seen_at: i64,
    pub token_generation: i64,
    pub sign_out_request: Option<String>,
    pub has_chosen_name: Option<i64>,
    pub name_is_locked: i64,
    pub host_subject: Option<String>,
    pub discord_id: Option<String>,
}

impl Account {
    /// With no `name`, one is made up.
    pub fn new(name: Option<String>, now: i64) -> Self {
        Self {
            // Ids that rise with time keep new players' rows together in every index.
            id: uuid::Uuid::now_v7().to_string(),
            has_chosen_name: Some(name.is_some().into()),
            name: name.unwrap_or_else(|| names::made_up(names::DEFAULT_PREFIX)),
            telegram_id: None,
            banned: 0,
            merged_into: None,
            revision: 0,
            created_at: now,
            seen_at: now,
            token_generation: 0,
            sign_out_request: None,
            name_is_locked: 0,
            host_subject: None,
            discord_id: None,
        }
    }

    pub fn is_member(&self) -> bool {
        !self.identities().is_empty()
    }

    pub fn identities(&self) -> Vec<Identity> {
        let identities = [
            self.telegram_id.map(Identity::Telegram),
            self.discord_id.clone().map(Identity::Discord),
            self.host_subject.clone().map(Identity::Host),
        ];
        identities.into_iter().flatten().collect()
    }

    /// False if it takes the place of another with that provider.
    pub fn attach(&mut self, identity: Identity) -> bool {
        match identity {
            Identity::Telegram(id) => self.telegram_id.replace(id).is_none(),
            Identity::Discord(id) => self.discord_id.replace(id).is_none(),
            Identity::Host(subject) => self.host_subject.replace(subject).is_none(),
        }
    }

    pub fn unless_banned(self) -> Result<Self> {
        if self.banned == 1 {
            return Err(Reason::Banned.because("an operator has banned this player"));
        }
        Ok(self)
    }
}
