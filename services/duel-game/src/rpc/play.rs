//! Turns.

use wordhall_proto::dictionary::v1::{LookUpWordsRequest, SampleWordsRequest};
use wordhall_proto::duel_game::v1::*;
use wordhall_rules::snake::{DUEL_WORDS, Word};
use wordhall_runtime::rpc::Updates;
use wordhall_runtime::{Reason, Result, until_stored};

use crate::duel::{Move, Phase, StoredDuel};
use crate::{DuelGame, view};

impl DuelGame {
    pub(crate) async fn get_duel(&self, request: GetDuelRequest) -> Result<GetDuelResponse> {
        let duel = self.store.load(&request.duel_id).await?;
        Ok(GetDuelResponse {
            duel: Some(self.view(duel, &request.player_id).await?),
        })
    }

    pub(crate) async fn watch_duel(
        &self,
        request: WatchDuelRequest,
    ) -> Result<Updates<WatchDuelResponse>> {
        let own_view = move |stored: &_| {
            let duel = view::for_player(stored, &request.player_id)?;
            Ok(WatchDuelResponse { duel: Some(duel) })
        };
        self.streams.watch(request.duel_id, own_view).await
    }

    pub(crate) async fn play_word(&self, request: PlayWordRequest) -> Result<PlayWordResponse> {
        let duel = until_stored(|| self.try_word(&request)).await?;
        Ok(PlayWordResponse { duel: Some(duel) })
    }

    async fn try_word(&self, request: &PlayWordRequest) -> Result<Option<Duel>> {
        let mut duel = self.store.load(&request.duel_id).await?;
        let seat = duel.seat_of(&request.player_id)?;
        let look_up = LookUpWordsRequest {
            edition: duel.edition(),
            words: vec![request.word.clone()],
            brief: true,
            is_guess: true,
            is_unranked: true,
        };
        let word = self
            .dictionary
            .clone()
            .look_up_words(look_up)
            .await?
            .into_inner()
            .words
            .pop()
            .unwrap_or_default();

        let game = duel.game();
        let index = (request.turn as usize).wrapping_sub(1);
        let was_played = match duel.moves.get(index) {
            Some(Move::Word { spelling, .. }) => *spelling == word.spelling,
            _ => false,
        };
        if was_played && game.seat_of_turn(index) == seat {
            return Ok(Some(view::duel(&duel, seat)));
        }
        if game.outcome().is_some() {
            return Err(Reason::GameOver.because("this duel has ended"));
        }
        if !duel.is_running() || game.mover() != seat || index != duel.moves.len() {
            return Err(Reason::WrongTurn.because(format_args!(
                "turn {} is not yours to play now",
                request.turn
            )));
        }
        let played = duel.play(word, self.context.now());
        played.map_err(|illegal| {
            Reason::IllegalWord
                .because(illegal)
                .with("reason", illegal.code())
        })?;
        self.let_the_ai_move(&mut duel).await?;
        Ok(self
            .store
            .save(&duel)
            .await?
            .then(|| view::duel(&duel, seat)))
    }

    pub(crate) async fn resign(&self, request: ResignRequest) -> Result<ResignResponse> {
        let resign = |duel: &mut StoredDuel| {
            let seat = duel.seat_of(&request.player_id)?;
            if !(request.only_if_waiting && duel.phase == Phase::Started) {
                duel.resign(seat, self.context.now());
            }
            Ok(())
        };
        let duel = self.store.update(&request.duel_id, resign).await?;
        Ok(ResignResponse {
            duel: Some(self.view(duel, &request.player_id).await?),
        })
    }

    pub(super) async fn view(&self, duel: StoredDuel, player_id: &str) -> Result<Duel> {
        view::for_player(&self.store.with_rematch(duel).await?, player_id)
    }

    /// The AI's move is stored with the player's, so no duel is ever left waiting for it.
    pub(crate) async fn let_the_ai_move(&self, duel: &mut StoredDuel) -> Result<()> {
        let game = duel.game();
        let now = self.context.now();
        let Some(level) = duel
            .level
            .filter(|_| duel.is_running() && game.mover() == 1)
        else {
            return Ok(());
        };
        // Some to spare, for words that were used already.
        let request = SampleWordsRequest {
            seed: None,
            edition: duel.edition(),
            count: (level.words_weighed() + 2 * DUEL_WORDS) as u32,
        };
        let drawn = self
            .dictionary
            .clone()
            .sample_words(request)
            .await?
            .into_inner()
            .words;
        let candidates: Vec<Word> = drawn.iter().cloned().map(Word::from).collect();
        let chosen = game.choose(level, &candidates).and_then(|chosen| {
            drawn
                .into_iter()
                .find(|word| word.spelling == chosen.spelling)
        });
        if chosen.is_none_or(|word| duel.play(word, now).is_err()) {
            duel.push(Move::Missed, now);
        }
        Ok(())
    }
}
