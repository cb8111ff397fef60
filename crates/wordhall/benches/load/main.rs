//! `cargo bench --bench load`: fills a board, and drives the real binary over REST. See
//! docs/performance.md.

#![allow(clippy::unwrap_used)]

mod chains;
mod channels;
mod closing;
mod daily;
mod driver;
mod interference;
mod puzzles;
mod routes;
mod scores;
#[allow(dead_code, unused_imports)]
#[path = "../../tests/e2e/stand_ins/mod.rs"]
mod stand_ins;
mod statistics;
mod strain;
#[allow(dead_code, unused_imports)]
#[path = "../../tests/e2e/support/mod.rs"]
mod support;
mod viewers;
mod workloads;

use std::path::Path;
use std::time::{Duration, Instant};

use clap::{Parser, ValueEnum};
use driver::Tally;
use support::process::OTHER_BINARY;
use support::{Hall, Profile, StoreUrls, free_address};
use workloads::{Bench, Workload};

const ENGLISH_WORDS: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../services/dictionary/data/en.words.pack"
);

#[derive(Parser)]
struct Options {
    /// The last two need `scripts/stores run`
    #[arg(long, default_value = "sqlite")]
    setup: Setup,
    /// Board sizes to measure at. Each gets an instance of its own
    #[arg(long, default_value = "100000", value_delimiter = ',')]
    entries: Vec<usize>,
    /// Another build of Wordhall, to measure in turn with this one, or with --memory in its place
    #[arg(long)]
    baseline: Option<String>,
    /// The period of the board that is read. A day's shows initials, and the others show names
    #[arg(long, default_value = "today")]
    period: String,
    /// Afterwards, time submissions beside live viewers, and writes beside changes to a player
    #[arg(long)]
    interference: bool,
    /// Afterwards, time daily guesses early and late in a round, before and after many have solved
    #[arg(long)]
    daily_growth: bool,
    /// Afterwards, time a room's guesses when it holds 40, and when it holds 4,000
    #[arg(long)]
    room_growth: bool,
    /// Afterwards, time the ending of Letters
    #[arg(long)]
    reviews: bool,
    /// Afterwards, time moves of Nối từ in a short chain, in a long one, and against the computer
    #[arg(long)]
    chains: bool,
    /// Time only every route and chat command, on a new site and on a large one
    #[arg(long)]
    routes: bool,
    /// Measure only the memory of one process, while 1,000 players play every game
    #[arg(long)]
    memory: bool,
    /// Time only a board of 100,000 distinct scores, beside one of tied scores
    #[arg(long)]
    scores: bool,
    /// Time only moves while a day of 100,000 players closes
    #[arg(long)]
    closing: bool,
    /// Time only the Discord bot, in 200 channels at once
    #[arg(long)]
    channels: bool,
    /// Time only the console's statistics, over a year of 10,000 players a day in every game. It needs 30 GB
    #[arg(long)]
    statistics: bool,
    /// Afterwards, time moves on their way to 5,000 live viewers
    #[arg(long)]
    viewers: bool,
    /// How long each workload runs
    #[arg(long, default_value_t = 8)]
    seconds: u64,
    /// Runs of each workload, taken in turn across the sizes. The median run is shown
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
    /// Only these workloads
    #[arg(long, value_delimiter = ',')]
    only: Vec<Workload>,
    /// Afterwards, offer three times as many writes as the server can take
    #[arg(long)]
    overload: bool,
    /// Afterwards, repeat the workloads for this many minutes, and print the memory after each pass
    #[arg(long, default_value_t = 0)]
    soak: u64,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Setup {
    /// One process on SQLite
    Sqlite,
    /// One process on PostgreSQL and Redis
    Postgres,
    /// A process a service
    Apart,
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let options = Options::parse();
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    if options.statistics {
        return statistics::a_year(plan(&options, &[]).await).await;
    }
    if options.routes {
        return routes::compare(plan(&options, &[]).await, plan(&options, &[]).await).await;
    }
    if options.memory {
        let other = options.baseline.as_deref().map(|path| (OTHER_BINARY, path));
        return routes::memory::every_game_in_play(plan(&options, other.as_slice()).await).await;
    }
    if options.scores {
        return scores::compare(plan(&options, &[]).await).await;
    }
    if options.closing {
        return closing::a_full_day(plan(&options, &[]).await).await;
    }
    if options.channels {
        return channels::two_hundred(plan(&options, &[]).await).await;
    }
    let mut benches = Vec::new();
    for &entries in &options.entries {
        if let Some(baseline) = &options.baseline {
            benches.push(prepare(&options, entries, Some(baseline)).await);
        }
        benches.push(prepare(&options, entries, None).await);
    }
    let workloads = if options.only.is_empty() {
        Workload::value_variants()
    } else {
        &options.only
    };
    println!(
        "\nworkload     build      entries  correct/s   slowest   fastest   p50 ms   p99 ms   wrong     MB"
    );
    for &workload in workloads {
        let mut tallies = Vec::from_iter(benches.iter().map(|bench| (bench.entries, Vec::new())));
        for _ in 0..options.runs {
            for (bench, (_, runs)) in benches.iter_mut().zip(&mut tallies) {
                runs.push(bench.run(workload).await);
            }
        }
        for (bench, (entries, runs)) in benches.iter().zip(tallies) {
            println!(
                "{:12} {:8} {entries:9} {} {:6}",
                format!("{workload:?}"),
                if bench.hall.settings.contains_key(OTHER_BINARY) {
                    "baseline"
                } else {
                    "this"
                },
                summarise(runs),
                bench.megabytes()
            );
        }
    }
    let Some(mut bench) = benches.pop() else {
        return;
    };
    if options.interference {
        interference::viewers(&bench).await;
        interference::player_changes(&bench).await;
    }
    if options.daily_growth {
        daily::growth(&bench).await;
    }
    if options.room_growth {
        daily::room_growth(&bench).await;
    }
    if options.reviews {
        puzzles::reviews(&bench).await;
    }
    if options.chains {
        chains::growth(&bench).await;
    }
    if options.viewers {
        viewers::five_thousand(&bench).await;
    }
    if options.overload {
        strain::overload(&mut bench).await;
    }
    strain::soak(
        &mut bench,
        workloads,
        Duration::from_secs(60 * options.soak),
    )
    .await;
}

async fn plan(options: &Options, settings: &[(&str, &str)]) -> Hall {
    match options.setup {
        Setup::Sqlite => Hall::plan(Profile::Single, settings).await,
        Setup::Apart => Hall::plan(Profile::Apart, settings).await,
        Setup::Postgres => {
            let stores = StoreUrls::fresh().await;
            Hall::plan(Profile::Single, &[settings, &stores.settings()].concat()).await
        }
    }
}

/// Fills a new instance through its API, and then starts it afresh.
async fn prepare(options: &Options, entries: usize, binary: Option<&str>) -> Bench {
    let phow2sim = free_address();
    let mut settings = vec![
        ("WORDHALL_CLOCK_FILE", ""),
        ("WORDHALL_PHOW2SIM_HTTP", &phow2sim),
    ];
    settings.extend(binary.map(|path| (OTHER_BINARY, path)));
    let mut hall = plan(options, &settings).await;
    if binary.is_some() {
        // The submissions are made of this build's words.
        let packs = Path::new(&hall.settings["WORDHALL_DATA_DIR"]).join("packs");
        std::fs::create_dir_all(&packs).unwrap();
        std::fs::copy(ENGLISH_WORDS, packs.join("en.words.pack")).unwrap();
    }
    hall.resume().await;
    let mut bench = Bench::new(hall, phow2sim.clone(), Duration::from_secs(options.seconds)).await;
    bench.board = format!("/api/leaderboards/challenge.en.{}", options.period);
    bench.fill(entries).await;
    bench
        .hall
        .processes
        .iter_mut()
        .for_each(|process| process.kill());
    let started = Instant::now();
    bench.hall.resume().await;
    println!(
        "{entries} entries: ready in {} ms, idle at {} MB",
        started.elapsed().as_millis(),
        bench.megabytes()
    );
    bench
}

fn summarise(mut runs: Vec<Tally>) -> String {
    runs.sort_by(|left, right| left.rate().total_cmp(&right.rate()));
    let median = &runs[runs.len() / 2];
    let slowest = runs[0].rate();
    let fastest = runs[runs.len() - 1].rate();
    let [p50, p99] = [0.5, 0.99].map(|share| median.latency_ms(share));
    let wrong: usize = runs.iter().map(|run| run.wrong + run.shed).sum();
    format!(
        "{:10.0} {slowest:9.0} {fastest:9.0} {p50:8.2} {p99:8.2} {wrong:7}",
        median.rate()
    )
}
