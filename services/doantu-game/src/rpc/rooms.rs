//! Rooms: one round that friends share by its code.

use std::time::Duration;

use futures::{StreamExt, TryStreamExt};
use wordhall_proto::doantu_game::v1::*;
use wordhall_rules::doantu::RANKED_NEIGHBORS;
use wordhall_runtime::kv::Commit;
use wordhall_runtime::rpc::{SharedReaders, Updates};
use wordhall_runtime::{Backoff, Context, Reason, Result, normalize_code, random_code};

use super::seat::CheckedSeat;
use super::shared;
use crate::fixed_round::FixedRound;
use crate::moves::{Move, Receipt};
use crate::scorer::Scorer;
use crate::store::rooms::{JoinedRooms, StoredRoom};
use crate::variant::GameVariant;
use crate::{DoantuGame, room, view};

const MAX_PLAYERS: usize = 200;
const MAX_ROOMS_A_PLAYER: usize = 100;
/// 60 random bits.
const CODE_GROUPS: usize = 3;
const STREAM_INTERVAL: Duration = Duration::from_millis(250);

pub struct RoomStreams(SharedReaders<(GameVariant, String), room::Room>);

impl RoomStreams {
    pub fn new(context: &Context) -> Self {
        let reading = context.clone();
        let read = move |(game, code): (GameVariant, String)| {
            let context = reading.clone();
            async move {
                let stored = StoredRoom::load(context.kv(), game, &code).await?;
                stored.live_room(context.now())
            }
        };
        Self(SharedReaders::new(&context.stopping, STREAM_INTERVAL, read))
    }
}

impl DoantuGame {
    pub(crate) async fn create_room(
        &self,
        request: CreateRoomRequest,
    ) -> Result<CreateRoomResponse> {
        let kv = self.context.kv();
        let now = self.context.now();
        let seat = CheckedSeat::own(request.seat)?;
        let target = match &request.word {
            Some(typed) => {
                let denied = self.denied_words.today(seat.game.language).await;
                self.chosen_word(seat.game, typed, &denied).await?
            }
            None => self.scorer(seat.game).new_round(&[], now).await?.target,
        };
        let mut room = room::Room {
            code: random_code(CODE_GROUPS),
            fixed: FixedRound::new(target),
            members: Vec::new(),
            is_word_chosen: request.word.is_some(),
            expires_at: 0,
        };
        room.fixed.round.started_at = Some(now);
        room.add_member(&seat.player);
        room.renew(now);
        let stored = StoredRoom::load(kv, seat.game, &room.code).await?;
        let mut backoff = Backoff::default();
        loop {
            backoff.wait().await;
            let commit = self.add_to_joined_rooms(&seat, &room.code).await?;
            if kv.commit(stored.write(commit, &room)?).await? {
                return Ok(CreateRoomResponse { code: room.code });
            }
        }
    }

    pub(crate) async fn get_room(&self, request: GetRoomRequest) -> Result<GetRoomResponse> {
        let seat = CheckedSeat::own(request.seat)?;
        let code = normalize_code(&request.code);
        let stored = StoredRoom::load(self.context.kv(), seat.game, &code).await?;
        let room = stored.live_room(self.context.now())?;
        Ok(GetRoomResponse {
            round: Some(view::room(&room, &seat.player.id)),
            ending: self.room_ending(seat.game, &room).await,
        })
    }

    pub(crate) async fn watch_room(
        &self,
        request: WatchRoomRequest,
    ) -> Result<Updates<WatchRoomResponse>> {
        let CheckedSeat { game, player, .. } = CheckedSeat::own(request.seat)?;
        let own_view = move |room: &room::Room| {
            let ended = room.fixed.ended_at.map(|_| room.fixed.round.clone());
            Ok((view::room(room, &player.id), ended))
        };
        let key = (game, normalize_code(&request.code));
        let views = self.room_streams.0.watch(key, own_view).await?;
        let similarity = self.similarity.clone();
        let denied = self.denied_words.clone();
        let with_ending = move |(room, ended): (Room, Option<_>)| {
            let scorer = Scorer::new(similarity.clone(), denied.clone(), game.language);
            async move {
                let ending = match &ended {
                    Some(round) => {
                        Some(shared::ending(scorer, game, round, RANKED_NEIGHBORS).await)
                    }
                    None => None,
                };
                Ok(WatchRoomResponse {
                    round: Some(room),
                    ending,
                })
            }
        };
        Ok(views.and_then(with_ending).boxed())
    }

