//! Reading rounds and stats.

use std::time::Duration;

use wordhall_proto::doantu_game::v1::*;
use wordhall_rules::doantu::{self, MAX_GUESSES};
use wordhall_runtime::kv::Commit;
use wordhall_runtime::rpc::deadline;
use wordhall_runtime::{Backoff, Result, input};

use super::seat::CheckedSeat;
use crate::scorer::Scorer;
use crate::store::SubjectState;
use crate::variant::GameVariant;
use crate::{DoantuGame, view};

const NEAREST_SHOWN: usize = 20;
/// The round has ended by then, so its reply does not wait long for this extra.
const NEAREST_WAIT: Duration = Duration::from_secs(2);

impl DoantuGame {
    pub(crate) async fn get_round(&self, request: GetRoundRequest) -> Result<GetRoundResponse> {
        let seat = CheckedSeat::of(request.seat)?;
        Ok(GetRoundResponse {
            round: Some(self.active_or_new_round(&seat).await?),
        })
    }

    pub(crate) async fn get_latest_round(
        &self,
        request: GetLatestRoundRequest,
    ) -> Result<GetLatestRoundResponse> {
        let seat = CheckedSeat::of(request.seat)?;
        let state = self.state(&seat).await?;
        let Some(round) = state.latest_round() else {
            let round = Some(self.active_or_new_round(&seat).await?);
            return Ok(GetLatestRoundResponse {
                round,
                ending: None,
            });
        };
        let ended = Some(round).filter(|_| state.active_round().is_none());
        Ok(GetLatestRoundResponse {
            round: Some(view::round(&self.context.secret, round)),
            ending: self.ending(seat.game, ended).await,
        })
    }

    pub(crate) async fn get_stats(&self, request: GetStatsRequest) -> Result<GetStatsResponse> {
        let stats = self.state(&CheckedSeat::of(request.seat)?).await?.stats;
        Ok(GetStatsResponse {
            played: stats.played,
            solved: stats.solved,
            total_guesses: stats.total_guesses,
            best_guess_count: stats.best_guess_count,
            last_result_at: stats.last_result_at,
            hints: stats.hints,
        })
    }

    pub(crate) async fn list_guesses(
        &self,
        request: ListGuessesRequest,
    ) -> Result<ListGuessesResponse> {
        let limit = input::within("limit", request.limit, 1..=MAX_GUESSES)?;
        let state = self.state(&CheckedSeat::of(request.seat)?).await?;
        let round = state.latest_round().cloned().unwrap_or_default();
        let page = round
            .by_warmth()
            .into_iter()
            .skip(request.offset as usize)
            .take(limit);
        Ok(ListGuessesResponse {
            guesses: page
                .map(|index| view::word(&round.guesses[index], index))
                .collect(),
            total: round.guesses.len() as u32,
        })
    }

    pub(super) async fn ending(
        &self,
        game: GameVariant,
        ended: Option<&doantu::Round>,
    ) -> Option<Ending> {
        let round = ended?;
        let mut scorer = self.scorer(game);
        let nearest = scorer.neighbors_by_any_model(&round.target, NEAREST_SHOWN);
        let nearest = deadline::within(NEAREST_WAIT, nearest)
            .await
            .unwrap_or_default();
        Some(view::ending(game, round, nearest.neighbors))
    }

    pub(super) fn scorer(&self, game: GameVariant) -> Scorer {
        Scorer::new(self.similarity.clone(), game.language)
    }

    async fn active_or_new_round(&self, seat: &CheckedSeat) -> Result<Round> {
        let mut scorer = self.scorer(seat.game);
        let now = self.context.now();
        let mut backoff = Backoff::default();
        loop {
            backoff.wait().await;
            let mut state = self.state(seat).await?;
            if let Some(round) = state.active_round() {
                return Ok(view::round(&self.context.secret, round));
            }
            state.round = Some(scorer.new_round(&state.stats.recent_targets, now).await?);
            self.context
                .kv()
                .commit(state.write(Commit::default(), now)?)
                .await?;
        }
    }

    async fn state(&self, seat: &CheckedSeat) -> Result<SubjectState> {
        SubjectState::load(self.context.kv(), seat.game, &seat.subject).await
    }
}
