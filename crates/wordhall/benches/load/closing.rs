//! What closing a day does to the moves that are made meanwhile.

use std::time::{Duration, Instant};

use futures::StreamExt;
use wordhall_proto::leaderboard::v1::RecordResultRequest;
use wordhall_runtime::sql::{Sql, query};

use crate::support::{Hall, TODAY, TOMORROW, grpc, json};

const PLAYERS: i64 = 100_000;

pub async fn a_full_day(mut hall: Hall) {
    hall.resume().await;
    let client = hall.leaderboard();
    let record = |number: i64| {
        let mut client = client.clone();
        let result = RecordResultRequest {
            date: TODAY.into(),
            ..grpc::result(
                &format!("p{number:06}"),
                "letters.en",
                TODAY,
                1 + number % 6,
            )
        };
        async move { drop(client.record_result(result).await.unwrap()) }
    };
    futures::stream::iter(0..PLAYERS)
        .for_each_concurrent(200, record)
        .await;
    // A real day's results reach the disk long before its close, and not in one burst during it.
    if let sql @ Sql::Postgres(_) = hall.database() {
        query("CHECKPOINT").run(&sql).await.unwrap();
    }

    hall.set_time(&format!("{TOMORROW}T00:00:01Z"));
    let mut before = Vec::new();
    for _ in 0..500 {
        before.push(one_move(&hall).await);
    }
    report("before the close", before);
    hall.close_today();
    let started = Instant::now();
    let mut during = Vec::new();
    while hall.get("/api/leaderboards/daily.points.all").await.ok()["total"] != PLAYERS {
        during.push(one_move(&hall).await);
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
    println!(
        "{PLAYERS} players had their points after {:.0?}",
        started.elapsed()
    );
    report("during the close", during);
}

async fn one_move(hall: &Hall) -> Duration {
    let player = hall.player("Mover").await;
    let started = Instant::now();
    player
        .post("/api/letters/daily/guess", json!({"word": "fjord"}))
        .await
        .ok();
    started.elapsed()
}

fn report(when: &str, mut times: Vec<Duration>) {
    times.remove(0);
    times.sort();
    let [median, p99, longest] =
        [50, 99, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
    println!(
        "{} moves {when}: {median:.1?} (median), {p99:.1?} (p99), {longest:.1?} at most",
        times.len()
    );
}
