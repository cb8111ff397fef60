//! What Define asks of the dictionary.

use std::collections::{HashMap, HashSet};

use jiff::civil::Date;
use wordhall_proto::MAX_WORDS_A_CALL;
use wordhall_proto::dictionary::v1::dictionary_service_client::DictionaryServiceClient;
use wordhall_proto::dictionary::v1::{
    Edition, ListNeighborsRequest, LookUpWordsRequest, SetWordRulesRequest, Word,
};
use wordhall_rules::define::{Puzzle, Resolved};
use wordhall_runtime::rpc::Channel;
use wordhall_runtime::{Context, Result, ServiceName, input};
use wordhall_text::Orthography;

use crate::draft;

const LANGUAGE: &str = "en";

#[derive(Clone)]
pub struct Words {
    context: Context,
    dictionary: DictionaryServiceClient<Channel>,
}

/// What the dictionary said of some words.
#[derive(Default)]
pub struct KnownWords {
    valid: HashMap<String, Resolved>,
    denied: HashSet<String>,
}

impl Words {
    pub fn new(context: &Context) -> Self {
        Self {
            context: context.clone(),
            dictionary: DictionaryServiceClient::new(
                context.network.channel(ServiceName::Dictionary),
            ),
        }
    }

    /// Looks up a player's guess.
    pub async fn resolve(&self, day: Date, word: &str) -> Result<Option<Resolved>> {
        let known = self.request(day, vec![word.into()], true).await?;
        Ok(known.valid.into_values().next())
    }

    /// Looks up words that no player typed.
    pub async fn look_up(&self, day: Date, words: Vec<String>) -> Result<KnownWords> {
        self.request(day, words, false).await
    }

    /// Looks up the answers and links of puzzles.
    pub async fn of_puzzles(&self, day: Date, puzzles: &[&Puzzle]) -> Result<KnownWords> {
        let words = puzzles
            .iter()
            .flat_map(|puzzle| [&puzzle.word].into_iter().chain(&puzzle.entry))
            .cloned()
            .collect();
        self.look_up(day, words).await
    }

    pub async fn neighbors(&self, day: Date, target: &Resolved, radius: u32) -> Result<Vec<Word>> {
        let request = ListNeighborsRequest {
            edition: self.edition(day),
            lex_rank: target.rank,
            radius,
        };
        let response = self.dictionary.clone().list_neighbors(request).await?;
        Ok(response.into_inner().words)
    }

    /// Makes a word valid from a future day on.
    pub async fn allow(&self, word: &str, from: Date) -> Result<()> {
        let request = SetWordRulesRequest {
            language: LANGUAGE.into(),
            words: vec![word.into()],
            allowed: true,
            from_date: Some(from.to_string()),
            ..SetWordRulesRequest::default()
        };
        self.dictionary.clone().set_word_rules(request).await?;
        Ok(())
    }

    async fn request(&self, day: Date, words: Vec<String>, is_guess: bool) -> Result<KnownWords> {
        let mut known = KnownWords::default();
        for words in words.chunks(MAX_WORDS_A_CALL) {
            let request = LookUpWordsRequest {
                edition: self.edition(day),
                words: words.into(),
                brief: false,
                is_guess,
                is_unranked: false,
            };
            let response = self.dictionary.clone().look_up_words(request).await?;
            response
                .into_inner()
                .words
                .into_iter()
                .for_each(|word| known.add(word));
        }
        Ok(known)
    }

    fn edition(&self, day: Date) -> Option<Edition> {
        Some(Edition {
            language: LANGUAGE.into(),
            date: day.to_string(),
            preview: day > self.context.today(),
        })
    }
}

impl KnownWords {
    pub fn get(&self, word: &str) -> Option<&Resolved> {
        self.valid.get(word)
    }

    /// A word that the dictionary lacks has its own warning.
    pub fn warnings(&self, puzzle: &Puzzle) -> Vec<String> {
        let has_target = self.get(&puzzle.word).is_none() || self.target(puzzle).is_some();
        draft::warnings(puzzle, has_target)
    }

    pub fn is_denied(&self, word: &str) -> bool {
        self.denied.contains(word)
    }

    fn add(&mut self, word: Word) {
        if word.denied {
            self.denied.insert(word.spelling);
        } else if word.valid {
            let resolved = Resolved {
                spelling: word.spelling.clone(),
                entry: word.entry,
                inflects: word.inflects,
                rank: word.lex_rank,
            };
            self.valid.insert(word.spelling, resolved);
        }
    }

    /// The entry that a word resolves to.
    pub fn entry(&self, word: &str) -> Option<Resolved> {
        let Resolved { entry, rank, .. } = self.get(word)?;
        Some(Resolved {
            spelling: entry.clone()?,
            entry: entry.clone(),
            inflects: None,
            rank: *rank,
        })
    }

    pub fn target(&self, puzzle: &Puzzle) -> Option<Resolved> {
        puzzle.target(|word| self.entry(word))
    }
}

pub fn normalize(typed: &str) -> Result<String> {
    input::guess(Orthography::English, typed)
}
