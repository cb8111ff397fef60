//! A stored duel is its seed and its moves. The board is always replayed from them.

use serde::{Deserialize, Serialize};
use wordhall_proto::common::v1::Player;
use wordhall_proto::dictionary::v1::{Edition, Word};
use wordhall_rules::snake::{self, Duel, Illegal, Level, Play};
use wordhall_runtime::{Error, Reason, Result};

/// As long as the longest turn.
const FIRST_TURN_MS: i64 = 24 * 3_600_000;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    /// Empty for the AI, a free seat and a player who was erased.
    pub player_id: String,
    pub name: String,
    /// Of the last change to the player that was applied.
    pub revision: i64,
}

impl From<Player> for Seat {
    fn from(player: Player) -> Self {
        Self {
            player_id: player.id,
            name: player.name,
            revision: 0,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// With what the dictionary said of it, so that replaying needs no dictionary.
    Word {
        spelling: String,
        letters: String,
        rarities: Vec<u8>,
    },
    Missed,
    Resigned {
        seat: usize,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// For anybody with the invitation, or in a rematch for the player in this seat.
    Waiting {
        seat: usize,
    },
    Cancelled,
    Started,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredDuel {
    pub id: String,
    pub language: String,
    /// The day whose dictionary it uses.
    pub day: String,
    /// That dictionary's steering letters, where it has its own.
    #[serde(default)]
    pub steering: Option<String>,
    pub rules_version: u32,
    pub seed: u64,
    /// The seat that starts.
    pub first: usize,
    pub seats: [Seat; 2],
    /// The AI sits in seat 1.
    pub level: Option<Level>,
    pub turn_ms: i64,
    pub invite_code: String,
    pub phase: Phase,
    pub moves: Vec<Move>,
    pub rematch_id: Option<String>,
    /// In a duel that an earlier release began: only the host's first move was waited for.
    #[serde(default)]
    pub waits_for_host: bool,
    /// Each player's first turn is a long one, since they may not know yet that the duel has begun.
    #[serde(default)]
    pub waits_for_both: bool,
    /// The player who was awaited has turned it down.
    #[serde(default)]
    pub is_declined: bool,
    pub created_at: i64,
    /// Of its last move, or its start.
    pub played_at: i64,
    #[serde(skip)]
    pub version: i64,
}

impl StoredDuel {
    pub fn edition(&self) -> Option<Edition> {
        Some(Edition {
            language: self.language.clone(),
            date: self.day.clone(),
            preview: false,
        })
    }

    /// To anybody else a duel does not exist. After a link one player may hold both seats, and then
    /// has the mover's.
    pub fn seat_of(&self, player_id: &str) -> Result<usize> {
        let mover = self.game().mover();
        [mover, 1 - mover]
            .into_iter()
            .find(|&seat| !player_id.is_empty() && self.seats[seat].player_id == player_id)
            .ok_or_else(unknown_duel)
    }

    pub fn game(&self) -> Duel {
        self.replay(|_, _, _| {})
    }

    /// Shows `observe` each turn: who had it, their word if they played one, and the game after it.
    pub fn replay(&self, mut observe: impl FnMut(usize, Option<(&str, Play)>, &Duel)) -> Duel {
        let mut game = Duel::new(self.seed, self.first);
        for stored in &self.moves {
            let mover = game.mover();
            match (stored, apply(&mut game, stored)) {
                (Move::Word { spelling, .. }, Ok(play)) => {
                    observe(mover, Some((spelling, play)), &game)
                }
                (Move::Missed, Ok(_)) => observe(mover, None, &game),
                _ => {}
            }
        }
        game
    }

    pub fn is_running(&self) -> bool {
        matches!(self.phase, Phase::Started) && self.game().outcome().is_none()
    }

    pub fn is_over(&self) -> bool {
        self.game().outcome().is_some()
    }

    pub fn deadline(&self) -> Option<i64> {
        if self.level.is_some() || !self.is_running() {
            return None;
        }
        let is_waiting = (self.waits_for_both && self.moves.len() < 2)
            || (self.waits_for_host && self.moves.is_empty());
        let allowed = if is_waiting {
            FIRST_TURN_MS
        } else {
            self.turn_ms
        };
        Some(self.played_at + allowed)
    }

    /// Starts the duel, now that the awaited player has accepted it.
    pub fn accept(&mut self, now: i64) {
        self.waits_for_both = true;
        self.begin_turn(now);
    }

    /// Deadlines need no timer: whoever reads a duel works out the turns that were missed since it
    /// was stored.
    pub fn catch_up(&mut self, now: i64) {
        while let Some(deadline) = self.deadline().filter(|&deadline| deadline <= now) {
            self.push(Move::Missed, deadline);
        }
    }

    pub fn play(&mut self, word: Word, now: i64) -> Result<(), Illegal> {
        self.game().play(&word.clone().into())?;
        self.push(
            Move::Word {
                spelling: word.spelling,
                letters: word.letters,
                rarities: word.rarities,
            },
            now,
        );
        Ok(())
    }

    pub fn resign(&mut self, seat: usize, now: i64) {
        match self.phase {
            Phase::Waiting { seat: awaited } => {
                self.phase = Phase::Cancelled;
                self.is_declined = seat == awaited;
            }
            _ if self.is_running() => self.push(Move::Resigned { seat }, now),
            _ => {}
        }
    }

    pub fn push(&mut self, next: Move, at: i64) {
        self.moves.push(next);
        self.begin_turn(at);
    }

    fn begin_turn(&mut self, at: i64) {
        self.phase = Phase::Started;
        self.played_at = at;
    }
}

fn apply(game: &mut Duel, stored: &Move) -> Result<Play, Illegal> {
    match stored {
        Move::Word {
            spelling,
            letters,
            rarities,
        } => game.play(&snake::Word {
            spelling: spelling.clone(),
            letters: snake::letters(letters, rarities),
            valid: true,
        }),
        Move::Missed => game.miss_turn().map(|()| Play::default()),
        Move::Resigned { seat } => game.resign(*seat).map(|()| Play::default()),
    }
}

pub fn unknown_duel() -> Error {
    Reason::UnknownDuel.because("you have no duel with that id")
}
