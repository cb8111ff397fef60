//! Serves the phow2sim protocol, so that a bot written for it changes only its URL.

mod parameters;
mod refusal;

use std::sync::Arc;

use axum::extract::{RawQuery, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use parameters::Parameters;
use serde::Serialize;
use serde_json::json;
use wordhall_rules::doantu::RANKED_NEIGHBORS;

use crate::lookup::Band;
use crate::model::Model;
use refusal::Refusal;

type Reply = Result<Response, Refusal>;

pub fn router(model: Arc<Model>) -> Router {
    Router::new()
        .route(
            "/health",
            get(async |State(model): State<Arc<Model>>| {
                Json(json!({ "status": "ok", "model": model.name() }))
            }),
        )
        .route("/similarity", get(similarity))
        .route("/neighbors", get(neighbors))
        .route("/vocab", get(vocab))
        .route("/random", get(random))
        .fallback(async || Refusal(StatusCode::NOT_FOUND, "Not Found".into()))
        .method_not_allowed_fallback(async || {
            Refusal(StatusCode::METHOD_NOT_ALLOWED, "Method Not Allowed".into())
        })
        .with_state(model)
}

fn underscored(word: String) -> String {
    if word.contains(' ') {
        word.replace(' ', "_")
    } else {
        word
    }
}

#[derive(Serialize)]
struct Similarity<'a> {
    a: String,
    b: String,
    in_vocab_a: bool,
    in_vocab_b: bool,
    canonical_a: Option<String>,
    canonical_b: Option<String>,
    similarity: Option<f64>,
    model: &'a str,
}

async fn similarity(State(model): State<Arc<Model>>, RawQuery(query): RawQuery) -> Reply {
    let mut parameters = Parameters::new(query.as_deref());
    let a = parameters.word("a");
    let b = parameters.word("b");
    parameters.check()?;
    let pair = model.compare(&a, &b).await?;
    let reply = Similarity {
        a,
        b,
        in_vocab_a: pair.a.is_some(),
        in_vocab_b: pair.b.is_some(),
        canonical_a: pair.a.map(underscored),
        canonical_b: pair.b.map(underscored),
        similarity: pair.similarity,
        model: model.name(),
    };
    Ok(Json(reply).into_response())
}

#[derive(Serialize)]
struct Lookup<'a> {
    word: String,
    in_vocab: bool,
    canonical: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    neighbors: Option<Vec<Neighbor>>,
    model: &'a str,
}

#[derive(Serialize)]
struct Neighbor {
    word: String,
    similarity: f64,
}

async fn neighbors(State(model): State<Arc<Model>>, RawQuery(query): RawQuery) -> Reply {
    let mut parameters = Parameters::new(query.as_deref());
    let word = parameters.word("word");
    let count = parameters.number("topn", 10, 1..=RANKED_NEIGHBORS);
    parameters.check()?;
    look_up(&model, word, Some(count)).await
}

async fn vocab(State(model): State<Arc<Model>>, RawQuery(query): RawQuery) -> Reply {
    let mut parameters = Parameters::new(query.as_deref());
    let word = parameters.word("word");
    parameters.check()?;
    look_up(&model, word, None).await
}

async fn look_up(model: &Model, word: String, neighbors: Option<usize>) -> Reply {
    let canonical = model.compare(&word, &word).await?.a;
    let nearest = match (&canonical, neighbors) {
        (Some(canonical), Some(count)) => model.neighbors(canonical, count).await?,
        _ => Vec::new(),
    };
    let nearest = nearest.into_iter().map(|(word, similarity)| Neighbor {
        word: underscored(word),
        similarity,
    });
    let in_vocab = canonical.is_some();
    let neighbors = neighbors.map(|_| nearest.collect());
    Ok(Json(Lookup {
        word,
        in_vocab,
        canonical: canonical.map(underscored),
        neighbors,
        model: model.name(),
    })
    .into_response())
}

async fn random(State(model): State<Arc<Model>>, RawQuery(query): RawQuery) -> Reply {
    let mut parameters = Parameters::new(query.as_deref());
    let band = Band {
        ranks: parameters.number("min_rank", 100, 0..=usize::MAX)
            ..parameters.number("max_rank", 50_000, 1..=usize::MAX),
        lengths: parameters.number("min_len", 2, 1..=64)..=parameters.number("max_len", 20, 1..=64),
        alpha_only: parameters.flag("alpha_only", true),
    };
    parameters.check()?;
    if band.ranks.is_empty() || band.lengths.is_empty() {
        return Err(Refusal(
            StatusCode::BAD_REQUEST,
            "min_rank must be below max_rank, and min_len at most max_len".into(),
        ));
    }
    let empty = || {
        Refusal(
            StatusCode::SERVICE_UNAVAILABLE,
            "no word fits those bounds".into(),
        )
    };
    let (word, rank) = model.draw(&band, &[]).await?.ok_or_else(empty)?;
    Ok(
        Json(json!({ "word": underscored(word), "rank": rank, "model": model.name() }))
            .into_response(),
    )
}
