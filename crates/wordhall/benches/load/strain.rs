//! Too much load, and load for a long time.

use std::time::{Duration, Instant};

use crate::driver::Plan;
use crate::workloads::{Bench, Workload};

/// Four times the requests that a gateway works on at once.
const CROWD: usize = 4096;

pub async fn overload(bench: &mut Bench) {
    // Many connections fill the batches, so they find a higher ceiling than the usual few.
    let tokens = bench.new_players(50_000).await;
    let saturated = bench
        .submit(
            &tokens,
            Plan {
                connections: 512,
                ..bench.timed()
            },
        )
        .await;
    let rate = 3.0 * saturated.rate();
    let tokens = bench
        .new_players((rate * bench.duration.as_secs_f64()) as usize)
        .await;
    let tally = bench
        .submit(
            &tokens,
            Plan {
                connections: CROWD,
                rate: Some(rate),
                ..bench.timed()
            },
        )
        .await;
    let sent = (tally.correct() + tally.shed + tally.wrong) as f64 / tally.elapsed.as_secs_f64();
    println!(
        "\nsaturated at {:.0} writes/s; meant to offer {rate:.0}/s, and sent {sent:.0}/s",
        saturated.rate()
    );
    println!(
        "took {:.0}/s with p99 {:.0} ms, shed {}, wrong {}, {} MB",
        tally.rate(),
        tally.latency_ms(0.99),
        tally.shed,
        tally.wrong,
        bench.megabytes()
    );

    bench.entries += saturated.correct() + tally.correct();
    bench.hall.crash_and_restart().await;
    let stored = bench
        .hall
        .get("/api/leaderboards/challenge.en.today")
        .await
        .ok()["total"]
        .clone();
    println!(
        "after kill -9: {} acknowledged, {stored} on the board",
        bench.entries
    );
    assert_eq!(stored, bench.entries);
}

pub async fn soak(bench: &mut Bench, workloads: &[Workload], duration: Duration) {
    let started = Instant::now();
    while started.elapsed() < duration {
        let mut wrong = 0;
        for &workload in workloads {
            let tally = bench.run(workload).await;
            wrong += tally.wrong + tally.shed;
        }
        println!(
            "soak {:4} s: {} entries, {wrong} wrong, {} MB",
            started.elapsed().as_secs(),
            bench.entries,
            bench.megabytes()
        );
    }
}
