//! Submissions whose client claimed another score than the replay gave.

use wordhall_proto::leaderboard::v1::Disagreement;
use wordhall_rules::contests::BoardId;
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Rows, Sql, Tx, query};

use crate::results::result::ContestResult;

/// Each result comes with the score that was claimed for it.
pub async fn insert(tx: &mut Tx, claims: &[(&ContestResult, &str)]) -> Result<()> {
    let rows = claims.iter().map(|&(result, claim)| {
        [
            (&result.player_id).into(),
            BoardId::of_day(&result.contest_id, result.day)
                .to_string()
                .into(),
            claim.into(),
            result.score.into(),
            result.played_at.into(),
        ]
    });
    query(
        "INSERT INTO leaderboard_disagreements (player_id, board, client_score, score, submitted_at)
         SELECT * FROM {rows} WHERE true
         ON CONFLICT DO NOTHING",
    )
    .rows(Rows::new(["player_id", "board", "client_score", "score", "submitted_at"], rows))
    .run(tx)
    .await?;
    Ok(())
}

pub async fn newest(sql: &Sql, limit: u32) -> Result<Vec<Disagreement>> {
    let rows = query(
        "SELECT player_id, board, client_score, score, submitted_at
         FROM leaderboard_disagreements
         ORDER BY submitted_at DESC, player_id DESC
         LIMIT $1",
    )
    .bind(limit)
    .all(sql)
    .await?;
    let message = |(player_id, leaderboard_id, client_score, score, at)| Disagreement {
        player_id,
        leaderboard_id,
        client_score,
        score,
        at,
    };
    Ok(rows.into_iter().map(message).collect())
}

pub async fn delete_of_player(sql: &Sql, player_id: &str) -> Result<()> {
    query("DELETE FROM leaderboard_disagreements WHERE player_id = $1")
        .bind(player_id)
        .run(sql)
        .await?;
    Ok(())
}
