//! Reading endless rounds, and their stats.

use wordhall_proto::doantu_game::v1::*;
use wordhall_rules::doantu::{self, MAX_GUESSES};
use wordhall_runtime::kv::Commit;
use wordhall_runtime::{Result, input, until_stored};

use super::store::{Claimed, SubjectState};
use crate::seat::CheckedSeat;
use crate::variant::GameVariant;
use crate::{DoantuGame, view};

const NEAREST_SHOWN: usize = 20;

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
            ending: self.endless_ending(seat.game, ended).await,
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
            group_guesses: stats.group_guesses,
            group_wins: stats.group_wins,
        })
    }

    pub(crate) async fn choose_next_word(
        &self,
        request: ChooseNextWordRequest,
    ) -> Result<ChooseNextWordResponse> {
        let seat = CheckedSeat::of(request.seat)?;
        let scorer = self.scorers.of(seat.game);
        let word = scorer
            .chosen_word(&request.word, &*scorer.denied_today().await)
            .await?;
        until_stored(|| async {
            let mut state = self.state(&seat).await?;
            state.stats.next_target = Some(word.clone());
            let commit = state.write(Commit::default(), self.context.now())?;
            Ok(self.context.kv().commit(commit).await?.then_some(()))
        })
        .await?;
        Ok(ChooseNextWordResponse { word })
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
            guesses: page.map(|index| view::word(&round, index)).collect(),
            total: round.guesses.len() as u32,
        })
    }

    pub(crate) async fn list_round_players(
        &self,
        request: ListRoundPlayersRequest,
    ) -> Result<ListRoundPlayersResponse> {
        let state = self.state(&CheckedSeat::of(request.seat)?).await?;
        let players = state.latest_round().map(view::round_players);
        Ok(ListRoundPlayersResponse {
            players: players.unwrap_or_default(),
        })
    }

    pub(super) async fn endless_ending(
        &self,
        game: GameVariant,
        ended: Option<&doantu::Round>,
    ) -> Option<Ending> {
        Some(self.scorers.ending(game, ended?, NEAREST_SHOWN).await)
    }

    async fn active_or_new_round(&self, seat: &CheckedSeat) -> Result<Round> {
        let kv = self.context.kv();
        let scorer = self.scorers.of(seat.game);
        let now = self.context.now();
        until_stored(|| async {
            let Claimed {
                mut state, commit, ..
            } = Claimed::load(kv, seat, "").await?;
            if state.active_round().is_none() {
                state.begin_next_round(&scorer, now).await?;
                if !kv.commit(state.write(commit, now)?).await? {
                    return Ok(None);
                }
            }
            Ok(state
                .round
                .map(|round| view::round(&self.context.secret, &round)))
        })
        .await
    }

    async fn state(&self, seat: &CheckedSeat) -> Result<SubjectState> {
        SubjectState::load(self.context.kv(), seat.game, &seat.subject).await
    }
}
