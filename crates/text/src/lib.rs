//! Normalisation and collation of words and names. Nothing here does I/O.

mod collation;
mod names;
mod normalize;
mod offensive;
mod respelling;
#[cfg(test)]
mod tests;
pub mod vietnamese;

pub use collation::{Collation, is_language_code};
pub use names::{MAX_NAME_CHARS, NameError, clean_initials, clean_name, is_reserved_name};
pub use normalize::{
    MAX_WORD_CHARS, Orthography, WordError, base_letters, fold_letters, plain_line,
};
pub use offensive::{is_offensive, is_offensive_in, is_offensive_text};
