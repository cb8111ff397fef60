//! A webhook's receiver.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::http::HeaderMap;
use axum::{Json, Router};
use parking_lot::Mutex;
use serde_json::Value;

pub struct Receiver {
    pub url: String,
    /// By id, so that an event that is delivered again counts once.
    pub events: Arc<Mutex<BTreeMap<String, Value>>>,
}

impl Receiver {
    pub async fn start() -> Self {
        let events = Arc::<Mutex<BTreeMap<_, _>>>::default();
        let received = events.clone();
        let take = async move |headers: HeaderMap, Json(event): Json<Value>| {
            received
                .lock()
                .insert(headers["webhook-id"].to_str().unwrap().to_owned(), event);
        };
        let url = super::serve(Router::new().route("/", axum::routing::post(take))).await;
        Self { url, events }
    }
}
