//! One version of a room, built once for all who look at it.

use std::collections::HashMap;

use wordhall_proto::doantu_game::v1::{self, RoomPlayer, ScoredWord};
use wordhall_rules::daily::Play;
use wordhall_rules::doantu::Round;

use super::room::Room;
use crate::view;

#[derive(PartialEq)]
pub struct Snapshot {
    version: i64,
    revision: i64,
    pub target: String,
    /// The whole round, once it is over.
    pub ended: Option<Round>,
    /// It lists no guesses or players.
    outline: v1::Room,
    /// Each with its player's id.
    guesses: Vec<(String, ScoredWord)>,
    players: Vec<(String, RoomPlayer)>,
}

impl Snapshot {
    pub fn of(room: &Room) -> Self {
        let round = &room.fixed.round;
        let summary = room.fixed.summary();
        let names: HashMap<_, _> = room.members.iter().map(|it| (&*it.id, &it.name)).collect();
        let latest = round.guesses.len().checked_sub(1);
        let cold_latest = latest.filter(|place| !room.warmest.contains(place));
        let guesses = room
            .warmest
            .iter()
            .copied()
            .chain(cold_latest)
            .map(|place| {
                let player_id = round.guesses[place].player_id.clone().unwrap_or_default();
                let name = names.get(&*player_id).copied().cloned();
                let word = ScoredWord {
                    player_name: Some(name.unwrap_or_default()),
                    ..view::word(round, place)
                };
                (player_id, word)
            });
        let players = room.members.iter().zip(1..).map(|(member, number)| {
            let player = RoomPlayer {
                name: member.name.clone(),
                is_me: false,
                is_maker: number == 1,
                guess_count: member.guess_count,
                best_position: member.best_position,
                number: Some(number),
            };
            (member.id.clone(), player)
        });
        Self {
            version: room.row.version,
            revision: room.row.revision,
            target: round.target.clone(),
            ended: summary.ended_at.map(|_| round.clone()),
            outline: v1::Room {
                guess_count: summary.guesses,
                hint_count: summary.hints,
                started_at: room.row.started_at,
                solved: round.solved,
                round_id: room.row.code.clone(),
                code: room.row.code.clone(),
                status: view::status(summary).into(),
                is_word_chosen: room.row.is_word_chosen == 1,
                expires_at: room.row.expires_at,
                next_code: room.row.next_code.clone(),
                ..v1::Room::default()
            },
            guesses: guesses.collect(),
            players: players.collect(),
        }
    }

    /// Whether it has only added to `earlier`.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.revision == earlier.revision && self.version > earlier.version
    }

    /// The room as a player sees it, without the guesses and players that `known` has too.
    pub fn seen_by(&self, viewer_id: &str, known: Option<&Self>) -> v1::Room {
        let mut room = self.outline.clone();
        let known_moves = known.map_or(0, |known| {
            known.outline.guess_count + known.outline.hint_count
        });
        for (player_id, word) in self
            .guesses
            .iter()
            .filter(|(_, word)| word.number > known_moves)
        {
            room.guesses.push(ScoredWord {
                is_mine: Some(player_id == viewer_id),
                ..word.clone()
            });
        }
        let known_players = known.map_or(&[][..], |known| &known.players);
        for (place, listed) in self.players.iter().enumerate() {
            if known_players.get(place) != Some(listed) {
                let (player_id, player) = listed;
                room.players.push(RoomPlayer {
                    is_me: player_id == viewer_id,
                    ..player.clone()
                });
            }
        }
        let is_maker = self.players.first().is_some_and(|(id, _)| id == viewer_id);
        if self.ended.is_some() || (is_maker && room.is_word_chosen) {
            room.target = Some(self.target.clone());
        }
        room
    }
}

/// One of a room's guesses, as a player sees it.
pub fn word_seen_by(room: &Room, place: usize, viewer_id: &str) -> ScoredWord {
    let round = &room.fixed.round;
    let player_id = round.guesses[place]
        .player_id
        .as_deref()
        .unwrap_or_default();
    let name = room.member(player_id).map(|member| member.name.clone());
    ScoredWord {
        player_name: Some(name.unwrap_or_default()),
        is_mine: Some(player_id == viewer_id),
        ..view::word(round, place)
    }
}

/// Every guess of a room, warmest first.
pub fn all_seen_by(room: &Room, viewer_id: &str) -> Vec<ScoredWord> {
    let places = room.fixed.round.by_warmth().into_iter();
    places
        .map(|place| word_seen_by(room, place, viewer_id))
        .collect()
}
