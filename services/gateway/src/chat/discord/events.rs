//! What one of the Gateway's events asks of the bot. As with Telegram, only the fields that the bot
//! needs are read, so that a new kind of component or channel cannot make an event unreadable.

use serde_json::Value;
use twilight_model::guild::Permissions;

use super::chat_of;
use crate::chat::event::{Action, Event, MAX_NAME_CHARS, Sender, text};
use crate::chat::games;

const SLASH_COMMAND: u64 = 2;
const COMPONENT: u64 = 3;
const USER_OPTION: u64 = 6;
const THREADS: [u64; 3] = [10, 11, 12];
/// An id starts with the milliseconds since this time.
const EPOCH_MS: i64 = 1_420_070_400_000;
const BITS_AFTER_TIME: u32 = 22;

/// With a number that no other event has. `None` for whatever is not for the bot.
pub fn parse(kind: &str, data: &Value, bot_id: &str) -> Option<(u64, Event)> {
    let number = id(&data["id"])?;
    let is_private = data["guild_id"].is_null();
    let event = match kind {
        "INTERACTION_CREATE" => interaction(data)?,
        "MESSAGE_CREATE" => message(data, bot_id, is_private)?,
        "GUILD_CREATE" => return Some((number as u64, joined(data)?)),
        _ => return None,
    };
    let channel = id(&data["channel_id"]).or(id(&data["channel"]["id"]))?;
    let event = Event {
        chat: chat_of(channel, is_private),
        is_private,
        message_id: Some(number),
        sent_at: Some((number >> BITS_AFTER_TIME) + EPOCH_MS),
        ..event
    };
    Some((number as u64, event))
}

pub fn id(value: &Value) -> Option<i64> {
    value.as_str()?.parse().ok().filter(|&id| id > 0)
}

pub fn permissions(value: &Value) -> Option<Permissions> {
    let granted = Permissions::from_bits_truncate(value.as_str()?.parse().ok()?);
    Some(match granted.contains(Permissions::ADMINISTRATOR) {
        true => Permissions::all(),
        false => granted,
    })
}

fn interaction(data: &Value) -> Option<Event> {
    let options = data["data"]["options"]
        .as_array()
        .map_or(&[][..], Vec::as_slice);
    let (members, texts): (Vec<_>, Vec<_>) =
        options.iter().partition(|it| it["type"] == USER_OPTION);
    let action = match data["type"].as_u64()? {
        SLASH_COMMAND => {
            let values = Vec::from_iter(texts.iter().filter_map(|option| option["value"].as_str()));
            Action::command(&text(&data["data"]["name"], 32), &values.join(" "))
        }
        COMPONENT => Action::Button {
            id: String::new(),
            data: text(&data["data"]["custom_id"], 100),
        },
        _ => return None,
    };
    let member = &data["member"];
    let user = member.get("user").unwrap_or(&data["user"]);
    let locale = data.get("guild_locale").unwrap_or(&data["locale"]);
    let is_thread = THREADS.iter().any(|&kind| data["channel"]["type"] == kind);
    let posting = Permissions::VIEW_CHANNEL
        | match is_thread {
            true => Permissions::SEND_MESSAGES_IN_THREADS,
            false => Permissions::SEND_MESSAGES,
        };
    let managing = Permissions::MANAGE_GUILD | Permissions::MANAGE_CHANNELS;
    Some(Event {
        sender: sender(user, locale)?,
        action,
        about: members.first().and_then(|option| id(&option["value"])),
        token: Some(data["token"].as_str()?.into()),
        is_admin: permissions(&member["permissions"]).is_some_and(|it| it.intersects(managing)),
        cannot_post: member.is_object()
            && permissions(&data["app_permissions"]).is_some_and(|it| !it.contains(posting)),
        ..Event::default()
    })
}

/// Without the message-content intent, Discord gives the text of a direct message, and of a reply
/// that pings the bot.
fn message(data: &Value, bot_id: &str, is_private: bool) -> Option<Event> {
    let quoted = Some(&data["referenced_message"]).filter(|it| it["author"]["id"] == bot_id);
    let body = data["content"]
        .as_str()
        .filter(|body| !body.trim().is_empty())?;
    if data["author"]["bot"] == true {
        return None;
    }
    let game = quoted.and_then(|quoted| games::of_board(quoted["content"].as_str()?));
    let action = match is_private || quoted.is_some() {
        true => Action::command(game.unwrap_or_default(), body),
        false => Action::overheard(body)?,
    };
    Some(Event {
        sender: sender(&data["author"], &Value::Null)?,
        action,
        replies_to: quoted.and_then(|quoted| id(&quoted["id"])),
        ..Event::default()
    })
}

/// The same event lists each server after connecting, and then it has `unavailable`.
fn joined(guild: &Value) -> Option<Event> {
    let channel = id(&guild["system_channel_id"]).filter(|_| guild.get("unavailable").is_none())?;
    Some(Event {
        chat: chat_of(channel, false),
        sender: Sender {
            language_code: text(&guild["preferred_locale"], 8),
            ..Sender::default()
        },
        action: Action::Joined,
        ..Event::default()
    })
}

fn sender(user: &Value, locale: &Value) -> Option<Sender> {
    let name = Some(&user["global_name"]).filter(|name| name.is_string());
    Some(Sender {
        id: id(&user["id"])?,
        name: text(name.unwrap_or(&user["username"]), MAX_NAME_CHARS),
        language_code: text(locale, 8),
    })
}
