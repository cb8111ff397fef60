use std::collections::HashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use parking_lot::Mutex;
use serde_json::{Value, json};

use super::{ANSWER_WITHIN, APPLICATION_ID, BOT_ID, Discord, GUILD_ID, TOKEN, markdown};
use crate::stand_ins::{DELETION_TAKES, Shown};

const EPHEMERAL: u64 = 1 << 6;
const SUPPRESS_NOTIFICATIONS: u64 = 1 << 12;
const TOKEN_LIFETIME: Duration = Duration::from_secs(15 * 60);

type Answer = Result<Value, (u16, Value)>;

pub async fn answer(
    State(state): State<Arc<Mutex<Discord>>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
    body: String,
) -> Response {
    if method == Method::DELETE && uri.path().contains("/channels/") {
        tokio::time::sleep(DELETION_TAKES).await;
    }
    let mut state = state.lock();
    let body = serde_json::from_str(&body).unwrap_or_default();
    let path = Vec::from_iter(uri.path().trim_start_matches("/api/v10/").split('/'));
    let header = |name| {
        headers
            .get(name)
            .map_or("", |value| value.to_str().unwrap())
    };
    let mut renewed_after = None;
    let outcome = match (method.as_str(), &path[..]) {
        _ if !header("user-agent").starts_with("DiscordBot (") => {
            state.fault("a request needs a user agent")
        }
        ("POST", ["interactions", _, token, "callback"]) => state.defer(token, &body),
        (method, ["webhooks", APPLICATION_ID, token, "messages", "@original"]) => {
            state.resolve(method, token, &body)
        }
        _ if header("authorization") != format!("Bot {TOKEN}") => {
            refuse(401, 0, "401: Unauthorized")
        }
        (method, path) => state.admit(method, path).and_then(|wait| {
            renewed_after = wait;
            state.route(method, path, body)
        }),
    };
    match (outcome, renewed_after) {
        (Ok(value), None) => Json(value).into_response(),
        (Ok(value), Some(wait)) => {
            let wait = format!("{:.3}", wait.as_secs_f64() + 0.001);
            let limits = [
                ("x-ratelimit-remaining", "0"),
                ("x-ratelimit-reset-after", &wait),
            ];
            (limits, Json(value)).into_response()
        }
        (Err((status, body)), _) => {
            (StatusCode::from_u16(status).unwrap(), Json(body)).into_response()
        }
    }
}

fn refuse<T>(status: u16, code: u32, message: &str) -> Result<T, (u16, Value)> {
    Err((status, json!({"code": code, "message": message})))
}

fn is_command(command: &Value) -> bool {
    let has_length =
        |text: &Value, most| (1..=most).contains(&text.as_str().unwrap().chars().count());
    let is_plain = |c: char| c.is_ascii_lowercase() || c == '_';
    let listed = |name: &str| command[name].as_array().cloned().unwrap_or_default();
    has_length(&command["name"], 32)
        && command["name"].as_str().unwrap().chars().all(is_plain)
        && has_length(&command["description"], 100)
        && command["description_localizations"]
            .as_object()
            .unwrap()
            .iter()
            .all(|(locale, text)| {
                ["en-US", "en-GB", "vi"].contains(&&**locale) && has_length(text, 100)
            })
        && listed("options").iter().all(is_command)
        && listed("choices").len() <= 25
        && listed("choices")
            .iter()
            .all(|choice| has_length(&choice["name"], 100))
}

impl Discord {
    fn fault<T>(&mut self, fault: &str) -> Result<T, (u16, Value)> {
        self.faults.push(fault.into());
        refuse(400, 50035, fault)
    }

