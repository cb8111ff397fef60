use std::fmt;

use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::calendar::{parse_day, parse_week, week_of};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PeriodKind {
    Day,
    Week,
    Month,
    All,
}

/// One day, ISO week or month, or all time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Period {
    kind: PeriodKind,
    first_day: Date,
}

impl Period {
    pub fn containing(kind: PeriodKind, day: Date) -> Self {
        let first_day = match kind {
            PeriodKind::Day => day,
            PeriodKind::Week => day.saturating_sub(day.weekday().to_monday_zero_offset().days()),
            PeriodKind::Month => day.first_of_month(),
            PeriodKind::All => Date::MIN,
        };
        Self { kind, first_day }
    }

    pub fn kind(self) -> PeriodKind {
        self.kind
    }

    pub fn first_day(self) -> Date {
        self.first_day
    }

    fn parse(text: &str, today: Date) -> Option<Self> {
        let (kind, day) = match text {
            "today" | "day" => (PeriodKind::Day, today),
            "week" => (PeriodKind::Week, today),
            "month" => (PeriodKind::Month, today),
            "all" => (PeriodKind::All, today),
            _ if text.contains('W') => (PeriodKind::Week, parse_week(text)?),
            _ if text.len() == "YYYY-MM".len() => {
                (PeriodKind::Month, parse_day(&format!("{text}-01"))?)
            }
            _ => (PeriodKind::Day, parse_day(text)?),
        };
        (day <= today).then(|| Self::containing(kind, day))
    }
}

impl fmt::Display for Period {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let day = self.first_day;
        match self.kind {
            PeriodKind::Day => write!(f, "{day}"),
            PeriodKind::Week => write!(f, "{}", week_of(day)),
            PeriodKind::Month => write!(f, "{:04}-{:02}", day.year(), day.month()),
            PeriodKind::All => write!(f, "all"),
        }
    }
}

/// Written with dots: `challenge.en.2026-12-25`, `bonus.2026-W52`, `doantu.chat-42.2026-12`.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BoardId {
    pub contest_id: String,
    /// The Telegram group whose own board it is.
    pub chat: Option<i64>,
    pub period: Period,
}

impl BoardId {
    pub fn of_day(contest_id: &str, day: Date) -> Self {
        Self {
            contest_id: contest_id.into(),
            chat: None,
            period: Period::containing(PeriodKind::Day, day),
        }
    }

    /// `None` for a period that has not begun. A period may also be `today`, `week` or `month`.
    pub fn parse(text: &str, today: Date) -> Option<Self> {
        let (scope, period) = text.rsplit_once('.')?;
        let (contest_id, chat) = match scope.split_once(".chat") {
            Some((contest_id, chat)) => (contest_id, Some(chat.parse().ok()?)),
            None => (scope, None),
        };
        Some(Self {
            contest_id: contest_id.into(),
            chat,
            period: Period::parse(period, today)?,
        })
    }
}

impl fmt::Display for BoardId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.chat {
            Some(chat) => write!(f, "{}.chat{chat}.{}", self.contest_id, self.period),
            None => write!(f, "{}.{}", self.contest_id, self.period),
        }
    }
}
