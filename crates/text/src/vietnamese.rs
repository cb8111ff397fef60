//! The spellings that Vietnamese treats as one word.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Onsets after which a rhyme of `i` alone may also be written `y`.
const I_OR_Y_ONSETS: [&str; 7] = ["h", "k", "l", "m", "s", "t", "qu"];
const OPEN_RHYMES: [&str; 3] = ["oa", "oe", "uy"];
const CLASSIFIERS: [&str; 24] = [
    "con", "cái", "chiếc", "quả", "trái", "cây", "củ", "bông", "hoa", "cuốn", "quyển", "tờ", "bức",
    "tấm", "ngôi", "căn", "đôi", "viên", "hòn", "sự", "màu", "món", "nỗi", "niềm",
];

fn is_tone(c: char) -> bool {
    matches!(c, '\u{300}' | '\u{301}' | '\u{303}' | '\u{309}' | '\u{323}')
}

/// Puts lower-case text in NFC, mending what keyboards get wrong.
pub(crate) fn compose(lowered: &str) -> String {
    let mend = |c| match c {
        '_' => ' ',
        '\u{F0}' | '\u{256}' => 'đ',
        other => other,
    };
    let mut chars: Vec<char> = lowered.nfd().map(mend).collect();
    // Unicode never reorders a tone and a circumflex, so `ế` typed tone first would stay another string.
    for marks in chars.split_mut(|&c| !is_combining_mark(c)) {
        marks.sort_by_key(|&mark| is_tone(mark));
    }
    chars.into_iter().nfc().collect()
}

/// Both spellings of a syllable that has two, the key's first.
fn pair(syllable: &str) -> Option<[String; 2]> {
    let (tones, letters): (String, String) = syllable.nfd().partition(|&c| is_tone(c));
    if tones.chars().count() > 1 {
        return None;
    }
    let composed = |text: String| text.nfc().collect::<String>();
    if let Some(onset) = letters
        .strip_suffix(['i', 'y'])
        .filter(|onset| I_OR_Y_ONSETS.contains(onset))
    {
        return Some(['i', 'y'].map(|vowel| composed(format!("{onset}{vowel}{tones}"))));
    }
    if tones.is_empty() || !OPEN_RHYMES.iter().any(|rhyme| letters.ends_with(rhyme)) {
        return None;
    }
    let (start, last) = letters.split_at(letters.len() - 1);
    Some([
        composed(format!("{letters}{tones}")),
        composed(format!("{start}{tones}{last}")),
    ])
}

pub(crate) fn key(word: &str) -> String {
    let keyed = |syllable: &str| pair(syllable).map_or_else(|| syllable.to_owned(), |[key, _]| key);
    word.split(' ').map(keyed).collect::<Vec<_>>().join(" ")
}

/// Up to `limit` equivalent spellings of a normalised word, starting with the word itself.
pub fn spellings(word: &str, limit: usize) -> Vec<String> {
    let mut found = vec![Vec::new()];
    for syllable in word.split(' ') {
        let others = pair(syllable)
            .into_iter()
            .flatten()
            .filter(|other| other != syllable);
        let choices: Vec<String> = std::iter::once(syllable.to_owned()).chain(others).collect();
        found = choices
            .iter()
            .flat_map(|choice| {
                found
                    .iter()
                    .map(move |start| [start.as_slice(), std::slice::from_ref(choice)].concat())
            })
            .take(limit)
            .collect();
    }
    found.iter().map(|syllables| syllables.join(" ")).collect()
}

/// `mèo` for `con mèo`: what to try when the whole is not in the vocabulary.
pub fn without_classifier(word: &str) -> Option<&str> {
    word.split_once(' ')
        .filter(|(first, _)| CLASSIFIERS.contains(first))
        .map(|(_, rest)| rest)
}
