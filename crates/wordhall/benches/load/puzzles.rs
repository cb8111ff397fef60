//! First guesses in Define, Letters and Groups, and the review at the end of Letters.

use std::time::Instant;

use crate::driver::{Tally, drive, post};
use crate::support::json;
use crate::workloads::Bench;

/// Each player makes this many wrong guesses, which ends none of the games.
const GUESSES: usize = 3;
const WORDS: [&str; 6] = ["fjord", "nymph", "waltz", "vixen", "gawky", "quips"];

pub async fn guesses(bench: &Bench, game: &str) -> Tally {
    let tokens = bench.new_players(bench.players_needed()).await;
    let scout = bench.hall.player("Scout").await;
    let page = if game == "define" { "today" } else { "daily" };
    let play = scout.get(&format!("/api/{game}/{page}")).await.ok();
    let body = |number: usize| match game {
        "define" => json!({"wordId": play["wordId"], "guess": WORDS[number]}),
        "letters" => json!({"word": WORDS[number]}),
        _ => json!({"words": play["words"].as_array().unwrap()[4 * number..][..4]}),
    };
    let bodies = [0, 1, 2].map(|number| body(number).to_string());
    let path = if game == "define" {
        "/api/define/guess".into()
    } else {
        format!("/api/{game}/daily/guess")
    };
    let plan = bench.timed();
    let connections = plan.connections;
    let request = |number: usize| {
        let (turn, connection) = (number / connections, number % connections);
        let token = tokens.get(turn / GUESSES * connections + connection)?;
        Some(post(&path, token, &bodies[turn % GUESSES]))
    };
    drive(plan, request, |_, reply| {
        reply.contains("\"playing\"") && !reply.contains("already_guessed")
    })
    .await
}

/// Six guesses that learn little leave the review the most to do.
pub async fn reviews(bench: &Bench) {
    let vietnamese = [
        "gia đình",
        "học sinh",
        "anh hùng",
        "ban công",
        "anh trai",
        "bán hàng",
    ];
    for (language, words) in [("en", WORDS), ("vi", vietnamese)] {
        let player = bench.hall.player("Reviewer").await;
        for word in words {
            player
                .post(
                    "/api/letters/daily/guess",
                    json!({"word": word, "language": language}),
                )
                .await;
        }
        let mut times = Vec::new();
        for _ in 0..21 {
            let started = Instant::now();
            let play = player
                .get(&format!("/api/letters/daily?language={language}"))
                .await
                .ok();
            times.push(started.elapsed());
            assert!(play["guesses"][0]["left"].is_number());
        }
        times.sort();
        println!(
            "An ending of Letters in {language}, with its review: {:.1?} (median), {:.1?} at most",
            times[10], times[20]
        );
    }
}
