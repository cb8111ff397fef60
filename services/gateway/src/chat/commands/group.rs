//! Who belongs to a group, and who may decide what in it.

use std::collections::HashSet;

use wordhall_proto::chain_game::v1::Chain;
use wordhall_proto::common::v1::Player;
use wordhall_proto::doantu_game::v1::{GetLatestRoundRequest, ListRoundPlayersRequest, Seat};
use wordhall_proto::leaderboard::v1::JoinChatRequest;
use wordhall_runtime::Result;

use super::Handler;
use crate::chat::games::{Engine, GAMES};
use crate::chat::language::Argument;
use crate::chat::markup;
use crate::chat::reply::{Audience, Reply};
use crate::chat::settings::Control;
use crate::chat::store::Votes;

/// With this many players, a round is no longer one member's to end.
const CROWD: usize = 3;

/// Something that a group's settings may reserve.
pub struct RestrictedAction<'a> {
    /// The command that asks for it, as a player would type it.
    pub command: String,
    pub subject: Subject<'a>,
}

/// Those who have a say, because they have played.
struct Voters {
    count: usize,
    include_asker: bool,
}

/// What is to be decided.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Chat,
    Round(&'a Seat),
    Chain(&'a Chain),
}

impl Handler<'_> {
    /// `None` if the sender may go ahead. Otherwise, what to tell them.
    pub async fn check_permission(
        &self,
        restricted: RestrictedAction<'_>,
    ) -> Result<Option<Reply>> {
        let control = self.settings.control;
        if self.event.is_private || control == Control::Everybody {
            return Ok(None);
        }
        let player = match restricted.subject {
            Subject::Round(seat) => seat.player.clone().unwrap_or_default(),
            _ => self.player().await?,
        };
        let voters = self.voters(restricted.subject, &player).await?;
        if (control == Control::Second && voters.count < CROWD) || self.is_admin().await? {
            return Ok(None);
        }
        let needed = match control {
            Control::Admins => return Ok(Some(Reply::note(self.text("admins-only")))),
            Control::Vote => 3,
            _ => 2,
        };
        if !voters.include_asker {
            return Ok(Some(Reply::note(self.text("vote-players-only"))));
        }
        let votes = self.cast_vote(&restricted, &player, needed).await?;
        let arguments: [Argument; 4] = [
            ("name", &markup::name(&player.name)),
            ("command", &restricted.command),
            ("votes", &votes),
            ("needed", &needed),
        ];
        let asking = Reply::note(self.format("vote-cast", &arguments)).to(Audience::Chat);
        Ok((votes < needed).then_some(asking))
    }

    pub async fn join_chat(&self, player: &Player) -> Result<()> {
        let request = self.membership(player);
        self.app.clients.leaderboard().join_chat(request).await?;
        Ok(())
    }

    /// A group's round does not need the leaderboard, so it does not wait for it. If this fails,
    /// the player's next move asks again.
    pub fn join_chat_in_background(&self, player: &Player) {
        let request = self.membership(player);
        let mut leaderboard = self.app.clients.leaderboard();
        tokio::spawn(async move { leaderboard.join_chat(request).await });
    }

    fn membership(&self, player: &Player) -> JoinChatRequest {
        JoinChatRequest {
            chat_id: self.chat,
            player_id: player.id.clone(),
        }
    }

    pub async fn is_admin(&self) -> Result<bool> {
        Ok(self.event.is_private || self.platform.is_admin(self.chat, self.event).await?)
    }

    async fn voters(&self, subject: Subject<'_>, player: &Player) -> Result<Voters> {
        let ids = match subject {
            Subject::Chat => self.round_players(player, None).await?,
            Subject::Round(seat) => self.round_players(player, Some(seat)).await?,
            Subject::Chain(chain) => {
                return Ok(Voters {
                    count: chain.players as usize,
                    include_asker: chain.words.iter().any(|word| word.is_mine),
                });
            }
        };
        Ok(Voters {
            count: ids.len(),
            include_asker: ids.contains(&player.id),
        })
    }

    /// Who has guessed in this round, or with none named, in the group's round of any game.
    async fn round_players(&self, player: &Player, seat: Option<&Seat>) -> Result<HashSet<String>> {
        let mut ids = HashSet::new();
        for game in GAMES.iter() {
            if let Engine::Rounds(variant) = game.engine
                && seat.is_none_or(|seat| seat.variant() == variant)
            {
                let request = ListRoundPlayersRequest {
                    seat: Some(self.seat(variant, player.clone())),
                };
                let response = self
                    .app
                    .clients
                    .doantu()
                    .list_round_players(request)
                    .await?;
                ids.extend(
                    response
                        .into_inner()
                        .players
                        .into_iter()
                        .map(|it| it.player_id),
                );
            }
        }
        Ok(ids)
    }

    /// Returns how many have voted. A chat's events are handled one at a time, so no two votes race.
    async fn cast_vote(
        &self,
        restricted: &RestrictedAction<'_>,
        player: &Player,
        needed: usize,
    ) -> Result<usize> {
        let kv = self.app.context.kv();
        let mut question = restricted.command.clone();
        if let Subject::Chain(chain) = restricted.subject {
            let topic = self.event.thread.unwrap_or_default();
            question += &format!(":{topic}:{}:{}", chain.round, chain.length);
        }
        if let Subject::Round(seat) = restricted.subject {
            // Votes are for one round, and for one hint of it.
            let request = GetLatestRoundRequest {
                seat: Some(seat.clone()),
            };
            let response = self.app.clients.doantu().get_latest_round(request).await?;
            let round = response.into_inner().round.unwrap_or_default();
            question += &format!(":{}:{}", round.round_id, round.hint_count);
        }
        let mut votes = Votes::load(kv, self.chat, &question).await?;
        if !votes.voter_ids.contains(&player.id) {
            votes.voter_ids.push(player.id.clone());
        }
        let count = votes.voter_ids.len();
        if count >= needed && matches!(restricted.subject, Subject::Chat) {
            votes.delete(kv).await?;
        } else {
            votes.save(kv, self.app.context.now()).await?;
        }
        Ok(count)
    }
}
