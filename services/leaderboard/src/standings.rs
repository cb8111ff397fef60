//! What the players service has told us of players. Results may arrive after it, under an old name or id.

use std::collections::HashMap;

use wordhall_proto::common::v1::PlayerStatus;
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Tx, query};

#[derive(Debug, Clone)]
pub struct Standing {
    pub id: String,
    pub name: String,
    pub status: i64,
    pub merged_into: Option<String>,
    pub revision: i64,
}

/// By player. Most have none.
#[derive(Default)]
pub struct Standings(pub HashMap<String, Option<Standing>>);

impl Standings {
    pub async fn set(&mut self, tx: &mut Tx, standing: Standing) -> Result<()> {
        let store = query(
            "INSERT INTO leaderboard_players (id, name, status, merged_into, revision) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (id) DO UPDATE SET name = $2, status = $3, merged_into = $4, revision = $5",
        );
        let store = store
            .bind(&standing.id)
            .bind(&standing.name)
            .bind(standing.status);
        store
            .bind(standing.merged_into.clone())
            .bind(standing.revision)
            .run(tx)
            .await?;
        self.0.insert(standing.id.clone(), Some(standing));
        Ok(())
    }

    pub fn get(&self, id: &str) -> Option<&Standing> {
        self.0.get(id)?.as_ref()
    }

    pub fn is(&self, id: &str, status: PlayerStatus) -> bool {
        self.get(id)
            .is_some_and(|standing| standing.status == status as i64)
    }

    /// Who takes this player's results now.
    pub fn heir<'a>(&'a self, id: &'a str) -> &'a str {
        let chain = std::iter::successors(Some(id), |id| self.get(id)?.merged_into.as_deref());
        chain.take(self.0.len() + 1).last().unwrap_or(id)
    }
}
