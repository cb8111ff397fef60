//! What somebody asks of the bot. Events wait in a stored queue, so a new field needs a default.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use wordhall_rules::chain::Word;
use wordhall_text::Orthography;

/// Past the longest word, so that a longer one is still refused as too long.
pub const MAX_ARGUMENT_CHARS: usize = 200;
pub const MAX_NAME_CHARS: usize = 64;
/// The kind of button whose reply takes the place of its own message.
pub const TAP: &str = "tap";

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Event {
    pub chat: i64,
    pub is_private: bool,
    pub thread: Option<i64>,
    pub sender: Sender,
    pub action: Action,
    pub message_id: Option<i64>,
    /// The bot's message that it replies to, or whose button was pressed.
    pub replies_to: Option<i64>,
    /// The member whom a command names.
    pub about: Option<i64>,
    /// By the platform's clock.
    pub sent_at: Option<i64>,
    /// By the system's clock.
    pub received_at: i64,
    /// Lets the bot answer for the sender's eyes only, even in a group.
    pub token: Option<String>,
    /// Where the platform says so with the event.
    pub is_admin: bool,
    /// The bot may answer the sender, but may not post in the chat.
    pub cannot_post: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sender {
    pub id: i64,
    pub name: String,
    pub language_code: String,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// `name` is in lower case. It is empty for plain text whose game the adapter cannot tell.
    Command {
        name: String,
        /// The bot that the command names.
        addressee: Option<String>,
        argument: String,
    },
    /// Two words in a group, which were not meant for the bot unless the topic is set aside for a chain.
    Overheard {
        text: String,
    },
    Button {
        id: String,
        data: String,
    },
    Moved {
        from: i64,
        to: i64,
    },
    /// The bot was added to a group.
    #[default]
    Joined,
    /// The bot was removed from a group, or blocked in private.
    Removed,
}

impl Action {
    pub fn is_tap(&self) -> bool {
        matches!(self, Self::Button { data, .. } if data.split(':').next() == Some(TAP))
    }

    /// `None` for talk that cannot be a move, which is then never stored.
    pub fn overheard(body: &str) -> Option<Self> {
        let text = Orthography::Vietnamese.normalize(body).ok()?.into_owned();
        Word::new(&text)
            .has_two_syllables()
            .then_some(Self::Overheard { text })
    }

    pub fn command(name: &str, argument: &str) -> Self {
        let (name, addressee) = match name.split_once('@') {
            Some((name, bot)) => (name, Some(bot.into())),
            None => (name, None),
        };
        Self::Command {
            name: name.into(),
            addressee,
            argument: argument.trim().chars().take(MAX_ARGUMENT_CHARS).collect(),
        }
    }
}

/// A field of a platform's JSON, as one line of at most `limit` characters.
pub fn text(value: &Value, limit: usize) -> String {
    let characters = value.as_str().unwrap_or_default().chars();
    characters.filter(|c| !c.is_control()).take(limit).collect()
}
