//! Language and vector packs: their formats, and the code that builds them.

mod atomic_file;
#[cfg(feature = "builder")]
pub mod builder;
mod container;
pub mod eval;
pub mod import;
mod index;
pub mod install;
pub mod language;
mod progress;
pub mod saved_text;
#[cfg(test)]
mod tests;
pub mod vectors;
pub mod word_list;

pub use atomic_file::AtomicFile;
pub use container::{Kind, PackError};
pub use index::Strings;
pub use language::LanguagePack;
pub use vectors::VectorPack;
