//! Which letters turn the snake, in a language that is not written in Latin letters.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use wordhall_text::base_letters;

/// The letters that the rules know, each with its share of an English word list.
const ENGLISH: [(char, f64); 4] = [('u', 0.033), ('d', 0.034), ('l', 0.053), ('r', 0.07)];

/// The letters for up, down, left and right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Steering([char; 4]);

impl Steering {
    /// Letters as common as U, D, L and R are in English, so that the snake turns as often.
    /// `None` for a list in Latin letters, where those four steer.
    pub(super) fn choose(counts: &BTreeMap<char, u32>) -> Option<Self> {
        let total: u32 = counts.values().sum();
        let latin: u32 = counts.range('a'..='z').map(|(_, count)| count).sum();
        if latin * 2 >= total || counts.len() < ENGLISH.len() {
            return None;
        }
        let mut unused: Vec<(&char, &u32)> = counts.iter().collect();
        Some(Self(ENGLISH.map(|(_, share)| {
            let distance = |count: u32| f64::abs(f64::from(count) / f64::from(total) - share);
            unused.sort_by(|left, right| distance(*left.1).total_cmp(&distance(*right.1)));
            let (&letter, _) = unused.remove(0);
            letter
        })))
    }

    /// Spells the steering letters as the rules do, and hides any Latin ones that would steer too.
    pub fn translate(self, letters: &str) -> String {
        let translate = |letter: char| match self.0.iter().position(|&own| own == letter) {
            Some(index) => ENGLISH[index].0,
            None if ENGLISH.iter().any(|&(latin, _)| latin == letter) => {
                letter.to_ascii_uppercase()
            }
            None => letter,
        };
        letters.chars().map(translate).collect()
    }
}

impl FromStr for Steering {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let letters: Vec<char> = base_letters(&text.to_lowercase()).chars().collect();
        let is_new = |(index, letter): (usize, &char)| !letters[..index].contains(letter);
        match letters[..].try_into() {
            Ok(four) if letters.iter().enumerate().all(is_new) => Ok(Self(four)),
            _ => Err("give four different letters: up, down, left and right"),
        }
    }
}

impl fmt::Display for Steering {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&String::from_iter(self.0))
    }
}
