use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use crate::normalize::{base_letters, is_invisible, single_spaced};
use crate::offensive::{is_hateful_initials, is_rude_name};

pub const MAX_NAME_CHARS: usize = 32;
/// Room for a letter with several marks, as Indic scripts need, and none for a tower of them.
const MAX_CHARS_AN_INITIAL: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("a name has 1 to {MAX_NAME_CHARS} visible characters")]
    Length,
    #[error("a name cannot contain control characters")]
    Control,
    #[error("that name would offend other players")]
    Rude,
    #[error("initials are one to three letters or digits")]
    Initials,
}

impl NameError {
    /// A stable name, by which a client can say why in its own language.
    pub fn code(self) -> &'static str {
        match self {
            Self::Length => "length",
            Self::Control => "control",
            Self::Rude => "offensive",
            Self::Initials => "initials",
        }
    }
}

/// A display name in any script, trimmed and in NFC.
pub fn clean_name(typed: &str) -> Result<String, NameError> {
    // Persian, Indic scripts and emoji need the two joiners.
    let visible = typed.replace(
        |c| is_invisible(c) && !matches!(c, '\u{200C}' | '\u{200D}'),
        "",
    );
    let name = single_spaced(&visible.nfc().collect::<String>());
    let is_blank = |c| is_invisible(c) || is_combining_mark(c) || c == ' ';
    if name.chars().all(is_blank) || name.chars().count() > MAX_NAME_CHARS {
        return Err(NameError::Length);
    }
    if name.chars().any(char::is_control) {
        return Err(NameError::Control);
    }
    if is_rude_name(&name) {
        return Err(NameError::Rude);
    }
    Ok(name)
}

/// One to three letters or digits of any script, as typed.
pub fn clean_initials(typed: &str) -> Result<String, NameError> {
    let initials: String = typed.replace(is_invisible, "").trim().nfc().collect();
    let is_initial = |grapheme: &str| {
        grapheme.starts_with(char::is_alphanumeric)
            && grapheme
                .chars()
                .all(|c| c.is_alphanumeric() || is_combining_mark(c))
            && grapheme.chars().count() <= MAX_CHARS_AN_INITIAL
    };
    let graphemes: Vec<&str> = initials.graphemes(true).collect();
    let fits = (1..=3).contains(&graphemes.len()) && graphemes.into_iter().all(is_initial);
    if !fits {
        return Err(NameError::Initials);
    }
    if is_hateful_initials(&initials) {
        return Err(NameError::Rude);
    }
    Ok(initials)
}

/// Whether a name would pass for the site's own voice, whatever its case, accents and spacing.
pub fn is_reserved_name(name: &str, site_name: &str) -> bool {
    const RESERVED: [&str; 11] = [
        "admin",
        "administrator",
        "editor",
        "mod",
        "moderator",
        "official",
        "owner",
        "quantrivien",
        "staff",
        "support",
        "system",
    ];
    let plain = |text: &str| -> String {
        let lowered = text.nfkc().collect::<String>().to_lowercase();
        base_letters(&lowered)
            .chars()
            .filter(|c| c.is_alphabetic())
            .collect()
    };
    let name = plain(name);
    let site_name = plain(site_name);
    let title = name.strip_prefix(&site_name).unwrap_or(&name);
    RESERVED.contains(&title) || (!name.is_empty() && name == site_name)
}
