//! Boards and spreads as monospaced tables.

use wordhall_proto::common::v1::{Band, Spread};
use wordhall_proto::leaderboard::v1::Row;
use wordhall_rules::contests::is_reserved_id;
use wordhall_rules::define::GUESSES;

use super::language::Language;
use super::markup;

const NAME_WIDTH: usize = 18;
const BAR_WIDTH: i64 = 10;

/// A built-in contest's title in the chat's language, or else its own.
pub fn title(language: &Language, contest_id: &str, own: &str) -> String {
    let (family, code) = contest_id.split_once('.').unwrap_or((contest_id, ""));
    match language.optional(&format!("contest-{family}")) {
        Some(title) if code.is_empty() || is_reserved_id(contest_id) => title,
        Some(title) => format!("{title} ({})", code.to_uppercase()),
        None => own.into(),
    }
}

pub fn ranking(language: &Language, rows: &[Row]) -> String {
    let name_label = language.text("column-name");
    let names = rows.iter().map(|row| row.name.as_str());
    let width = markup::column_width(names.chain([&*name_label]), NAME_WIDTH);
    let score_label = language.text(match rows.first() {
        Some(Row {
            guesses: Some(_), ..
        }) => "column-guesses",
        Some(Row {
            mistakes: Some(_), ..
        }) => "column-mistakes",
        _ => "column-score",
    });
    let mut lines = vec![format!(
        " # {} {score_label}",
        markup::cell(&name_label, width)
    )];
    for row in rows {
        let score = match (row.guesses, row.hints) {
            (Some(guesses), Some(0)) => guesses.to_string(),
            (Some(guesses), Some(hints)) => format!("{guesses:>4} 💡{hints}"),
            (Some(guesses), None) if row.bonus_points.is_none() => guesses.to_string(),
            (Some(guesses), None) => format!("{guesses}/{GUESSES} +{}", row.bonus_points()),
            (None, _) => row.mistakes.map_or(row.score, Into::into).to_string(),
        };
        let name = markup::cell(&row.name, width);
        let mark = if row.is_me { " ←" } else { "" };
        lines.push(format!("{:>2} {name} {score:>4}{mark}", row.rank));
    }
    markup::table(&lines)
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
    format!("{summary}\n{}", markup::table(&lines))
}
