//! Groups, as the runner of daily games sees it.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use wordhall_daily::{Applied, Catalogue, Cells, Day, Game, Purpose, Turn, cell};
use wordhall_proto::groups::v1::Outcome;
use wordhall_proto::leaderboard::v1::Evidence;
use wordhall_rules::daily::ContestScore;
use wordhall_rules::puzzles::groups::{self, Group, Guess, Play, SIZE, Verdict};
use wordhall_rules::puzzles::{Edition, Kind};
use wordhall_rules::random::SplitMix64;
use wordhall_runtime::{Context, Reason, Result, Secret};
use wordhall_text::{is_offensive_text, plain_line};

use crate::editions::{Numbered, scores};
use crate::{DATA, PuzzleGame};

const MAX_NAME_CHARS: usize = 100;

pub struct Groups {
    edition: Edition,
    secret: Secret,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    name: String,
    /// From plain to hard.
    groups: Vec<Group>,
}

impl Puzzle {
    /// Without a name, it is called by the first word of each group.
    pub fn new(name: &str, mut groups: Vec<Group>) -> Self {
        for group in &mut groups {
            group.title = plain_line(&group.title);
            group.words = group.words.iter().map(|word| plain_line(word)).collect();
        }
        let mut name = plain_line(name);
        if name.is_empty() {
            let first_words = groups.iter().filter_map(|group| group.words.first());
            name = Vec::from_iter(first_words.map(String::as_str)).join(", ");
        }
        Self {
            name: name.to_lowercase(),
            groups,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Setup {
    pub groups: Vec<Group>,
    /// All sixteen, as the board shows them.
    pub words: Vec<String>,
}

impl PuzzleGame for Groups {
    const KIND: Kind = groups::KIND;

    fn new(context: &Context, edition: Edition) -> Self {
        Self {
            edition,
            secret: context.secret.clone(),
        }
    }

    fn share_lines(play: &Play) -> Vec<String> {
        play.share_lines()
    }
}

impl Game for Groups {
    type Puzzle = Puzzle;
    type Setup = Setup;
    type Play = Play;
    type Move = Numbered<Vec<String>>;
    type Outcome = Outcome;

    fn name(&self) -> &'static str {
        self.edition.id
    }

    fn puzzle_id(puzzle: &Puzzle) -> &str {
        &puzzle.name
    }

    fn from_cells(cells: &Cells) -> Puzzle {
        let group = |number| Group {
            title: cell(cells, &format!("group{number}")).into(),
            words: split_words(cell(cells, &format!("words{number}"))),
        };
        Puzzle::new(cell(cells, "name"), (1..=SIZE).map(group).collect())
    }

    fn to_cells(puzzle: &Puzzle) -> Cells {
        let mut cells = Cells::from([("name".into(), puzzle.name.clone())]);
        for (number, group) in (1..).zip(&puzzle.groups) {
            cells.insert(format!("group{number}"), group.title.clone());
            cells.insert(format!("words{number}"), group.words.join(", "));
        }
        cells
    }

    async fn check(&self, puzzle: Puzzle, purpose: Purpose) -> Result<Puzzle> {
        let refuse = |reason: &str, cause: &str| {
            Err(Reason::InvalidRequest.because(cause).with("reason", reason))
        };
        let language = self.edition.language;
        if let Some(fault) = groups::fault(language, &puzzle.groups) {
            return refuse("invalid_groups", &fault);
        }
        if puzzle.name.chars().count() > MAX_NAME_CHARS {
            return refuse(
                "invalid_groups",
                &format!("a name has up to {MAX_NAME_CHARS} characters"),
            );
        }
        let offends = |group: &Group| {
            let mut texts = group.words.iter().chain([&group.title]);
            texts.any(|text| is_offensive_text(language, text))
        };
        if purpose == Purpose::Custom && puzzle.groups.iter().any(offends) {
            return refuse("offensive", "a word or a title would offend other players");
        }
        Ok(puzzle)
    }

    fn reword(setup: &Setup, puzzle: &Puzzle) -> Option<Setup> {
        let mut pairs = setup.groups.iter().zip(&puzzle.groups);
        pairs
            .all(|(old, new)| old.words == new.words)
            .then(|| Setup {
                groups: puzzle.groups.clone(),
                words: setup.words.clone(),
            })
    }

    /// Its name would spoil the archive, and tell nobody the answer.
    fn closed_answer(_: &str) -> Option<String> {
        None
    }

    /// Each file has a header, and then a row for each group: puzzle, level, title and words.
    async fn shipped(&self) -> Result<Vec<Puzzle>> {
        let folder = DATA.get_dir(format!("groups/{}", self.edition.language));
        let files = folder.into_iter().flat_map(|folder| folder.files());
        let rows = files.flat_map(|file| file.contents_utf8().unwrap_or_default().lines().skip(1));
        let group = |row: &str| {
            let mut cells = row.split('\t').skip(2);
            Some(Group {
                title: cells.next()?.into(),
                words: split_words(cells.next()?),
            })
        };
        let groups = Vec::from_iter(rows.filter_map(group));
        Ok(groups
            .chunks(SIZE)
            .map(|groups| Puzzle::new("", groups.into()))
            .collect())
    }

    async fn set_up(&self, puzzles: &[&Puzzle], _: Date) -> Result<Vec<Option<Setup>>> {
        let set_up = |puzzle: &&Puzzle| {
            let mut words =
                Vec::from_iter(puzzle.groups.iter().flat_map(|group| group.words.clone()));
            let seed = self.secret.derive_number("groups board", &words.join(","));
            SplitMix64::new(seed).shuffle(&mut words);
            Some(Setup {
                groups: puzzle.groups.clone(),
                words,
            })
        };
        Ok(puzzles.iter().map(set_up).collect())
    }

    async fn choose(&self, typed: &str, catalogue: &Catalogue<Puzzle>, _: Date) -> Result<Puzzle> {
        Ok(catalogue.get(&typed.to_lowercase())?.puzzle.clone())
    }

    async fn apply(
        &self,
        day: &Day<Self>,
        play: &mut Play,
        action: &Self::Move,
        turn: Turn,
    ) -> Result<Applied<Outcome>> {
        action.require_due(play, turn)?;
        let unchanged = |outcome| {
            Ok(Applied {
                outcome,
                is_change: false,
            })
        };
        if let Some(earlier) = turn.repeats.and_then(|step| play.guesses.get(step)) {
            return unchanged(outcome_of(earlier));
        }
        let guess = play.read(self.edition.language, &day.setup.groups, &action.guess);
        let guess = guess.map_err(|refusal| Reason::InvalidGuess.because(refusal))?;
        if play.has_guessed(&guess) {
            return unchanged(Outcome::AlreadyGuessed);
        }
        let outcome = outcome_of(&guess);
        play.add(guess, turn.now);
        Ok(Applied {
            outcome,
            is_change: true,
        })
    }

    fn scores(&self, play: &Play, _: i64) -> Vec<ContestScore> {
        scores(self.edition, play, play.score())
    }

    fn evidence(play: &Play) -> Evidence {
        Evidence {
            is_flawless: play.mistakes() == 0,
            ..Evidence::default()
        }
    }
}

fn split_words(cell: &str) -> Vec<String> {
    let words = cell.split([',', ';', '|', '\n']).map(str::trim);
    words
        .filter(|word| !word.is_empty())
        .map(Into::into)
        .collect()
}

fn outcome_of(guess: &Guess) -> Outcome {
    match guess.verdict() {
        Verdict::Correct => Outcome::Correct,
        Verdict::OneAway => Outcome::OneAway,
        Verdict::Wrong => Outcome::Wrong,
    }
}
