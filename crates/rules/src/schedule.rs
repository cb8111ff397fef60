//! Deals puzzles to days: every puzzle once a cycle, and each cycle in an order of its own.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use jiff::ToSpan;
use jiff::civil::Date;

/// Days for which a puzzle rests, so that the end of one cycle cannot meet the start of the next.
const REST_DAYS: usize = 30;

/// The puzzle that a day has.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Slot {
    pub puzzle_id: String,
    /// An editor chose it for this day.
    pub is_chosen: bool,
}

#[derive(Debug, Clone, Copy)]
pub struct Candidate<'a> {
    pub id: &'a str,
    /// The operator's own puzzles go first, since the shipped ones are public.
    pub is_own: bool,
}

/// Gives each of `dates` that has no puzzle one of the `candidates`, and changes no other day.
/// `order` is a secret sort key for a puzzle in a cycle.
pub fn deal(
    days: &mut BTreeMap<Date, Slot>,
    dates: impl Iterator<Item = Date>,
    candidates: &[Candidate],
    order: impl Fn(&str, usize) -> u64,
) {
    let mut deck = Deck::new(candidates, days.values());
    let all_dates: BTreeSet<Date> = days.keys().copied().chain(dates).collect();
    for date in all_dates {
        if let Some(slot) = days.get(&date) {
            deck.pass(slot);
        } else if let Some(id) = deck.draw(&order) {
            let slot = Slot {
                puzzle_id: id.into(),
                is_chosen: false,
            };
            deck.pass(&slot);
            days.insert(date, slot);
        }
    }
}

/// The latest day within a year before `date` that has the same puzzle.
pub fn last_use(days: &BTreeMap<Date, Slot>, date: Date, puzzle_id: &str) -> Option<Date> {
    let mut past_year = days.range(date.saturating_sub(1.year())..date);
    let found = past_year.rfind(|(_, slot)| slot.puzzle_id == puzzle_id);
    found.map(|(&day, _)| day)
}

/// The candidates, as they stand after some days.
struct Deck<'a> {
    cards: Vec<Card<'a>>,
    index_of: HashMap<&'a str, usize>,
    days_passed: usize,
    cycle: usize,
}

struct Card<'a> {
    candidate: Candidate<'a>,
    is_used_in_cycle: bool,
    last_day: Option<usize>,
    later_days: usize,
    /// Its sort key in this cycle, once that has been needed.
    order: Option<u64>,
}

impl<'a> Deck<'a> {
    fn new<'b>(candidates: &[Candidate<'a>], slots: impl Iterator<Item = &'b Slot>) -> Self {
        let card = |&candidate| Card {
            candidate,
            is_used_in_cycle: false,
            last_day: None,
            later_days: 0,
            order: None,
        };
        let mut deck = Self {
            cards: candidates.iter().map(card).collect(),
            index_of: candidates.iter().map(|it| it.id).zip(0..).collect(),
            days_passed: 0,
            cycle: 0,
        };
        for slot in slots {
            if let Some(&index) = deck.index_of.get(&*slot.puzzle_id) {
                deck.cards[index].later_days += 1;
            }
        }
        deck
    }

    /// Replaying the cycles, and not counting uses, lets a late import join the current one without
    /// hogging it.
    fn pass(&mut self, slot: &Slot) {
        if let Some(&index) = self.index_of.get(&*slot.puzzle_id) {
            if self.cards[index].is_used_in_cycle && !slot.is_chosen {
                self.begin_cycle();
            }
            let card = &mut self.cards[index];
            card.is_used_in_cycle = true;
            card.last_day = Some(self.days_passed);
            card.later_days -= 1;
        }
        self.days_passed += 1;
    }

    fn begin_cycle(&mut self) {
        self.cycle += 1;
        for card in &mut self.cards {
            card.is_used_in_cycle = false;
            card.order = None;
        }
    }

    fn draw(&mut self, order: impl Fn(&str, usize) -> u64) -> Option<&'a str> {
        for card in &mut self.cards {
            card.order
                .get_or_insert_with(|| order(card.candidate.id, self.cycle));
        }
        let rest = REST_DAYS.min(self.cards.len() / 2);
        let rested_before = self.days_passed.saturating_sub(rest);
        let card = self.cards.iter_mut().min_by_key(|card| {
            let is_resting = card.last_day.is_some_and(|day| day >= rested_before);
            (
                is_resting || card.later_days > 0,
                card.is_used_in_cycle,
                !card.candidate.is_own,
                card.order,
            )
        })?;
        card.later_days += 1;
        Some(card.candidate.id)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::random::SplitMix64;

    fn date(number: usize) -> Date {
        jiff::civil::date(2031, 1, 1) + (number as i64).days()
    }

    /// The first `count` days, among twenty puzzles of which one is the operator's.
    fn dealt(given: &[(usize, &str, bool)], count: usize) -> Vec<String> {
        let ids: Vec<String> = (0..20).map(|number| number.to_string()).collect();
        let candidates = Vec::from_iter(ids.iter().map(|id| Candidate {
            id,
            is_own: id == "7",
        }));
        let order = |id: &str, cycle: usize| {
            SplitMix64::new(id.parse::<u64>().unwrap() * 100 + cycle as u64).below(1 << 30) as u64
        };
        let mut days = BTreeMap::from_iter(given.iter().map(|&(number, id, is_chosen)| {
            let puzzle_id = id.into();
            (
                date(number),
                Slot {
                    puzzle_id,
                    is_chosen,
                },
            )
        }));
        deal(&mut days, (0..count).map(date), &candidates, order);
        days.into_values().map(|slot| slot.puzzle_id).collect()
    }

    fn are_distinct(days: &[String]) -> bool {
        days.iter().collect::<HashSet<_>>().len() == days.len()
    }

    #[test]
    fn every_cycle_uses_every_puzzle_once_and_none_returns_at_once() {
        let days = dealt(&[], 100);
        assert_eq!(days[0], "7");
        assert!(days.chunks(20).all(are_distinct) && days.windows(11).all(are_distinct));
        assert_ne!(days[..20], days[20..40]);
    }

    #[test]
    fn a_puzzle_that_an_editor_chooses_again_starts_no_new_cycle() {
        let days = dealt(&[(0, "7", false), (1, "1", false), (2, "1", true)], 21);
        assert!(!days[3..].contains(&"7".into()), "{days:?}");
    }

    #[test]
    fn gaps_get_puzzles_that_no_other_day_has() {
        for seed in 0..50 {
            let mut random = SplitMix64::new(seed);
            let whole = dealt(&[], 15);
            let kept = (0..15).filter(|_| random.below(3) > 0);
            let kept = Vec::from_iter(kept.map(|day| (day, whole[14 - day].as_str(), false)));
            let days = dealt(&kept, 15);
            assert!(are_distinct(&days), "{days:?}");
            assert!(kept.iter().all(|&(day, id, _)| days[day] == id));
        }
    }
}
