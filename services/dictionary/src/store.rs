//! All of the dictionary's SQL: the pack that each day is pinned to, and the operator's rules.

use std::collections::BTreeMap;

use jiff::civil::Date;
use wordhall_packs::LanguagePack;
use wordhall_proto::dictionary::v1::{UnknownWord, WordRule};
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Rows, Sql, query};

/// In the column `allowed`, beside 1 and 0.
pub const LIFTED: i64 = 2;
const DENIED_AFTER_ALLOWED: i64 = 3;

pub async fn pinned_hash(sql: &Sql, language: &str, day: Date) -> Result<Option<String>> {
    let row = query("SELECT pack_hash FROM dictionary_days WHERE language = $1 AND day = $2")
        .bind(language)
        .bind(day)
        .optional(sql)
        .await?;
    Ok(row.map(|(hash,)| hash))
}

/// Keeps a copy of the pack, since an upgrade may replace it. A day that is pinned stays as it is.
pub async fn pin(sql: &Sql, pack: &LanguagePack, day: Date) -> Result<()> {
    let mut tx = sql.begin().await?;
    query("INSERT INTO dictionary_packs (hash, file) VALUES ($1, $2) ON CONFLICT DO NOTHING")
        .bind(&pack.hash)
        .bind(pack.file.to_vec())
        .run(&mut tx)
        .await?;
    query(
        "INSERT INTO dictionary_days (language, day, pack_hash) VALUES ($1, $2, $3)
         ON CONFLICT DO NOTHING",
    )
    .bind(&pack.language)
    .bind(day)
    .bind(&pack.hash)
    .run(&mut tx)
    .await?;
    tx.commit().await
}

pub async fn pack_file(sql: &Sql, hash: &str) -> Result<Vec<u8>> {
    let (file,) = query("SELECT file FROM dictionary_packs WHERE hash = $1")
        .bind(hash)
        .one(sql)
        .await?;
    Ok(file)
}

/// Words and whether they are allowed, oldest first.
pub async fn rules_on(sql: &Sql, language: &str, day: Date) -> Result<Vec<(String, i64)>> {
    query(
        "SELECT word, allowed FROM dictionary_rules
         WHERE language = $1 AND from_day <= $2
         ORDER BY from_day, word",
    )
    .bind(language)
    .bind(day)
    .all(sql)
    .await
}

type RuleRow = (String, i64, String, Option<String>, i64);

fn rule((word, allowed, from_date, like, is_immediate): RuleRow) -> WordRule {
    WordRule {
        word,
        allowed: allowed == 1,
        lifted: allowed == LIFTED,
        was_allowed: allowed == DENIED_AFTER_ALLOWED,
        from_date,
        like,
        is_immediate: is_immediate == 1,
    }
}

pub async fn all_rules(sql: &Sql, language: &str) -> Result<Vec<WordRule>> {
    let rows = query(
        "SELECT word, allowed, from_day, like_word, is_immediate FROM dictionary_rules
         WHERE language = $1
         ORDER BY from_day, word",
    )
    .bind(language)
    .all(sql)
    .await?;
    Ok(rows.into_iter().map(rule).collect())
}

/// Oldest first.
pub async fn rules_of(sql: &Sql, language: &str, spellings: &[String]) -> Result<Vec<WordRule>> {
    let rows = query(
        "SELECT word, allowed, from_day, like_word, is_immediate FROM dictionary_rules
         WHERE language = $1 AND word IN (SELECT spelling FROM {rows})
         ORDER BY from_day",
    )
    .bind(language)
    .rows(Rows::new(
        ["spelling"],
        spellings.iter().map(|word| [word.into()]),
    ))
    .all(sql)
    .await?;
    Ok(rows.into_iter().map(rule).collect())
}

