//! Every puzzle that a day can get: the shipped ones, and the operator's.

use std::collections::BTreeMap;

use include_dir::{Dir, include_dir};
use wordhall_rules::define::Puzzle;
use wordhall_runtime::sql::{Rows, Sql, Tx, query};
use wordhall_runtime::{Reason, Result};

static SHIPPED: Dir = include_dir!("$CARGO_MANIFEST_DIR/data/puzzles");

pub struct CataloguedPuzzle {
    pub puzzle: Puzzle,
    pub imported: bool,
}

/// By word.
pub struct Catalogue(pub BTreeMap<String, CataloguedPuzzle>);

impl Catalogue {
    pub async fn load(sql: &Sql) -> Result<Self> {
        let mut all = Vec::new();
        for file in SHIPPED.files() {
            let puzzles: Vec<Puzzle> = serde_json::from_slice(file.contents())?;
            all.extend(puzzles.into_iter().map(|puzzle| CataloguedPuzzle {
                puzzle,
                imported: false,
            }));
        }
        for (json, imported) in query("SELECT puzzle, imported FROM define_puzzles")
            .all::<(String, i64)>(sql)
            .await?
        {
            all.push(CataloguedPuzzle {
                puzzle: serde_json::from_str(&json)?,
                imported: imported == 1,
            });
        }
        Ok(Self(
            all.into_iter()
                .map(|listed| (listed.puzzle.word.clone(), listed))
                .collect(),
        ))
    }

    pub fn puzzles(&self) -> Vec<&Puzzle> {
        self.0.values().map(|listed| &listed.puzzle).collect()
    }

    pub fn take(mut self, word: &str) -> Result<CataloguedPuzzle> {
        let unknown = || {
            Reason::UnknownPuzzle.because(format_args!(
                "there is no puzzle for {word:?}; import one first"
            ))
        };
        self.0.remove(word).ok_or_else(unknown)
    }

    pub async fn store(tx: &mut Tx, puzzles: Vec<CataloguedPuzzle>) -> Result<()> {
        let row = |CataloguedPuzzle { puzzle, imported }| {
            Ok([
                (&puzzle.word).into(),
                serde_json::to_string(&puzzle)?.into(),
                imported.into(),
            ])
        };
        let rows = Rows::new(
            ["word", "puzzle", "imported"],
            puzzles.into_iter().map(row).collect::<Result<Vec<_>>>()?,
        );
        let store = query(
            "INSERT INTO define_puzzles (word, puzzle, imported)
             SELECT word, puzzle, imported FROM {rows} WHERE true
             ON CONFLICT (word) DO UPDATE SET puzzle = excluded.puzzle, imported = excluded.imported",
        );
        store.rows(rows).run(tx).await.map(drop)
    }
}
