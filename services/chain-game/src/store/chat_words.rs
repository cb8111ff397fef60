//! The words that count in one chat only.

use wordhall_rules::chain::Word;
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Sql, Tx, query};

pub async fn starting_with(
    sql: &Sql,
    chat_id: i64,
    [first, second]: [&str; 2],
) -> Result<Vec<Word>> {
    let rows: Vec<(String,)> =
        query("SELECT word FROM chain_chat_words WHERE chat_id = $1 AND first_key IN ($2, $3)")
            .bind(chat_id)
            .bind(first)
            .bind(second)
            .all(sql)
            .await?;
    Ok(rows.iter().map(|(word,)| Word::new(word)).collect())
}

/// Returns how many the chat then has.
pub async fn add(tx: &mut Tx, chat_id: i64, word: &Word) -> Result<i64> {
    query(
        "INSERT INTO chain_chat_words (chat_id, first_key, last_key, word) VALUES ($1, $2, $3, $4)
         ON CONFLICT DO NOTHING",
    )
    .bind(chat_id)
    .bind(&word.first)
    .bind(&word.last)
    .bind(&word.spelling)
    .run(&mut *tx)
    .await?;
    let (count,) = query("SELECT count(*) FROM chain_chat_words WHERE chat_id = $1")
        .bind(chat_id)
        .one(tx)
        .await?;
    Ok(count)
}

pub async fn hand_over(tx: &mut Tx, old_chat_id: i64, new_chat_id: i64) -> Result<()> {
    query(
        "INSERT INTO chain_chat_words (chat_id, first_key, last_key, word)
         SELECT $2, first_key, last_key, word FROM chain_chat_words WHERE chat_id = $1
         ON CONFLICT DO NOTHING",
    )
    .bind(old_chat_id)
    .bind(new_chat_id)
    .run(&mut *tx)
    .await?;
    query("DELETE FROM chain_chat_words WHERE chat_id = $1 AND chat_id <> $2")
        .bind(old_chat_id)
        .bind(new_chat_id)
        .run(tx)
        .await?;
    Ok(())
}
