//! The daily word. A move, the player's list of days and the leaderboard's result are one
//! compare-and-set.

use jiff::ToSpan;
use jiff::civil::Date;
use wordhall_proto::common::v1::{Origin, Spread};
use wordhall_proto::doantu_game::v1::*;
use wordhall_proto::leaderboard::v1::RecordResultRequest;
use wordhall_rules::contests::BoardId;
use wordhall_rules::doantu::{RANKED_NEIGHBORS, daily_score};
use wordhall_rules::share;
use wordhall_runtime::kv::Commit;
use wordhall_runtime::rpc::deadline;
use wordhall_runtime::{Backoff, Reason, Result, site_name};

use super::seat::CheckedSeat;
use super::shared::{self, EXTRAS_WAIT};
use crate::fixed_round::{FixedRound, MoveRequest};
use crate::moves::{Move, Receipt};
use crate::store::daily::{PlayedDays, StoredDailyRound};
use crate::{DoantuGame, view};

/// One player's round of one day.
struct PlayerDay {
    seat: CheckedSeat,
    date: Date,
    word: String,
    /// Also its round's id.
    board: String,
    /// Of the move that is being made.
    origin: Option<Origin>,
}

impl DoantuGame {
    pub(crate) async fn get_daily_round(
        &self,
        request: GetDailyRoundRequest,
    ) -> Result<GetDailyRoundResponse> {
        let day = self.day(request.seat, &request.date).await?;
        let (_, fixed) = self.load_day(&day).await?;
        let spread = self.spreads.current(&day.board, &day.seat.player.id).await;
        let solvers = spread.as_ref().map_or(0, |spread| spread.total);
        let mut round = self.daily_view(&day, &fixed, solvers);
        round.word_is_gone = fixed.ended_at.is_none() && self.excuse_if_word_is_gone(&day).await?;
        let mut has_made_move = false;
        if let Some(request_id) = &request.request_id {
            for action in [Move::Guess(String::new()), Move::Hint, Move::GiveUp] {
                let asked = self.move_request(&day.seat, action, request_id, None, &day.board)?;
                has_made_move |= fixed.earlier_receipt(&asked).is_some();
            }
        }
        Ok(GetDailyRoundResponse {
            has_made_move,
            round: Some(round),
            ending: self.daily_ending(&day, &fixed, spread).await?,
        })
    }

    pub(crate) async fn guess_daily(
        &self,
        request: GuessDailyRequest,
    ) -> Result<GuessDailyResponse> {
        let mut day = self.day(request.seat, &request.date).await?;
        day.origin = request.origin;
        let word = day.seat.game.normalize(&request.word)?;
        let guess = Move::Guess(word.clone());
        let guess = self.move_request(
            &day.seat,
            guess,
            &request.request_id,
            request.round_id,
            &day.board,
        )?;
        let (receipt, fixed) = self.move_daily(&day, &guess).await?;

        let mut ending = None;
        if receipt.outcome() == Outcome::Solved {
            let spread = self.spreads.current(&day.board, &day.seat.player.id).await;
            ending = self.daily_ending(&day, &fixed, spread).await?;
        }
        let mut scored = view::receipt_word(&receipt);
        if let Some(scored) = &mut scored
            && scored.number as usize > fixed.round.guesses.len()
        {
            scored.number = 0;
        }
        let solvers = self.spreads.recent_solvers(&day.board).await;
        Ok(GuessDailyResponse {
            outcome: receipt.outcome,
            guess: scored,
            round: Some(self.daily_view(&day, &fixed, solvers)),
            ending,
            suggestions: self.suggestions(day.seat.game, &receipt, &word).await,
        })
    }

