//! What the operator calls the site. It is set once, as the process starts.

use std::sync::OnceLock;

const DEFAULT: &str = "Wordhall";

static NAME: OnceLock<String> = OnceLock::new();

/// Only the first call has an effect.
pub fn set(name: String) {
    NAME.get_or_init(|| name);
}

pub fn get() -> &'static str {
    NAME.get().map_or(DEFAULT, String::as_str)
}

/// A share text under the site's name, where the rules start it with the product's.
pub fn brand(share_text: String) -> String {
    share_text.replacen(DEFAULT, get(), 1)
}
