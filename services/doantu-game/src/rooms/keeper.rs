//! Keeps the rooms that are in use in memory, and in step with the database.
//!
//! Every use first reads the room's version. Requests for one room take turns, which only saves
//! work: a move is stored over the version that it read.

use std::sync::Arc;
use std::time::Duration;

use moka::future::Cache;
use tokio::sync::Mutex;
use wordhall_daily::Turn;
use wordhall_proto::common::v1::Player;
use wordhall_proto::doantu_game::v1::{Outcome, ScoredWord};
use wordhall_rules::doantu::ROUND_LIFETIME_MS;
use wordhall_runtime::departures::Departures;
use wordhall_runtime::sql::Tx;
use wordhall_runtime::{Context, Reason, Result, until_stored};

use super::room::Room;
use super::snapshot::{Snapshot, word_seen_by};
use super::store::{self, GuessRow, MemberRow, RoomRow};
use crate::fixed_round::FixedMove;
use crate::moves::Move;
use crate::seat::CheckedSeat;
use crate::variant::GameVariant;

const MAX_ROOMS_A_PLAYER: usize = 100;
const GUESSES_KEPT: u64 = 300_000;
const LEAST_WEIGHT: u32 = 64;
const KEPT_IDLE_FOR: Duration = Duration::from_secs(60);
const SWEEP_EVERY: Duration = Duration::from_secs(3600);

#[derive(Clone)]
pub struct Rooms {
    context: Context,
    departures: Departures,
    /// By code, each with roughly the number of its guesses.
    kept: Cache<String, (Shelf, u32)>,
}

/// A move takes the room off, and puts it back only as it is stored. So a request that fails or is
/// cancelled leaves no half-made move behind.
type Shelf = Arc<Mutex<Option<Kept>>>;

struct Kept {
    room: Room,
    snapshot: Arc<Snapshot>,
}

pub struct Moved {
    pub outcome: Outcome,
    pub guess: Option<ScoredWord>,
    pub snapshot: Arc<Snapshot>,
    /// Who moved, after any link.
    pub player_id: String,
}

impl Rooms {
    pub fn start(context: &Context, departures: &Departures) -> Self {
        let sweeping = context.clone();
        context.every(SWEEP_EVERY, move || {
            let context = sweeping.clone();
            async move {
                let now = context.steady_now().await?;
                while store::delete_some_expired(context.sql(), now).await? {}
                Ok(())
            }
        });
        Self {
            context: context.clone(),
            departures: departures.clone(),
            kept: Cache::builder()
                .weigher(|_, &(_, weight)| weight)
                .max_capacity(GUESSES_KEPT)
                .time_to_idle(KEPT_IDLE_FOR)
                .build(),
        }
    }

    /// Does nothing if the code is taken, as it is for a repeat.
    pub async fn create(
        &self,
        seat: &CheckedSeat,
        code: &str,
        target: String,
        is_word_chosen: bool,
        after_code: Option<&str>,
    ) -> Result<()> {
        let now = self.context.now();
        let row = RoomRow {
            code: code.into(),
            game: seat.game.name.into(),
            target,
            is_word_chosen: is_word_chosen.into(),
            started_at: now,
            expires_at: now + ROUND_LIFETIME_MS,
            version: 1,
            ..RoomRow::default()
        };
        let (mut tx, maker) = self.departures.begin_write_for(&seat.player).await?;
        if !store::save_room(&mut tx, &row).await? {
            return Ok(());
        }
        self.join(&mut tx, &row, &maker).await?;
        if let Some(after_code) = after_code {
            store::lead_on(&mut tx, after_code, code).await?;
        }
        tx.commit().await
    }

    pub async fn look(&self, game: GameVariant, code: &str) -> Result<Arc<Snapshot>> {
        self.read(game, code, |_, snapshot| snapshot.clone()).await
    }

    pub async fn read<T>(
        &self,
        game: GameVariant,
        code: &str,
        pick: impl FnOnce(&Room, &Arc<Snapshot>) -> T,
    ) -> Result<T> {
        let row = self.live_row(game, code).await?;
        let shelf = self.shelf(&row).await;
        let mut shelf = shelf.lock().await;
        let kept = self.catch_up(&mut shelf, row).await?;
        let Kept { room, snapshot } = shelf.insert(kept);
        Ok(pick(room, snapshot))
    }

    pub async fn play(
        &self,
        seat: &CheckedSeat,
        code: &str,
        request: &FixedMove,
        id: &str,
    ) -> Result<Moved> {
        until_stored(|| async {
            let row = self.live_row(seat.game, code).await?;
            // The others in the room need not wait for the word service.
            if let Move::Guess(word) = &request.action {
                request.scorer.prepare(&row.target, word).await;
            }
            let shelf = self.shelf(&row).await;
            let mut shelf = shelf.lock().await;
            let kept = self.catch_up(&mut shelf, row).await?;
            self.try_move(kept, &mut shelf, &seat.player, request, id)
                .await
        })
        .await
    }

