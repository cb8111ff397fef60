use wordhall_runtime::{Reason, Result};

use crate::names;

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
}

impl Account {
    /// With no `name`, one is made up.
    pub fn new(name: Option<String>, telegram_id: Option<i64>, now: i64) -> Self {
        Self {
            // Ids that rise with time keep new players' rows together in every index.
            id: uuid::Uuid::now_v7().to_string(),
            has_chosen_name: Some(name.is_some().into()),
            name: name.unwrap_or_else(|| names::made_up(names::DEFAULT_PREFIX)),
            telegram_id,
            banned: 0,
            merged_into: None,
            revision: 0,
            created_at: now,
            seen_at: now,
            token_generation: 0,
            sign_out_request: None,
            name_is_locked: 0,
            host_subject: None,
        }
    }

    pub fn is_member(&self) -> bool {
        self.telegram_id.is_some() || self.host_subject.is_some()
    }

    pub fn unless_banned(self) -> Result<Self> {
        if self.banned == 1 {
            return Err(Reason::Banned.because("an operator has banned this player"));
        }
        Ok(self)
    }
}
