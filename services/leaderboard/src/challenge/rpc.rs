//! Submissions to the Daily Challenge, whose scores come from a replay, and their recaps.

use futures::future::try_join;
use jiff::civil::Date;
use wordhall_proto::leaderboard::v1::*;
use wordhall_proto::replay_validator::v1::{FindBestWordsRequest, ReplayRequest, ReplayResponse};
use wordhall_rules::boards::parse_challenge_id;
use wordhall_rules::contests::{self, BoardId, challenge_contest_id};
use wordhall_rules::fair_play::MIN_COPIED_WORDS;
use wordhall_runtime::{Reason, Result, input, until_stored};

use crate::boards::cursor::Position;
use crate::boards::view::no_entry;
use crate::challenge::progress::Progress;
use crate::results::batch::Submission;
use crate::results::result::{ContestResult, ResultId};
use crate::store::progress::ProgressId;
use crate::{Leaderboard, store};

struct Challenge<'a> {
    language: &'a str,
    day: Date,
    board: BoardId,
}

impl Leaderboard {
    pub(crate) async fn submit_challenge(
        &self,
        request: SubmitChallengeRequest,
    ) -> Result<SubmitChallengeResponse> {
        let player = input::player(request.player)?;
        let initials = input::initials(&request.initials)?;
        let Challenge { day, board, .. } = self.challenge(&request.challenge_id)?;
        let now = self.context.now();
        let replay = ReplayRequest {
            challenge_id: request.challenge_id,
            language: request.language,
            word_history: request.word_history,
            with_boards: false,
        };
        let progress = self
            .progress
            .call(progress_id(&player.id, &board.contest_id, day));
        let (replay, progress) = try_join(self.replay(replay), progress).await?;
        if replay.plays.is_empty() {
            let error = Reason::InvalidSubmission.because("Invalid submission");
            return Err(error.with("index", 0).with("reason", "empty"));
        }

        let history: Vec<String> = replay.plays.into_iter().map(|play| play.word).collect();
        let mut flags = Vec::new();
        if let Some(progress) = progress.filter(|progress| !progress.is_archive) {
            progress.require_extension(&history)?;
            if progress.was_typed_too_fast(&history, now) {
                flags.push(FlagReason::TooFast);
            }
        }
        let fingerprint = (history.len() >= MIN_COPIED_WORDS).then(|| {
            let game = format!("{board} {}", history.join(","));
            self.context
                .secret
                .derive_number("history", &game)
                .cast_signed()
        });
        let wrong_claim = request
            .client_score
            .filter(|&claim| claim != f64::from(replay.score));
        let submission = Submission {
            result: ContestResult {
                player_id: player.id,
                contest_id: board.contest_id.clone(),
                key: day.to_string(),
                day,
                score: Some(replay.score.into()),
                played_at: now,
                reached_at: now,
                initials: Some(initials),
                history: history.clone(),
                flags,
                ..ContestResult::default()
            },
            player_name: player.name,
            is_member: player.telegram_id.is_some(),
            fingerprint,
            is_late: self.context.calendar.is_closed(day, now),
            wrong_claim: wrong_claim.map(|claim| format!("{claim:?}")),
        };
        match self.recorder.record(submission).await? {
            Some(stored) if stored.history == history => Ok(SubmitChallengeResponse {
                score: stored.score.unwrap_or(0),
                rank: stored.first_rank.unwrap_or(0),
                withheld: stored.withholding().map(Into::into),
                leaderboard_id: board.to_string(),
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
        let challenge = self.challenge(&request.challenge_id)?;
        let id = progress_id(
            input::id("player_id", &request.player_id)?,
            &challenge.board.contest_id,
            challenge.day,
        );
        let mut reply = GetChallengeEntryResponse::default();
        if let Some((entry, _)) = self.challenge_entry(&challenge, request.player_id).await? {
            reply.entry = Some(entry);
        } else if let Some(progress) = self.progress.call(id).await? {
            reply.progress = progress.history;
            reply.is_over = progress.is_over;
        }
        Ok(reply)
    }

    pub(crate) async fn record_progress(
        &self,
        request: RecordProgressRequest,
    ) -> Result<RecordProgressResponse> {
        let Challenge { day, board, .. } = self.challenge(&request.challenge_id)?;
        let id = progress_id(
            input::id("player_id", &request.player_id)?,
            &board.contest_id,
            day,
        );
        let replay = ReplayRequest {
            challenge_id: request.challenge_id,
            language: request.language,
            word_history: request.word_history,
            with_boards: request.with_boards,
        };
        let replay = self.replay(replay).await?;
        let history: Vec<String> = replay.plays.iter().map(|play| play.word.clone()).collect();
        let now = self.context.now();
        let progress = Progress {
            words_at_start: history.len(),
            history,
            started_at: now,
            score: replay.score.into(),
            is_over: replay.over || request.is_ended,
            is_archive: self.context.calendar.is_closed(day, now),
        };
        self.extend_progress(&id, &progress).await?;
        Ok(RecordProgressResponse {
            replay: Some(replay),
        })
    }

    pub(crate) async fn get_recap(&self, request: GetRecapRequest) -> Result<GetRecapResponse> {
        let challenge = self.challenge(&request.challenge_id)?;
        let leaderboard_id = challenge.board.to_string();
        let is_closed = self
            .context
            .calendar
            .is_closed(challenge.day, self.context.now());
        let mut player_id = request.viewer_id.clone();
        if let Some(entry_id) = &request.entry_id {
            let position = Position::parse(entry_id).ok_or_else(no_entry)?;
            let entry = store::pages::at(self.context.sql(), &leaderboard_id, position).await?;
            player_id = entry.ok_or_else(no_entry)?.player_id;
        }
        if player_id != request.viewer_id && !is_closed {
            return Err(Reason::ChallengeOpen
                .because("other players' words are shown once the day has closed"));
        }
        let locked_name = store::players::locked_names(self.context.sql())
            .await?
            .remove(&player_id);
        let (mut entry, total) = self
            .challenge_entry(&challenge, player_id)
            .await?
            .ok_or_else(no_entry)?;
        entry.initials = locked_name.unwrap_or(entry.initials);
        if entry.word_history.is_empty() {
            return Err(Reason::NoEntry.because("the words of that day are no longer kept"));
        }
        if is_closed {
            store::progress::mark_shown(self.context.sql(), challenge.day).await?;
        }

        let mut replays = self.replays.clone();
        let replay = ReplayRequest {
            challenge_id: request.challenge_id.clone(),
            language: challenge.language.into(),
            word_history: entry.word_history.clone(),
            with_boards: true,
        };
        let mut best_plays = Vec::new();
        if is_closed {
            let search = FindBestWordsRequest {
                challenge_id: replay.challenge_id.clone(),
                language: replay.language.clone(),
                word_history: replay.word_history.clone(),
            };
            best_plays = replays
                .find_best_words(search)
                .await?
                .into_inner()
                .best_plays;
        }
        Ok(GetRecapResponse {
            entry: Some(entry),
            replay: Some(self.replay(replay).await?),
            leaderboard_id,
            total,
            next_at: self.context.calendar.next_at(self.context.today()),
            best_plays,
        })
    }

    async fn extend_progress(&self, id: &ProgressId, new: &Progress) -> Result<()> {
        until_stored(|| async {
            let (mut tx, player_id) = self.departures.begin_write_for_id(&id.player_id).await?;
            let id = ProgressId {
                player_id,
                ..id.clone()
            };
            let recorded = store::progress::load(&mut tx, &id)
                .await?
                .unwrap_or_default();
            // A closed day takes no entry, so there is nothing to hold its player to.
            if !new.is_archive {
                recorded.require_extension(&new.history)?;
            }
            if recorded.history == new.history && (recorded.is_over || !new.is_over) {
                return Ok(Some(()));
            }
            let is_stored = store::progress::replace(&mut tx, &id, &recorded.history, new).await?;
            tx.commit().await?;
            Ok(is_stored.then_some(()))
        })
        .await
    }

    async fn replay(&self, request: ReplayRequest) -> Result<ReplayResponse> {
        Ok(self.replays.clone().replay(request).await?.into_inner())
    }

    fn challenge<'a>(&self, id: &'a str) -> Result<Challenge<'a>> {
        let (language, day) = parse_challenge_id(id)
            .filter(|&(_, day)| day <= self.context.today())
            .ok_or_else(|| {
                Reason::UnknownChallenge.because(format_args!("there is no challenge {id:?}"))
            })?;
        let board = BoardId::of_day(&challenge_contest_id(language), day);
        Ok(Challenge {
            language,
            day,
            board,
        })
    }

    /// A player's entry with its rank now, and the size of its board.
    async fn challenge_entry(
        &self,
        challenge: &Challenge<'_>,
        player_id: String,
    ) -> Result<Option<(ChallengeEntry, i64)>> {
        let id = ResultId {
            player_id,
            key: challenge.day.to_string(),
        };
        let Some(result) = self
            .results
            .call((challenge.board.contest_id.clone(), id))
            .await?
        else {
            return Ok(None);
        };
        let counts = self.boards.counts(&challenge.board).await?;
        let rank = |score| counts.rank(contests::Order::High.sort_key(score));
        let entry = ChallengeEntry {
            score: result.score.unwrap_or(0),
            rank: result.ranked_score().map(rank),
            initials: result.initials.unwrap_or_default(),
            word_history: result.history,
            submitted_at: result.played_at,
        };
        Ok(Some((entry, counts.total())))
    }
}

fn progress_id(player_id: &str, contest_id: &str, day: Date) -> ProgressId {
    ProgressId {
        player_id: player_id.into(),
        contest_id: contest_id.into(),
        day: day.to_string(),
    }
}
