//! The bot's text, whatever the platform.
//!
//! Control characters start and end a style. Everything between them is literal, and an adapter
//! escapes all of it. So a member's text, which holds no control characters, can format nothing.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;
use wordhall_text::{Orthography, is_offensive_in};

pub const BOLD: &str = "\u{1}";
pub const TABLE: &str = "\u{2}";
pub const COPYABLE: &str = "\u{3}";
const NAME_WIDTH: usize = 20;
/// Invisible, and no part of any address, mention or command.
const WORD_JOINER: char = '\u{2060}';

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Style {
    Plain,
    Bold,
    /// Monospaced, on lines of its own.
    Table,
    Copyable,
}

pub fn bold(text: &str) -> String {
    format!("{BOLD}{}{BOLD}", literal(text))
}

pub fn table(rows: &[String]) -> String {
    format!("{TABLE}{}{TABLE}", literal(&rows.join("\n")))
}

pub fn copyable(text: &str) -> String {
    format!("{COPYABLE}{}{COPYABLE}", literal(text))
}

/// Text from elsewhere, such as an editor's clue.
pub fn literal(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', "")
}

/// A member's name, in which a platform finds no link, mention or command.
pub fn name(name: &str) -> String {
    let mut harmless = String::new();
    for character in literal(&cut(name, NAME_WIDTH)).chars() {
        harmless.push(character);
        if "@./:#$+".contains(character) {
            harmless.push(WORD_JOINER);
        }
    }
    harmless
}

pub fn spans(text: &str) -> Vec<(Style, &str)> {
    let mut spans = Vec::new();
    let mut style = Style::Plain;
    let mut start = 0;
    for (place, mark) in text.match_indices(['\u{1}', '\u{2}', '\u{3}']) {
        spans.push((style, &text[start..place]));
        start = place + mark.len();
        style = match (style, mark) {
            (Style::Plain, BOLD) => Style::Bold,
            (Style::Plain, TABLE) => Style::Table,
            (Style::Plain, _) => Style::Copyable,
            _ => Style::Plain,
        };
    }
    spans.push((style, &text[start..]));
    spans.retain(|(_, text)| !text.is_empty());
    spans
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
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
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
