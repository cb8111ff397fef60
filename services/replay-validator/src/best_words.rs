//! The best word of each turn: an exact search of the whole dictionary, made once for a history.

use std::sync::Arc;
use std::time::Duration;

use moka::future::Cache;
use tokio::sync::Semaphore;
use wordhall_proto::common::v1::Play;
use wordhall_proto::dictionary::v1::ListPlayableWordsRequest;
use wordhall_rules::snake::{self, Word};
use wordhall_runtime::sql::{Sql, query};
use wordhall_runtime::{Error, Result};

use crate::Dictionary;
use crate::challenges::Issued;

/// One search at a time leaves the other cores to play. The rest wait, until their deadlines.
const SEARCHES_AT_ONCE: usize = 1;
const WORD_LISTS_KEPT: u64 = 2;
const WORD_LIST_IDLE: Duration = Duration::from_secs(300);

/// A word, its points, apples and steps, and whether it crashes.
type Stored = (String, u32, u32, u32, bool);

pub struct BestWords {
    sql: Sql,
    dictionary: Dictionary,
    searches: Arc<Semaphore>,
    word_lists: Cache<String, Arc<Vec<Word>>>,
}

impl BestWords {
    pub fn new(sql: Sql, dictionary: Dictionary) -> Self {
        let word_lists = Cache::builder()
            .max_capacity(WORD_LISTS_KEPT)
            .time_to_idle(WORD_LIST_IDLE)
            .build();
        Self {
            sql,
            dictionary,
            searches: Arc::new(Semaphore::new(SEARCHES_AT_ONCE)),
            word_lists,
        }
    }

    /// `history` must be legal.
    pub async fn find(&self, challenge: &Issued, history: Vec<Word>) -> Result<Vec<Play>> {
        let key = serde_json::to_string(
            &history
                .iter()
                .map(|word| &word.spelling)
                .collect::<Vec<_>>(),
        )?;
        if let Some(found) = self.stored(challenge, &key).await? {
            return Ok(found);
        }
        let permit = self
            .searches
            .clone()
            .acquire_owned()
            .await
            .map_err(Error::internal)?;
        // The search that we waited for may have been this one.
        if let Some(found) = self.stored(challenge, &key).await? {
            return Ok(found);
        }
        let words = self
            .word_lists
            .try_get_with_by_ref(&challenge.id, self.word_list(challenge))
            .await;
        let (words, start) = (
            words.map_err(Arc::unwrap_or_clone)?,
            challenge.start.clone(),
        );
        // The permit goes with the search, which runs on even if its caller gives up.
        let search = tokio::task::spawn_blocking(move || (search(start, &history, &words), permit));
        let (found, _permit) = search.await.map_err(Error::internal)?;
        let keep = query(
            "INSERT INTO replay_best_words (challenge_id, history, best_words) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        );
        keep.bind(&challenge.id)
            .bind(key)
            .bind(serde_json::to_string(&found)?)
            .run(&self.sql)
            .await?;
        Ok(plays(found))
    }

    async fn stored(&self, challenge: &Issued, key: &str) -> Result<Option<Vec<Play>>> {
        let stored = query(
            "SELECT best_words FROM replay_best_words WHERE challenge_id = $1 AND history = $2",
        );
        let row: Option<(String,)> = stored
            .bind(&challenge.id)
            .bind(key)
            .optional(&self.sql)
            .await?;
        Ok(row
            .map(|(json,)| serde_json::from_str(&json))
            .transpose()?
            .map(plays))
    }

    async fn word_list(&self, challenge: &Issued) -> Result<Arc<Vec<Word>>> {
        let (mut words, mut offensive) = (Vec::new(), Vec::new());
        for page in 0.. {
            let request = ListPlayableWordsRequest {
                edition: Some(challenge.edition.clone()),
                page,
            };
            let reply = self
                .dictionary
                .clone()
                .list_playable_words(request)
                .await?
                .into_inner();
            for word in reply.words {
                if word.offensive {
                    &mut offensive
                } else {
                    &mut words
                }
                .push(word.into());
            }
            if reply.last_page {
                break;
            }
        }
        // The first of equals wins, so an offensive word is shown only when nothing else scores as much.
        words.append(&mut offensive);
        Ok(Arc::new(words))
    }
}

fn search(mut game: snake::Challenge, history: &[Word], words: &[Word]) -> Vec<Stored> {
    let turn = |played| {
        let (word, play) = game.best_word(words)?;
        game.play(played).ok()?;
        Some((
            word.spelling.clone(),
            play.points,
            play.apples,
            play.steps,
            play.crashed,
        ))
    };
    history.iter().map_while(turn).collect()
}

fn plays(stored: Vec<Stored>) -> Vec<Play> {
    stored
        .into_iter()
        .map(|(word, points, apples, steps, crashed)| Play {
            word,
            points,
            apples,
            steps,
            crashed,
        })
        .collect()
}
