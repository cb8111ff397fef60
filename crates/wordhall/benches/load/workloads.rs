//! What is sent, and what makes a reply correct.

use std::cell::RefCell;
use std::time::Duration;

use clap::ValueEnum;
use wordhall_dictionary::Edition;
use wordhall_packs::VectorPack;
use wordhall_packs::language::COMMON_LEVEL;
use wordhall_packs::vectors::Class;
use wordhall_rules::random::SplitMix64;
use wordhall_rules::snake::Challenge;

use crate::driver::{Plan, Tally, drive, get, post};
use crate::support::words::{ENGLISH, ENGLISH_VECTORS, VIETNAMESE, neighbor, submission};
use crate::support::{Hall, Value, json};

const CONNECTIONS: usize = 32;
/// A prime, so that it shares no factor with the number of players.
const WORDS_GUESSED: usize = 29_881;
const RANKED_PLAYERS: usize = 3000;
/// Enough new players for the fastest run. If they do run out, the run ends early and its rate
/// still holds.
const NEW_PLAYERS_A_SECOND: usize = 10_000;
/// For one game, which ends early if its snake is trapped.
const WORDS_TRIED: usize = 200;
const BONUS_ATTEMPTS: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, ValueEnum)]
pub enum Workload {
    Top,
    TopSignedIn,
    AroundMe,
    Rank,
    DeepPage,
    Write,
    Doantu,
    /// A guess at the daily word. A build that has none guesses in endless rounds
    Daily,
    /// An endless guess in English
    Semantle,
    Define,
    Letters,
    Groups,
    Bonus,
    Similarity,
    Neighbors,
}

pub struct Bench {
    pub hall: Hall,
    /// The path of the board that is read.
    pub board: String,
    pub entries: usize,
    pub duration: Duration,
    phow2sim: String,
    challenge: Value,
    /// It draws the words of games, so no two are the same.
    random: RefCell<SplitMix64>,
    /// Tokens of players from all over the board.
    ranked: Vec<String>,
    /// Percent-encoded.
    words: Vec<String>,
}

impl Bench {
    pub async fn new(hall: Hall, phow2sim: String, duration: Duration) -> Self {
        let challenge = hall.get("/api/challenge/today").await.ok();
        let encode =
            |row| form_urlencoded::byte_serialize(VIETNAMESE.spelling(row).as_bytes()).collect();
        let words = (0..VIETNAMESE.word_count()).map(encode).collect();
        Self {
            challenge,
            random: SplitMix64::new(1).into(),
            words,
            hall,
            board: "/api/leaderboards/challenge.en.today".into(),
            entries: 0,
            duration,
            phow2sim,
            ranked: Vec::new(),
        }
    }

    pub async fn fill(&mut self, entries: usize) {
        let tokens = self.new_players(entries.saturating_sub(self.entries)).await;
        assert_eq!(
            self.submit(&tokens, self.setup()).await.correct(),
            tokens.len()
        );
        self.ranked.extend(
            tokens
                .iter()
                .step_by(tokens.len().div_ceil(RANKED_PLAYERS).max(1))
                .cloned(),
        );
        self.entries += tokens.len();
    }

