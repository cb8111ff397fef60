//! The entries around a player. Many players' windows are read in one query.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use wordhall_runtime::batch::Batcher;
use wordhall_runtime::sql::{Rows, Sql, query};
use wordhall_runtime::{Error, Result, input};

use crate::cursor::Position;
use crate::entry::Entry;

struct Wanted {
    board: String,
    player_id: String,
    /// How many entries above the player's, and how many from it on.
    reach: (usize, usize),
}

#[derive(Clone)]
pub struct Windows(Batcher<Wanted, Vec<Entry>>);

impl Windows {
    pub fn new(sql: Sql) -> Self {
        Self(Batcher::new(move |wanted| read_all(sql.clone(), wanted)))
    }

    /// The `limit` entries around a player, and one more if the board goes on. Empty if they have no entry.
    pub async fn around(&self, board: &str, player_id: &str, limit: usize) -> Result<Vec<Entry>> {
        input::id("viewer_id", player_id)?;
        let near = |reach| {
            self.0.call(Wanted {
                board: board.into(),
                player_id: player_id.into(),
                reach,
            })
        };
        let mut entries = near((limit / 2, limit - limit / 2 + 1)).await?;
        // Only near an end of the board does the window have to shift.
        if (1..=limit).contains(&entries.len()) {
            entries = near((limit, limit + 1)).await?;
        }
        let window = window_around(&entries, player_id, limit).unwrap_or_default();
        Ok(entries
            .into_iter()
            .skip(window.start)
            .take(limit + 1)
            .collect())
    }
}

/// `limit` rows, starting half of that above the player and shifted at either end.
pub fn window_around(entries: &[Entry], player_id: &str, limit: usize) -> Option<Range<usize>> {
    let own = entries
        .iter()
        .position(|entry| entry.player_id == player_id)?;
    let start = own
        .saturating_sub(limit / 2)
        .min(entries.len().saturating_sub(limit));
    Some(start..entries.len().min(start + limit))
}

async fn read_all(sql: Sql, wanted: Vec<Wanted>) -> Result<Vec<Vec<Entry>>> {
    // SQLite cannot take a LIMIT from a row.
    let mut by_reach = BTreeMap::<_, Vec<_>>::new();
    for (
        place,
        Wanted {
            board,
            player_id,
            reach,
        },
    ) in (0_i64..).zip(&wanted)
    {
        by_reach
            .entry(*reach)
            .or_default()
            .push([place.into(), board.into(), player_id.into()]);
    }
    let mut found = HashMap::new();
    for ((above, from_own), rows) in by_reach {
        // SQLite has no lateral join, but both can fold a subquery into one cell. No name holds a line break.
        let windows = query(
            "SELECT batch.place, (
                 SELECT string_agg(sort || ' ' || reached_at || ' ' || seq || ' ' || player_id || ' ' || name, $3)
                 FROM (
                     SELECT * FROM (
                         SELECT sort, reached_at, seq, player_id, name FROM leaderboard_entries
                         WHERE board = own.board AND (sort, reached_at, seq) < (own.sort, own.reached_at, own.seq)
                         ORDER BY sort DESC, reached_at DESC, seq DESC LIMIT $1
                     ) AS above
                     UNION ALL SELECT * FROM (
                         SELECT sort, reached_at, seq, player_id, name FROM leaderboard_entries
                         WHERE board = own.board AND (sort, reached_at, seq) >= (own.sort, own.reached_at, own.seq)
                         ORDER BY sort, reached_at, seq LIMIT $2
                     ) AS below
                 ) AS near
             )
             FROM {rows} CROSS JOIN leaderboard_entries own
             WHERE own.player_id = batch.player AND own.board = batch.listing",
        );
        let windows = windows.bind(above as i64).bind(from_own as i64).bind("\n");
        found.extend(
            windows
                .rows(Rows::new(["place", "listing", "player"], rows))
                .all::<(i64, String)>(&sql)
                .await?,
        );
    }
    let entries = |place| {
        let entries = found
            .get(&place)
            .into_iter()
            .flat_map(|lines| lines.split('\n'))
            .map(parse);
        let mut entries = entries
            .collect::<Option<Vec<_>>>()
            .ok_or_else(|| Error::internal("an entry's line is wrong"))?;
        entries.sort_by_key(|entry| entry.position);
        Ok(entries)
    };
    (0..wanted.len() as i64).map(entries).collect()
}

fn parse(line: &str) -> Option<Entry> {
    let mut fields = line.splitn(5, ' ');
    let mut number = || fields.next()?.parse().ok();
    let position = Position {
        sort: number()?,
        reached_at: number()?,
        seq: number()?,
    };
    Some(Entry {
        position,
        player_id: fields.next()?.into(),
        name: fields.next()?.into(),
    })
}
