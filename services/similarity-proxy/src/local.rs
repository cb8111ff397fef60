use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use anyhow::{Context, ensure};
use bytes::Bytes;
use moka::sync::Cache;
use rand::seq::IndexedRandom;
use wordhall_packs::vectors::Class;
use wordhall_packs::{Kind, VectorPack, install};
use wordhall_proto::similarity_proxy::v1::WordScore;
use wordhall_rules::doantu::{RANKED_NEIGHBORS, TARGET_LETTERS, TARGET_RANKS};

use crate::hints::Hints;
use crate::lookup::{Band, Pair, ranked_score};
use crate::ranking::Ranking;
use crate::spelling::Speller;

/// Room for the eight busiest targets of a shipped pack.
const RANKING_BYTES_KEPT: u64 = 1 << 20;
const RANKING_IDLE_TIME: Duration = Duration::from_secs(600);
/// A request for a target that is not cached sorts and caches its words with a chance of one in this.
const SORT_ONE_IN: u32 = 256;
/// Counting this many words' positions takes about as long as sorting.
const SORT_FROM_WORDS: usize = 100;

pub fn shipped_pack(language: &str) -> Option<anyhow::Result<VectorPack>> {
    let file = match language {
        "vi" => wordhall_vectors_vi::PACK,
        "en" => wordhall_vectors_en::PACK,
        _ => return None,
    };
    Some(
        VectorPack::open(Bytes::from_static(file))
            .with_context(|| format!("cannot use {language}.vectors.pack")),
    )
}

/// The installed pack for a language, or else the shipped one.
pub fn load_pack(folder: &Path, language: &str) -> anyhow::Result<VectorPack> {
    let path = install::path_in(folder, Kind::Vectors, language);
    if !path.exists() {
        return shipped_pack(language)
            .with_context(|| format!("there is no vector pack for {language:?}"))?;
    }
    let pack = install::read(&path, VectorPack::open)?;
    ensure!(
        pack.language == language,
        "the pack {} is for the language {}",
        path.display(),
        pack.language
    );
    Ok(pack)
}

pub struct Local {
    pub name: String,
    pack: VectorPack,
    /// By the target's row.
    rankings: Cache<usize, Arc<Ranking>>,
    hints: Hints,
    speller: OnceLock<Speller>,
}

impl Local {
    pub fn new(pack: VectorPack) -> Self {
        Self {
            name: format!("pack:{}:{}", pack.language, &pack.hash[..16]),
            hints: Hints::new(&pack),
            pack,
            rankings: Cache::builder()
                .weigher(|_, ranking: &Arc<Ranking>| ranking.bytes())
                .max_capacity(RANKING_BYTES_KEPT)
                .time_to_idle(RANKING_IDLE_TIME)
                .build(),
            speller: OnceLock::new(),
        }
    }

    pub fn compare(&self, a: &str, b: &str) -> Pair {
        let a = self.pack.find(a);
        let b = self.pack.find(b);
        let spell = |row: Option<usize>| row.map(|row| self.pack.spelling(row).into());
        Pair {
            a: spell(a),
            b: spell(b),
            similarity: a.zip(b).map(|(a, b)| rounded(self.pack.cosine(a, b))),
        }
    }

    pub fn score(&self, target: &str, words: &[String]) -> Option<(String, Vec<WordScore>)> {
        let target = self.pack.find(target)?;
        let ranking = self.ranking(target, words.len());
        let links = self.pack.target(target);
        let score = |row: usize| {
            let position = ranking.position(&self.pack, row);
            let has_rank = self.pack.lists(target, row) && position as usize <= RANKED_NEIGHBORS;
            WordScore {
                canonical: Some(self.pack.spelling(row).into()),
                similarity: rounded(self.pack.cosine(target, row)),
                rank: has_rank.then_some(position),
                position: Some(position),
                is_synonym: links.is_some_and(|links| links.synonyms.contains(&row)),
                ..WordScore::default()
            }
        };
        let scores = words.iter().map(|word| {
            self.pack
                .find_guess(word, target)
                .map(score)
                .unwrap_or_default()
        });
        Some((self.pack.spelling(target).into(), scores.collect()))
    }

    /// Sorting pays only for many words, or for a busy target such as the daily word. Sorting now
    /// and then, by chance, finds busy targets soon and seldom any other.
    fn ranking(&self, target: usize, word_count: usize) -> Arc<Ranking> {
        if let Some(kept) = self.rankings.get(&target) {
            return kept;
        }
        if word_count >= SORT_FROM_WORDS || rand::random_ratio(1, SORT_ONE_IN) {
            let sort = || Arc::new(Ranking::sorted(&self.pack, target));
            return self.rankings.get_with(target, sort);
        }
        Arc::new(Ranking::unsorted(&self.pack, target))
    }

