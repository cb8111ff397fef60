//! The RPCs: each checks its input, calls the rules and the store, and builds its reply.

use wordhall_proto::MAX_WORDS_A_CALL;
use wordhall_proto::similarity_proxy::v1::*;
use wordhall_rules::doantu::{RANKED_NEIGHBORS, TARGET_LETTERS, TARGET_RANKS};
use wordhall_runtime::{Error, Reason, Result, input};
use wordhall_text::Orthography;

use crate::SimilarityProxy;
use crate::local::{Local, shipped_pack};
use crate::lookup::Band;
use crate::model::Model;

impl SimilarityProxy {
    pub(crate) async fn score_words(
        &self,
        request: ScoreWordsRequest,
    ) -> Result<ScoreWordsResponse> {
        input::within(
            "the number of words",
            request.words.len(),
            0..=MAX_WORDS_A_CALL,
        )?;
        let model = self.model(&request.language)?;
        let (canonical_target, scores) = model.score(&request.target, request.words).await?.unzip();
        Ok(ScoreWordsResponse {
            model: model.name().into(),
            canonical_target,
            scores: scores.unwrap_or_default(),
        })
    }

    pub(crate) async fn list_neighbors(
        &self,
        request: ListNeighborsRequest,
    ) -> Result<ListNeighborsResponse> {
        let model = self.model(&request.language)?;
        let count = input::within("count", request.count, 1..=RANKED_NEIGHBORS)?;
        Ok(ListNeighborsResponse {
            model: model.name().into(),
            neighbors: model.ranked_neighbors(&request.word, count).await?,
        })
    }

    pub(crate) async fn draw_target(
        &self,
        request: DrawTargetRequest,
    ) -> Result<DrawTargetResponse> {
        input::within(
            "the number of words to avoid",
            request.avoid.len(),
            0..=MAX_WORDS_A_CALL,
        )?;
        let model = self.model(&request.language)?;
        let drawn = model
            .draw(
                &Band {
                    ranks: TARGET_RANKS,
                    lengths: TARGET_LETTERS,
                    alpha_only: true,
                },
                &request.avoid,
            )
            .await?;
        let (word, _) = drawn.ok_or_else(|| {
            Error::unavailable("the word service", "it has no word of rank 100 to 1,000")
        })?;
        Ok(DrawTargetResponse {
            model: model.name().into(),
            word,
        })
    }

    pub(crate) async fn list_daily_words(
        &self,
        request: ListDailyWordsRequest,
    ) -> Result<ListDailyWordsResponse> {
        let words = match self.model(&request.language)? {
            Model::Local(local) => local.daily_words(),
            Model::Upstream(_) => Vec::new(),
        };
        Ok(ListDailyWordsResponse { words })
    }

    pub(crate) async fn suggest_words(
        &self,
        request: SuggestWordsRequest,
    ) -> Result<SuggestWordsResponse> {
        let model = self.model(&request.language)?;
        let word = input::guess(Orthography::of(&request.language), &request.word)?;
        if let Model::Local(local) = model {
            let words = local.suggest(&word);
            return Ok(SuggestWordsResponse { words });
        }
        let open_shipped = || Some(Local::new(shipped_pack("vi")?.ok()?));
        let shipped = self.shipped_vietnamese.get_or_init(open_shipped);
        let candidates = shipped.as_ref().map(|local| local.suggest(&word));
        let mut words = Vec::new();
        for candidate in candidates.unwrap_or_default() {
            if model.compare(&candidate, &candidate).await?.a.is_some() {
                words.push(candidate);
            }
        }
        Ok(SuggestWordsResponse { words })
    }

    fn model(&self, language: &str) -> Result<&Model> {
        match language {
            "vi" => Ok(&self.vietnamese),
            "en" => Ok(&self.english),
            _ => Err(Reason::UnknownLanguage.because("language is vi or en")),
        }
    }
}