    pub async fn run(&mut self, workload: Workload) -> Tally {
        let ranked = |number| self.ranked[scatter(number, self.ranked.len())].as_str();
        let word = |number| &self.words[scatter(number, self.words.len())];
        let total = format!("\"total\":{},", self.entries);
        let has_ten_rows = |body: &str| {
            body.matches("\"rank\"").count() == 10 && body.contains(total.trim_end_matches(','))
        };
        let timed = self.timed();
        let protocol = Plan {
            address: &self.phow2sim,
            ..self.timed()
        };
        match workload {
            Workload::Top => {
                let expected = self.hall.get(&self.board).await.ok();
                let checked = RefCell::new(String::new());
                let is_top = |_, body: &str| {
                    let is_same = *checked.borrow() == body;
                    is_same
                        || (serde_json::from_str::<Value>(body).unwrap() == expected)
                            .then(|| checked.replace(body.into()))
                            .is_some()
                };
                drive(timed, |_| Some(get(&self.board, "")), is_top).await
            }
            Workload::TopSignedIn => {
                drive(
                    timed,
                    |number| Some(get(&self.board, ranked(number))),
                    |_, body| has_ten_rows(body),
                )
                .await
            }
            Workload::AroundMe => {
                let path = format!("{}?around=me", self.board);
                drive(
                    timed,
                    |number| Some(get(&path, ranked(number))),
                    |_, body| has_ten_rows(body) && body.contains("\"isMe\":true"),
                )
                .await
            }
            Workload::Rank => {
                drive(
                    timed,
                    |number| Some(get("/api/challenge/today", ranked(number))),
                    |_, body| body.contains("\"rank\":"),
                )
                .await
            }
            Workload::DeepPage => {
                let paths = self.deep_pages().await;
                drive(
                    timed,
                    |number| Some(get(&paths[scatter(number, paths.len())], "")),
                    |_, body| has_ten_rows(body),
                )
                .await
            }
            Workload::Write => {
                let tokens = self.new_players(self.players_needed()).await;
                let tally = self.submit(&tokens, timed).await;
                self.entries += tally.correct();
                tally
            }
            Workload::Doantu => self.guess("/api/doantu/guess", &VIETNAMESE).await,
            Workload::Daily if self.hall.get("/api/doantu/daily").await.status == 404 => {
                self.guess("/api/doantu/guess", &VIETNAMESE).await
            }
            Workload::Daily => self.guess("/api/doantu/daily/guess", &VIETNAMESE).await,
            Workload::Define => crate::puzzles::guesses(self, "define").await,
            Workload::Letters => crate::puzzles::guesses(self, "letters").await,
            Workload::Groups => crate::puzzles::guesses(self, "groups").await,
            Workload::Semantle => self.guess("/api/semantle/guess", &ENGLISH_VECTORS).await,
            Workload::Bonus => self.bonus().await,
            Workload::Similarity => {
                let ask = |number: usize| {
                    Some(get(
                        &format!(
                            "/similarity?a={}&b={}",
                            word(2 * number),
                            word(2 * number + 1)
                        ),
                        "",
                    ))
                };
                drive(protocol, ask, |_, body| {
                    body.contains("\"in_vocab_a\":true,\"in_vocab_b\":true")
                })
                .await
            }
            Workload::Neighbors => {
                let ask = |number| {
                    Some(get(
                        &format!("/neighbors?word={}&topn=100", word(number)),
                        "",
                    ))
                };
                drive(protocol, ask, |_, body| {
                    body.bytes().filter(|&byte| byte == b'{').count() == 101
                })
                .await
            }
        }
    }

