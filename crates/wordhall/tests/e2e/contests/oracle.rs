//! What the boards should show, worked out the plain way from what the server acknowledged.

use std::collections::{BTreeMap, HashMap, HashSet};

/// A Sunday, the Monday after it, and the first of a month: each with its week and its month.
pub const DAYS: [[&str; 3]; 3] = [
    ["2031-03-30", "2031-W13", "2031-03"],
    ["2031-03-31", "2031-W14", "2031-03"],
    ["2031-04-01", "2031-W14", "2031-04"],
];

#[derive(Debug, Clone, Default)]
pub struct Acknowledged {
    pub player: String,
    pub contest: &'static str,
    pub key: String,
    /// An index into `DAYS`.
    pub day: usize,
    pub score: Option<i64>,
    pub played_at: i64,
    pub reached_at: i64,
    pub chat: Option<i64>,
    pub initials: Option<String>,
    pub is_removed: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub struct ExpectedRow {
    pub player: String,
    pub name: String,
    pub score: i64,
    pub rank: i64,
}

#[derive(Default)]
pub struct Oracle {
    pub results: Vec<Acknowledged>,
    pub names: HashMap<String, String>,
    pub banned: HashSet<String>,
    pub erased: HashSet<String>,
    merged_into: HashMap<String, String>,
    moved_chats: HashMap<i64, i64>,
}

impl Acknowledged {
    pub fn boards(&self) -> Vec<String> {
        let [day, week, month] = DAYS[self.day];
        let periods = match self.contest {
            "define" => vec![day],
            "doantu" => vec![week, month, "all"],
            _ => vec![day, week, month, "all"],
        };
        let mut scopes = vec![self.contest.to_owned()];
        scopes.extend(self.chat.map(|chat| format!("{}.chat{chat}", self.contest)));
        let of_scope = |scope: &String| {
            Vec::from_iter(periods.iter().map(|period| format!("{scope}.{period}")))
        };
        scopes.iter().flat_map(of_scope).collect()
    }
}

impl Oracle {
    pub fn current_id(&self, player: &str) -> String {
        match self.merged_into.get(player) {
            Some(kept) => self.current_id(kept),
            None => player.into(),
        }
    }

    pub fn find(&self, player: &str, contest: &str, key: &str) -> Option<usize> {
        let player = self.current_id(player);
        self.results.iter().position(|result| {
            result.player == player && result.contest == contest && result.key == key
        })
    }

    /// A key that is known counts once, unless this is a revision of its result.
    pub fn record(&mut self, mut result: Acknowledged, is_revision: bool) {
        result.player = self.current_id(&result.player);
        result.chat = result
            .chat
            .map(|chat| *self.moved_chats.get(&chat).unwrap_or(&chat));
        match self.find(&result.player, result.contest, &result.key) {
            _ if self.erased.contains(&result.player) => {}
            Some(index) if is_revision => {
                result.is_removed = self.results[index].is_removed;
                self.results[index] = result;
            }
            Some(_) => {}
            None => self.results.push(result),
        }
    }

    pub fn link(&mut self, merged: &str, kept: &str) {
        self.merged_into.insert(merged.into(), kept.into());
        let mut all = std::mem::take(&mut self.results);
        all.sort_by_key(|result| result.played_at);
        for result in all {
            self.record(result, false);
        }
    }

    pub fn erase(&mut self, player: &str) {
        self.erased.insert(player.into());
        self.results.retain(|result| result.player != player);
    }

    pub fn move_chat(&mut self, from: i64, to: i64) {
        self.moved_chats.insert(from, to);
        for result in self
            .results
            .iter_mut()
            .filter(|result| result.chat == Some(from))
        {
            result.chat = Some(to);
        }
    }

    /// Strikes the results behind a row, and returns how many there were. Define and its bonus
    /// round are one game, and go together.
    pub fn remove(&mut self, board: &String, player: &str) -> usize {
        let game = |result: &Acknowledged| {
            (
                result.contest.replace("bonus", "define"),
                result.key.clone(),
            )
        };
        let mut own: Vec<_> = self
            .results
            .iter_mut()
            .filter(|result| result.player == player)
            .collect();
        let games: Vec<_> = (own.iter())
            .filter(|result| {
                result.score.is_some() && !result.is_removed && result.boards().contains(board)
            })
            .map(|result| game(result))
            .collect();
        for result in own
            .iter_mut()
            .filter(|result| games.contains(&game(result)))
        {
            result.is_removed = true;
        }
        games.len()
    }

    pub fn board(&self, board: &String) -> Vec<ExpectedRow> {
        let mut by_player = BTreeMap::<&String, Vec<&Acknowledged>>::new();
        for result in &self.results {
            let counts = result.score.is_some()
                && !result.is_removed
                && !self.banned.contains(&result.player);
            if counts && result.boards().contains(board) {
                by_player.entry(&result.player).or_default().push(result);
            }
        }
        let sign = if board.starts_with("low-") { 1 } else { -1 };
        let mut rows = Vec::new();
        for (player, results) in by_player {
            let scores = results
                .iter()
                .map(|result| (sign * result.score.unwrap(), result.reached_at));
            let (sort, reached_at) = if board.contains("-best") {
                scores.min().unwrap()
            } else {
                scores.fold((0, 0), |(sum, latest), (score, at)| {
                    (sum + score, latest.max(at))
                })
            };
            let is_daily = board.ends_with(DAYS[results[0].day][0]);
            let initials = results[0].initials.clone().filter(|_| is_daily);
            let name = initials.unwrap_or(self.names.get(player).unwrap_or(player).clone());
            rows.push((sort, reached_at, player.clone(), name));
        }
        rows.sort();
        let row = |(sort, _, player, name): (i64, i64, String, String)| ExpectedRow {
            player,
            name,
            score: sign * sort,
            rank: 1 + rows.iter().filter(|other| other.0 < sort).count() as i64,
        };
        rows.iter().cloned().map(row).collect()
    }
}
