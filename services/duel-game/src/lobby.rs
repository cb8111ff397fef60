//! Who sits in which duel.

use wordhall_proto::MAX_DUELS_A_PLAYER;
use wordhall_proto::dictionary::v1::GetEditionRequest;
use wordhall_proto::duel_game::v1::*;
use wordhall_runtime::{Reason, Result, input, normalize_code, random_code};

use crate::record::{Phase, Record, Seat};
use crate::{DuelGame, view};

const DEFAULT_TURN_SECONDS: u32 = 90;
const TURN_SECONDS: std::ops::RangeInclusive<usize> = 15..=86_400;
/// 60 bits.
const CODE_GROUPS: usize = 3;
const DEFAULT_LISTED: u32 = 20;

impl DuelGame {
    pub(crate) async fn create_duel(
        &self,
        request: CreateDuelRequest,
    ) -> Result<CreateDuelResponse> {
        let turn_seconds = input::within(
            "turnSeconds",
            request.turn_seconds.unwrap_or(DEFAULT_TURN_SECONDS),
            TURN_SECONDS,
        )?;
        let (level, now) = (view::rules_level(request.level()), self.context.now());
        let record = Record {
            id: uuid::Uuid::new_v4().to_string(),
            language: request.language,
            day: self.context.today().to_string(),
            rules_version: wordhall_rules::VERSION,
            seed: rand::random(),
            first: 0,
            seats: [input::player(request.player)?.into(), Seat::default()],
            level,
            turn_ms: turn_seconds as i64 * 1000,
            invite_code: random_code(CODE_GROUPS),
            phase: if level.is_some() {
                Phase::Started
            } else {
                Phase::Waiting { seat: 1 }
            },
            moves: Vec::new(),
            rematch_id: None,
            created_at: now,
            played_at: now,
            version: 0,
        };
        self.dictionary
            .clone()
            .get_edition(GetEditionRequest {
                edition: record.edition(),
            })
            .await?;
        self.store.require_room(&record.seats[0].player_id).await?;
        self.store.save(&record).await?;
        Ok(CreateDuelResponse {
            duel: Some(view::duel(&record, 0)),
        })
    }

    pub(crate) async fn join_duel(&self, request: JoinDuelRequest) -> Result<JoinDuelResponse> {
        let player = input::player(request.player)?;
        let unknown =
            || Reason::UnknownCode.because("that invitation is wrong, or was already taken");
        let found = self
            .store
            .by_invitation(normalize_code(&request.invite_code))
            .await?
            .ok_or_else(unknown)?;
        if found.seat_of(&player.id).is_err() {
            self.store.require_room(&player.id).await?;
        }
        let join = |record: &mut Record| {
            if record.seat_of(&player.id).is_err() {
                view::is_open(record).then_some(()).ok_or_else(unknown)?;
                record.seats[1] = player.clone().into();
                record.begin_turn(self.context.now());
            }
            Ok(())
        };
        Ok(JoinDuelResponse {
            duel: view::for_player(&self.store.update(&found.id, join).await?, &player.id)?,
        })
    }

    pub(crate) async fn rematch(&self, request: RematchRequest) -> Result<RematchResponse> {
        let (old, now) = (self.store.load(&request.duel_id).await?, self.context.now());
        let seat = old.seat_of(&request.player_id)?;
        if old.game().outcome().is_none() {
            return Err(Reason::DuelNotOver.because("a rematch needs a duel that has ended"));
        }
        if old.level.is_none()
            && ["", &request.player_id].contains(&old.seats[1 - seat].player_id.as_str())
        {
            return Err(
                Reason::NotEligible.because("your opponent is gone; invite somebody to a new duel")
            );
        }
        if old.rematch_id.is_none() {
            self.store.require_room(&request.player_id).await?;
        }
        // Both players derive the same id, so two requests at once make one rematch.
        let derived = self.context.secret.derive("rematch", &old.id);
        let id =
            uuid::Builder::from_random_bytes(std::array::from_fn(|byte| derived[byte])).into_uuid();
        let mut new = Record {
            id: id.to_string(),
            day: self.context.today().to_string(),
            rules_version: wordhall_rules::VERSION,
            seed: rand::random(),
            first: old.game().rematch_starter(),
            invite_code: random_code(CODE_GROUPS),
            phase: if old.level.is_some() {
                Phase::Started
            } else {
                Phase::Waiting { seat: 1 - seat }
            },
            moves: Vec::new(),
            rematch_id: None,
            created_at: now,
            played_at: now,
            version: 0,
            ..old
        };
        self.let_the_ai_move(&mut new).await?;
        self.store.save(&new).await?;
        let announce = |old: &mut Record| {
            old.rematch_id = Some(new.id.clone());
            Ok(())
        };
        self.store.update(&request.duel_id, announce).await?;
        let accept = |new: &mut Record| {
            match new.phase {
                Phase::Waiting { seat: awaited } if awaited == seat => new.begin_turn(now),
                Phase::Cancelled => new.phase = Phase::Waiting { seat: 1 - seat },
                _ => {}
            }
            Ok(())
        };
        Ok(RematchResponse {
            duel: Some(view::duel(&self.store.update(&new.id, accept).await?, seat)),
        })
    }

    pub(crate) async fn list_duels(&self, request: ListDuelsRequest) -> Result<ListDuelsResponse> {
        let limit = if request.limit == 0 {
            DEFAULT_LISTED
        } else {
            request.limit
        };
        input::within("limit", limit, 1..=MAX_DUELS_A_PLAYER as usize)?;
        let records = self.store.of_player(&request.player_id, limit).await?;
        let duels = records
            .iter()
            .filter_map(|record| view::for_player(record, &request.player_id).transpose());
        Ok(ListDuelsResponse {
            duels: duels.collect::<Result<_>>()?,
        })
    }
}
