//! What an update asks of the bot.
//!
//! Only the few fields that the bot needs are read. A full model of the Bot API would refuse a
//! whole update for one new value in a field that we never look at.

use serde_json::Value;

use crate::chat::event::{Action, Event, MAX_NAME_CHARS, Sender, text};
use crate::chat::games;

/// `None` for edits, stickers, chatter and whatever else is not for the bot.
pub fn parse(update: &Value, bot_id: i64) -> Option<Event> {
    let (message, from, action) = match (update.get("message"), update.get("callback_query")) {
        (Some(message), _) => (message, sender(message), action(message, bot_id)?),
        (None, Some(press)) => {
            let action = Action::Button {
                id: text(&press["id"], 64),
                data: text(&press["data"], 64),
            };
            (&press["message"], sender(press), action)
        }
        (None, None) => {
            let change = &update["my_chat_member"];
            (
                change,
                Some(sender(change).unwrap_or_default()),
                membership(change)?,
            )
        }
    };
    let sender = match action {
        Action::Moved { .. } => from.unwrap_or_default(),
        _ => from?,
    };
    // A button of a message that is gone must still be answered.
    let chat = message["chat"]["id"].as_i64().unwrap_or(sender.id);
    // A button's message is the bot's, and says nothing of the press.
    let own = &update["message"];
    let quoted = &own["reply_to_message"];
    // In a forum, a message that replies to nothing quotes the start of its topic.
    let member = self::sender(quoted).filter(|_| quoted.get("forum_topic_created").is_none());
    Some(Event {
        chat,
        is_private: chat > 0,
        // Outside a forum, the same field names a chain of replies, and sending to it fails.
        thread: message["message_thread_id"]
            .as_i64()
            .filter(|_| message["is_topic_message"] == true),
        sender,
        action,
        message_id: own["message_id"].as_i64(),
        replies_to: quoted["message_id"]
            .as_i64()
            .filter(|_| quoted["from"]["id"] == bot_id)
            .or(update["callback_query"]["message"]["message_id"].as_i64()),
        about: member.map(|member| member.id),
        sent_at: own["date"]
            .as_i64()
            .map(|seconds| seconds.saturating_mul(1000)),
        ..Event::default()
    })
}

fn sender(message: &Value) -> Option<Sender> {
    // Anonymous admins and channels all share one user, and differ only in the chat that they
    // speak for.
    if let Some(id) = message["sender_chat"]["id"].as_i64() {
        return Some(Sender {
            id,
            name: text(&message["sender_chat"]["title"], MAX_NAME_CHARS),
            language_code: String::new(),
        });
    }
    user(&message["from"]).filter(|_| message["from"]["is_bot"] != true)
}

pub(super) fn user(user: &Value) -> Option<Sender> {
    let name = [&user["first_name"], &user["last_name"]].map(|part| text(part, MAX_NAME_CHARS));
    Some(Sender {
        id: user["id"].as_i64()?,
        name: name.join(" ").trim().into(),
        language_code: text(&user["language_code"], 8),
    })
}

fn membership(change: &Value) -> Option<Action> {
    let is_out = |member: &str| {
        Some(matches!(
            change[member]["status"].as_str()?,
            "left" | "kicked"
        ))
    };
    if is_out("new_chat_member")? {
        return Some(Action::Removed);
    }
    let is_group = matches!(change["chat"]["type"].as_str()?, "group" | "supergroup");
    (is_group && is_out("old_chat_member")?).then_some(Action::Joined)
}

fn action(message: &Value, bot_id: i64) -> Option<Action> {
    let chat = message["chat"]["id"].as_i64()?;
    if let Some(to) = message["migrate_to_chat_id"].as_i64() {
        return Some(Action::Moved { from: chat, to });
    }
    if let Some(from) = message["migrate_from_chat_id"].as_i64() {
        return Some(Action::Moved { from, to: chat });
    }
    let body = message["text"]
        .as_str()
        .filter(|_| message.get("forward_origin").is_none())?;
    if let Some((name, argument)) = command(body, &message["entities"]) {
        return Some(Action::command(&name, &argument));
    }
    let quoted = Some(&message["reply_to_message"]).filter(|quoted| quoted["from"]["id"] == bot_id);
    let game = quoted.and_then(|quoted| games::of_board(quoted["text"].as_str()?));
    if chat < 0 && quoted.is_none() {
        return Action::overheard(body);
    }
    Some(Action::command(game.unwrap_or_default(), body))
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
