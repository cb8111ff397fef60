//! The spellings that Vietnamese treats as one word.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Onsets after which a rhyme of `i` alone may also be written `y`.
const I_OR_Y_ONSETS: [&str; 7] = ["h", "k", "l", "m", "s", "t", "qu"];
const OPEN_RHYMES: [&str; 3] = ["oa", "oe", "uy"];
const FINAL_CONSONANTS: [char; 7] = ['c', 'g', 'h', 'm', 'n', 'p', 't'];
const VOWELS: &str = "aăâeêioôơuưy";
/// One of these always carries its syllable's tone.
const MARKED_VOWELS: &str = "ăâêôơư";
const TONED_MARKED_VOWELS: &str = "ằắẳẵặầấẩẫậềếểễệồốổỗộờớởỡợừứửữự";
const TONED_PLAIN_VOWELS: &str = "àáảãạèéẻẽẹìíỉĩịòóỏõọùúủũụỳýỷỹỵ";

/// The keys of nouns with a classifier that leaves their meaning as it is, such as `con mèo`.
static WITH_CLASSIFIER: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let forms = classified_nouns().map(|(classifier, noun)| format!("{classifier} {noun}"));
    forms.map(|form| key(&form)).collect()
});

/// Each classifier with each noun that takes it.
pub fn classified_nouns() -> impl Iterator<Item = (&'static str, &'static str)> {
    let rows = include_str!("../data/classifiers-vi.tsv").lines().skip(1);
    rows.filter_map(|row| row.split_once('\t'))
        .flat_map(|(classifier, nouns)| nouns.split(", ").map(move |noun| (classifier, noun)))
}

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
    let mended: String = lowered.chars().map(mend).collect();
    let syllables: Vec<_> = mended.split_whitespace().map(compose_syllable).collect();
    syllables.join(" ")
}

fn compose_syllable(syllable: &str) -> Cow<'_, str> {
    if has_nothing_to_move(syllable) {
        return syllable.into();
    }
    with_marks_in_place(syllable).into()
}

fn with_marks_in_place(syllable: &str) -> String {
    let mut chars: Vec<char> = syllable.nfd().collect();
    // Unicode never reorders a tone and a circumflex, so `ế` typed tone first would stay another
    // string.
    for marks in chars.split_mut(|&c| !is_combining_mark(c)) {
        marks.sort_by_key(|&mark| is_tone(mark));
    }
    let composed: String = chars.into_iter().nfc().collect();
    with_tone_in_place(&composed).unwrap_or(composed)
}

/// Whether a syllable has no tone, or has it on a vowel that must carry it. Most are like that, and
/// taking one apart costs far more than asking.
fn has_nothing_to_move(syllable: &str) -> bool {
    let is_toneless = |c: char| c.is_ascii() || c == 'đ' || MARKED_VOWELS.contains(c);
    let Some((before, after)) = syllable.split_once(|c| !is_toneless(c)) else {
        return true;
    };
    let toned = &syllable[before.len()..syllable.len() - after.len()];
    let has_vowel = |part: &str| part.contains(|c| VOWELS.contains(c));
    if !after.chars().all(is_toneless) {
        return false;
    }
    if TONED_MARKED_VOWELS.contains(toned) {
        return !after.contains(|c| MARKED_VOWELS.contains(c));
    }
    TONED_PLAIN_VOWELS.contains(toned) && !has_vowel(before) && !has_vowel(after)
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
    if syllable.ends_with(FINAL_CONSONANTS) {
        return None;
    }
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

/// The form that all spellings of a normalised word share.
pub fn key(word: &str) -> String {
    let keyed = |syllable: &str| pair(syllable).map_or_else(|| syllable.to_owned(), |[key, _]| key);
    word.split(' ').map(keyed).collect::<Vec<_>>().join(" ")
}

/// Up to `limit` equivalent spellings of a normalised word, starting with the word itself.
pub fn spellings(word: &str, limit: usize) -> Vec<String> {
    let typed: Vec<&str> = word.split(' ').collect();
    let pairs: Vec<_> = typed.iter().map(|syllable| pair(syllable)).collect();
    let mut found = vec![typed.clone()];
    for (place, pair) in pairs.iter().enumerate() {
        let earlier_count = found.len();
        for other in pair.iter().flatten().filter(|&other| other != typed[place]) {
            for earlier in 0..earlier_count {
                let mut respelled = found[earlier].clone();
                respelled[place] = other;
                found.push(respelled);
            }
        }
        found.truncate(limit);
    }
    found.iter().map(|syllables| syllables.join(" ")).collect()
}

/// `mèo` for `con mèo`: what to try when the whole is not in the vocabulary. `trái luật` keeps its
/// first syllable, which is a classifier of other nouns only.
pub fn without_classifier(word: &str) -> Option<&str> {
    let (_, noun) = word.split_once(' ')?;
    WITH_CLASSIFIER.contains(&key(word)).then_some(noun)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_syllable_that_is_left_alone_needed_no_mending() {
        let vowels = [VOWELS, TONED_MARKED_VOWELS, TONED_PLAIN_VOWELS].concat();
        let mut nuclei: Vec<String> = vowels.chars().map(String::from).collect();
        for first in vowels.chars() {
            for second in vowels.chars() {
                nuclei.push(format!("{first}{second}"));
                nuclei.push(format!("u{first}{second}"));
                nuclei.push(format!("{first}{second}i"));
            }
        }
        let mut left_alone = 0;
        for onset in ["", "đ", "g", "q"] {
            for nucleus in &nuclei {
                for ending in ["", "ng"] {
                    let syllable = format!("{onset}{nucleus}{ending}");
                    if has_nothing_to_move(&syllable) {
                        assert_eq!(with_marks_in_place(&syllable), syllable);
                        left_alone += 1;
                    }
                }
            }
        }
        assert!(left_alone > 10_000);
    }
}
