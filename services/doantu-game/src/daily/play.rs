//! One player's round of one day.

use wordhall_daily::{MoveRequest, Played, Saved};
use wordhall_proto::common::v1::Origin;
use wordhall_proto::doantu_game::v1::*;
use wordhall_rules::contests::BoardId;
use wordhall_rules::daily::Play;
use wordhall_rules::doantu::RANKED_NEIGHBORS;
use wordhall_rules::share;
use wordhall_runtime::rpc::deadline;
use wordhall_runtime::{Reason, Result, site_name};

use super::DailyWord;
use crate::fixed_round::{FixedMove, move_id};
use crate::moves::Move;
use crate::scorer::EXTRAS_WAIT;
use crate::scorer::Occasion;
use crate::seat::CheckedSeat;
use crate::variant::GameVariant;
use crate::{DoantuGame, view};

/// A player at a day's word.
struct DaySeat {
    seat: CheckedSeat,
    date: jiff::civil::Date,
    /// Also its round's id.
    board: String,
}

impl DoantuGame {
    pub(crate) async fn get_daily_round(
        &self,
        request: GetDailyRoundRequest,
    ) -> Result<GetDailyRoundResponse> {
        let day = self.day_seat(request.seat, &request.date)?;
        let saved = self
            .daily(day.seat.game)
            .load(&day.seat.player, day.date)
            .await?;
        let spread = self.spreads.current(&day.board, &saved.player.id).await;
        let mut round = self.daily_view(&day, &saved, spread.as_ref().map_or(0, |all| all.total));
        round.word_is_gone =
            saved.play.ended_at.is_none() && self.excuse_if_word_is_gone(&day).await?;
        if request.all_guesses {
            let places = saved.play.round.by_warmth().into_iter();
            round.guesses = places
                .map(|place| view::daily_word(&saved.play, place))
                .collect();
        }
        let mut has_made_move = false;
        if let Some(request_id) = &request.request_id {
            for action in [Move::Guess(String::new()), Move::Hint, Move::GiveUp] {
                let id = move_id(&self.context.secret, &day.seat, &action, request_id)?;
                has_made_move |= saved.step_of(Some(&id)).is_some();
            }
        }
        let ending = self.daily_ending(day.seat.game, &saved).await;
        Ok(GetDailyRoundResponse {
            has_made_move,
            round: Some(round),
            ending: ending.map(|ending| Ending { spread, ..ending }),
        })
    }

    pub(crate) async fn guess_daily(
        &self,
        request: GuessDailyRequest,
    ) -> Result<GuessDailyResponse> {
        let day = self.day_seat(request.seat, &request.date)?;
        let word = day.seat.game.normalize(&request.word)?;
        let guess = self.fixed_move(
            Occasion::Daily,
            day.seat.game,
            Move::Guess(word.clone()),
            request.round_id,
        );
        let played = self
            .move_daily(&day, guess, &request.request_id, request.origin)
            .await?;
        let (outcome, guess) = played.outcome;
        let ending = match outcome {
            Outcome::Solved => self.ending_with_spread(&day, &played.saved).await,
            _ => None,
        };
        let solvers = self.spreads.recent_solvers(&day.board).await;
        Ok(GuessDailyResponse {
            outcome: outcome.into(),
            guess,
            round: Some(self.daily_view(&day, &played.saved, solvers)),
            ending,
            suggestions: self
                .scorers
                .suggestions(day.seat.game, outcome, &word)
                .await,
        })
    }

    pub(crate) async fn take_daily_hint(
        &self,
        request: TakeDailyHintRequest,
    ) -> Result<TakeDailyHintResponse> {
        let day = self.day_seat(request.seat, &request.date)?;
        let hint = self.fixed_move(Occasion::Daily, day.seat.game, Move::Hint, request.round_id);
        let played = self
            .move_daily(&day, hint, &request.request_id, None)
            .await?;
        let (outcome, hint) = played.outcome;
        let solvers = self.spreads.recent_solvers(&day.board).await;
        Ok(TakeDailyHintResponse {
            outcome: outcome.into(),
            hint,
            round: Some(self.daily_view(&day, &played.saved, solvers)),
        })
    }

