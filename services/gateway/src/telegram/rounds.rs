//! Doantu and semantle in a chat.

use wordhall_proto::doantu_game::v1::*;
use wordhall_runtime::Result;

use super::games::Game;
use super::handler::Handler;
use super::html;
use super::reply::Reply;
use super::round_board::describe;

const NEAREST_SHOWN: usize = 8;

impl Handler<'_> {
    pub async fn play_round(
        &self,
        game: Game,
        variant: Variant,
        action: &str,
        word: &str,
    ) -> Result<Reply> {
        let seat = Seat {
            variant: variant.into(),
            player: Some(self.player().await?),
            chat_id: self.group(),
        };
        match action {
            "hint" => self.hint(game, seat).await,
            "giveup" => self.give_up(game, seat).await,
            "stats" => self.stats(game, seat).await,
            _ if word.is_empty() => self.show_round(game, seat).await,
            _ => self.guess(game, seat, word).await,
        }
    }

    async fn show_round(&self, game: Game, seat: Seat) -> Result<Reply> {
        let request = GetRoundRequest { seat: Some(seat) };
        let response = self.app.clients.doantu().get_round(request).await?;
        Ok(self.with_round(Reply::default(), game, response.into_inner().round))
    }

    async fn guess(&self, game: Game, seat: Seat, word: &str) -> Result<Reply> {
        let name = html::name(&seat.player.clone().unwrap_or_default().name);
        let request = GuessRequest {
            seat: Some(seat),
            word: word.into(),
            request_id: self.request_id.clone(),
            round_id: None,
        };
        let response = self.app.clients.doantu().guess(request).await?.into_inner();
        let scored = response.guess.as_ref().map(describe).unwrap_or_default();
        let who = self
            .group()
            .map(|_| format!("👤 {name}: "))
            .unwrap_or_default();
        let routine = |note: String| Reply {
            is_routine: true,
            ..Reply::note(format!("{who}{note}"))
        };
        let reply = match response.outcome() {
            Outcome::Solved => {
                let ending = response.ending.unwrap_or_default();
                let solved = self.format(
                    "round-solved",
                    &[
                        ("name", &name),
                        ("word", &html::escape(&ending.target)),
                        ("count", &ending.guess_count),
                    ],
                );
                Reply::note(solved + &self.after_ending(game, &ending))
            }
            Outcome::AlreadyGuessed => {
                routine(format!("{} · {scored}", self.text("already-guessed")))
            }
            Outcome::NotInVocabulary => {
                let note = self.format("round-unknown-word", &[("word", &html::name(word))]);
                return Ok(routine(note));
            }
            Outcome::RoundDropped => Reply::note(self.text("round-dropped")),
            Outcome::Scored | Outcome::Unspecified => routine(scored),
        };
        Ok(self.with_round(reply, game, response.round))
    }

    async fn hint(&self, game: Game, seat: Seat) -> Result<Reply> {
        let request = TakeHintRequest {
            seat: Some(seat),
            request_id: self.request_id.clone(),
            round_id: None,
        };
        let response = self.app.clients.doantu().take_hint(request).await?;
        let TakeHintResponse { hint, round, .. } = response.into_inner();
        let note = match hint {
            Some(hint) => format!("💡 {}", describe(&hint)),
            None => self.text("round-dropped"),
        };
        Ok(self.with_round(Reply::note(note), game, round))
    }

    async fn give_up(&self, game: Game, seat: Seat) -> Result<Reply> {
        let request = GiveUpRequest {
            seat: Some(seat),
            request_id: self.request_id.clone(),
            round_id: None,
        };
        let response = self.app.clients.doantu().give_up(request).await?;
        let ending = response.into_inner().ending.unwrap_or_default();
        let answer = self.format("word-was", &[("word", &html::escape(&ending.target))]);
        let note = format!("🏳️ {answer}{}", self.after_ending(game, &ending));
        // An empty board, so that one from before the end is not sent after it.
        Ok(Reply::note(note).with_board(game.command, String::new()))
    }

    async fn stats(&self, game: Game, seat: Seat) -> Result<Reply> {
        let request = GetStatsRequest { seat: Some(seat) };
        let response = self.app.clients.doantu().get_stats(request).await?;
        let stats = response.into_inner();
        let average = f64::from(stats.total_guesses) / f64::from(stats.played);
        let lines = [
            ("stats-played", Some(stats.played.to_string())),
            ("stats-solved", Some(stats.solved.to_string())),
            ("stats-guesses", Some(stats.total_guesses.to_string())),
            (
                "stats-best",
                stats.best_guess_count.map(|count| count.to_string()),
            ),
            (
                "stats-average",
                (stats.played > 0).then(|| format!("{average:.1}")),
            ),
        ];
        let mut text = format!("📊 <b>{}</b>", game.header);
        for (label, value) in lines {
            let value = value.as_deref().unwrap_or("–");
            text += &format!("\n{}: {value}", self.text(label));
        }
        Ok(Reply::note(text))
    }

    /// The nearest words, and how to play again.
    fn after_ending(&self, game: Game, ending: &Ending) -> String {
        let nearest = ending.nearest.iter().take(NEAREST_SHOWN);
        let nearest: Vec<_> = nearest.map(|word| html::name(&word.canonical)).collect();
        let mut lines = vec![String::new()];
        if !nearest.is_empty() {
            lines.push(self.format("round-nearest", &[("words", &nearest.join(", "))]));
        }
        lines.push(self.format("round-next", &[("command", &self.slash(game.command))]));
        lines.join("\n")
    }

    fn with_round(&self, reply: Reply, game: Game, round: Option<Round>) -> Reply {
        reply.with_board(
            game.command,
            self.round_board(game, &round.unwrap_or_default()),
        )
    }
}
