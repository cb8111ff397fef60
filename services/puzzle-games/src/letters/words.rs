//! The words that Letters takes, from the dictionary.

use std::sync::Arc;
use std::time::Duration;

use jiff::civil::Date;
use moka::future::Cache;
use wordhall_proto::MAX_WORDS_A_CALL;
use wordhall_proto::dictionary::v1::dictionary_service_client::DictionaryServiceClient;
use wordhall_proto::dictionary::v1::{
    self as dictionary, ListWordsOfLengthRequest, LookUpWordsRequest,
};
use wordhall_rules::puzzles::letters::Word;
use wordhall_runtime::rpc::Channel;
use wordhall_runtime::{Context, Error, Result, ServiceName};
use wordhall_text::base_letters;

/// Each takes up to half a megabyte.
const LISTS_KEPT: u64 = 6;
/// A day's dictionary never changes, but a database that is restored from a backup may forget it.
const LIST_KEPT_FOR: Duration = Duration::from_secs(600);

pub struct Words {
    language: &'static str,
    dictionary: DictionaryServiceClient<Channel>,
    lists: Cache<(Date, usize), Arc<WordList>>,
}

/// The words of one length on one day, with one spelling for each set of bare letters.
pub struct WordList {
    /// By their letters, as are the rare ones.
    pub common: Box<[Word]>,
    /// Spellings, with the offensive ones.
    rare: Box<[Box<str>]>,
}

impl WordList {
    pub fn find(&self, letters: &str) -> Option<Word> {
        let common = &self.common;
        if let Ok(index) = common.binary_search_by(|word| word.letters.as_str().cmp(letters)) {
            return Some(common[index].clone());
        }
        let index = self
            .rare
            .binary_search_by(|spelling| base_letters(spelling).as_ref().cmp(letters));
        Some(Word {
            letters: letters.into(),
            spelling: self.rare[index.ok()?].to_string(),
        })
    }
}

impl Words {
    pub fn new(context: &Context, language: &'static str) -> Self {
        Self {
            language,
            dictionary: DictionaryServiceClient::new(
                context.network.channel(ServiceName::Dictionary),
            ),
            lists: Cache::builder()
                .max_capacity(LISTS_KEPT)
                .time_to_live(LIST_KEPT_FOR)
                .build(),
        }
    }

    /// `None` unless it is spelled with letters alone, and in Vietnamese with at most one space.
    pub fn playable(&self, spelling: &str) -> Option<Word> {
        let letters = base_letters(spelling).into_owned();
        let spaces = usize::from(self.language == "vi");
        let is_plain = letters.bytes().all(|byte| byte.is_ascii_lowercase())
            && spelling.matches(' ').count() <= spaces
            && spelling.chars().all(|c| c.is_alphabetic() || c == ' ');
        is_plain.then(|| Word {
            letters,
            spelling: spelling.into(),
        })
    }

    pub async fn list(&self, date: Date, length: usize) -> Result<Arc<WordList>> {
        let load = async {
            let request = ListWordsOfLengthRequest {
                edition: Some(self.edition(date, false)),
                letters: length as u32,
            };
            let listed = self
                .dictionary
                .clone()
                .list_words_of_length(request)
                .await?
                .into_inner()
                .words;
            let (common, rare) = listed
                .into_iter()
                .partition(|word| word.common && !word.offensive);
            let rare = self.by_letters(rare);
            Ok::<_, Error>(Arc::new(WordList {
                common: self.by_letters(common).into(),
                rare: rare.into_iter().map(|word| word.spelling.into()).collect(),
            }))
        };
        let list = Box::pin(self.lists.try_get_with((date, length), load));
        list.await.map_err(Arc::unwrap_or_clone)
    }

    /// As the dictionary will have them on `date`.
    pub async fn look_up(&self, words: Vec<String>, date: Date) -> Result<Vec<dictionary::Word>> {
        let mut found = Vec::new();
        for words in words.chunks(MAX_WORDS_A_CALL) {
            let request = LookUpWordsRequest {
                edition: Some(self.edition(date, true)),
                words: words.into(),
                ..LookUpWordsRequest::default()
            };
            found.extend(
                self.dictionary
                    .clone()
                    .look_up_words(request)
                    .await?
                    .into_inner()
                    .words,
            );
        }
        Ok(found)
    }

    /// Has a guess that the list lacks counted as unknown, unless it has been allowed since and
    /// no day's ranking depends on it.
    pub async fn is_newly_allowed(
        &self,
        typed: &str,
        date: Date,
        is_unranked: bool,
    ) -> Result<bool> {
        let request = LookUpWordsRequest {
            edition: Some(self.edition(date, false)),
            words: vec![typed.into()],
            brief: true,
            is_guess: true,
            is_unranked,
        };
        let words = self
            .dictionary
            .clone()
            .look_up_words(request)
            .await?
            .into_inner()
            .words;
        Ok(is_unranked && words.iter().any(|word| word.valid))
    }

    fn by_letters(&self, listed: Vec<dictionary::Word>) -> Vec<Word> {
        let mut words = Vec::from_iter(
            listed
                .iter()
                .filter_map(|word| self.playable(&word.spelling)),
        );
        words.sort_by(|left, right| left.letters.cmp(&right.letters));
        words.dedup_by(|left, right| left.letters == right.letters);
        words
    }

    fn edition(&self, date: Date, preview: bool) -> dictionary::Edition {
        dictionary::Edition {
            language: self.language.into(),
            date: date.to_string(),
            preview,
        }
    }
}
