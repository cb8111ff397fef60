//! Stored games. A move is written only over the version that it read, with its result for the
//! leaderboard.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wordhall_proto::common::v1::{Origin, Player};
use wordhall_rules::calendar::Calendar;
use wordhall_rules::define::Game;
use wordhall_runtime::batch::Batcher;
use wordhall_runtime::kv::Item;
use wordhall_runtime::outbox::{Delivery, Outbox};
use wordhall_runtime::sql::{Rows, Sql, Target, Tx, query};
use wordhall_runtime::{Backoff, Context, Result, ServiceName, input};

use crate::report::new_results;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct StoredGame {
    #[serde(flatten)]
    pub game: Game,
    pub request_ids: Vec<String>,
    /// 0 before the first move.
    #[serde(skip)]
    version: i64,
}

/// A player's id and a date.
type Key = (String, String);

struct GameWrite {
    key: Key,
    version: i64,
    json: String,
    report: Option<Item>,
}

pub struct Games {
    calendar: Calendar,
    outbox: Outbox,
    reads: Batcher<Key, StoredGame>,
    moves: Batcher<GameWrite, bool>,
}

impl Games {
    pub fn start(context: &Context) -> Self {
        let reading = context.sql().clone();
        let writing = context.sql().clone();
        Self {
            calendar: context.calendar.clone(),
            outbox: Outbox::start(
                context,
                ServiceName::DefineGame,
                ServiceName::Leaderboard,
                Delivery::Together,
            ),
            reads: Batcher::new(move |keys| read_all(reading.clone(), keys)),
            moves: Batcher::new(move |moves| write_all(writing.clone(), moves)),
        }
    }

    pub async fn load(&self, player_id: &str, date: Date) -> Result<StoredGame> {
        self.reads
            .call((input::id("playerId", player_id)?.into(), date.to_string()))
            .await
    }

    /// Applies `edit` to the latest version of a game, again if another move came first. If that
    /// changes the game, it is stored with the id of the request.
    pub async fn update<T>(
        &self,
        player: &Player,
        date: Date,
        request_id: Option<&str>,
        origin: Option<&Origin>,
        edit: impl Fn(&mut StoredGame) -> Result<T>,
    ) -> Result<(T, Game)> {
        let mut backoff = Backoff::default();
        loop {
            backoff.wait().await;
            let before = self.load(&player.id, date).await?;
            let mut after = before.clone();
            let outcome = edit(&mut after)?;
            if after == before {
                return Ok((outcome, after.game));
            }
            after.request_ids.extend(
                request_id
                    .map(|id| input::id("requestId", id))
                    .transpose()?
                    .map(Into::into),
            );
            if self.save(player, date, origin, &before, &after).await? {
                return Ok((outcome, after.game));
            }
        }
    }

    /// False when another move came first.
    async fn save(
        &self,
        player: &Player,
        date: Date,
        origin: Option<&Origin>,
        before: &StoredGame,
        after: &StoredGame,
    ) -> Result<bool> {
        let results = new_results(
            &self.calendar,
            player,
            date,
            origin,
            &before.game,
            &after.game,
        );
        let report = results.as_ref().map(|results| self.outbox.entry(results));
        let key = (player.id.clone(), date.to_string());
        let change = GameWrite {
            key,
            version: before.version + 1,
            json: serde_json::to_string(after)?,
            report,
        };
        let saved = self.moves.call(change).await?;
        if saved && results.is_some() {
            self.outbox.flush().await;
        }
        Ok(saved)
    }
}

/// All of a player's games, oldest first.
pub async fn games_of(target: impl Into<Target<'_>>, player_id: &str) -> Result<Vec<(Date, Game)>> {
    let all = query("SELECT day, game FROM define_games WHERE player_id = $1 ORDER BY day")
        .bind(player_id);
    let parse = |(day, json): (String, String)| {
        Ok((
            input::date(&day)?,
            serde_json::from_str::<StoredGame>(&json)?.game,
        ))
    };
    all.all(target).await?.into_iter().map(parse).collect()
}

pub async fn games_on(sql: &Sql, date: Date) -> Result<Vec<Game>> {
    let rows: Vec<(String,)> = query("SELECT game FROM define_games WHERE day = $1")
        .bind(date)
        .all(sql)
        .await?;
    rows.iter()
        .map(|(json,)| Ok(serde_json::from_str(json)?))
        .collect()
}

