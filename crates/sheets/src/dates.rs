//! Dates in the spellings that people and spreadsheets use.

use jiff::ToSpan;
use jiff::civil::{Date, date};

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const WEEKDAYS: [&str; 7] = [
    "monday",
    "tuesday",
    "wednesday",
    "thursday",
    "friday",
    "saturday",
    "sunday",
];
const FILLERS: [&str; 9] = ["st", "nd", "rd", "th", "of", "t", "ngày", "tháng", "năm"];
/// A cell that lost its format shows the days since this one.
const SPREADSHEET_EPOCH: Date = date(1899, 12, 30);

#[derive(Debug, Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum DateOrder {
    /// Day first
    Dmy,
    /// Month first
    Mdy,
}

/// Reads the dates of one column.
pub struct Dates(Option<DateOrder>);

impl Dates {
    /// With no order given, a date such as 25/12/2031 settles it for the column, unless another
    /// contradicts it.
    pub fn new<'a>(given: Option<DateOrder>, column: impl Iterator<Item = &'a str>) -> Self {
        let shown = column.filter_map(|text| match readings(text) {
            (Some(_), None) => Some(DateOrder::Dmy),
            (None, Some(_)) => Some(DateOrder::Mdy),
            _ => None,
        });
        let shown: Vec<DateOrder> = shown.collect();
        Self(
            given.or(shown
                .first()
                .copied()
                .filter(|first| shown.iter().all(|other| other == first))),
        )
    }

    pub fn parse(&self, text: &str) -> Result<Date, String> {
        let date = match (self.0, readings(text)) {
            (Some(DateOrder::Dmy), (date, _)) | (Some(DateOrder::Mdy), (_, date)) => date,
            (None, (Some(day_first), Some(month_first))) if day_first != month_first => {
                return Err(format!(
                    "{text:?} could be {day_first} or {month_first}; write it like {day_first}, or name the order of dates (--date-order dmy or --date-order mdy)"
                ));
            }
            (None, (day_first, month_first)) => day_first.or(month_first),
        };
        date.ok_or_else(|| format!("{text:?} is not a date; write it like 2031-12-25"))
    }
}

/// The date with its day first, and with its month first. They are the same for a spelling that
/// leaves no doubt.
fn readings(text: &str) -> (Option<Date>, Option<Date>) {
    let Some((numbers, month)) = parts(text) else {
        return (None, None);
    };
    let build = |year: &str, month: &str, day: &str| {
        let century = [(2, 2000), (4, 0)]
            .into_iter()
            .find(|&(digits, _)| digits == year.len())?
            .1;
        Date::new(
            year.parse::<i16>().ok()? + century,
            month.parse().ok()?,
            day.parse().ok()?,
        )
        .ok()
    };
    let certain = match (
        &numbers.iter().map(String::as_str).collect::<Vec<_>>()[..],
        month,
    ) {
        (&[year, day], Some(month)) if year.len() == 4 => build(year, &month.to_string(), day),
        (&[day, year], Some(month)) => build(year, &month.to_string(), day),
        (&[year, month, day], None) if year.len() == 4 => build(year, month, day),
        (&[first, second, year], None) => {
            return (build(year, second, first), build(year, first, second));
        }
        (&[packed], None) if packed.len() == 8 => build(&packed[..4], &packed[4..6], &packed[6..]),
        (&[serial] | &[serial, "0"], None) if serial.len() == 5 => serial
            .parse::<i32>()
            .ok()
            .and_then(|days| SPREADSHEET_EPOCH.checked_add(days.days()).ok()),
        _ => None,
    };
    (certain, certain)
}

/// The numbers before any time of day, and the month if it is named. `None` if any other word is
/// there.
fn parts(text: &str) -> Option<(Vec<String>, Option<usize>)> {
    let before_time = text.split_once(':').map_or(text, |(start, _)| {
        start.trim_end_matches(|c: char| c.is_ascii_digit())
    });
    let characters: Vec<char> = before_time.to_lowercase().chars().collect();
    let runs = characters.chunk_by(|a, b| {
        (a.is_ascii_digit(), a.is_alphabetic()) == (b.is_ascii_digit(), b.is_alphabetic())
    });
    let mut numbers = Vec::new();
    let mut month = None;
    for run in runs
        .filter(|run| run[0].is_ascii_digit() || run[0].is_alphabetic())
        .map(String::from_iter)
    {
        let named = |names: &[&str]| {
            names
                .iter()
                .position(|name| run.len() >= 3 && name.starts_with(&run))
        };
        match named(&MONTHS) {
            Some(position) if month.is_none() => month = Some(position + 1),
            _ if run.starts_with(|c: char| c.is_ascii_digit()) => numbers.push(run),
            _ if named(&WEEKDAYS).is_some() || FILLERS.contains(&run.as_str()) => {}
            _ => return None,
        }
    }
    Some((numbers, month))
}
