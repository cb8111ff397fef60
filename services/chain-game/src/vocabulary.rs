//! The words that count: the dictionary's, and a chat's own.

use wordhall_proto::chain_game::v1::{GetWordRequest, GetWordResponse};
use wordhall_proto::dictionary::v1::{DrawOpeningRequest, ListContinuationsRequest};
use wordhall_rules::chain::{Candidate, Word};
use wordhall_runtime::{Result, input};
use wordhall_text::Orthography;

use crate::{ChainGame, store};

/// The words that start with either syllable of one word.
#[derive(Default)]
pub struct Vocabulary {
    playable: Vec<Candidate>,
    /// Offensive, or denied by an operator.
    refused: Vec<Word>,
}

pub fn typed_word(typed: &str) -> Result<Word> {
    Ok(Word::new(&input::guess(Orthography::Vietnamese, typed)?))
}

impl Vocabulary {
    /// In the list's spelling.
    pub fn find(&self, word: &Word) -> Option<&Word> {
        self.playable
            .iter()
            .map(|it| &it.word)
            .find(|known| known.is_same_as(word))
    }

    pub fn continuations(&self, word: &Word) -> impl Iterator<Item = &Candidate> {
        self.playable
            .iter()
            .filter(move |it| it.word.follows(word) && !it.word.is_same_as(word))
    }

    pub fn could_take(&self, word: &Word) -> bool {
        word.is_fit_to_propose() && !self.refused.iter().any(|refused| refused.is_same_as(word))
    }
}

impl ChainGame {
    pub(crate) async fn get_word(&self, request: GetWordRequest) -> Result<GetWordResponse> {
        let word = typed_word(&request.word)?;
        let vocabulary = self.vocabulary(&word, None, false).await?;
        Ok(GetWordResponse {
            known: vocabulary.find(&word).is_some(),
            continuations: vocabulary.continuations(&word).count() as u32,
        })
    }

    /// The dictionary counts a guess that it does not know.
    pub(crate) async fn vocabulary(
        &self,
        word: &Word,
        chat_id: Option<i64>,
        is_guess: bool,
    ) -> Result<Vocabulary> {
        let mut vocabulary = Vocabulary::default();
        if !word.has_two_syllables() {
            return Ok(vocabulary);
        }
        let request = ListContinuationsRequest {
            syllables: word.spelling.split(' ').map(Into::into).collect(),
            guess: is_guess.then(|| word.spelling.clone()),
        };
        let response = self.dictionary.clone().list_continuations(request).await?;
        for listed in response.into_inner().words {
            let word = Word {
                spelling: listed.spelling,
                first: listed.first,
                last: listed.last,
            };
            if listed.refused {
                vocabulary.refused.push(word);
                continue;
            }
            vocabulary.playable.push(Candidate {
                word,
                is_everyday: listed.common,
                is_dead_end: listed.continuations == 0,
                everyday_continuations: listed.common_continuations,
            });
        }
        if let Some(chat_id) = chat_id {
            let keys = [&*word.first, &word.last];
            for word in store::chat_words::starting_with(self.context.sql(), chat_id, keys).await? {
                if vocabulary.find(&word).is_none() && vocabulary.could_take(&word) {
                    vocabulary.playable.push(Candidate {
                        word,
                        ..Candidate::default()
                    });
                }
            }
        }
        Ok(vocabulary)
    }

    pub(crate) async fn draw_opening(&self) -> Result<String> {
        let response = self
            .dictionary
            .clone()
            .draw_opening(DrawOpeningRequest {})
            .await?;
        Ok(response.into_inner().word)
    }
}
