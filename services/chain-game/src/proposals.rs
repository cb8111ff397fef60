//! How players grow the list.

use wordhall_proto::chain_game::v1::*;
use wordhall_rules::chain::Word;
use wordhall_runtime::{Reason, Result, input};

use crate::ChainGame;
use crate::store::{chat_words, proposals};
use crate::vocabulary::{Vocabulary, typed_word};

const MAX_PROPOSALS_A_PLAYER: usize = 200;
const MAX_WORDS_A_CHAT: i64 = 5000;

impl ChainGame {
    pub(crate) async fn propose_word(
        &self,
        request: ProposeWordRequest,
    ) -> Result<ProposeWordResponse> {
        let player_id = input::id("player_id", &request.player_id)?;
        let word = typed_word(&request.word)?;
        let vocabulary = self.require_fit(&word).await?;
        if vocabulary.find(&word).is_some() {
            return Err(Reason::InvalidWord
                .because("that word counts already")
                .with("reason", "known"));
        }
        let (mut tx, player_id) = self.departures.begin_write_for_id(player_id).await?;
        proposals::add(&mut tx, &player_id, &word, self.context.now()).await?;
        if proposals::of_player(&mut tx, &player_id).await?.len() > MAX_PROPOSALS_A_PLAYER {
            return Err(Reason::LimitReached.because(format_args!(
                "a player has at most {MAX_PROPOSALS_A_PLAYER} open proposals"
            )));
        }
        tx.commit().await?;
        Ok(ProposeWordResponse {
            word: word.spelling,
        })
    }

    pub(crate) async fn accept_chat_word(
        &self,
        request: AcceptChatWordRequest,
    ) -> Result<AcceptChatWordResponse> {
        let word = typed_word(&request.word)?;
        self.require_fit(&word).await?;
        let mut tx = self.context.sql().begin().await?;
        if chat_words::add(&mut tx, request.chat_id, &word).await? > MAX_WORDS_A_CHAT {
            return Err(Reason::LimitReached.because(format_args!(
                "a chat has at most {MAX_WORDS_A_CHAT} words of its own"
            )));
        }
        tx.commit().await?;
        Ok(AcceptChatWordResponse {
            word: word.spelling,
        })
    }

    pub(crate) async fn list_proposals(
        &self,
        _: ListProposalsRequest,
    ) -> Result<ListProposalsResponse> {
        let proposals = proposals::most_wanted(self.context.sql()).await?;
        Ok(ListProposalsResponse { proposals })
    }

    pub(crate) async fn close_proposal(
        &self,
        request: CloseProposalRequest,
    ) -> Result<CloseProposalResponse> {
        proposals::delete_word(self.context.sql(), &typed_word(&request.word)?).await?;
        Ok(CloseProposalResponse {})
    }

    /// Refuses a word that could not be on the list. Returns the listed words around it.
    async fn require_fit(&self, word: &Word) -> Result<Vocabulary> {
        if !word.has_two_syllables() {
            return Err(Reason::InvalidWord
                .because("a word has two syllables")
                .with("reason", "syllables"));
        }
        let vocabulary = self.vocabulary(word, None, false).await?;
        if !vocabulary.could_take(word) {
            return Err(Reason::InvalidWord
                .because("that word is not wanted here")
                .with("reason", "offensive"));
        }
        Ok(vocabulary)
    }
}
