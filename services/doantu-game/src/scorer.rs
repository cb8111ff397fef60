//! Calls to similarity-proxy. Those of one request share one time limit.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use wordhall_proto::MAX_WORDS_A_CALL;
use wordhall_proto::dictionary::v1::FindMeaningRequest;
use wordhall_proto::doantu_game::v1::{Ending, Outcome};
use wordhall_proto::similarity_proxy::v1::similarity_proxy_service_client::SimilarityProxyServiceClient;
use wordhall_proto::similarity_proxy::v1::*;
use wordhall_rules::doantu::Round;
use wordhall_runtime::rpc::{Channel, deadline};
use wordhall_runtime::{Context, Error, Reason, Result, ServiceName};
use wordhall_text::is_offensive_in;

use crate::variant::GameVariant;
use crate::view;
use crate::word_rules::{DeniedList, WordRules};

const TIME_LIMIT: Duration = Duration::from_secs(5);
/// The move has been made by then, so its reply does not wait long for an extra.
pub const EXTRAS_WAIT: Duration = Duration::from_secs(2);
/// An allowed word that means the same as the target is still another word.
const NEAREST_SIMILARITY: f64 = 0.99;

/// What is being played. It decides which of the operator's words count yet.
#[derive(Clone, Copy, PartialEq)]
pub enum Occasion {
    Daily,
    Unranked,
    /// An editor's, whose refused words are not counted.
    Preview,
}

#[derive(Clone)]
pub struct Scorers {
    pub rules: Arc<WordRules>,
    client: SimilarityProxyServiceClient<Channel>,
}

/// For one request.
pub struct Scorer {
    pub game: GameVariant,
    occasion: Occasion,
    shared: Scorers,
    started: Instant,
    /// The last target and words with their reply, for a request that needs them again.
    last: Mutex<Option<(ScoreWordsRequest, Result<ScoreWordsResponse>)>>,
}

impl Scorers {
    pub fn new(context: &Context) -> Self {
        let channel = context.network.channel(ServiceName::SimilarityProxy);
        Self {
            rules: Arc::new(WordRules::new(context)),
            client: SimilarityProxyServiceClient::new(channel),
        }
    }

    pub fn of(&self, game: GameVariant) -> Scorer {
        self.on(Occasion::Unranked, game)
    }

    pub fn on(&self, occasion: Occasion, game: GameVariant) -> Scorer {
        Scorer {
            game,
            occasion,
            shared: self.clone(),
            started: Instant::now(),
            last: Mutex::default(),
        }
    }

    /// What may have been meant by a word that is not in the vocabulary.
    pub async fn suggestions(
        &self,
        game: GameVariant,
        outcome: Outcome,
        word: &str,
    ) -> Vec<String> {
        if outcome != Outcome::NotInVocabulary {
            return Vec::new();
        }
        let scorer = self.of(game);
        let suggestions = deadline::within(EXTRAS_WAIT, scorer.suggestions(word));
        suggestions.await.unwrap_or_default()
    }

    /// A round's ending, with `count` of its nearest words if they can be had.
    pub async fn ending(&self, game: GameVariant, round: &Round, count: usize) -> Ending {
        let scorer = self.of(game);
        let nearest = deadline::within(EXTRAS_WAIT, scorer.nearest_to_show(&round.target, count));
        view::ending(game, round, nearest.await.unwrap_or_default())
    }
}

impl Scorer {
    pub async fn draw(&self, avoid: &[String]) -> Result<DrawTargetResponse> {
        let denied = self.denied_today().await;
        let avoid = avoid.iter().chain(denied.words()).take(MAX_WORDS_A_CALL);
        let request = DrawTargetRequest {
            language: self.game.language.into(),
            avoid: avoid.cloned().collect(),
        };
        self.limited(self.client().draw_target(request)).await
    }

    pub async fn new_round(&self, avoid: &[String], now: i64) -> Result<Round> {
        let drawn = self.draw(avoid).await?;
        Ok(Round {
            target: drawn.word,
            model: drawn.model,
            started_at: Some(now),
            ..Round::default()
        })
    }

    pub async fn daily_words(&self) -> Result<Vec<String>> {
        let request = ListDailyWordsRequest {
            language: self.game.language.into(),
        };
        Ok(self
            .limited(self.client().list_daily_words(request))
            .await?
            .words)
    }

    /// The vocabulary's spelling of a word, if it has one.
    pub async fn canonical(&self, word: &str) -> Result<Option<String>> {
        Ok(self.score_words(word, Vec::new()).await?.canonical_target)
    }

