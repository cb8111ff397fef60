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
