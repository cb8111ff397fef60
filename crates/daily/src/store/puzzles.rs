use wordhall_runtime::Result;
use wordhall_runtime::sql::{Rows, Sql, Tx, query};

const VERSIONS_KEPT: i64 = 50;

#[derive(Default, sqlx::FromRow)]
#[sqlx(default)]
pub struct PuzzleRow {
    pub id: String,
    pub version: i64,
    pub is_own: i64,
    pub puzzle: String,
    pub byline: Option<String>,
    pub imported_row: Option<String>,
    pub is_edited: i64,
}

#[derive(Clone, sqlx::FromRow)]
pub(crate) struct VersionRow {
    pub id: String,
    pub version: i64,
    pub cells: String,
    pub replaced_at: i64,
}

pub(crate) async fn all(sql: &Sql, game: &str) -> Result<Vec<PuzzleRow>> {
    query("SELECT * FROM daily_puzzles WHERE game = $1")
        .bind(game)
        .all(sql)
        .await
}

pub async fn save(tx: &mut Tx, game: &str, puzzles: Vec<PuzzleRow>) -> Result<()> {
    let rows = puzzles.into_iter().map(|row| {
        [
            row.id.into(),
            row.version.into(),
            row.is_own.into(),
            row.puzzle.into(),
            row.byline.into(),
            row.imported_row.into(),
            row.is_edited.into(),
        ]
    });
    query(
        "INSERT INTO daily_puzzles (game, id, version, is_own, puzzle, byline, imported_row, is_edited)
         SELECT $1, id, version, is_own, puzzle, byline, imported_row, is_edited FROM {rows} WHERE true
         ON CONFLICT (game, id) DO UPDATE
         SET version = excluded.version, is_own = excluded.is_own, puzzle = excluded.puzzle,
             byline = excluded.byline, imported_row = excluded.imported_row, is_edited = excluded.is_edited",
    )
    .bind(game)
    .rows(Rows::new(["id", "version", "is_own", "puzzle", "byline", "imported_row", "is_edited"], rows))
    .run(tx)
    .await?;
    Ok(())
}

pub(crate) async fn save_versions(tx: &mut Tx, game: &str, versions: &[VersionRow]) -> Result<()> {
    let rows = || {
        let row = |row: &VersionRow| {
            [
                (&row.id).into(),
                row.version.into(),
                (&row.cells).into(),
                row.replaced_at.into(),
            ]
        };
        Rows::new(
            ["id", "version", "cells", "replaced_at"],
            versions.iter().map(row),
        )
    };
    query(
        "INSERT INTO daily_puzzle_versions (game, id, version, cells, replaced_at)
         SELECT $1, id, version, cells, replaced_at FROM {rows} WHERE true
         ON CONFLICT DO NOTHING",
    )
    .bind(game)
    .rows(rows())
    .run(&mut *tx)
    .await?;
    query("DELETE FROM daily_puzzle_versions WHERE game = $1 AND (id, version) IN (SELECT id, version - $2 FROM {rows})")
        .bind(game)
        .bind(VERSIONS_KEPT)
        .rows(rows())
        .run(tx)
        .await?;
    Ok(())
}

/// Newest first.
pub(crate) async fn versions(sql: &Sql, game: &str, id: &str) -> Result<Vec<VersionRow>> {
    query("SELECT * FROM daily_puzzle_versions WHERE game = $1 AND id = $2 ORDER BY version DESC")
        .bind(game)
        .bind(id)
        .all(sql)
        .await
}