    pub(crate) async fn take_daily_hint(
        &self,
        request: TakeDailyHintRequest,
    ) -> Result<TakeDailyHintResponse> {
        let day = self.day(request.seat, &request.date).await?;
        let hint = self.move_request(
            &day.seat,
            Move::Hint,
            &request.request_id,
            request.round_id,
            &day.board,
        )?;
        let (receipt, fixed) = self.move_daily(&day, &hint).await?;
        let solvers = self.spreads.recent_solvers(&day.board).await;
        Ok(TakeDailyHintResponse {
            outcome: receipt.outcome,
            hint: view::receipt_word(&receipt),
            round: Some(self.daily_view(&day, &fixed, solvers)),
        })
    }

    pub(crate) async fn give_up_daily(
        &self,
        request: GiveUpDailyRequest,
    ) -> Result<GiveUpDailyResponse> {
        let mut day = self.day(request.seat, &request.date).await?;
        day.origin = request.origin;
        let give_up = self.move_request(
            &day.seat,
            Move::GiveUp,
            &request.request_id,
            request.round_id,
            &day.board,
        )?;
        // Giving up on a word that nobody can find must not end a streak.
        self.excuse_if_word_is_gone(&day).await?;
        let (_, fixed) = self.move_daily(&day, &give_up).await?;
        let spread = self.spreads.current(&day.board, &day.seat.player.id).await;
        Ok(GiveUpDailyResponse {
            ending: self.daily_ending(&day, &fixed, spread).await?,
        })
    }

    async fn day(&self, seat: Option<Seat>, date: &str) -> Result<PlayerDay> {
        let seat = CheckedSeat::own(seat)?;
        let game = seat.game;
        let date = self.daily_words.begun_day(date)?;
        let word = self.daily_words.word(game, date, self.scorer(game)).await?;
        Ok(PlayerDay {
            seat,
            date,
            word: word.to_string(),
            origin: None,
            board: BoardId::of_day(&game.daily_contest_id(), date).to_string(),
        })
    }

    async fn load_day(&self, day: &PlayerDay) -> Result<(StoredDailyRound, FixedRound)> {
        let CheckedSeat { game, player, .. } = &day.seat;
        let mut stored =
            StoredDailyRound::load(self.context.kv(), *game, &player.id, day.date).await?;
        let fixed = stored.round.take();
        Ok((
            stored,
            fixed.unwrap_or_else(|| FixedRound::new(day.word.clone())),
        ))
    }

    /// Returns whether the vocabulary has lost the day's word, in which case the day breaks no streak.
    /// While the word service is down, the word is taken to be there.
    async fn excuse_if_word_is_gone(&self, day: &PlayerDay) -> Result<bool> {
        let mut scorer = self.scorer(day.seat.game);
        let canonical = deadline::within(EXTRAS_WAIT, scorer.canonical(&day.word)).await;
        let is_gone = matches!(canonical, Ok(None));
        if is_gone {
            self.daily_words.excuse(day.seat.game, day.date).await?;
        }
        Ok(is_gone)
    }

    async fn move_daily(
        &self,
        day: &PlayerDay,
        request: &MoveRequest,
    ) -> Result<(Receipt, FixedRound)> {
        let mut mover = self.mover(day.seat.game);
        let mut backoff = Backoff::default();
        loop {
            backoff.wait().await;
            let (stored, mut fixed) = self.load_day(day).await?;
            let is_afterwards =
                fixed.ended_at.is_some() && fixed.earlier_receipt(request).is_none();
            if let (true, Move::Guess(word)) = (is_afterwards, &request.action) {
                return Ok((fixed.try_word(&mut mover, word).await?, fixed));
            }
            let is_first_move = fixed.round.started_at.is_none();
            let played = match fixed.play(&mut mover, request).await {
                Err(error) if error.reason == Reason::WordGone => {
                    self.daily_words.excuse(day.seat.game, day.date).await?;
                    return Err(error);
                }
                played => played?,
            };
            if !played.is_change || self.save_day(day, &stored, &fixed, is_first_move).await? {
                return Ok((played.receipt, fixed));
            }
        }
    }

