//! What an update asks of the bot.
//!
//! Only the few fields that the bot needs are read. A full model of the Bot API would refuse a
//! whole update for one new value in a field that we never look at.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::games::GAMES;

/// Past the longest word, so that a longer one is still refused as too long.
const MAX_ARGUMENT_CHARS: usize = 200;
const MAX_NAME_CHARS: usize = 64;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub chat: i64,
    pub is_private: bool,
    pub thread: Option<i64>,
    pub sender: Sender,
    pub action: Action,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sender {
    pub id: i64,
    pub name: String,
    pub language_code: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// `name` is in lower case, and empty for plain text in a private chat.
    Command {
        name: String,
        addressee: Option<String>,
        argument: String,
    },
    Button {
        id: String,
        data: String,
    },
    Moved {
        from: i64,
        to: i64,
    },
    /// The bot was removed from a group, or blocked in private.
    Removed,
}

impl Event {
    /// `None` for edits, stickers, chatter and whatever else is not for the bot.
    pub fn of(update: &Value, bot_id: i64) -> Option<Self> {
        let (message, from, action) = match (update.get("message"), update.get("callback_query")) {
            (Some(message), _) => (message, Sender::of(message), action(message, bot_id)?),
            (None, Some(press)) => {
                let action = Action::Button {
                    id: text(&press["id"], 64),
                    data: text(&press["data"], 64),
                };
                (&press["message"], Sender::of(press), action)
            }
            (None, None) => {
                let change = &update["my_chat_member"];
                let status = change["new_chat_member"]["status"].as_str()?;
                matches!(status, "left" | "kicked").then_some(())?;
                (change, Some(Sender::default()), Action::Removed)
            }
        };
        let sender = if matches!(action, Action::Moved { .. }) {
            from.unwrap_or_default()
        } else {
            from?
        };
        // A button of a message that is gone must still be answered.
        let chat = message["chat"]["id"].as_i64().unwrap_or(sender.id);
        // Outside a forum, the same field names a chain of replies, and sending to it fails.
        let thread = message["message_thread_id"]
            .as_i64()
            .filter(|_| message["is_topic_message"] == true);
        Some(Self {
            chat,
            is_private: chat > 0,
            thread,
            sender,
            action,
        })
    }
}

impl Sender {
    fn of(message: &Value) -> Option<Self> {
        // Anonymous admins and channels all share one user, and differ only in the chat that they
        // speak for.
        if let Some(id) = message["sender_chat"]["id"].as_i64() {
            return Some(Self {
                id,
                name: text(&message["sender_chat"]["title"], MAX_NAME_CHARS),
                language_code: String::new(),
            });
        }
        Self::of_user(&message["from"]).filter(|_| message["from"]["is_bot"] != true)
    }

    pub(super) fn of_user(user: &Value) -> Option<Self> {
        let name = [&user["first_name"], &user["last_name"]]
            .map(|part| text(part, MAX_NAME_CHARS))
            .join(" ");
        Some(Self {
            id: user["id"].as_i64()?,
            name: name.trim().into(),
            language_code: text(&user["language_code"], 8),
        })
    }
}

fn action(message: &Value, bot_id: i64) -> Option<Action> {
    let chat = message["chat"]["id"].as_i64()?;
    match (
        message["migrate_to_chat_id"].as_i64(),
        message["migrate_from_chat_id"].as_i64(),
    ) {
        (Some(to), _) => return Some(Action::Moved { from: chat, to }),
        (_, Some(from)) => return Some(Action::Moved { from, to: chat }),
        _ => {}
    }
    let body = message["text"]
        .as_str()
        .filter(|_| message.get("forward_origin").is_none())?;
    let (name, argument) = match command(body, &message["entities"]) {
        Some(command) => command,
        None => (
            board_replied_to(message, bot_id)
                .or((chat > 0).then_some(""))?
                .into(),
            body.into(),
        ),
    };
    let (name, addressee) = name
        .split_once('@')
        .map_or((name.as_str(), None), |(name, bot)| {
            (name, Some(bot.into()))
        });
    Some(Action::Command {
        name: name.into(),
        addressee,
        argument: argument.trim().chars().take(MAX_ARGUMENT_CHARS).collect(),
    })
}

/// A command that no word precedes, without its slash, and what follows it.
fn command(body: &str, entities: &Value) -> Option<(String, String)> {
    let marked = || {
        let entity = entities
            .as_array()?
            .iter()
            .find(|entity| entity["type"] == "bot_command")?;
        let units: Vec<u16> = body.encode_utf16().collect();
        let (before, rest) = units.split_at_checked(entity["offset"].as_u64()?.try_into().ok()?)?;
        let (command, after) =
            rest.split_at_checked(entity["length"].as_u64()?.try_into().ok()?)?;
        let [before, command, after] =
            [before, command, after].map(|units| String::from_utf16(units).ok());
        (!before?.contains(char::is_alphanumeric)).then_some((command?, after?))
    };
    let unmarked = || {
        body.split_once(char::is_whitespace)
            .map_or((body.into(), String::new()), |(head, rest)| {
                (head.into(), rest.into())
            })
    };
    let (command, after): (String, String) = marked().unwrap_or_else(unmarked);
    Some((
        command
            .strip_prefix('/')
            .filter(|name| name.len() <= 100)?
            .to_ascii_lowercase(),
        after,
    ))
}

/// The command of the last board in the bot's own message that this one replies to.
fn board_replied_to(message: &Value, bot_id: i64) -> Option<&'static str> {
    let quoted = &message["reply_to_message"];
    let starts_board = |line: &str| {
        let game = GAMES.iter().find(|game| line.starts_with(game.header))?;
        Some(game.command)
    };
    quoted["text"]
        .as_str()
        .filter(|_| quoted["from"]["id"] == bot_id)?
        .lines()
        .rev()
        .find_map(starts_board)
}

fn text(value: &Value, limit: usize) -> String {
    value
        .as_str()
        .unwrap_or_default()
        .chars()
        .filter(|c| !c.is_control())
        .take(limit)
        .collect()
}
