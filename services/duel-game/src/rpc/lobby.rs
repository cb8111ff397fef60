//! Who sits in which duel.

use wordhall_proto::MAX_DUELS_A_PLAYER;
use wordhall_proto::dictionary::v1::GetEditionRequest;
use wordhall_proto::duel_game::v1::*;
use wordhall_runtime::{Error, Reason, Result, input, normalize_code, random_code};

use crate::duel::{Phase, Seat, StoredDuel};
use crate::{DuelGame, view};

const DEFAULT_TURN_SECONDS: u32 = 90;
const TURN_SECONDS: std::ops::RangeInclusive<usize> = 15..=86_400;
/// 60 bits.
pub(super) const CODE_GROUPS: usize = 3;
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
        let level = view::rules_level(request.level());
        let now = self.context.now();
        let player = input::player(request.player)?;
        let asked_for = format!("{} {level:?} {turn_seconds}", request.language);
        let creation = input::creation(&request.request_id, &[&player.id, &asked_for])?;
        let mut duel = StoredDuel {
            steering: None,
            id: self.context.secret.new_id("duel", &creation),
            language: request.language,
            day: self.context.today().to_string(),
            rules_version: wordhall_rules::VERSION,
            seed: rand::random(),
            first: 0,
            seats: [player.into(), Seat::default()],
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
            waits_for_host: false,
            waits_for_both: false,
            is_declined: false,
            created_at: now,
            played_at: now,
            version: 0,
        };
        self.look_up_steering(&mut duel).await?;
        self.store.require_room(&duel.seats[0].player_id).await?;
        if !self.store.save_seated(&mut duel).await? {
            duel = self.store.load(&duel.id).await?;
        }
        Ok(CreateDuelResponse {
            duel: Some(view::duel(&duel, 0)),
        })
    }

    pub(crate) async fn get_invitation(
        &self,
        request: GetInvitationRequest,
    ) -> Result<GetInvitationResponse> {
        let duel = self.invited_to(&request.invite_code).await?;
        let has_seat = duel.seat_of(&request.viewer_id).is_ok() && duel.phase != Phase::Cancelled;
        if !has_seat && !view::is_open(&duel) {
            return Err(dead_invitation());
        }
        Ok(GetInvitationResponse {
            host_name: duel.seats[0].name.clone(),
            language: duel.language,
            turn_seconds: (duel.turn_ms / 1000) as u32,
            duel_id: has_seat.then_some(duel.id),
        })
    }

    pub(crate) async fn join_duel(&self, request: JoinDuelRequest) -> Result<JoinDuelResponse> {
        let player = input::player(request.player)?;
        let found = self.invited_to(&request.invite_code).await?;
        if found.seat_of(&player.id).is_err() {
            self.store.require_room(&player.id).await?;
        }
        let join = |duel: &mut StoredDuel| {
            if duel.seat_of(&player.id).is_ok() {
                return Ok(());
            }
            if !view::is_open(duel) {
                return Err(dead_invitation());
            }
            duel.seats[1] = player.clone().into();
            duel.accept(self.context.now());
            Ok(())
        };
        let duel = self.store.update(&found.id, join).await?;
        Ok(JoinDuelResponse {
            duel: Some(self.view(duel, &player.id).await?),
        })
    }

    pub(crate) async fn list_duels(&self, request: ListDuelsRequest) -> Result<ListDuelsResponse> {
        let limit = if request.limit == 0 {
            DEFAULT_LISTED
        } else {
            request.limit
        };
        input::within("limit", limit, 1..=MAX_DUELS_A_PLAYER as usize)?;
        let mut duels = self.store.open_or_latest(&request.player_id, limit).await?;
        let is_awaited = |duel: &StoredDuel| {
            let seat = duel.seat_of(&request.player_id);
            duel.is_running() && seat == Ok(duel.game().mover())
        };
        duels.sort_by_cached_key(|duel| (!is_awaited(duel), !duel.is_running()));
        duels.truncate(limit as usize);
        let views = duels
            .into_iter()
            .map(|duel| self.view(duel, &request.player_id));
        Ok(ListDuelsResponse {
            duels: futures::future::try_join_all(views).await?,
        })
    }

    /// It fails for a language that has no dictionary.
    pub(super) async fn look_up_steering(&self, duel: &mut StoredDuel) -> Result<()> {
        let request = GetEditionRequest {
            edition: duel.edition(),
        };
        let response = self.dictionary.clone().get_edition(request).await?;
        duel.steering = response.into_inner().steering;
        Ok(())
    }

    async fn invited_to(&self, typed_code: &str) -> Result<StoredDuel> {
        let found = self.store.by_invitation(normalize_code(typed_code)).await?;
        found.ok_or_else(dead_invitation)
    }
}

fn dead_invitation() -> Error {
    Reason::UnknownCode.because("that invitation is wrong, or was already taken")
}
