//! Whether a board slows down when all of its scores differ.

use std::time::{Duration, Instant};

use futures::StreamExt;
use wordhall_proto::leaderboard::v1::{Combine, Order};

use crate::support::{Hall, grpc};

const ENTRIES: i64 = 100_000;
const TIED_SCORES: i64 = 50;
const TIMED_WRITES: i64 = 3000;
const READS: usize = 5;
/// Longer than a copy of a board is trusted.
const READ_EVERY: Duration = Duration::from_millis(5100);

pub async fn compare(mut hall: Hall) {
    hall.resume().await;
    println!("\nscores    write: median       p99     worst   a read every 5 s");
    for (contest, scores) in [("tied", TIED_SCORES), ("distinct", i64::MAX)] {
        fill(&hall, contest, ENTRIES, scores).await;
        let mut client = hall.leaderboard();
        let mut writes = Vec::new();
        for number in ENTRIES..ENTRIES + TIMED_WRITES {
            let result = grpc::result(&player_id(number), contest, "key", score(number) % scores);
            let started = Instant::now();
            client.record_result(result).await.unwrap();
            writes.push(started.elapsed());
        }
        let mut reads = Vec::new();
        for _ in 0..READS {
            tokio::time::sleep(READ_EVERY).await;
            let started = Instant::now();
            hall.get(&format!("/api/leaderboards/{contest}.today"))
                .await
                .ok();
            reads.push(started.elapsed());
        }
        writes.sort();
        reads.sort();
        let [median, p99, worst] =
            [50, 99, 100].map(|percent| writes[(writes.len() - 1) * percent / 100]);
        println!(
            "{contest:9} {median:13.1?} {p99:9.1?} {worst:9.1?} {:18.1?}",
            reads[READS / 2]
        );
    }
}

/// Makes a contest whose boards have this many entries, with at most `scores` different scores.
pub async fn fill(hall: &Hall, contest: &str, entries: i64, scores: i64) {
    let mut client = hall.leaderboard();
    let rules = grpc::contest(contest, Order::High, Combine::Best);
    client.put_contest(rules).await.unwrap();
    let record = |number: i64| {
        let mut client = client.clone();
        let result = grpc::result(&player_id(number), contest, "key", score(number) % scores);
        async move { drop(client.record_result(result).await.unwrap()) }
    };
    futures::stream::iter(0..entries)
        .for_each_concurrent(200, record)
        .await;
}

pub fn player_id(number: i64) -> String {
    format!("p{number:06}")
}

/// They all differ, and come in no order.
fn score(number: i64) -> i64 {
    number * 7919 % 1_000_003
}
