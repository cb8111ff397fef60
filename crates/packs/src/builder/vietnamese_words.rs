//! The Vietnamese language pack: the lexicon's words, the phrases, those of pyvi's list, and nouns
//! with their classifiers.

use std::collections::HashSet;
use std::path::Path;

use wordhall_text::{Orthography, is_offensive_in, vietnamese};

use super::lexicon::{self, Entry};
use super::read_source;
use crate::language::{self, Draft, UNRATED_LEVEL};
use crate::vectors::Class;
use crate::word_list;

/// Where a checkout keeps the lexicon, the phrases and the targets.
pub(super) const DATA_FOLDER: &str = "crates/vectors-vi";
const LEVEL_OF_GRADE: [u8; 5] = [10, 20, 35, 50, 60];

pub fn build(list: &Path) -> anyhow::Result<Vec<u8>> {
    let folder = Path::new(DATA_FOLDER);
    let entries = lexicon::read(&folder.join("lexicon"))?.into_iter();
    let mut words = Vec::from_iter(entries.filter(|entry| !entry.is_name).map(graded));
    let listed = word_list::parse("vi", &read_source(list)?).words;

    // Doantu takes `drama` and `check in`, but a game of letters does not.
    let key = |word: &str| Orthography::Vietnamese.key(word).into_owned();
    let known = words.iter().chain(&listed);
    let syllables: HashSet<String> = known
        .flat_map(|it| it.spelling.split(' ').map(key))
        .collect();
    let is_vietnamese = |word: &str| {
        !word.is_ascii()
            || word
                .split(' ')
                .all(|syllable| syllables.contains(&key(syllable)))
    };
    let phrases = lexicon::read_phrases(&folder.join("phrases"))?.into_iter();
    words.extend(phrases.filter(|it| is_vietnamese(&it.word)).map(graded));
    words.extend(listed);

    for (classifier, noun) in vietnamese::classified_nouns() {
        if is_vietnamese(noun) {
            let form = format!("{classifier} {noun}");
            words.push(Draft {
                offensive: is_offensive_in("vi", noun) || is_offensive_in("vi", &form),
                ..Draft::headword(
                    Orthography::Vietnamese.normalize(&form)?.into(),
                    UNRATED_LEVEL,
                )
            });
        }
    }
    language::write("vi", words, None)
}

fn graded(entry: Entry) -> Draft {
    Draft {
        offensive: entry.class == Class::Offensive,
        ..Draft::headword(entry.word, LEVEL_OF_GRADE[usize::from(entry.grade) - 1])
    }
}
