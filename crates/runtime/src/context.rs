use std::time::Duration;

use jiff::civil::Date;
use tokio_util::sync::CancellationToken;
use wordhall_rules::calendar::Calendar;

use crate::kv::Kv;
use crate::rpc::Network;
use crate::sql::Sql;
use crate::{Clock, Reason, Result, Secret, Stores, input};

/// All that a service is given.
#[derive(Clone)]
pub struct Context {
    pub clock: Clock,
    pub calendar: Calendar,
    pub secret: Secret,
    pub stores: Stores,
    pub network: Network,
    /// The archive starts here. Only a process that uses SQL knows it.
    pub first_day: Date,
    /// How long the words of a game are kept, if the operator has limited that.
    pub retention_days: Option<u16>,
    /// Cancelled when the process is asked to stop.
    pub stopping: CancellationToken,
}

impl Context {
    pub fn now(&self) -> i64 {
        self.clock.now()
    }

    pub fn today(&self) -> Date {
        self.calendar.day_at(self.now())
    }

    pub fn sql(&self) -> &Sql {
        &self.stores.sql
    }

    pub fn kv(&self) -> &Kv {
        &self.stores.kv
    }

    pub fn is_playable(&self, day: Date) -> bool {
        let today = self.today();
        (self.first_day.min(today)..=today).contains(&day)
    }

    /// From 1 on the site's first day.
    pub fn day_number(&self, day: Date) -> u32 {
        (day - self.first_day).get_days().max(0) as u32 + 1
    }

    /// A day that players can see, or today for an empty text.
    pub fn playable_day(&self, text: &str) -> Result<Date> {
        let day = if text.is_empty() {
            self.today()
        } else {
            input::date(text)?
        };
        if !self.is_playable(day) {
            return Err(Reason::UnknownDay.because(format_args!("there is no game on {day}")));
        }
        Ok(day)
    }

    /// A day whose answers anybody may be told.
    pub fn closed_day(&self, text: &str) -> Result<Date> {
        let day = input::date(text)?;
        if !self.calendar.is_closed(day, self.now()) {
            return Err(Reason::NotEligible.because(format_args!("{day} has not closed")));
        }
        Ok(day)
    }

    /// The first and the last day of a report, among the days that the site has had.
    pub fn report_span(&self, from: &str, to: &str) -> Result<(Date, Date)> {
        let (first, last) = (input::date(from)?, input::date(to)?);
        input::within("the number of days", (last - first).get_days() + 1, 1..=366)?;
        Ok((first.max(self.first_day), last.min(self.today())))
    }

    /// A day that an operator can still change.
    pub fn future_day(&self, text: &str) -> Result<Date> {
        let day = input::date(text)?;
        if day <= self.today() {
            return Err(
                Reason::DayBegun.because(format_args!("{day} has begun, so it cannot change"))
            );
        }
        Ok(day)
    }

    /// How long to keep words that are wanted for so many days, unless the operator keeps less.
    pub fn kept_for_ms(&self, days: u16) -> i64 {
        i64::from(days.min(self.retention_days.unwrap_or(days))) * 24 * 3_600_000
    }

    /// Runs a chore now and after each `pause`, until the process stops. Errors log themselves.
    pub fn every<Chore>(&self, pause: Duration, chore: impl Fn() -> Chore + Send + 'static)
    where
        Chore: Future<Output = Result<()>> + Send,
    {
        tokio::spawn(self.stopping.clone().run_until_cancelled_owned(async move {
            loop {
                let _ = chore().await;
                tokio::time::sleep(pause).await;
            }
        }));
    }
}
