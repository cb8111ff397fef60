//! What the gRPC service and the phow2sim routes both need, from either source. Words have spaces,
//! not underscores.

use wordhall_proto::similarity_proxy::v1::WordScore;
use wordhall_runtime::Result;

use crate::local::Local;
use crate::lookup::{Band, Pair, ranked_score};
use crate::upstream::Upstream;

#[allow(clippy::large_enum_variant)]
pub enum Model {
    Local(Local),
    Upstream(Upstream),
}

impl Model {
    pub fn name(&self) -> &str {
        match self {
            Self::Local(local) => &local.name,
            Self::Upstream(upstream) => &upstream.name,
        }
    }

    pub async fn compare(&self, a: &str, b: &str) -> Result<Pair> {
        match self {
            Self::Local(local) => Ok(local.compare(a, b)),
            Self::Upstream(upstream) => upstream.compare(a, b).await,
        }
    }

    /// The target's canonical form and a score for each word, or `None` for an unknown target.
    pub async fn score(
        &self,
        target: &str,
        words: Vec<String>,
    ) -> Result<Option<(String, Vec<WordScore>)>> {
        match self {
            Self::Local(local) => Ok(local.score(target, &words)),
            Self::Upstream(upstream) => Box::pin(upstream.score(target, words)).await,
        }
    }

    pub async fn neighbors(&self, word: &str, count: usize) -> Result<Vec<(String, f64)>> {
        match self {
            Self::Local(local) => Ok(local.neighbors(word, count)),
            Self::Upstream(upstream) => Ok(upstream
                .neighbors(word)
                .await?
                .iter()
                .take(count)
                .cloned()
                .collect()),
        }
    }

    pub async fn ranked_neighbors(&self, target: &str, count: usize) -> Result<Vec<WordScore>> {
        if let Self::Local(local) = self {
            return Ok(local.ranked_neighbors(target, count));
        }
        let nearest = self.neighbors(target, count).await?.into_iter().zip(1..);
        let scores = nearest.map(|((word, similarity), rank)| ranked_score(word, similarity, rank));
        Ok(scores.collect())
    }

    /// A word and its frequency rank, or `None` for an empty band.
    pub async fn draw(&self, band: &Band, avoid: &[String]) -> Result<Option<(String, usize)>> {
        match self {
            Self::Local(local) => Ok(local.draw(band, avoid)),
            Self::Upstream(upstream) => upstream.draw(band, avoid).await,
        }
    }
}
