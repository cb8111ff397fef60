//! A match as one player sees it.

use std::collections::HashSet;

use wordhall_proto::chain_game::v1::*;
use wordhall_rules::chain::{self, Word};

use crate::matches::Match;
use crate::store::words::WordRow;

const WORDS_SHOWN: usize = 100;
/// With the word that ended the round before.
pub const ROWS_NEEDED: u32 = WORDS_SHOWN as u32 + 1;

/// Takes a match's latest rows, oldest first.
pub fn chain(at: &Match, rows: &[WordRow]) -> Chain {
    let Some(state) = rows.last() else {
        return Chain::default();
    };
    // A game that is over ends with an opening that nobody will follow.
    let played = &rows[..rows.len() - usize::from(state.is_over() && rows.len() > 1)];
    let last = &played[played.len() - 1];
    let shown = &played[played.len().saturating_sub(WORDS_SHOWN)..];
    let shown = Vec::from_iter(shown.iter().filter(|row| row.round == last.round));
    let players: HashSet<&str> = shown.iter().filter_map(|row| row.played_by()).collect();
    let is_solo = state.computer().is_some();
    Chain {
        words: shown.iter().map(|row| link(at, row)).collect(),
        next_syllable: Word::new(&last.word).last_syllable().into(),
        round: last.round as u32,
        length: last.length as u32,
        ending: ending(at, rows),
        status: state.status as i32,
        is_my_turn: !state.is_over() && !at.is_watched() && last.played_by() != Some(&at.player.id),
        players: players.len() as u32,
        level: is_solo.then_some(state.level as i32),
        lives: is_solo.then_some(state.lives as u32),
        can_skip_at: at.can_skip_at(last),
    }
}

fn link(at: &Match, row: &WordRow) -> Link {
    Link {
        word: row.word.clone(),
        player_name: row
            .played_by()
            .map(|_| row.player_name.clone())
            .unwrap_or_default(),
        is_mine: row.played_by() == Some(&at.player.id),
        is_computer: row.is_computer == 1,
    }
}

fn ending(at: &Match, rows: &[WordRow]) -> Option<Ending> {
    let [last, opening] = rows.array_windows().rfind(|[_, later]| later.length == 1)?;
    let suggestions = opening.suggestions.as_deref();
    let is_won = last.is_win == 1;
    // Otherwise a new game has cut the round short.
    (is_won || suggestions.is_some()).then(|| Ending {
        last: Some(link(at, last)),
        is_won,
        length: last.length as u32,
        suggestions: suggestions
            .unwrap_or_default()
            .split_terminator(',')
            .map(Into::into)
            .collect(),
    })
}

pub fn outcome(outcome: chain::Outcome) -> Outcome {
    match outcome {
        chain::Outcome::Accepted => Outcome::Accepted,
        chain::Outcome::Won => Outcome::Won,
        chain::Outcome::WrongStart => Outcome::WrongStart,
        chain::Outcome::UnknownWord => Outcome::UnknownWord,
        chain::Outcome::AlreadyUsed => Outcome::AlreadyUsed,
        chain::Outcome::NotYourTurn => Outcome::NotYourTurn,
        chain::Outcome::EarlyDeadEnd => Outcome::EarlyDeadEnd,
    }
}
