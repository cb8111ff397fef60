//! Finds the match that a seat names, and stores what is added to it.

use wordhall_proto::chain_game::v1::{Level, Seat};
use wordhall_proto::common::v1::Player;
use wordhall_proto::leaderboard::v1::RecordResultRequest;
use wordhall_rules::chain::CONTEST;
use wordhall_runtime::outbox::Outbox;
use wordhall_runtime::sql::Tx;
use wordhall_runtime::{Error, Reason, Result, input, normalize_code, until_stored};

use crate::referee::Referee;
use crate::store::rooms::{self, RoomRow};
use crate::store::words::{self, WordRow};
use crate::{ChainGame, view};

/// After this long without a word, anybody in a room may skip.
const STUCK_AFTER_MS: i64 = 60_000;

/// A match, and the player who has come to it.
#[derive(Clone)]
pub struct Match {
    pub id: String,
    pub player: Player,
    pub chat_id: Option<i64>,
    pub room: Option<RoomRow>,
}

/// What a move adds.
pub struct Addition {
    pub rows: Vec<WordRow>,
    pub move_id: Option<String>,
    /// Among people, what the first row scores.
    pub points: Option<i64>,
}

pub fn chat_match_id(chat_id: i64, topic_id: Option<i64>) -> String {
    format!("chat{chat_id}.{}", topic_id.unwrap_or_default())
}

pub fn unknown_room() -> Error {
    Reason::UnknownRoom.because("there is no such room, or it has expired")
}

impl Match {
    pub fn group_id(&self) -> Option<i64> {
        self.chat_id.filter(|&id| id < 0)
    }

    /// Whether it is a room that somebody else opened.
    pub fn is_visited(&self) -> bool {
        self.room
            .as_ref()
            .is_some_and(|room| room.maker_id.as_ref() != Some(&self.player.id))
    }

    pub fn is_watched(&self) -> bool {
        self.is_visited() && self.room.as_ref().is_some_and(|room| room.is_solo == 1)
    }

    pub fn can_skip_at(&self, last: &WordRow) -> Option<i64> {
        self.is_visited().then_some(last.played_at + STUCK_AFTER_MS)
    }
}

impl ChainGame {
    pub(crate) async fn find_match(&self, seat: Option<Seat>) -> Result<Match> {
        let Seat {
            player,
            code,
            chat_id,
            topic_id,
        } = input::required("seat", seat)?;
        let player = input::player(player)?;
        let (id, room) = match chat_id {
            Some(chat_id) => (chat_match_id(chat_id, topic_id), None),
            None => {
                let code = normalize_code(&code);
                let room = rooms::find(self.context.sql(), &code).await?;
                (code, Some(room.ok_or_else(unknown_room)?))
            }
        };
        Ok(Match {
            id,
            player,
            chat_id,
            room,
        })
    }

    /// Enough rows for a view, and at least one: a chat that has none gets its first round.
    pub(crate) async fn latest_rows(&self, at: &Match) -> Result<Vec<WordRow>> {
        until_stored(|| async {
            let rows = words::latest(self.context.sql(), &at.id, view::ROWS_NEEDED).await?;
            if !rows.is_empty() {
                return Ok(Some(rows));
            }
            let level = match at.chat_id.ok_or_else(unknown_room)? {
                ..0 => Level::Unspecified,
                _ => Level::Easy,
            };
            let rows = self.first_round(&at.id, self.draw_opening().await?, level);
            self.store(
                at,
                Addition {
                    rows,
                    move_id: None,
                    points: None,
                },
            )
            .await
        })
        .await
    }

    pub(crate) fn first_round(
        &self,
        match_id: &str,
        opening: String,
        level: Level,
    ) -> Vec<WordRow> {
        let nothing = WordRow {
            match_id: match_id.into(),
            ..WordRow::default()
        };
        let mut referee = Referee::after(nothing, self, None);
        referee.start(opening, level);
        referee.added
    }

    /// Names a request, so that its repeat is known. `parts` are all that it asks for.
    pub(crate) fn move_id(
        &self,
        player: &Player,
        request_id: &str,
        parts: &[&str],
    ) -> Result<String> {
        let request = format!(
            "{} {} {}",
            player.id,
            input::id("request_id", request_id)?,
            parts.join(" ")
        );
        Ok(format!(
            "{:x}",
            self.context.secret.derive_number("chain move", &request)
        ))
    }

    /// Returns the rows as they are stored, or `None` if another move came first.
    pub(crate) async fn store(
        &self,
        at: &Match,
        addition: Addition,
    ) -> Result<Option<Vec<WordRow>>> {
        let (mut tx, player) = self.departures.begin_write_for(&at.player).await?;
        let points = addition.points;
        let Some(rows) = append(&mut tx, &player, addition).await? else {
            return Ok(None);
        };
        if points.is_some() {
            let result = RecordResultRequest {
                player: Some(player),
                contest_id: CONTEST.into(),
                key: rows[0].move_id.clone().unwrap_or_default(),
                score: points,
                played_at: Some(rows[0].played_at),
                chat_id: at.group_id(),
                ..RecordResultRequest::default()
            };
            Outbox::store(&mut tx, vec![self.results.entry(&result)]).await?;
        }
        tx.commit().await?;
        self.results.wake();
        Ok(Some(rows))
    }
}

pub async fn append(
    tx: &mut Tx,
    player: &Player,
    addition: Addition,
) -> Result<Option<Vec<WordRow>>> {
    let Addition {
        mut rows,
        mut move_id,
        ..
    } = addition;
    for row in &mut rows {
        row.move_id = move_id.take();
        if row.length > 1 || row.computer().is_some() {
            row.player_id = Some(player.id.clone());
            row.player_name.clone_from(&player.name);
        }
        if !words::append(tx, row).await? {
            return Ok(None);
        }
    }
    Ok(Some(rows))
}