    pub(crate) async fn give_up_daily(
        &self,
        request: GiveUpDailyRequest,
    ) -> Result<GiveUpDailyResponse> {
        let day = self.day_seat(request.seat, &request.date)?;
        let give_up = self.fixed_move(
            Occasion::Daily,
            day.seat.game,
            Move::GiveUp,
            request.round_id,
        );
        // Giving up on a word that nobody can find must not end a streak.
        self.excuse_if_word_is_gone(&day).await?;
        let played = self
            .move_daily(&day, give_up, &request.request_id, request.origin)
            .await?;
        Ok(GiveUpDailyResponse {
            ending: self.ending_with_spread(&day, &played.saved).await,
        })
    }

    fn day_seat(&self, seat: Option<Seat>, date: &str) -> Result<DaySeat> {
        let seat = CheckedSeat::own(seat)?;
        let date = self.context.playable_day(date)?;
        let board = BoardId::of_day(seat.game.daily_contest_id, date).to_string();
        Ok(DaySeat { seat, date, board })
    }

    /// Returns whether the vocabulary has lost the day's word, in which case the day breaks no streak.
    /// While the word service is down, the word is taken to be there.
    async fn excuse_if_word_is_gone(&self, day: &DaySeat) -> Result<bool> {
        let daily = self.daily(day.seat.game);
        let word = &daily.day(day.date).await?.setup.word;
        let scorer = self.scorers.of(day.seat.game);
        let is_gone = deadline::within(EXTRAS_WAIT, scorer.canonical(word)).await == Ok(None);
        if is_gone {
            daily.excuse(day.date).await?;
        }
        Ok(is_gone)
    }

    async fn move_daily(
        &self,
        day: &DaySeat,
        request: FixedMove,
        request_id: &str,
        origin: Option<Origin>,
    ) -> Result<Played<DailyWord>> {
        let id = move_id(&self.context.secret, &day.seat, &request.action, request_id)?;
        request.require_round(&day.board)?;
        let request = MoveRequest {
            player: day.seat.player.clone(),
            action: request,
            request_id: Some(id),
            origin,
        };
        let daily = self.daily(day.seat.game);
        let played = daily.play(day.date, request).await;
        if played
            .as_ref()
            .is_err_and(|error| error.reason == Reason::WordGone)
        {
            daily.excuse(day.date).await?;
        }
        played
    }

    fn daily_view(&self, day: &DaySeat, saved: &Saved<DailyWord>, solvers: i64) -> DailyRound {
        let fixed = &saved.play;
        let round = &fixed.round;
        DailyRound {
            guess_count: round.guess_count(),
            hint_count: round.hint_count(),
            guesses: view::board(round, |index| view::daily_word(fixed, index)),
            started_at: round.started_at.unwrap_or_default(),
            solved: round.solved,
            round_id: day.board.clone(),
            date: day.date.to_string(),
            number: self.context.day_number(day.date),
            status: view::status(fixed.summary()).into(),
            solvers,
            next_at: self.context.calendar.next_at(day.date),
            closes_at: self.context.calendar.closes_at(day.date),
            ranked: self
                .daily(day.seat.game)
                .is_ranked(day.date, fixed.summary()),
            leaderboard_id: day.board.clone(),
            target: fixed.ended_at.map(|_| round.target.clone()),
            word_is_gone: false,
            byline: saved.day.byline.for_player(fixed.ended_at.is_some()),
        }
    }

    async fn ending_with_spread(&self, day: &DaySeat, saved: &Saved<DailyWord>) -> Option<Ending> {
        Some(Ending {
            spread: self.spreads.current(&day.board, &saved.player.id).await,
            ..self.daily_ending(day.seat.game, saved).await?
        })
    }

    async fn daily_ending(&self, game: GameVariant, saved: &Saved<DailyWord>) -> Option<Ending> {
        saved.play.ended_at?;
        let daily = self.daily(game);
        let date = saved.day.date;
        let round = &saved.play.round;
        let summary = saved.play.summary();
        let streak = daily.streak(&saved.player.id, Some((date, summary)));
        let (streak, ending) = futures::join!(
            deadline::within(super::spreads::WAIT, streak),
            self.scorers.ending(game, round, RANKED_NEIGHBORS),
        );
        let label = share::label(
            game.language,
            self.context.day_number(date),
            daily.is_ranked(date, summary),
        );
        let share = share::round(&format!("{} {label}", game.title), game.language, round);
        Some(Ending {
            share_text: site_name::brand(share),
            date: Some(date.to_string()),
            streak: streak.ok().map(|streak| streak.current),
            ..ending
        })
    }
}
