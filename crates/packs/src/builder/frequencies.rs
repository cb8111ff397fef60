use std::collections::HashMap;
use std::fs::File;
use std::path::Path;

use anyhow::Context;
use serde::Deserialize;

/// Word frequencies from a `.msgpack.gz` file of the wordfreq package.
pub(super) struct Frequencies(HashMap<String, f64>);

/// The file is a header, then a list of words for each hundredth of a power of ten.
#[derive(Deserialize)]
#[serde(untagged)]
enum Band {
    Words(Vec<String>),
    Header(serde::de::IgnoredAny),
}

impl Frequencies {
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let file = File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
        let bands: Vec<Band> =
            rmp_serde::from_read(std::io::BufReader::new(flate2::read::GzDecoder::new(file)))
                .with_context(|| format!("{} is not a wordfreq file", path.display()))?;
        let mut frequencies = HashMap::new();
        for (band, centibels) in bands.into_iter().skip(1).zip(0..) {
            if let Band::Words(words) = band {
                frequencies.extend(
                    words
                        .into_iter()
                        .map(|word| (word, 10f64.powf(-f64::from(centibels) / 100.0))),
                );
            }
        }
        Ok(Self(frequencies))
    }

    pub fn of(&self, word: &str) -> f64 {
        self.0.get(word).copied().unwrap_or(0.0)
    }
}
