//! From stored values to messages.

use wordhall_proto::doantu_game::v1::*;
use wordhall_proto::similarity_proxy::v1::WordScore;
use wordhall_rules::doantu::{self, Guess, on_board, warmth};
use wordhall_rules::share;
use wordhall_runtime::{Secret, site_name};

use crate::moves::Receipt;
use crate::room;
use crate::variant::GameVariant;

const WARMEST_SHOWN: usize = 100;

/// Derived, since other bots' rounds have no id. The secret keeps it from telling the target.
pub fn round_id(secret: &Secret, round: &doantu::Round) -> String {
    let name = format!("{} {}", round.started_at.unwrap_or_default(), round.target);
    format!("{:016x}", secret.derive_number("round id", &name))
}

pub fn round(secret: &Secret, round: &doantu::Round) -> Round {
    Round {
        guess_count: round.guess_count(),
        hint_count: round.hint_count(),
        guesses: board(round, word),
        started_at: round.started_at.unwrap_or_default(),
        solved: round.solved,
        round_id: round_id(secret, round),
    }
}

/// The warmest guesses and the latest, each shown by `show` with its place in the round.
pub fn board(round: &doantu::Round, show: impl Fn(&Guess, usize) -> ScoredWord) -> Vec<ScoredWord> {
    let is_latest = |index: &usize| index + 1 == round.guesses.len();
    on_board(round.by_warmth(), WARMEST_SHOWN, is_latest)
        .into_iter()
        .map(|index| show(&round.guesses[index], index))
        .collect()
}

pub fn word(guess: &Guess, index: usize) -> ScoredWord {
    ScoredWord {
        word: guess.word.clone(),
        canonical: guess.canonical.clone(),
        similarity: guess.similarity,
        warmth: warmth(guess.similarity),
        rank: guess.rank,
        number: index as u32 + 1,
        hint: guess.hint,
        position: guess.known_position(),
        same_meaning: guess.is_synonym.then_some(true),
        player_name: None,
        is_mine: None,
    }
}

pub fn receipt_word(receipt: &Receipt) -> Option<ScoredWord> {
    let (guess, index) = receipt.guess.as_ref()?;
    Some(word(guess, *index))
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
        share_text: site_name::brand(share::doantu(game.title, round)),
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
                best: (!is_solving(index)).then(|| word(guess, index)),
            });
        }
    }
    players
}

pub fn room(room: &room::Room, viewer_id: &str) -> Room {
    let round = &room.fixed.round;
    let player = |member: &room::Member| {
        let guesses = (round.guesses.iter())
            .filter(|guess| !guess.hint && guess.player_id.as_ref() == Some(&member.id));
        RoomPlayer {
            name: member.name.clone(),
            is_me: member.id == viewer_id,
            is_maker: room.is_made_by(&member.id),
            guess_count: guesses.clone().count() as u32,
            best_position: guesses.filter_map(Guess::known_position).min(),
        }
    };
    let knows_word = room.is_word_chosen && room.is_made_by(viewer_id);
    Room {
        guess_count: round.guess_count(),
        hint_count: round.hint_count(),
        guesses: board(round, |_, index| word_in_room(room, index, viewer_id)),
        started_at: round.started_at.unwrap_or_default(),
        solved: round.solved,
        round_id: room.code.clone(),
        code: room.code.clone(),
        status: room.fixed.status().into(),
        players: room.members.iter().map(player).collect(),
        is_word_chosen: room.is_word_chosen,
        target: (knows_word || room.fixed.ended_at.is_some()).then(|| round.target.clone()),
        expires_at: room.expires_at,
    }
}

pub fn receipt_word_in_room(
    receipt: &Receipt,
    room: &room::Room,
    viewer_id: &str,
) -> Option<ScoredWord> {
    let (_, index) = receipt.guess.as_ref()?;
    Some(word_in_room(room, *index, viewer_id))
}

fn word_in_room(room: &room::Room, index: usize, viewer_id: &str) -> ScoredWord {
    let guess = &room.fixed.round.guesses[index];
    let player_id = guess.player_id.as_deref().unwrap_or_default();
    let name = room.member(player_id).map(|member| member.name.clone());
    ScoredWord {
        player_name: Some(name.unwrap_or_default()),
        is_mine: Some(player_id == viewer_id),
        ..word(guess, index)
    }
}
