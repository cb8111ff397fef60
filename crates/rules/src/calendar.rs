//! Days, weeks and streaks in the instance's time zone.

use std::collections::BTreeSet;

use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};

/// How long a day stays open after the next one starts.
const GRACE_MS: i64 = 15 * 60 * 1000;

#[derive(Debug, Clone)]
pub struct Calendar {
    zone: TimeZone,
}

impl Calendar {
    pub fn new(zone: TimeZone) -> Self {
        Self { zone }
    }

    pub fn day_at(&self, time: i64) -> Date {
        Timestamp::from_millisecond(time)
            .map_or(Date::MAX, |time| self.zone.to_datetime(time).date())
    }

    /// When the day after `day` starts.
    pub fn next_at(&self, day: Date) -> i64 {
        let start = day
            .tomorrow()
            .and_then(|tomorrow| tomorrow.to_zoned_datetime(self.zone.clone()));
        start.map_or(i64::MAX, |start| start.timestamp().as_millisecond())
    }

    pub fn closes_at(&self, day: Date) -> i64 {
        self.next_at(day).saturating_add(GRACE_MS)
    }

    pub fn is_closed(&self, day: Date, now: i64) -> bool {
        now >= self.closes_at(day)
    }

    /// When the clocks show `time` on `day`. A time that daylight saving skips comes as much
    /// later, and one that it repeats comes the first time.
    pub fn time_on(&self, day: Date, time: Time) -> i64 {
        let zoned = day.to_datetime(time).to_zoned_datetime(self.zone.clone());
        zoned.map_or(i64::MAX, |zoned| zoned.timestamp().as_millisecond())
    }

    /// The current and the longest run of days that were `won`. A loss ends a run at once, and a missed
    /// day ends it when that day closes. An `excused` day cannot end one.
    pub fn streak(
        &self,
        won: &BTreeSet<Date>,
        lost: &BTreeSet<Date>,
        excused: &BTreeSet<Date>,
        now: i64,
    ) -> Streak {
        let mut streak = Streak::default();
        let mut continues_by = None;
        for &day in won {
            let continues = continues_by.is_some_and(|last_chance| day <= last_chance);
            streak.current = if continues { streak.current + 1 } else { 1 };
            streak.longest = streak.longest.max(streak.current);
            let mut later_days = day.series(1.day()).skip(1);
            continues_by = later_days.find(|later| !excused.contains(later));
        }
        let has_lost_since = lost.difference(excused).last() > won.last();
        if has_lost_since || continues_by.is_none_or(|day| self.is_closed(day, now)) {
            streak.current = 0;
        }
        streak
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: u32,
    pub longest: u32,
}

/// Reads exactly `YYYY-MM-DD`, so that a day has one spelling in ids and keys.
pub fn parse_day(text: &str) -> Option<Date> {
    text.parse()
        .ok()
        .filter(|_| text.len() == 10 && text.as_bytes()[4] == b'-' && text.as_bytes()[7] == b'-')
}

/// The ISO week of a day, such as `2026-W52`.
pub fn week_of(day: Date) -> String {
    let week = day.iso_week_date();
    format!("{:04}-W{:02}", week.year(), week.week())
}

/// The Monday of a week that [`week_of`] names.
pub fn parse_week(text: &str) -> Option<Date> {
    let (year, week) = text.split_once("-W")?;
    let monday = jiff::civil::ISOWeekDate::new(
        year.parse().ok()?,
        week.parse().ok()?,
        jiff::civil::Weekday::Monday,
    );
    Some(monday.ok()?.date()).filter(|&monday| week_of(monday) == text)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    const HOUR: i64 = 3_600_000;

    #[test]
    fn days_of_23_and_25_hours_follow_one_another() {
        let calendar = Calendar::new(TimeZone::get("America/New_York").unwrap());
        for (day, hours) in [(date(2024, 3, 10), 23), (date(2024, 11, 3), 25)] {
            let start = calendar.next_at(day.yesterday().unwrap());
            let end = calendar.next_at(day);
            assert_eq!(end - start, hours * HOUR);
            assert_eq!(
                (calendar.day_at(start), calendar.day_at(end - 1)),
                (day, day)
            );
            assert_eq!(calendar.day_at(end), day.tomorrow().unwrap());
        }
    }

    #[test]
    fn a_streak_ends_when_a_missed_day_closes() {
        let calendar = Calendar::new(TimeZone::UTC);
        let days = [1, 2, 3, 5, 6].map(|day| date(2026, 1, day)).into();
        let closes = calendar.closes_at(date(2026, 1, 7));
        assert_eq!(
            calendar.streak(&days, &BTreeSet::new(), &BTreeSet::new(), closes - 1),
            Streak {
                current: 2,
                longest: 3
            }
        );
        assert_eq!(
            calendar.streak(&days, &BTreeSet::new(), &BTreeSet::new(), closes),
            Streak {
                current: 0,
                longest: 3
            }
        );
    }

    #[test]
    fn an_excused_day_neither_breaks_a_streak_nor_adds_to_it() {
        let calendar = Calendar::new(TimeZone::UTC);
        let days = |days: &[i8]| days.iter().map(|&day| date(2026, 1, day)).collect();
        let now = calendar.closes_at(date(2026, 1, 6));
        let current = |won, lost, excused| {
            let streak = calendar.streak(&days(won), &days(lost), &days(excused), now);
            streak.current
        };
        assert_eq!(current(&[1, 2, 4], &[], &[3, 5, 6]), 3);
        assert_eq!(current(&[1, 2, 4], &[5], &[3, 5, 6]), 3);
        assert_eq!(current(&[1, 2, 4], &[], &[3, 5]), 0);
        assert_eq!(current(&[1, 4, 6], &[], &[3, 5]), 2);
    }

    #[test]
    fn days_and_weeks_have_one_spelling() {
        assert_eq!(week_of(date(2027, 1, 1)), "2026-W53");
        assert_eq!(parse_week("2026-W53"), Some(date(2026, 12, 28)));
        assert_eq!(
            [
                parse_week("2026-W1"),
                parse_day("20261225"),
                parse_day("20261225T1")
            ],
            [None; 3]
        );
    }
}
