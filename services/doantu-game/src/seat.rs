use wordhall_proto::common::v1::Player;
use wordhall_proto::doantu_game::v1::Seat;
use wordhall_runtime::{Reason, Result, input};

use crate::endless::store::subject_of;
use crate::variant::GameVariant;

/// Who plays which game, and at whose round.
pub struct CheckedSeat {
    pub game: GameVariant,
    pub player: Player,
    pub chat_id: Option<i64>,
    pub subject: String,
}

impl CheckedSeat {
    /// For daily rounds and rooms, which a group cannot share.
    pub fn own(seat: Option<Seat>) -> Result<Self> {
        let seat = Self::of(seat)?;
        if seat.chat_id.is_some() {
            return Err(Reason::InvalidRequest.because("only an endless round takes a chat_id"));
        }
        Ok(seat)
    }

    pub fn at_own_round(&self) -> Self {
        Self {
            game: self.game,
            player: self.player.clone(),
            chat_id: None,
            subject: subject_of(&self.player),
        }
    }

    pub fn of(seat: Option<Seat>) -> Result<Self> {
        let seat = input::required("seat", seat)?;
        let game = GameVariant::of(seat.variant())?;
        let player = input::player(seat.player)?;
        let subject = match seat.chat_id {
            Some(chat_id) => chat_id.to_string(),
            None => subject_of(&player),
        };
        Ok(Self {
            game,
            player,
            chat_id: seat.chat_id,
            subject,
        })
    }
}
