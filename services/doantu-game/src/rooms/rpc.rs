use std::sync::Arc;
use std::time::Duration;

use futures::{StreamExt, TryStreamExt};
use wordhall_proto::common::v1::Player;
use wordhall_proto::common::v1::PlayerStatus::{Abandoned, Active, Deleted};
use wordhall_proto::doantu_game::v1::*;
use wordhall_rules::daily::Play;
use wordhall_rules::doantu::RANKED_NEIGHBORS;
use wordhall_runtime::input::Change;
use wordhall_runtime::rpc::{SharedReaders, Updates};
use wordhall_runtime::{Context, Reason, Result, input, normalize_code};

use super::keeper::{Moved, Rooms};
use super::room::Room;
use super::snapshot::{Snapshot, all_seen_by};
use super::store;
use crate::fixed_round::{FixedMove, move_id};
use crate::moves::Move;
use crate::scorer::{Occasion, Scorers};
use crate::seat::CheckedSeat;
use crate::variant::GameVariant;
use crate::{DoantuGame, view};

const STREAM_INTERVAL: Duration = Duration::from_millis(250);

pub struct RoomStreams(SharedReaders<(GameVariant, String), Arc<Snapshot>>);

impl RoomStreams {
    pub fn new(context: &Context, rooms: Rooms) -> Self {
        let read = move |(game, code): (GameVariant, String)| {
            let rooms = rooms.clone();
            async move { rooms.look(game, &code).await }
        };
        Self(SharedReaders::new(&context.stopping, STREAM_INTERVAL, read))
    }
}

impl DoantuGame {
    pub(crate) async fn create_room(
        &self,
        request: CreateRoomRequest,
    ) -> Result<CreateRoomResponse> {
        let seat = CheckedSeat::own(request.seat.clone())?;
        let scorer = self.scorers.of(seat.game);
        let target = match &request.word {
            Some(typed) => {
                scorer
                    .chosen_word(typed, &*scorer.denied_today().await)
                    .await?
            }
            None => scorer.draw(&[]).await?.word,
        };
        let after_code = request.after_code.as_deref().map(normalize_code);
        let creation = match &after_code {
            Some(code) if self.rooms.look(seat.game, code).await?.ended.is_none() => {
                return Err(Reason::NotEligible.because("that room's round is not over"));
            }
            Some(code) => format!("after {code}"),
            None => input::creation(
                &request.request_id,
                &[&seat.player.id, seat.game.name, request.word()],
            )?,
        };
        let code = self.context.secret.new_code("room", &creation);
        self.rooms
            .create(
                &seat,
                &code,
                target,
                request.word.is_some(),
                after_code.as_deref(),
            )
            .await?;
        Ok(CreateRoomResponse { code })
    }

    pub(crate) async fn get_room(&self, request: GetRoomRequest) -> Result<GetRoomResponse> {
        let seat = CheckedSeat::own(request.seat)?;
        let view = |room: &Room, snapshot: &Arc<Snapshot>| {
            let mut round = snapshot.seen_by(&seat.player.id, None);
            if request.all_guesses {
                round.guesses = all_seen_by(room, &seat.player.id);
            }
            (round, snapshot.clone())
        };
        let (round, snapshot) = self
            .rooms
            .read(seat.game, &normalize_code(&request.code), view)
            .await?;
        Ok(GetRoomResponse {
            round: Some(round),
            ending: ending(&self.scorers, seat.game, &snapshot).await,
        })
    }

    pub(crate) async fn watch_room(
        &self,
        request: WatchRoomRequest,
    ) -> Result<Updates<WatchRoomResponse>> {
        let CheckedSeat { game, player, .. } = CheckedSeat::own(request.seat)?;
        let key = (game, normalize_code(&request.code));
        let snapshots = self
            .room_streams
            .0
            .watch(key, |snapshot| Ok(snapshot.clone()))
            .await?;
        let scorers = self.scorers.clone();
        let mut last_sent: Option<Arc<Snapshot>> = None;
        let update = move |snapshot: Arc<Snapshot>| {
            let known = last_sent.replace(snapshot.clone());
            let known = known.filter(|known| request.only_changes && snapshot.continues(known));
            let round = snapshot.seen_by(&player.id, known.as_deref());
            let scorers = scorers.clone();
            async move {
                Ok(WatchRoomResponse {
                    round: Some(round),
                    ending: ending(&scorers, game, &snapshot).await,
                    is_partial: known.is_some(),
                })
            }
        };
        Ok(snapshots.and_then(update).boxed())
    }

