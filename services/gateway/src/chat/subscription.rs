//! When a chat gets its daily post.

use jiff::ToSpan;
use jiff::civil::{Date, Time};
use serde::{Deserialize, Serialize};
use wordhall_rules::calendar::Calendar;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Subscription {
    pub thread: Option<i64>,
    pub time: Time,
    /// When the next post is due.
    pub due_at: i64,
    pub last_posted: Option<Date>,
}

impl Subscription {
    /// Its first post is the next that is due. A day that has had its post gets no second.
    pub fn new(
        calendar: &Calendar,
        now: i64,
        thread: Option<i64>,
        time: Time,
        last_posted: Option<Date>,
    ) -> Self {
        let passed = latest_due_day(calendar, time, now);
        let next = last_posted.map_or(passed, |posted| posted.max(passed));
        Self {
            thread,
            time,
            due_at: due_on(calendar, time, next.saturating_add(1.day())),
            last_posted,
        }
    }

    /// The day whose post is due, and the subscription once it is made. After days of downtime
    /// that is the latest, and not one for each.
    pub fn advance(&self, calendar: &Calendar, now: i64) -> (Date, Self) {
        let day = latest_due_day(calendar, self.time, now);
        (
            day,
            Self::new(calendar, now, self.thread, self.time, Some(day)),
        )
    }
}

/// `08:00`, `8:00`, `8.00`, `8h00` or `8h`, on a 24-hour clock.
pub fn parse_time(typed: &str) -> Option<Time> {
    let (hour, minute) = match typed.split_once([':', '.', 'h'])? {
        (hour, "") if typed.ends_with('h') => (hour, "00"),
        parts => parts,
    };
    let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    if !is_digits(hour) || !is_digits(minute) || minute.len() != 2 {
        return None;
    }
    Time::new(hour.parse().ok()?, minute.parse().ok()?, 0, 0).ok()
}

/// A post names yesterday's words, so it waits until yesterday has closed.
fn due_on(calendar: &Calendar, time: Time, day: Date) -> i64 {
    let yesterday_closes_at = calendar.closes_at(day.saturating_sub(1.day()));
    calendar.time_on(day, time).max(yesterday_closes_at)
}

fn latest_due_day(calendar: &Calendar, time: Time, now: i64) -> Date {
    let today = calendar.day_at(now);
    if due_on(calendar, time, today) <= now {
        today
    } else {
        today.saturating_sub(1.day())
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::{date, time};
    use jiff::tz::TimeZone;

    use super::*;

    #[test]
    fn each_day_of_a_year_has_one_post_after_the_day_before_has_closed() {
        // The clocks change at 02:00 in the first zone, and at midnight in the others.
        for zone in ["America/New_York", "America/Havana", "America/Santiago"] {
            let calendar = Calendar::new(TimeZone::get(zone).unwrap());
            for (hour, minute) in [(0, 0), (0, 30), (1, 30), (2, 30), (8, 0), (23, 59)] {
                let start = calendar.next_at(date(2025, 12, 31));
                let mut subscription =
                    Subscription::new(&calendar, start, None, time(hour, minute, 0, 0), None);
                for expected in date(2026, 1, 1).series(1.day()).take(365) {
                    let now = subscription.due_at;
                    let (day, next) = subscription.advance(&calendar, now);
                    assert_eq!((day, calendar.day_at(now)), (expected, expected), "{zone}");
                    assert!(calendar.is_closed(day.yesterday().unwrap(), now));
                    subscription = next;
                }
            }
        }
    }

    #[test]
    fn times_are_read_as_people_type_them() {
        for typed in ["08:00", "8:00", "8.00", "8h00", "8h"] {
            assert_eq!(parse_time(typed), Some(time(8, 0, 0, 0)), "{typed}");
        }
        for typed in [
            "8", "24:00", "8:60", "8:5", "8:", "-1:00", "+8:00", "8:00 pm", ":00",
        ] {
            assert_eq!(parse_time(typed), None, "{typed}");
        }
    }
}
