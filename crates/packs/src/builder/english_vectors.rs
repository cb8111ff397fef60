//! English vectors: sentence models for meaning, vectors from running text for association, and the
//! targets' links.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use nalgebra::DMatrix;
use wordhall_text::is_offensive_in;

use super::embedder::{Model, Models};
use super::english_forms::Forms;
use super::english_words::{DATA_FOLDER, read_scowl};
use super::frequencies::Frequencies;
use super::links::{self, Pulls};
use super::vocabulary::Vocabulary;
use super::wordnet::WordNet;
use super::{matrix, running_text, tsv};
use crate::LanguagePack;
use crate::vectors::{Class, Target};

const RUNNING_TEXT_WEIGHT: f32 = 0.5;
/// Words that start alike, and are less near than this in running text, only look alike.
const LOOK_ALIKE_COSINE: f32 = 0.15;
const EVERYDAY_PULL: f32 = 0.6;
const PULLS: Pulls = Pulls {
    broad_to_members: 0.5,
    target_to_associations: 0.0,
    broad_floor: 0.25,
    association_floor: 0.25,
};
/// Enough to keep every word that an earlier pack took as a guess.
const WORDS: usize = 32_000;
const COMMON_WORDS: usize = 15_000;
const DIMENSIONS: usize = 256;

const FUNCTION_WORDS: &str = "\
    a about above across actually after again against ago all almost along already also although \
    always am among an and another any anybody anyone anything anyway are around as at away back \
    be because been before behind being below between beyond both but by can cannot could \
    despite did do does done down during each either else enough even ever every everybody \
    everyone everything few for from further get going got had has have he her here hers herself \
    hey hi him himself his how however i if in inside instead into is it its itself just least \
    less let like lot many may maybe me might mine more most much must my myself near neither \
    never no nobody none nor not nothing now of off often oh okay on once one only onto or other \
    our out outside over own per perhaps please quite rather really same several shall she \
    should since so some somebody someone something sometimes soon still such than that the \
    their them themselves then there these they thing this those though through thus to together \
    too toward under unless until up upon us very via was we well were what whatever when where \
    whether which while who whom whose why will with within without would yeah yes yet you your \
    yourself two three four five six seven eight nine ten hundred thousand million billion";

pub struct Sources<'a> {
    pub words: &'a LanguagePack,
    pub scowl: &'a Path,
    pub wordnet: &'a Path,
    pub frequencies: &'a Path,
    /// The `vocab` folder of a spaCy model.
    pub spacy: &'a Path,
}

pub fn build(sources: &Sources, models: &Models) -> anyhow::Result<Vec<u8>> {
    let folder = Path::new(DATA_FOLDER);
    let wordnet = WordNet::read(sources.wordnet)?;
    let forms = Forms {
        pack: sources.words,
        wordnet: &wordnet,
        frequencies: &Frequencies::read(sources.frequencies)?,
    };
    let mut meanings = added_words(folder)?;
    let everyday_senses = tsv::rows(&folder.join("senses.tsv"))?;
    for [word, sense, _] in &everyday_senses {
        meanings.insert(word.clone(), sense.clone());
    }
    let mut words = commonest_words(sources.scowl, &forms)?;
    let listed: HashSet<String> = words.iter().cloned().collect();
    words.extend(
        meanings
            .keys()
            .filter(|word| !listed.contains(*word))
            .cloned(),
    );
    let words: Vec<&str> = words.iter().map(String::as_str).collect();

    // On a bare word the models lean on its spelling (`cat`, `cattle`); a definition pulls it back.
    let sense_of = |word: &&'_ str| {
        let written = meanings.get(*word).map(String::as_str);
        written
            .or(wordnet.first_sense(word))
            .unwrap_or(word)
            .to_owned()
    };
    let senses: Vec<String> = words.iter().map(sense_of).collect();
    let senses: Vec<&str> = senses.iter().map(String::as_str).collect();
    // They take `rolling pin` for a pin that rolls, so a compound is told by its meaning instead.
    let plain = |(&word, &sense): (&&'_ str, &&'_ str)| {
        String::from(if word.contains(' ') { sense } else { word })
    };
    let plain: Vec<String> = words.iter().zip(&senses).map(plain).collect();
    let plain: Vec<&str> = plain.iter().map(String::as_str).collect();
    let blocks = [
        (models.embed(Model::Multilingual, &words)?, 0.4),
        (models.embed(Model::English, &plain)?, 0.35),
        (models.embed(Model::English, &senses)?, 0.25),
    ];
    let sentence = matrix::join(blocks, COMMON_WORDS);
    let sentence = matrix::normalized(matrix::reduce(&sentence, COMMON_WORDS, DIMENSIONS));
    let text = running_text::vectors(sources.spacy, &words, &sentence, COMMON_WORDS)?;
    let blend = matrix::stack(&[
        sentence * (1.0 - RUNNING_TEXT_WEIGHT).sqrt(),
        &text * RUNNING_TEXT_WEIGHT.sqrt(),
    ]);
    let mut vectors = matrix::normalized(matrix::reduce(&blend, COMMON_WORDS, DIMENSIONS));

    let mut vocabulary = Vocabulary::new("en");
    for word in &words {
        vocabulary.push(word, classify(word, sources.words));
    }
    forms.add_to(&mut vocabulary, &words);
    let targets = links::read_targets(folder, &vocabulary)?;
    for [word, _, strays] in &everyday_senses {
        let row = vocabulary.find(word);
        if let Some(target) = targets.iter().find(|target| Some(target.row) == row) {
            let strays = Vec::from_iter(tsv::list(strays).filter_map(|it| vocabulary.find(it)));
            keep_to_everyday_sense(&mut vectors, target, &strays);
        }
    }
    part_look_alikes(&mut vectors, &text, &words, &targets);
    let vectors = links::apply(vectors, folder, &vocabulary, &targets, &PULLS)?;
    vocabulary.write(&vectors, COMMON_WORDS, targets)
}