/// Those of the words that have one of these first syllables, oldest first.
pub async fn rules_starting_with(
    sql: &Sql,
    language: &str,
    syllables: &[String],
) -> Result<Vec<WordRule>> {
    let rows = query(
        "SELECT word, allowed, from_day, like_word, is_immediate FROM dictionary_rules
         WHERE language = $1 AND EXISTS (SELECT 1 FROM {rows} WHERE word LIKE syllable || ' %')
         ORDER BY from_day",
    )
    .bind(language)
    .rows(Rows::new(
        ["syllable"],
        syllables.iter().map(|syllable| [syllable.into()]),
    ))
    .all(sql)
    .await?;
    Ok(rows.into_iter().map(rule).collect())
}

pub async fn save_rules(sql: &Sql, language: &str, rules: &[WordRule]) -> Result<()> {
    let denied = rules.iter().filter(|rule| !rule.allowed && !rule.lifted);
    let mut tx = sql.begin().await?;
    // A denial outranks a puzzle's word that was to be allowed later.
    query(
        "DELETE FROM dictionary_rules
         WHERE language = $1 AND EXISTS (
             SELECT 1 FROM {rows}
             WHERE batch.word = dictionary_rules.word AND batch.from_day < dictionary_rules.from_day
         )",
    )
    .bind(language)
    .rows(Rows::new(
        ["word", "from_day"],
        denied.map(|rule| [(&rule.word).into(), (&rule.from_date).into()]),
    ))
    .run(&mut tx)
    .await?;
    let rows = rules.iter().map(|rule| {
        [
            (&rule.from_date).into(),
            (&rule.word).into(),
            if rule.lifted {
                LIFTED.into()
            } else if rule.was_allowed {
                DENIED_AFTER_ALLOWED.into()
            } else {
                rule.allowed.into()
            },
            rule.like.as_deref().into(),
            rule.is_immediate.into(),
        ]
    });
    query(
        "INSERT INTO dictionary_rules (language, from_day, word, allowed, like_word, is_immediate)
         SELECT $1, from_day, word, allowed, like_word, is_immediate FROM {rows} WHERE true
         ON CONFLICT (language, from_day, word) DO UPDATE
         SET allowed = excluded.allowed,
             like_word = excluded.like_word,
             is_immediate = excluded.is_immediate",
    )
    .bind(language)
    .rows(Rows::new(
        ["from_day", "word", "allowed", "like_word", "is_immediate"],
        rows,
    ))
    .run(&mut tx)
    .await?;
    tx.commit().await
}

/// Adds to counts by language and word, and keeps only the `limit` commonest words.
pub async fn add_unknown_words(
    sql: &Sql,
    counts: BTreeMap<(String, String), i64>,
    limit: u32,
) -> Result<()> {
    let rows = counts
        .into_iter()
        .map(|((language, word), count)| [language.into(), word.into(), count.into()]);
    let (mut tx, _) = sql.begin_locked("unknown-words").await?;
    query(
        "INSERT INTO dictionary_unknown_words (language, word, refusals)
         SELECT * FROM {rows} WHERE true
         ON CONFLICT (language, word) DO UPDATE
         SET refusals = dictionary_unknown_words.refusals + excluded.refusals",
    )
    .rows(Rows::new(["language", "word", "refusals"], rows))
    .run(&mut tx)
    .await?;
    query(
        "DELETE FROM dictionary_unknown_words
         WHERE refusals <= (
             SELECT refusals FROM dictionary_unknown_words ORDER BY refusals DESC LIMIT 1 OFFSET $1
         )",
    )
    .bind(limit)
    .run(&mut tx)
    .await?;
    tx.commit().await
}

pub async fn commonest_unknown_words(sql: &Sql, language: &str) -> Result<Vec<UnknownWord>> {
    let rows = query(
        "SELECT word, refusals FROM dictionary_unknown_words
         WHERE language = $1 AND word NOT IN (SELECT word FROM dictionary_rules WHERE language = $1)
         ORDER BY refusals DESC, word
         LIMIT 100",
    )
    .bind(language)
    .all(sql)
    .await?;
    Ok(rows
        .into_iter()
        .map(|(word, count)| UnknownWord { word, count })
        .collect())
}
