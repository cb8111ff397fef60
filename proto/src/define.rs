//! A Define puzzle from the cells of a sheet or a form.

use std::collections::HashMap;

use crate::common::v1::Byline;
use crate::define_game::v1::Puzzle;

impl Puzzle {
    pub fn from_cells(cells: &HashMap<String, String>) -> Self {
        let cell = |name: &str| cells.get(name).map_or("", String::as_str);
        let one_line = |name| cell(name).replace('\n', " ");
        let given = |text: &str| (!text.is_empty()).then(|| text.to_owned());
        let equivalents = cell("equivalents").split([',', ';', '|', '\n']);
        Self {
            word: one_line("word"),
            definition: one_line("definition"),
            equivalents: equivalents.filter_map(|word| given(word.trim())).collect(),
            sentence: one_line("sentence"),
            etymology: one_line("etymology"),
            difficulty: one_line("difficulty"),
            entry: given(cell("entry")),
            byline: Some(Byline::from_cells(cells)),
            ..Self::default()
        }
    }
}
