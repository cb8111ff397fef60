//! Which word a day has. Its first use pins it for good.

use std::sync::Arc;

use jiff::civil::Date;
use wordhall_proto::MAX_WORDS_A_CALL;
use wordhall_rules::define::{Candidate, next_puzzle};
use wordhall_runtime::{Backoff, Context, PinnedDays, Reason, Result, input};

use crate::denied_words::DeniedList;
use crate::scorer::Scorer;
use crate::store::schedule::{PinnedWord, Schedule, StoredSchedule};
use crate::variant::GameVariant;

const DAYS_CACHED: u64 = 256;

pub struct DailyWords {
    context: Context,
    pinned: PinnedDays<(GameVariant, Date), String>,
}

impl DailyWords {
    pub fn new(context: &Context) -> Self {
        Self {
            context: context.clone(),
            pinned: PinnedDays::new(DAYS_CACHED),
        }
    }

    /// A day that has begun, or today for an empty text.
    pub fn begun_day(&self, text: &str) -> Result<Date> {
        let today = self.context.today();
        let date = if text.is_empty() {
            today
        } else {
            input::date(text)?
        };
        if date > today {
            return Err(no_word_on(date));
        }
        Ok(date)
    }

    /// `date` must have begun.
    pub async fn word(&self, game: GameVariant, date: Date, scorer: Scorer) -> Result<Arc<String>> {
        let load = || async { Ok(self.schedule(game).await?.word_of(date).cloned()) };
        let pin = || self.pin(game, date, scorer);
        self.pinned.get(&(game, date), load, pin).await
    }

    pub async fn schedule(&self, game: GameVariant) -> Result<Schedule> {
        Ok(StoredSchedule::load(self.context.kv(), game)
            .await?
            .schedule)
    }

    pub fn first_day(&self, schedule: &Schedule) -> Date {
        let first_day = schedule.first_day.unwrap_or(self.context.first_day);
        first_day.min(self.context.today())
    }

    /// Notes that a day could not be played while it was open, so that it breaks no streak.
    pub async fn excuse(&self, game: GameVariant, date: Date) -> Result<()> {
        if self.context.calendar.is_closed(date, self.context.now()) {
            return Ok(());
        }
        self.change(game, |schedule| schedule.excused.extend([date]))
            .await
    }

    pub async fn change(&self, game: GameVariant, edit: impl Fn(&mut Schedule)) -> Result<()> {
        let mut backoff = Backoff::default();
        loop {
            backoff.wait().await;
            let mut stored = StoredSchedule::load(self.context.kv(), game).await?;
            edit(&mut stored.schedule);
            if stored.save(self.context.kv()).await? {
                return Ok(());
            }
        }
    }

    /// The word that an operator chose for a day, or else the next of the pack's `list` in the secret
    /// order. `None` if there is neither.
    pub fn planned_word(
        &self,
        game: GameVariant,
        schedule: &Schedule,
        list: &[String],
        date: Date,
    ) -> Option<String> {
        if let Some(chosen) = schedule.choices.get(&date) {
            return Some(chosen.clone());
        }
        let candidates: Vec<_> = list
            .iter()
            .map(|word| Candidate {
                word,
                imported: false,
            })
            .collect();
        let with_choice =
            |day: &PinnedWord| (day.word.clone(), schedule.choices.contains_key(&day.date));
        let history: Vec<_> = schedule.days.iter().map(with_choice).collect();
        let reserved: Vec<_> = schedule
            .choices
            .range(date..)
            .map(|(_, word)| word.as_str())
            .collect();
        let order = |word: &str, cycle| {
            let name = format!("{} {cycle} {word}", game.name);
            self.context
                .secret
                .derive_number("daily word schedule", &name)
        };
        next_puzzle(&candidates, &history, &reserved, order).map(Into::into)
    }

    async fn pin(&self, game: GameVariant, date: Date, mut scorer: Scorer) -> Result<()> {
        let mut backoff = Backoff::default();
        loop {
            backoff.wait().await;
            let mut stored = StoredSchedule::load(self.context.kv(), game).await?;
            let schedule = &mut stored.schedule;
            if schedule.word_of(date).is_some() {
                return Ok(());
            }
            let first_day = self.first_day(schedule);
            if date < first_day {
                return Err(no_word_on(date));
            }
            let denied = scorer.denied_today().await;
            drop_denied_choices(schedule, date, &denied);
            let list = scorer.daily_words(&denied).await?;
            let word = match self.planned_word(game, schedule, &list, date) {
                Some(word) => word,
                None => {
                    let recent = schedule.days.iter().rev().take(MAX_WORDS_A_CALL);
                    let avoid: Vec<String> = recent.map(|day| day.word.clone()).collect();
                    scorer.new_round(&avoid, self.context.now()).await?.target
                }
            };
            schedule.first_day.get_or_insert(first_day);
            schedule.days.push(PinnedWord { date, word });
            if stored.save(self.context.kv()).await? {
                return Ok(());
            }
        }
    }
}

fn no_word_on(date: Date) -> wordhall_runtime::Error {
    Reason::UnknownDay.because(format_args!("there is no daily word on {date}"))
}

/// From `date` on, a chosen word that has since been denied gives way to the automatic order.
pub fn drop_denied_choices(schedule: &mut Schedule, date: Date, denied: &DeniedList) {
    schedule
        .choices
        .retain(|&day, word| day < date || !denied.holds(word));
}
