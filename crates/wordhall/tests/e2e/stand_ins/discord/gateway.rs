//! A session outlasts its connection, and a resumed one gets every event that it has missed.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures::{SinkExt, StreamExt};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio_websockets::{Message, ServerBuilder};

use super::{Discord, GUILD_ID, MESSAGE_CONTENT, TOKEN};

const HEARTBEAT: Duration = Duration::from_secs(5);
const MEMBERS_AND_PRESENCES: u64 = 1 << 1 | 1 << 8;
const IDENTIFIES_A_DAY: usize = 1000;

struct Connection {
    number: usize,
    /// How many of the session's events it has had, once it has the session.
    sent: Option<usize>,
    last_heartbeat: Instant,
}

pub async fn serve(state: Arc<Mutex<Discord>>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("ws://{}", listener.local_addr().unwrap());
    tokio::spawn(async move {
        for number in 1.. {
            let (stream, _) = listener.accept().await.unwrap();
            tokio::spawn(converse(state.clone(), stream, number));
        }
    });
    url
}

async fn converse(state: Arc<Mutex<Discord>>, stream: TcpStream, number: usize) -> Option<()> {
    stream.set_nodelay(true).ok()?;
    let (request, mut socket) = ServerBuilder::new().accept(stream).await.ok()?;
    assert_eq!(request.uri().query(), Some("v=10&encoding=json"));
    let mut connection = Connection {
        number,
        sent: None,
        last_heartbeat: Instant::now(),
    };
    let mut outgoing = Ok(vec![
        json!({"op": 10, "d": {"heartbeat_interval": HEARTBEAT.as_millis() as u64}}),
    ]);
    while let Ok(payloads) = outgoing {
        for payload in payloads {
            socket.send(Message::text(payload.to_string())).await.ok()?;
        }
        outgoing = tokio::select! {
            message = socket.next() => {
                let message = message?.ok()?;
                let mut state = state.lock();
                if message.as_close().is_some_and(|(code, _)| u16::from(code) <= 1001) {
                    state.events.clear();
                }
                match message.as_text() {
                    Some(text) => connection.hear(&mut state, &serde_json::from_str(text).unwrap()),
                    None => Ok(Vec::new()),
                }
            }
            () = tokio::time::sleep(Duration::from_millis(5)) => connection.news(&mut state.lock()),
        };
    }
    let code = outgoing.unwrap_err().try_into().unwrap();
    socket.send(Message::close(Some(code), "")).await.ok()
}

impl Connection {
    /// What to send, or the code to close with.
    fn hear(&mut self, state: &mut Discord, payload: &Value) -> Result<Vec<Value>, u16> {
        let data = &payload["d"];
        let has_token = data["token"]
            .as_str()
            .is_some_and(|it| it.trim_start_matches("Bot ") == TOKEN);
        let refused_intents = MEMBERS_AND_PRESENCES
            | if state.grants_content {
                0
            } else {
                MESSAGE_CONTENT
            };
        match payload["op"].as_u64() {
            Some(1) => {
                self.last_heartbeat = Instant::now();
                return Ok(vec![json!({"op": 11})]);
            }
            Some(2 | 6) if self.sent.is_some() => return Err(4005),
            Some(2 | 6) if !has_token => return Err(4004),
            Some(2) if data["intents"].as_u64().unwrap() & refused_intents != 0 => {
                return Err(4014);
            }
            Some(2) if state.identifies >= IDENTIFIES_A_DAY => return Err(4004),
            Some(2) => {
                state.identifies += 1;
                state.session_id += 1;
                state.intents = data["intents"].as_u64().unwrap();
                state.events.clear();
                let ready = json!({"session_id": state.session_id.to_string(), "resume_gateway_url": state.gateway_url});
                state.dispatch("READY", ready);
                let guild = json!({"id": GUILD_ID, "unavailable": false, "system_channel_id": "1"});
                state.dispatch("GUILD_CREATE", guild);
                self.sent = Some(0);
            }
            Some(6) => {
                let session_id = data["session_id"].as_str().and_then(|id| id.parse().ok());
                if state.events.is_empty() || session_id != Some(state.session_id) {
                    return Ok(vec![json!({"op": 9, "d": false})]);
                }
                let sequence = data["seq"].as_u64().unwrap() as usize;
                if sequence > state.events.len() {
                    return Err(4007);
                }
                state.resumes += 1;
                state.dispatch("RESUMED", Value::Null);
                self.sent = Some(sequence);
            }
            _ => return Err(4001),
        }
        state.connection = self.number;
        Ok(Vec::new())
    }

    fn news(&mut self, state: &mut Discord) -> Result<Vec<Value>, u16> {
        if self.last_heartbeat.elapsed() > HEARTBEAT * 2 {
            return Err(4009);
        }
        let Some(sent) = self.sent else {
            return Ok(Vec::new());
        };
        if state.connection != self.number {
            return Err(4000);
        }
        match state.interruption.take() {
            Some(code @ 4000..) => Err(code),
            Some(opcode) => Ok(vec![json!({"op": opcode, "d": false})]),
            None => {
                let news = state.events.get(sent..).unwrap_or_default().to_vec();
                self.sent = Some(sent + news.len());
                Ok(news)
            }
        }
    }
}
