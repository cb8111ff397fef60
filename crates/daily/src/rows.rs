//! What a row of a sheet, or a form, does to the schedule.

use jiff::civil::Date;
use wordhall_proto::common::v1::Byline;
use wordhall_proto::daily::v1::{Change, Difference, RowReport};
use wordhall_runtime::Result;

use crate::{Cells, Game, Listed, Schedule, byline, catalogue};

const NEEDS_CONSENT: &str = "it would replace an edit that was made after the last import; import with replace to allow that";

pub struct Row<Puzzle> {
    pub puzzle: Puzzle,
    byline: Byline,
    pub date: Option<Date>,
    /// Stands for all of a sheet's row. A form has none.
    text: Option<String>,
}

impl<Puzzle: serde::Serialize> Row<Puzzle> {
    pub fn new(puzzle: Puzzle, byline: &Byline, date: Option<Date>, is_form: bool) -> Result<Self> {
        let byline = byline::check(byline)?;
        let text = serde_json::to_string(&(&puzzle, &byline, date))?;
        Ok(Self {
            puzzle,
            byline,
            date,
            text: (!is_form).then_some(text),
        })
    }
}

impl<Puzzle> Listed<Puzzle> {
    /// An own puzzle that no row is known for was typed in, or is from before rows were kept.
    fn may_be_edited(&self) -> bool {
        self.is_edited || (self.is_own && self.imported_row.is_none())
    }
}

impl<G: Game> Schedule<'_, G> {
    /// A row that is as it was last imported changes nothing, whatever has been done since.
    pub fn is_repeat(&self, row: &Row<G::Puzzle>) -> bool {
        let listed = self.catalogue.0.get(G::puzzle_id(&row.puzzle));
        row.text.is_some() && listed.is_some_and(|listed| listed.imported_row == row.text)
    }

    /// Says what [`take`](Self::take) would do.
    pub fn review(&self, row: &Row<G::Puzzle>, is_own: bool, may_replace: bool) -> RowReport {
        let id = G::puzzle_id(&row.puzzle);
        let listed = self.catalogue.0.get(id);
        let mut report = RowReport {
            id: id.into(),
            differences: self.differences(row),
            ..RowReport::default()
        };
        if self.is_repeat(row) {
            if !std::mem::take(&mut report.differences).is_empty() {
                report
                    .warnings
                    .push("it is as it was last imported, so the later edits stay".into());
            }
            report.set_change(Change::Unchanged);
            return report;
        }
        let is_new = listed.is_none_or(|listed| listed.is_own != is_own);
        report.set_change(match &report.differences[..] {
            _ if is_new => Change::Added,
            [] => Change::Unchanged,
            [.., last] if last.column == "date" => Change::Moved,
            _ => Change::Changed,
        });
        let mut undoes_edit =
            listed.is_some_and(Listed::may_be_edited) && !report.differences.is_empty();
        let coming_slot = row
            .date
            .filter(|&date| date > self.today)
            .and_then(|date| self.days.get(&date));
        if let Some(slot) = coming_slot.filter(|slot| slot.is_chosen && slot.puzzle_id != id) {
            report
                .warnings
                .push(format!("it takes the day of {:?}", slot.puzzle_id));
            undoes_edit |= self
                .catalogue
                .0
                .get(&slot.puzzle_id)
                .is_some_and(Listed::may_be_edited);
        }
        report.replaces_later_work = undoes_edit && row.text.is_some();
        if report.replaces_later_work && !may_replace {
            report.faults.push(NEEDS_CONSENT.into());
        }
        let shown = format!(" {} {} ", row.byline.title, row.byline.note).to_lowercase();
        if shown
            .replace(|c: char| !c.is_alphanumeric(), " ")
            .contains(&format!(" {id} "))
        {
            report
                .warnings
                .push("its title or note gives the answer away".into());
        }
        report
    }

    /// Stores the puzzle, and moves it to its date if that is a coming day.
    pub fn take(&mut self, row: &Row<G::Puzzle>, is_own: bool) -> Result<()> {
        let id = G::puzzle_id(&row.puzzle);
        let today = self.today;
        self.put_with_byline(row.puzzle.clone(), row.byline.clone(), is_own)?;
        if let Some(date) = row.date.filter(|&date| date > today) {
            self.days
                .retain(|&other, slot| other <= today || slot.puzzle_id != id);
            self.choose(date, id);
        }
        match &row.text {
            Some(text) => self.note_import(id, text.clone()),
            None => self.note_edit(id),
        }
        Ok(())
    }

    /// The cells that the row would change, with the date last. A new puzzle changes each filled cell.
    pub(crate) fn differences(&self, row: &Row<G::Puzzle>) -> Vec<Difference> {
        let id = G::puzzle_id(&row.puzzle);
        let old = match self.catalogue.0.get(id) {
            Some(listed) => catalogue::cells::<G>(&listed.puzzle, &listed.byline),
            None => Cells::new(),
        };
        let new = catalogue::cells::<G>(&row.puzzle, &row.byline);
        let mut differences = Difference::between(&old, &new);
        if let Some(date) = row.date.filter(|&date| date > self.today) {
            let coming = self
                .days
                .range(self.today..)
                .filter(|(day, _)| **day > self.today);
            let chosen = coming.filter(|(_, slot)| slot.is_chosen && slot.puzzle_id == id);
            let before = Vec::from_iter(chosen.map(|(day, _)| day.to_string())).join(", ");
            differences.extend(Difference::of("date", &before, &date.to_string()));
        }
        differences
    }
}
