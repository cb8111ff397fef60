//! Endless rounds of Doantu and semantle in a chat.

use wordhall_proto::doantu_game::v1::*;
use wordhall_proto::players::v1::GetProfileRequest;
use wordhall_runtime::Result;

use super::games::Game;
use super::group::RestrictedAction;
use super::handler::Handler;
use super::html;
use super::reply::Reply;

const PLAYERS_CREDITED: usize = 3;

impl Handler<'_> {
    pub async fn play_round(
        &self,
        game: Game,
        variant: Variant,
        action: &str,
        word: &str,
    ) -> Result<Reply> {
        let player = self.player().await?;
        let is_guess = action.is_empty() && !word.is_empty();
        if self.group().is_some() && is_guess {
            self.join_chat_in_background(&player);
        }
        let seat = self.seat(variant, player);
        if matches!(action, "hint" | "giveup") {
            let restricted = RestrictedAction {
                command: self.slash(&format!("{}_{action}", game.command)),
                seat: Some(&seat),
            };
            if let Some(refusal) = self.check_permission(restricted).await? {
                return Ok(refusal);
            }
        }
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
        let name = player_name(&seat);
        let request = GuessRequest {
            seat: Some(seat.clone()),
            word: word.into(),
            request_id: self.request_id.clone(),
            round_id: None,
        };
        let response = self.app.clients.doantu().guess(request).await?.into_inner();
        let scored = self.describe(game, &response.guess.clone().unwrap_or_default());
        let who = self.who(&seat);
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
                let credits = self.credits(game, seat).await.unwrap_or_default();
                Reply::note(solved + &credits + &self.after_ending(game, &ending))
            }
            Outcome::AlreadyGuessed => {
                routine(format!("{} · {scored}", self.text("already-guessed")))
            }
            Outcome::NotInVocabulary => {
                let unknown = self.not_in_vocabulary(game, word, &response.suggestions);
                return Ok(Reply {
                    buttons: unknown.buttons,
                    ..routine(unknown.note)
                });
            }
            Outcome::RoundDropped => Reply::note(self.text("round-dropped")),
            Outcome::Scored | Outcome::Unspecified => routine(scored),
        };
        Ok(self.with_round(reply, game, response.round))
    }

    async fn hint(&self, game: Game, seat: Seat) -> Result<Reply> {
        let who = self.who(&seat);
        let request = TakeHintRequest {
            seat: Some(seat),
            request_id: self.request_id.clone(),
            round_id: None,
        };
        let response = self.app.clients.doantu().take_hint(request).await?;
        let TakeHintResponse { hint, round, .. } = response.into_inner();
        let mut note = match hint {
            Some(hint) => format!("{who}💡 {}", self.describe(game, &hint)),
            None => self.text("round-dropped"),
        };
        if round.as_ref().is_some_and(|round| round.hint_count == 1) {
            note += &format!("\n{}", self.text("round-unranked"));
        }
        Ok(self.with_round(Reply::note(note), game, round))
    }

    async fn give_up(&self, game: Game, seat: Seat) -> Result<Reply> {
        let who = match self.group() {
            Some(_) => self.format("round-given-up", &[("name", &player_name(&seat))]) + " ",
            None => String::new(),
        };
        let request = GiveUpRequest {
            seat: Some(seat),
            request_id: self.request_id.clone(),
            round_id: None,
        };
        let response = self.app.clients.doantu().give_up(request).await?;
        let ending = response.into_inner().ending.unwrap_or_default();
        let answer = self.format("word-was", &[("word", &html::escape(&ending.target))]);
        let note = format!("🏳️ {who}{answer}{}", self.after_ending(game, &ending));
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

    /// A line for the players who came closest in a group's solved round, besides its solver.
    async fn credits(&self, game: Game, seat: Seat) -> Result<String> {
        if self.group().is_none() {
            return Ok(String::new());
        }
        let solver_id = seat.player.clone().unwrap_or_default().id;
        let request = ListRoundPlayersRequest { seat: Some(seat) };
        let response = self
            .app
            .clients
            .doantu()
            .list_round_players(request)
            .await?;
        let players = response.into_inner().players.into_iter();
        let mut credited = Vec::new();
        for player in players
            .filter(|player| player.player_id != solver_id)
            .take(PLAYERS_CREDITED)
        {
            let request = GetProfileRequest {
                player_id: player.player_id,
            };
            // One who has been erased has no name.
            let Ok(response) = self.app.clients.players().get_profile(request).await else {
                continue;
            };
            let name = html::name(&response.into_inner().profile.unwrap_or_default().name);
            credited.push(format!(
                "{name}: {}",
                self.describe(game, &player.best.unwrap_or_default())
            ));
        }
        if credited.is_empty() {
            return Ok(String::new());
        }
        Ok(format!(
            "\n{}\n{}",
            self.text("round-credits"),
            credited.join("\n")
        ))
    }

    /// Starts a line with its player's name, in a group.
    fn who(&self, seat: &Seat) -> String {
        match self.group() {
            Some(_) => format!("👤 {}: ", player_name(seat)),
            None => String::new(),
        }
    }

    /// The nearest words, and how to play again.
    fn after_ending(&self, game: Game, ending: &Ending) -> String {
        let mut lines = vec![String::new()];
        lines.extend(self.nearest_line(ending));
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

fn player_name(seat: &Seat) -> String {
    html::name(seat.player.as_ref().map_or("", |player| &player.name))
}
