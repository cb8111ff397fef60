//! Define and its bonus round, in a private chat.

use std::time::Duration;

use jiff::ToSpan;
use wordhall_proto::common::v1::{Player, Spread};
use wordhall_proto::define_game::v1::*;
use wordhall_proto::leaderboard::v1::GetSpreadRequest;
use wordhall_runtime::rpc::deadline;
use wordhall_runtime::{Reason, Result};

use super::games;
use super::handler::Handler;
use super::reply::Reply;
use super::{html, table};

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
        let player = self.player().await?;
        let GetGameResponse { game, request_ids } = self.current_game(&player).await?;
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
        let mut board = self.define_board(listed.header, &game);
        if let Some(spread) = self.finished_spread(&game, player_id).await {
            board += &format!("\n\n{}", table::spread(self.language, &spread));
        }
        Ok(Reply::note(note.unwrap_or_default()).with_board(listed.command, board))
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
                    Outcome::WordNotFound => Some(self.unknown_word(word)),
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
                let note = scored.is_none().then(|| self.unknown_word(word));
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

    fn unknown_word(&self, word: &str) -> String {
        let word = html::name(html::fit_to_repeat("en", word));
        self.format("define-unknown-word", &[("word", &word)])
    }

    /// Yesterday's if it has taken this very update, or is under way while its day is open.
    /// Otherwise today's.
    async fn current_game(&self, player: &Player) -> Result<GetGameResponse> {
        let context = &self.app.context;
        let yesterday = context.today().saturating_sub(1.day());
        let stored = match self.game_of(player, yesterday.to_string()).await {
            Err(error) if error.reason == Reason::UnknownDay => GetGameResponse::default(),
            stored => stored?,
        };
        let is_under_way = |game: &Game| {
            let has_moves = game.status() == GameStatus::Playing
                || game.bonus_round.as_ref().is_some_and(|round| !round.over);
            has_moves && !game.guesses.is_empty() && context.now() < game.closes_at
        };
        if stored.request_ids.contains(&self.request_id)
            || stored.game.as_ref().is_some_and(is_under_way)
        {
            return Ok(stored);
        }
        self.game_of(player, String::new()).await
    }

    async fn game_of(&self, player: &Player, date: String) -> Result<GetGameResponse> {
        let request = GetGameRequest {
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
