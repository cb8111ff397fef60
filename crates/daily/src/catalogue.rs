//! Every puzzle of a game, whether or not a day has it.

use std::collections::BTreeMap;

use wordhall_proto::common::v1::Byline;
use wordhall_runtime::sql::Sql;
use wordhall_runtime::{Reason, Result};

use crate::{Cells, Game, byline, store};

#[derive(Clone)]
pub struct Listed<Puzzle> {
    pub puzzle: Puzzle,
    /// From 1. It rises with each edit.
    pub version: i64,
    /// The operator imported it.
    pub is_own: bool,
    pub is_shipped: bool,
    pub byline: Byline,
    /// The row of a sheet that it last came from.
    pub imported_row: Option<String>,
    /// It has been edited or moved since.
    pub is_edited: bool,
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

pub fn cells<G: Game>(puzzle: &G::Puzzle, byline: &Byline) -> Cells {
    let mut cells = G::to_cells(puzzle);
    cells.extend(byline.to_cells());
    cells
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
            byline: Byline::default(),
            imported_row: None,
            is_edited: false,
        };
        all.insert(id, listed);
    }
    for row in store::puzzles::all(sql, game.name()).await? {
        let listed = Listed {
            puzzle: serde_json::from_str(&row.puzzle)?,
            version: row.version,
            is_own: row.is_own == 1,
            is_shipped: all.contains_key(&row.id),
            byline: byline::from_json(row.byline)?,
            imported_row: row.imported_row,
            is_edited: row.is_edited == 1,
        };
        all.insert(row.id, listed);
    }
    Ok(Catalogue(all))
}
