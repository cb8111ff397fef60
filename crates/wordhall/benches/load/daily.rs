//! Whether a daily guess slows down with the round's length, or with the day's solvers.

use crate::driver::{Plan, drive, post};
use crate::support::json;
use crate::support::words::never_daily;
use crate::workloads::Bench;

const PATH: &str = "/api/doantu/daily/guess";
const PLAYERS: usize = 40;
const GUESSES_TIMED: usize = 10;
const SOLVERS: usize = 50_000;

pub async fn growth(bench: &Bench) {
    println!("\nsolvers  guess 50, ms  guess 500, ms");
    time_long_rounds(bench, 0).await;
    let win = json!({"word": bench.hall.daily_word("doantu").await}).to_string();
    let tokens = bench.new_players(SOLVERS).await;
    let solve = |number| Some(post(PATH, tokens.get(number).map(String::as_str)?, &win));
    let solved = drive(bench.setup(), solve, |_, body| body.contains("\"solved\"")).await;
    bench.hall.settle().await;
    time_long_rounds(bench, solved.correct()).await;
}

async fn time_long_rounds(bench: &Bench, solvers: usize) {
    let tokens = bench.new_players(PLAYERS).await;
    let words = never_daily("doantu", 500 + GUESSES_TIMED);
    let median_ms = async |words: &[&str], connections| {
        let guess = |number: usize| {
            let body = json!({"word": words.get(number / PLAYERS)?}).to_string();
            Some(post(PATH, &tokens[number % PLAYERS], &body))
        };
        let plan = Plan {
            connections,
            ..bench.setup()
        };
        drive(plan, guess, |_, body| body.contains("\"position\""))
            .await
            .latency_ms(0.5)
    };
    median_ms(&words[..50], PLAYERS).await;
    let early = median_ms(&words[50..50 + GUESSES_TIMED], 1).await;
    median_ms(&words[50 + GUESSES_TIMED..500], PLAYERS).await;
    let late = median_ms(&words[500..], 1).await;
    println!("{solvers:7}  {early:12.2}  {late:13.2}");
}

/// Whether a room's guess slows down as the room fills.
pub async fn room_growth(bench: &Bench) {
    println!("\nroom's guess 40, ms  guess 4000, ms");
    let maker = bench.hall.player("Maker").await;
    let room = maker.post("/api/semantle/rooms", json!({"word": "elephant"}));
    let code = room.await.expect(201)["code"].take();
    let path = format!("/api/semantle/rooms/{}/guess", code.as_str().unwrap());
    let token = bench.new_players(1).await.remove(0);
    let words = never_daily("semantle", 4000 + GUESSES_TIMED);
    let median_ms = async |words: &[&str]| {
        let guess = |number: usize| {
            let body = json!({"word": words.get(number)?}).to_string();
            Some(post(&path, &token, &body))
        };
        let plan = Plan {
            connections: 1,
            ..bench.setup()
        };
        drive(plan, guess, |_, body| body.contains("\"position\""))
            .await
            .latency_ms(0.5)
    };
    median_ms(&words[..40]).await;
    let early = median_ms(&words[40..40 + GUESSES_TIMED]).await;
    median_ms(&words[40 + GUESSES_TIMED..4000]).await;
    let late = median_ms(&words[4000..]).await;
    println!("{early:19.2}  {late:14.2}");
}
