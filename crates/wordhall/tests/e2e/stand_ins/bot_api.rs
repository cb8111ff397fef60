//! Telegram's Bot API, with its limits.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{Path, State};
use axum::http::{StatusCode, Uri};
use axum::{Json, Router};
use hmac::{Hmac, KeyInit, Mac};
use parking_lot::Mutex;
use serde_json::{Value, json};

use super::Shown;

/// A few of those that Telegram lists.
const REACTIONS: [&str; 11] = [
    "👍", "👎", "🔥", "🎉", "🤔", "😐", "🥱", "😴", "👀", "🙈", "🤷",
];
pub const BOT_ID: i64 = 7_000_000_001;
pub const TOKEN: &str = "7000000001:stand-in_token";

type Answer = Result<Value, (u16, String, Value)>;

#[derive(Clone)]
pub struct BotApi {
    pub url: String,
    pub state: Arc<Mutex<Telegram>>,
}

#[derive(Clone)]
pub struct Sent {
    /// An edit has that of its message.
    pub id: i64,
    pub request: Value,
    pub text: String,
    pub at: Instant,
}

#[derive(Default)]
pub struct Telegram {
    /// Until a poll's offset confirms them.
    pub updates: Vec<Value>,
    /// Messages and edits.
    pub sent: Vec<Sent>,
    pub deleted: HashSet<i64>,
    pub forbids_reactions: bool,
    /// Chats in which the bot may not write.
    pub read_only: HashSet<i64>,
    /// Every other call that succeeded.
    pub calls: Vec<(String, Value)>,
    /// What a correct bot never causes.
    pub faults: Vec<String>,
    /// Chats that may get nothing until then.
    pub muted: HashMap<i64, Instant>,
    /// Chats whose next message gets 429 with this `retry_after`.
    pub flooded: HashMap<i64, u64>,
    pub supergroups: HashMap<i64, i64>,
    /// The users who are admins of each group.
    pub admins: HashMap<i64, Vec<i64>>,
    /// Chats that have removed the bot.
    pub removed_from: HashSet<i64>,
    /// Raising it ends the poll that is waiting, as a second poller does.
    pub polls: u64,
    /// A proxy in between fails, and quotes the URL.
    pub is_down: bool,
    pub webhook: Option<Value>,
}

impl BotApi {
    pub async fn start() -> Self {
        let state = Arc::<Mutex<Telegram>>::default();
        let router = Router::new()
            .route("/{bot}/{method}", axum::routing::post(answer))
            .with_state(state.clone());
        Self {
            url: super::serve(router).await,
            state,
        }
    }

    pub fn calls(&self, method: &str) -> Vec<Value> {
        self.state
            .lock()
            .calls
            .iter()
            .filter(|(called, _)| called == method)
            .map(|(_, request)| request.clone())
            .collect()
    }

    pub fn shown_in(&self, chat: i64) -> Vec<Shown> {
        let mut shown: Vec<Shown> = Vec::new();
        for sent in self.sent_to(chat) {
            let rows = sent.request["reply_markup"]["inline_keyboard"].as_array();
            let keys = rows
                .into_iter()
                .flatten()
                .flat_map(|row| row.as_array().unwrap());
            let button = |key: &Value| {
                let data = key["callback_data"].as_str().or(key["url"].as_str());
                (
                    key["text"].as_str().unwrap().into(),
                    data.unwrap_or_default().into(),
                )
            };
            let buttons = keys.map(button).collect();
            if let Some(edited) = shown.iter_mut().find(|shown| shown.id == sent.id) {
                (edited.text, edited.buttons) = (sent.text, buttons);
                continue;
            }
            shown.push(Shown {
                id: sent.id,
                notifies: sent.request["disable_notification"] != true,
                buttons,
                text: sent.text,
                only_for: None,
            });
        }
        shown.retain(|shown| !self.state.lock().deleted.contains(&shown.id));
        shown
    }

    pub fn sent_to(&self, chat: i64) -> Vec<Sent> {
        self.state
            .lock()
            .sent
            .iter()
            .filter(|sent| sent.request["chat_id"] == chat)
            .cloned()
            .collect()
    }
}