    /// False when another move came first.
    async fn save_day(
        &self,
        day: &PlayerDay,
        stored: &StoredDailyRound,
        fixed: &FixedRound,
        is_first_move: bool,
    ) -> Result<bool> {
        let kv = self.context.kv();
        let mut commit = stored.write(Commit::default(), Some(fixed), self.daily_round_expiry())?;
        if is_first_move || fixed.ended_at.is_some() {
            let mut played = PlayedDays::load(kv, day.seat.game, &day.seat.player.id).await?;
            // A day whose round has expired can be played again, and its first result stands.
            if played.days.get(&day.date).is_none_or(Option::is_none) {
                played.note(day.date, fixed);
            }
            commit = played.write(commit)?;
        }
        let has_result = fixed.ended_at.is_some() && self.is_ranked(day, fixed);
        if has_result {
            commit = commit.enqueue(self.outbox.entry(&result(day, fixed)));
        }
        let is_saved = kv.commit(commit).await?;
        if is_saved && has_result {
            self.outbox.flush().await;
        }
        Ok(is_saved)
    }

    /// When a round that is stored now expires, if the operator has set a retention period.
    pub(crate) fn daily_round_expiry(&self) -> Option<i64> {
        let last_day = self
            .context
            .today()
            .saturating_add(i64::from(self.retention_days?).days());
        Some(self.context.calendar.next_at(last_day))
    }

    fn is_ranked(&self, day: &PlayerDay, fixed: &FixedRound) -> bool {
        let ended_at = fixed.ended_at.unwrap_or_else(|| self.context.now());
        !self.context.calendar.is_closed(day.date, ended_at)
    }

    fn daily_view(&self, day: &PlayerDay, fixed: &FixedRound, solvers: i64) -> DailyRound {
        let round = &fixed.round;
        DailyRound {
            guess_count: round.guess_count(),
            hint_count: round.hint_count(),
            guesses: view::board(round, view::word),
            started_at: round.started_at.unwrap_or_default(),
            solved: round.solved,
            round_id: day.board.clone(),
            date: day.date.to_string(),
            status: fixed.status().into(),
            solvers,
            next_at: self.context.calendar.next_at(day.date),
            closes_at: self.context.calendar.closes_at(day.date),
            ranked: self.is_ranked(day, fixed),
            leaderboard_id: day.board.clone(),
            target: fixed.ended_at.map(|_| round.target.clone()),
            word_is_gone: false,
        }
    }

    async fn daily_ending(
        &self,
        day: &PlayerDay,
        fixed: &FixedRound,
        spread: Option<Spread>,
    ) -> Result<Option<Ending>> {
        if fixed.ended_at.is_none() {
            return Ok(None);
        }
        let game = day.seat.game;
        let is_ranked = self.is_ranked(day, fixed);
        Ok(Some(Ending {
            share_text: site_name::brand(share::daily_word(
                game.title,
                day.date,
                &fixed.round,
                is_ranked,
            )),
            spread,
            date: Some(day.date.to_string()),
            streak: Some(self.daily_stats(&day.seat).await?.streak),
            ..shared::ending(self.scorer(game), game, &fixed.round, RANKED_NEIGHBORS).await
        }))
    }
}

fn result(day: &PlayerDay, fixed: &FixedRound) -> RecordResultRequest {
    let round = &fixed.round;
    let score = daily_score(round.guess_count(), round.hint_count());
    RecordResultRequest {
        player: Some(day.seat.player.clone()),
        contest_id: day.seat.game.daily_contest_id(),
        key: day.date.to_string(),
        date: day.date.to_string(),
        score: round.solved.then_some(score),
        // Above 0, so that of two linked players' rounds the earlier stands, whichever arrives first.
        revision: 1,
        played_at: fixed.ended_at,
        evidence: fixed
            .ended_at
            .map(|at| shared::evidence(round, at, day.origin.clone())),
        ..RecordResultRequest::default()
    }
}
