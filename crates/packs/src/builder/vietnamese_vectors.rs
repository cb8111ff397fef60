//! Vietnamese vectors, made mostly from English glosses: a multilingual model alone confuses `cá`
//! with `ca` and `cà`.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use nalgebra::{DMatrix, DVector};
use wordhall_text::{Orthography, base_letters, vietnamese};

use super::embedder::{Model, Models};
use super::frequencies::Frequencies;
use super::lexicon::{self, Entry};
use super::links::{self, Pulls};
use super::matrix;
use super::vietnamese_words::DATA_FOLDER;
use super::vocabulary::Vocabulary;
use crate::LanguagePack;
use crate::vectors::Class;

const PULLS: Pulls = Pulls {
    broad_to_members: 0.8,
    target_to_associations: 0.6,
    broad_floor: 0.3,
    association_floor: 0.35,
};
const DIMENSIONS: usize = 224;
/// Neighbours and hints come from words up to this grade.
const COMMON_GRADE: u8 = 4;
/// A noun and its form with a classifier are one word, unless their glosses are less alike than this.
/// `hoa hồng` (rose) then keeps a vector apart from `hồng` (pink, rose), and each wins for the other.
const SAME_MEANING: f32 = 0.78;

const SENSES_MULTILINGUAL: f32 = 0.36;
const SENSES_ENGLISH: f32 = 0.36;
const ASSOCIATIONS: f32 = 0.2;
/// LaBSE's embedding of the word itself. More would make words near that only share a syllable.
const WORD_ITSELF: f32 = 0.3;

pub struct Sources<'a> {
    pub words: &'a LanguagePack,
    pub frequencies: &'a Path,
}

/// The vocabulary, in the order of its rows. Each part starts with its commonest words.
struct Words {
    glossed: Vec<Entry>,
    unglossed: Vec<(String, Class)>,
    phrases: Vec<Entry>,
}

pub fn build(sources: &Sources, models: &Models) -> anyhow::Result<Vec<u8>> {
    let folder = Path::new(DATA_FOLDER);
    let Words {
        glossed,
        unglossed,
        phrases,
    } = read_words(sources, folder)?;
    let classed = |entry: &Entry| (entry.word.clone(), entry.class);
    let all = glossed.iter().map(classed).chain(unglossed);
    let (words, classes): (Vec<String>, Vec<Class>) =
        all.chain(phrases.iter().map(classed)).unzip();
    let words = Vec::from_iter(words.iter().map(String::as_str));
    let common = glossed.partition_point(|entry| entry.grade <= COMMON_GRADE);

    let headwords = &words[..words.len() - phrases.len()];
    let own = matrix::join([(models.embed(Model::Labse, headwords)?, 1.0)], common);
    let meanings = predict_the_rest(headwords, &own, &gloss_blocks(&glossed, models, common)?)?;
    let joined = matrix::stack(&[
        meanings * (1.0 - WORD_ITSELF).sqrt(),
        own * WORD_ITSELF.sqrt(),
    ]);
    let vectors = matrix::normalized(matrix::reduce(&joined, common, DIMENSIONS));
    let of_phrases = phrase_vectors(&glossed, &phrases, &vectors, models)?;
    let mut vectors = vectors.resize_horizontally(words.len(), 0.0);
    vectors
        .columns_mut(headwords.len(), phrases.len())
        .copy_from(&of_phrases);

    let twins = twins(&words, &vectors, glossed.len());
    let mut vocabulary = Vocabulary::new("vi");
    // The positions of the words that get a row of their own.
    let mut kept = Vec::new();
    let mut rows = Vec::new();
    for (position, (word, class)) in words.iter().zip(classes).enumerate() {
        if let Some(&earlier) = twins.get(&position) {
            vocabulary.alias(word, rows[earlier]);
            rows.push(rows[earlier]);
        } else {
            rows.push(vocabulary.push(word, class));
            kept.push(position);
        }
    }
    for (word, &row) in words.iter().zip(&rows) {
        if let Some(noun) = vietnamese::without_classifier(word)
            && let Some(noun_row) = vocabulary.find(noun).filter(|&other| other != row)
        {
            vocabulary.add_base(word, noun_row);
            vocabulary.add_base(noun, row);
        }
    }
    let targets = links::read_targets(folder, &vocabulary)?;
    let vectors = vectors.select_columns(&kept);
    let vectors = links::apply(vectors, folder, &vocabulary, &targets, &PULLS)?;
    let common = kept.partition_point(|&position| position < common);
    vocabulary.write(&vectors, common, targets)
}

