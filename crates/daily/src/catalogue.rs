//! Every puzzle of a game, whether or not a day has it.

use std::collections::BTreeMap;

use wordhall_runtime::sql::Sql;
use wordhall_runtime::{Reason, Result};

use crate::{Game, store};

#[derive(Clone)]
pub struct Listed<Puzzle> {
    pub puzzle: Puzzle,
    /// From 1. It rises with each edit.
    pub version: i64,
    /// The operator imported it.
    pub is_own: bool,
    pub is_shipped: bool,
}

/// By id.
pub struct Catalogue<Puzzle>(pub BTreeMap<String, Listed<Puzzle>>);

impl<Puzzle> Catalogue<Puzzle> {
    pub fn get(&self, id: &str) -> Result<&Listed<Puzzle>> {
        self.0.get(id).ok_or_else(|| {
            Reason::UnknownPuzzle.because(format_args!(
                "there is no puzzle for {id:?}; import one first"
            ))
        })
    }

    pub fn puzzles(&self) -> Vec<&Puzzle> {
        self.0.values().map(|listed| &listed.puzzle).collect()
    }

    pub fn is_own(&self, id: &str) -> bool {
        self.0.get(id).is_some_and(|listed| listed.is_own)
    }
}

pub async fn load<G: Game>(sql: &Sql, game: &G) -> Result<Catalogue<G::Puzzle>> {
    let mut all = BTreeMap::new();
    for puzzle in game.shipped().await? {
        let id = G::puzzle_id(&puzzle).to_owned();
        let listed = Listed {
            puzzle,
            version: 1,
            is_own: false,
            is_shipped: true,
        };
        all.insert(id, listed);
    }
    for row in store::puzzles::all(sql, game.name()).await? {
        let listed = Listed {
            puzzle: serde_json::from_str(&row.puzzle)?,
            version: row.version,
            is_own: row.is_own == 1,
            is_shipped: all.contains_key(&row.id),
        };
        all.insert(row.id, listed);
    }
    Ok(Catalogue(all))
}