async fn answer(
    State(state): State<Arc<Mutex<Telegram>>>,
    Path((bot, method)): Path<(String, String)>,
    uri: Uri,
    Json(request): Json<Value>,
) -> (StatusCode, Json<Value>) {
    if method == "deleteMessage" {
        tokio::time::sleep(super::DELETION_TAKES).await;
    }
    let outcome = match method.as_str() {
        _ if state.lock().is_down => refuse(502, &format!("no route to {uri}")),
        _ if bot != format!("bot{TOKEN}") => refuse(401, "Unauthorized"),
        "getUpdates" => poll(&state, &request).await,
        "sendMessage" | "editMessageText" => state.lock().send(request),
        _ => state.lock().configure(&method, request),
    };
    match outcome {
        Ok(result) => (StatusCode::OK, Json(json!({"ok": true, "result": result}))),
        Err((code, description, parameters)) => {
            let body = json!({"ok": false, "error_code": code, "description": description, "parameters": parameters});
            (StatusCode::from_u16(code).unwrap(), Json(body))
        }
    }
}

fn refuse(code: u16, description: &str) -> Answer {
    Err((code, description.into(), json!({})))
}

/// Unless it is a game's, a button's answer can open only the bot, with up to 64 plain characters.
fn opens_bot(url: &Value) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"_-".contains(&byte);
    url.as_str().is_none_or(|url| {
        url.strip_prefix("https://t.me/OurBot?start=")
            .is_some_and(|start| start.len() <= 64 && start.bytes().all(is_plain))
    })
}