    /// Counts a request. If that uses up its bucket, returns when the bucket is renewed.
    fn admit(&mut self, method: &str, path: &[&str]) -> Result<Option<Duration>, (u16, Value)> {
        let now = Instant::now();
        let (bucket, most, window) = match path {
            ["channels", channel, .., "@me"] => (
                format!("reactions {channel}"),
                1,
                Duration::from_millis(250),
            ),
            ["channels", channel, ..] => (format!("{method} {channel}"), 5, Duration::from_secs(5)),
            _ => (String::new(), usize::MAX, Duration::ZERO),
        };
        let recent = |span| {
            self.requests
                .iter()
                .rev()
                .take_while(move |(at, _)| now - *at < span)
        };
        let in_bucket = Vec::from_iter(
            recent(window)
                .filter(|(_, it)| *it == bucket)
                .map(|&(at, _)| at),
        );
        // A busy machine can bunch up calls that left evenly spaced, so this limit is no fault.
        let is_crowded = recent(Duration::from_secs(1)).count() >= 50;
        let is_hasty =
            in_bucket.len() >= most || self.muted.get(&bucket).is_some_and(|&until| now < until);
        if is_hasty {
            self.faults.push(format!("{bucket} came too soon"));
        }
        let channel = path.get(1).and_then(|id| id.parse().ok());
        let flooded = channel.and_then(|channel| self.flooded.remove(&channel));
        if let Some(seconds) = flooded.or((is_hasty || is_crowded).then_some(1.0)) {
            if flooded.is_some() {
                self.muted
                    .insert(bucket, now + Duration::from_secs_f64(seconds));
            }
            let body = json!({"message": "You are being rate limited.", "retry_after": seconds, "global": is_crowded});
            return Err((429, body));
        }
        self.requests.push((now, bucket));
        let oldest = in_bucket.last().copied().unwrap_or(now);
        Ok((in_bucket.len() + 1 == most).then(|| oldest + window - now))
    }

    fn route(&mut self, method: &str, path: &[&str], body: Value) -> Answer {
        match (method, path) {
            ("GET", ["users", "@me"]) => {
                Ok(json!({"id": BOT_ID, "username": "OurBot", "bot": true}))
            }
            ("GET", ["applications", "@me"]) => {
                Ok(json!({"id": APPLICATION_ID, "flags": u64::from(self.grants_content) << 19}))
            }
            ("GET", ["gateway", "bot"]) => Ok(json!({
                "url": self.gateway_url, "shards": 1, "session_start_limit": {"remaining": 1000 - self.identifies},
            })),
            ("GET", ["users", "@me", "guilds"]) => {
                let channel = self.read_only.iter().next().copied().unwrap_or_default();
                Ok(
                    json!([{"id": GUILD_ID, "name": "Our server", "permissions": self.permissions(channel).to_string()}]),
                )
            }
            ("PUT", ["applications", APPLICATION_ID, "commands"])
                if body.as_array().unwrap().iter().all(is_command) =>
            {
                self.commands.clone_from(body.as_array().unwrap());
                Ok(body)
            }
            (_, ["channels", channel, "messages", rest @ ..]) => {
                self.in_channel(method, channel.parse().unwrap(), rest, &body)
            }
            _ => self.fault(&format!("{method} {path:?} cannot take {body}")),
        }
    }

    fn in_channel(&mut self, method: &str, channel: i64, path: &[&str], body: &Value) -> Answer {
        if self.hidden.contains(&channel) {
            return refuse(403, 50001, "Missing Access");
        }
        let id = path.first().map(|id| id.parse::<i64>().unwrap());
        let place = self
            .messages
            .iter()
            .position(|(at, shown, _)| (*at, Some(shown.id)) == (channel, id));
        match (method, path, place) {
            ("POST", [], _) if self.read_only.contains(&channel) => {
                refuse(403, 50013, "Missing Permissions")
            }
            ("POST", [], _) => {
                let mut shown = self.read(body)?;
                shown.notifies = body["flags"].as_u64().unwrap_or(0) & SUPPRESS_NOTIFICATIONS == 0;
                Ok(self.post(channel, shown, body))
            }
            ("PUT", [_, "reactions", _, "@me"], _) if self.forbids_reactions => {
                refuse(403, 50013, "Missing Permissions")
            }
            ("PUT", [_, "reactions", emoji, "@me"], _) => {
                self.reactions.push(emoji.to_string());
                Ok(Value::Null)
            }
            ("PATCH" | "DELETE", [_], None) => refuse(404, 10008, "Unknown Message"),
            ("PATCH", [_], Some(place)) => {
                self.messages[place].1.text = self.read(body)?.text;
                self.messages[place].2 = body["content"].as_str().unwrap().into();
                Ok(json!({}))
            }
            ("DELETE", [_], Some(place)) => {
                self.messages.remove(place);
                Ok(Value::Null)
            }
            _ => self.fault(&format!("{method} {path:?} is no route of a channel")),
        }
    }

