//! A duel from one seat. It never holds the seed.

use wordhall_proto::common::v1::{Board, Play};
use wordhall_proto::duel_game::v1::*;
use wordhall_rules::snake::{self, Outcome};
use wordhall_runtime::{Result, site_name};

use crate::duel::{Move, Phase, StoredDuel};
use crate::store::WithRematch;

const LEVELS: [(Level, snake::Level); 3] = [
    (Level::Easy, snake::Level::Easy),
    (Level::Normal, snake::Level::Normal),
    (Level::Hard, snake::Level::Hard),
];

pub fn rules_level(level: Level) -> Option<snake::Level> {
    LEVELS
        .into_iter()
        .find(|&(listed, _)| listed == level)
        .map(|(_, level)| level)
}

/// Whether anybody with the invitation may take the second seat.
pub fn is_open(duel: &StoredDuel) -> bool {
    matches!(duel.phase, Phase::Waiting { .. }) && duel.seats[1].player_id.is_empty()
}

pub fn for_player(stored: &WithRematch, player_id: &str) -> Result<Duel> {
    let seat = stored.duel.seat_of(player_id)?;
    let mut view = duel(&stored.duel, seat);
    if let Some(rematch) = &stored.rematch {
        let playing = rematch.is_running().then_some(RematchOffer::Playing);
        view.rematch_offer = offer(rematch, seat).or(playing).map(Into::into);
    }
    Ok(view)
}

/// Whose offer a duel is, while it is a rematch that waits.
fn offer(duel: &StoredDuel, seat: usize) -> Option<RematchOffer> {
    match duel.phase {
        Phase::Waiting { .. } if is_open(duel) => None,
        Phase::Waiting { seat: awaited } if awaited == seat => Some(RematchOffer::Theirs),
        Phase::Waiting { .. } => Some(RematchOffer::Mine),
        Phase::Cancelled | Phase::Started => None,
    }
}

pub fn duel(duel: &StoredDuel, seat: usize) -> Duel {
    let steering = duel.steering.as_deref();
    let mut turns = Vec::new();
    let game = duel.replay(|mover, play, game| {
        let play = play.map(|(word, play)| Play::of(word.into(), play));
        turns.push(Turn {
            mine: mover == seat,
            play,
            board: Some(Board::seen_from(&game.board, seat).steered_by(steering)),
        });
    });
    let status = match (duel.phase, game.outcome()) {
        (Phase::Waiting { .. }, _) => DuelStatus::Waiting,
        (Phase::Cancelled, _) => DuelStatus::Cancelled,
        (_, None) => DuelStatus::Playing,
        (_, Some(Outcome::Draw)) => DuelStatus::Drawn,
        (_, Some(Outcome::Winner(winner))) if winner == seat => DuelStatus::Won,
        (_, Some(Outcome::Winner(_))) => DuelStatus::Lost,
    };
    let side = |seat: usize| Side {
        name: duel.seats[seat].name.clone(),
        score: game.scores[seat],
        lives: game.lives[seat],
        resigned: duel.moves.last() == Some(&Move::Resigned { seat }),
    };
    Duel {
        duel_id: duel.id.clone(),
        language: duel.language.clone(),
        status: status.into(),
        level: LEVELS
            .into_iter()
            .find(|&(_, level)| Some(level) == duel.level)
            .map(|(level, _)| level.into()),
        me: Some(side(seat)),
        opponent: Some(side(1 - seat)),
        board: Some(Board::seen_from(&game.board, seat).steered_by(steering)),
        turn: turns.len() as u32 + 1,
        turns,
        my_turn: status == DuelStatus::Playing && game.mover() == seat,
        deadline: duel.deadline(),
        invite_code: is_open(duel).then(|| duel.invite_code.clone()),
        rematch_id: duel.rematch_id.clone(),
        created_at: duel.created_at,
        share_text: wordhall_rules::share::duel(&game, seat).map(site_name::brand),
        is_declined: duel.is_declined && status == DuelStatus::Cancelled,
        rematch_offer: offer(duel, seat).map(Into::into),
        turn_seconds: duel.level.is_none().then_some((duel.turn_ms / 1000) as u32),
    }
}
