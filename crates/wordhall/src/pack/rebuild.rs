use std::path::PathBuf;

use clap::{Args, Subcommand};
use wordhall_packs::builder::{
    Models, english_vectors, english_words, vietnamese_vectors, vietnamese_words,
};
use wordhall_packs::{LanguagePack, install};

const ENGLISH_WORDS: &str = "services/dictionary/data/en.words.pack";
const VIETNAMESE_WORDS: &str = "services/dictionary/data/vi.words.pack";

/// Each runs at the root of a checkout, and replaces the committed pack.
#[derive(Subcommand)]
pub enum Rebuild {
    /// The English language pack
    EnWords(EnglishSources),
    /// The Vietnamese language pack
    ViWords {
        /// models/words.txt of the pyvi package
        #[arg(long, env = "WORDHALL_PACK_PYVI")]
        pyvi: PathBuf,
    },
    /// The English vector pack
    EnVectors {
        #[command(flatten)]
        english: EnglishSources,
        #[command(flatten)]
        vectors: VectorSources,
        /// The vocab folder of spaCy's en_core_web_lg
        #[arg(
            long,
            env = "WORDHALL_PACK_SPACY",
            default_value = "sources/spacy/vocab"
        )]
        spacy: PathBuf,
    },
    /// The Vietnamese vector pack
    ViVectors(VectorSources),
}

#[derive(Args)]
pub struct EnglishSources {
    /// The folder of SCOWL's lists
    #[arg(
        long,
        env = "WORDHALL_PACK_SCOWL",
        default_value = "/usr/share/dict/scowl"
    )]
    scowl: PathBuf,
    /// The folder of WordNet's database
    #[arg(
        long,
        env = "WORDHALL_PACK_WORDNET",
        default_value = "/usr/share/wordnet"
    )]
    wordnet: PathBuf,
}

#[derive(Args)]
pub struct VectorSources {
    /// The data folder of the wordfreq package
    #[arg(long, env = "WORDHALL_PACK_WORDFREQ")]
    wordfreq: PathBuf,
    /// Holds all-MiniLM-L6-v2, paraphrase-multilingual-MiniLM-L12-v2 and LaBSE, a folder each
    #[arg(long, env = "WORDHALL_PACK_MODEL_DIR")]
    model_dir: PathBuf,
    /// Where embeddings are kept between builds
    #[arg(long, env = "WORDHALL_PACK_CACHE", default_value = "target/embeddings")]
    cache: PathBuf,
}

impl Rebuild {
    pub fn run(self) -> anyhow::Result<()> {
        let (path, file) = match self {
            Self::EnWords(english) => (
                ENGLISH_WORDS,
                english_words::build(&english.scowl, &english.wordnet)?,
            ),
            Self::ViWords { pyvi } => (VIETNAMESE_WORDS, vietnamese_words::build(&pyvi)?),
            Self::EnVectors {
                english,
                vectors,
                spacy,
            } => {
                let sources = english_vectors::Sources {
                    words: &install::read(ENGLISH_WORDS.as_ref(), LanguagePack::open)?,
                    scowl: &english.scowl,
                    wordnet: &english.wordnet,
                    frequencies: &vectors.wordfreq.join("large_en.msgpack.gz"),
                    spacy: &spacy,
                };
                (
                    "crates/vectors-en/en.vectors.pack",
                    english_vectors::build(&sources, &vectors.models())?,
                )
            }
            Self::ViVectors(vectors) => {
                let sources = vietnamese_vectors::Sources {
                    words: &install::read(VIETNAMESE_WORDS.as_ref(), LanguagePack::open)?,
                    frequencies: &vectors.wordfreq.join("small_vi.msgpack.gz"),
                };
                (
                    "crates/vectors-vi/vi.vectors.pack",
                    vietnamese_vectors::build(&sources, &vectors.models())?,
                )
            }
        };
        install::write_atomically(path.as_ref(), |out| out.write_all(&file))?;
        say!("Wrote {path} ({} bytes).", file.len());
        Ok(())
    }
}

impl VectorSources {
    fn models(self) -> Models {
        Models {
            folder: self.model_dir,
            cache: self.cache,
        }
    }
}
