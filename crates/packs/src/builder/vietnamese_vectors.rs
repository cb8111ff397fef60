//! Vietnamese vectors, made mostly from English glosses: a multilingual model alone confuses `cá`
//! with `ca` and `cà`.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use nalgebra::{DMatrix, DVector};
use wordhall_text::{Orthography, vietnamese};

use super::embedder::{Model, Models};
use super::frequencies::Frequencies;
use super::lexicon::{self, Entry};
use super::links::{self, Pulls};
use super::matrix;
use super::vocabulary::Vocabulary;
use crate::LanguagePack;
use crate::vectors::Class;

/// Where a checkout keeps the targets.
const DATA_FOLDER: &str = "crates/vectors-vi";
const PULLS: Pulls = Pulls {
    broad_to_members: 0.8,
    target_to_associations: 0.6,
    broad_floor: 0.3,
    association_floor: 0.35,
};
const DIMENSIONS: usize = 224;
/// Neighbours and hints come from words up to this grade.
const COMMON_GRADE: u8 = 4;
const SAME_MEANING: f32 = 0.78;
/// These mean the same as their bare noun, though their glosses fall short of that cosine.
const ALSO_SAME_MEANING: [&str; 2] = ["trái tim", "con số"];

const SENSES_MULTILINGUAL: f32 = 0.36;
const SENSES_ENGLISH: f32 = 0.36;
const ASSOCIATIONS: f32 = 0.2;
/// Small, because this block makes words near that only share a syllable.
const WORD_ITSELF: f32 = 0.08;

pub struct Sources<'a> {
    pub words: &'a LanguagePack,
    pub lexicon: &'a Path,
    pub frequencies: &'a Path,
}

pub fn build(sources: &Sources, models: &Models) -> anyhow::Result<Vec<u8>> {
    let frequencies = Frequencies::read(sources.frequencies)?;
    let mut entries = lexicon::read(sources.lexicon)?;
    let by_frequency = |left: &str, right: &str| {
        estimate(&frequencies, right).total_cmp(&estimate(&frequencies, left))
    };
    entries.sort_by(|left, right| {
        left.grade
            .cmp(&right.grade)
            .then_with(|| by_frequency(&left.word, &right.word))
    });
    let mut seen = HashSet::new();
    let mut is_new = |word: &str| seen.insert(Orthography::Vietnamese.key(word).into_owned());
    entries.retain(|entry| is_new(&entry.word));
    let mut unglossed: Vec<_> = sources
        .words
        .words()
        .filter(|word| is_new(word.spelling))
        .collect();
    unglossed.sort_by(|left, right| by_frequency(left.spelling, right.spelling));

    let glossed = entries
        .iter()
        .map(|entry| (entry.word.as_str(), entry.class));
    let class_of = |offensive| {
        if offensive {
            Class::Offensive
        } else {
            Class::Ordinary
        }
    };
    let others = unglossed
        .iter()
        .map(|word| (word.spelling, class_of(word.facts.offensive)));
    let (words, classes): (Vec<&str>, Vec<Class>) = glossed.chain(others).unzip();
    let common = entries.partition_point(|entry| entry.grade <= COMMON_GRADE);

    let own = matrix::join([(models.embed(Model::Multilingual, &words)?, 1.0)], common);
    let meanings = predict_the_rest(&words, &own, &gloss_blocks(&entries, models, common)?)?;
    let joined = matrix::stack(&[
        meanings * (1.0 - WORD_ITSELF).sqrt(),
        own * WORD_ITSELF.sqrt(),
    ]);
    let vectors = matrix::reduce(&joined, common, DIMENSIONS);

    let twins = classifier_twins(&words, &vectors);
    let mut vocabulary = Vocabulary::new("vi");
    // The positions of the words that get a row of their own.
    let mut kept = Vec::new();
    for (position, (word, class)) in words.iter().zip(classes).enumerate() {
        match twins
            .get(&position)
            .and_then(|earlier| kept.binary_search(earlier).ok())
        {
            Some(row) => vocabulary.alias(word, row),
            None => {
                vocabulary.push(word, class);
                kept.push(position);
            }
        }
    }
    let folder = Path::new(DATA_FOLDER);
    let targets = links::read_targets(folder, &vocabulary)?;
    let vectors = links::apply(
        vectors.select_columns(&kept),
        folder,
        &vocabulary,
        &targets,
        &PULLS,
    )?;
    vocabulary.write(
        &vectors,
        kept.partition_point(|&position| position < common),
        targets,
    )
}

