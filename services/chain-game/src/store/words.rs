use wordhall_proto::chain_game::v1::{Level, Status};
use wordhall_proto::common::v1::Player;
use wordhall_rules::chain::{self, Word};
use wordhall_runtime::Result;
use wordhall_runtime::sql::{Rows, Sql, Target, Tx, query};

const ROUNDS_A_SWEEP: u32 = 100;

#[derive(Clone, Default, PartialEq, sqlx::FromRow)]
pub struct WordRow {
    pub match_id: String,
    pub place: i64,
    pub round: i64,
    pub length: i64,
    pub word: String,
    pub player_id: Option<String>,
    pub player_name: String,
    pub is_computer: i64,
    pub is_win: i64,
    pub suggestions: Option<String>,
    pub level: i64,
    pub status: i64,
    pub lives: i64,
    pub move_id: Option<String>,
    pub played_at: i64,
}

impl WordRow {
    /// `None` among people.
    pub fn computer(&self) -> Option<chain::Level> {
        match Level::try_from(self.level as i32).ok()? {
            Level::Unspecified => None,
            Level::Easy => Some(chain::Level::Easy),
            Level::Medium => Some(chain::Level::Medium),
            Level::Hard => Some(chain::Level::Hard),
        }
    }

    pub fn is_over(&self) -> bool {
        self.status != Status::Playing as i64
    }

    /// Nobody's for an opening, or for the computer's word.
    pub fn played_by(&self) -> Option<&str> {
        self.player_id
            .as_deref()
            .filter(|_| self.length > 1 && self.is_computer == 0)
    }
}

/// Oldest first.
pub async fn latest(sql: &Sql, match_id: &str, count: u32) -> Result<Vec<WordRow>> {
    let mut rows: Vec<WordRow> =
        query("SELECT * FROM chain_words WHERE match_id = $1 ORDER BY place DESC LIMIT $2")
            .bind(match_id)
            .bind(count)
            .all(sql)
            .await?;
    rows.reverse();
    Ok(rows)
}

pub async fn of_move(target: impl Into<Target<'_>>, move_id: &str) -> Result<Option<WordRow>> {
    query("SELECT * FROM chain_words WHERE move_id = $1")
        .bind(move_id)
        .optional(target)
        .await
}

/// The keys of a round's words that start with either syllable.
pub async fn used(
    sql: &Sql,
    last: &WordRow,
    [first, second]: [&str; 2],
) -> Result<Vec<(String, String)>> {
    // With IN, PostgreSQL would read the whole round and then filter it.
    query(
        "SELECT first_key, last_key FROM chain_words WHERE match_id = $1 AND round = $2 AND first_key = $3
         UNION
         SELECT first_key, last_key FROM chain_words WHERE match_id = $1 AND round = $2 AND first_key = $4",
    )
    .bind(&last.match_id)
    .bind(last.round)
    .bind(first)
    .bind(second)
    .all(sql)
    .await
}

/// False if another word has its place.
pub async fn append(tx: &mut Tx, row: &WordRow) -> Result<bool> {
    let word = Word::new(&row.word);
    let added = query(
        "INSERT INTO chain_words (
             match_id, place, round, length, word, first_key, last_key, player_id, player_name,
             is_computer, is_win, suggestions, level, status, lives, move_id, played_at
         )
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17)
         ON CONFLICT DO NOTHING",
    )
    .bind(&row.match_id)
    .bind(row.place)
    .bind(row.round)
    .bind(row.length)
    .bind(word.spelling)
    .bind(word.first)
    .bind(word.last)
    .bind(row.player_id.as_deref())
    .bind(&row.player_name)
    .bind(row.is_computer)
    .bind(row.is_win)
    .bind(row.suggestions.as_deref())
    .bind(row.level)
    .bind(row.status)
    .bind(row.lives)
    .bind(row.move_id.as_deref())
    .bind(row.played_at)
    .run(tx)
    .await?;
    Ok(added == 1)
}

pub async fn of_player(sql: &Sql, player_id: &str) -> Result<Vec<String>> {
    let rows: Vec<(String,)> = query(
        "SELECT word FROM chain_words
         WHERE player_id = $1 AND length > 1 AND is_computer = 0
         ORDER BY played_at, place",
    )
    .bind(player_id)
    .all(sql)
    .await?;
    Ok(rows.into_iter().map(|(word,)| word).collect())
}

pub async fn replace_player(tx: &mut Tx, player_id: &str, successor: &Player) -> Result<()> {
    query("UPDATE chain_words SET player_id = $2, player_name = $3 WHERE player_id = $1")
        .bind(player_id)
        .bind(&successor.id)
        .bind(&successor.name)
        .run(tx)
        .await?;
    Ok(())
}

/// Other people's chains keep the player's words, as nobody's.
pub async fn erase_player(tx: &mut Tx, player_id: &str) -> Result<()> {
    query("DELETE FROM chain_words WHERE player_id = $1 AND level > 0")
        .bind(player_id)
        .run(&mut *tx)
        .await?;
    query("UPDATE chain_words SET player_id = NULL, player_name = '', move_id = NULL WHERE player_id = $1")
        .bind(player_id)
        .run(tx)
        .await?;
    Ok(())
}

/// A match that has begun under the new id stays as it is.
pub async fn rename_match(tx: &mut Tx, old_id: &str, new_id: &str) -> Result<()> {
    query(
        "UPDATE chain_words SET match_id = $2
         WHERE match_id = $1 AND NOT EXISTS (SELECT 1 FROM chain_words WHERE match_id = $2)",
    )
    .bind(old_id)
    .bind(new_id)
    .run(tx)
    .await?;
    Ok(())
}

/// Deletes some of the rounds that have had no word since `time`. False once there are none.
pub async fn delete_some_rounds(sql: &Sql, time: i64) -> Result<bool> {
    let rounds: Vec<(String, i64)> = query(
        "SELECT match_id, round FROM chain_words
         GROUP BY match_id, round HAVING max(played_at) < $1
         LIMIT $2",
    )
    .bind(time)
    .bind(ROUNDS_A_SWEEP)
    .all(sql)
    .await?;
    let rows = rounds
        .into_iter()
        .map(|(match_id, round)| [match_id.into(), round.into()]);
    let deleted = query(
        "DELETE FROM chain_words WHERE (match_id, round) IN (SELECT match_id, round FROM {rows})",
    )
    .rows(Rows::new(["match_id", "round"], rows))
    .run(sql)
    .await?;
    Ok(deleted > 0)
}
