//! A phow2sim server as a model. Replies are cached, and identical calls in flight are made once.

mod breaker;
mod http;

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use futures::{StreamExt, TryStreamExt};
use moka::future::Cache;
use serde::Deserialize;
use wordhall_proto::similarity_proxy::v1::WordScore;
use wordhall_rules::doantu::RANKED_NEIGHBORS;
use wordhall_runtime::Result;
use wordhall_runtime::rpc::deadline;
use wordhall_text::Orthography::Vietnamese;
use wordhall_text::{is_offensive_in, vietnamese};

use crate::lookup::{Band, Pair};

const KEPT_FOR: Duration = Duration::from_secs(3600);
const RANKS_WAIT: Duration = Duration::from_secs(2);
const PAIRS_KEPT: u64 = 20_000;
const NEIGHBOR_LISTS_KEPT: u64 = 128;
const SPELLINGS_TRIED: usize = 4;
const DRAWS_TRIED: usize = 5;
const CALLS_AT_ONCE: usize = 8;
/// How a server says that it lacks a route.
const NOT_OFFERED: [u16; 3] = [404, 405, 501];
const EMPTY_BAND: u16 = 503;

type Neighbors = Arc<Vec<(String, f64)>>;

pub struct Upstream {
    pub name: String,
    http: http::Http,
    /// With a breaker of its own, since this route alone may be too slow.
    neighbors_http: http::Http,
    pairs: Cache<(String, String), Pair>,
    neighbors: Cache<String, Neighbors>,
}

#[derive(Deserialize)]
struct SimilarityReply {
    canonical_a: Option<String>,
    canonical_b: Option<String>,
    in_vocab_a: bool,
    in_vocab_b: bool,
    similarity: Option<f64>,
}

#[derive(Deserialize)]
struct NeighborsReply {
    neighbors: Vec<Neighbor>,
}

#[derive(Deserialize)]
struct Neighbor {
    word: String,
    similarity: f64,
}

#[derive(Deserialize)]
struct RandomReply {
    word: String,
    #[serde(default)]
    rank: usize,
}

impl Upstream {
    pub fn new(url: url::Url, vectors: &str) -> anyhow::Result<Self> {
        Ok(Self {
            name: format!("phow2sim:{vectors}"),
            http: http::Http::new(url.clone())?,
            neighbors_http: http::Http::new(url)?,
            pairs: Cache::builder()
                .max_capacity(PAIRS_KEPT)
                .time_to_live(KEPT_FOR)
                .build(),
            neighbors: Cache::builder()
                .max_capacity(NEIGHBOR_LISTS_KEPT)
                .time_to_live(KEPT_FOR)
                .build(),
        })
    }

    /// The server knows only the one spelling that its vectors have, so the others are tried in
    /// turn.
    pub async fn compare(&self, a: &str, b: &str) -> Result<Pair> {
        let mut others_a = spellings(a).into_iter();
        let mut others_b = spellings(b).into_iter();
        let (Some(mut a), Some(mut b)) = (others_a.next(), others_b.next()) else {
            return Ok(Pair::default());
        };
        loop {
            let pair = self
                .pairs
                .try_get_with((a.clone(), b.clone()), self.fetch_pair(&a, &b))
                .await
                .map_err(Arc::unwrap_or_clone)?;
            let next_a = pair.a.is_none().then(|| others_a.next()).flatten();
            let next_b = pair.b.is_none().then(|| others_b.next()).flatten();
            if next_a.is_none() && next_b.is_none() {
                return Ok(pair);
            }
            a = next_a.unwrap_or(a);
            b = next_b.unwrap_or(b);
        }
    }

    pub async fn score(
        &self,
        target: &str,
        words: Vec<String>,
    ) -> Result<Option<(String, Vec<WordScore>)>> {
        let count = words.len();
        let asked = if words.is_empty() {
            vec![target.to_owned()]
        } else {
            words
        };
        let calls = futures::stream::iter(asked)
            .map(|word| async move { self.compare(target, &word).await });
        let pairs: Vec<Pair> = calls.buffered(CALLS_AT_ONCE).try_collect().await?;
        let Some(target) = pairs[0].a.clone() else {
            return Ok(None);
        };
        // Ranks are an extra: a guess is not lost for want of them.
        let neighbors = deadline::within(RANKS_WAIT, self.neighbors(&target))
            .await
            .unwrap_or_default();
        let score = |pair: Pair| {
            let canonical = pair.b.map(|word| {
                Vietnamese
                    .normalize(&word)
                    .map_or_else(|_| word.clone(), Into::into)
            });
            let forms = canonical.as_deref().map(spellings).unwrap_or_default();
            let rank = neighbors
                .iter()
                .position(|(near, _)| forms.iter().take(SPELLINGS_TRIED).any(|form| form == near));
            let rank = rank.map(|index| index as u32 + 1);
            WordScore {
                is_poor_hint: false,
                is_function_word: false,
                is_synonym: false,
                position: rank,
                canonical,
                similarity: pair.similarity.unwrap_or_default(),
                rank,
            }
        };
        Ok(Some((
            target.clone(),
            pairs.into_iter().take(count).map(score).collect(),
        )))
    }

