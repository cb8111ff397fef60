use std::cmp::Ordering;

use icu_collator::options::CollatorOptions;
use icu_collator::{Collator, CollatorBorrowed};
use icu_locale_core::Locale;

/// Language codes appear in file names and ids, so they are two or three lower-case letters.
pub fn is_language_code(code: &str) -> bool {
    (2..=3).contains(&code.len()) && code.bytes().all(|byte| byte.is_ascii_lowercase())
}

/// A language's dictionary order.
pub struct Collation(CollatorBorrowed<'static>);

impl Collation {
    /// `None` when `language` is not a BCP 47 tag.
    pub fn of(language: &str) -> Option<Self> {
        let locale: Locale = language.parse().ok()?;
        Collator::try_new(locale.into(), CollatorOptions::default())
            .ok()
            .map(Self)
    }

    /// A total order: words that the language ties are ordered by their bytes.
    pub fn compare(&self, left: &str, right: &str) -> Ordering {
        self.0.compare(left, right).then_with(|| left.cmp(right))
    }
}
