//! Scores a vector pack against pairs of words that people rated.

use anyhow::{Context, bail, ensure};

use crate::VectorPack;

#[derive(Debug, PartialEq)]
pub struct Score {
    pub spearman: f64,
    pub covered: usize,
    pub pairs: usize,
    /// Whatever stands above it was taken for a heading.
    pub first_line: usize,
}

/// Each line of `rated` has two words and a rating, apart by tabs, semicolons, commas or spaces.
/// The rating is the first number after the words, or else the last before them. `#` comments and
/// empty rows are passed over.
pub fn evaluate(pack: &VectorPack, rated: &str) -> anyhow::Result<Score> {
    let mut ratings = Vec::new();
    let mut cosines = Vec::new();
    let mut pairs = 0;
    let mut first_line = None;
    for (number, line) in (1..).zip(rated.lines()) {
        if line.starts_with('#') || !line.chars().any(char::is_alphanumeric) {
            continue;
        }
        let Some((left, right, rating)) = parse_pair(line) else {
            ensure!(
                pairs == 0,
                "line {number} is not two words and a rating: {line:?}"
            );
            continue;
        };
        pairs += 1;
        first_line.get_or_insert(number);
        if let (Some(left), Some(right)) = (pack.find(left), pack.find(right)) {
            ratings.push(rating);
            cosines.push(f64::from(pack.cosine(left, right)));
        }
    }
    let first_line = first_line.context("no line has two words and a rating")?;
    let spearman = pearson(&ranks(&ratings), &ranks(&cosines));
    if spearman.is_nan() {
        bail!(
            "the pack knows {} of the file's {pairs} pairs, too few to correlate",
            ratings.len()
        );
    }
    Ok(Score {
        spearman,
        covered: ratings.len(),
        pairs,
        first_line,
    })
}

fn parse_pair(line: &str) -> Option<(&str, &str, f64)> {
    let separator = ['\t', ';', '|', ',']
        .into_iter()
        .find(|&c| line.matches(c).count() >= 2)
        .unwrap_or(' ');
    let fields = line
        .split(separator)
        .map(|field| field.trim().trim_matches('"'))
        .filter(|field| !field.is_empty());
    let fields: Vec<&str> = fields.collect();
    let number = |field: &&str| {
        field
            .replace(',', ".")
            .parse()
            .ok()
            .filter(|value: &f64| value.is_finite())
    };
    let mut words = (0..fields.len()).filter(|&position| number(&fields[position]).is_none());
    let left = words.next()?;
    let right = words.next()?;
    let rating = fields[right..]
        .iter()
        .chain(fields[..right].iter().rev())
        .find_map(number)?;
    Some((fields[left], fields[right], rating))
}

/// Equal values share the mean of their ranks.
fn ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |value: &f64| {
        sorted.partition_point(|v| v < value) + sorted.partition_point(|v| v <= value)
    };
    values
        .iter()
        .map(|value| rank(value) as f64 / 2.0)
        .collect()
}

fn pearson(left: &[f64], right: &[f64]) -> f64 {
    let centred = |values: &[f64]| {
        let mean = values.iter().sum::<f64>() / values.len() as f64;
        values.iter().map(|value| value - mean).collect::<Vec<_>>()
    };
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let left = centred(left);
    let right = centred(right);
    dot(&left, &right) / (dot(&left, &left) * dot(&right, &right)).sqrt()
}
