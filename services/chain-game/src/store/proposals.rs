use wordhall_proto::chain_game::v1::Proposal;
use wordhall_rules::chain::Word;
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Sql, Target, Tx, query};
use wordhall_text::vietnamese;

pub async fn add(tx: &mut Tx, player_id: &str, word: &Word, now: i64) -> Result<()> {
    query(
        "INSERT INTO chain_proposals (player_id, word_key, word, proposed_at) VALUES ($1, $2, $3, $4)
         ON CONFLICT DO NOTHING",
    )
    .bind(player_id)
    .bind(vietnamese::key(&word.spelling))
    .bind(&word.spelling)
    .bind(now)
    .run(tx)
    .await?;
    Ok(())
}

pub async fn of_player(target: impl Into<Target<'_>>, player_id: &str) -> Result<Vec<String>> {
    let rows: Vec<(String,)> =
        query("SELECT word FROM chain_proposals WHERE player_id = $1 ORDER BY proposed_at, word")
            .bind(player_id)
            .all(target)
            .await?;
    Ok(rows.into_iter().map(|(word,)| word).collect())
}

pub async fn most_wanted(sql: &Sql) -> Result<Vec<Proposal>> {
    let rows = query(
        "SELECT min(word), count(*) FROM chain_proposals
         GROUP BY word_key
         ORDER BY count(*) DESC, max(proposed_at) DESC, word_key
         LIMIT 100",
    )
    .all(sql)
    .await?;
    Ok(rows
        .into_iter()
        .map(|(word, players)| Proposal { word, players })
        .collect())
}

pub async fn delete_word(sql: &Sql, word: &Word) -> Result<()> {
    query("DELETE FROM chain_proposals WHERE word_key = $1")
        .bind(vietnamese::key(&word.spelling))
        .run(sql)
        .await?;
    Ok(())
}

/// With no successor, they are deleted.
pub async fn hand_over(tx: &mut Tx, player_id: &str, successor_id: Option<&str>) -> Result<()> {
    if let Some(successor_id) = successor_id {
        query(
            "INSERT INTO chain_proposals (player_id, word_key, word, proposed_at)
             SELECT $2, word_key, word, proposed_at FROM chain_proposals WHERE player_id = $1
             ON CONFLICT DO NOTHING",
        )
        .bind(player_id)
        .bind(successor_id)
        .run(&mut *tx)
        .await?;
    }
    query("DELETE FROM chain_proposals WHERE player_id = $1")
        .bind(player_id)
        .run(tx)
        .await?;
    Ok(())
}

pub async fn delete_before(sql: &Sql, time: i64) -> Result<()> {
    query("DELETE FROM chain_proposals WHERE proposed_at < $1")
        .bind(time)
        .run(sql)
        .await?;
    Ok(())
}
