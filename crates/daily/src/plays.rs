//! Saved plays. A move is stored over the version that it read, with its result for the leaderboard.

use std::sync::Arc;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wordhall_proto::common::v1::{Origin, Player};
use wordhall_rules::daily::{Play, Summary};
use wordhall_runtime::{Result, input, retention, until_stored};

use crate::custom::Maker;
use crate::engine::Write;
use crate::store::custom;
use crate::store::plays::{self, PlayId, PlayRow};
use crate::{Daily, Day, Game, Purpose, Turn};

/// A retry comes at once. An older guess that is sent again is a repeat, which costs nothing.
const REQUESTS_REMEMBERED: usize = 12;
const PLAYS_A_PAGE: u32 = 200;

/// Which of a game's puzzles.
#[derive(Clone)]
pub enum Place {
    Day(Date),
    Code(String),
}

impl From<Date> for Place {
    fn from(date: Date) -> Self {
        Self::Day(date)
    }
}

pub struct MoveRequest<Move> {
    pub player: Player,
    pub action: Move,
    pub request_id: Option<String>,
    pub origin: Option<Origin>,
}

/// A player's play of one puzzle, which is empty before their first move.
pub struct Saved<G: Game> {
    pub day: Arc<Day<G>>,
    /// Of a puzzle without a day.
    pub(crate) maker: Option<Maker>,
    pub play: G::Play,
    /// Whose it is, after any link.
    pub player: Player,
    pub requests: Vec<Remembered>,
    version: i64,
}

/// A request that made a move.
#[derive(Serialize, Deserialize)]
pub struct Remembered {
    pub id: String,
    /// How many guesses and hints preceded its move.
    pub step: usize,
    /// A hint is never forgotten, since one that is taken again would be another hint.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_hint: bool,
}

pub struct Played<G: Game> {
    pub outcome: G::Outcome,
    pub saved: Saved<G>,
}

impl<G: Game> Daily<G> {
    pub async fn load(&self, player: &Player, place: impl Into<Place>) -> Result<Saved<G>> {
        let (mut day, maker) = match place.into() {
            Place::Day(date) => (self.day(date).await?, None),
            Place::Code(code) => {
                let (puzzle, maker) = self.custom_puzzle(&code).await?;
                (puzzle, Some(maker))
            }
        };
        let date = day.date;
        let mut player = player.clone();
        let mut found = self.engine.reads.call(self.play_id(&player, &day)?).await?;
        if let Some(departure) = found.departure.take() {
            player = departure.successor()?;
            found = self.engine.reads.call(self.play_id(&player, &day)?).await?;
        }
        if found
            .day_version
            .is_some_and(|version| version != day.version)
        {
            self.days.forget(&date).await;
            day = self.day(date).await?;
        }
        Ok(Saved {
            day,
            maker,
            play: parse_or_default(found.play)?,
            player,
            requests: parse_or_default(found.requests)?,
            version: found.version,
        })
    }

    pub async fn play(
        &self,
        place: impl Into<Place>,
        request: MoveRequest<G::Move>,
    ) -> Result<Played<G>> {
        let place = place.into();
        if let Some(id) = &request.request_id {
            input::id("requestId", id)?;
        }
        until_stored(|| self.try_move(&place, &request)).await
    }

    /// A player's plays, oldest first.
    pub async fn plays_of(&self, player_id: &str) -> Result<Vec<(Date, G::Play)>> {
        let rows = plays::of_player(self.context.sql(), self.game.name(), player_id).await?;
        let parse =
            |(day, json): (String, String)| Ok((input::date(&day)?, serde_json::from_str(&json)?));
        rows.into_iter().map(parse).collect()
    }

    /// How each of a player's days went, newest first.
    pub async fn summaries_of(&self, player_id: &str) -> Result<Vec<(Date, Summary)>> {
        plays::summaries(self.context.sql(), self.game.name(), player_id).await
    }

    /// Shows `visit` every play of a day, reading a few at a time.
    pub async fn visit_plays_on(&self, date: Date, mut visit: impl FnMut(G::Play)) -> Result<()> {
        let sql = self.context.sql();
        let mut after = String::new();
        loop {
            let page = plays::of_day(sql, self.game.name(), date, &after, PLAYS_A_PAGE).await?;
            if page.is_empty() {
                return Ok(());
            }
            for (player_id, json) in page {
                visit(serde_json::from_str(&json)?);
                after = player_id;
            }
        }
    }