    pub(crate) async fn guess_in_room(
        &self,
        request: GuessInRoomRequest,
    ) -> Result<GuessInRoomResponse> {
        let seat = CheckedSeat::own(request.seat)?;
        let word = seat.game.normalize(&request.word)?;
        let guess = self.fixed_move(
            Occasion::Unranked,
            seat.game,
            Move::Guess(word.clone()),
            request.round_id,
        );
        let moved = self
            .move_in_room(&seat, &request.code, guess, &request.request_id)
            .await?;
        Ok(GuessInRoomResponse {
            outcome: moved.outcome.into(),
            guess: moved.guess,
            round: Some(moved.snapshot.seen_by(&moved.player_id, None)),
            ending: ending(&self.scorers, seat.game, &moved.snapshot).await,
            suggestions: self
                .scorers
                .suggestions(seat.game, moved.outcome, &word)
                .await,
        })
    }

    pub(crate) async fn take_room_hint(
        &self,
        request: TakeRoomHintRequest,
    ) -> Result<TakeRoomHintResponse> {
        let seat = CheckedSeat::own(request.seat)?;
        let hint = self.fixed_move(Occasion::Unranked, seat.game, Move::Hint, request.round_id);
        let moved = self
            .move_in_room(&seat, &request.code, hint, &request.request_id)
            .await?;
        Ok(TakeRoomHintResponse {
            outcome: moved.outcome.into(),
            hint: moved.guess,
            round: Some(moved.snapshot.seen_by(&moved.player_id, None)),
        })
    }

    pub(crate) async fn give_up_room(
        &self,
        request: GiveUpRoomRequest,
    ) -> Result<GiveUpRoomResponse> {
        let seat = CheckedSeat::own(request.seat)?;
        let give_up = self.fixed_move(
            Occasion::Unranked,
            seat.game,
            Move::GiveUp,
            request.round_id,
        );
        let moved = self
            .move_in_room(&seat, &request.code, give_up, &request.request_id)
            .await?;
        Ok(GiveUpRoomResponse {
            ending: ending(&self.scorers, seat.game, &moved.snapshot).await,
        })
    }

    /// A player's own guesses in each of their rooms.
    pub(crate) async fn export_rooms(&self, seat: &CheckedSeat) -> Result<Vec<PlayedRound>> {
        let player_id = &seat.player.id;
        let mut rounds = Vec::new();
        for code in store::joined_codes(
            self.context.sql(),
            seat.game.name,
            player_id,
            self.context.now(),
        )
        .await?
        {
            let played = self.rooms.read(seat.game, &code, |room, _| {
                let guesses = room.fixed.round.guesses.iter();
                let own = guesses.filter(|guess| guess.player_id.as_ref() == Some(player_id));
                PlayedRound {
                    date: None,
                    room_code: Some(code.clone()),
                    status: view::status(room.fixed.summary()).into(),
                    words: own.map(|guess| guess.word.clone()).collect(),
                }
            });
            rounds.push(played.await?);
        }
        Ok(rounds)
    }

    /// Rooms show the player's new name, or that of the player who was kept, or none.
    pub(crate) async fn follow_in_rooms(&self, change: &Change) -> Result<()> {
        let old_id = &change.player.id;
        let successor = match (&change.merged_into, change.status) {
            (Some(kept), _) => kept.clone(),
            (None, Active) => change.player.clone(),
            (None, Deleted | Abandoned) => Player {
                id: format!(
                    "gone-{:x}",
                    self.context.secret.derive_number("erased player", old_id)
                ),
                ..Player::default()
            },
            (None, _) => Player {
                name: String::new(),
                ..change.player.clone()
            },
        };
        store::replace_player(self.context.sql(), old_id, &successor).await
    }

    async fn move_in_room(
        &self,
        seat: &CheckedSeat,
        code: &str,
        request: FixedMove,
        request_id: &str,
    ) -> Result<Moved> {
        let code = normalize_code(code);
        let id = move_id(&self.context.secret, seat, &request.action, request_id)?;
        request.require_round(&code)?;
        self.rooms.play(seat, &code, &request, &id).await
    }
}

async fn ending(scorers: &Scorers, game: GameVariant, snapshot: &Snapshot) -> Option<Ending> {
    Some(
        scorers
            .ending(game, snapshot.ended.as_ref()?, RANKED_NEIGHBORS)
            .await,
    )
}
