//! Builds the shipped packs from their sources. docs/word-data.md gives the commands and the
//! method.

mod embedder;
mod english_forms;
pub mod english_vectors;
pub mod english_words;
mod frequencies;
mod lexicon;
mod links;
mod matrix;
mod running_text;
mod tsv;
pub mod vietnamese_vectors;
pub mod vietnamese_words;
mod vocabulary;
mod wordnet;

pub use embedder::Models;

fn read_source(path: &std::path::Path) -> anyhow::Result<String> {
    use crate::saved_text::{MAX_FILE_MIB, read};
    read(path, encoding_rs::UTF_8, MAX_FILE_MIB)
}