/// Of a day's finished games. Returns how many there were.
pub async fn clear_words(sql: &Sql, date: Date) -> Result<u64> {
    const GAMES_A_TRANSACTION: usize = 200;
    let rows: Vec<(String, i64, String)> =
        query("SELECT player_id, version, game FROM define_games WHERE day = $1")
            .bind(date)
            .all(sql)
            .await?;
    let mut cleared = 0;
    for rows in rows.chunks(GAMES_A_TRANSACTION) {
        let mut moves = Vec::new();
        for (player_id, version, json) in rows {
            let mut game: Game = serde_json::from_str(json)?;
            // An unfinished game can still be played, and needs its words to tell a repeat.
            if game.finished_at().is_some() {
                game.forget_words();
                moves.push(GameWrite {
                    key: (player_id.clone(), date.to_string()),
                    version: version + 1,
                    json: serde_json::to_string(&StoredGame {
                        game,
                        ..StoredGame::default()
                    })?,
                    report: None,
                });
            }
        }
        cleared += write_all(sql.clone(), moves).await?.len() as u64;
    }
    Ok(cleared)
}

/// Gives one player another's game of a day, in place of their own.
pub async fn copy(tx: &mut Tx, from: &str, into: &str, date: Date) -> Result<()> {
    query(
        "INSERT INTO define_games (player_id, day, version, game)
         SELECT $2, day, version, game FROM define_games WHERE player_id = $1 AND day = $3
         ON CONFLICT (player_id, day) DO UPDATE
         SET game = excluded.game, version = define_games.version + 1",
    )
    .bind(from)
    .bind(into)
    .bind(date)
    .run(tx)
    .await?;
    Ok(())
}

pub async fn delete_of_player(tx: &mut Tx, player_id: &str) -> Result<()> {
    query("DELETE FROM define_games WHERE player_id = $1")
        .bind(player_id)
        .run(tx)
        .await?;
    Ok(())
}

async fn read_all(sql: Sql, keys: Vec<Key>) -> Result<Vec<StoredGame>> {
    let select = query(
        "SELECT player_id, day, version, game FROM {rows} CROSS JOIN define_games
         WHERE player_id = batch.player AND day = batch.date",
    );
    let wanted = Rows::new(
        ["player", "date"],
        keys.iter()
            .map(|(player, date)| [player.into(), date.into()]),
    );
    let rows: Vec<(String, String, i64, String)> = select.rows(wanted).all(&sql).await?;
    let found: HashMap<Key, _> = rows
        .into_iter()
        .map(|(player, day, version, json)| ((player, day), (version, json)))
        .collect();
    let stored = |key| match found.get(key) {
        Some((version, json)) => Ok(StoredGame {
            version: *version,
            ..serde_json::from_str(json)?
        }),
        None => Ok(StoredGame::default()),
    };
    keys.iter().map(stored).collect()
}

async fn write_all(sql: Sql, moves: Vec<GameWrite>) -> Result<Vec<bool>> {
    // Of two moves in one game only the first can hold. Sorted keys keep replicas' batches from
    // deadlocking.
    let mut firsts: Vec<&GameWrite> = moves.iter().collect();
    firsts.sort_by_key(|change| &change.key);
    firsts.dedup_by_key(|change| &change.key);
    let rows = firsts.iter().map(|change| {
        let (player_id, day) = &change.key;
        [
            player_id.into(),
            day.into(),
            change.version.into(),
            (&change.json).into(),
        ]
    });
    let rows = Rows::new(["player_id", "day", "version", "game"], rows);
    let upsert = query(
        "INSERT INTO define_games (player_id, day, version, game)
         SELECT player_id, day, version, game FROM {rows} WHERE true
         ON CONFLICT (player_id, day) DO UPDATE
         SET version = excluded.version, game = excluded.game
         WHERE define_games.version = excluded.version - 1
         RETURNING player_id, day",
    );
    let mut tx = sql.begin().await?;
    let mut written: HashSet<Key> = upsert.rows(rows).all(&mut tx).await?.into_iter().collect();
    let saved: Vec<bool> = moves
        .iter()
        .map(|change| written.remove(&change.key))
        .collect();
    let reports = moves
        .into_iter()
        .zip(&saved)
        .filter(|(_, saved)| **saved)
        .filter_map(|(change, _)| change.report)
        .collect();
    Outbox::store(&mut tx, reports).await?;
    tx.commit().await?;
    Ok(saved)
}
