//! From stored values to messages.

use wordhall_proto::doantu_game::v1::*;
use wordhall_proto::leaderboard::v1::Evidence;
use wordhall_proto::similarity_proxy::v1::WordScore;
use wordhall_rules::daily::Summary;
use wordhall_rules::doantu::{self, FixedRound, Guess, on_board, warmth};
use wordhall_rules::share;
use wordhall_runtime::{Secret, site_name};

use crate::moves::Receipt;
use crate::variant::GameVariant;

pub const WARMEST_SHOWN: usize = 100;

/// Derived, since other bots' rounds have no id. The secret keeps it from telling the target.
pub fn round_id(secret: &Secret, round: &doantu::Round) -> String {
    let name = format!("{} {}", round.started_at.unwrap_or_default(), round.target);
    format!("{:016x}", secret.derive_number("round id", &name))
}

pub fn round(secret: &Secret, round: &doantu::Round) -> Round {
    Round {
        guess_count: round.guess_count(),
        hint_count: round.hint_count(),
        guesses: board(round, |index| word(round, index)),
        started_at: round.started_at.unwrap_or_default(),
        solved: round.solved,
        round_id: round_id(secret, round),
    }
}

pub fn status(summary: Summary) -> Status {
    match summary.ended_at {
        None => Status::Playing,
        Some(_) if summary.is_won => Status::Solved,
        Some(_) => Status::GaveUp,
    }
}

/// The warmest guesses and the latest, each shown by `show` from its place in the round.
pub fn board(round: &doantu::Round, show: impl Fn(usize) -> ScoredWord) -> Vec<ScoredWord> {
    let is_latest = |index: &usize| index + 1 == round.guesses.len();
    let listed = on_board(round.by_warmth(), WARMEST_SHOWN, is_latest);
    listed.into_iter().map(show).collect()
}

/// More digits could be matched against the nearest words of a room, and so give the day's word away.
pub fn daily_word(fixed: &FixedRound, index: usize) -> ScoredWord {
    let mut word = word(&fixed.round, index);
    if fixed.ended_at.is_none() {
        word.similarity = (word.similarity * 100.0).round() / 100.0;
    }
    word
}

pub fn word(round: &doantu::Round, index: usize) -> ScoredWord {
    let guess = &round.guesses[index];
    ScoredWord {
        word: guess.word.clone(),
        canonical: guess.canonical.clone(),
        similarity: guess.similarity,
        warmth: warmth(guess.similarity),
        rank: guess.rank,
        number: (round.forgotten.moves() + index + 1) as u32,
        hint: guess.hint,
        position: guess.known_position(),
        same_meaning: guess.is_synonym.then_some(true),
        player_name: None,
        is_mine: None,
    }
}

pub fn receipt_word(receipt: &Receipt, round: &doantu::Round) -> Option<ScoredWord> {
    receipt.index.map(|index| word(round, index))
}

pub fn ending(game: GameVariant, round: &doantu::Round, nearest: Vec<WordScore>) -> Ending {
    let near = |score: WordScore| ScoredWord {
        word: score.canonical().into(),
        canonical: score.canonical().into(),
        similarity: score.similarity,
        warmth: warmth(score.similarity),
        rank: score.rank,
        position: score.position,
        ..ScoredWord::default()
    };
    let step = |guess: &Guess| Step {
        word: guess.canonical.clone(),
        position: guess.known_position(),
        hint: guess.hint,
    };
    Ending {
        target: round.target.clone(),
        guess_count: round.guess_count(),
        nearest: nearest.into_iter().map(near).collect(),
        share_text: site_name::brand(share::round(game.title, game.language, round)),
        path: round.guesses.iter().map(step).collect(),
        spread: None,
        streak: None,
        date: None,
    }
}

/// Whoever came nearest first. The solving guess does not count, but its player is listed.
pub fn round_players(round: &doantu::Round) -> Vec<RoundPlayer> {
    let is_solving = |index: usize| round.solved && index + 1 == round.guesses.len();
    let mut order = round.by_warmth();
    order.sort_by_key(|&index| is_solving(index));
    let mut players: Vec<RoundPlayer> = Vec::new();
    for index in order {
        let guess = &round.guesses[index];
        if let Some(player_id) = guess.player_id.as_ref().filter(|_| !guess.hint)
            && players.iter().all(|listed| listed.player_id != *player_id)
        {
            players.push(RoundPlayer {
                player_id: player_id.clone(),
                best: (!is_solving(index)).then(|| word(round, index)),
            });
        }
    }
    players
}

/// What the leaderboard needs to judge whether a round that has ended was played fairly.
pub fn evidence(round: &doantu::Round, ended_at: i64) -> Evidence {
    // The round's clock may start with its first guess.
    let typed = round.guesses.iter().skip(1).filter(|guess| !guess.hint);
    Evidence {
        is_flawless: false,
        origin: None,
        guesses: round.guess_count(),
        hints: round.hint_count(),
        letters_typed: typed.map(|guess| guess.word.chars().count() as u32).sum(),
        typing_ms: ended_at - round.started_at.unwrap_or_default(),
    }
}
