//! The best word of each turn: an exact search of the whole dictionary, made once for a history.

use std::sync::Arc;
use std::time::Duration;

use moka::future::Cache;
use tokio::sync::Semaphore;
use wordhall_proto::common::v1::Play;
use wordhall_proto::dictionary::v1::ListPlayableWordsRequest;
use wordhall_rules::snake::{self, Word};
use wordhall_runtime::sql::Sql;
use wordhall_runtime::{Error, Result};

use crate::challenges::Issued;
use crate::{Dictionary, store};

/// One search at a time leaves the other cores to play. The rest wait, until their deadlines.
const SEARCHES_AT_ONCE: usize = 1;
const WORD_LISTS_KEPT: u64 = 2;
const WORD_LIST_IDLE: Duration = Duration::from_secs(300);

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
        let spellings: Vec<_> = history.iter().map(|word| word.spelling.clone()).collect();
        let stored = || store::best_plays(&self.sql, &challenge.id, &spellings);
        if let Some(found) = stored().await? {
            return Ok(found);
        }
        let permit = self
            .searches
            .clone()
            .acquire_owned()
            .await
            .map_err(Error::internal)?;
        // The search that we waited for may have been this one.
        if let Some(found) = stored().await? {
            return Ok(found);
        }
        let words = self
            .word_lists
            .try_get_with_by_ref(&challenge.id, self.word_list(challenge))
            .await;
        let words = words.map_err(Arc::unwrap_or_clone)?;
        let start = challenge.start.clone();
        // The permit goes with the search, which runs on even if its caller gives up.
        let search = tokio::task::spawn_blocking(move || (search(start, &history, &words), permit));
        let (found, _permit) = search.await.map_err(Error::internal)?;
        store::insert_best_plays(&self.sql, &challenge.id, &spellings, &found).await?;
        Ok(found)
    }

    async fn word_list(&self, challenge: &Issued) -> Result<Arc<Vec<Word>>> {
        let mut words = Vec::new();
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
            words.extend(reply.words);
            if reply.last_page {
                break;
            }
        }
        // The first of equals wins, so a rare word is shown only when no known one scores as much,
        // and an offensive one only when no other does.
        words.sort_by_key(|word| (word.offensive, !word.common));
        Ok(Arc::new(words.into_iter().map(Word::from).collect()))
    }
}

fn search(mut game: snake::Challenge, history: &[Word], words: &[Word]) -> Vec<Play> {
    let best_of_turn = |played: &Word| {
        let (word, play) = game.best_word(words)?;
        game.play(played).ok()?;
        Some(Play::of(word.spelling.clone(), play))
    };
    history.iter().map_while(best_of_turn).collect()
}
