//! Importing puzzles from a sheet or a form: all of its rows, or with any fault, none.

use std::collections::HashMap;

use futures::{StreamExt, TryStreamExt};
use jiff::civil::Date;
use wordhall_proto::daily::v1::*;
use wordhall_runtime::{Reason, Result, input, until_stored};

use crate::{Daily, Game, Purpose, Schedule};

const MAX_ROWS: usize = 5000;
const ROWS_CHECKED_AT_ONCE: usize = 16;

/// A row that has been read, or what is wrong with it.
type Draft<G> = Result<(<G as Game>::Puzzle, Option<Date>), String>;

impl<G: Game> Daily<G> {
    pub(crate) async fn import_puzzles(
        &self,
        request: ImportPuzzlesRequest,
    ) -> Result<ImportPuzzlesResponse> {
        input::within("the number of puzzles", request.rows.len(), 1..=MAX_ROWS)?;
        let checks = Vec::from_iter(request.rows.iter().map(|row| self.draft(row)));
        let checks = futures::stream::iter(checks).buffered(ROWS_CHECKED_AT_ONCE);
        let drafts: Vec<Draft<G>> = checks.try_collect().await?;
        until_stored(|| self.try_import(&request, &drafts)).await
    }

    async fn draft(&self, row: &SheetRow) -> Result<Draft<G>> {
        let read = async {
            let puzzle = self
                .game
                .check(G::from_cells(&row.cells), Purpose::Day)
                .await?;
            Ok((puzzle, row.date.as_deref().map(input::date).transpose()?))
        };
        let draft: Result<_> = read.await;
        match draft {
            Err(error) if error.reason.is_outage() => Err(error),
            draft => Ok(draft.map_err(|fault| fault.message)),
        }
    }

    async fn try_import(
        &self,
        request: &ImportPuzzlesRequest,
        drafts: &[Draft<G>],
    ) -> Result<Option<ImportPuzzlesResponse>> {
        let mut schedule = self.schedule().await?;
        let mut reply = ImportPuzzlesResponse::default();
        let mut first_uses = HashMap::new();
        for (row, draft) in request.rows.iter().zip(drafts) {
            let mut report = RowReport {
                source: row.source.clone(),
                date: row.date.clone(),
                ..RowReport::default()
            };
            match draft {
                Err(fault) => report.faults.push(fault.clone()),
                Ok((puzzle, date)) => {
                    report.id = G::puzzle_id(puzzle).into();
                    schedule.require_version(puzzle, request.expected_version)?;
                    for claim in [format!("{:?}", report.id)]
                        .into_iter()
                        .chain(row.date.clone())
                    {
                        let first = *first_uses.entry(claim.clone()).or_insert(row);
                        if !std::ptr::eq(first, row) {
                            report
                                .faults
                                .push(format!("{claim} is also in {}", first.source));
                        }
                    }
                    match self.take_row(&mut schedule, puzzle, *date).await? {
                        Ok(change) => report.set_change(change),
                        Err(fault) => report.faults.push(fault),
                    }
                }
            }
            add_row(&mut reply, report);
        }
        if !reply.faults.is_empty() {
            reply.imported = 0;
        }
        if request.dry_run || !reply.faults.is_empty() {
            return Ok(Some(reply));
        }
        Ok(schedule.save().await?.map(|_| reply))
    }

    /// The inner error is the row's fault.
    async fn take_row(
        &self,
        schedule: &mut Schedule<'_, G>,
        puzzle: &G::Puzzle,
        date: Option<Date>,
    ) -> Result<Result<Change, String>> {
        let id = G::puzzle_id(puzzle);
        let today = schedule.today;
        // Own puzzles would come round again and again if there were no others to deal.
        let is_dealt = schedule
            .catalogue
            .0
            .values()
            .any(|listed| listed.is_shipped);
        if !is_dealt && date.is_none() {
            return Ok(Err(
                "it needs a date, since the word service draws the other days".into(),
            ));
        }
        let old = schedule.catalogue.0.get(id);
        let mut change = match old {
            Some(old) if old.is_own == is_dealt && old.puzzle == *puzzle => Change::Unchanged,
            Some(old) if old.is_own == is_dealt => Change::Changed,
            _ => Change::Added,
        };
        let is_reworded = old.is_some_and(|old| old.puzzle != *puzzle);
        let day = date.unwrap_or(today);
        let slot = schedule
            .days
            .get(&day)
            .filter(|slot| slot.puzzle_id == id)
            .cloned();
        if day > today {
            if slot.is_none_or(|slot| !slot.is_chosen) && change != Change::Added {
                change = Change::Moved;
            }
            schedule
                .days
                .retain(|&other, slot| other <= today || slot.puzzle_id != id);
            schedule.choose(day, id);
        } else if date.is_some() && slot.is_none() {
            return Ok(Err(format!("{day} has begun, so its puzzle cannot change")));
        } else if slot.is_some()
            && is_reworded
            && let Some(mut begun) = self.pinned_day(day).await?
        {
            let Some(setup) = G::reword(&begun.setup, puzzle) else {
                return Ok(Err(format!(
                    "{day} has begun with this puzzle, so its answer cannot change"
                )));
            };
            begun.setup = setup;
            begun.version += 1;
            schedule.pin(&begun)?;
        }
        schedule.put(puzzle.clone(), is_dealt);
        Ok(Ok(change))
    }
}

impl<G: Game> Schedule<'_, G> {
    /// A repeat of the request finds its own puzzle there.
    fn require_version(&self, puzzle: &G::Puzzle, expected: Option<i64>) -> Result<()> {
        let id = G::puzzle_id(puzzle);
        let Some((expected, listed)) = expected.zip(self.catalogue.0.get(id)) else {
            return Ok(());
        };
        let is_new_to_editors = expected == 0 && !listed.is_own;
        if listed.version == expected || listed.puzzle == *puzzle || is_new_to_editors {
            return Ok(());
        }
        Err(Reason::StaleMove.because(format_args!(
            "the puzzle {id:?} is not as you saw it; open it again"
        )))
    }
}

fn add_row(reply: &mut ImportPuzzlesResponse, mut report: RowReport) {
    let with_source = |fault: &String| format!("{}: {fault}", report.source);
    reply.faults.extend(report.faults.iter().map(with_source));
    if !report.faults.is_empty() {
        report.set_change(Change::Unspecified);
    } else if report.change() == Change::Unchanged {
        reply.unchanged += 1;
    } else {
        reply.imported += 1;
    }
    reply.rows.push(report);
}
