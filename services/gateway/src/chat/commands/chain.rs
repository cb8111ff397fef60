//! Nối từ in a chat: among a group's members, or in private against the computer.

use wordhall_proto::chain_game::v1::*;
use wordhall_rules::chain::FIRST_WINNING_WORD;
use wordhall_runtime::Result;

use super::Handler;
use super::group::{RestrictedAction, Subject};
use crate::chat::event::Action;
use crate::chat::games::CHAIN;
use crate::chat::language::Argument;
use crate::chat::markup;
use crate::chat::reply::{Audience, Button, Reply};

const WORDS_SHOWN: usize = 4;
const LEVELS: [(Level, &str); 3] = [
    (Level::Easy, "easy"),
    (Level::Medium, "medium"),
    (Level::Hard, "hard"),
];

impl Handler<'_> {
    pub async fn play_chain(&self, action: &str, word: &str) -> Result<Reply> {
        let seat = self.chain_seat().await?;
        let level = LEVELS
            .iter()
            .find(|(_, name)| name.eq_ignore_ascii_case(word));
        match level {
            _ if action == "skip" => self.skip_chain(seat).await,
            Some(&(level, _)) if self.event.is_private => self.face_computer(seat, level).await,
            _ if word.is_empty() => self.show_chain(seat).await,
            _ if Action::overheard(word).is_none() => Ok(Reply {
                reaction: Some("🤷"),
                ..Reply::note(self.text("chain-two-syllables")).to(Audience::Guesser)
            }),
            _ => self.offer_word(seat, word).await,
        }
    }

    pub async fn chain_seat(&self) -> Result<Seat> {
        Ok(Seat {
            player: Some(self.player().await?),
            chat_id: Some(self.chat),
            topic_id: self.event.thread,
            code: String::new(),
        })
    }

    pub async fn chain_at(&self, seat: &Seat) -> Result<Chain> {
        let request = GetChainRequest {
            seat: Some(seat.clone()),
        };
        let response = self.app.clients.chains().get_chain(request).await?;
        Ok(response.into_inner().chain.unwrap_or_default())
    }

    async fn show_chain(&self, seat: Seat) -> Result<Reply> {
        let chain = self.chain_at(&seat).await?;
        if chain.status() != Status::Playing {
            return self.face_computer(seat, chain.level()).await;
        }
        let command = self.slash(CHAIN.command);
        let rules = self.format("chain-rules", &[("command", &command)]);
        let reply =
            Reply::note(format!("{}\n{rules}", self.chain_board(&chain))).to(Audience::Chat);
        Ok(reply.with_buttons(self.level_buttons(&chain)))
    }

    async fn face_computer(&self, seat: Seat, level: Level) -> Result<Reply> {
        let request = FaceComputerRequest {
            seat: Some(seat),
            level: level.into(),
            request_id: self.request_id.clone(),
        };
        let response = self.app.clients.chains().face_computer(request).await?;
        Ok(Reply::note(self.chain_board(
            &response.into_inner().chain.unwrap_or_default(),
        )))
    }

    async fn skip_chain(&self, seat: Seat) -> Result<Reply> {
        let restricted = RestrictedAction {
            command: self.slash("noitu_skip"),
            subject: Subject::Chain(&self.chain_at(&seat).await?),
        };
        if let Some(refusal) = self.check_permission(restricted).await? {
            return Ok(refusal);
        }
        let request = SkipRoundRequest {
            seat: Some(seat),
            request_id: self.request_id.clone(),
            round: None,
        };
        let response = self.app.clients.chains().skip_round(request).await?;
        Ok(self.chain_ending(&response.into_inner().chain.unwrap_or_default()))
    }

    async fn offer_word(&self, seat: Seat, word: &str) -> Result<Reply> {
        let player = seat.player.clone().unwrap_or_default();
        let mut who = String::new();
        if self.group().is_some() {
            who = format!("👤 {}: ", markup::name(&player.name));
            self.join_chat_in_background(&player);
        }
        let request = PlayWordRequest {
            seat: Some(seat),
            word: word.into(),
            request_id: self.request_id.clone(),
        };
        let response = self
            .app
            .clients
            .chains()
            .play_word(request)
            .await?
            .into_inner();
        let outcome = response.outcome();
        let chain = response.chain.unwrap_or_default();
        let arguments: [Argument; 2] = [
            ("syllable", &chain.next_syllable),
            ("count", &FIRST_WINNING_WORD),
        ];
        let line = |id: &str, reaction| Reply {
            reaction,
            ..Reply::note(format!("{who}{}", self.format(id, &arguments))).to(Audience::Guesser)
        };
        Ok(match outcome {
            Outcome::Won => self.chain_ending(&chain),
            Outcome::Accepted
                if self.event.is_private
                    && (chain.length == 1 || chain.status() != Status::Playing) =>
            {
                self.chain_ending(&chain)
            }
            Outcome::Accepted if self.event.is_private => Reply::note(self.chain_board(&chain)),
            Outcome::Accepted | Outcome::Unspecified => self.accepted(&who, &chain),
            Outcome::WrongStart if response.was_overtaken => line("chain-overtaken", None),
            Outcome::WrongStart => line("chain-wrong-start", Some("🤷")),
            Outcome::NotYourTurn => line("chain-not-your-turn", Some("🙈")),
            Outcome::AlreadyUsed => line("chain-already-used", Some("🥱")),
            Outcome::EarlyDeadEnd => line("chain-early-dead-end", None),
            Outcome::UnknownWord => match response.proposal {
                Some(word) => {
                    let button = Button::new(self.text("chain-propose"), format!("propose:{word}"));
                    line("chain-unknown", None).with_buttons(vec![button])
                }
                None => line("chain-unknown", Some("🤔")),
            },
        })
    }

    fn accepted(&self, who: &str, chain: &Chain) -> Reply {
        let own = chain.words.iter().rfind(|word| word.is_mine);
        let word = own.map_or("", |link| &link.word);
        let line = format!("{who}{} → {} …", markup::bold(word), chain.next_syllable);
        // The others have not seen a word that was sent in confidence.
        let audience = match self.is_in_confidence() {
            true => Audience::Chat,
            false => Audience::Guesser,
        };
        Reply {
            reaction: Some("👍"),
            ..Reply::note(line).to(audience)
        }
    }

    /// How a round ended, and what comes next.
    fn chain_ending(&self, chain: &Chain) -> Reply {
        let ending = chain.ending.clone().unwrap_or_default();
        let last = ending.last.unwrap_or_default();
        let arguments: [Argument; 4] = [
            ("name", &markup::name(&last.player_name)),
            ("word", &last.word),
            ("count", &ending.length),
            ("words", &ending.suggestions.join(", ")),
        ];
        let how = match ending.is_won {
            true if last.is_computer => "chain-computer-won",
            true => "chain-won",
            false => "chain-skipped",
        };
        let (next, buttons) = match chain.status() {
            Status::Won => (self.text("chain-game-won"), self.level_buttons(chain)),
            Status::Lost => (self.text("chain-game-lost"), self.level_buttons(chain)),
            _ => (self.chain_board(chain), Vec::new()),
        };
        Reply::note(format!("{}\n\n{next}", self.format(how, &arguments)))
            .to(Audience::News)
            .with_buttons(buttons)
    }

    pub fn chain_board(&self, chain: &Chain) -> String {
        let mut header = format!(
            "{} · {}",
            CHAIN.header,
            self.format("chain-length", &[("count", &chain.length)])
        );
        if let Some((_, name)) = LEVELS.iter().find(|(level, _)| *level == chain.level()) {
            let level = self.text(&format!("chain-{name}"));
            header += &format!(" · {level} {}", "❤️".repeat(chain.lives() as usize));
        }
        let shown = &chain.words[chain.words.len().saturating_sub(WORDS_SHOWN)..];
        let words = Vec::from_iter(shown.iter().map(|link| markup::literal(&link.word)));
        let next = self.format("chain-next", &[("syllable", &chain.next_syllable)]);
        format!("{header}\n{}\n{next}", words.join(" → "))
    }

    /// Each starts a new game against the computer.
    fn level_buttons(&self, chain: &Chain) -> Vec<Button> {
        let button = |(_, name): (Level, &str)| {
            Button::new(
                self.text(&format!("chain-{name}")),
                format!("guess:noitu:{name}"),
            )
        };
        match chain.level {
            Some(_) => LEVELS.map(button).into(),
            None => Vec::new(),
        }
    }
}