    pub fn neighbors(&self, word: &str, count: usize) -> Vec<(String, f64)> {
        let nearest = self
            .pack
            .find(word)
            .map(|row| self.pack.nearest(row, count))
            .unwrap_or_default();
        nearest
            .into_iter()
            .map(|(row, cosine)| (self.pack.spelling(row).into(), rounded(cosine)))
            .collect()
    }

    /// A target's nearest words, for hints and endings.
    pub fn ranked_neighbors(&self, target: &str, count: usize) -> Vec<WordScore> {
        let Some(target) = self.pack.find(target) else {
            return Vec::new();
        };
        let nearest = self.pack.nearest(target, count).into_iter().zip(1..);
        let score = |((row, cosine), rank)| WordScore {
            is_poor_hint: !self.hints.is_good(&self.pack, target, row, rank),
            is_function_word: self.pack.class(row) == Class::Function,
            ..ranked_score(self.pack.spelling(row).into(), rounded(cosine), rank)
        };
        nearest.map(score).collect()
    }

    pub fn suggest(&self, word: &str) -> Vec<String> {
        let speller = self.speller.get_or_init(|| Speller::new(&self.pack));
        speller.suggest(&self.pack, word)
    }

    /// The pack's own list. An imported pack has none, and offers what an endless round could draw.
    pub fn daily_words(&self) -> Vec<String> {
        let mut rows: Vec<usize> = self
            .pack
            .targets()
            .iter()
            .map(|target| target.row)
            .collect();
        if rows.is_empty() {
            rows = TARGET_RANKS
                .take_while(|&row| row < self.pack.word_count())
                .filter(|&row| self.pack.class(row) == Class::Target)
                .collect();
        }
        rows.into_iter()
            .map(|row| self.pack.spelling(row).to_owned())
            .filter(|word| TARGET_LETTERS.contains(&word.chars().count()))
            .collect()
    }

    /// Draws a fair target that is not to be avoided. Only a band that has none falls back to other
    /// words.
    pub fn draw(&self, band: &Band, avoid: &[String]) -> Option<(String, usize)> {
        let avoid: Vec<usize> = avoid
            .iter()
            .filter_map(|word| self.pack.find_exact(word))
            .collect();
        let rows = band.ranks.start..band.ranks.end.min(self.pack.word_count());
        let fits = |&row: &usize| {
            band.lengths
                .contains(&self.pack.spelling(row).chars().count())
        };
        let choices: [&dyn Fn(&usize) -> bool; 3] = [
            &|row| self.pack.class(*row) == Class::Target && !avoid.contains(row),
            &|row| self.pack.class(*row) == Class::Target,
            &|row| self.pack.class(*row) != Class::Offensive,
        ];
        let draw = |is_fit| {
            rows.clone()
                .filter(is_fit)
                .filter(fits)
                .collect::<Vec<_>>()
                .choose(&mut rand::rng())
                .copied()
        };
        choices
            .into_iter()
            .find_map(draw)
            .map(|row| (self.pack.spelling(row).into(), row))
    }
}

/// Six decimals: more would be noise from the bytes that rows are stored in.
fn rounded(cosine: f32) -> f64 {
    (f64::from(cosine) * 1e6).round() / 1e6
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_words_are_placed_by_one_sort_and_not_by_a_count_each() {
        let local = Local::new(shipped_pack("vi").unwrap().unwrap());
        let words = vec!["mèo".to_owned(); SORT_FROM_WORDS];
        for target in 200..205 {
            local.score(local.pack.spelling(target), &words).unwrap();
            assert!(local.rankings.contains_key(&target));
        }
    }

    /// The space keeps a word from being taken for a key as it stands.
    #[test]
    fn a_word_has_one_row_whether_or_not_it_needs_normalising() {
        for language in ["vi", "en"] {
            let pack = shipped_pack(language).unwrap().unwrap();
            for row in 0..pack.word_count() {
                let word = pack.spelling(row);
                assert_eq!(pack.find(word), Some(row), "{word}");
                assert_eq!(pack.find(&format!(" {word}")), Some(row), "{word}");
                let joined = word.replace(' ', "_");
                assert_eq!(pack.find(&joined), pack.find(&format!(" {joined}")));
            }
        }
    }
}
