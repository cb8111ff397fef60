use std::sync::{Arc, LazyLock};

use wordhall_packs::{LanguagePack, VectorPack};

use super::{Value, json};

/// With no U, D, L or R they keep to the starting row, which has no rock, so any run of them is a
/// legal history.
pub const STRAIGHT: [&str; 12] = [
    "cat", "fish", "mango", "object", "wax", "zone", "kitchen", "yes", "point", "magnet", "hymn",
    "above",
];
/// None is the answer of a shipped puzzle.
pub const WRONG: [&str; 6] = ["the", "and", "with", "from", "they", "would"];

pub static ENGLISH: LazyLock<Arc<LanguagePack>> = LazyLock::new(|| {
    wordhall_dictionary::load_packs("no installed packs".as_ref()).unwrap()["en"].clone()
});
pub static VIETNAMESE: LazyLock<VectorPack> = LazyLock::new(|| {
    wordhall_similarity_proxy::shipped_pack("vi")
        .unwrap()
        .unwrap()
});

pub static ENGLISH_VECTORS: LazyLock<VectorPack> = LazyLock::new(|| {
    wordhall_similarity_proxy::shipped_pack("en")
        .unwrap()
        .unwrap()
});

/// The entry that stands `offset` ranks from a word.
pub fn neighbor(word: &str, offset: i32) -> &'static str {
    ENGLISH
        .entry(
            ENGLISH
                .find(word)
                .unwrap()
                .facts
                .rank
                .checked_add_signed(offset)
                .unwrap(),
        )
        .unwrap()
        .spelling
}

/// Different Vietnamese words, none of them common enough to be a target.
pub fn vietnamese(count: usize) -> Vec<&'static str> {
    (2000..2000 + count)
        .map(|row| VIETNAMESE.spelling(row))
        .collect()
}

pub fn submission(day: &str, initials: &str, words: &[&str]) -> Value {
    json!({"challengeId": format!("{day}-en"), "language": "en", "wordHistory": words, "initials": initials})
}

/// A vector file of two dimensions: these rows, and then enough others to draw a target from.
pub fn vectors(first_rows: &str) -> String {
    let filler = |word: &str| format!("{} -1 -1\n", word.replace(' ', "_"));
    first_rows.to_owned() + &String::from_iter(vietnamese(200).into_iter().map(filler))
}

/// Different words of a game that are too rare to be a day's word.
pub fn never_daily(game: &str, count: usize) -> Vec<&'static str> {
    let pack: &VectorPack = match game {
        "doantu" => &VIETNAMESE,
        _ => &ENGLISH_VECTORS,
    };
    let rarest_first = (0..pack.word_count()).rev().map(|row| pack.spelling(row));
    rarest_first.take(count).collect()
}
