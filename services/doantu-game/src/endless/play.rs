//! Moves in endless rounds. A move, the stats, the leaderboard's result and the request's id are one
//! compare-and-set.

use wordhall_proto::doantu_game::v1::*;
use wordhall_proto::leaderboard::v1::RecordResultRequest;
use wordhall_rules::doantu;
use wordhall_runtime::{Reason, Result, input, until_stored};

use super::store::{self, Claimed, LONG_MEMORY_MS, SHORT_MEMORY_MS, StoredReceipt, SubjectState};
use crate::moves::{Move, Receipt};
use crate::scorer::Scorer;
use crate::seat::CheckedSeat;
use crate::{DoantuGame, view};

/// A move, and the round that it was made in.
type Made = (Receipt, doantu::Round);

impl DoantuGame {
    pub(crate) async fn guess(&self, request: GuessRequest) -> Result<GuessResponse> {
        let seat = CheckedSeat::of(request.seat)?;
        let word = seat.game.normalize(&request.word)?;
        let guess = Move::Guess(word.clone());
        let (receipt, round) = self
            .make_move(&seat, guess, &request.request_id, request.round_id)
            .await?;
        let solved = Some(&round).filter(|_| receipt.outcome == Outcome::Solved);
        Ok(GuessResponse {
            outcome: receipt.outcome.into(),
            guess: view::receipt_word(&receipt, &round),
            round: Some(view::round(&self.context.secret, &round)),
            suggestions: self
                .scorers
                .suggestions(seat.game, receipt.outcome, &word)
                .await,
            ending: self.endless_ending(seat.game, solved).await,
        })
    }

    pub(crate) async fn take_hint(&self, request: TakeHintRequest) -> Result<TakeHintResponse> {
        let seat = CheckedSeat::of(request.seat)?;
        let (receipt, round) = self
            .make_move(&seat, Move::Hint, &request.request_id, request.round_id)
            .await?;
        Ok(TakeHintResponse {
            outcome: receipt.outcome.into(),
            hint: view::receipt_word(&receipt, &round),
            round: Some(view::round(&self.context.secret, &round)),
        })
    }

    pub(crate) async fn give_up(&self, request: GiveUpRequest) -> Result<GiveUpResponse> {
        let seat = CheckedSeat::of(request.seat)?;
        let (_, round) = self
            .make_move(&seat, Move::GiveUp, &request.request_id, request.round_id)
            .await?;
        Ok(GiveUpResponse {
            ending: self.endless_ending(seat.game, Some(&round)).await,
        })
    }

    async fn make_move(
        &self,
        seat: &CheckedSeat,
        action: Move,
        request_id: &str,
        meant_for: Option<String>,
    ) -> Result<Made> {
        let kv = self.context.kv();
        let now = self.context.now();
        let request_id = input::id("requestId", request_id)?;
        let receipt_key = store::receipt_key(seat.game, &seat.player.id, action.name(), request_id);
        let scorer = self.scorers.of(seat.game);
        until_stored(|| async {
            let Claimed {
                mut state,
                receipt,
                commit,
            } = Claimed::load(kv, seat, &receipt_key).await?;
            if let Some(earlier) = receipt {
                return self
                    .made_before(serde_json::from_str(&earlier)?, state)
                    .await
                    .map(Some);
            }
            if meant_for.is_some()
                && meant_for != state.active_round().map(|round| self.round_id(round))
            {
                return Err(Reason::StaleMove.because("that round is over; fetch the latest"));
            }
            let (receipt, round) = apply(&mut state, seat, &action, &scorer, now).await?;

            let is_lasting = state.active_round().is_none()
                || seat.chat_id.is_some()
                || seat.player.telegram_id.is_some();
            let lifetime = if is_lasting {
                LONG_MEMORY_MS
            } else {
                SHORT_MEMORY_MS
            };
            let stored = serde_json::to_string(&StoredReceipt {
                outcome: receipt.outcome.into(),
                index: receipt.index,
                round_id: Some(self.round_id(&round)),
            })?;
            let mut commit =
                commit
                    .expect(&receipt_key, None)
                    .put(&receipt_key, stored, Some(now + lifetime));
            if seat.chat_id.is_some() && receipt.adds_guess() && matches!(action, Move::Guess(_)) {
                let mut own = Claimed::load(kv, &seat.at_own_round(), "").await?.state;
                own.stats.group_guesses = own.stats.group_guesses.saturating_add(1);
                own.stats.group_wins = own.stats.group_wins.saturating_add(round.solved.into());
                commit = own.write(commit, now)?;
            }
            if round.is_solved_unaided() {
                let result = self.result(seat, &round, &state, now);
                commit = commit.enqueue(self.outbox.entry(&result));
            }
            if !kv.commit(state.write(commit, now)?).await? {
                return Ok(None);
            }
            if round.is_solved_unaided() {
                self.outbox.flush().await;
            }
            Ok(Some((receipt, round)))
        })
        .await
    }

