//! `wordhall pack`: builds, imports and measures word data.

#[cfg(feature = "builder")]
mod rebuild;

use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use clap::{Args, Subcommand};
use wordhall_packs::{
    Kind, LanguagePack, VectorPack, eval, import, install, language, saved_text, word_list,
};
use wordhall_similarity_proxy::{load_pack, shipped_pack};

use crate::settings::DataDir;

const EXAMPLES: &str = "\
Examples:
  wordhall pack words /usr/share/dict/dutch --language nl
  wordhall pack import cc.vi.300.vec.gz --language vi
  wordhall pack eval rated-pairs.tsv --language en
  wordhall pack neighbors \"con chó\"

The server loads installed packs when it starts.";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Pack {
    #[command(subcommand)]
    command: PackCommand,
    #[command(flatten)]
    data_dir: DataDir,
}

impl Pack {
    pub fn run(self) -> anyhow::Result<()> {
        self.command.run(&self.data_dir)
    }
}

#[derive(Subcommand)]
enum PackCommand {
    /// Make a Daily Challenge language from a plain word list
    Words {
        /// One word a line
        list: PathBuf,
        #[command(flatten)]
        destination: Destination,
    },
    /// Make a vector pack from a word2vec (text or binary), fastText .vec or GloVe file
    Import {
        /// Commonest words first; it may be gzipped
        vectors: PathBuf,
        /// How many of the first words neighbours and hints come from
        #[arg(long, env = "WORDHALL_PACK_COMMON", default_value = "30000")]
        common: std::num::NonZeroUsize,
        #[command(flatten)]
        destination: Destination,
    },
    /// Print a vector pack's Spearman correlation with a file of rated pairs, and its coverage
    Eval {
        /// Two words and a rating on each line
        pairs: PathBuf,
        #[command(flatten)]
        source: Source,
    },
    /// Print the nearest common words to each word
    Neighbors {
        #[arg(required = true)]
        words: Vec<String>,
        /// How many to print
        #[arg(long, env = "WORDHALL_PACK_COUNT", default_value_t = 15)]
        count: u16,
        #[command(flatten)]
        source: Source,
    },
    /// Rebuild a shipped pack from its sources (needs a build with `--features builder`)
    #[cfg(feature = "builder")]
    #[command(subcommand)]
    Rebuild(rebuild::Rebuild),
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

#[derive(Args)]
struct Source {
    /// Use the pack that the server would use for this language
    #[arg(long, env = "WORDHALL_PACK_LANGUAGE", default_value = "vi")]
    language: String,
    /// Use this pack file instead
    #[arg(long, env = "WORDHALL_PACK_FILE")]
    pack: Option<PathBuf>,
}

impl PackCommand {
    fn run(self, data_dir: &DataDir) -> anyhow::Result<()> {
        match self {
            Self::Words { list, destination } => words(&list, &destination, data_dir),
            Self::Import {
                vectors,
                common,
                destination,
            } => import(&vectors, common.get(), &destination, data_dir),
            Self::Eval { pairs, source } => {
                let score = eval::evaluate(&source.open(data_dir)?, &saved_text::read(&pairs)?)
                    .with_context(|| format!("cannot score {}", pairs.display()))?;
                eprintln!("The pairs start at line {}.", score.first_line);
                let share = 100.0 * score.covered as f64 / score.pairs as f64;
                say!(
                    "Spearman {:.3} on {} of {} pairs ({share:.1}%)",
                    score.spearman,
                    score.covered,
                    score.pairs
                );
                Ok(())
            }
            Self::Neighbors {
                words,
                count,
                source,
            } => neighbors(&source.open(data_dir)?, &words, count.into()),
            #[cfg(feature = "builder")]
            Self::Rebuild(rebuild) => rebuild.run(),
        }
    }
}

impl Destination {
    fn path(&self, kind: Kind, data_dir: &DataDir) -> anyhow::Result<PathBuf> {
        match &self.out {
            Some(path) => Ok(path.clone()),
            None => data_dir
                .create()
                .map(|()| install::path_in(&data_dir.packs(), kind, &self.language)),
        }
    }
}

impl Source {
    fn open(&self, data_dir: &DataDir) -> anyhow::Result<VectorPack> {
        match &self.pack {
            Some(path) => install::read(path, VectorPack::open),
            None => load_pack(&data_dir.packs(), &self.language),
        }
    }
}

fn words(list: &Path, destination: &Destination, data_dir: &DataDir) -> anyhow::Result<()> {
    let parsed = word_list::parse(&destination.language, &saved_text::read(list)?);
    let file = language::write(&destination.language, parsed.words);
    let pack = LanguagePack::open(
        file.with_context(|| format!("cannot use {}", list.display()))?
            .into(),
    )?;
    let path = destination.path(Kind::Language, data_dir)?;
    install::write_atomically(&path, |out| out.write_all(&pack.file))?;
    say!("Wrote {} words to {}.", pack.entry_count(), path.display());
    say!(
        "Left out {} capitalised names and {} lines that are not one word.",
        parsed.names,
        parsed.not_words
    );
    Ok(())
}

fn import(
    vectors: &Path,
    common: usize,
    destination: &Destination,
    data_dir: &DataDir,
) -> anyhow::Result<()> {
    let reference = shipped_pack(&destination.language).transpose()?;
    let imported = import::import_file(vectors, &destination.language, reference.as_ref())?;
    let (path, count) = (
        destination.path(Kind::Vectors, data_dir)?,
        imported.writer.word_count(),
    );
    install::write_atomically(&path, |out| imported.writer.finish(common, out))?;
    say!("Wrote {count} words to {}.", path.display());
    say!(
        "Left out {} repeated words and {} tokens that are not words.",
        imported.repeats,
        imported.not_words
    );
    Ok(())
}

fn neighbors(pack: &VectorPack, words: &[String], count: usize) -> anyhow::Result<()> {
    for word in words {
        let Some(row) = pack.find(word) else {
            bail!("the pack does not know {word:?}")
        };
        let nearest: Vec<_> = pack
            .nearest(row, count)
            .into_iter()
            .map(|(row, _)| pack.spelling(row))
            .collect();
        say!("{}: {}", pack.spelling(row), nearest.join(", "));
    }
    Ok(())
}
