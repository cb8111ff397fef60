//! The games of the puzzle-games service. Each has an edition, and a contest, in each language.

pub mod groups;
pub mod letters;

use crate::contests::RowDetail;

pub const KINDS: &[Kind] = &[letters::KIND, groups::KIND];
pub const LANGUAGES: [&str; 2] = ["en", "vi"];

#[derive(Clone, Copy)]
pub struct Kind {
    /// As in `WORDHALL_GAMES`.
    pub name: &'static str,
    /// The ids of its contests and calendars, in the order of [`LANGUAGES`].
    pub ids: &'static [&'static str; 2],
    /// In the same order.
    pub titles: [&'static str; 2],
    pub row_detail: RowDetail,
    /// This many quick wins among a player's latest 20 results are too many for luck.
    pub suspect_quick_wins: usize,
}

/// A game in one language.
#[derive(Clone, Copy)]
pub struct Edition {
    pub id: &'static str,
    pub title: &'static str,
    pub language: &'static str,
    pub kind: Kind,
}

impl Kind {
    pub fn editions(self) -> [Edition; 2] {
        std::array::from_fn(|index| Edition {
            id: self.ids[index],
            title: self.titles[index],
            language: LANGUAGES[index],
            kind: self,
        })
    }
}

pub fn editions() -> impl Iterator<Item = Edition> {
    KINDS.iter().flat_map(|kind| kind.editions())
}

pub fn edition(id: &str) -> Option<Edition> {
    editions().find(|edition| edition.id == id)
}
