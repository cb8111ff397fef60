//! Which puzzle a day has. The first request of a day pins it for good.

use std::collections::BTreeMap;
use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::Date;
use moka::future::Cache;
use serde::{Deserialize, Serialize};
use wordhall_rules::define::{Candidate, Puzzle, Resolved, next_puzzle};
use wordhall_runtime::sql::{Tx, query};
use wordhall_runtime::{Context, Error, Reason, Result, input};

use crate::catalogue::Catalogue;
use crate::words::{Known, Words};

const DAYS_KEPT: u64 = 128;
pub const LOCK: &str = "define-schedule";

/// All that decides a day's games. The dictionary pins the language pack by the same date.
#[derive(Serialize, Deserialize)]
pub struct Day {
    pub date: Date,
    pub word_id: String,
    pub rules_version: u32,
    pub puzzle: Puzzle,
    pub answer: Resolved,
    pub target: Option<Resolved>,
}

pub struct Schedule {
    context: Context,
    words: Words,
    by_date: Cache<Date, Arc<Day>>,
    by_id: Cache<String, Arc<Day>>,
}

impl Schedule {
    pub fn new(context: Context, words: Words) -> Self {
        Self {
            context,
            words,
            by_date: Cache::new(DAYS_KEPT),
            by_id: Cache::new(DAYS_KEPT),
        }
    }

    /// `date` must have begun.
    pub async fn day(&self, date: Date) -> Result<Arc<Day>> {
        self.by_date
            .try_get_with(date, async { Box::pin(self.load(date)).await })
            .await
            .map_err(Arc::unwrap_or_clone)
    }

    pub async fn day_by_id(&self, word_id: &str) -> Result<Arc<Day>> {
        input::required("wordId", (!word_id.is_empty()).then_some(()))?;
        let load = async {
            let stored = query("SELECT pinned FROM define_days WHERE word_id = $1")
                .bind(word_id.to_lowercase());
            let unknown = || Reason::UnknownPuzzle.because("there is no puzzle with that wordId");
            parse(
                stored
                    .optional(self.context.sql())
                    .await?
                    .ok_or_else(unknown)?,
            )
        };
        self.by_id
            .try_get_with_by_ref(word_id, load)
            .await
            .map_err(Arc::unwrap_or_clone)
    }

    async fn load(&self, date: Date) -> Result<Arc<Day>> {
        let sql = self.context.sql();
        let stored = || query("SELECT pinned FROM define_days WHERE day = $1").bind(date);
        if let Some(row) = stored().optional(sql).await? {
            return parse(row);
        }
        let catalogue = Catalogue::load(sql).await?;
        let known = self.words.of_puzzles(date, catalogue.puzzles()).await?;
        let (mut tx, turn) = sql.begin_in_turn(LOCK).await?;
        if let Some(row) = stored().optional(&mut tx).await? {
            return parse(row);
        }
        let (word, _) = self
            .forecast(&mut tx, &catalogue, &known, date, 1)
            .await?
            .remove(0);
        let puzzle = catalogue.take(&word)?.puzzle;
        let day = Day {
            date,
            word_id: uuid::Uuid::new_v4().to_string(),
            rules_version: wordhall_rules::VERSION,
            answer: known.get(&word).cloned().unwrap_or_default(),
            target: known.target(&puzzle),
            puzzle,
        };
        let pin = query(
            "INSERT INTO define_days (day, word_id, word, turn, pinned) VALUES ($1, $2, $3, $4, $5)",
        );
        pin.bind(date)
            .bind(&day.word_id)
            .bind(word)
            .bind(turn)
            .bind(serde_json::to_string(&day)?)
            .run(&mut tx)
            .await?;
        tx.commit().await?;
        Ok(Arc::new(day))
    }

    /// The words that `count` days from `first` would get, and whether an operator chose each. A puzzle whose answer
    /// the dictionary refuses is passed over, so that the answer is always a word.
    pub async fn forecast(
        &self,
        tx: &mut Tx,
        catalogue: &Catalogue,
        known: &Known,
        first: Date,
        count: usize,
    ) -> Result<Vec<(String, bool)>> {
        let history = query(
            "SELECT past.word, choice.word FROM define_days past
             LEFT JOIN define_choices choice ON choice.day = past.day AND choice.word = past.word ORDER BY turn",
        );
        let history: Vec<(String, Option<String>)> = history.all(&mut *tx).await?;
        let mut history = Vec::from_iter(
            history
                .into_iter()
                .map(|(word, choice)| (word, choice.is_some())),
        );
        let choices = query("SELECT day, word FROM define_choices WHERE day >= $1")
            .bind(first)
            .all(tx)
            .await?;
        let is_playable =
            |word: &String| catalogue.0.contains_key(word) && known.get(word).is_some();
        let mut choices: BTreeMap<String, String> = choices
            .into_iter()
            .filter(|(_, word)| is_playable(word))
            .collect();
        let playable = catalogue.0.iter().filter(|(word, _)| is_playable(word));
        let playable: Vec<_> = playable
            .map(|(word, listed)| Candidate {
                word,
                imported: listed.imported,
            })
            .collect();
        let order = |word: &str, cycle| {
            self.context
                .secret
                .derive_number("define schedule", &format!("{cycle} {word}"))
        };

        let mut days = Vec::new();
        for date in first.series(1.day()).take(count) {
            let day = match choices.remove(&date.to_string()) {
                Some(word) => (word, true),
                None => {
                    let reserved: Vec<&str> = choices.values().map(String::as_str).collect();
                    let word = next_puzzle(&playable, &history, &reserved, order);
                    (
                        word.ok_or_else(|| {
                            Error::unavailable("Define", "the dictionary knows no puzzle's answer")
                        })?
                        .into(),
                        false,
                    )
                }
            };
            history.push(day.clone());
            days.push(day);
        }
        Ok(days)
    }
}

fn parse((json,): (String,)) -> Result<Arc<Day>> {
    let day: Day = serde_json::from_str(&json)?;
    input::known_rules(day.rules_version).map(|()| Arc::new(day))
}
