use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::vietnamese;

pub const MAX_WORD_CHARS: usize = 64;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum WordError {
    #[error("the word is empty")]
    Empty,
    #[error("a word has at most {MAX_WORD_CHARS} characters")]
    TooLong,
    #[error("a word cannot contain {0:?}")]
    NotALetter(char),
}

/// Which spellings a language treats as the same word.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Orthography {
    English,
    Vietnamese,
    /// Any other language: accents count, and nothing else is folded.
    Plain,
}

impl Orthography {
    pub fn of(language: &str) -> Self {
        match language {
            "en" => Self::English,
            "vi" => Self::Vietnamese,
            _ => Self::Plain,
        }
    }

    /// Cleans a typed word. The result is fit to show; compare words by their [`key`](Self::key).
    pub fn normalize(self, typed: &str) -> Result<Cow<'_, str>, WordError> {
        if (1..=MAX_WORD_CHARS).contains(&typed.len())
            && typed.bytes().all(|byte| byte.is_ascii_lowercase())
        {
            return Ok(Cow::Borrowed(typed));
        }
        let lowered = typed.replace(is_invisible, "").to_lowercase();
        let folded: String = match self {
            Self::English => {
                let bare: String = lowered
                    .nfd()
                    .filter(|&c| !is_combining_mark(c))
                    .nfc()
                    .collect();
                trim_punctuation(&bare).replace('’', "'")
            }
            Self::Vietnamese => vietnamese::compose(trim_punctuation(&lowered)),
            Self::Plain => lowered.nfc().collect(),
        };
        let word = single_spaced(&folded);
        if word.chars().count() > MAX_WORD_CHARS {
            return Err(WordError::TooLong);
        }
        let joins = |c: char| c == ' ' || (self == Self::English && matches!(c, '-' | '\''));
        if let Some(stray) = word
            .chars()
            .find(|&c| !(c.is_alphabetic() || is_combining_mark(c) || joins(c)))
        {
            return Err(WordError::NotALetter(stray));
        }
        if !word.chars().any(char::is_alphabetic) {
            return Err(WordError::Empty);
        }
        Ok(Cow::Owned(word))
    }

    /// The form that all equivalent spellings of a normalised word share. Never shown to players.
    pub fn key(self, normalized: &str) -> Cow<'_, str> {
        match self {
            Self::Vietnamese => Cow::Owned(vietnamese::key(normalized)),
            Self::English | Self::Plain => Cow::Borrowed(normalized),
        }
    }
}

/// The letters of a normalised word without their accents, and without its spaces.
pub fn base_letters(word: &str) -> Cow<'_, str> {
    if word.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return Cow::Borrowed(word);
    }
    let letters = word
        .nfd()
        .filter(|&c| c.is_alphabetic() && !is_combining_mark(c));
    Cow::Owned(letters.map(|c| if c == 'đ' { 'd' } else { c }).collect())
}

/// What a language folds before [`Orthography::normalize`]: Turkish has its own cases of the letter
/// i, and French ligatures are typed as two letters.
pub fn fold_letters<'a>(language: &str, typed: &'a str) -> Cow<'a, str> {
    let composed = || typed.nfc().collect::<String>();
    match language {
        "tr" | "az" => composed().replace('I', "ı").replace('İ', "i").into(),
        "fr" => typed
            .to_lowercase()
            .replace('œ', "oe")
            .replace('æ', "ae")
            .into(),
        _ => typed.into(),
    }
}

/// Somebody's text as one line in NFC, without control or invisible characters.
pub fn plain_line(typed: &str) -> String {
    let visible = typed
        .replace(char::is_control, " ")
        .replace(is_invisible, "");
    single_spaced(&visible.nfc().collect::<String>())
}

/// Zero-width characters, the soft hyphen, the marks that reorder text, and the blank fillers of
/// Hangul and Braille.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{61C}' | '\u{180E}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{FEFF}' | '\u{E0000}'..='\u{E001F}')
        || matches!(
            c,
            '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}' | '\u{2800}'
        )
}

/// Without the punctuation that phones and people put around a word.
fn trim_punctuation(word: &str) -> &str {
    word.trim_matches(|c: char| !c.is_alphanumeric() && !is_combining_mark(c))
}

pub(crate) fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
