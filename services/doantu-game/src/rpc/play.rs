//! Moves in endless rounds. A move, the stats, the leaderboard's result and the request's id are one compare-and-set.

use wordhall_proto::doantu_game::v1::*;
use wordhall_proto::leaderboard::v1::RecordResultRequest;
use wordhall_rules::doantu;
use wordhall_runtime::kv::Commit;
use wordhall_runtime::{Backoff, Reason, Result, input};

use super::seat::CheckedSeat;
use super::shared;
use crate::moves::{Move, Receipt};
use crate::store::endless::{self, RECEIPT_LIFETIME_MS, SubjectState};
use crate::{DoantuGame, view};

/// For a web player's move that leaves the round going, which is retried at once or never.
const SHORT_RECEIPT_LIFETIME_MS: i64 = 15 * 60_000;

impl DoantuGame {
    pub(crate) async fn guess(&self, request: GuessRequest) -> Result<GuessResponse> {
        let seat = CheckedSeat::of(request.seat)?;
        let word = seat.game.normalize(&request.word)?;
        let guess = Move::Guess(word.clone());
        let (receipt, round) = self
            .make_move(&seat, guess, &request.request_id, request.round_id)
            .await?;
        Ok(GuessResponse {
            outcome: receipt.outcome,
            guess: view::receipt_word(&receipt),
            round: Some(round),
            suggestions: self.suggestions(seat.game, &receipt, &word).await,
            ending: self.ending(seat.game, receipt.ended.as_ref()).await,
        })
    }

    pub(crate) async fn take_hint(&self, request: TakeHintRequest) -> Result<TakeHintResponse> {
        let seat = CheckedSeat::of(request.seat)?;
        let (receipt, round) = self
            .make_move(&seat, Move::Hint, &request.request_id, request.round_id)
            .await?;
        Ok(TakeHintResponse {
            outcome: receipt.outcome,
            hint: view::receipt_word(&receipt),
            round: Some(round),
        })
    }

    pub(crate) async fn give_up(&self, request: GiveUpRequest) -> Result<GiveUpResponse> {
        let seat = CheckedSeat::of(request.seat)?;
        let (receipt, _) = self
            .make_move(&seat, Move::GiveUp, &request.request_id, request.round_id)
            .await?;
        Ok(GiveUpResponse {
            ending: self.ending(seat.game, receipt.ended.as_ref()).await,
        })
    }

    async fn make_move(
        &self,
        seat: &CheckedSeat,
        action: Move,
        request_id: &str,
        meant_for: Option<String>,
    ) -> Result<(Receipt, Round)> {
        let kv = self.context.kv();
        let now = self.context.now();
        let request_id = input::id("requestId", request_id)?;
        let receipt_key =
            endless::receipt_key(seat.game, &seat.player.id, action.name(), request_id);
        let mut mover = self.mover(seat.game);
        let player_id = seat.chat_id.map(|_| &seat.player.id);
        let mut backoff = Backoff::default();
        loop {
            backoff.wait().await;
            let (mut state, earlier) =
                SubjectState::load_with(kv, seat.game, &seat.subject, &receipt_key).await?;
            if let Some(earlier) = earlier {
                return Ok(self.with_round(serde_json::from_str(&earlier)?, &state));
            }
            if let Some(round_id) = &meant_for {
                self.require_active(&state, round_id)?;
            }
            let receipt = mover.apply(&mut state, &action, player_id).await?;

            let is_lasting = receipt.ended.is_some() || seat.player.telegram_id.is_some();
            let lifetime = if is_lasting {
                RECEIPT_LIFETIME_MS
            } else {
                SHORT_RECEIPT_LIFETIME_MS
            };
            let mut commit = Commit::default().expect(&receipt_key, None).put(
                &receipt_key,
                serde_json::to_string(&receipt)?,
                Some(now + lifetime),
            );
            let ranked = receipt
                .ended
                .as_ref()
                .filter(|round| round.is_solved_unaided());
            if let Some(round) = ranked {
                let result = self.result(seat, round, state.stats.played, now);
                commit = commit.enqueue(self.outbox.entry(&result));
            }
            if !kv.commit(state.write(commit, now)?).await? {
                continue;
            }
            if ranked.is_some() {
                self.outbox.flush().await;
            }
            return Ok(self.with_round(receipt, &state));
        }
    }

    fn require_active(&self, state: &SubjectState, round_id: &str) -> Result<()> {
        let active_id = state
            .active_round()
            .map(|round| view::round_id(&self.context.secret, round));
        if active_id.as_deref() != Some(round_id) {
            return Err(Reason::StaleMove.because("that round is over; fetch the latest"));
        }
        Ok(())
    }

    fn with_round(&self, receipt: Receipt, state: &SubjectState) -> (Receipt, Round) {
        let none = doantu::Round::default();
        let round = receipt
            .ended
            .as_ref()
            .or(state.round.as_ref())
            .unwrap_or(&none);
        let round = view::round(&self.context.secret, round);
        (receipt, round)
    }

    /// The key names the round, so a backup that caught the result but not the round's end cannot
    /// count it twice.
    fn result(
        &self,
        seat: &CheckedSeat,
        round: &doantu::Round,
        number: u32,
        now: i64,
    ) -> RecordResultRequest {
        let started_at = round.started_at.unwrap_or_default();
        let name = format!("{} {started_at} {number}", seat.subject);
        RecordResultRequest {
            player: Some(seat.player.clone()),
            contest_id: seat.game.name.into(),
            key: format!("{:016x}", self.context.secret.derive_number("solve", &name)),
            score: Some(1),
            played_at: Some(now),
            chat_id: seat.chat_id,
            // A group's round is typed by many.
            evidence: seat
                .chat_id
                .is_none()
                .then(|| shared::evidence(round, now, None)),
            ..RecordResultRequest::default()
        }
    }
}
