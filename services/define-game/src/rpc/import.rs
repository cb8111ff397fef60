//! Importing a sheet of puzzles: all of its rows, or with any fault, none.

use std::collections::{BTreeMap, HashMap};

use jiff::ToSpan;
use jiff::civil::Date;
use wordhall_proto::define_game::v1::*;
use wordhall_rules::define;
use wordhall_runtime::{Error, Reason, Result, input};

use crate::store::puzzles::{Catalogue, CataloguedPuzzle};
use crate::store::{corrections, days};
use crate::words::KnownWords;
use crate::{DefineGame, draft};

const MAX_PUZZLES: usize = 5000;

/// What a sheet's rows are compared with.
struct Stored {
    today: Date,
    todays_word: String,
    catalogue: Catalogue,
    /// Words by date.
    choices: BTreeMap<String, String>,
    /// By tomorrow's dictionary.
    known: KnownWords,
}

/// What an import would write.
#[derive(Default)]
struct Changes {
    puzzles: Vec<CataloguedPuzzle>,
    choices: Vec<(Date, String)>,
    corrections: Vec<(Date, define::Puzzle)>,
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
        let drafts: Vec<_> = request.puzzles.iter().map(draft::parse).collect();
        let stored = self.stored(drafts.iter().flatten().collect()).await?;
        let mut changes = Changes::default();
        let mut reply = ImportPuzzlesResponse::default();
        let mut first_uses = HashMap::new();
        for (row, draft) in request.puzzles.into_iter().zip(drafts) {
            let mut report = RowReport::default();
            let date = row.date.as_deref().map(input::date).transpose();
            let faults = [draft.as_ref().err(), date.as_ref().err()];
            report
                .faults
                .extend(faults.into_iter().flatten().map(Error::to_string));
            let date = date.unwrap_or_default();
            let word = draft
                .as_ref()
                .ok()
                .map(|puzzle| format!("{:?}", puzzle.word));
            for claim in word.into_iter().chain(date.map(|date| date.to_string())) {
                match first_uses.get(&claim) {
                    Some(first) => report.faults.push(format!("{claim} is also in {first}")),
                    None => drop(first_uses.insert(claim, row.source.clone())),
                }
            }
            if let Ok(puzzle) = draft {
                self.plan_row(
                    &stored,
                    puzzle,
                    date,
                    request.allow_unknown,
                    &mut report,
                    &mut changes,
                )
                .await?;
            }
            add_row(&mut reply, row, report);
        }
        if !reply.faults.is_empty() {
            reply.imported = 0;
        } else if !request.dry_run {
            self.write(changes).await?;
        }
        Ok(reply)
    }

    async fn stored(&self, puzzles: Vec<&define::Puzzle>) -> Result<Stored> {
        let today = self.schedule.begin_today().await?;
        let tomorrow = today.date.saturating_add(1.day());
        Ok(Stored {
            today: today.date,
            todays_word: today.puzzle.word.clone(),
            catalogue: Catalogue::load(self.context.sql()).await?,
            choices: days::choices_from(self.context.sql(), self.context.first_day).await?,
            known: self.words.of_puzzles(tomorrow, puzzles).await?,
        })
    }

    async fn plan_row(
        &self,
        stored: &Stored,
        puzzle: define::Puzzle,
        date: Option<Date>,
        allows_unknown: bool,
        report: &mut RowReport,
        changes: &mut Changes,
    ) -> Result<()> {
        let word = &puzzle.word;
        let listed = stored
            .catalogue
            .0
            .get(word)
            .filter(|listed| listed.imported);
        let future_date = date.filter(|&date| date > stored.today);
        let begun_date = match date {
            Some(date) => (date <= stored.today).then_some(date),
            None => (*word == stored.todays_word).then_some(stored.today),
        };
        let mut correction = None;
        if let Some(date) = begun_date {
            match self.begun_puzzle(stored, date, word).await? {
                Some(current) => {
                    let corrected = reworded(&current, &puzzle);
                    correction = (corrected != current).then_some((date, corrected));
                }
                None => report
                    .faults
                    .push(format!("{date} has begun, so its word cannot change")),
            }
        }
        let chosen_date =
            future_date.filter(|date| stored.choices.get(&date.to_string()) != Some(word));
        let is_stored = listed.is_some_and(|listed| listed.puzzle == puzzle);
        report.unchanged =
            is_stored && correction.is_none() && chosen_date.is_none() && report.faults.is_empty();
        if report.unchanged {
            return Ok(());
        }

        // An own puzzle's word may have been allowed for a later day.
        report.faults.extend(draft::faults(
            &puzzle,
            &stored.known,
            allows_unknown || listed.is_some(),
        ));
        report.warnings = draft::warnings(&puzzle, &stored.known);
        report.new_word = stored.known.get(word).is_none() && !stored.known.is_denied(word);
        if report.new_word && report.faults.is_empty() {
            let from = future_date.unwrap_or(stored.today.saturating_add(1.day()));
            let bonus = if puzzle.entry.is_some() {
                ""
            } else {
                "; it has no bonus round unless you link it to an entry"
            };
            report.warnings.push(format!(
                "{word:?} is not in the dictionary, and is allowed from {from}{bonus}"
            ));
            changes.words_to_allow.push((from, word.clone()));
        }
        changes
            .choices
            .extend(chosen_date.map(|date| (date, word.clone())));
        changes.corrections.extend(correction);
        changes.puzzles.push(CataloguedPuzzle {
            puzzle,
            imported: true,
        });
        Ok(())
    }

    /// A begun day's puzzle, if `word` is its answer. A day that nobody has opened is left unpinned.
    async fn begun_puzzle(
        &self,
        stored: &Stored,
        date: Date,
        word: &str,
    ) -> Result<Option<define::Puzzle>> {
        let puzzle = match days::by_date(self.context.sql(), date).await? {
            Some(day) => Some(self.corrections.puzzle(&day).await?),
            None => {
                let chosen = stored.choices.get(&date.to_string());
                chosen
                    .and_then(|word| stored.catalogue.0.get(word))
                    .map(|listed| listed.puzzle.clone())
            }
        };
        Ok(puzzle.filter(|puzzle| puzzle.word == word))
    }

    async fn write(&self, changes: Changes) -> Result<()> {
        // First, since a word that is allowed for nothing does no harm.
        for (date, word) in &changes.words_to_allow {
            self.words.allow(word, *date).await?;
        }
        let (mut tx, _) = days::lock_schedule(self.context.sql()).await?;
        if changes
            .choices
            .iter()
            .any(|(date, _)| *date <= self.context.today())
        {
            return Err(
                Reason::DayBegun.because("a new day began during the import; send the sheet again")
            );
        }
        Catalogue::store(&mut tx, changes.puzzles).await?;
        days::choose(&mut tx, changes.choices).await?;
        for (date, puzzle) in &changes.corrections {
            corrections::save(&mut tx, *date, puzzle).await?;
        }
        tx.commit().await
    }
}

/// A row that leaves a clue blank must not take it from those who are playing.
fn reworded(current: &define::Puzzle, row: &define::Puzzle) -> define::Puzzle {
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

fn add_row(reply: &mut ImportPuzzlesResponse, row: Puzzle, mut report: RowReport) {
    let with_source = |text: &String| format!("{}: {text}", row.source);
    reply.faults.extend(report.faults.iter().map(with_source));
    reply
        .warnings
        .extend(report.warnings.iter().map(with_source));
    reply.unchanged += u32::from(report.unchanged);
    reply.imported += u32::from(!report.unchanged);
    // The caller has the clues, and with them the reply could outgrow a message.
    report.puzzle = Some(Puzzle {
        source: row.source,
        word: row.word,
        ..Puzzle::default()
    });
    reply.rows.push(report);
}