    fn post(&mut self, channel: i64, shown: Shown, body: &Value) -> Value {
        let id = self.next_id();
        self.messages.push((
            channel,
            Shown { id, ..shown },
            body["content"].as_str().unwrap().into(),
        ));
        json!({"id": id.to_string()})
    }

    fn defer(&mut self, token: &str, body: &Value) -> Answer {
        let is_update = body["type"] == 6 && self.interactions[token].message_id.is_some();
        if body["type"] != 5 && !is_update {
            return self.fault("only a deferral is known here");
        }
        let interaction = self.interactions.get_mut(token).unwrap();
        if interaction.flags.is_some() {
            return refuse(400, 40060, "Interaction has already been acknowledged.");
        }
        if interaction.made_at.elapsed() > ANSWER_WITHIN {
            return refuse(404, 10062, "Unknown interaction");
        }
        interaction.message_id = interaction.message_id.filter(|_| is_update);
        interaction.flags = body["data"]["flags"].as_u64().or(Some(0));
        interaction.deferred_after = Some(interaction.made_at.elapsed());
        Ok(Value::Null)
    }

    fn resolve(&mut self, method: &str, token: &str, body: &Value) -> Answer {
        let interaction = self.interactions.get_mut(token).unwrap();
        let age = interaction.made_at.elapsed();
        let Some(flags) = interaction.flags.filter(|_| age < TOKEN_LIFETIME) else {
            return refuse(404, 10015, "Unknown Webhook");
        };
        let is_first = interaction.answered_after.replace(age).is_none();
        let (channel, user) = (interaction.channel, interaction.user);
        if let Some(id) = interaction.message_id {
            let new = self.read(body)?;
            let (_, shown, _) = self
                .messages
                .iter_mut()
                .find(|(_, it, _)| it.id == id)
                .unwrap();
            (shown.text, shown.buttons) = (new.text, new.buttons);
        } else if method == "PATCH" {
            let mut shown = self.read(body)?;
            shown.only_for = (flags & EPHEMERAL != 0).then_some(user);
            if is_first {
                self.post(channel, shown, body);
            }
        }
        Ok(json!({}))
    }

    fn read(&mut self, body: &Value) -> Result<Shown, (u16, Value)> {
        let content = body["content"].as_str().unwrap_or_default();
        if !(1..=2000).contains(&content.trim().encode_utf16().count())
            || body["allowed_mentions"] != json!({"parse": []})
        {
            return self.fault(&format!("{body} cannot be sent"));
        }
        let rows = Vec::from_iter(
            body["components"]
                .as_array()
                .unwrap()
                .iter()
                .map(|row| row["components"].as_array().unwrap()),
        );
        let button = |button: &Value| {
            let data = button["custom_id"].as_str().or(button["url"].as_str());
            (
                button["label"].as_str().unwrap().to_owned(),
                data.unwrap().to_owned(),
            )
        };
        let buttons = Vec::from_iter(rows.iter().copied().flatten().map(button));
        let are_distinct = HashSet::<&String>::from_iter(buttons.iter().map(|(_, data)| data))
            .len()
            == buttons.len();
        let fits =
            |(label, data): &(String, String)| label.chars().count() <= 80 && data.len() <= 100;
        if rows.len() > 5
            || rows.iter().any(|row| row.len() > 5)
            || !are_distinct
            || !buttons.iter().all(fits)
        {
            return self.fault(&format!("the buttons of {body} cannot be sent"));
        }
        match markdown::parse(content) {
            Ok(text) => Ok(Shown {
                text,
                buttons,
                ..Shown::default()
            }),
            Err(fault) => self.fault(&format!("{fault}, in {content}")),
        }
    }
}
