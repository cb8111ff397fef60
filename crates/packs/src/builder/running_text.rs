//! English vectors that were learnt from running text, from the `vocab` folder of a spaCy model.
//! They know which words go together, where sentence models know which mean the same.

use std::collections::HashMap;
use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use anyhow::Context;
use nalgebra::DMatrix;

use super::matrix;

/// The first components of such vectors tell how frequent a word is, not what it means.
const DROPPED_COMPONENTS: usize = 3;
const SPACY_HASH_SEED: u64 = 1;

/// A unit column for each word. One that spaCy lacks is predicted from its sentence vector.
pub(super) fn vectors(
    vocab: &Path,
    words: &[&str],
    sentence: &DMatrix<f32>,
    common: usize,
) -> anyhow::Result<DMatrix<f32>> {
    let open = |name| {
        let path = vocab.join(name);
        let file = File::open(&path).with_context(|| format!("cannot read {}", path.display()));
        file.map(BufReader::new)
    };
    let row_of_hash: HashMap<u64, usize> = rmp_serde::from_read(open("key2row")?)?;
    let array = npyz::NpyFile::new(open("vectors")?)?;
    let [rows, dimensions] = *array.shape() else {
        anyhow::bail!("spaCy's vectors are not a table");
    };
    let table = DMatrix::from_vec(dimensions as usize, rows as usize, array.into_vec::<f32>()?);

    let row_of = |word: &str| {
        let hash = |spelling: &String| murmur2::murmur64a(spelling.as_bytes(), SPACY_HASH_SEED);
        spellings(word)
            .iter()
            .find_map(|spelling| row_of_hash.get(&hash(spelling)).copied())
    };
    let found = words
        .iter()
        .enumerate()
        .filter_map(|(index, word)| Some((index, row_of(word)?)));
    let (known, rows): (Vec<usize>, Vec<usize>) = found.unzip();
    let known_common = known.partition_point(|&index| index < common);
    let centred = matrix::join([(table.select_columns(&rows), 1.0)], known_common);
    let frequency = matrix::components(&centred, known_common, DROPPED_COMPONENTS);
    let cleaned = matrix::normalized(&centred - &frequency * (frequency.transpose() * &centred));

    let prediction = matrix::ridge(&sentence.select_columns(&known), &cleaned)?;
    let mut all = matrix::normalized(prediction * sentence);
    for (index, vector) in known.into_iter().zip(cleaned.column_iter()) {
        all.set_column(index, &vector);
    }
    Ok(all)
}

/// spaCy has no phrases, and keeps a few plain words such as `number` under other keys.
fn spellings(word: &str) -> [String; 3] {
    let (first, rest) = word.split_at(word.ceil_char_boundary(1));
    [
        word.replace(' ', ""),
        word.replace(' ', "-"),
        first.to_uppercase() + rest,
    ]
}
