//! What a chat platform's adapter does for the bot.

use std::time::Duration;

use wordhall_proto::players::v1::Provider;
use wordhall_runtime::Result;

use super::bot::Bot;
use super::event::Event;
use super::reply::Button;
use crate::App;

/// After a call to a platform or to the store has failed.
pub const RETRY_PAUSE: Duration = Duration::from_secs(2);

pub struct Traits {
    /// In keys and logs.
    pub name: &'static str,
    pub provider: Provider,
    /// The ids that its chats have. A private chat's is positive, and a group's negative.
    pub chat_ids: [std::ops::RangeInclusive<i64>; 2],
    /// Of a message as the platform takes it, in UTF-16 units.
    pub max_length: usize,
    /// Between two messages or edits, each a little longer than the platform demands.
    pub private_pause: Duration,
    pub group_pause: Duration,
    pub overall_pause: Duration,
}

#[derive(Clone, Default)]
pub struct Message {
    /// In [`markup`](super::markup).
    pub text: String,
    pub buttons: Vec<Vec<Button>>,
    pub notifies: bool,
    /// The reader's next message is likely a move in its game.
    pub expects_reply: bool,
}

#[derive(Debug)]
pub enum Undelivered {
    /// The group has this id now.
    Moved(i64),
    /// The bot was removed or blocked.
    ChatGone,
    TopicGone,
    MessageGone,
    /// Sending it again would not help, as when a permission was taken away.
    Refused,
    /// With how long the platform asks to wait.
    Later(Option<Duration>),
}

#[tonic::async_trait]
pub trait Platform: Send + Sync + 'static {
    fn traits(&self) -> &'static Traits;

    /// Learns who the bot is, trying until the platform answers.
    async fn introduce(&self);

    /// Known once the platform has answered.
    fn username(&self) -> Option<&str>;

    /// Registers the commands, and then hands each event to `bot`. It runs only on the leader.
    async fn listen(&self, app: &App, bot: &Bot);

    /// Makes an event's number unique among all platforms and bots.
    fn request_id(&self, event_number: &str) -> String;

    /// Markup as the platform takes it.
    fn render(&self, text: &str) -> String;

    async fn is_admin(&self, chat: i64, event: &Event) -> Result<bool>;

    /// Whether the bot gets a group's messages that are not meant for it.
    async fn hears_everything(&self, chat: i64) -> bool;

    /// Returns the message's id.
    async fn send(
        &self,
        chat: i64,
        thread: Option<i64>,
        message: &Message,
    ) -> Result<i64, Undelivered>;

    async fn edit(&self, chat: i64, id: i64, message: &Message) -> Result<(), Undelivered>;

    async fn delete(&self, chat: i64, id: i64);

    /// False if the chat does not allow it.
    async fn react(&self, chat: i64, id: i64, emoji: &str) -> bool;

    /// Answers an event that has a [token](Event::token), for its sender's eyes only.
    async fn answer_personally(&self, _event: &Event, _message: Option<&Message>) {}

    /// Stops a button's spinner, and may open a [private link](Self::private_link).
    async fn acknowledge_press(&self, _id: &str, _link: Option<String>) {}

    /// Opens the private chat with the bot, and starts a command there.
    fn private_link(&self, _command: &str) -> Option<String> {
        None
    }

    /// A command as a group's member should type it.
    fn group_command(&self, command: &str) -> String {
        format!("/{command}")
    }

    /// Whether a chat's messages have consecutive ids.
    fn numbers_messages(&self, _chat: i64) -> bool {
        false
    }
}

impl dyn Platform {
    pub fn fits(&self, text: &str) -> bool {
        self.render(text).encode_utf16().count() <= self.traits().max_length
    }

    /// Cuts a text that is too long for one message.
    pub fn fitted(&self, mut text: String) -> String {
        while !self.fits(&text) {
            text.truncate(text.floor_char_boundary(text.len() * 9 / 10));
            text.push('…');
        }
        text
    }
}
