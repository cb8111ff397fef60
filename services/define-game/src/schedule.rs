//! Which puzzle a day has. The first request of a day pins it for good.

use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::Date;
use wordhall_rules::define::{Candidate, Puzzle, next_puzzle};
use wordhall_runtime::sql::Tx;
use wordhall_runtime::{Context, Error, PinnedDays, Reason, Result, input};

use crate::store::days::{self, Day};
use crate::store::puzzles::Catalogue;
use crate::words::{KnownWords, Words};

const DAYS_CACHED: u64 = 128;
pub const MAX_DAYS_AHEAD: usize = 365;

pub struct Schedule {
    context: Context,
    words: Words,
    by_date: PinnedDays<Date, Day>,
    by_word_id: PinnedDays<String, Day>,
}

pub struct Outlook {
    pub catalogue: Catalogue,
    /// By the dictionary of a year from now, which has the words that are allowed for their days.
    pub known: KnownWords,
    /// Each day's word, and whether an operator chose it.
    pub words: Vec<(String, bool)>,
}

impl Schedule {
    pub fn new(context: Context, words: Words) -> Self {
        Self {
            context,
            words,
            by_date: PinnedDays::new(DAYS_CACHED),
            by_word_id: PinnedDays::new(DAYS_CACHED),
        }
    }

    /// `date` must have begun.
    pub async fn day(&self, date: Date) -> Result<Arc<Day>> {
        let load = || days::by_date(self.context.sql(), date);
        self.by_date.get(&date, load, || self.pin(date)).await
    }

    pub async fn day_by_id(&self, word_id: &String) -> Result<Arc<Day>> {
        input::required("wordId", (!word_id.is_empty()).then_some(()))?;
        let load = || days::by_word_id(self.context.sql(), word_id);
        let refuse =
            || async { Err(Reason::UnknownPuzzle.because("there is no puzzle with that wordId")) };
        self.by_word_id.get(word_id, load, refuse).await
    }

    /// A day that has begun, or what a coming day would be if nothing changed.
    pub async fn day_or_forecast(&self, text: &str) -> Result<Arc<Day>> {
        let date = input::date(text)?;
        let today = self.context.today();
        if date <= today {
            return self.day(self.context.playable_day(text)?).await;
        }
        let days_ahead = input::within(
            "the number of days ahead",
            (date - today).get_days(),
            1..=MAX_DAYS_AHEAD,
        )?;
        let Outlook {
            catalogue,
            known,
            mut words,
        } = self.outlook(days_ahead).await?;
        let (word, _) = words.pop().unwrap_or_default();
        Ok(Arc::new(unpinned_day(
            date,
            catalogue.take(&word)?.puzzle,
            &known,
        )))
    }

    /// The `count` days after today.
    pub async fn outlook(&self, count: usize) -> Result<Outlook> {
        let today = self.begin_today().await?.date;
        let catalogue = Catalogue::load(self.context.sql()).await?;
        let known = self
            .words
            .of_puzzles(today.saturating_add(1.year()), catalogue.puzzles())
            .await?;
        let mut tx = self.context.sql().begin_snapshot().await?;
        let words = self
            .forecast(
                &mut tx,
                &catalogue,
                &known,
                today.saturating_add(1.day()),
                count,
            )
            .await?;
        Ok(Outlook {
            catalogue,
            known,
            words,
        })
    }

    /// Pins today before any edit, so that none can change a day that has begun.
    pub async fn begin_today(&self) -> Result<Arc<Day>> {
        self.day(self.context.today()).await
    }

    async fn pin(&self, date: Date) -> Result<()> {
        let sql = self.context.sql();
        let catalogue = Catalogue::load(sql).await?;
        let known = self.words.of_puzzles(date, catalogue.puzzles()).await?;
        let (mut tx, number) = days::lock_schedule(sql).await?;
        if days::by_date(&mut tx, date).await?.is_some() {
            return Ok(());
        }
        let (word, _) = self
            .forecast(&mut tx, &catalogue, &known, date, 1)
            .await?
            .remove(0);
        let day = Day {
            word_id: uuid::Uuid::new_v4().to_string(),
            ..unpinned_day(date, catalogue.take(&word)?.puzzle, &known)
        };
        days::insert(&mut tx, &day, number).await?;
        tx.commit().await
    }

    /// The words that `count` days from `first` would get, and whether an operator chose each.
    /// A puzzle whose answer the dictionary refuses is passed over, so the answer is always a word.
    async fn forecast(
        &self,
        tx: &mut Tx,
        catalogue: &Catalogue,
        known: &KnownWords,
        first: Date,
        count: usize,
    ) -> Result<Vec<(String, bool)>> {
        let is_playable =
            |word: &String| catalogue.0.contains_key(word) && known.get(word).is_some();
        let mut history = days::history(tx).await?;
        let mut choices = days::choices_from(&mut *tx, first).await?;
        choices.retain(|_, word| is_playable(word));
        let playable: Vec<_> = (catalogue.0.iter())
            .filter(|(word, _)| is_playable(word))
            .map(|(word, listed)| Candidate {
                word,
                imported: listed.imported,
            })
            .collect();
        let secret = &self.context.secret;
        let order =
            |word: &str, cycle| secret.derive_number("define schedule", &format!("{cycle} {word}"));
        let no_puzzle = || Error::unavailable("Define", "the dictionary knows no puzzle's answer");

        let past_days = history.len();
        for date in first.series(1.day()).take(count) {
            if let Some(word) = choices.remove(&date.to_string()) {
                history.push((word, true));
                continue;
            }
            let reserved: Vec<&str> = choices.values().map(String::as_str).collect();
            let word = next_puzzle(&playable, &history, &reserved, order).ok_or_else(no_puzzle)?;
            history.push((word.into(), false));
        }
        Ok(history.split_off(past_days))
    }
}

fn unpinned_day(date: Date, puzzle: Puzzle, known: &KnownWords) -> Day {
    Day {
        date,
        word_id: String::new(),
        rules_version: wordhall_rules::VERSION,
        answer: known.get(&puzzle.word).cloned().unwrap_or_default(),
        target: known.target(&puzzle),
        puzzle,
    }
}
