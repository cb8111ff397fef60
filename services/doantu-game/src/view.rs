use wordhall_proto::doantu_game::v1::{Ending, Round, ScoredWord};
use wordhall_proto::similarity_proxy::v1::WordScore;
use wordhall_rules::doantu::{self, Guess, on_board, warmth};
use wordhall_rules::share;
use wordhall_runtime::Secret;

use crate::moves::Receipt;
use crate::variant::GameVariant;

const WARMEST_SHOWN: usize = 100;

/// Derived, since other bots' rounds have no id. The secret keeps it from telling the target.
pub fn round_id(secret: &Secret, round: &doantu::Round) -> String {
    let name = format!("{} {}", round.started_at.unwrap_or_default(), round.target);
    format!("{:016x}", secret.derive_number("round id", &name))
}

pub fn round(secret: &Secret, round: &doantu::Round) -> Round {
    let shown = on_board(round.by_warmth(), WARMEST_SHOWN, |position| {
        position + 1 == round.guesses.len()
    });
    Round {
        guess_count: round.guess_count(),
        hint_count: round.hint_count(),
        guesses: shown
            .into_iter()
            .map(|position| word(&round.guesses[position], position))
            .collect(),
        started_at: round.started_at.unwrap_or_default(),
        solved: round.solved,
        round_id: round_id(secret, round),
    }
}

pub fn word(guess: &Guess, position: usize) -> ScoredWord {
    let Guess {
        word,
        canonical,
        similarity,
        rank,
        hint,
    } = guess.clone();
    ScoredWord {
        word,
        canonical,
        similarity,
        warmth: warmth(similarity),
        rank,
        number: position as u32 + 1,
        hint,
    }
}

pub fn receipt_word(receipt: &Receipt) -> Option<ScoredWord> {
    receipt
        .guess
        .as_ref()
        .map(|(guess, position)| word(guess, *position))
}

pub fn ending(game: GameVariant, round: &doantu::Round, nearest: Vec<WordScore>) -> Ending {
    let near = |score: WordScore| ScoredWord {
        word: score.canonical().into(),
        canonical: score.canonical().into(),
        similarity: score.similarity,
        warmth: warmth(score.similarity),
        rank: score.rank,
        number: 0,
        hint: false,
    };
    Ending {
        target: round.target.clone(),
        guess_count: round.guess_count(),
        nearest: nearest.into_iter().map(near).collect(),
        share_text: share::doantu(game.title, round),
    }
}
