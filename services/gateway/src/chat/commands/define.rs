//! Define and its bonus round, for its player's eyes only.

use std::time::Duration;

use jiff::civil::Date;
use wordhall_proto::common::v1::{Player, Spread};
use wordhall_proto::define_game::v1::*;
use wordhall_proto::leaderboard::v1::GetSpreadRequest;
use wordhall_runtime::Result;
use wordhall_runtime::rpc::deadline;

use super::Handler;
use super::day::Progress;
use crate::chat::reply::Reply;
use crate::chat::{games, table};

const SPREAD_WAIT: Duration = Duration::from_millis(500);

/// What to say of a move, and the game after it if it was made.
type Moved = (Option<String>, Option<Game>);

impl Handler<'_> {
    /// `action` is what follows `/define_`.
    pub async fn play_define(
        &self,
        listed: games::Game,
        action: &str,
        word: &str,
    ) -> Result<Reply> {
        let player = self.daily_player().await?;
        let is_move = !action.is_empty() || !word.is_empty();
        let day = match self.day_in_play(listed, &player, is_move).await? {
            Ok(day) => day,
            Err(too_late) => return Ok(too_late),
        };
        let GetGameResponse { game, request_ids } = self.game_of(&player, day.to_string()).await?;
        let game = game.unwrap_or_default();
        let player_id = player.id.clone();
        // Taken again after a crash, a winning word would otherwise be a bonus attempt too.
        let (note, after) = if request_ids.contains(&self.request_id) {
            (None, None)
        } else if game.status() == GameStatus::Playing {
            self.main_move(player, &game, action, word).await?
        } else {
            self.bonus_move(player, &game, action, word).await?
        };
        let game = after.unwrap_or(game);
        let mut board = self.define_board(listed, &game);
        if let Some(spread) = self.finished_spread(&game, player_id).await {
            board += &format!("\n\n{}", table::spread(self.language, &spread));
        }
        let buttons = game.share_text.map(|_| self.share_button(listed, day));
        let reply = Reply::note(note.unwrap_or_default()).with_board(board);
        Ok(reply.with_buttons(buttons.unwrap_or_default()))
    }

    async fn main_move(
        &self,
        player: Player,
        game: &Game,
        action: &str,
        word: &str,
    ) -> Result<Moved> {
        let mut client = self.app.clients.define();
        let player = Some(player);
        let word_id = game.word_id.clone();
        let request_id = self.request_id.clone();
        match action {
            "pass" => {
                let request = PassRequest {
                    player,
                    word_id,
                    request_id,
                    clue: None,
                    origin: None,
                };
                Ok((None, client.pass(request).await?.into_inner().game))
            }
            "" if !word.is_empty() => {
                let request = GuessRequest {
                    player,
                    word_id,
                    guess: word.into(),
                    request_id: Some(request_id),
                    clue: None,
                    origin: None,
                };
                let response = client.guess(request).await?.into_inner();
                let note = match response.outcome() {
                    Outcome::WordNotFound => Some(self.text("define-unknown-word")),
                    Outcome::AlreadyGuessed => Some(self.text("already-guessed")),
                    _ => None,
                };
                Ok((note, response.game))
            }
            _ => Ok((None, None)),
        }
    }

    async fn bonus_move(
        &self,
        player: Player,
        game: &Game,
        action: &str,
        word: &str,
    ) -> Result<Moved> {
        let Some(round) = game.bonus_round.as_ref().filter(|round| !round.over) else {
            return Ok((None, None));
        };
        let mut client = self.app.clients.define();
        let word_id = game.word_id.clone();
        match action {
            "hint" => {
                let request = TakeBonusHintRequest {
                    player: Some(player),
                    word_id,
                };
                let response = client.take_bonus_hint(request).await?;
                Ok((None, response.into_inner().game))
            }
            "skip" => {
                let request = SkipBonusRequest {
                    player: Some(player),
                    word_id,
                };
                Ok((None, client.skip_bonus(request).await?.into_inner().game))
            }
            "" if !word.is_empty() => {
                let request = CheckBonusGuessRequest {
                    player: Some(player.clone()),
                    word_id,
                    guess: word.into(),
                    attempt_number: i64::from(round.completed) + 1,
                    request_id: Some(self.request_id.clone()),
                };
                let scored = client.check_bonus_guess(request).await?.into_inner().result;
                let note = scored.is_none().then(|| self.text("define-unknown-word"));
                Ok((note, self.game_of(&player, game.date.clone()).await?.game))
            }
            _ => Ok((None, None)),
        }
    }

    /// How everybody did, once the player has finished. The reply does not depend on it.
    async fn finished_spread(&self, game: &Game, viewer_id: String) -> Option<Spread> {
        if game.status() == GameStatus::Playing {
            return None;
        }
        let request = GetSpreadRequest {
            leaderboard_id: game.leaderboard_id.clone(),
            viewer_id,
        };
        let call = async { Ok(self.app.clients.leaderboard().get_spread(request).await?) };
        deadline::within(SPREAD_WAIT, call)
            .await
            .ok()?
            .into_inner()
            .spread
    }

    pub async fn define_progress(&self, player: &Player, day: Date) -> Result<Progress> {
        let GetGameResponse { game, request_ids } = self.game_of(player, day.to_string()).await?;
        let game = game.unwrap_or_default();
        let has_moves_left = game.status() == GameStatus::Playing
            || game.bonus_round.as_ref().is_some_and(|round| !round.over);
        Ok(Progress {
            is_under_way: has_moves_left && !game.guesses.is_empty(),
            has_made_move: request_ids.contains(&self.request_id),
            share_text: game.share_text,
        })
    }

    async fn game_of(&self, player: &Player, date: String) -> Result<GetGameResponse> {
        let request = GetGameRequest {
            code: None,
            player_id: player.id.clone(),
            date,
        };
        Ok(self
            .app
            .clients
            .define()
            .get_game(request)
            .await?
            .into_inner())
    }
}
