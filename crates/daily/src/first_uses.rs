use std::collections::HashMap;

/// Finds the rows of a sheet that repeat an earlier row's puzzle or date.
#[derive(Default)]
pub struct FirstUses(HashMap<String, String>);

impl FirstUses {
    /// Notes the row that is at `source`, and returns its faults.
    pub fn add(&mut self, source: &str, id: Option<&str>, date: Option<String>) -> Vec<String> {
        let quoted_id = id.map(|id| format!("{id:?}"));
        let mut faults = Vec::new();
        for used in quoted_id.into_iter().chain(date) {
            if let Some(first) = self.0.get(&used) {
                faults.push(format!("{used} is also in {first}"));
            } else {
                self.0.insert(used, source.into());
            }
        }
        faults
    }
}