    async fn made_before(&self, stored: StoredReceipt, state: SubjectState) -> Result<Made> {
        let previous = state.previous_round(self.context.kv()).await?;
        let is_its_round = |round: &&doantu::Round| {
            stored
                .round_id
                .as_ref()
                .is_none_or(|id| *id == self.round_id(round))
                && stored.index.is_none_or(|index| index < round.guesses.len())
        };
        let round = state
            .latest_round()
            .into_iter()
            .chain(&previous)
            .find(is_its_round);
        let gone =
            || Reason::StaleMove.because("that move has been made, in a round that is long over");
        let receipt = Receipt {
            outcome: Outcome::try_from(stored.outcome).unwrap_or_default(),
            index: stored.index,
        };
        Ok((receipt, round.ok_or_else(gone)?.clone()))
    }

    fn round_id(&self, round: &doantu::Round) -> String {
        view::round_id(&self.context.secret, round)
    }

    /// The key names the round, so a backup that caught the result but not the round's end cannot
    /// count it twice.
    fn result(
        &self,
        seat: &CheckedSeat,
        round: &doantu::Round,
        state: &SubjectState,
        now: i64,
    ) -> RecordResultRequest {
        let started_at = round.started_at.unwrap_or_default();
        let name = format!("{} {started_at} {}", state.subject, state.stats.played);
        RecordResultRequest {
            player: Some(seat.player.clone()),
            contest_id: seat.game.name.into(),
            key: format!("{:016x}", self.context.secret.derive_number("solve", &name)),
            score: Some(1),
            played_at: Some(now),
            chat_id: seat.chat_id,
            // A group's round is typed by many.
            evidence: seat.chat_id.is_none().then(|| view::evidence(round, now)),
            ..RecordResultRequest::default()
        }
    }
}

async fn apply(
    state: &mut SubjectState,
    seat: &CheckedSeat,
    action: &Move,
    scorer: &Scorer,
    now: i64,
) -> Result<Made> {
    let gives_up = matches!(action, Move::GiveUp);
    if state.active_round().is_none() {
        if gives_up {
            return Err(Reason::NoRound.because("there is no round to give up"));
        }
        state.begin_next_round(scorer, now).await?;
    }
    let mut round = state.round.take().unwrap_or_default();
    let receipt = action.apply(&mut round, scorer).await?;
    if receipt.outcome == Outcome::RoundDropped {
        round = scorer.new_round(&state.stats.recent_targets, now).await?;
    }
    if receipt.adds_guess()
        && seat.chat_id.is_some()
        && let Some(added) = round.guesses.last_mut()
    {
        added.player_id = Some(seat.player.id.clone());
    }
    if gives_up || round.solved {
        state.stats.record(&round, now);
    }
    let kept = if gives_up {
        &mut state.given_up
    } else {
        &mut state.round
    };
    *kept = Some(round.clone());
    Ok((receipt, round))
}
