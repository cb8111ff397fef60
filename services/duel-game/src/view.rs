//! A duel from one seat. It never holds the seed.

use wordhall_proto::common::v1::{Board, Play};
use wordhall_proto::duel_game::v1::*;
use wordhall_rules::snake::{self, Outcome};
use wordhall_runtime::Result;

use crate::record::{Move, Phase, Record};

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
pub fn is_open(record: &Record) -> bool {
    matches!(record.phase, Phase::Waiting { .. }) && record.seats[1].player_id.is_empty()
}

pub fn for_player(record: &Record, player_id: &str) -> Result<Option<Duel>> {
    Ok(Some(duel(record, record.seat_of(player_id)?)))
}

pub fn duel(record: &Record, seat: usize) -> Duel {
    let mut turns = Vec::new();
    let game = record.replay(|mover, play, game| {
        let play = play.map(|(word, play)| Play::of(word.into(), play));
        turns.push(Turn {
            mine: mover == seat,
            play,
            board: Some(Board::seen_from(&game.board, seat)),
        });
    });
    let status = match (record.phase, game.outcome()) {
        (Phase::Waiting { .. }, _) => DuelStatus::Waiting,
        (Phase::Cancelled, _) => DuelStatus::Cancelled,
        (_, None) => DuelStatus::Playing,
        (_, Some(Outcome::Draw)) => DuelStatus::Drawn,
        (_, Some(Outcome::Winner(winner))) if winner == seat => DuelStatus::Won,
        (_, Some(Outcome::Winner(_))) => DuelStatus::Lost,
    };
    let side = |seat: usize| Side {
        name: record.seats[seat].name.clone(),
        score: game.scores[seat],
        lives: game.lives[seat],
        resigned: record.moves.last() == Some(&Move::Resigned { seat }),
    };
    Duel {
        duel_id: record.id.clone(),
        language: record.language.clone(),
        status: status.into(),
        level: LEVELS
            .into_iter()
            .find(|&(_, level)| Some(level) == record.level)
            .map(|(level, _)| level.into()),
        me: Some(side(seat)),
        opponent: Some(side(1 - seat)),
        board: Some(Board::seen_from(&game.board, seat)),
        turn: turns.len() as u32 + 1,
        turns,
        my_turn: status == DuelStatus::Playing && game.mover() == seat,
        deadline: record.deadline(),
        invite_code: is_open(record).then(|| record.invite_code.clone()),
        rematch_id: record.rematch_id.clone(),
        created_at: record.created_at,
        share_text: wordhall_rules::share::duel(&game, seat),
    }
}
