//! One request's calls to similarity-proxy, which share one time limit.

use std::sync::Arc;
use std::time::{Duration, Instant};

use wordhall_proto::MAX_WORDS_A_CALL;
use wordhall_proto::similarity_proxy::v1::similarity_proxy_service_client::SimilarityProxyServiceClient;
use wordhall_proto::similarity_proxy::v1::*;
use wordhall_rules::doantu::Round;
use wordhall_runtime::rpc::{Channel, deadline};
use wordhall_runtime::{Error, Result};

use crate::denied_words::{DeniedList, DeniedWords};

const TIME_LIMIT: Duration = Duration::from_secs(5);

pub struct Scorer {
    client: SimilarityProxyServiceClient<Channel>,
    denied: Arc<DeniedWords>,
    language: &'static str,
    started: Instant,
    /// The last target and words with their reply, for a request that lost a compare-and-set.
    last: Option<(ScoreWordsRequest, ScoreWordsResponse)>,
}

impl Scorer {
    pub fn new(
        client: SimilarityProxyServiceClient<Channel>,
        denied: Arc<DeniedWords>,
        language: &'static str,
    ) -> Self {
        Self {
            client,
            denied,
            language,
            started: Instant::now(),
            last: None,
        }
    }

    pub async fn new_round(&mut self, avoid: &[String], now: i64) -> Result<Round> {
        let denied = self.denied_today().await;
        let avoid = avoid.iter().chain(denied.words()).take(MAX_WORDS_A_CALL);
        let request = DrawTargetRequest {
            language: self.language.into(),
            avoid: avoid.cloned().collect(),
        };
        let drawn = limited(self.started, self.client.draw_target(request)).await?;
        Ok(Round {
            target: drawn.word,
            model: drawn.model,
            started_at: Some(now),
            ..Round::default()
        })
    }

    pub async fn daily_words(&mut self, denied: &DeniedList) -> Result<Vec<String>> {
        let request = ListDailyWordsRequest {
            language: self.language.into(),
        };
        let reply = limited(self.started, self.client.list_daily_words(request)).await?;
        Ok(denied.remove_from(reply.words))
    }

    /// The vocabulary's spelling of a word, if it has one.
    pub async fn canonical(&mut self, word: &str) -> Result<Option<String>> {
        let request = ScoreWordsRequest {
            language: self.language.into(),
            target: word.into(),
            words: Vec::new(),
        };
        let reply = limited(self.started, self.client.score_words(request)).await?;
        Ok(reply.canonical_target)
    }

    pub async fn suggestions(&mut self, word: &str) -> Result<Vec<String>> {
        let request = SuggestWordsRequest {
            language: self.language.into(),
            word: word.into(),
        };
        let reply = limited(self.started, self.client.suggest_words(request)).await?;
        Ok(self.denied_today().await.remove_from(reply.words))
    }

    /// Scores words in a round, first rescoring its guesses if the model has changed.
    /// Returns the target's canonical form too, or `None` if the model does not know it.
    pub async fn score(
        &mut self,
        round: &mut Round,
        words: Vec<String>,
    ) -> Result<Option<(String, Vec<WordScore>)>> {
        let request = self.request(round, words);
        let reply = match self.last.take().filter(|(last, _)| *last == request) {
            Some((_, reply)) => reply,
            None => limited(self.started, self.client.score_words(request.clone())).await?,
        };
        self.last = Some((request, reply.clone()));
        let Some(target) = reply.canonical_target else {
            return Ok(None);
        };
        if reply.model != round.model {
            round.model = reply.model;
            self.rescore(round).await?;
        }
        let denied = self.denied_today().await;
        let mut scores = reply.scores;
        for score in &mut scores {
            // A round that began before its word was denied can still be won.
            if score.canonical() != target && denied.holds(score.canonical()) {
                *score = WordScore::default();
            }
        }
        Ok(Some((target, scores)))
    }

    /// The target's nearest words, by the model that scored the round.
    pub async fn neighbors(&mut self, round: &Round, count: usize) -> Result<Vec<WordScore>> {
        let reply = self.neighbors_by_any_model(&round.target, count).await?;
        same_model(round, &reply.model)?;
        let denied = self.denied_today().await;
        let mut neighbors = reply.neighbors;
        for near in &mut neighbors {
            near.is_poor_hint |= denied.holds(near.canonical());
        }
        Ok(neighbors)
    }

    /// For an ending, which any model can serve.
    pub async fn nearest_to_show(&mut self, word: &str, count: usize) -> Result<Vec<WordScore>> {
        let mut nearest = self.neighbors_by_any_model(word, count).await?.neighbors;
        let denied = self.denied_today().await;
        nearest.retain(|near| !denied.holds(near.canonical()));
        Ok(nearest)
    }

    pub async fn denied_today(&self) -> Arc<DeniedList> {
        self.denied.today(self.language).await
    }

    async fn neighbors_by_any_model(
        &mut self,
        word: &str,
        count: usize,
    ) -> Result<ListNeighborsResponse> {
        let request = ListNeighborsRequest {
            language: self.language.into(),
            word: word.into(),
            count: count as u32,
        };
        limited(self.started, self.client.list_neighbors(request)).await
    }

    /// A guess that the new model lacks still counts, at the cold end of the board.
    async fn rescore(&mut self, round: &mut Round) -> Result<()> {
        let words: Vec<String> = round
            .guesses
            .iter()
            .map(|guess| guess.canonical.clone())
            .collect();
        let mut scores = Vec::new();
        for words in words.chunks(MAX_WORDS_A_CALL) {
            let request = self.request(round, words.into());
            let reply = limited(self.started, self.client.score_words(request)).await?;
            same_model(round, &reply.model)?;
            scores.extend(reply.scores);
        }
        for (guess, score) in round.guesses.iter_mut().zip(scores) {
            guess.similarity = score.similarity;
            guess.rank = score.rank;
            guess.position = score.position;
            guess.is_synonym = score.is_synonym;
            guess.canonical = score.canonical.unwrap_or_else(|| guess.canonical.clone());
        }
        Ok(())
    }

    fn request(&self, round: &Round, words: Vec<String>) -> ScoreWordsRequest {
        ScoreWordsRequest {
            language: self.language.into(),
            target: round.target.clone(),
            words,
        }
    }
}

async fn limited<T>(
    started: Instant,
    call: impl Future<Output = Result<tonic::Response<T>, tonic::Status>>,
) -> Result<T> {
    deadline::within(TIME_LIMIT.saturating_sub(started.elapsed()), async {
        Ok(call.await?.into_inner())
    })
    .await
}

/// During an upgrade, two calls may reach replicas with different models.
fn same_model(round: &Round, model: &str) -> Result<()> {
    if round.model == model {
        Ok(())
    } else {
        Err(Error::unavailable(
            "the word service",
            "its model is changing",
        ))
    }
}
