//! 5,000 live viewers of boards, leagues, duels and rooms: how soon each sees a move, and what they cost.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use tokio::io::AsyncReadExt;

use crate::driver::get;
use crate::interference::{open_stream, share_of_a_core};
use crate::support::words::never_daily;
use crate::support::{Client, Value, json};
use crate::workloads::Bench;

const ROUNDS: usize = 10;
const ROUND_TIME: Duration = Duration::from_secs(2);

/// The viewers of one stream.
struct Audience {
    /// When each last received an event.
    seen_at: Vec<Arc<Mutex<Instant>>>,
    /// Who changes the stream in each round, and how.
    moves: Vec<Move>,
}

enum Move {
    Submit {
        token: String,
    },
    Post {
        token: String,
        path: String,
        body: Value,
    },
}

pub async fn five_thousand(bench: &Bench) {
    let audiences = gather(bench).await;
    let mut delays = Vec::new();
    let cost = share_of_a_core(async {
        for round in 0..ROUNDS {
            let started = tokio::time::Instant::now();
            let mut moved = Vec::new();
            for audience in &audiences {
                if let Some(next) = audience.moves.get(round) {
                    moved.push((audience, Instant::now()));
                    make(bench, next).await;
                }
            }
            tokio::time::sleep_until(started + ROUND_TIME).await;
            for (audience, moved_at) in moved {
                let delay = |seen_at: &Arc<Mutex<Instant>>| {
                    seen_at
                        .lock()
                        .checked_duration_since(moved_at)
                        .unwrap_or(Duration::MAX)
                };
                delays.extend(audience.seen_at.iter().map(delay));
            }
        }
    })
    .await;
    delays.sort();
    println!(
        "\n{} viewers saw {} updates after {:.0?} (median) and {:.0?} at most, in {:.1}% of a core and {} MB.",
        audiences
            .iter()
            .map(|audience| audience.seen_at.len())
            .sum::<usize>(),
        delays.len(),
        delays[delays.len() / 2],
        delays[delays.len() - 1],
        100.0 * cost,
        bench.megabytes(),
    );
}

/// 2,000 on a board, 200 in each of 5 leagues, 20 in each of 50 rooms, and one in each of 1,000 duels.
/// In each round the board, the leagues and a fifth of the rooms change, and in the first 20 duels do.
async fn gather(bench: &Bench) -> Vec<Audience> {
    let mut crowd = Crowd {
        bench,
        audiences: Vec::new(),
        streams: 0,
    };
    let submissions = |tokens: &[String]| {
        tokens[..ROUNDS]
            .iter()
            .map(|token| Move::Submit {
                token: token.clone(),
            })
            .collect()
    };
    for _ in 0..5 {
        let members = bench.new_players(200).await;
        let league = signed_in(bench, &members[0])
            .post("/api/leagues", json!({"name": "Full"}))
            .await
            .expect(201);
        for token in &members {
            signed_in(bench, token)
                .post("/api/leagues/join", json!({"code": league["code"]}))
                .await
                .ok();
        }
        let path = format!(
            "{}/stream?league={}",
            bench.board,
            league["leagueId"].as_str().unwrap()
        );
        crowd.watch(&path, &members, submissions(&members)).await;
    }
    let submitters = bench.new_players(ROUNDS).await;
    crowd
        .watch(
            &format!("{}/stream", bench.board),
            &vec![String::new(); 2000],
            submissions(&submitters),
        )
        .await;
    for number in 0..50 {
        let players = bench.new_players(20).await;
        let room = signed_in(bench, &players[0])
            .post("/api/doantu/rooms", json!({}))
            .await
            .expect(201);
        let path = format!("/api/doantu/rooms/{}", room["code"].as_str().unwrap());
        let guess = |word| Move::Post {
            token: players[0].clone(),
            path: format!("{path}/guess"),
            body: json!({ "word": word }),
        };
        let guesses = never_daily("doantu", if number % 5 == 0 { ROUNDS } else { 0 });
        crowd
            .watch(
                &format!("{path}/stream"),
                &players,
                guesses.into_iter().map(guess).collect(),
            )
            .await;
    }
    for (number, token) in bench.new_players(1000).await.into_iter().enumerate() {
        let duel = signed_in(bench, &token)
            .post("/api/duels", json!({"level": "easy"}))
            .await
            .expect(201);
        let path = format!("/api/duels/{}", duel["duelId"].as_str().unwrap());
        let turn = Move::Post {
            token: token.clone(),
            path: format!("{path}/words"),
            body: json!({"turn": 1, "word": "cat"}),
        };
        crowd
            .watch(
                &format!("{path}/stream"),
                &[token],
                Vec::from_iter((number < 20).then_some(turn)),
            )
            .await;
    }
    crowd.audiences
}

struct Crowd<'a> {
    bench: &'a Bench,
    audiences: Vec<Audience>,
    streams: usize,
}

impl Crowd<'_> {
    async fn watch(&mut self, path: &str, tokens: &[String], moves: Vec<Move>) {
        let mut audience = Audience {
            seen_at: Vec::new(),
            moves,
        };
        for token in tokens {
            let mut connection = open_stream(self.bench, self.streams, get(path, token)).await;
            self.streams += 1;
            let seen_at = Arc::new(Mutex::new(Instant::now()));
            audience.seen_at.push(seen_at.clone());
            tokio::spawn(async move {
                let mut buffer = vec![0; 16_384];
                while let Ok(length @ 1..) = connection.read(&mut buffer).await {
                    // A comment that keeps the stream alive is shorter than any event.
                    if length > 32 {
                        *seen_at.lock() = Instant::now();
                    }
                }
            });
        }
        self.audiences.push(audience);
    }
}

fn signed_in(bench: &Bench, token: &str) -> Client {
    bench.hall.with("authorization", &format!("Bearer {token}"))
}

async fn make(bench: &Bench, next: &Move) {
    match next {
        Move::Submit { token } => {
            let plan = crate::driver::Plan {
                connections: 1,
                ..bench.setup()
            };
            assert_eq!(
                bench
                    .submit(std::slice::from_ref(token), plan)
                    .await
                    .correct(),
                1
            );
        }
        Move::Post { token, path, body } => {
            drop(signed_in(bench, token).post(path, body.clone()).await.ok())
        }
    }
}
