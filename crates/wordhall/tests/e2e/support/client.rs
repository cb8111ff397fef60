use reqwest::header::HeaderMap;
use reqwest::{Method, RequestBuilder};

use super::{PATIENCE, Value, json};

#[derive(Clone)]
pub struct Client {
    pub address: String,
    http: reqwest::Client,
    headers: Vec<(String, String)>,
}

#[derive(Debug, Default)]
pub struct Reply {
    /// 0 when the connection failed.
    pub status: u16,
    pub headers: HeaderMap,
    /// A string if it is not JSON.
    pub body: Value,
}

impl Client {
    pub fn new(address: &str) -> Self {
        wordhall_runtime::install_tls_provider();
        let http = reqwest::Client::builder()
            .no_proxy()
            .tls_certs_only([])
            .timeout(PATIENCE)
            .build()
            .unwrap();
        Self {
            address: address.into(),
            http,
            headers: Vec::new(),
        }
    }

    pub fn with(&self, header: &str, value: &str) -> Self {
        Self {
            headers: [&self.headers[..], &[(header.into(), value.into())]].concat(),
            ..self.clone()
        }
    }

    pub fn anonymous(&self) -> Self {
        Self {
            headers: Vec::new(),
            ..self.clone()
        }
    }

    pub async fn get(&self, path: &str) -> Reply {
        self.send("GET", path, "").await
    }

    pub async fn post(&self, path: &str, body: Value) -> Reply {
        self.send("POST", path, &body.to_string()).await
    }

    pub async fn put(&self, path: &str, body: Value) -> Reply {
        self.send("PUT", path, &body.to_string()).await
    }

    pub async fn send(&self, method: &str, path: &str, body: &str) -> Reply {
        let Ok(response) = self
            .request(method, path)
            .body(body.to_owned())
            .send()
            .await
        else {
            return Reply::default();
        };
        let status = response.status().as_u16();
        let headers = response.headers().clone();
        let Ok(text) = response.text().await else {
            return Reply::default();
        };
        assert_ne!(status, 500, "{method} {path}: {text}");
        Reply {
            status,
            headers,
            body: serde_json::from_str(&text).unwrap_or(text.into()),
        }
    }

    /// Sends a request again and again through an outage, as a client should.
    pub async fn insist(&self, method: &str, path: &str, body: Value) -> Reply {
        let started = std::time::Instant::now();
        let body = if body.is_null() {
            String::new()
        } else {
            body.to_string()
        };
        loop {
            let reply = self.send(method, path, &body).await;
            if !matches!(reply.status, 0 | 503) || started.elapsed() > PATIENCE {
                return reply;
            }
            tokio::time::sleep(std::time::Duration::from_millis(50)).await;
        }
    }

    pub async fn events(&self, path: &str) -> Events {
        Events {
            response: self.request("GET", path).send().await.unwrap(),
            unread: Vec::new(),
        }
    }

    fn request(&self, method: &str, path: &str) -> RequestBuilder {
        let request = self.http.request(
            Method::from_bytes(method.as_bytes()).unwrap(),
            format!("http://{}{path}", self.address),
        );
        self.headers.iter().fold(request, |request, (name, value)| {
            request.header(name, value)
        })
    }
}

impl Reply {
    #[track_caller]
    pub fn expect(self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.body);
        self.body
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        self.expect(200)
    }

    #[track_caller]
    pub fn refused(self, status: u16, reason: &str) -> Value {
        assert_eq!(
            (self.status, &self.body["error"]),
            (status, &json!(reason)),
            "{}",
            self.body
        );
        assert!(
            self.body["message"]
                .as_str()
                .is_some_and(|message| !message.is_empty())
        );
        assert_eq!(
            self.headers.contains_key("retry-after"),
            matches!(status, 429 | 503)
        );
        self.body
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers
            .get(name)
            .map_or("", |value| value.to_str().unwrap())
    }
}

/// Server-sent events.
pub struct Events {
    pub response: reqwest::Response,
    unread: Vec<u8>,
}

impl Events {
    pub async fn next(&mut self) -> Value {
        loop {
            while let Some(end) = self.unread.iter().position(|&byte| byte == b'\n') {
                if let Some(data) = Vec::from_iter(self.unread.drain(..=end)).strip_prefix(b"data:")
                {
                    return serde_json::from_slice(data).unwrap();
                }
            }
            self.unread.extend(
                self.response
                    .chunk()
                    .await
                    .unwrap()
                    .expect("the stream ended"),
            );
        }
    }
}

#[derive(Clone)]
pub struct Player {
    pub id: String,
    pub token: String,
    client: Client,
}

impl Player {
    pub fn of(gateway: &Client, session: &Value) -> Self {
        let [id, token] =
            ["playerId", "token"].map(|field| session[field].as_str().unwrap().to_owned());
        Self {
            client: gateway.with("authorization", &format!("Bearer {token}")),
            id,
            token,
        }
    }

    /// The same player at another gateway.
    pub fn at(&self, gateway: &Client) -> Self {
        Self::of(gateway, &json!({"playerId": self.id, "token": self.token}))
    }

    /// Guesses today's Define word, and returns the last reply.
    pub async fn define(&self, guesses: &[&str]) -> Value {
        let mut reply = json!({"game": self.get("/api/define/today").await.ok()});
        for guess in guesses {
            reply = self
                .post(
                    "/api/define/guess",
                    json!({"wordId": reply["game"]["wordId"], "guess": guess}),
                )
                .await
                .ok();
        }
        reply
    }

    pub async fn bonus(&self, game: &Value, attempt: u32, guess: &str) -> Reply {
        let body = json!({"guess": guess, "wordId": game["wordId"], "playerId": self.id, "attemptNumber": attempt});
        self.post("/api/bonus/check-guess", body).await
    }

    /// Submits to a day's English challenge.
    pub async fn submit(&self, day: &str, initials: &str, words: &[&str]) -> Reply {
        self.post(
            "/api/challenge/submit",
            super::words::submission(day, initials, words),
        )
        .await
    }

    pub async fn doantu(&self, word: &str) -> Value {
        self.post("/api/doantu/guess", json!({ "word": word }))
            .await
            .ok()
    }

    /// Guesses today's word of `doantu` or `semantle`.
    pub async fn daily(&self, game: &str, word: &str) -> Value {
        let path = format!("/api/{game}/daily/guess");
        self.post(&path, json!({ "word": word })).await.ok()
    }

    pub async fn stats(&self) -> Value {
        self.get("/api/players/me/stats").await.ok()
    }
}

impl std::ops::Deref for Player {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}
