use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, ensure};
use bytes::Bytes;
use moka::sync::Cache;
use rand::seq::IndexedRandom;
use wordhall_packs::vectors::Class;
use wordhall_packs::{Kind, VectorPack, install};
use wordhall_proto::similarity_proxy::v1::WordScore;
use wordhall_rules::doantu::RANKED_NEIGHBORS;

use crate::lookup::{Band, Pair};

/// More than the band has targets, at 4 KB each.
const RANKINGS_KEPT: u64 = 1024;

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
    /// By target: the rows of its nearest words.
    rankings: Cache<usize, Arc<[u32]>>,
}

impl Local {
    pub fn new(pack: VectorPack) -> Self {
        Self {
            name: format!("pack:{}:{}", pack.language, &pack.hash[..16]),
            pack,
            rankings: Cache::new(RANKINGS_KEPT),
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
        let rank_all = || {
            self.pack
                .nearest(target, RANKED_NEIGHBORS)
                .into_iter()
                .map(|(row, _)| row as u32)
                .collect()
        };
        let ranking = self.rankings.get_with(target, rank_all);
        let score = |row: usize| WordScore {
            canonical: Some(self.pack.spelling(row).into()),
            similarity: rounded(self.pack.cosine(target, row)),
            rank: ranking
                .iter()
                .position(|&near| near as usize == row)
                .map(|position| position as u32 + 1),
            is_poor_hint: false,
        };
        let scores = words
            .iter()
            .map(|word| self.pack.find(word).map(score).unwrap_or_default());
        Some((self.pack.spelling(target).into(), scores.collect()))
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

    /// Whether a neighbour is among the words that were written down for a target. Where none were,
    /// only a function word is a poor hint.
    pub fn is_poor_hint(&self, target: &str, neighbor: &str) -> bool {
        let Some((target, row)) = self.pack.find(target).zip(self.pack.find(neighbor)) else {
            return false;
        };
        match self.pack.target(target) {
            Some(links) => !links.associations.contains(&row) && !links.broader.contains(&row),
            None => self.pack.class(row) == Class::Function,
        }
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
