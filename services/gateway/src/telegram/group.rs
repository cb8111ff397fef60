//! `/settings`, and who may decide what in a group.

use wordhall_proto::common::v1::Player;
use wordhall_proto::doantu_game::v1::{GetLatestRoundRequest, ListRoundPlayersRequest, Seat};
use wordhall_proto::leaderboard::v1::JoinChatRequest;
use wordhall_runtime::{Error, Result};

use super::chat::{Control, Settings};
use super::games::{Engine, GAMES};
use super::handler::Handler;
use super::html;
use super::methods::{Button, ButtonAction, GetChatAdministrators};
use super::reply::Reply;
use super::store::Votes;

const VOTES_NEEDED: usize = 3;
const CONTROLS: [(Control, &str); 3] = [
    (Control::Anyone, "anyone"),
    (Control::Admins, "admins"),
    (Control::Vote, "vote"),
];

/// Something that a group's settings may reserve.
pub struct RestrictedAction<'a> {
    /// The command that asks for it, as a player would type it.
    pub command: String,
    /// The round that it is about, if it is about one.
    pub seat: Option<&'a Seat>,
}

impl Handler<'_> {
    pub async fn choose_control(&self, argument: &str) -> Result<Reply> {
        if self.event.is_private {
            return Ok(Reply::note(self.text("settings-groups-only")));
        }
        if !self.is_admin().await? {
            return Ok(Reply::note(self.text("admins-only")));
        }
        let chosen = CONTROLS
            .iter()
            .find(|(_, name)| argument.eq_ignore_ascii_case(name));
        let control = chosen.map_or(self.settings.control, |&(control, _)| control);
        if chosen.is_some() {
            Settings::update(self.app, self.chat, |settings| {
                settings.control = control;
                Ok(())
            })
            .await?;
        }
        let mut note = String::new();
        let mut buttons = Vec::new();
        for (listed, name) in CONTROLS {
            let who = self.text(&format!("control-{name}"));
            if listed == control {
                note = self.format("settings-control", &[("who", &who)]);
            }
            buttons.push(Button {
                text: who,
                action: ButtonAction::CallbackData(format!("settings:{name}")),
            });
        }
        Ok(Reply::note(note).with_buttons(buttons))
    }

    /// `None` if the sender may go ahead. Otherwise, what to tell them.
    pub async fn check_permission(
        &self,
        restricted: RestrictedAction<'_>,
    ) -> Result<Option<Reply>> {
        if self.settings.control == Control::Anyone || self.is_admin().await? {
            return Ok(None);
        }
        if self.settings.control == Control::Admins {
            return Ok(Some(Reply::note(self.text("admins-only"))));
        }
        let player = match restricted.seat {
            Some(seat) => seat.player.clone().unwrap_or_default(),
            None => self.player().await?,
        };
        if !self.has_guessed(&player, restricted.seat).await? {
            return Ok(Some(Reply::note(self.text("vote-players-only"))));
        }
        let votes = self.cast_vote(&restricted, &player).await?;
        let arguments: [(&str, &dyn ToString); 4] = [
            ("name", &html::name(&player.name)),
            ("command", &restricted.command),
            ("votes", &votes),
            ("needed", &VOTES_NEEDED),
        ];
        Ok((votes < VOTES_NEEDED).then(|| Reply::note(self.format("vote-cast", &arguments))))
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
        // Only an admin can speak as the group itself.
        let sender = self.event.sender.id;
        if self.event.is_private || sender == self.event.chat {
            return Ok(true);
        }
        let request = GetChatAdministrators { chat_id: self.chat };
        let admins = self.bot.api.call(&request).await;
        let admins = admins.map_err(|error| Error::unavailable("Telegram", error))?;
        Ok(admins.iter().any(|admin| admin.user.id == sender))
    }

    /// In this round, or with none named, in the group's round of any game.
    async fn has_guessed(&self, player: &Player, seat: Option<&Seat>) -> Result<bool> {
        for game in GAMES {
            let Engine::Rounds(variant) = game.engine else {
                continue;
            };
            if seat.is_some_and(|seat| seat.variant() != variant) {
                continue;
            }
            let request = ListRoundPlayersRequest {
                seat: Some(self.seat(variant, player.clone())),
            };
            let response = self
                .app
                .clients
                .doantu()
                .list_round_players(request)
                .await?;
            if response
                .into_inner()
                .players
                .iter()
                .any(|listed| listed.player_id == player.id)
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Returns how many have voted. A chat's events are handled one at a time, so no two votes race.
    async fn cast_vote(&self, restricted: &RestrictedAction<'_>, player: &Player) -> Result<usize> {
        let kv = self.app.context.kv();
        let mut question = restricted.command.clone();
        if let Some(seat) = restricted.seat {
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
        if count >= VOTES_NEEDED && restricted.seat.is_none() {
            votes.delete(kv).await?;
        } else {
            votes.save(kv, self.app.context.now()).await?;
        }
        Ok(count)
    }
}
