use std::collections::{HashMap, HashSet};

use jiff::ToSpan;
use jiff::civil::Date;

/// Days for which a word rests, so that the end of one cycle cannot meet the start of the next.
const REST_DAYS: usize = 30;

#[derive(Debug, Clone, Copy)]
pub struct Candidate<'a> {
    pub word: &'a str,
    /// The operator's own puzzles go first, since the shipped ones are public.
    pub imported: bool,
}

/// The next word of a schedule that never runs out: every word once a cycle, each cycle in its own
/// order.
///
/// `history` holds the words so far, oldest first, each with whether an operator chose it.
/// `reserved` holds those chosen for later days. `order` is a secret sort key for a word in a
/// cycle.
pub fn next_puzzle<'a>(
    candidates: &[Candidate<'a>],
    history: &[(String, bool)],
    reserved: &[&str],
    order: impl Fn(&str, usize) -> u64,
) -> Option<&'a str> {
    let known: HashSet<&str> = candidates.iter().map(|candidate| candidate.word).collect();
    // Replaying the cycles, and not counting uses, lets a late import join the current one without
    // hogging it.
    let mut cycle = 0;
    let mut used = HashSet::new();
    let mut last_day = HashMap::new();
    for (day, (word, was_chosen)) in history
        .iter()
        .enumerate()
        .filter(|(_, (word, _))| known.contains(word.as_str()))
    {
        last_day.insert(word.as_str(), day);
        if !used.insert(word.as_str()) && !was_chosen {
            cycle += 1;
            used = HashSet::from([word.as_str()]);
        }
    }
    let rest = REST_DAYS.min(known.len() / 2);
    let is_resting = |word| {
        reserved.contains(&word)
            || last_day
                .get(word)
                .is_some_and(|day| day + rest >= history.len())
    };
    let rank = |candidate: &&Candidate<'a>| {
        (
            is_resting(candidate.word),
            used.contains(candidate.word),
            !candidate.imported,
            order(candidate.word, cycle),
        )
    };
    candidates
        .iter()
        .min_by_key(rank)
        .map(|candidate| candidate.word)
}

/// The latest day within a year before `date` that has `word`.
pub fn last_use(days: &[(Date, String)], date: Date, word: &str) -> Option<Date> {
    let past_year = date.saturating_sub(1.year())..date;
    let uses = days
        .iter()
        .filter(|(day, used)| used == word && past_year.contains(day));
    uses.map(|(day, _)| *day).max()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::SplitMix64;

    /// The days that follow `start`, among twenty words of which one is imported.
    fn days_after(start: &[(&str, bool)], count: usize) -> Vec<String> {
        let words: Vec<String> = (0..20).map(|number| number.to_string()).collect();
        let candidates: Vec<_> = words
            .iter()
            .map(|word| Candidate {
                word,
                imported: word == "7",
            })
            .collect();
        let order = |word: &str, cycle: usize| {
            SplitMix64::new(word.parse::<u64>().unwrap() * 100 + cycle as u64).below(1 << 30) as u64
        };
        let mut history = Vec::from_iter(
            start
                .iter()
                .map(|&(word, was_chosen)| (word.to_owned(), was_chosen)),
        );
        for _ in 0..count {
            history.push((
                next_puzzle(&candidates, &history, &[], order)
                    .unwrap()
                    .to_owned(),
                false,
            ));
        }
        history
            .into_iter()
            .skip(start.len())
            .map(|(word, _)| word)
            .collect()
    }

    #[test]
    fn every_cycle_uses_every_word_once_and_no_word_returns_at_once() {
        let days = days_after(&[], 100);
        let distinct = |days: &[String]| days.iter().collect::<HashSet<_>>().len() == days.len();
        assert_eq!(days[0], "7");
        assert!(days.chunks(20).all(distinct) && days.windows(11).all(distinct));
        assert_ne!(days[..20], days[20..40]);
    }

    #[test]
    fn a_word_that_an_operator_chooses_again_starts_no_new_cycle() {
        let days = days_after(&[("7", false), ("1", false), ("1", true)], 18);
        assert!(!days.contains(&"7".into()), "{days:?}");
    }
}
