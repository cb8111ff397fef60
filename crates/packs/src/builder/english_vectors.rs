//! English vectors: each word through two sentence models, and its first WordNet sense through one.

use std::collections::BTreeMap;
use std::path::Path;

use wordhall_text::is_offensive;

use super::embedder::{Model, Models};
use super::english_words::read_scowl;
use super::frequencies::Frequencies;
use super::matrix;
use super::wordnet::WordNet;
use crate::LanguagePack;
use crate::vectors::{Class, VectorWriter};

const WORDS: usize = 30_000;
const COMMON_WORDS: usize = 15_000;
const DIMENSIONS: usize = 256;

const FUNCTION_WORDS: &str = "a about above across actually after again against ago all almost along already also \
    although always am among an and another any anybody anyone anything anyway are around as at away back be because \
    been before behind being below between beyond both but by can cannot could despite did do does done down during \
    each either else enough even ever every everybody everyone everything few for from further get going got had has \
    have he her here hers herself hey hi him himself his how however i if in inside instead into is it its itself \
    just least less let like lot many may maybe me might mine more most much must my myself near neither never no \
    nobody none nor not nothing now of off often oh okay on once one only onto or other our out outside over own per \
    perhaps please quite rather really same several shall she should since so some somebody someone something \
    sometimes soon still such than that the their them themselves then there these they thing this those though \
    through thus to together too toward under unless until up upon us very via was we well were what whatever when \
    where whether which while who whom whose why will with within without would yeah yes yet you your yourself two \
    three four five six seven eight nine ten hundred thousand million billion";

pub struct Sources<'a> {
    pub words: &'a LanguagePack,
    pub scowl: &'a Path,
    pub wordnet: &'a Path,
    pub frequencies: &'a Path,
}

pub fn build(sources: &Sources, models: &Models) -> anyhow::Result<Vec<u8>> {
    let wordnet = WordNet::read(sources.wordnet)?;
    let words = commonest_words(sources, &wordnet)?;
    let texts: Vec<&str> = words.iter().map(String::as_str).collect();
    // On a bare word the models lean on its spelling (`cat`, `cattle`); a definition pulls it back to its meaning.
    let senses: Vec<&str> = texts
        .iter()
        .map(|word| wordnet.first_sense(word).unwrap_or(word))
        .collect();
    let blocks = [
        (models.embed(Model::Multilingual, &texts)?, 0.4),
        (models.embed(Model::English, &texts)?, 0.35),
        (models.embed(Model::English, &senses)?, 0.25),
    ];
    let vectors = matrix::reduce(
        &matrix::join(blocks, COMMON_WORDS),
        COMMON_WORDS,
        DIMENSIONS,
    );

    let mut writer = VectorWriter::new("en", DIMENSIONS)?;
    let mut rows = BTreeMap::new();
    for (&word, vector) in texts.iter().zip(vectors.column_iter()) {
        rows.extend(
            writer
                .push(
                    word,
                    classify(word, sources.words, &wordnet),
                    vector.as_slice(),
                )
                .map(|row| (word, row)),
        );
    }
    for form in sources.words.words() {
        let entry = sources
            .words
            .entry(form.facts.rank)
            .filter(|_| form.facts.has_entry);
        let bases = entry
            .into_iter()
            .chain(sources.words.entry(form.facts.inflects));
        if let Some(&row) = bases.filter_map(|base| rows.get(base.spelling)).next() {
            writer.alias(form.spelling, row);
        }
    }
    let mut file = Vec::new();
    writer.finish(COMMON_WORDS, &mut file)?;
    Ok(file)
}

/// Entries and well-known names, by the frequency of all their forms.
fn commonest_words(sources: &Sources, wordnet: &WordNet) -> anyhow::Result<Vec<String>> {
    let (pack, frequencies) = (sources.words, Frequencies::read(sources.frequencies)?);
    let mut totals = BTreeMap::<String, f64>::new();
    for word in pack.words().filter(|word| word.facts.has_entry) {
        // `days` and `eyes` are entries, but a player who types one means the singular.
        let is_plural = |base: &str| {
            word.spelling.ends_with('s')
                && frequencies.of(base) * 2.0 > frequencies.of(word.spelling)
        };
        let singular = pack
            .entry(word.facts.inflects)
            .filter(|base| is_plural(base.spelling) && word.spelling != "news");
        if let Some(entry) = singular.or(pack.entry(word.facts.rank)) {
            *totals.entry(entry.spelling.into()).or_default() += frequencies.of(word.spelling);
        }
    }
    for (name, level) in read_scowl(sources.scowl, &["english-upper", "american-upper"])? {
        if level <= 50
            && pack.find(&name).is_none()
            && wordnet.is_lemma(&name)
            && frequencies.of(&name) > 2e-6
        {
            // Names can be guessed, and are kept rare so that they do not fill the lists of neighbours.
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

fn classify(word: &str, pack: &LanguagePack, wordnet: &WordNet) -> Class {
    let is_base_form = pack
        .find(word)
        .is_some_and(|found| found.facts.inflects == 0);
    match word {
        _ if is_offensive(word) => Class::Offensive,
        _ if FUNCTION_WORDS.split(' ').any(|listed| listed == word) => Class::Function,
        "sex" | "sexual" | "damn" | "hell" | "gay" => Class::Ordinary,
        _ if word.len() >= 3 && is_base_form && wordnet.is_content_word(word) => Class::Target,
        _ => Class::Ordinary,
    }
}
