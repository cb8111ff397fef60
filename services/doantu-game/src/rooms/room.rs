//! A room in memory. It takes in one guess at a time, so that a move costs the same however many
//! came before.

use std::collections::HashMap;

use wordhall_rules::doantu::{FixedRound, Guess};
use wordhall_runtime::{Reason, Result};

use super::store::{GuessRow, MemberRow, RoomRow};
use crate::moves::Move;
use crate::view::WARMEST_SHOWN;

const MAX_PLAYERS: usize = 200;

#[derive(Default)]
pub struct Room {
    /// As it is stored.
    pub row: RoomRow,
    pub fixed: FixedRound,
    /// Its maker first.
    pub members: Vec<Member>,
    /// The places of the guesses on its board, warmest first.
    pub warmest: Vec<usize>,
    places_by_request: HashMap<String, usize>,
}

pub struct Member {
    pub id: String,
    pub name: String,
    pub guess_count: u32,
    pub best_position: Option<u32>,
}

impl Room {
    /// Brings it up to `row`, given the members and guesses that have been added.
    pub fn advance(
        &mut self,
        row: RoomRow,
        members: Vec<MemberRow>,
        guesses: Vec<GuessRow>,
    ) -> Result<()> {
        self.members
            .extend(members.into_iter().map(|member| Member {
                id: member.player_id,
                name: member.name,
                guess_count: 0,
                best_position: None,
            }));
        for row in guesses {
            self.add_guess(row)?;
        }
        let round = &mut self.fixed.round;
        round.target.clone_from(&row.target);
        round.model.clone_from(&row.model);
        round.started_at = Some(row.started_at);
        round.solved = row.is_solved == 1;
        self.fixed.ended_at = row.ended_at;
        self.row = row;
        Ok(())
    }

    pub fn member(&self, player_id: &str) -> Option<&Member> {
        self.members.iter().find(|member| member.id == player_id)
    }

    /// How many guesses and hints preceded the move that this request made, if it made one.
    pub fn step_of(&self, request_id: &str) -> Option<usize> {
        if self.row.give_up_id.as_deref() == Some(request_id) {
            return Some(self.fixed.round.guesses.len());
        }
        self.places_by_request.get(request_id).copied()
    }

    /// Changes when the stored guesses get other scores or ranks.
    pub fn scoring(&self) -> (String, usize) {
        let round = &self.fixed.round;
        let stored = round.guesses.iter().take(self.row.moves as usize);
        (
            round.model.clone(),
            stored.filter(|guess| guess.rank.is_some()).count(),
        )
    }

    pub fn require_permission(&self, player_id: &str, action: &Move) -> Result<()> {
        let is_maker = self
            .members
            .first()
            .is_some_and(|maker| maker.id == player_id);
        match action {
            Move::GiveUp if !is_maker => {
                Err(Reason::Forbidden.because("only a room's maker can end it"))
            }
            Move::Guess(_) if is_maker && self.row.is_word_chosen == 1 => {
                Err(Reason::NotEligible.because("you chose this room's word, so you watch"))
            }
            _ if self.members.len() >= MAX_PLAYERS && self.member(player_id).is_none() => {
                Err(Reason::LimitReached
                    .because(format_args!("a room holds {MAX_PLAYERS} players")))
            }
            _ => Ok(()),
        }
    }

    fn add_guess(&mut self, row: GuessRow) -> Result<()> {
        let mut guess: Guess = serde_json::from_str(&row.guess)?;
        let guesses = &mut self.fixed.round.guesses;
        let place = guesses.len();
        if !guess.hint
            && let Some(member) = self
                .members
                .iter_mut()
                .find(|member| member.id == row.player_id)
        {
            member.guess_count += 1;
            member.best_position = member
                .best_position
                .into_iter()
                .chain(guess.known_position())
                .min();
        }
        let warmer = self
            .warmest
            .partition_point(|&other| guesses[other].similarity >= guess.similarity);
        self.warmest.insert(warmer, place);
        self.warmest.truncate(WARMEST_SHOWN);
        self.places_by_request
            .extend(row.request_id.map(|id| (id, place)));
        guess.player_id = Some(row.player_id);
        guesses.push(guess);
        Ok(())
    }
}

impl GuessRow {
    pub fn of(place: usize, mut guess: Guess, request_id: Option<String>) -> Result<Self> {
        Ok(Self {
            place: place as i64,
            player_id: guess.player_id.take().unwrap_or_default(),
            request_id,
            guess: serde_json::to_string(&guess)?,
        })
    }
}
