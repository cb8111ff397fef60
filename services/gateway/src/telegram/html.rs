//! Text in Telegram's HTML. It is cut and padded first and escaped last, so that no entity is ever
//! cut or measured.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;
use wordhall_text::{Orthography, is_offensive_in};

const NAME_WIDTH: usize = 20;

pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}

pub fn name(name: &str) -> String {
    escape(&cut(name, NAME_WIDTH))
}

/// A guess, or a mask in place of one that is offensive in the game's language.
pub fn fit_to_repeat<'a>(language: &str, typed: &'a str) -> &'a str {
    let word = Orthography::of(language).normalize(typed);
    let word = word.as_deref().unwrap_or(typed);
    if is_offensive_in(language, word) {
        "•••"
    } else {
        typed
    }
}

/// A cell of a monospaced table. Vietnamese marks take no room, and CJK takes double.
pub fn cell(text: &str, width: usize) -> String {
    let text = cut(text, width);
    escape(&format!(
        "{text}{}",
        " ".repeat(width.saturating_sub(text.width()))
    ))
}

/// The width that a column needs for these texts, up to `limit`.
pub fn column_width<'a>(texts: impl Iterator<Item = &'a str>, limit: usize) -> usize {
    texts
        .map(UnicodeWidthStr::width)
        .max()
        .unwrap_or(0)
        .min(limit)
}

fn cut(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.into();
    }
    let mut used = 0;
    let fits = |grapheme: &&str| {
        used += grapheme.width();
        used < width
    };
    text.graphemes(true).take_while(fits).chain(["…"]).collect()
}
