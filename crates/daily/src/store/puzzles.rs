use wordhall_runtime::Result;
use wordhall_runtime::sql::{Rows, Sql, Tx, query};

#[derive(sqlx::FromRow)]
pub struct PuzzleRow {
    pub id: String,
    pub version: i64,
    pub is_own: i64,
    pub puzzle: String,
}

pub(crate) async fn all(sql: &Sql, game: &str) -> Result<Vec<PuzzleRow>> {
    query("SELECT id, version, is_own, puzzle FROM daily_puzzles WHERE game = $1")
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
        ]
    });
    query(
        "INSERT INTO daily_puzzles (game, id, version, is_own, puzzle)
         SELECT $1, id, version, is_own, puzzle FROM {rows} WHERE true
         ON CONFLICT (game, id) DO UPDATE
         SET version = excluded.version, is_own = excluded.is_own, puzzle = excluded.puzzle",
    )
    .bind(game)
    .rows(Rows::new(["id", "version", "is_own", "puzzle"], rows))
    .run(tx)
    .await?;
    Ok(())
}
