//! A chat's own commands, `/daily` and `/settings`, and who may decide what in a group.

use wordhall_proto::common::v1::Player;
use wordhall_proto::doantu_game::v1::{GetLatestRoundRequest, ListRoundPlayersRequest, Seat};
use wordhall_proto::leaderboard::v1::JoinChatRequest;
use wordhall_runtime::kv::Commit;
use wordhall_runtime::{Error, Reason, Result};

use super::chat::{self, Control, Settings};
use super::games::{Engine, GAMES};
use super::handler::Handler;
use super::methods::{Button, ButtonAction, GetChatAdministrators};
use super::reply::Reply;
use super::subscription::{Subscription, parse_time};
use super::{html, post};

const MAX_SUBSCRIBED_TOPICS: usize = 10;
const VOTES_NEEDED: usize = 3;
const VOTE_LIFETIME_MS: i64 = 3_600_000;
const CONTROLS: [(Control, &str); 3] = [
    (Control::Anyone, "anyone"),
    (Control::Admins, "admins"),
    (Control::Vote, "vote"),
];

/// Something that a group's settings may reserve.
pub struct Motion<'a> {
    /// The command that asks for it, as a player would type it.
    pub command: String,
    /// The round that it is about, if it is about one.
    pub seat: Option<&'a Seat>,
}

impl Handler<'_> {
    pub async fn daily(&self, argument: &str) -> Result<Reply> {
        let argument = argument.to_lowercase();
        let command = self.slash("daily");
        if argument.is_empty() {
            return Ok(self
                .daily_status()
                .with_buttons(post::buttons(self.app, self.language)));
        }
        if !self.is_admin().await? {
            return Ok(Reply::note(self.text("admins-only")));
        }
        let thread = self.event.thread;
        if argument == "off" {
            chat::unsubscribe(self.app, self.chat, |topic| topic == thread).await?;
            return Ok(Reply::note(self.text("daily-ended")));
        }
        let Some(time) = parse_time(&argument) else {
            return Ok(Reply::note(
                self.format("daily-bad-time", &[("command", &command)]),
            ));
        };
        if self.event.is_private {
            self.join_chat(&self.player().await?).await?;
            chat::set_language(self.app, self.chat, self.language).await?;
        }
        let context = &self.app.context;
        let subscribe = |settings: &mut Settings| {
            let subscriptions = &mut settings.subscriptions;
            let old = subscriptions.iter().find(|old| old.thread == thread);
            let last_posted = old.and_then(|old| old.last_posted);
            subscriptions.retain(|old| old.thread != thread);
            if subscriptions.len() >= MAX_SUBSCRIBED_TOPICS {
                return Err(Reason::InvalidRequest.because(self.text("daily-too-many")));
            }
            subscriptions.push(Subscription::new(
                &context.calendar,
                context.now(),
                thread,
                time,
                last_posted,
            ));
            Ok(Commit::default())
        };
        Settings::update_with(self.app, self.chat, subscribe).await?;
        Ok(self.subscribed_at(time))
    }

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
            Settings::update(self.app, self.chat, |settings| settings.control = control).await?;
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
    pub async fn objection(&self, motion: Motion<'_>) -> Result<Option<Reply>> {
        if self.settings.control == Control::Anyone || self.is_admin().await? {
            return Ok(None);
        }
        if self.settings.control == Control::Admins {
            return Ok(Some(Reply::note(self.text("admins-only"))));
        }
        let player = match motion.seat {
            Some(seat) => seat.player.clone().unwrap_or_default(),
            None => self.player().await?,
        };
        if !self.has_guessed(&player, motion.seat).await? {
            return Ok(Some(Reply::note(self.text("vote-players-only"))));
        }
        let votes = self.cast_vote(&motion, &player).await?;
        let arguments: [(&str, &dyn ToString); 4] = [
            ("name", &html::name(&player.name)),
            ("command", &motion.command),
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

    fn daily_status(&self) -> Reply {
        let mut subscriptions = self.settings.subscriptions.iter();
        match subscriptions.find(|subscription| subscription.thread == self.event.thread) {
            Some(subscription) => self.subscribed_at(subscription.time),
            None => Reply::note(self.format("daily-offer", &[("command", &self.slash("daily"))])),
        }
    }

    fn subscribed_at(&self, time: jiff::civil::Time) -> Reply {
        Reply::note(self.format(
            "daily-subscribed",
            &[
                ("time", &format!("{:02}:{:02}", time.hour(), time.minute())),
                ("zone", &html::escape(&self.app.options.time_zone)),
                ("command", &self.slash("daily")),
            ],
        ))
    }

    async fn is_admin(&self) -> Result<bool> {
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
    async fn cast_vote(&self, motion: &Motion<'_>, player: &Player) -> Result<usize> {
        let kv = self.app.context.kv();
        let mut key = format!("wordhall:telegram:votes:{}:{}", self.chat, motion.command);
        if let Some(seat) = motion.seat {
            // Votes are for one round, and for one hint of it.
            let request = GetLatestRoundRequest {
                seat: Some(seat.clone()),
            };
            let response = self.app.clients.doantu().get_latest_round(request).await?;
            let round = response.into_inner().round.unwrap_or_default();
            key += &format!(":{}:{}", round.round_id, round.hint_count);
        }
        let [stored] = kv.get([&key]).await?;
        let mut voters: Vec<&str> = stored
            .as_deref()
            .unwrap_or_default()
            .split_whitespace()
            .collect();
        if !voters.contains(&player.id.as_str()) {
            voters.push(&player.id);
        }
        let expires_at = self.app.context.now() + VOTE_LIFETIME_MS;
        let commit = if voters.len() >= VOTES_NEEDED && motion.seat.is_none() {
            Commit::default().delete(&key)
        } else {
            Commit::default().put(&key, voters.join(" "), Some(expires_at))
        };
        kv.commit(commit).await?;
        Ok(voters.len())
    }
}
