//! What a player may see of a game. Every reply to a player is made here, so that none can hold a
//! closed clue.

use wordhall_daily::Purpose;
use wordhall_proto::define_game::v1::*;
use wordhall_rules::contests::{BoardId, DEFINE};
use wordhall_rules::daily::{Play, Summary};
use wordhall_rules::define::{self, Attempt, NEIGHBORS_SHOWN, Resolved, Verdict};
use wordhall_rules::share;
use wordhall_runtime::{Result, site_name};

use crate::DefineGame;
use crate::game::Define;

type Day = wordhall_daily::Day<Define>;

impl DefineGame {
    pub(crate) async fn view(&self, day: &Day, game: &define::Game) -> Result<Game> {
        let mut view = self.view_without_neighbors(day, game);
        if let (Some(round @ BonusRound { over: true, .. }), Some(target)) =
            (&mut view.bonus_round, &day.setup.target)
        {
            let words = self
                .words
                .neighbors(day.date, target, NEIGHBORS_SHOWN)
                .await?
                .into_iter();
            let offset = |rank: u32| rank as i32 - target.rank as i32;
            round.neighbors = words
                .map(|word| Neighbor {
                    offset: offset(word.lex_rank),
                    word: word.spelling,
                })
                .collect();
        }
        Ok(view)
    }

    pub(crate) fn view_without_neighbors(&self, day: &Day, game: &define::Game) -> Game {
        let finished_at = game.finished_at();
        let code = (day.purpose == Purpose::Custom).then(|| day.public_id.clone());
        let closes_at = self.context.calendar.closes_at(day.date);
        let mut clues = clues(&day.setup.puzzle);
        clues.truncate(game.open_clues());
        let ranked = code.is_none() && self.daily.is_ranked(day.date, game.summary());
        let number = self.context.day_number(day.date);
        let (label, late_from) = match code {
            Some(_) => ("🎁".into(), i64::MAX),
            None => (share::label("en", number, ranked), closes_at),
        };
        Game {
            word_id: day.public_id.clone(),
            date: day.date.to_string(),
            status: status(game.summary()).into(),
            clues,
            guesses: game.guesses.iter().map(counted_guess).collect(),
            answer: finished_at.map(|_| day.puzzle_id.clone()),
            bonus_round: day
                .setup
                .target
                .as_ref()
                .filter(|_| game.bonus_attempts() > 0)
                .map(|target| bonus_round(game, target, closes_at)),
            next_at: self.context.calendar.next_at(day.date),
            closes_at,
            ranked,
            number,
            code,
            byline: day.byline.for_player(finished_at.is_some()),
            leaderboard_id: BoardId::of_day(DEFINE, day.date).to_string(),
            share_text: finished_at
                .map(|_| site_name::brand(share::define(&label, game, late_from))),
        }
    }
}

pub fn status(game: Summary) -> GameStatus {
    match game.ended_at {
        None => GameStatus::Playing,
        Some(_) if game.is_won => GameStatus::Won,
        Some(_) => GameStatus::Lost,
    }
}

pub fn clues(puzzle: &define::Puzzle) -> Vec<Clue> {
    let clue = |(kind, text)| Clue {
        kind: clue_kind(kind).into(),
        text,
    };
    puzzle.clues().map(clue).into()
}

/// For operators only.
pub fn puzzle(puzzle: define::Puzzle, date: Option<String>) -> Puzzle {
    Puzzle {
        source: String::new(),
        byline: None,
        word: puzzle.word,
        definition: puzzle.definition,
        equivalents: puzzle.equivalents,
        sentence: puzzle.sentence,
        etymology: puzzle.etymology,
        difficulty: puzzle.difficulty,
        entry: puzzle.entry,
        date,
    }
}

pub fn tier(distance: u32) -> Tier {
    match define::Tier::of(distance) {
        define::Tier::Perfect => Tier::Perfect,
        define::Tier::Good => Tier::Good,
        define::Tier::Average => Tier::Average,
        define::Tier::Miss => Tier::Miss,
    }
}

pub fn bonus_result(attempt: &Attempt, target: &Resolved) -> BonusResult {
    BonusResult {
        guessed_word: attempt.word.spelling.clone(),
        guess_lex_rank: attempt.word.rank,
        target_lex_rank: target.rank,
        distance: attempt.distance,
        tier: tier(attempt.distance).into(),
        points: attempt.points,
        direction: if attempt.is_after(target) {
            Direction::After
        } else {
            Direction::Before
        }
        .into(),
    }
}

fn bonus_round(game: &define::Game, target: &Resolved, closes_at: i64) -> BonusRound {
    let round = &game.bonus;
    BonusRound {
        attempts: game.bonus_attempts() as u32,
        completed: round.attempts.len() as u32,
        results: round
            .attempts
            .iter()
            .map(|attempt| bonus_result(attempt, target))
            .collect(),
        total_points: round.points_before(i64::MAX),
        target: target.spelling.clone(),
        over: round.is_over(game.bonus_attempts()),
        hint: round.hint.as_ref().map(|hint| hint.prefix.clone()),
        hint_attempt: round.hint.as_ref().map(|hint| hint.attempt as u32),
        neighbors: Vec::new(),
        ranked_points: Some(round.points_before(closes_at)),
    }
}

fn counted_guess(guess: &define::Guess) -> CountedGuess {
    let is = |verdict| guess.verdict == verdict;
    CountedGuess {
        word: guess.word.clone(),
        correct: is(Verdict::Correct),
        close: is(Verdict::Close),
        near: is(Verdict::Near),
        passed: is(Verdict::Passed),
    }
}

fn clue_kind(kind: define::ClueKind) -> ClueKind {
    match kind {
        define::ClueKind::Definition => ClueKind::Definition,
        define::ClueKind::Equivalents => ClueKind::Equivalents,
        define::ClueKind::FirstLetter => ClueKind::FirstLetter,
        define::ClueKind::InASentence => ClueKind::InASentence,
        define::ClueKind::NumberOfLetters => ClueKind::NumberOfLetters,
        define::ClueKind::Etymology => ClueKind::Etymology,
    }
}
