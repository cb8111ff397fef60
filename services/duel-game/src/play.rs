//! Turns.

use std::sync::Arc;
use std::time::Duration;

use wordhall_proto::dictionary::v1::{LookUpWordsRequest, SampleWordsRequest};
use wordhall_proto::duel_game::v1::*;
use wordhall_rules::snake::{DUEL_WORDS, Word};
use wordhall_runtime::rpc::{Updates, watch};
use wordhall_runtime::{Reason, Result, Tries};

use crate::record::{Move, Record};
use crate::{DuelGame, view};

const WATCH_EVERY: Duration = Duration::from_millis(250);

impl DuelGame {
    pub(crate) async fn get_duel(&self, request: GetDuelRequest) -> Result<GetDuelResponse> {
        Ok(GetDuelResponse {
            duel: view::for_player(
                &self.store.load(&request.duel_id).await?,
                &request.player_id,
            )?,
        })
    }

    pub(crate) async fn watch_duel(
        &self,
        request: WatchDuelRequest,
    ) -> Result<Updates<WatchDuelResponse>> {
        let shared = Arc::new((self.store.clone(), request));
        let read = move || {
            let shared = shared.clone();
            async move {
                Ok(WatchDuelResponse {
                    duel: view::for_player(
                        &shared.0.load(&shared.1.duel_id).await?,
                        &shared.1.player_id,
                    )?,
                })
            }
        };
        watch(&self.context.stopping, WATCH_EVERY, read).await
    }

    pub(crate) async fn play_word(&self, request: PlayWordRequest) -> Result<PlayWordResponse> {
        let mut tries = Tries::default();
        loop {
            tries.begin().await;
            let mut record = self.store.load(&request.duel_id).await?;
            let seat = record.seat_of(&request.player_id)?;
            let look_up = LookUpWordsRequest {
                edition: record.edition(),
                words: vec![request.word.clone()],
                brief: true,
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

            let (game, index) = (record.game(), (request.turn as usize).wrapping_sub(1));
            let was_played = matches!(record.moves.get(index), Some(Move::Word { spelling, .. }) if *spelling == word.spelling);
            if was_played && game.seat_of_turn(index) == seat {
                return Ok(PlayWordResponse {
                    duel: Some(view::duel(&record, seat)),
                });
            }
            if game.outcome().is_some() {
                return Err(Reason::GameOver.because("this duel has ended"));
            }
            if !record.is_running() || game.mover() != seat || index != record.moves.len() {
                return Err(Reason::WrongTurn.because(format_args!(
                    "turn {} is not yours to play now",
                    request.turn
                )));
            }
            let played = record.play(word, self.context.now());
            played.map_err(|illegal| {
                Reason::IllegalWord
                    .because(illegal)
                    .with("reason", illegal.code())
            })?;
            self.let_the_ai_move(&mut record).await?;
            if self.store.save(&record).await? {
                return Ok(PlayWordResponse {
                    duel: Some(view::duel(&record, seat)),
                });
            }
        }
    }

    pub(crate) async fn resign(&self, request: ResignRequest) -> Result<ResignResponse> {
        let resign = |record: &mut Record| {
            record
                .seat_of(&request.player_id)
                .map(|seat| record.resign(seat, self.context.now()))
        };
        Ok(ResignResponse {
            duel: view::for_player(
                &self.store.update(&request.duel_id, resign).await?,
                &request.player_id,
            )?,
        })
    }

    /// The AI's move is stored with the player's, so no duel is ever left waiting for it.
    pub(crate) async fn let_the_ai_move(&self, record: &mut Record) -> Result<()> {
        let (game, now) = (record.game(), self.context.now());
        let Some(level) = record
            .level
            .filter(|_| record.is_running() && game.mover() == 1)
        else {
            return Ok(());
        };
        // Some to spare, for words that were used already.
        let request = SampleWordsRequest {
            edition: record.edition(),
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
        if chosen.is_none_or(|word| record.play(word, now).is_err()) {
            record.push(Move::Missed, now);
        }
        Ok(())
    }
}
