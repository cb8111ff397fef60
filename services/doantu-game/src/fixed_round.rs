//! A round that no other follows: a day's, or a room's.

use serde::{Deserialize, Serialize};
use wordhall_proto::doantu_game::v1::{Outcome, Status};
use wordhall_rules::doantu::{Guess, Round};
use wordhall_runtime::{Reason, Result};

use crate::moves::{Move, Mover, Receipt};

/// A retry comes at once. An older guess that is sent again is a repeat, which costs nothing.
const GUESSES_REMEMBERED: usize = 4;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct FixedRound {
    pub round: Round,
    /// When it was solved or given up.
    pub ended_at: Option<i64>,
    pub moves: Vec<RememberedMove>,
}

/// Answers a request that is sent again.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RememberedMove {
    id: u64,
    /// Its place among the guesses, unless it gave up.
    index: Option<usize>,
}

/// A move, as one request asks for it.
pub struct MoveRequest {
    pub action: Move,
    /// Stands for the player, the kind of move and the request's id.
    pub id: u64,
    /// It names a round, and is refused as stale if that is over.
    pub names_round: bool,
    /// Set in a round that several share.
    pub player_id: Option<String>,
}

pub struct Played {
    pub receipt: Receipt,
    /// The round has to be stored.
    pub is_change: bool,
}

impl FixedRound {
    pub fn new(target: String) -> Self {
        Self {
            round: Round {
                target,
                ..Round::default()
            },
            ..Self::default()
        }
    }

    pub fn status(&self) -> Status {
        match self.ended_at {
            None => Status::Playing,
            Some(_) if self.round.solved => Status::Solved,
            Some(_) => Status::GaveUp,
        }
    }

    /// What a request did, if it has been made before.
    pub fn earlier_receipt(&self, request: &MoveRequest) -> Option<Receipt> {
        let earlier = self.moves.iter().find(|earlier| earlier.id == request.id)?;
        let Some(index) = earlier.index else {
            return Some(Receipt::default());
        };
        let has_solved = self.round.solved && index + 1 == self.round.guesses.len();
        let outcome = if has_solved {
            Outcome::Solved
        } else {
            Outcome::Scored
        };
        Some(Receipt::of(outcome, &self.round, index))
    }

    pub async fn play(&mut self, mover: &mut Mover, request: &MoveRequest) -> Result<Played> {
        if let Some(receipt) = self.earlier_receipt(request) {
            return Ok(Played {
                receipt,
                is_change: false,
            });
        }
        if self.ended_at.is_some() {
            let reason = if request.names_round {
                Reason::StaleMove
            } else {
                Reason::GameOver
            };
            return Err(reason.because("this round is over"));
        }
        let count_before = self.round.guesses.len();
        let receipt = match &request.action {
            Move::Guess(word) => mover.guess(&mut self.round, word).await?,
            Move::Hint => mover.hint(&mut self.round).await?,
            Move::GiveUp => Receipt::default(),
        };
        require_word(&receipt)?;
        let gives_up = matches!(request.action, Move::GiveUp);
        let added = (self.round.guesses.len() > count_before).then_some(count_before);
        if let Some(index) = added {
            self.round.guesses[index]
                .player_id
                .clone_from(&request.player_id);
        }
        let is_change = gives_up || added.is_some();
        if is_change {
            self.round.started_at.get_or_insert(mover.now);
            self.ended_at = (gives_up || self.round.solved).then_some(mover.now);
            self.remember(request.id, added);
        }
        Ok(Played { receipt, is_change })
    }

    /// Scores a word once the round is over, and leaves the round as it is.
    pub async fn try_word(&self, mover: &mut Mover, word: &str) -> Result<Receipt> {
        let mut scratch = self.round.clone();
        let receipt = mover.guess(&mut scratch, word).await?;
        require_word(&receipt)?;
        Ok(match receipt.outcome() {
            Outcome::Solved => Receipt {
                outcome: Outcome::Scored.into(),
                ..receipt
            },
            _ => receipt,
        })
    }

    /// Hints are never forgotten, since one that is taken again would be another hint.
    fn remember(&mut self, id: u64, index: Option<usize>) {
        self.moves.push(RememberedMove { id, index });
        let guesses: &[Guess] = &self.round.guesses;
        let is_kept =
            |index: usize| guesses[index].hint || index + GUESSES_REMEMBERED >= guesses.len();
        self.moves
            .retain(|earlier| earlier.index.is_none_or(is_kept));
    }
}

/// An endless round would begin again with another word, which these cannot.
fn require_word(receipt: &Receipt) -> Result<()> {
    if receipt.outcome() == Outcome::RoundDropped {
        return Err(Reason::WordGone
            .because("the vocabulary has changed and lacks this round's word; no streak suffers"));
    }
    Ok(())
}
