//! How much one kind of work delays another.

use std::time::{Duration, Instant};

use jiff::ToSpan;
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpSocket, TcpStream};
use tokio::task::JoinSet;
use wordhall_proto::common::v1::PlayerStatus;

use crate::driver::{Plan, get};
use crate::support::{grpc, json};
use crate::workloads::Bench;

const LEAGUE_MEMBERS: usize = 200;
const OTHER_VIEWERS: usize = 2000;
const STREAMS_AN_ADDRESS: usize = 200;
const SUBMISSIONS: usize = 300;
const SUBMISSIONS_A_SECOND: f64 = 37.0;
const IDLE_TIME: Duration = Duration::from_secs(10);
/// Linux counts a process's time in hundredths of a second.
const TICKS_A_SECOND: f64 = 100.0;

/// Times lone submissions with nobody watching, and then with a full league and a crowd.
pub async fn viewers(bench: &Bench) {
    let members = bench.new_players(LEAGUE_MEMBERS).await;
    bench.submit(&members, bench.timed()).await;
    let as_member = |token: &str| bench.hall.with("authorization", &format!("Bearer {token}"));
    let league = as_member(&members[0])
        .post("/api/leagues", json!({"name": "Full"}))
        .await
        .expect(201);
    for token in &members {
        as_member(token)
            .post("/api/leagues/join", json!({"code": league["code"]}))
            .await
            .ok();
    }
    let alone = median_submission_ms(bench).await;

    let mut streams = JoinSet::new();
    let stream = format!("{}/stream", bench.board);
    let league_stream = format!("{stream}?league={}", league["leagueId"].as_str().unwrap());
    for token in &members {
        watch(bench, &mut streams, get(&league_stream, token)).await;
    }
    let idle = share_of_a_core(tokio::time::sleep(IDLE_TIME)).await;
    for _ in 0..OTHER_VIEWERS {
        watch(bench, &mut streams, get(&stream, "")).await;
    }
    let watched = median_submission_ms(bench).await;
    assert!(streams.try_join_next().is_none(), "a stream ended");
    println!(
        "\nA submission's median: {alone:.2} ms alone, {watched:.2} ms with {LEAGUE_MEMBERS} members and \
         {OTHER_VIEWERS} other viewers ({:.2} x).\nIdle with the members watching: {:.1}% of a core.",
        watched / alone,
        100.0 * idle
    );
}

async fn median_submission_ms(bench: &Bench) -> f64 {
    let tokens = bench.new_players(SUBMISSIONS).await;
    let plan = Plan {
        connections: 1,
        rate: Some(SUBMISSIONS_A_SECOND),
        duration: Duration::MAX,
        ..bench.timed()
    };
    let tally = bench.submit(&tokens, plan).await;
    assert_eq!(tally.correct(), SUBMISSIONS);
    tally.latency_ms(0.5)
}

/// Opens a stream, from as many loopback addresses as the limit on streams needs, and reads it.
async fn watch(bench: &Bench, streams: &mut JoinSet<()>, request: String) {
    let mut connection = open_stream(bench, streams.len(), request).await;
    streams.spawn(async move {
        let _ = tokio::io::copy(&mut connection, &mut tokio::io::sink()).await;
    });
}

pub async fn open_stream(bench: &Bench, number: usize, request: String) -> TcpStream {
    let socket = TcpSocket::new_v4().unwrap();
    let source = format!("127.0.1.{}:0", 1 + number / STREAMS_AN_ADDRESS);
    socket.bind(source.parse().unwrap()).unwrap();
    let mut connection = socket
        .connect(bench.hall.address.parse().unwrap())
        .await
        .unwrap();
    connection.write_all(request.as_bytes()).await.unwrap();
    let mut status = [0; 12];
    connection.peek(&mut status).await.unwrap();
    assert_eq!(&status, b"HTTP/1.1 200");
    connection
}

/// Of every process named wordhall or postgres.
pub async fn share_of_a_core(during: impl Future<Output = ()>) -> f64 {
    let ticks_of = |process: std::io::Result<std::fs::DirEntry>| {
        let stat = std::fs::read_to_string(process.ok()?.path().join("stat")).ok()?;
        let (_, fields) = stat
            .split_once("(wordhall) ")
            .or(stat.split_once("(postgres) "))?;
        // The time in user mode, and in the kernel.
        let times = fields.split(' ').skip(11).take(2);
        times
            .map(|ticks| ticks.parse::<f64>().ok())
            .sum::<Option<f64>>()
    };
    let ticks = || {
        std::fs::read_dir("/proc")
            .unwrap()
            .filter_map(ticks_of)
            .sum::<f64>()
    };
    let before = ticks();
    let started = Instant::now();
    during.await;
    (ticks() - before) / TICKS_A_SECOND / started.elapsed().as_secs_f64()
}

/// Times other players' writes while a player with a year of history is renamed, banned and linked.
pub async fn player_changes(bench: &Bench) {
    const CONTESTS: [&str; 4] = ["define", "bonus", "doantu", "semantle"];
    for player in ["veteran", "kept"] {
        for day in jiff::civil::date(2025, 1, 1).series(1.day()).take(365) {
            let record = async |contest| {
                let mut result = grpc::result(player, contest, &day.to_string(), 1000);
                result.date = day.to_string();
                bench
                    .hall
                    .leaderboard()
                    .record_result(result)
                    .await
                    .unwrap();
            };
            futures::future::join_all(CONTESTS.map(record)).await;
        }
    }
    println!("\nchange        takes ms   other writes   their median ms   their slowest ms");
    let changes = [
        ("none", None),
        ("rename", Some(PlayerStatus::Active)),
        ("ban", Some(PlayerStatus::Banned)),
        ("unban", Some(PlayerStatus::Active)),
        ("link", Some(PlayerStatus::Merged)),
    ];
    for (revision, (name, status)) in (1..).zip(changes) {
        let mut client = bench.hall.leaderboard();
        let started = Instant::now();
        let change = tokio::spawn(async move {
            let Some(status) = status else {
                return tokio::time::sleep(Duration::from_secs(1)).await;
            };
            let kept = grpc::player("kept").filter(|_| status == PlayerStatus::Merged);
            let request = grpc::change(grpc::player("veteran"), revision, status, kept);
            client.apply_player_change(request).await.unwrap();
        });
        let mut client = bench.hall.leaderboard();
        let mut times = Vec::new();
        while !change.is_finished() {
            let contest = CONTESTS[times.len() % CONTESTS.len()];
            let result = grpc::result(&format!("{name}{}", times.len()), contest, "1", 1000);
            let sent = Instant::now();
            client.record_result(result).await.unwrap();
            times.push(sent.elapsed().as_secs_f64() * 1000.0);
        }
        change.await.unwrap();
        times.sort_by(f64::total_cmp);
        println!(
            "{name:12} {:9} {:14} {:17.1} {:18.1}",
            started.elapsed().as_millis(),
            times.len(),
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }
}
