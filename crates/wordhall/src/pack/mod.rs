//! `wordhall pack`: builds, imports and measures word data.

mod build;
#[cfg(feature = "builder")]
mod rebuild;

use std::path::PathBuf;

use anyhow::{Context, bail};
use clap::{Args, Subcommand};
use wordhall_packs::saved_text::MAX_FILE_MIB;
use wordhall_packs::{VectorPack, eval, install};
use wordhall_similarity_proxy::load_pack;

use crate::settings::{DataDir, TextFile};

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
    Words(build::Words),
    /// Make a vector pack from a word2vec (text or binary), fastText .vec or GloVe file
    Import(build::Import),
    /// Print a vector pack's Spearman correlation with a file of rated pairs, and its coverage
    Eval {
        /// Two words and a rating on each line
        pairs: PathBuf,
        #[command(flatten)]
        text_file: TextFile,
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
            Self::Words(words) => words.run(data_dir),
            Self::Import(import) => import.run(data_dir),
            Self::Eval {
                pairs,
                source,
                text_file,
            } => {
                let text = text_file.read(&pairs, MAX_FILE_MIB)?;
                let score = eval::evaluate(&source.open(data_dir)?, &text)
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

impl Source {
    fn open(&self, data_dir: &DataDir) -> anyhow::Result<VectorPack> {
        match &self.pack {
            Some(path) => install::read(path, VectorPack::open),
            None => load_pack(&data_dir.packs(), &self.language),
        }
    }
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