    /// Only words that a player could type, each once, and none that is the word itself in another
    /// case.
    pub async fn neighbors(&self, word: &str) -> Result<Neighbors> {
        let fetch = async {
            let query = [("word", word), ("topn", &RANKED_NEIGHBORS.to_string())];
            let reply: Option<NeighborsReply> = self
                .neighbors_http
                .get("neighbors", &query, &NOT_OFFERED, |_| true)
                .await?;
            let mut seen: HashSet<_> = Vietnamese
                .normalize(word)
                .iter()
                .map(|word| Vietnamese.key(word).into_owned())
                .collect();
            let usable = |near: Neighbor| {
                let word = Vietnamese
                    .normalize(&near.word)
                    .ok()
                    .filter(|word| !is_offensive_in("vi", word))?;
                seen.insert(Vietnamese.key(&word).into())
                    .then(|| (word.into(), near.similarity))
            };
            Ok(Arc::new(
                reply
                    .into_iter()
                    .flat_map(|reply| reply.neighbors)
                    .filter_map(usable)
                    .collect(),
            ))
        };
        self.neighbors
            .try_get_with_by_ref(word, fetch)
            .await
            .map_err(Arc::unwrap_or_clone)
    }

    /// Draws again for a name, a recent target or something that cannot be typed, but only a few
    /// times.
    pub async fn draw(&self, band: &Band, avoid: &[String]) -> Result<Option<(String, usize)>> {
        let bounds = [
            band.ranks.start,
            band.ranks.end,
            *band.lengths.start(),
            *band.lengths.end(),
        ]
        .map(|bound| bound.to_string());
        let names = ["min_rank", "max_rank", "min_len", "max_len"].into_iter();
        let mut query: Vec<(&str, &str)> = names.zip(bounds.iter().map(String::as_str)).collect();
        query.push(("alpha_only", if band.alpha_only { "true" } else { "false" }));
        let mut passable = None;
        for _ in 0..DRAWS_TRIED {
            let Some(RandomReply { word, rank }) = self
                .http
                .get("random", &query, &[EMPTY_BAND], |_| true)
                .await?
            else {
                break;
            };
            // The case stays: the server may know `Hà_Nội` and not `hà_nội`.
            let word = word.replace('_', " ");
            if Vietnamese
                .normalize(&word)
                .is_ok_and(|word| !is_offensive_in("vi", &word))
                || !band.alpha_only
            {
                if !word.contains(char::is_uppercase) && !avoid.contains(&word) {
                    return Ok(Some((word, rank)));
                }
                passable = Some((word, rank));
            }
        }
        Ok(passable)
    }

    async fn fetch_pair(&self, a: &str, b: &str) -> Result<Pair> {
        let is_sane = |reply: &SimilarityReply| {
            let is_short = |word: &Option<String>| {
                word.as_ref()
                    .is_none_or(|word| word.len() <= 256 && !word.contains('\0'))
            };
            let is_cosine = reply.similarity.is_some_and(|cosine| cosine.abs() <= 1.001);
            is_short(&reply.canonical_a)
                && is_short(&reply.canonical_b)
                && (is_cosine || !(reply.in_vocab_a && reply.in_vocab_b))
        };
        let Some(reply) = self
            .http
            .get("similarity", &[("a", a), ("b", b)], &[], is_sane)
            .await?
        else {
            return Ok(Pair::default());
        };
        let canonical = |known: bool, word: Option<String>, asked: &str| {
            known.then(|| word.as_deref().unwrap_or(asked).replace('_', " "))
        };
        Ok(Pair {
            a: canonical(reply.in_vocab_a, reply.canonical_a, a),
            b: canonical(reply.in_vocab_b, reply.canonical_b, b),
            similarity: reply.similarity.map(|cosine| cosine.clamp(-1.0, 1.0)),
        })
    }
}

/// The word as given, its equivalent spellings, and then those without its classifier.
fn spellings(word: &str) -> Vec<String> {
    let normalized = Vietnamese.normalize(word).ok();
    let forms = normalized.as_deref().into_iter().flat_map(|word| {
        [word]
            .into_iter()
            .chain(vietnamese::without_classifier(word))
    });
    let others = forms
        .flat_map(|form| vietnamese::spellings(form, SPELLINGS_TRIED))
        .filter(|other| other != word);
    [word.to_owned()]
        .into_iter()
        .filter(|word| !word.is_empty())
        .chain(others)
        .collect()
}