/// Newer words, names and compounds, each with its meaning.
fn added_words(folder: &Path) -> anyhow::Result<BTreeMap<String, String>> {
    let mut meanings = BTreeMap::new();
    for [word, _, meaning] in tsv::rows(&folder.join("vocabulary/new-words.tsv"))? {
        meanings.insert(word, meaning);
    }
    let mut files = tsv::files_in(&folder.join("vocabulary/compounds"))?;
    files.push(folder.join("vocabulary/names-and-compounds.tsv"));
    for file in files {
        for [word, meaning] in tsv::rows(&file)? {
            meanings.insert(word, meaning);
        }
    }
    Ok(meanings)
}

/// Moves `boot` toward its associations, and away from `strays` such as `disk`.
fn keep_to_everyday_sense(vectors: &mut DMatrix<f32>, target: &Target, strays: &[usize]) {
    let centre = |rows: &[usize]| vectors.select_columns(rows).column_mean().normalize();
    let everyday = centre(&target.associations);
    let other = centre(strays);
    let mut own = vectors.column_mut(target.row);
    own.axpy(EVERYDAY_PULL, &everyday, 1.0);
    let astray = own.dot(&other);
    own.axpy(-astray, &other, 1.0);
    own.normalize_mut();
}

/// Moves `rung` away from `run`. The sentence models put such words together by their spelling.
fn part_look_alikes(
    vectors: &mut DMatrix<f32>,
    text: &DMatrix<f32>,
    words: &[&str],
    targets: &[Target],
) {
    for target in targets {
        let start = words[target.row].get(..3);
        let own = vectors.column(target.row).into_owned();
        for (row, _) in words
            .iter()
            .enumerate()
            .filter(|(_, word)| start.is_some() && word.get(..3) == start)
        {
            let is_related = text.column(row).dot(&text.column(target.row)) >= LOOK_ALIKE_COSINE
                || target.linked_rows().any(|linked| linked == row);
            let excess = vectors.column(row).dot(&own) - LOOK_ALIKE_COSINE;
            if !is_related && excess > 0.0 {
                vectors.column_mut(row).axpy(-excess, &own, 1.0);
                vectors.column_mut(row).normalize_mut();
            }
        }
    }
}

/// Entries and well-known names, by the frequency of all their forms.
fn commonest_words(scowl: &Path, forms: &Forms) -> anyhow::Result<Vec<String>> {
    let Forms {
        pack,
        wordnet,
        frequencies,
    } = forms;
    let mut totals = BTreeMap::<String, f64>::new();
    for word in pack.words().filter(|word| word.facts.has_entry) {
        if let Some(entry) = forms.entry_meant_by(word) {
            *totals.entry(entry.into()).or_default() += frequencies.of(word.spelling);
        }
    }
    for (name, level) in read_scowl(scowl, &["english-upper", "american-upper"])? {
        if level <= 50
            && pack.find(&name).is_none_or(|word| !word.facts.has_entry)
            && wordnet.is_lemma(&name)
            && frequencies.of(&name) > 2e-6
        {
            // Names can be guessed, and are kept rare so that they do not fill the lists of
            // neighbours.
            totals.insert(name, 5e-7);
        }
    }
    let mut words: Vec<(String, f64)> = totals.into_iter().collect();
    words.sort_by(|left, right| right.1.total_cmp(&left.1));
    Ok(words
        .into_iter()
        .take(WORDS)
        .map(|(word, _)| word)
        .collect())
}

fn classify(word: &str, pack: &LanguagePack) -> Class {
    if is_offensive_in("en", word) || pack.find(word).is_some_and(|found| found.facts.offensive) {
        Class::Offensive
    } else if FUNCTION_WORDS.split(' ').any(|listed| listed == word) {
        Class::Function
    } else {
        Class::Ordinary
    }
}
