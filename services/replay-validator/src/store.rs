//! All of replay-validator's SQL.

use jiff::civil::Date;
use wordhall_proto::common::v1::Play;
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Sql, query};

#[derive(sqlx::FromRow)]
pub struct ChallengeRow {
    /// Decimal, since it may not fit a signed column.
    pub seed: String,
    pub rules_version: i64,
    pub pack_hash: String,
}

/// As JSON: a word, its points, apples and steps, and whether it crashes.
type StoredPlay = (String, u32, u32, u32, bool);

pub async fn challenge(sql: &Sql, id: &str) -> Result<Option<ChallengeRow>> {
    query("SELECT seed, rules_version, pack_hash FROM replay_challenges WHERE id = $1")
        .bind(id)
        .optional(sql)
        .await
}

/// A challenge that is stored already stays as it is.
pub async fn insert_challenge(sql: &Sql, id: &str, row: ChallengeRow) -> Result<()> {
    query(
        "INSERT INTO replay_challenges (id, seed, rules_version, pack_hash) VALUES ($1, $2, $3, $4)
         ON CONFLICT DO NOTHING",
    )
    .bind(id)
    .bind(row.seed)
    .bind(row.rules_version)
    .bind(row.pack_hash)
    .run(sql)
    .await?;
    Ok(())
}

pub async fn best_plays(
    sql: &Sql,
    challenge_id: &str,
    history: &[String],
) -> Result<Option<Vec<Play>>> {
    let row: Option<(String,)> =
        query("SELECT best_words FROM replay_best_words WHERE challenge_id = $1 AND history = $2")
            .bind(challenge_id)
            .bind(serde_json::to_string(history)?)
            .optional(sql)
            .await?;
    let Some((json,)) = row else {
        return Ok(None);
    };
    let stored: Vec<StoredPlay> = serde_json::from_str(&json)?;
    let play = |(word, points, apples, steps, crashed)| Play {
        word,
        points,
        apples,
        steps,
        crashed,
    };
    Ok(Some(stored.into_iter().map(play).collect()))
}

pub async fn insert_best_plays(
    sql: &Sql,
    challenge_id: &str,
    history: &[String],
    plays: &[Play],
) -> Result<()> {
    let stored: Vec<StoredPlay> = (plays.iter().cloned())
        .map(|play| {
            (
                play.word,
                play.points,
                play.apples,
                play.steps,
                play.crashed,
            )
        })
        .collect();
    query(
        "INSERT INTO replay_best_words (challenge_id, history, best_words) VALUES ($1, $2, $3)
         ON CONFLICT DO NOTHING",
    )
    .bind(challenge_id)
    .bind(serde_json::to_string(history)?)
    .bind(serde_json::to_string(&stored)?)
    .run(sql)
    .await?;
    Ok(())
}

/// A challenge's id starts with its date.
pub async fn delete_best_plays_before(sql: &Sql, day: Date) -> Result<()> {
    query("DELETE FROM replay_best_words WHERE challenge_id < $1")
        .bind(day)
        .run(sql)
        .await?;
    Ok(())
}