fn read_words(sources: &Sources, folder: &Path) -> anyhow::Result<Words> {
    let frequencies = Frequencies::read(sources.frequencies)?;
    let by_frequency = |left: &str, right: &str| {
        estimate(&frequencies, right).total_cmp(&estimate(&frequencies, left))
    };
    let commonest_first = |left: &Entry, right: &Entry| {
        let by_grade = left.grade.cmp(&right.grade);
        by_grade.then_with(|| by_frequency(&left.word, &right.word))
    };
    let mut glossed = lexicon::read(&folder.join("lexicon"))?;
    let mut phrases = lexicon::read_phrases(&folder.join("phrases"))?;
    glossed.sort_by(commonest_first);
    phrases.sort_by(commonest_first);
    let mut unglossed = Vec::new();
    for word in sources.words.words() {
        let class = match word.facts.offensive {
            true => Class::Offensive,
            false => Class::Ordinary,
        };
        unglossed.push((word.spelling.to_owned(), class));
    }
    unglossed.sort_by(|left, right| by_frequency(&left.0, &right.0));

    let mut seen = HashSet::new();
    let mut is_new = |word: &str| seen.insert(key(word));
    glossed.retain(|entry| is_new(&entry.word));
    phrases.retain(|entry| is_new(&entry.word));
    unglossed.retain(|(word, _)| is_new(word));
    // The pack finds these by their nouns.
    let has_known_noun =
        |word: &str| vietnamese::without_classifier(word).is_some_and(|it| seen.contains(&key(it)));
    phrases.retain(|entry| !has_known_noun(&entry.word));
    unglossed.retain(|(word, _)| !has_known_noun(word));
    Ok(Words {
        glossed,
        unglossed,
        phrases,
    })
}

/// A phrase's vector is predicted from its meaning and its syllables, as the glossed words teach.
fn phrase_vectors(
    glossed: &[Entry],
    phrases: &[Entry],
    vectors: &DMatrix<f32>,
    models: &Models,
) -> anyhow::Result<DMatrix<f32>> {
    let entries = glossed.iter().chain(phrases);
    let (words, meanings): (Vec<&str>, Vec<&str>) = entries
        .map(|entry| (&*entry.word, &*entry.senses[0]))
        .unzip();
    let meanings = matrix::join(
        [(models.embed(Model::English, &meanings)?, 1.0)],
        glossed.len(),
    );
    let known = vectors.columns(0, glossed.len()).into_owned();
    let all = predict_the_rest(&words, &meanings, &known)?;
    Ok(all.columns(glossed.len(), phrases.len()).into_owned())
}

/// Pairs such as `trái tim` and `tim`, or `ôtô` and `ô tô`, as the later word's position and the
/// earlier one's. They become one word, or a player who typed one would have all but won.
fn twins(words: &[&str], vectors: &DMatrix<f32>, glossed: usize) -> HashMap<usize, usize> {
    let positions: HashMap<String, usize> = words.iter().map(|word| key(word)).zip(0..).collect();
    let mut twins = HashMap::new();
    for (position, word) in words.iter().enumerate() {
        let bare = vietnamese::without_classifier(word).map(String::from);
        // One syllable may look like two when the second starts with a vowel: `thúy`, `thú y`.
        let may_be_one_syllable = |(_, rest): (&str, &str)| {
            !rest.contains(' ') && base_letters(rest).starts_with(['a', 'e', 'i', 'o', 'u', 'y'])
        };
        let is_joinable = word
            .split_once(' ')
            .is_some_and(|it| !may_be_one_syllable(it));
        let joined = is_joinable.then(|| word.replace(' ', ""));
        let Some(&other) = bare
            .iter()
            .chain(&joined)
            .find_map(|it| positions.get(&key(it)))
        else {
            continue;
        };
        let later = position.max(other);
        if later >= glossed || vectors.column(position).dot(&vectors.column(other)) >= SAME_MEANING
        {
            twins.insert(later, position.min(other));
        }
    }
    twins
}

fn key(word: &str) -> String {
    Orthography::Vietnamese.key(word).into_owned()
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
