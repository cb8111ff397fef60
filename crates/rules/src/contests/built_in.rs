//! The contests of Wordhall's own games.

use wordhall_text::is_language_code;

use super::PeriodKind::{self, All, Day, Month, Week};
use super::{Combine, Contest, Order, RowDetail};
use crate::define::{BONUS, DEFINE};
use crate::doantu::LOWEST_UNAIDED_SCORE;
use crate::{chain, points, puzzles};

const CHALLENGE: &str = "challenge";

struct Row {
    id: &'static str,
    title: &'static str,
    order: Order,
    combine: Combine,
    periods: &'static [PeriodKind],
    /// There is a contest for each language, whose id ends in a dot and the language's code.
    is_by_language: bool,
    has_chat_boards: bool,
    row_detail: RowDetail,
    part_of: Option<&'static str>,
    pass_mark: Option<i64>,
    /// This many quick wins among a player's latest 20 results are too many for luck.
    suspect_quick_wins: usize,
}

const USUAL: Row = Row {
    id: "",
    title: "",
    order: Order::High,
    combine: Combine::Sum,
    periods: &[Day, Week, Month, All],
    is_by_language: false,
    has_chat_boards: false,
    row_detail: RowDetail::Nothing,
    part_of: None,
    pass_mark: None,
    suspect_quick_wins: 3,
};

const ROWS: &[Row] = &[
    Row {
        id: CHALLENGE,
        title: "Daily Challenge",
        is_by_language: true,
        row_detail: RowDetail::Replay,
        ..USUAL
    },
    Row {
        id: DEFINE,
        title: "Define",
        row_detail: RowDetail::Guesses,
        // A definition often gives its word away.
        suspect_quick_wins: 20,
        ..USUAL
    },
    Row {
        id: BONUS,
        title: "Bonus round",
        part_of: Some(DEFINE),
        ..USUAL
    },
    Row {
        id: "doantu-daily",
        title: "Đoán từ daily",
        row_detail: RowDetail::GuessesAndHints,
        pass_mark: Some(LOWEST_UNAIDED_SCORE),
        ..USUAL
    },
    Row {
        id: "semantle-daily",
        title: "Semantle daily",
        row_detail: RowDetail::GuessesAndHints,
        pass_mark: Some(LOWEST_UNAIDED_SCORE),
        ..USUAL
    },
    Row {
        id: "doantu",
        title: "Đoán từ",
        periods: &[Week, Month, All],
        has_chat_boards: true,
        ..USUAL
    },
    Row {
        id: "semantle",
        title: "Semantle",
        periods: &[Week, Month, All],
        has_chat_boards: true,
        ..USUAL
    },
    Row {
        id: chain::CONTEST,
        title: "Nối từ",
        periods: &[Week, Month, All],
        has_chat_boards: true,
        ..USUAL
    },
    Row {
        id: points::CONTEST,
        title: "Points",
        periods: &[Week, Month, All],
        ..USUAL
    },
];

pub fn challenge_contest_id(language: &str) -> String {
    format!("{CHALLENGE}.{language}")
}

pub fn built_in(id: &str) -> Option<Contest> {
    if let Some(edition) = puzzles::edition(id) {
        return Some(Row::of(edition).contest(None));
    }
    let (name, language) = match id.split_once('.') {
        Some((name, language)) if is_language_code(language) && !is_reserved_id(id) => {
            (name, Some(language))
        }
        _ => (id, None),
    };
    ROWS.iter()
        .find(|row| row.id == name && row.is_by_language == language.is_some())
        .map(|row| row.contest(language))
}

/// Whether `id` is that of a built-in contest, in any language.
pub fn is_reserved_id(id: &str) -> bool {
    ROWS.iter().any(|row| row.id == id)
}

pub(crate) fn suspect_quick_wins(id: &str) -> usize {
    if let Some(edition) = puzzles::edition(id) {
        return edition.kind.suspect_quick_wins;
    }
    let row = ROWS.iter().find(|row| row.id == id);
    row.unwrap_or(&USUAL).suspect_quick_wins
}

/// Those of an instance whose word games have these `languages`.
pub fn built_in_contests(languages: &[String]) -> Vec<Contest> {
    let mut contests = Vec::new();
    for row in ROWS {
        if row.is_by_language {
            contests.extend(languages.iter().map(|code| row.contest(Some(code))));
        } else {
            contests.push(row.contest(None));
        }
    }
    contests.extend(puzzles::editions().map(|edition| Row::of(edition).contest(None)));
    contests
}

impl Row {
    fn of(edition: puzzles::Edition) -> Self {
        Self {
            id: edition.id,
            title: edition.title,
            row_detail: edition.kind.row_detail,
            ..USUAL
        }
    }

    fn contest(&self, language: Option<&str>) -> Contest {
        let (id, title) = match language {
            Some(code) => (
                format!("{}.{code}", self.id),
                format!("{} ({code})", self.title),
            ),
            None => (self.id.into(), self.title.into()),
        };
        Contest {
            id,
            title,
            order: self.order,
            combine: self.combine,
            periods: self.periods.into(),
            has_chat_boards: self.has_chat_boards,
            row_detail: self.row_detail,
            part_of: self.part_of.map(Into::into),
            pass_mark: self.pass_mark,
        }
    }
}
