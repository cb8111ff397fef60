//! Model-written lists of whole words. Public blocklists match parts of words, and so refuse real
//! names.

use std::collections::HashSet;
use std::sync::LazyLock;

use unicode_normalization::char::is_combining_mark;

use crate::{Orthography, vietnamese};

/// Shorter than the lists below, since some of their words are also people's names.
const REFUSED_IN_NAMES: &str = "\
    arsehole asshole bitch bitchy blowjob bullshit bullshitter cocksucker cunt dago darkie darky \
    dickhead dipshit fag faggot fuck fucked fucker fuckhead fucking gook honky horseshit jism \
    kike motherfucker motherfucking nigga niggaz nigger raghead shit shitfaced shithead shitload \
    shitty slut sluttish slutty spic twat wank wanker wetback whore whorehouse whorish wog wop \
    buồi cặc đéo địt đĩ đụ lồn";

static HATEFUL_INITIALS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    include_str!("../data/hateful-initials.txt")
        .lines()
        .collect()
});
static ENGLISH: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    include_str!("../data/never-suggested-en.txt")
        .lines()
        .collect()
});
/// By key.
static VIETNAMESE: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let words = include_str!("../data/never-suggested-vi.txt").lines();
    words.map(vietnamese::key).collect()
});

/// Whether a normalised word is kept out of neighbours, hints and targets, in English or in
/// Vietnamese. It is still a valid guess.
pub fn is_offensive(word: &str) -> bool {
    is_offensive_in("en", word) || is_offensive_in("vi", word)
}

/// As [`is_offensive`], in one language: an English slur may be an innocent Vietnamese syllable.
pub fn is_offensive_in(language: &str, word: &str) -> bool {
    match language {
        "en" => ENGLISH.contains(word) || word.split(' ').any(|part| ENGLISH.contains(part)),
        "vi" => VIETNAMESE.contains(&vietnamese::key(word)) || is_rude_name(word),
        _ => false,
    }
}

/// Whether any word of a line, or any two in a row, is offensive in its language.
pub fn is_offensive_text(language: &str, text: &str) -> bool {
    let orthography = Orthography::of(language);
    let parts = text.split(|c: char| !c.is_alphabetic() && !is_combining_mark(c));
    let words = Vec::from_iter(parts.filter_map(|part| orthography.normalize(part).ok()));
    let pairs = words.windows(2).map(|pair| pair.join(" "));
    let mut phrases = words
        .iter()
        .map(ToString::to_string)
        .chain(pairs)
        .chain([words.join(" ")]);
    phrases.any(|phrase| is_offensive_in(language, &phrase) || is_rude_name(&phrase))
}

pub(crate) fn is_rude_name(name: &str) -> bool {
    name.to_lowercase()
        .split(|c: char| !c.is_alphabetic())
        .any(|part| REFUSED_IN_NAMES.split(' ').any(|listed| listed == part))
}

pub(crate) fn is_hateful_initials(initials: &str) -> bool {
    HATEFUL_INITIALS.contains(initials.to_lowercase().as_str())
}
