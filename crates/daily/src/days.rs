//! Which puzzle a day has. The first use of a day that has begun pins it for good.

use std::sync::Arc;

use jiff::civil::Date;
use wordhall_runtime::{Reason, Result, input, until_stored};

use crate::schedule::Setups;
use crate::store::days::BegunWithByline;
use crate::{Catalogue, Daily, Day, Game, MAX_DAYS_AHEAD, Purpose, Schedule, catalogue, store};

impl<G: Game> Daily<G> {
    /// `date` must have begun. A correction may take a few seconds to show here, and shows at once
    /// in the day that comes with a play.
    pub async fn day(&self, date: Date) -> Result<Arc<Day<G>>> {
        let load = || self.pinned_day(date);
        self.days.get(&date, load, || self.pin(date)).await
    }

    pub async fn date_of(&self, public_id: &String) -> Result<Date> {
        let load = || store::days::date_of(self.context.sql(), self.game.name(), public_id);
        let refuse = || async { Err(Reason::UnknownPuzzle.because("no puzzle has that id")) };
        Ok(*self.dates_by_public_id.get(public_id, load, refuse).await?)
    }

    /// A day as it is stored now, if it has been pinned.
    pub async fn pinned_day(&self, date: Date) -> Result<Option<Day<G>>> {
        let Some(BegunWithByline { row, byline }) =
            store::days::begun(self.context.sql(), self.game.name(), date).await?
        else {
            return Ok(None);
        };
        input::known_rules(row.rules_version as u32)?;
        Ok(Some(Day {
            date,
            purpose: Purpose::Day,
            public_id: row.public_id,
            puzzle_id: row.puzzle_id,
            version: row.version,
            setup: serde_json::from_str(&row.setup)?,
            byline: crate::byline::from_json(byline)?,
        }))
    }

    /// For an editor: a day that has begun, or a coming day as it would begin now.
    pub async fn day_to_edit(&self, text: &str) -> Result<Day<G>> {
        let date = input::date(text)?;
        let undecided = || {
            Reason::NotEligible.because("this day has no puzzle that can be played yet; choose one")
        };
        if date <= self.context.today() {
            self.day(self.context.playable_day(text)?).await?;
            return self.pinned_day(date).await?.ok_or_else(undecided);
        }
        self.coming_day(text)?;
        let (mut schedule, mut setups) = self.dealt_schedule().await?;
        let puzzle_id = schedule.days.remove(&date).ok_or_else(undecided)?.puzzle_id;
        Ok(Day {
            date,
            purpose: Purpose::Day,
            public_id: String::new(),
            version: schedule.catalogue.get(&puzzle_id)?.version,
            byline: schedule.catalogue.get(&puzzle_id)?.byline.clone(),
            setup: setups.remove(&puzzle_id).ok_or_else(undecided)?,
            puzzle_id,
        })
    }

    pub async fn catalogue(&self) -> Result<Catalogue<G::Puzzle>> {
        catalogue::load(self.context.sql(), &self.game).await
    }

    /// The schedule, to edit. Today is pinned first, so that no edit can change a day that has begun.
    pub async fn schedule(&self) -> Result<Schedule<'_, G>> {
        self.day(self.context.today()).await?;
        Schedule::load(self).await
    }

    /// Notes that a day could not be played while it was open, so that it breaks no streak.
    pub async fn excuse(&self, date: Date) -> Result<()> {
        if self.context.calendar.is_closed(date, self.context.now()) {
            return Ok(());
        }
        store::days::excuse(self.context.sql(), self.game.name(), date).await
    }

    pub(crate) async fn dealt_schedule(&self) -> Result<(Schedule<'_, G>, Setups<G>)> {
        until_stored(|| async {
            let mut schedule = self.schedule().await?;
            let setups = schedule.save().await?;
            Ok(setups.map(|setups| (schedule, setups)))
        })
        .await
    }

    /// A day of the calendar that has not begun.
    pub(crate) fn coming_day(&self, text: &str) -> Result<Date> {
        let date = self.context.future_day(text)?;
        let days_ahead = (date - self.context.today()).get_days();
        input::within("the number of days ahead", days_ahead, 1..=MAX_DAYS_AHEAD)?;
        Ok(date)
    }

    async fn pin(&self, date: Date) -> Result<()> {
        let _turn = self.pinning.lock().await;
        until_stored(|| async {
            let mut schedule = Schedule::load(self).await?;
            if self.pinned_day(date).await?.is_some() {
                return Ok(Some(()));
            }
            schedule.begin(date).await
        })
        .await
    }
}

impl<G: Game> Day<G> {
    /// Refuses an edit that was meant for another puzzle, or for another version of this one.
    pub fn require_as_seen(&self, puzzle_id: Option<&str>, version: Option<i64>) -> Result<()> {
        if puzzle_id.is_some_and(|id| id != self.puzzle_id)
            || version.is_some_and(|version| version != self.version)
        {
            return Err(changed_meanwhile(self.date));
        }
        Ok(())
    }
}

pub(crate) fn changed_meanwhile(date: Date) -> wordhall_runtime::Error {
    Reason::StaleMove.because(format_args!(
        "the puzzle of {date} has changed since you opened it; open it again"
    ))
}