    /// Checks a word that a player chose for a room, or an editor for a day.
    pub async fn chosen_word(&self, typed: &str, denied: &DeniedList) -> Result<String> {
        let refuse = |reason: &str, message: &str| {
            Reason::InvalidWord.because(message).with("reason", reason)
        };
        let word = self.game.normalize(typed)?;
        let canonical = self.canonical(&word).await?;
        let is_barred = |form: &String| {
            denied.holds(form) || is_offensive_in(self.game.language, &form.to_lowercase())
        };
        if is_barred(&word) || canonical.as_ref().is_some_and(is_barred) {
            return Err(refuse("offensive", "that word would offend other players"));
        }
        canonical.ok_or_else(|| refuse("unknown", "that word is not in the vocabulary"))
    }

    async fn suggestions(&self, word: &str) -> Result<Vec<String>> {
        let request = SuggestWordsRequest {
            language: self.game.language.into(),
            word: word.into(),
        };
        let reply = self.limited(self.client().suggest_words(request)).await?;
        Ok(self.denied_today().await.remove_from(reply.words))
    }

    /// Asks for a word's score now, so that [`score`](Self::score) has the reply at once.
    pub async fn prepare(&self, target: &str, word: &str) {
        // A failure is told then, if the move needs a score at all.
        let _ = self.score_words(target, vec![word.into()]).await;
    }

    /// Scores words in a round, first rescoring its guesses if the model has changed.
    /// Returns the target's canonical form too, or `None` if the model does not know it.
    pub async fn score(
        &self,
        round: &mut Round,
        words: Vec<String>,
    ) -> Result<Option<(String, Vec<WordScore>)>> {
        let reply = self.score_words(&round.target, words).await?;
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

    /// Scores a word that the vectors lack, if the operator has given it the meaning of another.
    pub async fn score_allowed(&self, round: &mut Round, word: &str) -> Result<Option<WordScore>> {
        let request = FindMeaningRequest {
            language: self.game.language.into(),
            word: word.into(),
            is_guess: self.occasion != Occasion::Preview,
            is_unranked: self.occasion != Occasion::Daily,
        };
        let Some(like) = self.shared.rules.find_meaning(request).await else {
            return Ok(None);
        };
        let scores = self.score(round, vec![like]).await?;
        let score = scores.and_then(|(_, mut scores)| scores.pop());
        let known = score.filter(|score| score.canonical.is_some());
        Ok(known.map(|score| WordScore {
            canonical: Some(word.into()),
            similarity: score.similarity.min(NEAREST_SIMILARITY),
            position: score.position.map(|position| position.max(1)),
            is_synonym: score.is_synonym || score.position == Some(0),
            ..WordScore::default()
        }))
    }

    /// The target's nearest words, by the model that scored the round.
    pub async fn neighbors(&self, round: &Round, count: usize) -> Result<Vec<WordScore>> {
        let reply = self.neighbors_by_any_model(&round.target, count).await?;
        same_model(round, &reply.model)?;
        Ok(reply.neighbors)
    }

    /// For an ending, which any model can serve.
    async fn nearest_to_show(&self, word: &str, count: usize) -> Result<Vec<WordScore>> {
        let mut nearest = self.neighbors_by_any_model(word, count).await?.neighbors;
        let denied = self.denied_today().await;
        nearest.retain(|near| !denied.holds(near.canonical()));
        Ok(nearest)
    }

    pub async fn denied_today(&self) -> Arc<DeniedList> {
        self.shared.rules.denied_today(self.game.language).await
    }

    async fn neighbors_by_any_model(
        &self,
        word: &str,
        count: usize,
    ) -> Result<ListNeighborsResponse> {
        let request = ListNeighborsRequest {
            language: self.game.language.into(),
            word: word.into(),
            count: count as u32,
        };
        self.limited(self.client().list_neighbors(request)).await
    }

    /// A guess that the new model lacks still counts, at the cold end of the board.
    async fn rescore(&self, round: &mut Round) -> Result<()> {
        let words: Vec<String> = round
            .guesses
            .iter()
            .map(|guess| guess.canonical.clone())
            .collect();
        let mut scores = Vec::new();
        for words in words.chunks(MAX_WORDS_A_CALL) {
            let reply = self.score_words(&round.target, words.into()).await?;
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

    async fn score_words(&self, target: &str, words: Vec<String>) -> Result<ScoreWordsResponse> {
        let request = ScoreWordsRequest {
            language: self.game.language.into(),
            target: target.into(),
            words,
        };
        if let Some((last, reply)) = &*self.last.lock()
            && *last == request
        {
            return reply.clone();
        }
        let reply = self
            .limited(self.client().score_words(request.clone()))
            .await;
        *self.last.lock() = Some((request, reply.clone()));
        reply
    }

    fn client(&self) -> SimilarityProxyServiceClient<Channel> {
        self.shared.client.clone()
    }

    async fn limited<T>(
        &self,
        call: impl Future<Output = Result<tonic::Response<T>, tonic::Status>>,
    ) -> Result<T> {
        let time_left = TIME_LIMIT.saturating_sub(self.started.elapsed());
        deadline::within(time_left, async { Ok(call.await?.into_inner()) }).await
    }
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
