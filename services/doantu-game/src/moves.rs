//! What a guess, a hint and giving up do to a round of any kind. Nothing here is stored yet.

use wordhall_proto::doantu_game::v1::Outcome;
use wordhall_proto::similarity_proxy::v1::WordScore;
use wordhall_rules::doantu::{Guess, RANKED_NEIGHBORS, Round, RoundFull, Verdict};
use wordhall_runtime::{Reason, Result};

use crate::scorer::Scorer;

pub enum Move {
    /// Normalised.
    Guess(String),
    Hint,
    GiveUp,
}

/// What a move did.
#[derive(Default)]
pub struct Receipt {
    /// Unspecified for giving up.
    pub outcome: Outcome,
    /// The place of its guess in the round.
    pub index: Option<usize>,
}

impl Receipt {
    fn only(outcome: Outcome) -> Self {
        Self {
            outcome,
            index: None,
        }
    }

    fn of(verdict: Result<Verdict, RoundFull>) -> Result<Self> {
        let (outcome, index) = match verdict.map_err(|full| Reason::LimitReached.because(full))? {
            Verdict::Solved(index) => (Outcome::Solved, index),
            Verdict::Scored(index) => (Outcome::Scored, index),
            Verdict::Repeat(index) => (Outcome::AlreadyGuessed, index),
        };
        Ok(Self {
            outcome,
            index: Some(index),
        })
    }

    pub fn adds_guess(&self) -> bool {
        matches!(self.outcome, Outcome::Scored | Outcome::Solved)
    }
}

impl Move {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Guess(_) => "guess",
            Self::Hint => "hint",
            Self::GiveUp => "giveup",
        }
    }

    /// Giving up leaves the round as it is, for its keeper to end.
    pub async fn apply(&self, round: &mut Round, scorer: &Scorer) -> Result<Receipt> {
        match self {
            Self::Guess(word) => guess(round, word, scorer).await,
            Self::Hint => hint(round, scorer).await,
            Self::GiveUp => Ok(Receipt::default()),
        }
    }
}

async fn guess(round: &mut Round, word: &str, scorer: &Scorer) -> Result<Receipt> {
    let orthography = scorer.game.orthography();
    if let Some(verdict) = round.guess_by_spelling(orthography, word) {
        return Receipt::of(Ok(verdict));
    }
    let Some((canonical_target, mut scores)) = scorer.score(round, vec![word.into()]).await? else {
        return Ok(Receipt::only(Outcome::RoundDropped));
    };
    let mut score = scores.pop().unwrap_or_default();
    if score.canonical.is_none() {
        score = scorer.score_allowed(round, word).await?.unwrap_or_default();
    }
    let Some(canonical) = score.canonical else {
        return Ok(Receipt::only(Outcome::NotInVocabulary));
    };
    let guess = Guess {
        word: word.into(),
        canonical,
        similarity: score.similarity,
        rank: score.rank,
        position: score.position,
        is_synonym: score.is_synonym,
        ..Guess::default()
    };
    Receipt::of(round.guess_scored(orthography, guess, &canonical_target))
}

async fn hint(round: &mut Round, scorer: &Scorer) -> Result<Receipt> {
    let orthography = scorer.game.orthography();
    if scorer.score(round, Vec::new()).await?.is_none() {
        return Ok(Receipt::only(Outcome::RoundDropped));
    }
    let mut neighbors = scorer.neighbors(round, RANKED_NEIGHBORS).await?;
    round.learn_ranks(orthography, neighbors.iter().map(|near| near.canonical()));
    let denied = scorer.denied_today().await;
    let is_fit = |near: &&WordScore| {
        let word = near.canonical();
        !near.is_function_word && !denied.holds(word) && !round.gives_away(orthography, word)
    };
    let fit = Vec::from_iter(neighbors.iter().filter(is_fit));
    let good = fit.iter().filter(|near| !near.is_poor_hint);
    let rank = round
        .choose_hint(good.filter_map(|near| near.rank))
        .or_else(|| round.choose_hint(fit.iter().filter_map(|near| near.rank)))
        .ok_or_else(|| Reason::NoHint.because("no hint is nearer than your best word"))?;
    add_hint(round, neighbors.swap_remove(rank as usize - 1))
}

/// The first of an editor's hints that is nearer than the best word so far.
pub async fn editors_hint(
    round: &mut Round,
    hints: &[String],
    scorer: &Scorer,
) -> Result<Option<Receipt>> {
    let scores = scorer
        .score(round, hints.into())
        .await?
        .unwrap_or_default()
        .1;
    let is_nearer = |hint: &WordScore| {
        let is_further = |guess: &Guess| guess.similarity < hint.similarity;
        hint.canonical.is_some() && round.guesses.iter().all(is_further)
    };
    let hint = scores.into_iter().find(is_nearer);
    hint.map(|hint| add_hint(round, hint)).transpose()
}

fn add_hint(round: &mut Round, near: WordScore) -> Result<Receipt> {
    let word = near.canonical.unwrap_or_default();
    let hint = Guess {
        canonical: word.clone(),
        word,
        similarity: near.similarity,
        rank: near.rank,
        position: near.position,
        hint: true,
        ..Guess::default()
    };
    Receipt::of(round.add(hint))
}