    async fn try_move(
        &self,
        place: &Place,
        request: &MoveRequest<G::Move>,
    ) -> Result<Option<Played<G>>> {
        let mut saved = self.load(&request.player, place.clone()).await?;
        let before = saved.play.summary();
        let scores_before = self.ranked_scores(&saved);
        let turn = Turn {
            now: self.context.now(),
            repeats: saved.step_of(request.request_id.as_deref()),
        };
        let applied = self
            .game
            .apply(&saved.day, &mut saved.play, &request.action, turn)
            .await?;
        if applied.is_change {
            if saved.maker.is_some() {
                self.note_custom_move(&saved.day.public_id, &saved.player)
                    .await?;
            }
            saved.remember(request.request_id.clone(), before);
            let results = self.new_results(&saved, scores_before, request.origin.clone());
            let write = Write {
                row: PlayRow {
                    version: saved.version + 1,
                    requests: serde_json::to_string(&saved.requests)?,
                    last_played_on: Some(self.context.today()),
                    started_at: Some(turn.now),
                    ..PlayRow::of(self.play_id(&saved.player, &saved.day)?, &saved.play)?
                },
                report: results
                    .as_ref()
                    .map(|results| self.engine.outbox.entry(results)),
            };
            if !self.engine.writes.call(write).await? {
                return Ok(None);
            }
            if results.is_some() {
                self.engine.outbox.flush().await;
            }
        }
        Ok(Some(Played {
            outcome: applied.outcome,
            saved,
        }))
    }

    /// Clears the words of plays that have had no move within the retention period.
    pub(crate) fn start_retention(self: Arc<Self>) {
        retention::every_hour(&self.context.clone(), move |_, first_kept| {
            let daily = self.clone();
            async move {
                let name = daily.game.name();
                for game in [name.into(), custom::plays_key(name)] {
                    while daily.clear_some_words(&game, first_kept).await? {}
                }
                Ok(())
            }
        });
    }

    /// False when there were none left.
    async fn clear_some_words(&self, game: &str, first_kept: Date) -> Result<bool> {
        let sql = self.context.sql();
        let old = plays::last_played_before(sql, game, first_kept, PLAYS_A_PAGE).await?;
        let mut writes = Vec::new();
        for old in old {
            let mut play: G::Play = serde_json::from_str(&old.play)?;
            play.forget_words();
            let row = PlayRow {
                version: old.version + 1,
                ..PlayRow::of(old.id, &play)?
            };
            writes.push(self.engine.writes.call(Write { row, report: None }));
        }
        Ok(futures::future::try_join_all(writes).await?.contains(&true))
    }

    fn play_id(&self, player: &Player, day: &Day<G>) -> Result<PlayId> {
        let (game, day) = match day.purpose {
            Purpose::Day => (self.game.name().into(), day.date.to_string()),
            Purpose::Custom => (custom::plays_key(self.game.name()), day.public_id.clone()),
        };
        Ok(PlayId {
            player_id: input::id("playerId", &player.id)?.into(),
            game,
            day,
        })
    }
}

impl<G: Game> Saved<G> {
    /// How many guesses and hints preceded the move that this request made, if it made one.
    pub fn step_of(&self, request_id: Option<&str>) -> Option<usize> {
        let mut requests = self.requests.iter();
        let request = requests.find(|request| Some(&*request.id) == request_id)?;
        Some(request.step)
    }

    fn remember(&mut self, request_id: Option<String>, before: Summary) {
        let Some(id) = request_id else {
            return;
        };
        let step = (before.guesses + before.hints) as usize;
        let is_hint = self.play.summary().hints > before.hints;
        self.requests.push(Remembered { id, step, is_hint });
        self.requests
            .retain(|request| request.is_hint || request.step + REQUESTS_REMEMBERED > step);
    }
}

fn parse_or_default<T: Default + serde::de::DeserializeOwned>(json: Option<String>) -> Result<T> {
    Ok(json.map_or(Ok(T::default()), |json| serde_json::from_str(&json))?)
}
