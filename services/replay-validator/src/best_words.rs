//! The best word of each turn: an exact search of the whole dictionary, made once for a history.

use std::sync::Arc;

use tokio::sync::Semaphore;
use wordhall_proto::common::v1::Play;
use wordhall_proto::dictionary::v1::{self as dictionary, ListPlayableWordsRequest};
use wordhall_rules::snake::{self, Word};
use wordhall_runtime::sql::Sql;
use wordhall_runtime::{Error, Result};

use crate::challenges::Issued;
use crate::{Dictionary, store};

/// One search at a time leaves the other cores to play. The rest wait, until their deadlines.
const SEARCHES_AT_ONCE: usize = 1;

pub struct BestWords {
    sql: Sql,
    dictionary: Dictionary,
    searches: Arc<Semaphore>,
}

impl BestWords {
    pub fn new(sql: Sql, dictionary: Dictionary) -> Self {
        Self {
            sql,
            dictionary,
            searches: Arc::new(Semaphore::new(SEARCHES_AT_ONCE)),
        }
    }

    /// `history` must be legal.
    pub async fn find(&self, challenge: Arc<Issued>, history: Vec<Word>) -> Result<Vec<Play>> {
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
        let (sql, dictionary) = (self.sql.clone(), self.dictionary.clone());
        // It runs on if its caller gives up, so that their next try finds the answer.
        let task = tokio::spawn(async move {
            let _permit = permit;
            let found = search(dictionary, &challenge, &history).await?;
            store::insert_best_plays(&sql, &challenge.id, &spellings, &found).await?;
            Ok(found)
        });
        task.await.map_err(Error::internal)?
    }
}

/// Takes a page of words at a time, since a whole dictionary of them would fill 50 MB.
async fn search(
    mut dictionary: Dictionary,
    challenge: &Issued,
    history: &[Word],
) -> Result<Vec<Play>> {
    let mut candidates = Vec::new();
    let mut page = 0;
    loop {
        let request = ListPlayableWordsRequest {
            edition: Some(challenge.edition.clone()),
            page,
        };
        let reply = dictionary.list_playable_words(request).await?.into_inner();
        candidates.extend(reply.words);
        // The first of equals wins, so a rare word is shown only when no known one scores as much,
        // and an offensive one only when no other does.
        candidates.sort_by_key(|word| (word.offensive, !word.common));
        let best = best_of_each_turn(challenge.start.clone(), history, &candidates);
        if reply.last_page {
            return Ok(best);
        }
        candidates.retain(|word| best.iter().any(|play| play.word == word.spelling));
        page += 1;
        // Players' requests on this thread get their turn.
        tokio::task::yield_now().await;
    }
}

fn best_of_each_turn(
    mut game: snake::Challenge,
    history: &[Word],
    candidates: &[dictionary::Word],
) -> Vec<Play> {
    let words = Vec::from_iter(candidates.iter().cloned().map(Word::from));
    let best_of_turn = |played: &Word| {
        let (word, play) = game.best_word(&words)?;
        game.play(played).ok()?;
        Some(Play::of(word.spelling.clone(), play))
    };
    history.iter().map_while(best_of_turn).collect()
}
