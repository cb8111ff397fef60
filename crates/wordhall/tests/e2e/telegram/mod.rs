mod commands;
mod daily_post;
mod daily_word;
mod delivery;
mod group_rules;
mod groups;

use std::sync::atomic::{AtomicI64, Ordering};

use crate::stand_ins::bot_api::{BOT_ID, BotApi, Sent, TOKEN};
use crate::support::*;

/// Ids need more than 32 bits.
pub const LAN: i64 = 5_000_000_001;
pub const MINH: i64 = 5_000_000_002;
pub const GROUP: i64 = -4_000_000_001;

/// An instance whose bot talks to the stand-in.
pub struct Chatting {
    pub hall: Hall,
    pub api: BotApi,
}

impl Chatting {
    async fn start(profile: Profile, settings: &[(&str, &str)]) -> Self {
        Self::of(Hall::plan(profile, settings).await).await
    }

    async fn of(mut hall: Hall) -> Self {
        // The token must not show at any level.
        hall.set("WORDHALL_LOG_LEVEL", "trace");
        Self::quiet(hall).await
    }

    pub async fn quiet(mut hall: Hall) -> Self {
        let api = BotApi::start().await;
        for (name, value) in [
            ("TELEGRAM_BOT_TOKEN", TOKEN),
            ("TELEGRAM_API_URL", &api.url),
        ] {
            hall.set(name, value);
        }
        hall.resume().await;
        eventually("the bot is up", async || {
            api.calls("setMyCommands").len() >= 2
        })
        .await;
        Self { hall, api }
    }

    pub fn seed(&self, chats: &[i64], target: &str) {
        let subjects: Vec<String> = chats.iter().map(i64::to_string).collect();
        self.hall.seed_rounds(
            "doantu",
            &Vec::from_iter(subjects.iter().map(String::as_str)),
            target,
        );
    }

    pub fn deliver(&self, update: &Value) {
        let update = self.dated(update.clone());
        self.api.state.lock().updates.push(update);
    }

    /// A message that has no date yet is sent now.
    fn dated(&self, mut update: Value) -> Value {
        if update["message"]["date"] == 1 {
            update["message"]["date"] = (self.hall.now() / 1000).into();
        }
        update
    }

    /// Delivers updates, and returns the next message to the last one's chat.
    async fn ask(&self, updates: &[Value]) -> Sent {
        let last = &updates[updates.len() - 1];
        let chat = last.get("callback_query").unwrap_or(last)["message"]["chat"]["id"]
            .as_i64()
            .unwrap();
        let before = self.api.sent_to(chat).len();
        let dated = Vec::from_iter(updates.iter().map(|update| self.dated(update.clone())));
        self.api.state.lock().updates.extend(dated);
        eventually("the bot replies", async || {
            self.api.sent_to(chat).len() > before
        })
        .await;
        self.api.sent_to(chat).remove(before)
    }

    pub async fn say(&self, chat: i64, user: i64, text: &str) -> String {
        self.ask(&[message(chat, user, text)]).await.text
    }

    /// Waits until the bot has confirmed every update, and noted every reply as sent. Before that, an
    /// update with an earlier id would be dropped with them.
    async fn settle(&self) {
        let kv = self.hall.kv();
        eventually("the bot has nothing left to do", async || {
            let is_confirmed = self.api.state.lock().updates.is_empty();
            is_confirmed && kv.queue_length("wordhall:telegram:replies").await == Ok(0)
        })
        .await;
    }

    /// Waits for a message that holds some text.
    pub async fn hears(&self, chat: i64, text: &str) -> Sent {
        let find = || {
            self.api
                .sent_to(chat)
                .into_iter()
                .find(|sent| sent.text.contains(text))
        };
        eventually(&format!("the bot says {text:?} in {chat}"), async || {
            find().is_some()
        })
        .await;
        find().unwrap()
    }
}

impl Drop for Chatting {
    fn drop(&mut self) {
        let state = self.api.state.lock();
        if std::thread::panicking() {
            state
                .sent
                .iter()
                .rev()
                .take(4)
                .rev()
                .for_each(|sent| eprintln!("--- to {}:\n{}", sent.request["chat_id"], sent.text));
            return;
        }
        assert_eq!(state.faults, [""; 0]);
        assert!(!self.hall.logs().contains(TOKEN.split_once(':').unwrap().1));
    }
}

pub fn update(kind: &str, content: Value) -> Value {
    static NEXT_ID: AtomicI64 = AtomicI64::new(1000);
    json!({"update_id": NEXT_ID.fetch_add(1, Ordering::Relaxed), kind: content})
}

pub fn message(chat: i64, user: i64, text: &str) -> Value {
    message_with(chat, user, text, json!({}))
}

pub fn message_with(chat: i64, user: i64, text: &str, fields: Value) -> Value {
    let units = |text: &str| text.encode_utf16().count();
    let command = text.find('/').map(|start| {
        json!({"type": "bot_command", "offset": units(&text[..start]), "length": units(text[start..].split(' ').next().unwrap())})
    });
    let name = [(LAN, "Lan"), (MINH, "Minh")]
        .into_iter()
        .find(|&(id, _)| id == user)
        .map_or(format!("User {user}"), |(_, name)| name.into());
    let mut message = json!({
        "message_id": 1, "date": 1, "text": text, "entities": Vec::from_iter(command),
        "chat": {"id": chat, "type": if chat > 0 { "private" } else { "group" }},
        "from": {"id": user, "is_bot": false, "first_name": name},
    });
    message
        .as_object_mut()
        .unwrap()
        .extend(fields.as_object().unwrap().clone());
    update("message", message)
}

/// Lan presses a button in the private chat.
fn press(id: &str, data: &Value) -> Value {
    press_in(LAN, id, data)
}

fn press_in(chat: i64, id: &str, data: &Value) -> Value {
    let chat = json!({"id": chat, "type": if chat > 0 { "private" } else { "group" }});
    update(
        "callback_query",
        json!({"id": id, "data": data, "from": {"id": LAN, "first_name": "Lan"}, "message": {"chat": chat}}),
    )
}

fn buttons(sent: &Sent) -> Vec<Value> {
    let rows = sent.request["reply_markup"]["inline_keyboard"]
        .as_array()
        .unwrap();
    rows.iter()
        .flat_map(|row| row.as_array().unwrap().clone())
        .collect()
}

fn reply_to(board: &str) -> Value {
    json!({"reply_to_message": {"message_id": 1, "from": {"id": BOT_ID, "is_bot": true}, "text": board}})
}

#[track_caller]
fn assert_holds(text: &str, parts: &[&str]) {
    assert!(
        parts.iter().all(|part| text.contains(part)),
        "wanted {parts:?} in:\n{text}"
    );
}
