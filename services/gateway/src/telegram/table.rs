//! Boards and spreads as monospaced tables.

use wordhall_proto::common::v1::{Band, Spread};
use wordhall_proto::leaderboard::v1::Row;
use wordhall_rules::define::GUESSES;

use super::html;
use super::language::Language;

const NAME_WIDTH: usize = 18;
const BAR_WIDTH: i64 = 10;

pub fn ranking(rows: &[Row]) -> String {
    let width = html::column_width(rows.iter().map(|row| row.name.as_str()), NAME_WIDTH);
    let line = |row: &Row| {
        let name = html::cell(&row.name, width);
        let score = match (row.guesses, row.hints) {
            (Some(guesses), Some(0)) => guesses.to_string(),
            (Some(guesses), Some(hints)) => format!("{guesses:>4} 💡{hints}"),
            (Some(guesses), None) => format!("{guesses}/{GUESSES} +{}", row.bonus_points()),
            (None, _) => row.score.to_string(),
        };
        let mark = if row.is_me { " ←" } else { "" };
        format!("{:>2} {name} {score:>4}{mark}", row.rank)
    };
    let lines: Vec<_> = rows.iter().map(line).collect();
    format!("<pre>{}</pre>", lines.join("\n"))
}

/// How everybody did, with a bar for each band of guesses that anybody is in.
pub fn spread(language: &Language, spread: &Spread) -> String {
    let summary = language.format(
        "spread-summary",
        &[("solved", &spread.total), ("unsolved", &spread.unsolved)],
    );
    let Some(most) = spread
        .bands
        .iter()
        .map(|band| band.players)
        .max()
        .filter(|&most| most > 0)
    else {
        return summary;
    };
    let line = |band: &Band| {
        let range = match band.to {
            Some(to) if to == band.from => to.to_string(),
            Some(to) => format!("{}-{to}", band.from),
            None => format!("{}+", band.from),
        };
        let bar = "█".repeat((band.players * BAR_WIDTH / most).max(1) as usize);
        let mark = if band.is_mine { " ←" } else { "" };
        format!("{range:>7} {bar} {}{mark}", band.players)
    };
    let lines: Vec<_> = spread
        .bands
        .iter()
        .filter(|band| band.players > 0)
        .map(line)
        .collect();
    format!("{summary}\n<pre>{}</pre>", lines.join("\n"))
}
