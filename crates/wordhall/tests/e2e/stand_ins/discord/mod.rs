//! Discord's REST API and Gateway, with their limits.

mod gateway;
mod markdown;
mod rest;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use serde_json::{Value, json};

use super::Shown;

pub const TOKEN: &str = "c3RhbmQtaW4.stand-in.discord_token";
pub const BOT_ID: &str = "900000000000000001";
const APPLICATION_ID: &str = "900000000000000002";
const GUILD_ID: &str = "900000000000000003";
const ANSWER_WITHIN: Duration = Duration::from_secs(3);
const EPOCH_MS: i64 = 1_420_070_400_000;
/// To view a channel, write in it and in threads, react and read its history.
const USUAL_PERMISSIONS: u64 = 1 << 10 | 1 << 11 | 1 << 38 | 1 << 6 | 1 << 16;
const SEND_MESSAGES: u64 = 1 << 11;
const MESSAGE_CONTENT: u64 = 1 << 15;
const MANAGE_GUILD: u64 = 1 << 5;

#[derive(Clone)]
pub struct DiscordApi {
    pub url: String,
    pub state: Arc<Mutex<Discord>>,
}

#[derive(Default)]
pub struct Discord {
    /// Each with its channel, and its Markdown.
    pub messages: Vec<(i64, Shown, String)>,
    pub reactions: Vec<String>,
    pub commands: Vec<Value>,
    pub interactions: HashMap<String, Interaction>,
    /// What a correct bot never causes.
    pub faults: Vec<String>,
    pub admins: HashSet<i64>,
    /// Channels in which the bot may not write, and those that it cannot see.
    pub read_only: HashSet<i64>,
    pub hidden: HashSet<i64>,
    pub forbids_reactions: bool,
    /// The message-content intent is on in the Developer Portal.
    pub grants_content: bool,
    /// Channels whose next message gets 429 with this `retry_after`.
    pub flooded: HashMap<i64, f64>,
    pub locale: &'static str,
    pub identifies: usize,
    pub resumes: usize,
    /// What the Gateway does next to its connection: an opcode to send, or a code to close with.
    pub interruption: Option<u16>,
    gateway_url: String,
    /// The session's events, numbered from 1. Empty while there is no session.
    events: Vec<Value>,
    session_id: usize,
    intents: u64,
    /// Of the connection that has the session.
    connection: usize,
    last_id: i64,
    /// Each with its rate limit's bucket.
    requests: Vec<(Instant, String)>,
    muted: HashMap<String, Instant>,
}

pub struct Interaction {
    channel: i64,
    user: i64,
    made_at: Instant,
    /// Of the pressed button. Once it is deferred, only if its answer is to update that message.
    message_id: Option<i64>,
    flags: Option<u64>,
    pub deferred_after: Option<Duration>,
    pub answered_after: Option<Duration>,
}

/// Who does something where, and when by the server's clock.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    /// A user's direct messages have the user's id.
    pub channel: i64,
    pub user: i64,
    pub name: &'a str,
    pub time: i64,
}

impl DiscordApi {
    pub async fn start() -> Self {
        let state = Arc::new(Mutex::new(Discord {
            locale: "en-US",
            ..Discord::default()
        }));
        let gateway_url = gateway::serve(state.clone()).await;
        state.lock().gateway_url = gateway_url;
        let router = axum::Router::new()
            .fallback(rest::answer)
            .with_state(state.clone());
        Self {
            url: super::serve(router).await,
            state,
        }
    }

    pub fn settings(&self) -> [(&str, &str); 2] {
        [("DISCORD_BOT_TOKEN", TOKEN), ("DISCORD_API_URL", &self.url)]
    }

    pub fn is_ready(&self) -> bool {
        let state = self.state.lock();
        !state.commands.is_empty() && !state.events.is_empty()
    }

    pub fn shown_in(&self, channel: i64) -> Vec<Shown> {
        let state = self.state.lock();
        let messages = state
            .messages
            .iter()
            .filter(|(place, ..)| *place == channel);
        messages.map(|(_, shown, _)| shown.clone()).collect()
    }

    /// Gives the values to the command's options in order. Returns the interaction's id, as do the
    /// other deeds.
    pub fn command(&self, origin: Origin, name: &str, values: &[&str]) -> i64 {
        let mut state = self.state.lock();
        let command = state
            .commands
            .iter()
            .find(|command| command["name"] == name)
            .unwrap();
        let options = command["options"].as_array().unwrap();
        assert!(values.len() <= options.len(), "/{name} takes no {values:?}");
        let fill = |(option, value): (&Value, &&str)| {
            let choices = option["choices"].as_array();
            assert!(choices.is_none_or(|all| all.iter().any(|choice| choice["value"] == *value)));
            json!({"name": option["name"], "type": option["type"], "value": value})
        };
        let options = Vec::from_iter(options.iter().zip(values).map(fill));
        state.interact(
            origin,
            2,
            json!({"name": name, "type": 1, "options": options}),
            None,
        )
    }

