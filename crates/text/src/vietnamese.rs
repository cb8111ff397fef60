//! The spellings that Vietnamese treats as one word.

use std::collections::HashSet;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Onsets after which a rhyme of `i` alone may also be written `y`.
const I_OR_Y_ONSETS: [&str; 7] = ["h", "k", "l", "m", "s", "t", "qu"];
const OPEN_RHYMES: [&str; 3] = ["oa", "oe", "uy"];
const VOWELS: &str = "aăâeêioôơuưy";
/// One of these always carries its syllable's tone.
const MARKED_VOWELS: &str = "ăâêôơư";

/// The keys of nouns with a classifier that leaves their meaning as it is, such as `con mèo`.
static WITH_CLASSIFIER: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let rows = include_str!("../data/classifiers-vi.tsv").lines().skip(1);
    let mut keys = HashSet::new();
    for (classifier, nouns) in rows.filter_map(|row| row.split_once('\t')) {
        keys.extend(
            nouns
                .split(", ")
                .map(|noun| key(&format!("{classifier} {noun}"))),
        );
    }
    keys
});

fn is_tone(c: char) -> bool {
    matches!(c, '\u{300}' | '\u{301}' | '\u{303}' | '\u{309}' | '\u{323}')
}

/// Puts lower-case text in NFC, mending what keyboards get wrong.
pub(crate) fn compose(lowered: &str) -> String {
    let mend = |c| match c {
        '_' | '-' | '\u{2010}'..='\u{2013}' => ' ',
        '\u{F0}' | '\u{256}' => 'đ',
        other => other,
    };
    let mut chars: Vec<char> = lowered.nfd().map(mend).collect();
    // Unicode never reorders a tone and a circumflex, so `ế` typed tone first would stay another
    // string.
    for marks in chars.split_mut(|&c| !is_combining_mark(c)) {
        marks.sort_by_key(|&mark| is_tone(mark));
    }
    let composed: String = chars.into_iter().nfc().collect();
    let mend_tone =
        |syllable: &str| with_tone_in_place(syllable).unwrap_or_else(|| syllable.into());
    let syllables: Vec<_> = composed.split_whitespace().map(mend_tone).collect();
    syllables.join(" ")
}

/// `chào` for `chaò`: phones leave the tone on whichever letter was typed last. `None` for a word
/// that is not one syllable with one tone, or that may keep its tone where it is.
fn with_tone_in_place(syllable: &str) -> Option<String> {
    let (tones, letters): (String, String) = syllable.nfd().partition(|&c| is_tone(c));
    if tones.chars().count() != 1 {
        return None;
    }
    let letters: Vec<char> = letters.nfc().collect();
    let is_vowel = |letter: &char| VOWELS.contains(*letter);
    // In `qu` and `gi` the second letter belongs to the onset, unless it is the only vowel.
    let start = match letters[..] {
        ['q', 'u', next, ..] | ['g', 'i', next, ..] if is_vowel(&next) => 2,
        _ => letters.iter().position(is_vowel)?,
    };
    let vowels = letters[start..]
        .iter()
        .take_while(|letter| is_vowel(letter))
        .count();
    let (nucleus, ending) = letters[start..].split_at(vowels);
    let has_two_spellings =
        ending.is_empty() && OPEN_RHYMES.contains(&&*String::from_iter(nucleus));
    if ending.iter().any(is_vowel) || has_two_spellings {
        return None;
    }
    let carrier = match nucleus
        .iter()
        .rposition(|&vowel| MARKED_VOWELS.contains(vowel))
    {
        Some(marked) => marked,
        None if !ending.is_empty() => vowels - 1,
        None => vowels.saturating_sub(2),
    };
    let (before, after) = letters.split_at(start + carrier + 1);
    let mended = before
        .iter()
        .copied()
        .chain(tones.chars())
        .chain(after.iter().copied());
    Some(mended.nfc().collect())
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

/// `mèo` for `con mèo`: what to try when the whole is not in the vocabulary. `trái luật` keeps its
/// first syllable, which is a classifier of other nouns only.
pub fn without_classifier(word: &str) -> Option<&str> {
    let (_, noun) = word.split_once(' ')?;
    WITH_CLASSIFIER.contains(&key(word)).then_some(noun)
}
