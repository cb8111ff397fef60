//! Runs the sentence models, remembering each text's embedding so that an edit rebuilds in a
//! minute.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::{File, OpenOptions};
use std::io::{BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use candle_core::{DType, Device, IndexOp, Module, Tensor};
use candle_transformers::models::bert::{BertModel, Config};
use nalgebra::DMatrix;
use tokenizers::Tokenizer;

use crate::progress;

const TOKENS_A_BATCH: usize = 1024;

#[derive(Clone, Copy)]
pub(super) enum Model {
    English,
    Multilingual,
    Labse,
}

impl Model {
    fn name(self) -> &'static str {
        match self {
            Self::English => "all-MiniLM-L6-v2",
            Self::Multilingual => "paraphrase-multilingual-MiniLM-L12-v2",
            Self::Labse => "LaBSE",
        }
    }
}

pub struct Models {
    /// Holds a folder for each model, with its config.json, tokenizer.json and model.safetensors.
    pub folder: PathBuf,
    pub cache: PathBuf,
}

type Embeddings = HashMap<String, Vec<f32>>;

impl Models {
    /// A column for each text.
    pub(super) fn embed(&self, model: Model, texts: &[&str]) -> anyhow::Result<DMatrix<f32>> {
        std::fs::create_dir_all(&self.cache)?;
        let cache = self.cache.join(model.name());
        let mut known = Embeddings::new();
        if let Ok(file) = File::open(&cache) {
            let mut file = BufReader::new(file);
            known.extend(std::iter::from_fn(|| {
                rmp_serde::from_read::<_, (String, Vec<f32>)>(&mut file).ok()
            }));
        }
        let missing: BTreeSet<&str> = texts
            .iter()
            .copied()
            .filter(|text| !known.contains_key(*text))
            .collect();
        if !missing.is_empty() {
            let folder = self.folder.join(model.name());
            let fresh = run(model, &folder, missing)
                .with_context(|| format!("cannot run the model in {}", folder.display()))?;
            let mut file =
                BufWriter::new(OpenOptions::new().create(true).append(true).open(&cache)?);
            fresh
                .iter()
                .try_for_each(|entry| rmp_serde::encode::write(&mut file, &entry))?;
            file.flush()?;
            known.extend(fresh);
        }
        let dimensions = known.values().next().map_or(0, Vec::len);
        Ok(DMatrix::from_iterator(
            dimensions,
            texts.len(),
            texts.iter().flat_map(|text| known[*text].iter().copied()),
        ))
    }
}

fn run(kind: Model, folder: &Path, texts: BTreeSet<&str>) -> anyhow::Result<Embeddings> {
    let mut tokenizer =
        Tokenizer::from_file(folder.join("tokenizer.json")).map_err(|error| anyhow!(error))?;
    tokenizer.with_padding(None);
    let config: Config = serde_json::from_slice(&std::fs::read(folder.join("config.json"))?)?;
    let weights = std::fs::read(folder.join("model.safetensors"))?;
    let weights =
        candle_nn::VarBuilder::from_buffered_safetensors(weights, DType::F32, &Device::Cpu)?;
    let model = BertModel::load(weights.clone(), &config)?;
    let size = config.hidden_size;
    let pooler = match kind {
        Model::Labse => Some(candle_nn::linear(size, size, weights.pp("pooler.dense"))?),
        _ => None,
    };

    // Batches of one length need neither padding nor a mask.
    let mut by_length = BTreeMap::<usize, Vec<(&str, Vec<u32>)>>::new();
    for text in texts {
        let tokens = tokenizer
            .encode(text, true)
            .map_err(|error| anyhow!(error))?
            .get_ids()
            .to_vec();
        by_length
            .entry(tokens.len())
            .or_default()
            .push((text, tokens));
    }
    let total: usize = by_length
        .iter()
        .map(|(length, texts)| length * texts.len())
        .sum();
    let bar = progress::bar(
        &format!("Embedding {total} tokens with {}", folder.display()),
        total as u64,
    );
    let mut embeddings = Embeddings::new();
    for (length, texts) in by_length {
        for batch in texts.chunks(TOKENS_A_BATCH.div_ceil(length)) {
            let tokens: Vec<u32> = batch
                .iter()
                .flat_map(|(_, tokens)| tokens.iter().copied())
                .collect();
            let tokens = Tensor::from_vec(tokens, (batch.len(), length), &Device::Cpu)?;
            let states = model.forward(&tokens, &tokens.zeros_like()?, None)?;
            let pooled = match &pooler {
                Some(pooler) => pooler.forward(&states.i((.., 0))?.contiguous()?)?.tanh()?,
                None => states.mean(1)?,
            };
            let texts = batch.iter().map(|(text, _)| text.to_string());
            embeddings.extend(texts.zip(pooled.to_vec2::<f32>()?));
            bar.inc((batch.len() * length) as u64);
        }
    }
    Ok(embeddings)
}