    pub fn press(&self, origin: Origin, message_id: Option<i64>, custom_id: &str) -> i64 {
        let data = json!({"custom_id": custom_id, "component_type": 2});
        self.state.lock().interact(origin, 3, data, message_id)
    }

    /// A bot without the message-content intent gets the text only of what is meant for it.
    pub fn write(&self, origin: Origin, text: &str, replied_to: Option<i64>) -> i64 {
        let mut state = self.state.lock();
        let quoted = state
            .messages
            .iter()
            .find(|(_, shown, _)| Some(shown.id) == replied_to);
        let quoted = quoted.map(|(_, shown, content)| {
            json!({"id": shown.id.to_string(), "author": {"id": BOT_ID, "bot": true}, "content": content})
        });
        let (id, mut message) = state.event(origin);
        let is_readable = quoted.is_some()
            || origin.channel == origin.user
            || state.intents & MESSAGE_CONTENT != 0;
        message["author"] = user(origin);
        message["content"] = if is_readable { text } else { "" }.into();
        message["referenced_message"] = quoted.into();
        state.dispatch("MESSAGE_CREATE", message);
        id
    }

    pub fn edit(&self, origin: Origin, text: &str) {
        let mut state = self.state.lock();
        let (_, mut message) = state.event(origin);
        message["author"] = user(origin);
        message["content"] = text.into();
        state.dispatch("MESSAGE_UPDATE", message);
    }

    pub fn add_to_server(&self, system_channel: i64) -> i64 {
        let mut state = self.state.lock();
        let guild = json!({"id": GUILD_ID, "system_channel_id": system_channel.to_string(), "preferred_locale": state.locale});
        state.dispatch("GUILD_CREATE", guild);
        GUILD_ID.parse().unwrap()
    }

    pub fn repeat_last_event(&self) {
        let mut state = self.state.lock();
        let last = state.events.last().unwrap().clone();
        state.dispatch(last["t"].as_str().unwrap(), last["d"].clone());
    }
}

fn user(origin: Origin) -> Value {
    json!({"id": origin.user.to_string(), "username": "member", "global_name": origin.name})
}

impl Discord {
    fn next_id(&mut self) -> i64 {
        self.last_id += 1;
        self.last_id
    }

    fn event(&mut self, origin: Origin) -> (i64, Value) {
        self.last_id = self.last_id.max((origin.time - EPOCH_MS) << 22);
        let id = self.next_id();
        let mut event = json!({"id": id.to_string(), "channel_id": origin.channel.to_string()});
        if origin.channel != origin.user {
            event["guild_id"] = GUILD_ID.into();
        }
        (id, event)
    }

    fn permissions(&self, channel: i64) -> u64 {
        match self.read_only.contains(&channel) {
            true => USUAL_PERMISSIONS - SEND_MESSAGES,
            false => USUAL_PERMISSIONS,
        }
    }

    fn interact(&mut self, origin: Origin, kind: u8, data: Value, message_id: Option<i64>) -> i64 {
        let (id, mut event) = self.event(origin);
        let token = format!("interaction-token-{id}");
        event["type"] = kind.into();
        event["data"] = data;
        event["token"] = token.clone().into();
        event["locale"] = self.locale.into();
        event["app_permissions"] = self.permissions(origin.channel).to_string().into();
        if origin.channel == origin.user {
            event["user"] = user(origin);
        } else {
            let managing = if self.admins.contains(&origin.user) {
                MANAGE_GUILD
            } else {
                0
            };
            let permissions = (USUAL_PERMISSIONS | managing).to_string();
            event["member"] = json!({"user": user(origin), "permissions": permissions});
            event["guild_locale"] = self.locale.into();
        }
        let interaction = Interaction {
            channel: origin.channel,
            user: origin.user,
            made_at: Instant::now(),
            message_id,
            flags: None,
            deferred_after: None,
            answered_after: None,
        };
        self.interactions.insert(token, interaction);
        self.dispatch("INTERACTION_CREATE", event);
        id
    }

    fn dispatch(&mut self, kind: &str, data: Value) {
        let sequence = self.events.len() + 1;
        self.events
            .push(json!({"op": 0, "s": sequence, "t": kind, "d": data}));
    }
}
