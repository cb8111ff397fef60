//! Importing puzzles from a sheet or a form: all of its rows, or with any fault, none.

use futures::{StreamExt, TryStreamExt};
use wordhall_proto::RoomForDifferences;
use wordhall_proto::common::v1::Byline;
use wordhall_proto::daily::v1::*;
use wordhall_runtime::{Reason, Result, input, until_stored};

use crate::{Daily, FirstUses, Game, Purpose, Row, Schedule};

const MAX_ROWS: usize = 5000;
const ROWS_CHECKED_AT_ONCE: usize = 16;

/// A row that has been read, or what is wrong with it.
type Draft<G> = Result<Row<<G as Game>::Puzzle>, String>;

impl<G: Game> Daily<G> {
    pub(crate) async fn import_puzzles(
        &self,
        request: ImportPuzzlesRequest,
    ) -> Result<ImportPuzzlesResponse> {
        input::within("the number of puzzles", request.rows.len(), 1..=MAX_ROWS)?;
        let checks = Vec::from_iter(
            request
                .rows
                .iter()
                .map(|row| self.draft(row, request.is_form)),
        );
        let checks = futures::stream::iter(checks).buffered(ROWS_CHECKED_AT_ONCE);
        let drafts: Vec<Draft<G>> = checks.try_collect().await?;
        until_stored(|| self.try_import(&request, &drafts)).await
    }

    async fn draft(&self, row: &SheetRow, is_form: bool) -> Result<Draft<G>> {
        let read = async {
            let puzzle = self
                .game
                .check(G::from_cells(&row.cells), Purpose::Day)
                .await?;
            let date = row.date.as_deref().map(input::date).transpose()?;
            Row::new(puzzle, &Byline::from_cells(&row.cells), date, is_form)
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
        let mut first_uses = FirstUses::default();
        let mut room = RoomForDifferences::default();
        for (row, draft) in request.rows.iter().zip(drafts) {
            // A long sheet must not hold up the players' requests on this thread.
            tokio::task::yield_now().await;
            let mut report = match draft {
                Ok(draft) => {
                    schedule.require_version(draft, request.expected_version)?;
                    self.take_row(&mut schedule, draft, request.replace).await?
                }
                Err(fault) => RowReport {
                    id: G::puzzle_id(&G::from_cells(&row.cells)).into(),
                    faults: vec![fault.clone()],
                    ..RowReport::default()
                },
            };
            report.source.clone_from(&row.source);
            report.date.clone_from(&row.date);
            let id = draft.is_ok().then_some(report.id.as_str());
            let repeats = first_uses.add(&row.source, id, row.date.clone());
            report.faults.extend(repeats);
            room.fit(&mut report.differences);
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

    async fn take_row(
        &self,
        schedule: &mut Schedule<'_, G>,
        row: &Row<G::Puzzle>,
        may_replace: bool,
    ) -> Result<RowReport> {
        // Own puzzles would come round again and again if there were no others to deal.
        let is_dealt = schedule
            .catalogue
            .0
            .values()
            .any(|listed| listed.is_shipped);
        let mut report = schedule.review(row, is_dealt, may_replace);
        if schedule.is_repeat(row) {
            return Ok(report);
        }
        if !is_dealt && row.date.is_none() {
            report
                .faults
                .push("it needs a date, since the word service draws the other days".into());
        }
        report
            .faults
            .extend(self.correct_begun_day(schedule, row).await?);
        schedule.take(row, is_dealt)?;
        Ok(report)
    }

    /// Returns the row's fault, if it has one.
    async fn correct_begun_day(
        &self,
        schedule: &mut Schedule<'_, G>,
        row: &Row<G::Puzzle>,
    ) -> Result<Option<String>> {
        let id = G::puzzle_id(&row.puzzle);
        let day = row.date.unwrap_or(schedule.today);
        if day > schedule.today {
            return Ok(None);
        }
        if schedule
            .days
            .get(&day)
            .is_none_or(|slot| slot.puzzle_id != id)
        {
            return Ok(row
                .date
                .map(|_| format!("{day} has begun, so its puzzle cannot change")));
        }
        let is_reworded = schedule
            .catalogue
            .0
            .get(id)
            .is_some_and(|old| old.puzzle != row.puzzle);
        if is_reworded && let Some(mut begun) = self.pinned_day(day).await? {
            let Some(setup) = G::reword(&begun.setup, &row.puzzle) else {
                return Ok(Some(format!(
                    "{day} has begun with this puzzle, so its answer cannot change"
                )));
            };
            begun.setup = setup;
            begun.version += 1;
            schedule.pin(&begun)?;
        }
        Ok(None)
    }
}

impl<G: Game> Schedule<'_, G> {
    /// A repeat of the request finds its own puzzle there.
    fn require_version(&self, row: &Row<G::Puzzle>, expected: Option<i64>) -> Result<()> {
        let id = G::puzzle_id(&row.puzzle);
        let Some((expected, listed)) = expected.zip(self.catalogue.0.get(id)) else {
            return Ok(());
        };
        let is_new_to_editors = expected == 0 && !listed.is_own;
        if listed.version == expected || self.differences(row).is_empty() || is_new_to_editors {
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
    reply
        .warnings
        .extend(report.warnings.iter().map(with_source));
    if !report.faults.is_empty() {
        report.set_change(Change::Unspecified);
    } else if report.change() == Change::Unchanged {
        reply.unchanged += 1;
    } else {
        reply.imported += 1;
    }
    reply.rows.push(report);
}
