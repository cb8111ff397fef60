//! The daily words as an editor sees them.

use jiff::ToSpan;
use wordhall_proto::doantu_game::v1::*;
use wordhall_rules::define::last_use;
use wordhall_rules::doantu::Round;
use wordhall_runtime::{Reason, Result, input};

use super::shared;
use crate::daily_words::drop_denied_choices;
use crate::store::schedule::PinnedWord;
use crate::variant::GameVariant;
use crate::{DoantuGame, view};

const MAX_DAYS: usize = 366;
const MAX_PREVIEW_GUESSES: usize = 200;
const NEAREST_IN_A_PREVIEW: usize = 50;

impl DoantuGame {
    pub(crate) async fn list_daily_schedule(
        &self,
        request: ListDailyScheduleRequest,
    ) -> Result<ListDailyScheduleResponse> {
        let game = GameVariant::of(request.variant())?;
        let count = input::within("days", request.days, 1..=MAX_DAYS)?;
        Ok(ListDailyScheduleResponse {
            days: self.forecast(game, count).await?,
        })
    }

    pub(crate) async fn choose_daily_word(
        &self,
        request: ChooseDailyWordRequest,
    ) -> Result<ChooseDailyWordResponse> {
        let game = GameVariant::of(request.variant())?;
        let date = self.context.future_day(&request.date)?;
        input::within(
            "the number of days ahead",
            (date - self.context.today()).get_days(),
            1..=MAX_DAYS - 1,
        )?;
        let denied = self.denied_words.tomorrow(game.language).await;
        let word = match &request.word {
            Some(typed) => Some(self.chosen_word(game, typed, &denied).await?),
            None => None,
        };
        self.daily_words
            .change(game, |schedule| {
                schedule.choices.remove(&date);
                schedule
                    .choices
                    .extend(word.clone().map(|word| (date, word)));
            })
            .await?;
        Ok(ChooseDailyWordResponse {})
    }

    pub(crate) async fn preview_daily_word(
        &self,
        request: PreviewDailyWordRequest,
    ) -> Result<PreviewDailyWordResponse> {
        let game = GameVariant::of(request.variant())?;
        input::within(
            "the number of guesses",
            request.guesses.len(),
            0..=MAX_PREVIEW_GUESSES,
        )?;
        let days_ahead = (input::date(&request.date)? - self.context.today()).get_days();
        let days_ahead = input::within("the number of days ahead", days_ahead, 0..=MAX_DAYS - 1)?;
        let day = self.forecast(game, days_ahead + 1).await?.pop();
        let target = day.and_then(|day| day.word).ok_or_else(|| {
            Reason::NotEligible
                .because("this word will be drawn on its day; choose one to preview it")
        })?;
        let mut round = Round {
            target,
            ..Round::default()
        };
        let mut mover = self.mover(game);
        let mut refused = None;
        for typed in &request.guesses {
            refused = match game.normalize(typed) {
                Err(malformed) => Some(malformed.message),
                Ok(_) if round.solved => Some("this round is over".into()),
                Ok(word) => match mover.guess(&mut round, &word).await?.outcome() {
                    Outcome::Scored | Outcome::Solved => None,
                    Outcome::AlreadyGuessed => Some("that word was guessed already".into()),
                    _ => Some("that word is not in the vocabulary".into()),
                },
            };
        }
        let ending = shared::ending(self.scorer(game), game, &round, NEAREST_IN_A_PREVIEW).await;
        Ok(PreviewDailyWordResponse {
            round: Some(view::round(&self.context.secret, &round)),
            nearest: ending.nearest,
            refused,
        })
    }

    /// `count` days from today on. Only today is pinned.
    async fn forecast(&self, game: GameVariant, count: usize) -> Result<Vec<ScheduledWord>> {
        let today = self.context.today();
        self.daily_words
            .word(game, today, self.scorer(game))
            .await?;
        let denied = self.denied_words.tomorrow(game.language).await;
        let list = self.scorer(game).daily_words(&denied).await?;
        let mut schedule = self.daily_words.schedule(game).await?;
        drop_denied_choices(&mut schedule, today.saturating_add(1.day()), &denied);
        let mut days = Vec::new();
        for date in today.series(1.day()).take(count) {
            if schedule.word_of(date).is_none() {
                let planned = self.daily_words.planned_word(game, &schedule, &list, date);
                schedule
                    .days
                    .extend(planned.map(|word| PinnedWord { date, word }));
            }
            let used: Vec<_> = schedule
                .days
                .iter()
                .map(|day| (day.date, day.word.clone()))
                .collect();
            let word = schedule.word_of(date);
            days.push(ScheduledWord {
                date: date.to_string(),
                word: word.cloned(),
                begun: date == today,
                chosen: schedule.choices.contains_key(&date),
                last_used: word
                    .and_then(|word| last_use(&used, date, word))
                    .map(|date| date.to_string()),
            });
        }
        Ok(days)
    }
}
