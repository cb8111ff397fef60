//! Other ways of writing the same word, for a vocabulary that lacks it as it was typed.

use crate::{Orthography, base_letters, vietnamese};

const ENGLISH_PARTICLES: [&str; 4] = ["a ", "an ", "the ", "to "];

impl Orthography {
    /// Of a normalised word, the likeliest first.
    pub fn respellings(self, word: &str) -> Vec<String> {
        let mut found = Vec::new();
        match self {
            Self::Vietnamese => found.extend(vietnamese::without_classifier(word).map(Into::into)),
            Self::English => {
                let bare = ENGLISH_PARTICLES
                    .iter()
                    .find_map(|it| word.strip_prefix(it));
                found.extend(bare.map(Into::into));
            }
            Self::Plain => return found,
        }
        let parts = Vec::from_iter(word.split([' ', '-']));
        if parts.len() > 1 {
            found.push(parts.join(" "));
            found.push(parts.join("-"));
            found.push(parts.concat());
        }
        for (place, _) in word.char_indices().skip(1) {
            let (before, after) = word.split_at(place);
            if self.may_part(before, after) {
                found.push(format!("{before} {after}"));
            }
        }
        found.retain(|other| other != word);
        found
    }

    /// Whether a space may have been left out here, as in `ôtô` or `icecream`.
    fn may_part(self, before: &str, after: &str) -> bool {
        if before.ends_with(' ') || after.starts_with(' ') {
            return false;
        }
        match self {
            // One syllable may look like two when the second starts with a vowel: `thúy`, `thú y`.
            Self::Vietnamese => !base_letters(after).starts_with(['a', 'e', 'i', 'o', 'u', 'y']),
            _ => before.len() > 1 && after.len() > 1,
        }
    }
}