    pub fn timed(&self) -> Plan<'_> {
        Plan {
            address: &self.hall.address,
            connections: CONNECTIONS,
            duration: self.duration,
            rate: None,
        }
    }

    /// Returns their tokens.
    pub async fn new_players(&self, count: usize) -> Vec<String> {
        let tokens = RefCell::new(Vec::new());
        let keep = |_, body: &str| {
            serde_json::from_str::<Value>(body).unwrap()["token"]
                .as_str()
                .map(|token| tokens.borrow_mut().push(token.into()))
                .is_some()
        };
        assert_eq!(
            drive(
                self.setup(),
                |number| (number < count).then(|| post("/api/players", "", "")),
                keep
            )
            .await
            .correct(),
            count
        );
        tokens.into_inner()
    }

    /// A reply is correct if it has the score that the rules give here, and a rank.
    pub async fn submit(&self, tokens: &[String], plan: Plan<'_>) -> Tally {
        let games = submissions(&self.challenge, tokens.len(), &mut self.random.borrow_mut());
        let request = |number: usize| {
            Some(post(
                "/api/challenge/submit",
                tokens.get(number)?,
                &games[number].0,
            ))
        };
        drive(plan, request, |number, body| {
            body.starts_with(&games[number].1)
        })
        .await
    }

    /// The servers' resident memory, with the pages that they share counted once.
    pub fn megabytes(&self) -> u64 {
        let processes = self.hall.processes.iter();
        processes.map(|process| process.megabytes("Pss")).sum()
    }

    pub fn setup(&self) -> Plan<'_> {
        Plan {
            connections: 8 * CONNECTIONS,
            duration: Duration::MAX,
            ..self.timed()
        }
    }

    pub fn players_needed(&self) -> usize {
        NEW_PLAYERS_A_SECOND * self.duration.as_secs() as usize
    }

    /// Pages that start in the lower half of the board.
    async fn deep_pages(&self) -> Vec<String> {
        let mut paths = Vec::new();
        for token in self.ranked.iter().step_by(4) {
            let page = self
                .hall
                .with("authorization", &format!("Bearer {token}"))
                .get(&format!("{}?around=me", self.board))
                .await
                .ok();
            let is_deep = (self.entries / 2..self.entries * 99 / 100)
                .contains(&(page["entries"][0]["rank"].as_u64().unwrap() as usize));
            paths.extend(
                page["nextCursor"]
                    .as_str()
                    .filter(|_| is_deep)
                    .map(|cursor| format!("{}?cursor={cursor}", self.board)),
            );
        }
        paths
    }

    async fn guess(&self, path: &str, pack: &VectorPack) -> Tally {
        let tokens = self.new_players(RANKED_PLAYERS).await;
        // No target, and never the same word twice for a player.
        let rows = (1000..pack.word_count()).filter(|&row| pack.class(row) == Class::Ordinary);
        let rows = Vec::from_iter(rows.take(WORDS_GUESSED));
        let body =
            |number: usize| json!({"word": pack.spelling(rows[number % rows.len()])}).to_string();
        let guess = |number: usize| Some(post(path, &tokens[number % tokens.len()], &body(number)));
        drive(self.timed(), guess, |_, body| {
            // A form of the target still wins, as `killing` does for `kill`.
            body.starts_with("{\"outcome\":\"scored\"")
                || body.starts_with("{\"outcome\":\"solved\"")
        })
        .await
    }

    /// Each player wins at once, and then one connection plays their five attempts.
    async fn bonus(&self) -> Tally {
        let tokens = self
            .new_players(self.players_needed() / BONUS_ATTEMPTS)
            .await;
        let answer = self.hall.answer();
        let word_id = self.hall.player("Scout").await.define(&[]).await["game"]["wordId"].clone();
        let win = json!({"wordId": word_id, "guess": answer}).to_string();
        let won = drive(
            self.setup(),
            |number| Some(post("/api/define/guess", tokens.get(number)?, &win)),
            |_, body| body.contains("\"won\""),
        );
        assert_eq!(won.await.correct(), tokens.len());
        self.hall.settle().await;
        let attempt = |number: usize| {
            let turn = number / CONNECTIONS;
            let connection = number % CONNECTIONS;
            let token = tokens.get(turn / BONUS_ATTEMPTS * CONNECTIONS + connection)?;
            let attempt = turn % BONUS_ATTEMPTS + 1;
            let player = token.split('.').next()?;
            let guess = neighbor(&answer, attempt as i32);
            let body = format!(
                r#"{{"wordId":{word_id},"playerId":"{player}","attemptNumber":{attempt},"guess":"{guess}"}}"#
            );
            Some(post("/api/bonus/check-guess", token, &body))
        };
        drive(self.timed(), attempt, |_, body| {
            body.contains("\"points\":100")
        })
        .await
    }
}

fn scatter(number: usize, bound: usize) -> usize {
    SplitMix64::new(number as u64).below(bound)
}

/// Games of twelve common words: each request's body, and how its reply starts.
fn submissions(challenge: &Value, count: usize, random: &mut SplitMix64) -> Vec<(String, String)> {
    let common: Vec<&str> = ENGLISH
        .words()
        .filter(|word| word.facts.level <= COMMON_LEVEL)
        .map(|word| word.spelling)
        .collect();
    let edition = Edition::new(ENGLISH.clone(), Vec::new());
    let play = |_| {
        let mut game = Challenge::new(challenge["seed"].as_str().unwrap().parse().unwrap());
        let mut history = Vec::new();
        for _ in 0..WORDS_TRIED {
            if game.is_over() {
                break;
            }
            let word = common[random.below(common.len())];
            let mut next = game.clone();
            if next.play(&edition.look_up(word).into()).is_ok() && next.lives > 0 {
                history.push(word);
                game = next;
            }
        }
        (
            submission(challenge["date"].as_str().unwrap(), "ABC", &history).to_string(),
            format!("{{\"score\":{},\"rank\":", game.score),
        )
    };
    (0..count).map(play).collect()
}
