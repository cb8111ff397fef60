//! The points that a day's results earn, which add up to the week's champion.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub const CONTEST: &str = "daily.points";
const FEWEST: i64 = 10;
const MOST: i64 = 100;

/// What each score earned on one day's board: the lowest score for each number of points, best first.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scale(Vec<(i64, i64)>);

impl Scale {
    /// Takes each score with the number of players who have it, best first. Equal scores share the
    /// best of their places.
    pub fn of(counts: &[(i64, i64)]) -> Self {
        let players: i64 = counts.iter().map(|(_, players)| players).sum();
        let mut steps: Vec<(i64, i64)> = Vec::new();
        let mut ahead = 0;
        for &(score, count) in counts {
            let points = MOST - (MOST - FEWEST) * ahead / (players - 1).max(1);
            steps.pop_if(|(_, earlier)| *earlier == points);
            steps.push((score, points));
            ahead += count;
        }
        Self(steps)
    }

    pub fn points(&self, score: i64) -> i64 {
        let step = self.0.iter().find(|&&(lowest, _)| score >= lowest);
        step.map_or(FEWEST, |&(_, points)| points)
    }
}

/// Takes the points of each contest. A game counts once, in the better of its languages.
pub fn total<'a>(points: impl IntoIterator<Item = (&'a str, i64)>) -> i64 {
    let mut by_game = BTreeMap::new();
    for (contest_id, points) in points {
        let game = match contest_id {
            "semantle-daily" => "doantu-daily",
            _ => contest_id.split('.').next().unwrap_or_default(),
        };
        let best = by_game.entry(game).or_insert(points);
        *best = points.max(*best);
    }
    by_game.values().sum()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    #[test]
    fn a_game_counts_once() {
        let points = [
            ("letters.en", 40),
            ("letters.vi", 70),
            ("define", 10),
            ("doantu-daily", 55),
            ("semantle-daily", 20),
        ];
        assert_eq!(total(points), 135);
    }

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn points_fall_evenly_from_the_first_place_to_the_last(scores in prop::collection::vec(0..300i64, 1..400)) {
            let mut counts = BTreeMap::new();
            for &score in &scores {
                *counts.entry(score).or_default() += 1;
            }
            let scale = Scale::of(&Vec::from_iter(counts.into_iter().rev()));
            prop_assert!(scale.0.len() <= 91);
            for &score in &scores {
                let ahead = scores.iter().filter(|&&other| other > score).count() as f64;
                let expected = 100.0 - 90.0 * ahead / (scores.len() as f64 - 1.0).max(1.0);
                prop_assert_eq!(scale.points(score), (expected - 1e-9).ceil() as i64);
            }
        }
    }
}
