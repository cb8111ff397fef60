//! Letters, as the runner of daily games sees it.

use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wordhall_daily::{Applied, Catalogue, Cells, Day, Game, Purpose, Turn, cell};
use wordhall_proto::dictionary::v1 as dictionary;
use wordhall_proto::letters::v1::Outcome;
use wordhall_rules::daily::ContestScore;
use wordhall_rules::puzzles::letters::{self, Breach, LENGTHS, Play, Word};
use wordhall_rules::puzzles::{Edition, Kind};
use wordhall_runtime::{Context, Reason, Result, input};
use wordhall_text::{Orthography, base_letters, is_offensive_in};

use super::words::{WordList, Words};
use crate::editions::{Numbered, scores};
use crate::{DATA, PuzzleGame};

pub struct Letters {
    context: Context,
    edition: Edition,
    words: Words,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub word: String,
}

pub struct Guess {
    pub typed: String,
    pub hard_mode: bool,
}

impl PuzzleGame for Letters {
    const KIND: Kind = letters::KIND;

    fn new(context: &Context, edition: Edition) -> Self {
        Self {
            context: context.clone(),
            edition,
            words: Words::new(context, edition.language),
        }
    }

    fn share_lines(play: &Play) -> Vec<String> {
        play.share_lines()
    }
}

impl Game for Letters {
    type Puzzle = Puzzle;
    type Setup = Word;
    type Play = Play;
    type Move = Numbered<Guess>;
    type Outcome = (Outcome, Option<Breach>);

    fn name(&self) -> &'static str {
        self.edition.id
    }

    fn puzzle_id(puzzle: &Puzzle) -> &str {
        &puzzle.word
    }

    fn from_cells(cells: &Cells) -> Puzzle {
        Puzzle {
            word: cell(cells, "word").into(),
        }
    }

    fn to_cells(puzzle: &Puzzle) -> Cells {
        Cells::from([("word".into(), puzzle.word.clone())])
    }

    async fn check(&self, puzzle: Puzzle, purpose: Purpose) -> Result<Puzzle> {
        let today = self.context.today();
        let date = match purpose {
            Purpose::Day => today.saturating_add(1.day()),
            Purpose::Custom => today,
        };
        let word = self.normalize(&puzzle.word)?;
        let found = self
            .words
            .look_up(vec![word], date)
            .await?
            .pop()
            .unwrap_or_default();
        let refuse = |reason: &str, cause: &str| {
            let message = format_args!("{:?} {cause}", puzzle.word);
            Err(Reason::InvalidWord.because(message).with("reason", reason))
        };
        let language = self.edition.language;
        if found.denied || found.offensive || is_offensive_in(language, &found.spelling) {
            return refuse("offensive", "is denied, or would offend other players");
        }
        let Some(word) = self.words.playable(&found.spelling) else {
            return refuse("unknown", "cannot be guessed: it is not one plain word");
        };
        let length = word.letters.len();
        let wanted = letters::daily_length(language);
        match purpose {
            Purpose::Day if length != wanted => refuse(
                "length",
                &format!("has {length} letters, and a day's word has {wanted}"),
            ),
            Purpose::Day if language == "vi" && !word.spelling.contains(' ') => refuse(
                "length",
                "is one syllable, and a day's word is two, with their accents",
            ),
            _ if !LENGTHS.contains(&length) => {
                refuse("length", &format!("has {length} letters, and needs 4 to 8"))
            }
            _ if !found.valid => refuse("unknown", "cannot be guessed: the dictionary lacks it"),
            _ => Ok(Puzzle {
                word: word.spelling,
            }),
        }
    }

    async fn shipped(&self) -> Result<Vec<Puzzle>> {
        let file = DATA.get_file(format!("letters/{}.txt", self.edition.language));
        let words = file
            .and_then(|file| file.contents_utf8())
            .unwrap_or_default()
            .lines();
        Ok(words.map(|word| Puzzle { word: word.into() }).collect())
    }

    async fn set_up(&self, puzzles: &[&Puzzle], date: Date) -> Result<Vec<Option<Word>>> {
        let words = puzzles.iter().map(|puzzle| puzzle.word.clone()).collect();
        let set_up =
            |found: dictionary::Word| self.words.playable(&found.spelling).filter(|_| found.valid);
        Ok(self
            .words
            .look_up(words, date)
            .await?
            .into_iter()
            .map(set_up)
            .collect())
    }

    async fn choose(&self, typed: &str, _: &Catalogue<Puzzle>, _: Date) -> Result<Puzzle> {
        self.check(Puzzle { word: typed.into() }, Purpose::Day)
            .await
    }

    async fn apply(
        &self,
        day: &Day<Self>,
        play: &mut Play,
        action: &Numbered<Guess>,
        turn: Turn,
    ) -> Result<Applied<Self::Outcome>> {
        action.require_due(play, turn)?;
        let unchanged = |outcome, breach| {
            Ok(Applied {
                outcome: (outcome, breach),
                is_change: false,
            })
        };
        if let Some(earlier) = turn.repeats.and_then(|step| play.guesses.get(step)) {
            return unchanged(outcome_of(earlier.is_correct()), None);
        }
        let typed = self.normalize(&action.guess.typed)?;
        let letters = base_letters(&typed);
        if letters.chars().count() != day.setup.letters.len() {
            return unchanged(Outcome::WrongLength, None);
        }
        if play.has_guessed(&letters) {
            return unchanged(Outcome::AlreadyGuessed, None);
        }
        let Some(word) = self.known_word(day, &typed).await? else {
            return unchanged(Outcome::UnknownWord, None);
        };
        if play.guesses.is_empty() {
            play.is_hard = action.guess.hard_mode;
        }
        if play.is_hard
            && let Some(breach) = letters::breach(&play.guesses, &letters)
        {
            return unchanged(Outcome::BreaksHardMode, Some(breach));
        }
        play.add(word, &day.setup, turn.now);
        Ok(Applied {
            outcome: (outcome_of(play.is_won()), None),
            is_change: true,
        })
    }

    fn scores(&self, play: &Play, _: i64) -> Vec<ContestScore> {
        scores(self.edition, play, play.score())
    }
}

impl Letters {
    pub async fn list_for(&self, day: &Day<Self>) -> Result<Arc<WordList>> {
        self.words
            .list(self.dictionary_date(day), day.setup.letters.len())
            .await
    }

    async fn known_word(&self, day: &Day<Self>, typed: &str) -> Result<Option<Word>> {
        let letters = base_letters(typed);
        if letters == day.setup.letters {
            return Ok(Some(day.setup.clone()));
        }
        if let Some(word) = self.list_for(day).await?.find(&letters) {
            return Ok(Some(word));
        }
        let is_unranked = day.purpose == Purpose::Custom;
        let is_allowed = self
            .words
            .is_newly_allowed(typed, self.dictionary_date(day), is_unranked)
            .await?;
        Ok(self.words.playable(typed).filter(|_| is_allowed))
    }

    fn dictionary_date(&self, day: &Day<Self>) -> Date {
        match day.purpose {
            Purpose::Day => day.date,
            Purpose::Custom => self.context.today(),
        }
    }

    fn normalize(&self, typed: &str) -> Result<String> {
        input::guess(Orthography::of(self.edition.language), typed)
    }
}

fn outcome_of(is_correct: bool) -> Outcome {
    if is_correct {
        Outcome::Correct
    } else {
        Outcome::Wrong
    }
}
