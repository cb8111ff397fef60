//! The bands in which a day's board is summed up.

use super::RowDetail;
use crate::define::{GUESSES, split_board_score};
use crate::doantu::split_daily_score;

/// Where each band of guesses starts. Rounds run from a handful to hundreds.
const ROUND_BANDS: [i64; 9] = [1, 6, 11, 21, 36, 51, 76, 101, 201];
const SCORE_BANDS: i64 = 10;

/// What a day's score stands for.
#[derive(Default)]
pub struct ScoreParts {
    pub guesses: Option<u32>,
    pub hints: Option<u32>,
    pub bonus_points: Option<u32>,
    pub mistakes: Option<u32>,
}

impl RowDetail {
    pub fn split(self, score: i64) -> ScoreParts {
        match self {
            Self::Guesses => {
                let (guesses, bonus_points) = split_board_score(score);
                ScoreParts {
                    guesses: Some(guesses),
                    bonus_points: Some(bonus_points),
                    ..ScoreParts::default()
                }
            }
            Self::GuessesAndHints => {
                let (guesses, hints) = split_daily_score(score);
                ScoreParts {
                    guesses: Some(guesses),
                    hints: Some(hints),
                    ..ScoreParts::default()
                }
            }
            Self::GuessesOutOf(limit) => ScoreParts {
                guesses: Some((limit + 1).saturating_sub(score as u32)),
                ..ScoreParts::default()
            },
            Self::MistakesOutOf(limit) => ScoreParts {
                mistakes: Some(limit.saturating_sub(score as u32)),
                ..ScoreParts::default()
            },
            Self::Nothing | Self::Replay => ScoreParts::default(),
        }
    }

    /// What players are compared by: guesses or mistakes where the score stands for them, or else the score.
    pub fn measure(self, score: i64) -> i64 {
        let parts = self.split(score);
        parts.guesses.or(parts.mistakes).map_or(score, Into::into)
    }
}

/// The first and last value of each band, in rising order, so that they cover all `measures`.
pub fn bands(detail: RowDetail, measures: &[i64]) -> Vec<(i64, Option<i64>)> {
    let single = |value: u32| (value.into(), Some(value.into()));
    match detail {
        RowDetail::Guesses => (1..=GUESSES as u32).map(single).collect(),
        RowDetail::GuessesOutOf(limit) => (1..=limit).map(single).collect(),
        RowDetail::MistakesOutOf(limit) => (0..limit).map(single).collect(),
        RowDetail::GuessesAndHints => {
            let ends = ROUND_BANDS[1..].iter().map(|next| Some(next - 1));
            ROUND_BANDS.into_iter().zip(ends.chain([None])).collect()
        }
        RowDetail::Nothing | RowDetail::Replay => score_bands(measures),
    }
}

/// Of equal width, which is 1, 2 or 5 times a power of ten.
fn score_bands(scores: &[i64]) -> Vec<(i64, Option<i64>)> {
    let (Some(&lowest), Some(&highest)) = (scores.iter().min(), scores.iter().max()) else {
        return Vec::new();
    };
    let mut round_widths = (0..18).flat_map(|power| [1, 2, 5].map(|step| step * 10_i64.pow(power)));
    let width = round_widths
        .find(|&width| highest.div_euclid(width) - lowest.div_euclid(width) < SCORE_BANDS)
        .unwrap_or(i64::MAX);
    (lowest.div_euclid(width)..=highest.div_euclid(width))
        .map(|band| (band * width, Some(band * width + (width - 1))))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::SplitMix64;

    #[test]
    fn every_score_falls_in_one_of_a_few_bands() {
        let mut random = SplitMix64::new(1);
        for _ in 0..500 {
            let size = 10_usize.pow(1 + random.below(12) as u32);
            let scores = [0; 3].map(|_| random.below(size) as i64 - size as i64 / 4);
            let bands = bands(RowDetail::Replay, &scores);
            assert!(bands.len() <= 10, "{scores:?}");
            for score in scores {
                let holds =
                    |(from, to): &&(i64, Option<i64>)| (*from..=to.unwrap()).contains(&score);
                assert_eq!(bands.iter().filter(holds).count(), 1, "{scores:?}");
            }
        }
    }
}