    pub(crate) async fn guess_in_room(
        &self,
        request: GuessInRoomRequest,
    ) -> Result<GuessInRoomResponse> {
        let seat = CheckedSeat::own(request.seat)?;
        let word = seat.game.normalize(&request.word)?;
        let guess = Move::Guess(word.clone());
        let (receipt, room) = self
            .move_in_room(
                &seat,
                &request.code,
                guess,
                &request.request_id,
                request.round_id,
            )
            .await?;
        Ok(GuessInRoomResponse {
            outcome: receipt.outcome,
            guess: view::receipt_word_in_room(&receipt, &room, &seat.player.id),
            round: Some(view::room(&room, &seat.player.id)),
            ending: self.room_ending(seat.game, &room).await,
            suggestions: self.suggestions(seat.game, &receipt, &word).await,
        })
    }

    pub(crate) async fn take_room_hint(
        &self,
        request: TakeRoomHintRequest,
    ) -> Result<TakeRoomHintResponse> {
        let seat = CheckedSeat::own(request.seat)?;
        let (receipt, room) = self
            .move_in_room(
                &seat,
                &request.code,
                Move::Hint,
                &request.request_id,
                request.round_id,
            )
            .await?;
        Ok(TakeRoomHintResponse {
            outcome: receipt.outcome,
            hint: view::receipt_word_in_room(&receipt, &room, &seat.player.id),
            round: Some(view::room(&room, &seat.player.id)),
        })
    }

    pub(crate) async fn give_up_room(
        &self,
        request: GiveUpRoomRequest,
    ) -> Result<GiveUpRoomResponse> {
        let seat = CheckedSeat::own(request.seat)?;
        let (_, room) = self
            .move_in_room(
                &seat,
                &request.code,
                Move::GiveUp,
                &request.request_id,
                request.round_id,
            )
            .await?;
        Ok(GiveUpRoomResponse {
            ending: self.room_ending(seat.game, &room).await,
        })
    }

    async fn move_in_room(
        &self,
        seat: &CheckedSeat,
        code: &str,
        action: Move,
        request_id: &str,
        meant_for: Option<String>,
    ) -> Result<(Receipt, room::Room)> {
        let kv = self.context.kv();
        let code = normalize_code(code);
        let mut request = self.move_request(seat, action, request_id, meant_for, &code)?;
        request.player_id = Some(seat.player.id.clone());
        let mut mover = self.mover(seat.game);
        let mut backoff = Backoff::default();
        loop {
            backoff.wait().await;
            let stored = StoredRoom::load(kv, seat.game, &code).await?;
            let mut room = stored.live_room(mover.now)?;
            require_permission(&room, &seat.player.id, &request.action)?;
            let played = room.fixed.play(&mut mover, &request).await?;
            if !played.is_change {
                return Ok((played.receipt, room));
            }
            let mut commit = Commit::default();
            if room.member(&seat.player.id).is_none() {
                room.add_member(&seat.player);
                commit = self.add_to_joined_rooms(seat, &code).await?;
            }
            room.renew(mover.now);
            if kv.commit(stored.write(commit, &room)?).await? {
                return Ok((played.receipt, room));
            }
        }
    }

    async fn add_to_joined_rooms(&self, seat: &CheckedSeat, code: &str) -> Result<Commit> {
        let kv = self.context.kv();
        let mut joined = JoinedRooms::load(kv, seat.game, &seat.player.id).await?;
        if joined.codes.len() >= MAX_ROOMS_A_PLAYER {
            let live = joined.live_rooms(kv, seat.game, self.context.now()).await?;
            joined.codes = live.into_iter().map(|room| room.code).collect();
        }
        if joined.codes.len() >= MAX_ROOMS_A_PLAYER {
            return Err(Reason::LimitReached.because(format_args!(
                "a player is in at most {MAX_ROOMS_A_PLAYER} rooms; a room expires a week after its last move"
            )));
        }
        joined.codes.push(code.into());
        joined.write(Commit::default())
    }

    async fn room_ending(&self, game: GameVariant, room: &room::Room) -> Option<Ending> {
        room.fixed.ended_at?;
        let round = &room.fixed.round;
        Some(shared::ending(self.scorer(game), game, round, RANKED_NEIGHBORS).await)
    }
}

fn require_permission(room: &room::Room, player_id: &str, action: &Move) -> Result<()> {
    let is_maker = room.is_made_by(player_id);
    match action {
        Move::GiveUp if !is_maker => {
            Err(Reason::Forbidden.because("only a room's maker can end it"))
        }
        Move::Guess(_) if is_maker && room.is_word_chosen => {
            Err(Reason::NotEligible.because("you chose this room's word, so you watch"))
        }
        _ if room.member(player_id).is_none() && room.members.len() >= MAX_PLAYERS => {
            Err(Reason::LimitReached.because(format_args!("a room holds {MAX_PLAYERS} players")))
        }
        _ => Ok(()),
    }
}