async fn poll(state: &Mutex<Telegram>, request: &Value) -> Answer {
    let wait = request["timeout"].as_u64().unwrap_or(0);
    let (own, ends) = {
        let mut state = state.lock();
        if wait > 50 || !request["allowed_updates"].is_array() {
            return state.fault("a poll needs allowed_updates, and waits at most 50 s");
        }
        let offset = request["offset"].as_i64().unwrap_or(0);
        state
            .updates
            .retain(|update| update["update_id"].as_i64().unwrap() >= offset);
        state.polls += 1;
        (state.polls, Instant::now() + Duration::from_secs(wait))
    };
    loop {
        {
            let state = state.lock();
            if state.polls != own || state.webhook.is_some() {
                return refuse(409, "Conflict: another poll or a webhook takes the updates");
            }
            if !state.updates.is_empty() || Instant::now() >= ends {
                return Ok(state.updates.iter().take(100).cloned().collect());
            }
        }
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

impl Telegram {
    fn fault(&mut self, fault: &str) -> Answer {
        self.faults.push(fault.into());
        refuse(400, fault)
    }

    fn configure(&mut self, method: &str, request: Value) -> Answer {
        let is_command = |entry: &Value| {
            let command = entry["command"].as_str().unwrap();
            let description = entry["description"].as_str().unwrap();
            let is_plain = command
                .bytes()
                .all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'_');
            is_plain
                && (1..=32).contains(&command.len())
                && (1..=256).contains(&description.chars().count())
        };
        match method {
            "getMe" => {
                return Ok(
                    json!({"id": BOT_ID, "is_bot": true, "first_name": "Wordhall", "username": "OurBot"}),
                );
            }
            "getWebhookInfo" => {
                return Ok(
                    json!({"url": self.webhook.as_ref().map_or(&json!(""), |webhook| &webhook["url"])}),
                );
            }
            "setWebhook"
                if request["url"].as_str().unwrap().starts_with("https://")
                    && request["allowed_updates"].is_array() =>
            {
                self.webhook = Some(request.clone());
            }
            "deleteWebhook" => self.webhook = None,
            "setMyCommands"
                if request["commands"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .all(is_command) => {}
            "answerCallbackQuery"
                if request["callback_query_id"].is_string() && opens_bot(&request["url"]) => {}
            "setMessageReaction" if self.forbids_reactions => {
                return refuse(400, "Bad Request: REACTION_INVALID");
            }
            "setMessageReaction"
                if request["reaction"][0]["type"] == "emoji"
                    && REACTIONS
                        .iter()
                        .any(|&emoji| request["reaction"][0]["emoji"] == emoji) => {}
            "deleteMessage" => {
                self.deleted.extend(request["message_id"].as_i64());
            }
            "getChatAdministrators" => {
                let admins = self.admins.get(&request["chat_id"].as_i64().unwrap());
                let member = |id| json!({"status": "administrator", "user": {"id": id, "is_bot": false, "first_name": "Admin"}});
                return Ok(admins.into_iter().flatten().map(member).collect());
            }
            _ => return self.fault(&format!("{method} cannot take {request}")),
        }
        self.calls.push((method.into(), request));
        Ok(true.into())
    }

    fn send(&mut self, request: Value) -> Answer {
        let chat = request["chat_id"].as_i64().unwrap();
        let now = Instant::now();
        let text = match super::html::parse(request["text"].as_str().unwrap()) {
            Ok(text)
                if request["parse_mode"] == "HTML"
                    && (1..=4096).contains(&text.trim().encode_utf16().count()) =>
            {
                text
            }
            other => return self.fault(&format!("{other:?} cannot be sent, from {request}")),
        };
        let buttons = request["reply_markup"]["inline_keyboard"]
            .as_array()
            .into_iter()
            .flatten()
            .flat_map(|row| row.as_array().unwrap());
        let is_wrong = |button: &Value| {
            button["callback_data"]
                .as_str()
                .is_some_and(|data| data.len() > 64)
                || (button["web_app"].is_object() && chat < 0)
        };
        if buttons.into_iter().any(is_wrong) {
            return self.fault("a button cannot be sent there");
        }
        if self.removed_from.contains(&chat) {
            return refuse(403, "Forbidden: bot was kicked from the group chat");
        }
        if self.read_only.contains(&chat) {
            return refuse(
                400,
                "Bad Request: not enough rights to send text messages to the chat",
            );
        }
        let edited = request["message_id"].as_i64();
        if let Some(id) = edited.filter(|_| !self.supergroups.contains_key(&chat)) {
            let is_it = |sent: &&Sent| sent.id == id && sent.request["chat_id"] == chat;
            match self
                .sent
                .iter()
                .rfind(is_it)
                .filter(|_| !self.deleted.contains(&id))
            {
                None => return refuse(400, "Bad Request: message to edit not found"),
                Some(old)
                    if ["text", "reply_markup"]
                        .iter()
                        .all(|part| old.request[part] == request[part]) =>
                {
                    return refuse(400, "Bad Request: message is not modified");
                }
                Some(_) => {}
            }
        }
        if let Some(new) = self.supergroups.get(&chat) {
            return Err((
                400,
                "the group is now a supergroup".into(),
                json!({ "migrate_to_chat_id": new }),
            ));
        }

        let within = |seconds, to: Option<i64>| {
            let recent = self
                .sent
                .iter()
                .rev()
                .take_while(|sent| now - sent.at < Duration::from_secs(seconds));
            recent
                .filter(|sent| to.is_none_or(|chat| sent.request["chat_id"] == chat))
                .count()
        };
        let is_hasty = within(1, Some(chat)) >= 1
            || (chat < 0 && within(60, Some(chat)) >= 20)
            || self.muted.get(&chat).is_some_and(|&until| now < until);
        // A busy machine can bunch up calls that left evenly spaced, so the overall limit is
        // enforced but is no fault.
        let is_crowded = within(1, None) >= 30;
        if is_hasty {
            self.faults
                .push(format!("a message to {chat} came too soon"));
        }
        if let Some(seconds) = self
            .flooded
            .remove(&chat)
            .or((is_hasty || is_crowded).then_some(1))
        {
            self.muted.insert(chat, now + Duration::from_secs(seconds));
            return Err((
                429,
                "Too Many Requests".into(),
                json!({ "retry_after": seconds }),
            ));
        }
        let id = edited.unwrap_or(self.sent.len() as i64 + 100);
        self.sent.push(Sent {
            id,
            request,
            text,
            at: now,
        });
        Ok(json!({ "message_id": id }))
    }
}

/// What Telegram gives a Mini App. The fields must be in the order of their names.
pub fn init_data(token: &str, fields: &[(&str, String)]) -> String {
    let sign = |key: &[u8], text: &str| {
        let hmac = Hmac::<sha2::Sha256>::new_from_slice(key).unwrap();
        hmac.chain_update(text).finalize().into_bytes()
    };
    let lines = Vec::from_iter(fields.iter().map(|(name, value)| format!("{name}={value}")));
    let hash = sign(&sign(b"WebAppData", token), &lines.join("\n"));
    form_urlencoded::Serializer::new(String::new())
        .append_pair("hash", &hex::encode(hash))
        .extend_pairs(fields.iter().rev())
        .finish()
}
