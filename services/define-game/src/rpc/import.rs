//! Importing a sheet of puzzles: all of its rows, or with any fault, none.

use jiff::ToSpan;
use jiff::civil::Date;
use wordhall_daily::{FirstUses, Row, Schedule};
use wordhall_proto::RoomForDifferences;
use wordhall_proto::daily::v1::Change;
use wordhall_proto::define_game::v1::*;
use wordhall_rules::define;
use wordhall_runtime::{Error, Result, input, until_stored};

use crate::game::Define;
use crate::words::KnownWords;
use crate::{DefineGame, draft};

const MAX_PUZZLES: usize = 5000;

/// What an import has changed so far, none of which is stored yet.
struct Import<'a> {
    schedule: Schedule<'a, Define>,
    /// By tomorrow's dictionary.
    known: KnownWords,
    allows_unknown: bool,
    may_replace: bool,
    words_to_allow: Vec<(Date, String)>,
}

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
        until_stored(|| self.try_import(&request)).await
    }

    async fn try_import(
        &self,
        request: &ImportPuzzlesRequest,
    ) -> Result<Option<ImportPuzzlesResponse>> {
        let drafts: Vec<_> = request.puzzles.iter().map(draft::parse).collect();
        let schedule = self.daily.schedule().await?;
        let tomorrow = schedule.today.saturating_add(1.day());
        let puzzles = Vec::from_iter(drafts.iter().flatten());
        let mut import = Import {
            schedule,
            known: self.words.of_puzzles(tomorrow, &puzzles).await?,
            allows_unknown: request.allow_unknown,
            may_replace: request.replace,
            words_to_allow: Vec::new(),
        };
        let mut reply = ImportPuzzlesResponse::default();
        let mut first_uses = FirstUses::default();
        let mut room = RoomForDifferences::default();
        for (row, draft) in request.puzzles.iter().zip(drafts) {
            // A long sheet must not hold up the players' requests on this thread.
            tokio::task::yield_now().await;
            let mut report = RowReport::default();
            let date = row.date.as_deref().map(input::date).transpose();
            let faults = [draft.as_ref().err(), date.as_ref().err()];
            report
                .faults
                .extend(faults.into_iter().flatten().map(Error::to_string));
            let date = date.unwrap_or_default();
            let word = draft.as_ref().ok().map(|puzzle| puzzle.word.as_str());
            let repeats = first_uses.add(&row.source, word, date.map(|date| date.to_string()));
            report.faults.extend(repeats);
            let byline = row.byline.clone().unwrap_or_default();
            match draft.map(|puzzle| Row::new(puzzle, &byline, date, false)) {
                Ok(Ok(row)) => self.import_row(&mut import, &row, &mut report).await?,
                Ok(Err(fault)) => report.faults.push(fault.message),
                Err(_) => {}
            }
            room.fit(&mut report.differences);
            add_row(&mut reply, row, report);
        }
        if !reply.faults.is_empty() {
            reply.imported = 0;
        }
        if request.dry_run || !reply.faults.is_empty() {
            return Ok(Some(reply));
        }
        // First, since a word that is allowed for nothing does no harm.
        for (date, word) in &import.words_to_allow {
            self.words.allow(word, *date).await?;
        }
        Ok(import.schedule.save().await?.map(|_| reply))
    }

    async fn import_row(
        &self,
        import: &mut Import<'_>,
        row: &Row<define::Puzzle>,
        report: &mut RowReport,
    ) -> Result<()> {
        let Import {
            schedule, known, ..
        } = import;
        let Row { puzzle, date, .. } = row;
        let word = &puzzle.word;
        let today = schedule.today;
        let review = schedule.review(row, true, import.may_replace);
        let mut change = review.change();
        report.faults.extend(review.faults);
        report.warnings = review.warnings;
        // The report already holds the puzzle itself, so a new one needs no list of its cells.
        if schedule.catalogue.0.contains_key(word) {
            report.differences = review.differences;
        }
        report.replaces_later_work = review.replaces_later_work;
        let day = date.unwrap_or(today);
        if day <= today && !schedule.is_repeat(row) {
            if schedule
                .days
                .get(&day)
                .is_some_and(|slot| slot.puzzle_id == *word)
            {
                if self.correct(schedule, day, puzzle).await? && change == Change::Unchanged {
                    change = Change::Changed;
                }
            } else if date.is_some() {
                report
                    .faults
                    .push(format!("{day} has begun, so its word cannot change"));
            }
        }
        report.change = change
            .as_str_name()
            .trim_start_matches("CHANGE_")
            .to_lowercase();
        report.unchanged = change == Change::Unchanged && report.faults.is_empty();
        if report.unchanged {
            return Ok(());
        }

        // An own puzzle's word may have been allowed for a later day.
        let allows_unknown = import.allows_unknown || schedule.catalogue.is_own(word);
        report
            .faults
            .extend(draft::faults(puzzle, known, allows_unknown));
        report.warnings.extend(known.warnings(puzzle));
        report.new_word = known.get(word).is_none() && !known.is_denied(word);
        if report.new_word && report.faults.is_empty() {
            let from = day.max(today.saturating_add(1.day()));
            let bonus = if puzzle.entry.is_some() {
                ""
            } else {
                "; it has no bonus round unless you link it to an entry"
            };
            report.warnings.push(format!(
                "{word:?} is not in the dictionary, and is allowed from {from}{bonus}"
            ));
            import.words_to_allow.push((from, word.clone()));
        }
        schedule.take(row, true)
    }

    /// Returns whether the row changes the wording of a day that has been pinned.
    async fn correct(
        &self,
        schedule: &mut Schedule<'_, Define>,
        date: Date,
        row: &define::Puzzle,
    ) -> Result<bool> {
        let Some(mut day) = self.daily.pinned_day(date).await? else {
            return Ok(false);
        };
        let corrected = reworded(&day.setup.puzzle, row);
        if corrected == day.setup.puzzle {
            return Ok(false);
        }
        day.setup.puzzle = corrected;
        day.version += 1;
        schedule.pin(&day)?;
        Ok(true)
    }
}

/// A row that leaves a clue blank must not take it from those who are playing.
pub fn reworded(current: &define::Puzzle, row: &define::Puzzle) -> define::Puzzle {
    fn given_or<T: Clone + Default + PartialEq>(new: &T, old: &T) -> T {
        if *new == T::default() { old } else { new }.clone()
    }
    define::Puzzle {
        definition: given_or(&row.definition, &current.definition),
        equivalents: given_or(&row.equivalents, &current.equivalents),
        sentence: given_or(&row.sentence, &current.sentence),
        etymology: given_or(&row.etymology, &current.etymology),
        ..current.clone()
    }
}

fn add_row(reply: &mut ImportPuzzlesResponse, row: &Puzzle, mut report: RowReport) {
    let with_source = |text: &String| format!("{}: {text}", row.source);
    reply.faults.extend(report.faults.iter().map(with_source));
    reply
        .warnings
        .extend(report.warnings.iter().map(with_source));
    if !report.faults.is_empty() {
        report.change.clear();
    }
    reply.unchanged += u32::from(report.unchanged);
    reply.imported += u32::from(!report.unchanged);
    // The caller has the clues, and with them the reply could outgrow a message.
    report.puzzle = Some(Puzzle {
        source: row.source.clone(),
        word: row.word.clone(),
        ..Puzzle::default()
    });
    reply.rows.push(report);
}
