//! A phow2sim server with a few words. Like the original, it knows one spelling of each and
//! normalises nothing.

use std::collections::HashMap;
use std::sync::Arc;

use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router};
use futures::StreamExt;
use parking_lot::Mutex;
use serde_json::json;
use tokio::sync::watch;

/// It draws the first. Each word lies at an angle from it.
const WORDS: [(&str, f64); 5] = [
    ("Con_Mèo", 0.0),
    ("con_chó", 0.5),
    ("bệnh", 1.0),
    ("hoà_bình", 1.2),
    ("bàn", 2.0),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Well,
    /// It offers only `/random` and `/similarity`.
    Minimal,
    /// It answers once its mood changes.
    Waiting,
    StallingInTheBody,
    BrokenOnNeighbors,
    Nonsense,
    Broken,
}

#[derive(Clone)]
pub struct Phow2sim {
    pub url: String,
    mood: watch::Sender<Mood>,
    calls: Arc<Mutex<Vec<String>>>,
}

impl Phow2sim {
    pub async fn start() -> Self {
        let server = Self {
            url: String::new(),
            mood: watch::Sender::new(Mood::Well),
            calls: Arc::default(),
        };
        Self {
            url: super::serve(
                Router::new()
                    .route("/{route}", axum::routing::get(answer))
                    .with_state(server.clone()),
            )
            .await,
            ..server
        }
    }

    pub fn set(&self, mood: Mood) {
        self.mood.send_replace(mood);
    }

    pub fn calls(&self, route: &str) -> usize {
        self.calls
            .lock()
            .iter()
            .filter(|called| *called == route)
            .count()
    }
}

async fn answer(
    State(server): State<Phow2sim>,
    Path(route): Path<String>,
    Query(query): Query<HashMap<String, String>>,
    uri: Uri,
) -> Response {
    server.calls.lock().push(route.clone());
    let mood = *server
        .mood
        .subscribe()
        .wait_for(|mood| *mood != Mood::Waiting)
        .await
        .unwrap();
    let find = |name: &str| {
        let forms =
            [query[name].clone(), query[name].to_lowercase()].map(|form| form.replace(' ', "_"));
        WORDS
            .into_iter()
            .find(|(word, _)| forms.iter().any(|form| form == word))
    };
    Json(match (mood, route.as_str()) {
        (Mood::Broken, _) | (Mood::BrokenOnNeighbors, "neighbors") => return (StatusCode::INTERNAL_SERVER_ERROR, format!("cannot serve {uri} for {query:?}")).into_response(),
        (Mood::StallingInTheBody, _) => {
            return Body::from_stream(futures::stream::iter([std::io::Result::Ok("{")]).chain(futures::stream::pending())).into_response();
        }
        (Mood::Nonsense, _) => json!({"in_vocab_a": true, "in_vocab_b": true, "similarity": 7}),
        (_, "random") => json!({"word": WORDS[0].0, "rank": 100}),
        (_, "similarity") => {
            let a = find("a");
            let b = find("b");
            json!({
                "canonical_a": a.map(|a| a.0), "canonical_b": b.map(|b| b.0), "in_vocab_a": a.is_some(), "in_vocab_b": b.is_some(),
                "similarity": a.zip(b).map(|(a, b)| (a.1 - b.1).cos()),
            })
        }
        (Mood::Well, "neighbors") => {
            json!({"neighbors": Vec::from_iter(WORDS[1..].iter().map(|(word, angle)| json!({"word": word, "similarity": angle.cos()})))})
        }
        _ => return StatusCode::NOT_FOUND.into_response(),
    })
    .into_response()
}
