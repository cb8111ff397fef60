//! Makes packs from an operator's files.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Args;
use wordhall_packs::language::Steering;
use wordhall_packs::saved_text::MAX_FILE_MIB;
use wordhall_packs::{Kind, LanguagePack, import, install, language, word_list};
use wordhall_similarity_proxy::shipped_pack;

use crate::settings::{DataDir, TextFile};

/// Building takes about 400 bytes a word.
const MAX_WORDS: usize = 1_500_000;
/// Names are rarely this much of a list, but German nouns are.
const SUSPICIOUS_SHARE_OF_NAMES: f64 = 0.15;

#[derive(Args)]
pub struct Words {
    /// One word a line, with or without a count
    list: PathBuf,
    /// Keep capitalised words, as German needs. Otherwise they are taken for names
    #[arg(long, env = "WORDHALL_PACK_KEEP_CAPITALIZED")]
    keep_capitalized: bool,
    /// The four letters that turn the snake up, down, left and right. A list that is not in Latin
    /// letters gets four of its own by default
    #[arg(long, env = "WORDHALL_PACK_STEERING")]
    steering: Option<Steering>,
    #[command(flatten)]
    text_file: TextFile,
    #[command(flatten)]
    destination: Destination,
}

#[derive(Args)]
pub struct Import {
    /// Commonest words first; it may be gzipped
    vectors: PathBuf,
    /// How many of the first words neighbours and hints come from
    #[arg(long, env = "WORDHALL_PACK_COMMON", default_value = "30000")]
    common: NonZeroUsize,
    #[command(flatten)]
    text_file: TextFile,
    #[command(flatten)]
    destination: Destination,
}

#[derive(Args)]
struct Destination {
    /// The language's code, such as nl
    #[arg(long, env = "WORDHALL_PACK_LANGUAGE")]
    language: String,
    /// Write the pack here instead of installing it in the data folder
    #[arg(long, env = "WORDHALL_PACK_OUT")]
    out: Option<PathBuf>,
}

impl Words {
    pub fn run(self, data_dir: &DataDir) -> anyhow::Result<()> {
        let code = &self.destination.language;
        let cannot_use = || format!("cannot use {}", self.list.display());
        let text = self.text_file.read(&self.list, MAX_FILE_MIB)?;
        let lines = text.lines().filter(|line| !line.trim().is_empty()).count();
        ensure!(
            lines <= MAX_WORDS,
            "{}: it has more than {MAX_WORDS} words; keep the commonest",
            cannot_use()
        );
        let list = if self.keep_capitalized {
            word_list::parse_keeping_capitalized(code, &text)
        } else {
            word_list::parse(code, &text)
        };
        let file = language::write(code, list.words, self.steering);
        let pack = LanguagePack::open(file.with_context(cannot_use)?.into())?;
        let path = self.destination.path(Kind::Language, data_dir)?;
        install::write_atomically(&path, |out| out.write_all(&pack.file))?;

        say!("Wrote {} words to {}.", pack.entry_count(), path.display());
        say!(
            "Left out {} capitalised names and {} lines that are not one word.",
            list.names,
            list.not_words
        );
        if let Some(steering) = pack.steering {
            say!("The letters {steering} turn the snake up, down, left and right.");
        }
        if list.names as f64 > lines as f64 * SUSPICIOUS_SHARE_OF_NAMES {
            say!(
                "warning: many words are capitalised. If they are not names, add --keep-capitalized"
            );
        }
        if word_list::is_hunspell(&text) {
            say!(
                "warning: a Hunspell .dic holds only stems. For their other forms, expand it with unmunch first"
            );
        }
        Ok(())
    }
}

impl Import {
    pub fn run(self, data_dir: &DataDir) -> anyhow::Result<()> {
        let code = &self.destination.language;
        let reference = shipped_pack(code).transpose()?;
        let encoding = self.text_file.encoding;
        let imported = import::import_file(&self.vectors, encoding, code, reference.as_ref())?;
        let writer = imported.writer;
        writer
            .check_playable()
            .with_context(|| format!("cannot use {}", self.vectors.display()))?;
        let count = writer.word_count();
        let path = self.destination.path(Kind::Vectors, data_dir)?;
        install::write_atomically(&path, |out| writer.finish(self.common.get(), out))?;

        say!("Wrote {count} words to {}.", path.display());
        say!(
            "Left out {} repeated words and {} tokens that are not words.",
            imported.repeats,
            imported.not_words
        );
        Ok(())
    }
}

impl Destination {
    fn path(&self, kind: Kind, data_dir: &DataDir) -> anyhow::Result<PathBuf> {
        if let Some(path) = &self.out {
            return Ok(path.clone());
        }
        data_dir.create()?;
        Ok(install::path_in(&data_dir.packs(), kind, &self.language))
    }
}
