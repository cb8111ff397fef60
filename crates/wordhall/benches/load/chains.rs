//! Moves of Nối từ, one at a time.

use std::time::{Duration, Instant};

use crate::support::chains::{Talker, last_syllable, starting_with};
use crate::support::{Player, Value, json};
use crate::workloads::Bench;

const TIMED_MOVES: usize = 100;

pub async fn growth(bench: &Bench) {
    let players = [
        bench.hall.player("Lan").await,
        bench.hall.player("Minh").await,
    ];
    let mut short = Vec::new();
    for _ in 0..TIMED_MOVES {
        short.extend(chain_of(&players, 5).await.pop());
    }
    println!(
        "A move of Nối từ after 5 words: {:.1?} (median)",
        median(short)
    );
    // A reply lists the latest 100 words, so it grows until there are that many.
    let long = chain_of(&players, 5000 + TIMED_MOVES).await;
    for length in [100, 5000] {
        let time = median(long[length..][..TIMED_MOVES].to_vec());
        println!("A move of Nối từ after {length} words: {time:.1?} (median)");
    }

    let mut replies = Vec::new();
    while replies.len() < TIMED_MOVES {
        let (room, mut chain) = open(&players[0], json!({"level": "hard"})).await;
        for _ in 0..5 {
            let words = starting_with(chain["nextSyllable"].as_str().unwrap()).iter();
            let best = words.max_by_key(|(word, _)| starting_with(last_syllable(word)).len());
            let (time, reply) = timed(&players[0], &room, &best.unwrap().0).await;
            chain = reply["chain"].clone();
            if reply["outcome"] != "accepted" || chain["status"] != "playing" {
                break;
            }
            replies.push(time);
        }
    }
    println!(
        "A move with the hard computer's reply: {:.1?} (median)",
        median(replies)
    );
}

/// The time of each move.
async fn chain_of(players: &[Player; 2], moves: usize) -> Vec<Duration> {
    let mut word = "học sinh".to_owned();
    let (room, _) = open(&players[0], json!({ "word": word })).await;
    let mut talker = Talker::default();
    let mut times = Vec::new();
    for player in players.iter().cycle().take(moves) {
        word = talker.after(&word);
        let (time, reply) = timed(player, &room, &word).await;
        assert_eq!(reply["outcome"], "accepted", "{word}");
        times.push(time);
    }
    times
}

async fn open(player: &Player, body: Value) -> (String, Value) {
    let made = player.post("/api/noitu/rooms", body).await.expect(201);
    let room = format!("/api/noitu/rooms/{}", made["code"].as_str().unwrap());
    let chain = player.get(&room).await.ok();
    (room, chain)
}

async fn timed(player: &Player, room: &str, word: &str) -> (Duration, Value) {
    let started = Instant::now();
    let reply = player
        .post(&format!("{room}/play"), json!({ "word": word }))
        .await;
    (started.elapsed(), reply.ok())
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
