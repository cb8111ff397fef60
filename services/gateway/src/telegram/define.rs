//! Define and its bonus round, in a private chat.

use jiff::ToSpan;
use wordhall_proto::common::v1::Player;
use wordhall_proto::define_game::v1::*;
use wordhall_runtime::{Reason, Result};

use super::html;
use super::reply::Reply;
use super::turn::Turn;

impl Turn<'_> {
    /// `action` is what follows `/define_`.
    pub async fn define(&self, action: &str, word: &str) -> Result<Reply> {
        let player = self.player().await?;
        let GetGameResponse { game, request_ids } = self.current_game(&player).await?;
        let (game, request_id) = (game.unwrap_or_default(), Some(self.request_id.clone()));
        let (mut client, word_id, id) = (
            self.app.clients.define(),
            game.word_id.clone(),
            Some(player.clone()),
        );
        let open_round = game.bonus_round.as_ref().filter(|round| !round.over);
        let unknown = || {
            format!(
                "🤔 <b>{}</b> {}",
                html::name(word),
                self.say("is not in the dictionary", "không có trong từ điển")
            )
        };
        let (note, after) = match (action, open_round) {
            // Taken again after a crash, a winning word would otherwise be a bonus attempt too.
            _ if request_ids.contains(&self.request_id) => (String::new(), None),
            ("pass", _) if game.status() == GameStatus::Playing => {
                let request = PassRequest {
                    player: id,
                    word_id,
                    request_id: self.request_id.clone(),
                };
                (String::new(), client.pass(request).await?.into_inner().game)
            }
            ("hint", Some(_)) => (
                String::new(),
                client
                    .take_bonus_hint(TakeBonusHintRequest {
                        player: id,
                        word_id,
                    })
                    .await?
                    .into_inner()
                    .game,
            ),
            ("skip", Some(_)) => (
                String::new(),
                client
                    .skip_bonus(SkipBonusRequest {
                        player: id,
                        word_id,
                    })
                    .await?
                    .into_inner()
                    .game,
            ),
            ("", Some(round)) if !word.is_empty() => {
                let attempt_number = i64::from(round.completed) + 1;
                let request = CheckBonusGuessRequest {
                    player: id,
                    word_id,
                    guess: word.into(),
                    attempt_number,
                    request_id,
                };
                let scored = client.check_bonus_guess(request).await?.into_inner().result;
                (
                    if scored.is_some() {
                        String::new()
                    } else {
                        unknown()
                    },
                    self.game_of(&player, game.date.clone()).await?.game,
                )
            }
            ("", None) if !word.is_empty() && game.status() == GameStatus::Playing => {
                let reply = client
                    .guess(GuessRequest {
                        player: id,
                        word_id,
                        guess: word.into(),
                        request_id,
                    })
                    .await?
                    .into_inner();
                match reply.outcome() {
                    Outcome::WordNotFound => (unknown(), reply.game),
                    Outcome::AlreadyGuessed => (
                        self.say("🔁 already guessed", "🔁 đã đoán rồi").into(),
                        reply.game,
                    ),
                    _ => (String::new(), reply.game),
                }
            }
            _ => (String::new(), None),
        };
        Ok(Reply::note(note).with_board("define", self.define_board(&after.unwrap_or(game))))
    }

    /// Yesterday's if it has taken this very update, or is under way while its day is open. Otherwise today's.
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
        Ok(self
            .app
            .clients
            .define()
            .get_game(GetGameRequest {
                player_id: player.id.clone(),
                date,
            })
            .await?
            .into_inner())
    }
}