/// Pairs such as `trái tim` and `tim`, as the later word's position and the earlier one's. They
/// become one word, or a player who typed one would have all but won. The cosine keeps `hoa hồng`
/// (rose) apart from `hồng` (pink).
fn classifier_twins(words: &[&str], vectors: &DMatrix<f32>) -> HashMap<usize, usize> {
    let positions: HashMap<&str, usize> = words.iter().copied().zip(0..).collect();
    let twin = |(whole, word): (usize, &&str)| {
        let bare = *positions.get(vietnamese::without_classifier(word)?)?;
        let cosine = vectors
            .column(whole)
            .normalize()
            .dot(&vectors.column(bare).normalize());
        let is_same = cosine >= SAME_MEANING || ALSO_SAME_MEANING.contains(word);
        is_same.then_some((whole.max(bare), whole.min(bare)))
    };
    words.iter().enumerate().filter_map(twin).collect()
}

/// Only syllables have measured frequencies, so a compound is taken to be rarer than its rarest
/// one.
fn estimate(frequencies: &Frequencies, word: &str) -> f64 {
    let rarest = word
        .split(' ')
        .map(|syllable| frequencies.of(syllable))
        .fold(f64::MAX, f64::min);
    rarest / 4f64.powi(word.matches(' ').count() as i32)
}

fn gloss_blocks(entries: &[Entry], models: &Models, common: usize) -> anyhow::Result<DMatrix<f32>> {
    let senses: Vec<&[String]> = entries
        .iter()
        .map(|entry| entry.senses.as_slice())
        .collect();
    // The first equivalent joins the associations, so that `bác sĩ` (hospital) meets `bệnh viện`
    // itself.
    let associated = |entry: &Entry| {
        let equivalent = entry.senses[0].split(',').take(1).map(String::from);
        equivalent
            .chain(entry.associations.iter().cloned())
            .collect::<Vec<_>>()
    };
    let associations: Vec<Vec<String>> = entries.iter().map(associated).collect();
    let associations: Vec<&[String]> = associations.iter().map(Vec::as_slice).collect();
    let blocks = [
        (
            weighted_means(models, Model::Multilingual, &senses, 0.5)?,
            SENSES_MULTILINGUAL,
        ),
        (
            weighted_means(models, Model::English, &senses, 0.5)?,
            SENSES_ENGLISH,
        ),
        (
            weighted_means(models, Model::English, &associations, 1.0)?,
            ASSOCIATIONS,
        ),
    ];
    Ok(matrix::normalized(matrix::join(blocks, common)))
}

/// A column for each group of texts, in which each text weighs `decay` times the one before it.
fn weighted_means(
    models: &Models,
    model: Model,
    groups: &[&[String]],
    decay: f32,
) -> anyhow::Result<DMatrix<f32>> {
    let texts: Vec<&str> = groups
        .iter()
        .flat_map(|group| group.iter().map(String::as_str))
        .collect();
    let embedded = matrix::normalized(models.embed(model, &texts)?);
    let mut columns = embedded.column_iter();
    let mut means = DMatrix::zeros(embedded.nrows(), groups.len());
    for (group, mut mean) in groups.iter().zip(means.column_iter_mut()) {
        for (position, column) in (0..).zip(columns.by_ref().take(group.len())) {
            mean.axpy(decay.powi(position), &column, 1.0);
        }
    }
    Ok(means)
}

/// Extends the glossed words' `meanings` to all words, by ridge regression from a word's own
/// embedding and the meanings of the other words that share its syllables.
fn predict_the_rest(
    words: &[&str],
    own: &DMatrix<f32>,
    meanings: &DMatrix<f32>,
) -> anyhow::Result<DMatrix<f32>> {
    let glossed = meanings.ncols();
    let mut sums = HashMap::<&str, (DVector<f32>, f32)>::new();
    let weight = |word: &str| if word.contains(' ') { 1.0 } else { 3.0 };
    for (word, meaning) in words.iter().zip(meanings.column_iter()) {
        for syllable in word.split(' ').collect::<HashSet<_>>() {
            let (sum, total) = sums
                .entry(syllable)
                .or_insert_with(|| (DVector::zeros(meanings.nrows()), 0.0));
            sum.axpy(weight(word), &meaning, 1.0);
            *total += weight(word);
        }
    }
    let mut by_syllable = DMatrix::zeros(meanings.nrows(), words.len());
    for (position, (word, mut column)) in
        words.iter().zip(by_syllable.column_iter_mut()).enumerate()
    {
        let share = 1.0 / word.split(' ').count() as f32;
        for (sum, total) in word.split(' ').filter_map(|syllable| sums.get(syllable)) {
            // A glossed word leaves itself out, or the regression would learn to copy its answer.
            let left_out = if position < glossed {
                weight(word)
            } else {
                0.0
            };
            let scale = share / (total - left_out + 1.0);
            column.axpy(scale, sum, 1.0);
            if position < glossed {
                column.axpy(-scale * left_out, &meanings.column(position), 1.0);
            }
        }
    }
    let features = matrix::stack(&[own.clone(), by_syllable]);
    let mut predicted =
        matrix::ridge(&features.columns(0, glossed).into_owned(), meanings)? * features;
    predicted.columns_mut(0, glossed).copy_from(meanings);
    Ok(matrix::normalized(predicted))
}
