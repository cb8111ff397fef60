//! What a guess, a hint and giving up do to a round. Nothing here is stored yet.

use serde::{Deserialize, Serialize};
use wordhall_proto::doantu_game::v1::Outcome;
use wordhall_proto::similarity_proxy::v1::WordScore;
use wordhall_rules::doantu::{Guess, RANKED_NEIGHBORS, Round, RoundFull, Verdict};
use wordhall_runtime::{Reason, Result};

use crate::scorer::Scorer;
use crate::store::endless::SubjectState;
use crate::variant::GameVariant;

pub enum Move {
    /// Normalised.
    Guess(String),
    Hint,
    GiveUp,
}

impl Move {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Guess(_) => "guess",
            Self::Hint => "hint",
            Self::GiveUp => "giveup",
        }
    }
}

/// What a move did. It is stored under the request's id, and answers that request again.
#[derive(Default, Serialize, Deserialize)]
pub struct Receipt {
    pub outcome: i32,
    /// With its place in the round.
    pub guess: Option<(Guess, usize)>,
    /// The round, if this move ended it.
    pub ended: Option<Round>,
}

impl Receipt {
    pub fn of(outcome: Outcome, round: &Round, index: usize) -> Self {
        Self {
            guess: Some((round.guesses[index].clone(), index)),
            ..only(outcome)
        }
    }

    pub fn outcome(&self) -> Outcome {
        Outcome::try_from(self.outcome).unwrap_or_default()
    }
}

pub struct Mover {
    pub game: GameVariant,
    pub scorer: Scorer,
    pub now: i64,
}

impl Mover {
    /// Moves in an endless round. `player_id` is given where several share it.
    pub async fn apply(
        &mut self,
        state: &mut SubjectState,
        action: &Move,
        player_id: Option<&String>,
    ) -> Result<Receipt> {
        let (mut round, receipt) = match action {
            Move::Guess(word) => {
                let mut round = self.active_or_new(state).await?;
                let receipt = self.guess(&mut round, word).await?;
                (round, receipt)
            }
            Move::Hint => {
                let mut round = self.active_or_new(state).await?;
                let receipt = self.hint(&mut round).await?;
                (round, receipt)
            }
            Move::GiveUp => {
                let round = state.round.take().filter(|round| !round.solved);
                let round =
                    round.ok_or_else(|| Reason::NoRound.because("there is no round to give up"))?;
                state.stats.record(&round, self.now);
                state.given_up = Some(round.clone());
                return Ok(Receipt {
                    ended: Some(round),
                    ..Receipt::default()
                });
            }
        };
        if let (Outcome::Scored | Outcome::Solved, Some(added)) =
            (receipt.outcome(), round.guesses.last_mut())
        {
            added.player_id = player_id.cloned();
        }
        if receipt.outcome() == Outcome::RoundDropped {
            round = self
                .scorer
                .new_round(&state.stats.recent_targets, self.now)
                .await?;
        }
        if round.solved {
            state.stats.record(&round, self.now);
        }
        let ended = round.solved.then(|| round.clone());
        state.round = Some(round);
        Ok(Receipt { ended, ..receipt })
    }

    async fn active_or_new(&mut self, state: &mut SubjectState) -> Result<Round> {
        match state.round.take().filter(|round| !round.solved) {
            Some(round) => Ok(round),
            None => {
                self.scorer
                    .new_round(&state.stats.recent_targets, self.now)
                    .await
            }
        }
    }

    pub async fn guess(&mut self, round: &mut Round, word: &str) -> Result<Receipt> {
        if let Some(verdict) = round.guess_by_spelling(self.game.orthography(), word) {
            return receipt(Ok(verdict), round);
        }
        let Some((canonical_target, mut scores)) =
            self.scorer.score(round, vec![word.into()]).await?
        else {
            return Ok(only(Outcome::RoundDropped));
        };
        let score = scores.pop().unwrap_or_default();
        let Some(canonical) = score.canonical else {
            return Ok(only(Outcome::NotInVocabulary));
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
        receipt(
            round.guess_scored(self.game.orthography(), guess, &canonical_target),
            round,
        )
    }

    pub async fn hint(&mut self, round: &mut Round) -> Result<Receipt> {
        if self.scorer.score(round, Vec::new()).await?.is_none() {
            return Ok(only(Outcome::RoundDropped));
        }
        let mut neighbors = self.scorer.neighbors(round, RANKED_NEIGHBORS).await?;
        round.learn_ranks(
            self.game.orthography(),
            neighbors.iter().map(|near| near.canonical()),
        );
        let is_fit = |near: &&WordScore| {
            !near.is_poor_hint && !round.gives_away(self.game.orthography(), near.canonical())
        };
        let ranks = neighbors.iter().filter(is_fit).filter_map(|near| near.rank);
        let rank = round
            .choose_hint(ranks)
            .ok_or_else(|| Reason::NoHint.because("no hint is nearer than your best word"))?;
        let near = neighbors.swap_remove(rank as usize - 1);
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
        receipt(round.add(hint), round)
    }
}

fn receipt(verdict: Result<Verdict, RoundFull>, round: &Round) -> Result<Receipt> {
    let (outcome, index) = match verdict.map_err(|full| Reason::LimitReached.because(full))? {
        Verdict::Solved(index) => (Outcome::Solved, index),
        Verdict::Scored(index) => (Outcome::Scored, index),
        Verdict::Repeat(index) => (Outcome::AlreadyGuessed, index),
    };
    Ok(Receipt::of(outcome, round, index))
}

fn only(outcome: Outcome) -> Receipt {
    Receipt {
        outcome: outcome.into(),
        ..Receipt::default()
    }
}
