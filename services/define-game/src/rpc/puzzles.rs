//! Importing, checking, linking and scheduling puzzles.

use std::collections::HashMap;

use jiff::ToSpan;
use jiff::civil::Date;
use wordhall_proto::define_game::v1::*;
use wordhall_rules::define;
use wordhall_runtime::{Reason, Result, input};

use crate::DefineGame;
use crate::draft::{self, faults, warnings};
use crate::store::days::{self, Day};
use crate::store::puzzles::{Catalogue, CataloguedPuzzle};
use crate::words::normalize;

const MAX_PUZZLES: usize = 5000;
const MAX_SCHEDULE_DAYS: usize = 366;

impl DefineGame {
    pub(crate) async fn import_puzzles(
        &self,
        request: ImportPuzzlesRequest,
    ) -> Result<ImportPuzzlesResponse> {
        input::within(
            "the number of puzzles",
            request.puzzles.len(),
            1..=MAX_PUZZLES,
        )?;
        let today = self.begin_today().await?.date;
        let drafts: Vec<_> = request.puzzles.iter().map(draft::parse).collect();
        let known = self
            .words
            .of_puzzles(today, drafts.iter().flatten().collect())
            .await?;

        let mut reply = ImportPuzzlesResponse::default();
        let mut puzzles = Vec::new();
        let mut choices = Vec::new();
        let mut first_use = HashMap::new();
        for (row, draft) in request.puzzles.iter().zip(drafts) {
            let mut faults: Vec<String> = draft.as_ref().map_or_else(
                |error| vec![error.to_string()],
                |puzzle| faults(puzzle, &known),
            );
            let date = row
                .date
                .as_deref()
                .map(|date| future_day(date, today))
                .transpose();
            let date = date
                .inspect_err(|error| faults.push(error.to_string()))
                .ok()
                .flatten();
            let claims = draft
                .iter()
                .map(|puzzle| format!("{:?}", puzzle.word))
                .chain(date.map(|date| date.to_string()));
            for claim in claims {
                let first = *first_use.entry(claim.clone()).or_insert(row);
                faults.extend(
                    (!std::ptr::eq(first, row))
                        .then(|| format!("{claim} is also in {}", first.source)),
                );
            }
            reply.faults.extend(
                faults
                    .iter()
                    .map(|fault| format!("{}: {fault}", row.source)),
            );
            let Ok(puzzle) = draft else { continue };
            reply.warnings.extend(
                warnings(&puzzle, &known)
                    .iter()
                    .map(|warning| format!("{}: {warning}", row.source)),
            );
            choices.extend(date.map(|date| (date, puzzle.word.clone())));
            puzzles.push(CataloguedPuzzle {
                puzzle,
                imported: true,
            });
        }
        if reply.faults.is_empty() && !request.dry_run {
            let (mut tx, _) = days::lock_schedule(self.context.sql()).await?;
            Catalogue::store(&mut tx, puzzles).await?;
            days::choose(&mut tx, choices).await?;
            tx.commit().await?;
        }
        Ok(reply)
    }

    pub(crate) async fn check_puzzles(
        &self,
        _: CheckPuzzlesRequest,
    ) -> Result<CheckPuzzlesResponse> {
        let catalogue = Catalogue::load(self.context.sql()).await?;
        let known = self
            .words
            .of_puzzles(self.context.today(), catalogue.puzzles())
            .await?;
        let about = |puzzle: &define::Puzzle| {
            let all = faults(puzzle, &known)
                .into_iter()
                .chain(warnings(puzzle, &known));
            all.map(|warning| format!("{}: {warning}", puzzle.word))
                .collect::<Vec<_>>()
        };
        let warnings = catalogue.puzzles().into_iter().flat_map(about).collect();
        Ok(CheckPuzzlesResponse {
            puzzles: catalogue.0.len() as u32,
            warnings,
        })
    }

    pub(crate) async fn link_puzzle(
        &self,
        request: LinkPuzzleRequest,
    ) -> Result<LinkPuzzleResponse> {
        let today = self.begin_today().await?.date;
        let mut listed = Catalogue::load(self.context.sql())
            .await?
            .take(&normalize(&request.word)?)?;
        listed.puzzle.entry = request.entry.as_deref().map(normalize).transpose()?;
        self.require_playable(today, &listed.puzzle).await?;
        let mut tx = self.context.sql().begin().await?;
        Catalogue::store(&mut tx, vec![listed]).await?;
        tx.commit().await?;
        Ok(LinkPuzzleResponse {})
    }

    pub(crate) async fn list_schedule(
        &self,
        request: ListScheduleRequest,
    ) -> Result<ListScheduleResponse> {
        let count = input::within("days", request.days, 1..=MAX_SCHEDULE_DAYS)?;
        let today = self.begin_today().await?;
        let catalogue = Catalogue::load(self.context.sql()).await?;
        let known = self
            .words
            .of_puzzles(today.date, catalogue.puzzles())
            .await?;
        let mut tx = self.context.sql().begin_snapshot().await?;
        let coming = self
            .schedule
            .forecast(
                &mut tx,
                &catalogue,
                &known,
                today.date.saturating_add(1.day()),
                count - 1,
            )
            .await?;
        let words = [(today.puzzle.word.clone(), false)]
            .into_iter()
            .chain(coming);
        let day = |(date, (word, chosen)): (Date, (String, bool))| ScheduledDay {
            date: date.to_string(),
            begun: date == today.date,
            chosen,
            warnings: catalogue
                .0
                .get(&word)
                .map(|listed| warnings(&listed.puzzle, &known))
                .unwrap_or_default(),
            word,
        };
        Ok(ListScheduleResponse {
            days: today.date.series(1.day()).zip(words).map(day).collect(),
        })
    }

    pub(crate) async fn schedule_puzzle(
        &self,
        request: SchedulePuzzleRequest,
    ) -> Result<SchedulePuzzleResponse> {
        let today = self.begin_today().await?.date;
        let date = future_day(&request.date, today)?;
        let word = request.word.as_deref().map(normalize).transpose()?;
        if let Some(word) = &word {
            self.require_playable(
                today,
                &Catalogue::load(self.context.sql())
                    .await?
                    .take(word)?
                    .puzzle,
            )
            .await?;
        }
        let (mut tx, _) = days::lock_schedule(self.context.sql()).await?;
        days::clear_choice(&mut tx, date).await?;
        days::choose(&mut tx, word.map(|word| (date, word)).into_iter().collect()).await?;
        tx.commit().await?;
        Ok(SchedulePuzzleResponse {})
    }

    /// Pins today before any edit, so that none can change a day that has begun.
    async fn begin_today(&self) -> Result<std::sync::Arc<Day>> {
        self.schedule.day(self.context.today()).await
    }

    async fn require_playable(&self, today: Date, puzzle: &define::Puzzle) -> Result<()> {
        let known = self.words.of_puzzles(today, vec![puzzle]).await?;
        faults(puzzle, &known)
            .first()
            .map_or(Ok(()), |fault| Err(Reason::InvalidRequest.because(fault)))
    }
}

fn future_day(text: &str, today: Date) -> Result<Date> {
    let date = input::date(text)?;
    if date > today {
        Ok(date)
    } else {
        Err(Reason::DayBegun.because(format_args!("{date} has begun, so it cannot change")))
    }
}
