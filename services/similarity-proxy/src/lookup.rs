//! What both sources of vectors are asked, and what they answer.

use wordhall_proto::similarity_proxy::v1::WordScore;

/// Two words in the vocabulary's spelling, where it has them, and their cosine if it has both.
#[derive(Debug, Clone, Default)]
pub struct Pair {
    pub a: Option<String>,
    pub b: Option<String>,
    pub similarity: Option<f64>,
}

/// Which words may be drawn.
pub struct Band {
    pub ranks: std::ops::Range<usize>,
    pub lengths: std::ops::RangeInclusive<usize>,
    pub alpha_only: bool,
}

/// The score of a target's neighbour.
pub fn ranked_score(word: String, similarity: f64, rank: u32) -> WordScore {
    WordScore {
        canonical: Some(word),
        similarity,
        rank: Some(rank),
        position: Some(rank),
        ..WordScore::default()
    }
}
