//! Works out the rows that a move adds to a match. It stores nothing.

use rand::seq::SliceRandom;
use wordhall_proto::chain_game::v1::{Level, Status};
use wordhall_rules::chain::{self, Candidate, LIVES, Lookup, Outcome, Position, Word};
use wordhall_runtime::Result;

use crate::ChainGame;
use crate::store::words::{self, WordRow};

/// A favourite fails only if the round has used up all that could follow it.
const FAVOURITES_TRIED: usize = 8;

pub struct Referee<'a> {
    game: &'a ChainGame,
    /// The group whose own words count.
    group_id: Option<i64>,
    last: WordRow,
    pub added: Vec<WordRow>,
}

pub struct Verdict {
    pub outcome: Outcome,
    pub can_be_proposed: bool,
    /// In the list's spelling.
    word: Word,
    /// The unused words that could follow it.
    continuations: Vec<Candidate>,
}

impl<'a> Referee<'a> {
    pub fn after(last: WordRow, game: &'a ChainGame, group_id: Option<i64>) -> Self {
        Self {
            game,
            group_id,
            last,
            added: Vec::new(),
        }
    }

    /// Takes a player's word that starts rightly, with the computer's reply if it has a turn.
    pub async fn play(&mut self, word: &Word) -> Result<Verdict> {
        let mut verdict = self.judge(word, true).await?;
        if verdict.outcome.points().is_none() {
            return Ok(verdict);
        }
        let allows_a_win = self.position(&Word::new(&self.last.word)).allows_a_win();
        self.add_word(&verdict.word, false);
        if let Some(level) = self.last.computer()
            && verdict.outcome == Outcome::Accepted
        {
            let continuations = std::mem::take(&mut verdict.continuations);
            if self.reply(level, continuations).await? {
                return Ok(verdict);
            }
            if !allows_a_win {
                self.added.clear();
                verdict.outcome = Outcome::EarlyDeadEnd;
                return Ok(verdict);
            }
            verdict.outcome = Outcome::Won;
        }
        if verdict.outcome == Outcome::Won {
            self.end_round(None).await?;
        }
        Ok(verdict)
    }

    pub async fn skip(&mut self) -> Result<()> {
        let stuck_at = self.judge(&Word::new(&self.last.word), false).await?;
        self.end_round(Some(chain::suggestions(stuck_at.continuations)))
            .await
    }

    /// Opens the first round of a game.
    pub fn start(&mut self, opening: String, level: Level) {
        self.last.level = level as i64;
        self.last.lives = LIVES.into();
        self.last.status = Status::Playing as i64;
        self.add_opening(opening, None);
    }

    /// False if the computer has no word.
    async fn reply(&mut self, level: chain::Level, mut candidates: Vec<Candidate>) -> Result<bool> {
        candidates.shuffle(&mut rand::rng());
        let choices = level.choices(self.position(&Word::new(&self.last.word)), candidates);
        for choice in choices.iter().take(FAVOURITES_TRIED) {
            let outcome = self.judge(&choice.word, false).await?.outcome;
            if level.would_take(outcome) {
                self.add_word(&choice.word, true);
                if outcome == Outcome::Won {
                    self.end_round(None).await?;
                }
                return Ok(true);
            }
        }
        Ok(false)
    }

    async fn judge(&self, word: &Word, is_guess: bool) -> Result<Verdict> {
        let (vocabulary, stored) = futures::try_join!(
            self.game.vocabulary(word, self.group_id, is_guess),
            words::used(
                self.game.context.sql(),
                &self.last,
                [&word.first, &word.last]
            ),
        )?;
        let added = Vec::from_iter(self.added.iter().map(|row| Word::new(&row.word)));
        let is_used = |word: &Word| {
            stored
                .iter()
                .any(|(first, last)| (first, last) == (&word.first, &word.last))
                || added.iter().any(|added| added.is_same_as(word))
        };
        let continuations = vocabulary
            .continuations(word)
            .filter(|it| !is_used(&it.word));
        let continuations = Vec::from_iter(continuations.cloned());
        let known = vocabulary.find(word);
        let lookup = Lookup {
            is_known: known.is_some(),
            is_used: is_used(word),
            can_be_followed: !continuations.is_empty(),
        };
        Ok(Verdict {
            outcome: self
                .position(&Word::new(&self.last.word))
                .judge(word, lookup),
            can_be_proposed: known.is_none() && vocabulary.could_take(word),
            word: known.unwrap_or(word).clone(),
            continuations,
        })
    }

    fn position<'w>(&self, last_word: &'w Word) -> Position<'w> {
        Position {
            last_word,
            length: self.last.length as u32,
            is_own_word: false,
        }
    }

    /// Without suggestions, the last word has won it.
    async fn end_round(&mut self, suggestions: Option<Vec<String>>) -> Result<()> {
        let is_won = suggestions.is_none();
        if let Some(winning) = self.added.last_mut().filter(|_| is_won) {
            winning.is_win = 1;
        }
        if self.last.computer().is_some() {
            if is_won && self.last.is_computer == 0 {
                self.last.status = Status::Won as i64;
            } else {
                self.last.lives -= 1;
            }
            if self.last.lives == 0 {
                self.last.status = Status::Lost as i64;
            }
        }
        let opening = self.game.draw_opening().await?;
        self.add_opening(opening, suggestions.map(|words| words.join(",")));
        Ok(())
    }

    fn add_word(&mut self, word: &Word, is_computer: bool) {
        self.add(WordRow {
            word: word.spelling.clone(),
            round: self.last.round,
            length: self.last.length + 1,
            is_computer: is_computer.into(),
            ..WordRow::default()
        });
    }

    fn add_opening(&mut self, word: String, suggestions: Option<String>) {
        self.add(WordRow {
            word,
            round: self.last.round + 1,
            length: 1,
            suggestions,
            ..WordRow::default()
        });
    }

    fn add(&mut self, row: WordRow) {
        self.last = WordRow {
            match_id: self.last.match_id.clone(),
            place: self.last.place + 1,
            level: self.last.level,
            status: self.last.status,
            lives: self.last.lives,
            played_at: self.game.context.now(),
            ..row
        };
        self.added.push(self.last.clone());
    }
}
