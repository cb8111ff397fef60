//! Submissions to the Daily Challenge, and their recaps.

use jiff::civil::Date;
use wordhall_proto::leaderboard::v1::*;
use wordhall_proto::replay_validator::v1::{FindBestWordsRequest, ReplayRequest};
use wordhall_rules::boards::{BoardId, parse_challenge_id};
use wordhall_runtime::sql::query;
use wordhall_runtime::{Reason, Result, input};
use wordhall_text::clean_initials;

use crate::cursor::Position;
use crate::feat::{Feat, Kind, challenge_game};
use crate::intake::Offer;
use crate::views::no_entry;
use crate::{Leaderboard, pages};

impl Leaderboard {
    pub(crate) async fn submit_challenge(
        &self,
        request: SubmitChallengeRequest,
    ) -> Result<SubmitChallengeResponse> {
        let SubmitChallengeRequest {
            player,
            challenge_id,
            language,
            word_history,
            initials,
            client_score,
        } = request;
        let (player, now) = (input::player(player)?, self.context.now());
        let initials =
            clean_initials(&initials).map_err(|error| Reason::InvalidInitials.because(error))?;
        let (_, day) = self.challenge(&challenge_id)?;
        let replay = ReplayRequest {
            challenge_id,
            language: language.clone(),
            word_history,
            with_boards: false,
        };
        let replay = self.replays.clone().replay(replay).await?.into_inner();
        if replay.plays.is_empty() {
            return Err(Reason::InvalidSubmission
                .because("Invalid submission")
                .with("index", 0)
                .with("reason", "empty"));
        }

        let leaderboard_id = BoardId::challenge(&language, day).to_string();
        let history: Vec<String> = replay.plays.into_iter().map(|play| play.word).collect();
        let kind = Kind::Challenge {
            language,
            score: replay.score.into(),
            initials,
            history: history.clone(),
            rank: 0,
        };
        let offer = Offer {
            feat: Feat::new(player, day, now, kind),
            late: self.context.calendar.is_closed(day, now),
            wrong_score: client_score
                .filter(|&claim| claim != f64::from(replay.score))
                .map(|claim| format!("{claim:?}")),
        };
        match self.intake.offer(offer).await?.map(|feat| feat.kind) {
            Some(Kind::Challenge {
                score,
                rank,
                history: stored,
                ..
            }) if stored == history => Ok(SubmitChallengeResponse {
                score,
                rank,
                leaderboard_id,
            }),
            Some(_) => Err(Reason::AlreadySubmitted
                .because("you have an entry for this challenge, and the first stands")),
            None => Err(Reason::ChallengeClosed.because("this challenge has closed")),
        }
    }

    pub(crate) async fn get_challenge_entry(
        &self,
        request: GetChallengeEntryRequest,
    ) -> Result<GetChallengeEntryResponse> {
        let (language, day) = self.challenge(&request.challenge_id)?;
        Ok(GetChallengeEntryResponse {
            entry: self
                .entry(&request.player_id, language, day)
                .await?
                .map(|(entry, _)| entry),
        })
    }

    pub(crate) async fn get_recap(&self, request: GetRecapRequest) -> Result<GetRecapResponse> {
        let (language, day) = self.challenge(&request.challenge_id)?;
        let leaderboard_id = BoardId::challenge(language, day).to_string();
        let is_closed = self.context.calendar.is_closed(day, self.context.now());
        let mut player_id = request.viewer_id.clone();
        if let Some(entry_id) = &request.entry_id {
            let position = Position::parse(entry_id).ok_or_else(no_entry)?;
            player_id = pages::at(self.context.sql(), &leaderboard_id, position)
                .await?
                .ok_or_else(no_entry)?
                .player_id;
        }
        if player_id != request.viewer_id && !is_closed {
            return Err(Reason::ChallengeOpen
                .because("other players' words are shown once the day has closed"));
        }
        let (entry, total) = self
            .entry(&player_id, language, day)
            .await?
            .ok_or_else(no_entry)?;

        let (challenge_id, language, word_history) = (
            request.challenge_id.clone(),
            language.to_owned(),
            entry.word_history.clone(),
        );
        let search = FindBestWordsRequest {
            challenge_id,
            language,
            word_history,
        };
        let FindBestWordsRequest {
            challenge_id,
            language,
            word_history,
        } = search.clone();
        let mut replays = self.replays.clone();
        let replay = replays
            .replay(ReplayRequest {
                challenge_id,
                language,
                word_history,
                with_boards: true,
            })
            .await?;
        Ok(GetRecapResponse {
            entry: Some(entry),
            replay: Some(replay.into_inner()),
            leaderboard_id,
            total,
            next_at: self.context.calendar.next_at(self.context.today()),
            best_plays: if is_closed {
                replays
                    .find_best_words(search)
                    .await?
                    .into_inner()
                    .best_plays
            } else {
                Vec::new()
            },
        })
    }

    fn challenge<'a>(&self, id: &'a str) -> Result<(&'a str, Date)> {
        parse_challenge_id(id)
            .filter(|&(_, day)| day <= self.context.today())
            .ok_or_else(|| {
                Reason::UnknownChallenge.because(format_args!("there is no challenge {id:?}"))
            })
    }

    /// A player's entry with its rank now, and the size of its board.
    async fn entry(
        &self,
        player_id: &str,
        language: &str,
        day: Date,
    ) -> Result<Option<(ChallengeEntry, i64)>> {
        let stored = query(
            "SELECT result FROM leaderboard_results WHERE player_id = $1 AND game = $2 AND key = $3",
        );
        let stored = Feat::load(
            stored
                .bind(player_id)
                .bind(challenge_game(language))
                .bind(day),
            self.context.sql(),
        )
        .await?
        .pop();
        let Some(Feat {
            at,
            removed,
            kind:
                Kind::Challenge {
                    score,
                    initials,
                    history,
                    ..
                },
            ..
        }) = stored
        else {
            return Ok(None);
        };
        let (counts, _) = self
            .ranks
            .head(&BoardId::challenge(language, day).to_string(), 0)
            .await?;
        let rank = (!removed).then(|| counts.rank(score));
        Ok(Some((
            ChallengeEntry {
                score,
                rank,
                initials,
                word_history: history,
                submitted_at: at,
            },
            counts.total(),
        )))
    }
}