    async fn try_move(
        &self,
        mut kept: Kept,
        shelf: &mut Option<Kept>,
        player: &Player,
        request: &FixedMove,
        id: &str,
    ) -> Result<Option<Moved>> {
        let room = &mut kept.room;
        let scoring = room.scoring();
        let turn = Turn {
            now: self.context.now(),
            repeats: room.step_of(id),
        };
        let applied = match room.require_permission(&player.id, &request.action) {
            Ok(()) => request.apply(&mut room.fixed, turn, &[]).await,
            Err(refusal) => Err(refusal),
        };
        let mut is_rescored = room.scoring() != scoring;
        let mut player_id = player.id.clone();
        if applied.as_ref().is_ok_and(|applied| applied.is_change) {
            let (tx, player) = self.departures.begin_write_for(player).await?;
            room.require_permission(&player.id, &request.action)?;
            if !self.save_move(tx, room, &player, id, is_rescored).await? {
                return Ok(None);
            }
            player_id = player.id;
            // New scores change the board's order and the members' bests.
            if is_rescored {
                let row = room.row.clone();
                kept = self.catch_up(&mut None, row).await?;
                is_rescored = false;
            } else {
                kept.snapshot = Arc::new(Snapshot::of(room));
            }
        }
        let moved = applied.map(|applied| Moved {
            outcome: applied.outcome.outcome,
            guess: applied
                .outcome
                .index
                .map(|place| word_seen_by(&kept.room, place, &player_id)),
            snapshot: kept.snapshot.clone(),
            player_id,
        });
        // Scores that have not been stored must not be kept.
        if !is_rescored {
            *shelf = Some(kept);
        }
        moved.map(Some)
    }

    /// Stores the move that has just been applied to `room`. False if another came first.
    async fn save_move(
        &self,
        mut tx: Tx,
        room: &mut Room,
        player: &Player,
        id: &str,
        is_rescored: bool,
    ) -> Result<bool> {
        let round = &mut room.fixed.round;
        let stored_moves = room.row.moves as usize;
        let gives_up = round.guesses.len() == stored_moves;
        let row = RoomRow {
            model: round.model.clone(),
            ended_at: room.fixed.ended_at,
            is_solved: round.solved.into(),
            give_up_id: gives_up.then(|| id.into()),
            expires_at: self.context.now() + ROUND_LIFETIME_MS,
            version: room.row.version + 1,
            revision: room.row.revision + i64::from(is_rescored),
            moves: round.guesses.len() as i64,
            ..room.row.clone()
        };
        if !store::save_room(&mut tx, &row).await? {
            return Ok(false);
        }
        let mut added = Vec::new();
        for mut guess in round.guesses.split_off(stored_moves) {
            guess.player_id = Some(player.id.clone());
            added.push(GuessRow::of(stored_moves, guess, Some(id.into()))?);
        }
        let mut changed = added.clone();
        if is_rescored {
            for (place, guess) in round.guesses.iter().enumerate() {
                changed.push(GuessRow::of(place, guess.clone(), None)?);
            }
        }
        store::save_guesses(&mut tx, &row.code, changed).await?;
        let mut joined = Vec::new();
        if room.member(&player.id).is_none() {
            joined.push(self.join(&mut tx, &row, player).await?);
        }
        tx.commit().await?;
        room.advance(row, joined, added)?;
        Ok(true)
    }

    async fn join(&self, tx: &mut Tx, room: &RoomRow, player: &Player) -> Result<MemberRow> {
        tx.lock("joining rooms").await?;
        let joined =
            store::joined_codes(&mut *tx, &room.game, &player.id, self.context.now()).await?;
        if joined.len() >= MAX_ROOMS_A_PLAYER {
            return Err(Reason::LimitReached.because(format_args!(
                "a player is in at most {MAX_ROOMS_A_PLAYER} rooms; a room expires a week after its last move"
            )));
        }
        let member = MemberRow {
            player_id: player.id.clone(),
            joined_in: room.version,
            name: player.name.clone(),
        };
        store::add_member(tx, &room.code, &member).await?;
        Ok(member)
    }

    async fn live_row(&self, game: GameVariant, code: &str) -> Result<RoomRow> {
        let row = store::room(self.context.sql(), code).await?;
        row.filter(|row| row.game == game.name && self.context.now() < row.expires_at)
            .ok_or_else(|| Reason::UnknownRoom.because("there is no such room, or it has expired"))
    }

    async fn shelf(&self, row: &RoomRow) -> Shelf {
        let weight = (row.moves as u32).next_power_of_two().max(LEAST_WEIGHT);
        let empty = async { (Shelf::default(), weight) };
        let (shelf, old_weight) = self.kept.get_with_by_ref(&row.code, empty).await;
        if weight > old_weight {
            self.kept
                .insert(row.code.clone(), (shelf.clone(), weight))
                .await;
        }
        shelf
    }

    /// Takes the room off its shelf, at least as new as `row`.
    async fn catch_up(&self, shelf: &mut Option<Kept>, mut row: RoomRow) -> Result<Kept> {
        let sql = self.context.sql();
        // Moves were made while this request waited its turn, or else a backup has been restored.
        if shelf
            .as_ref()
            .is_none_or(|kept| kept.room.row.version > row.version)
        {
            row = store::room(sql, &row.code).await?.unwrap_or(row);
        }
        let mut room = match shelf.take() {
            Some(kept) if kept.room.row.version == row.version => return Ok(kept),
            Some(Kept { room, .. })
                if room.row.revision == row.revision && room.row.version < row.version =>
            {
                room
            }
            _ => Room::default(),
        };
        let members = store::new_members(sql, &room.row, &row).await?;
        let guesses = store::new_guesses(sql, &room.row, &row).await?;
        room.advance(row, members, guesses)?;
        let snapshot = Arc::new(Snapshot::of(&room));
        Ok(Kept { room, snapshot })
    }
}
