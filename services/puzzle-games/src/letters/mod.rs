//! The RPCs of Letters.

mod game;
mod words;

use game::{Letters, Puzzle};
use wordhall_proto::letters::v1::letters_service_server::{LettersService, LettersServiceServer};
use wordhall_proto::letters::v1::*;
use wordhall_rules::puzzles::letters as rules;
use wordhall_runtime::{Result, implement_rpcs};

use crate::editions::Seated;
use crate::{Editions, Starter};

pub struct LettersRpcs(Editions<Letters>);

implement_rpcs!(LettersService for LettersRpcs {
    get_play(GetPlayRequest) -> GetPlayResponse;
    guess(GuessRequest) -> GuessResponse;
    create_puzzle(CreatePuzzleRequest) -> CreatePuzzleResponse;
});

pub fn start(starter: &mut Starter) -> LettersServiceServer<LettersRpcs> {
    LettersServiceServer::new(LettersRpcs(Editions::start(starter)))
}

impl LettersRpcs {
    async fn get_play(&self, request: GetPlayRequest) -> Result<GetPlayResponse> {
        let seated = self.0.load(request.seat).await?;
        Ok(GetPlayResponse {
            has_made_move: seated
                .saved
                .step_of(request.request_id.as_deref())
                .is_some(),
            play: Some(view(seated).await),
        })
    }

    async fn guess(&self, request: GuessRequest) -> Result<GuessResponse> {
        let guess = game::Guess {
            typed: request.word,
            hard_mode: request.hard_mode,
        };
        let ((outcome, breach), seated) = self.0.play(request.seat, request.r#move, guess).await?;
        Ok(GuessResponse {
            outcome: outcome.into(),
            play: Some(view(seated).await),
            breach: breach.map(breach_view),
        })
    }

    async fn create_puzzle(&self, request: CreatePuzzleRequest) -> Result<CreatePuzzleResponse> {
        let puzzle = Puzzle { word: request.word };
        let code = self
            .0
            .create(
                request.player,
                &request.language,
                &request.request_id,
                puzzle,
            )
            .await?;
        Ok(CreatePuzzleResponse { code })
    }
}

async fn view(
    Seated {
        game,
        saved,
        standing,
    }: Seated<'_, Letters>,
) -> Play {
    let (play, answer) = (&saved.play, &saved.day.setup);
    let mut guesses = Vec::from_iter(play.guesses.iter().map(guess_view));
    let has_words = guesses.iter().all(|guess| !guess.word.is_empty());
    // The result stands without its review while the dictionary is down.
    if play.ended_at.is_some()
        && has_words
        && let Ok(list) = game.list_for(&saved.day).await
    {
        for (guess, review) in guesses
            .iter_mut()
            .zip(rules::review(play, answer, &list.common))
        {
            guess.left = Some(review.left as u32);
            guess.best_word = review.best.map(|(word, _)| word.spelling.clone());
            guess.best_left = review.best.map(|(_, left)| left as u32);
        }
    }
    Play {
        standing: Some(standing),
        length: answer.letters.len() as u32,
        guesses,
        hard_mode: play.is_hard,
        answer: play.ended_at.map(|_| answer.spelling.clone()),
    }
}

fn guess_view(guess: &rules::Guess) -> MarkedGuess {
    let mark = |mark: &rules::Mark| match mark {
        rules::Mark::Hit => Mark::Hit,
        rules::Mark::Near => Mark::Near,
        rules::Mark::Miss => Mark::Miss,
    };
    MarkedGuess {
        word: guess.word.letters.clone(),
        spelling: guess.word.spelling.clone(),
        marks: guess.marks.iter().map(mark).map(i32::from).collect(),
        ..MarkedGuess::default()
    }
}

fn breach_view(breach: rules::Breach) -> Breach {
    match breach {
        rules::Breach::Place { letter, position } => Breach {
            letter: letter.into(),
            position: Some(position as u32 + 1),
            times: None,
        },
        rules::Breach::Count { letter, times } => Breach {
            letter: letter.into(),
            position: None,
            times: Some(times as u32),
        },
    }
}
