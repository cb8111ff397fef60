//! A group and its members, who do the same things on either platform.

use wordhall_runtime::kv::{Commit, Kv};

use crate::stand_ins::Shown;
use crate::stand_ins::bot_api::{self, BotApi};
use crate::stand_ins::discord::{self, DiscordApi, Origin};
use crate::support::*;
use crate::telegram::{message_with, update};

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Platform {
    Telegram,
    Discord,
}

#[derive(Clone, Copy)]
pub struct Member(pub i64, pub &'static str);

/// The group's admin.
pub const LAN: Member = Member(11, "Lan");
pub const MINH: Member = Member(12, "Minh");
pub const HOA: Member = Member(13, "Hoa");
pub const TUAN: Member = Member(14, "Tuấn");
pub const TROLL: Member = Member(15, "@everyone **a.io**`_");
/// As Discord numbers it. Telegram's id is the same, but negative.
pub const GROUP: i64 = 4000;

pub struct Community {
    pub hall: Hall,
    pub platform: Platform,
    pub telegram: BotApi,
    pub discord: DiscordApi,
    pub language: &'static str,
    /// The time at which events are sent, if it is not now.
    pub sent_at: Option<i64>,
    /// Of a Telegram forum.
    pub topic: Option<i64>,
    kv: Kv,
}

/// Names an event that has been sent.
pub struct Pending(String);

impl Community {
    pub async fn start(platform: Platform, profile: Profile) -> Self {
        Self::of(platform, Hall::plan(profile, &[]).await, "en").await
    }

    /// Both bots run, and the group is on one platform.
    pub async fn of(platform: Platform, mut hall: Hall, language: &'static str) -> Self {
        let (telegram, discord) = (BotApi::start().await, DiscordApi::start().await);
        let others = [
            ("TELEGRAM_BOT_TOKEN", bot_api::TOKEN),
            ("TELEGRAM_API_URL", &telegram.url),
            ("WORDHALL_LOG_LEVEL", "trace"),
        ];
        for (name, value) in discord.settings().into_iter().chain(others) {
            hall.set(name, value);
        }
        telegram.state.lock().admins.insert(-GROUP, vec![LAN.0]);
        discord.state.lock().admins.insert(LAN.0);
        discord.state.lock().locale = language;
        hall.resume().await;
        eventually("the Discord bot is up", async || discord.is_ready()).await;
        Self {
            kv: hall.kv(),
            hall,
            platform,
            telegram,
            discord,
            language,
            sent_at: None,
            topic: None,
        }
    }

    /// Starts the group's next round.
    pub async fn seed(&self, game: &str, target: &str) {
        let chat = match self.platform {
            Platform::Telegram => -GROUP,
            Platform::Discord => i64::MIN + GROUP,
        };
        let round = json!({"target": target, "startedAt": self.hall.now()}).to_string();
        let commit = Commit::default().put(&format!("{game}:game:{chat}"), round, None);
        self.kv.commit(commit).await.unwrap();
    }

    /// Sends a command such as `doantu con mèo`. A member's own id stands for their private chat.
    pub fn send(&self, chat: i64, member: Member, line: &str) -> Pending {
        if self.platform == Platform::Telegram {
            return self.telegram_message(chat, member, &format!("/{line}"), json!({}));
        }
        let (name, argument) = line.split_once(' ').unwrap_or((line, ""));
        let values = Vec::from_iter(
            argument
                .split(|c| c == ' ' && name == "top")
                .filter(|it| !it.is_empty()),
        );
        discord_event(
            self.discord
                .command(self.origin(chat, member), name, &values),
        )
    }

    /// Returns what the member has seen change, as do the other deeds.
    pub async fn say(&self, member: Member, line: &str) -> Vec<Shown> {
        self.watch(GROUP, member, || self.send(GROUP, member, line))
            .await
    }

    pub async fn whisper(&self, member: Member, line: &str) -> Vec<Shown> {
        self.watch(member.0, member, || self.send(member.0, member, line))
            .await
    }

    /// Where only the member sees it: in the channel on Discord, and in private on Telegram.
    pub async fn confide(&self, member: Member, line: &str) -> Vec<Shown> {
        match self.platform {
            Platform::Telegram => self.whisper(member, line).await,
            Platform::Discord => self.say(member, line).await,
        }
    }

    /// Plain text, which may reply to one of the bot's messages.
    pub async fn write(
        &self,
        chat: i64,
        member: Member,
        text: &str,
        to: Option<&Shown>,
    ) -> Vec<Shown> {
        self.watch(chat, member, || self.send_text(chat, member, text, to))
            .await
    }

    pub fn send_text(&self, chat: i64, member: Member, text: &str, to: Option<&Shown>) -> Pending {
        match self.platform {
            Platform::Discord => discord_event(self.discord.write(
                self.origin(chat, member),
                text,
                to.map(|it| it.id),
            )),
            Platform::Telegram => {
                let quoted = to.map(|to| json!({"message_id": to.id, "from": {"id": bot_api::BOT_ID, "is_bot": true}, "text": to.text}));
                self.telegram_message(chat, member, text, json!({ "reply_to_message": quoted }))
            }
        }
    }

    /// Makes the bot an admin on Telegram. On Discord it takes the intent, and a restart.
    pub async fn let_the_bot_hear(&mut self) {
        self.telegram
            .state
            .lock()
            .admins
            .insert(-GROUP, vec![LAN.0, bot_api::BOT_ID]);
        self.discord.state.lock().grants_content = true;
        self.hall.crash_and_restart().await;
        eventually("the bot has a new session", async || {
            self.discord.state.lock().identifies == 2
        })
        .await;
    }

    pub fn edit_text(&self, member: Member, text: &str) {
        match self.platform {
            Platform::Discord => self.discord.edit(self.origin(GROUP, member), text),
            Platform::Telegram => {
                let message = json!({
                    "message_id": 1, "chat": {"id": -GROUP}, "from": self.user(member), "text": text,
                    "message_thread_id": self.topic, "is_topic_message": true,
                });
                self.telegram_event(update("edited_message", message));
            }
        }
    }

    pub fn reactions(&self) -> usize {
        self.telegram.calls("setMessageReaction").len() + self.discord.state.lock().reactions.len()
    }

    pub async fn press(&self, member: Member, data: &str) -> Vec<Shown> {
        self.watch(GROUP, member, || self.send_press(GROUP, member, None, data))
            .await
    }

    /// Presses one of a message's buttons, and returns the message as it then is.
    pub async fn tap(&self, chat: i64, member: Member, message_id: i64, label: &str) -> Shown {
        let message = || {
            self.shown_in(chat)
                .into_iter()
                .find(|it| it.id == message_id)
                .unwrap()
        };
        let (_, data) = message()
            .buttons
            .into_iter()
            .find(|(text, _)| text == label)
            .expect(label);
        self.settle(self.send_press(chat, member, Some(message_id), &data))
            .await;
        message()
    }

    pub fn send_press(
        &self,
        chat: i64,
        member: Member,
        message_id: Option<i64>,
        data: &str,
    ) -> Pending {
        match self.platform {
            Platform::Discord => discord_event(self.discord.press(
                self.origin(chat, member),
                message_id,
                data,
            )),
            Platform::Telegram => {
                let message =
                    json!({"message_id": message_id, "chat": {"id": telegram_chat(chat)}});
                let press =
                    json!({"id": "1", "data": data, "from": self.user(member), "message": message});
                self.telegram_event(update("callback_query", press))
            }
        }
    }

    /// `/bar` or `/unbar`.
    pub async fn name_member(&self, admin: Member, command: &str, member: Member) -> Vec<Shown> {
        let name = || match self.platform {
            Platform::Discord => self.send(GROUP, admin, &format!("{command} {}", member.0)),
            Platform::Telegram => {
                let quoted =
                    json!({"reply_to_message": {"message_id": 1, "from": self.user(member)}});
                self.telegram_message(GROUP, admin, &format!("/{command}"), quoted)
            }
        };
        self.watch(GROUP, admin, name).await
    }

    pub async fn add_the_bot(&self) -> Vec<Shown> {
        let add = || match self.platform {
            Platform::Discord => discord_event(self.discord.add_to_server(GROUP)),
            Platform::Telegram => {
                let change = json!({
                    "chat": {"id": -GROUP, "type": "group"}, "from": self.user(LAN),
                    "old_chat_member": {"status": "left"}, "new_chat_member": {"status": "member"},
                });
                self.telegram_event(update("my_chat_member", change))
            }
        };
        self.watch(GROUP, LAN, add).await
    }

    /// What everybody in the group sees.
    pub fn screen(&self) -> Vec<Shown> {
        let mut shown = self.shown_in(GROUP);
        shown.retain(|shown| shown.only_for.is_none());
        shown
    }

    pub fn shown_in(&self, chat: i64) -> Vec<Shown> {
        match self.platform {
            Platform::Telegram => self.telegram.shown_in(telegram_chat(chat)),
            Platform::Discord => self.discord.shown_in(chat),
        }
    }

    /// Waits until an event has been stored, and nothing is left to answer or to send.
    pub async fn settle(&self, Pending(key): Pending) {
        let name = format!("{:?}", self.platform).to_lowercase();
        let is_empty = async |kind| {
            self.kv
                .queue_length(&format!("wordhall:{name}:{kind}"))
                .await
                == Ok(0)
        };
        eventually("the bot has answered", async || {
            matches!(self.kv.get([&key]).await, Ok([Some(_)]))
                && is_empty("inbox").await
                && is_empty("replies").await
        })
        .await;
    }

    async fn watch(&self, chat: i64, member: Member, deed: impl FnOnce() -> Pending) -> Vec<Shown> {
        let before = self.shown_in(chat);
        self.settle(deed()).await;
        let mut after = self.shown_in(chat);
        after.retain(|shown| shown.only_for.is_none_or(|only| only == member.0));
        after.retain(|shown| {
            !before
                .iter()
                .any(|old| (old.id, &old.text) == (shown.id, &shown.text))
        });
        after
    }

    fn origin(&self, channel: i64, Member(user, name): Member) -> Origin<'static> {
        Origin {
            channel,
            user,
            name,
            time: self.sent_at.unwrap_or(self.hall.now()),
        }
    }

    fn user(&self, Member(id, name): Member) -> Value {
        json!({"id": id, "first_name": name, "language_code": self.language})
    }

    fn telegram_message(
        &self,
        chat: i64,
        member: Member,
        text: &str,
        mut fields: Value,
    ) -> Pending {
        if let Some(topic) = self.topic.filter(|_| chat >= GROUP) {
            fields["message_thread_id"] = topic.into();
            fields["is_topic_message"] = true.into();
        }
        fields["from"] = self.user(member);
        fields["date"] = (self.origin(chat, member).time / 1000).into();
        self.telegram_event(message_with(telegram_chat(chat), member.0, text, fields))
    }

    fn telegram_event(&self, update: Value) -> Pending {
        let key = format!(
            "wordhall:telegram:seen:{}:{}",
            bot_api::BOT_ID,
            update["update_id"]
        );
        self.telegram.state.lock().updates.push(update);
        Pending(key)
    }
}

fn telegram_chat(chat: i64) -> i64 {
    if chat >= GROUP { -chat } else { chat }
}

fn discord_event(id: i64) -> Pending {
    Pending(format!("wordhall:discord:seen:{id}"))
}

impl Drop for Community {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!(
                "{:#?} {:?}",
                self.shown_in(GROUP),
                self.discord.state.lock().faults
            );
            return;
        }
        assert_eq!(self.telegram.state.lock().faults, [""; 0]);
        assert_eq!(self.discord.state.lock().faults, [""; 0]);
        let logs = self.hall.logs();
        assert!(!logs.contains(discord::TOKEN) && !logs.contains("interaction-token"));
    }
}
