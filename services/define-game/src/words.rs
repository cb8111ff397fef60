//! What Define asks of the dictionary.

use std::collections::HashMap;

use jiff::civil::Date;
use wordhall_proto::MAX_WORDS_A_CALL;
use wordhall_proto::dictionary::v1::dictionary_service_client::DictionaryServiceClient;
use wordhall_proto::dictionary::v1::{Edition, ListNeighborsRequest, LookUpWordsRequest, Word};
use wordhall_rules::define::{Puzzle, Resolved};
use wordhall_runtime::rpc::Channel;
use wordhall_runtime::{Context, Result, ServiceName, input};
use wordhall_text::Orthography;

#[derive(Clone)]
pub struct Words(DictionaryServiceClient<Channel>);

/// The valid ones of the words that were looked up.
pub struct KnownWords(HashMap<String, Resolved>);

impl Words {
    pub fn new(context: &Context) -> Self {
        Self(DictionaryServiceClient::new(
            context.network.channel(ServiceName::Dictionary),
        ))
    }

    pub async fn resolve(&self, day: Date, word: &str) -> Result<Option<Resolved>> {
        Ok(self
            .look_up(day, vec![word.into()])
            .await?
            .0
            .into_values()
            .next())
    }

    /// Looks up the answers and links of puzzles.
    pub async fn of_puzzles(&self, day: Date, puzzles: Vec<&Puzzle>) -> Result<KnownWords> {
        let words = puzzles
            .into_iter()
            .flat_map(|puzzle| [&puzzle.word].into_iter().chain(&puzzle.entry))
            .cloned()
            .collect();
        self.look_up(day, words).await
    }

    pub async fn neighbors(&self, day: Date, target: &Resolved, radius: u32) -> Result<Vec<Word>> {
        let request = ListNeighborsRequest {
            edition: edition(day),
            lex_rank: target.rank,
            radius,
        };
        Ok(self
            .0
            .clone()
            .list_neighbors(request)
            .await?
            .into_inner()
            .words)
    }

    async fn look_up(&self, day: Date, words: Vec<String>) -> Result<KnownWords> {
        let mut known = HashMap::new();
        for words in words.chunks(MAX_WORDS_A_CALL) {
            let reply = self
                .0
                .clone()
                .look_up_words(LookUpWordsRequest {
                    edition: edition(day),
                    words: words.into(),
                    brief: false,
                })
                .await?;
            for word in reply
                .into_inner()
                .words
                .into_iter()
                .filter(|word| word.valid)
            {
                let Word {
                    spelling,
                    entry,
                    inflects,
                    lex_rank: rank,
                    ..
                } = word;
                known.insert(
                    spelling.clone(),
                    Resolved {
                        spelling,
                        entry,
                        inflects,
                        rank,
                    },
                );
            }
        }
        Ok(KnownWords(known))
    }
}

impl KnownWords {
    pub fn get(&self, word: &str) -> Option<&Resolved> {
        self.0.get(word)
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

fn edition(day: Date) -> Option<Edition> {
    Some(Edition {
        language: "en".into(),
        date: day.to_string(),
    })
}
