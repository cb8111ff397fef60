//! A byline as the cells of a sheet or a form.

use std::collections::HashMap;

use crate::common::v1::Byline;

impl Byline {
    pub fn from_cells(cells: &HashMap<String, String>) -> Self {
        let cell = |name: &str| cells.get(name).map_or("", |text| text.trim()).to_owned();
        Self {
            title: cell("title"),
            author: cell("author"),
            note: cell("note"),
            link: cell("link"),
        }
    }

    pub fn to_cells(&self) -> HashMap<String, String> {
        let cells = [
            ("title", &self.title),
            ("author", &self.author),
            ("note", &self.note),
            ("link", &self.link),
        ];
        cells.map(|(name, text)| (name.into(), text.clone())).into()
    }

    /// `None` if it says nothing. The link waits for the end, since it may give the answer away.
    pub fn for_player(&self, has_ended: bool) -> Option<Self> {
        let mut shown = self.clone();
        if !has_ended {
            shown.link.clear();
        }
        (shown != Self::default()).then_some(shown)
    }
}
