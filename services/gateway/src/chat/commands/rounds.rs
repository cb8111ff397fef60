//! Endless rounds of Doantu and semantle in a chat.

use wordhall_proto::doantu_game::v1::*;
use wordhall_proto::players::v1::GetProfileRequest;
use wordhall_runtime::Result;

use super::Handler;
use super::group::{RestrictedAction, Subject};
use crate::chat::games::Game;
use crate::chat::language::Argument;
use crate::chat::reply::{Audience, Board, Reply};
use crate::chat::{markup, store};

const PLAYERS_CREDITED: usize = 3;
/// Reactions are among the few that every platform lets a bot use.
const UNKNOWN: &str = "🤔";
const TOO_LATE: &str = "🙈";

impl Handler<'_> {
    pub async fn play_round(
        &self,
        game: Game,
        variant: Variant,
        action: &str,
        word: &str,
    ) -> Result<Reply> {
        let player = self.player().await?;
        let is_move =
            matches!(action, "hint" | "giveup") || (action.is_empty() && !word.is_empty());
        if self.group().is_some() && is_move {
            let kv = self.app.context.kv();
            if store::was_ending_unseen(kv, self.chat, game.command, self.event.received_at).await?
            {
                return Ok(Reply {
                    reaction: Some(TOO_LATE),
                    ..Reply::note(self.text("round-just-ended")).to(Audience::Guesser)
                });
            }
            self.join_chat_in_background(&player);
        }
        let seat = self.seat(variant, player);
        if matches!(action, "hint" | "giveup") {
            let restricted = RestrictedAction {
                command: self.slash(&format!("{}_{action}", game.command)),
                subject: Subject::Round(&seat),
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
        let board = Board {
            is_asked_for: true,
            ..self.board_of(game, response.into_inner().round)
        };
        Ok(with_board(Reply::default(), board))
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
        let guess = response.guess.clone().unwrap_or_default();
        let scored = self.describe(game, &guess);
        let who = self.who(&seat);
        let line = |note: &str| Reply::note(format!("{who}{note}")).to(Audience::Guesser);
        let outcome = response.outcome();
        let mut board = self.board_of(game, response.round);
        let reply = match outcome {
            Outcome::Solved => {
                let ending = response.ending.unwrap_or_default();
                let arguments: [Argument; 3] = [
                    ("name", &name),
                    ("word", &markup::literal(&ending.target)),
                    ("count", &ending.guess_count),
                ];
                let solved = self.format("round-solved", &arguments);
                let credits = self.credits(game, seat).await.unwrap_or_default();
                board.is_final = true;
                Reply::note(solved + &credits + &self.after_ending(game, &ending))
                    .to(Audience::News)
            }
            Outcome::AlreadyGuessed => {
                line(&format!("{} · {scored}", self.text("already-guessed")))
            }
            Outcome::NotInVocabulary => {
                let mut suggestions = response.suggestions;
                // The known parts of an insult would repeat it to the group.
                if !self.is_in_confidence() {
                    let typed = format!(" {} ", word.to_lowercase());
                    suggestions.retain(|known| !typed.contains(&format!(" {known} ")));
                }
                let Reply { note, buttons, .. } = self.not_in_vocabulary(game, &suggestions);
                return Ok(Reply {
                    reaction: buttons.is_empty().then_some(UNKNOWN),
                    ..line(&note).with_buttons(buttons)
                });
            }
            Outcome::RoundDropped => Reply::note(self.text("round-dropped")).to(Audience::Chat),
            Outcome::Scored | Outcome::Unspecified => {
                board.latest_move = Some(format!("{who}{scored}"));
                Reply {
                    reaction: Some(reaction(&guess)),
                    ..line(&scored)
                }
            }
        };
        Ok(with_board(reply, board))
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
        Ok(with_board(
            Reply::note(note).to(Audience::Chat),
            self.board_of(game, round),
        ))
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
        let answer = self.format("word-was", &[("word", &markup::literal(&ending.target))]);
        let note = format!("🏳️ {who}{answer}{}", self.after_ending(game, &ending));
        Ok(Reply::note(note).to(Audience::News))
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
        let mut text = format!("📊 {}", markup::bold(game.title()));
        for (label, value) in lines {
            let value = value.as_deref().unwrap_or("–");
            text += &format!("\n{}: {value}", self.text(label));
        }
        if stats.group_guesses > 0 {
            let arguments: [Argument; 2] = [
                ("guesses", &stats.group_guesses),
                ("wins", &stats.group_wins),
            ];
            text += &format!("\n{}", self.format("stats-groups", &arguments));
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
            let name = markup::name(&response.into_inner().profile.unwrap_or_default().name);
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

    fn board_of(&self, game: Game, round: Option<Round>) -> Board {
        let round = round.unwrap_or_default();
        Board {
            text: self.round_board(game, &round),
            round_id: self.group().map(|_| round.round_id),
            ..Board::default()
        }
    }
}

fn with_board(reply: Reply, board: Board) -> Reply {
    Reply {
        board: Some(board),
        ..reply
    }
}

fn reaction(guess: &ScoredWord) -> &'static str {
    match guess.position {
        Some(..=100) => "🔥",
        Some(..=1000) => "👍",
        Some(..=4000) => "😐",
        _ => "🥱",
    }
}

fn player_name(seat: &Seat) -> String {
    markup::name(seat.player.as_ref().map_or("", |player| &player.name))
}
