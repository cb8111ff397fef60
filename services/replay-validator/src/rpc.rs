//! The RPCs: each checks its input, calls the rules and the store, and builds its reply.

use wordhall_proto::common::v1::{Board, Play};
use wordhall_proto::dictionary::v1 as dictionary;
use wordhall_proto::replay_validator::v1::*;
use wordhall_rules::contests::{BoardId, challenge_contest_id};
use wordhall_rules::share;
use wordhall_rules::snake::{self, Word};
use wordhall_runtime::{Reason, Result, site_name};

use crate::ReplayValidator;
use crate::challenges::Issued;

impl ReplayValidator {
    pub(crate) async fn get_challenge(
        &self,
        request: GetChallengeRequest,
    ) -> Result<GetChallengeResponse> {
        let issued = self
            .challenges
            .on(&request.language, self.context.playable_day(&request.date)?)
            .await?;
        let challenge = Challenge {
            challenge_id: issued.id.clone(),
            leaderboard_id: BoardId::of_day(&challenge_contest_id(&request.language), issued.day)
                .to_string(),
            language: request.language,
            date: issued.day.to_string(),
            seed: issued.seed,
            par: issued.par,
            number: self.context.day_number(issued.day),
            board: Some(
                Board::seen_from(&issued.start.board, 0).steered_by(issued.steering.as_deref()),
            ),
            next_at: self.context.calendar.next_at(issued.day),
            closes_at: self.context.calendar.closes_at(issued.day),
            rules_version: issued.rules_version,
            pack_hash: issued.pack_hash.clone(),
            rarities: issued.rarities.clone(),
        };
        Ok(GetChallengeResponse {
            challenge: Some(challenge),
        })
    }

    pub(crate) async fn list_languages(
        &self,
        _: ListLanguagesRequest,
    ) -> Result<ListLanguagesResponse> {
        let request = dictionary::ListLanguagesRequest {};
        let reply = self.dictionary.clone().list_languages(request).await?;
        Ok(ListLanguagesResponse {
            languages: reply.into_inner().languages,
        })
    }

    pub(crate) async fn replay(&self, request: ReplayRequest) -> Result<ReplayResponse> {
        let challenge = self
            .challenges
            .by_id(&request.challenge_id, &request.language)
            .await?;
        let words = self
            .challenges
            .look_up(&challenge, request.word_history)
            .await?;
        let steering = challenge.steering.as_deref();
        let mut boards = Vec::new();
        let (game, plays) = play_through(&challenge, &words, |game| {
            if request.with_boards {
                boards.push(Board::seen_from(&game.board, 0).steered_by(steering));
            }
        })?;
        Ok(ReplayResponse {
            score: game.score,
            lives: game.lives,
            over: game.is_over(),
            board: Some(Board::seen_from(&game.board, 0).steered_by(steering)),
            boards,
            share_text: if request.with_boards {
                let number = self.context.day_number(challenge.day);
                site_name::brand(share::challenge(
                    number,
                    &request.language,
                    &plays,
                    challenge.par,
                ))
            } else {
                String::new()
            },
            plays: words
                .into_iter()
                .zip(plays)
                .map(|(word, play)| Play::of(word.spelling, play))
                .collect(),
        })
    }

    pub(crate) async fn find_best_words(
        &self,
        request: FindBestWordsRequest,
    ) -> Result<FindBestWordsResponse> {
        let challenge = self
            .challenges
            .by_id(&request.challenge_id, &request.language)
            .await?;
        if !self
            .context
            .calendar
            .is_closed(challenge.day, self.context.now())
        {
            return Err(
                Reason::ChallengeOpen.because("the best words are shown once the day has closed")
            );
        }
        let words = self
            .challenges
            .look_up(&challenge, request.word_history)
            .await?;
        play_through(&challenge, &words, |_| {})?;
        Ok(FindBestWordsResponse {
            best_plays: self.best_words.find(challenge, words).await?,
        })
    }
}

/// Shows `observe` the game at the start and after each word.
fn play_through(
    challenge: &Issued,
    words: &[Word],
    mut observe: impl FnMut(&snake::Challenge),
) -> Result<(snake::Challenge, Vec<snake::Play>)> {
    let mut game = challenge.start.clone();
    let mut plays = Vec::with_capacity(words.len());
    observe(&game);
    for (index, word) in words.iter().enumerate() {
        plays.push(game.play(word).map_err(|illegal| {
            Reason::InvalidSubmission
                .because("Invalid submission")
                .with("index", index)
                .with("reason", illegal.code())
        })?);
        observe(&game);
    }
    Ok((game, plays))
}
