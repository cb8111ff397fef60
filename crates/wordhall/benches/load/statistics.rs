//! How long the console's statistics take with a year of 10,000 players a day.

use std::time::{Duration, Instant};

use jiff::ToSpan;
use wordhall_rules::define::{Game, Guess, Verdict};
use wordhall_runtime::sql::{Rows, Sql, query};

use crate::support::words::ENGLISH;
use crate::support::{Hall, Player, TODAY, json};

const DAYS: i64 = 365;
const PLAYERS_A_DAY: i64 = 10_000;
/// Each day this many leave, and as many others come.
const TURNOVER: i64 = 500;

pub async fn a_year(mut hall: Hall) {
    let first: jiff::civil::Date = TODAY.parse().unwrap();
    let today = first + (DAYS - 1).days();
    hall.resume().await;
    cost_to_a_guess(&hall).await;
    hall.player("Scout").await.define(&[&hall.answer()]).await;
    hall.processes.iter_mut().for_each(|process| process.kill());
    let sql = hall.database();
    for number in 0..DAYS {
        fill_day(&sql, first + number.days(), number * TURNOVER).await;
    }
    hall.set_time(&format!("{today}T12:00:00Z"));
    hall.trust_clock().await;
    hall.resume().await;

    let started = Instant::now();
    let counted = || query("SELECT COUNT(*) FROM leaderboard_activity").one::<(i64,)>(&sql);
    while counted().await.unwrap().0 < DAYS - 1 {
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
    println!(
        "a year was counted in the background in {:.0?}",
        started.elapsed()
    );
    let editor = hall.key(&["stats"]);
    let paths = [
        "activity?days=365".into(),
        format!("define/{today}"),
        format!("define/{}", first + 180.days()),
        "unknown-words".into(),
    ];
    for path in paths {
        let mut times = Vec::new();
        for _ in 0..9 {
            let asked = Instant::now();
            editor.get(&format!("/api/admin/stats/{path}")).await.ok();
            times.push(asked.elapsed());
        }
        times.sort();
        println!(
            "{path:24} median {:4.0?}, slowest {:4.0?}",
            times[4], times[8]
        );
    }
}

/// The statistics count an unknown word in memory, and have an index that a game's first guess adds to.
/// Each is timed in turn with the same work without it, since the machine's speed drifts.
async fn cost_to_a_guess(hall: &Hall) {
    let sql = hall.database();
    let word_id = hall.player("Scout").await.define(&[]).await["game"]["wordId"].clone();
    let time = async |player: &Player, guess: &str| {
        let asked = Instant::now();
        player
            .post(
                "/api/define/guess",
                json!({"wordId": word_id, "guess": guess}),
            )
            .await
            .ok();
        asked.elapsed()
    };
    let mut times: [Vec<Duration>; 4] = Default::default();
    for block in 0..200 {
        let has_index = block % 2 == 1;
        let change = if has_index {
            "CREATE INDEX define_games_by_day ON define_games (day)"
        } else {
            "DROP INDEX define_games_by_day"
        };
        query(change).run(&sql).await.unwrap();
        for _ in 0..15 {
            let player = hall.player("Lan").await;
            times[usize::from(has_index)].push(time(&player, "the").await);
            // The first call after a write is slower, whatever it is.
            time(&player, "the").await;
            times[2].push(time(&player, "the").await);
            times[3].push(time(&player, "qzxqzx").await);
        }
    }
    let [without_index, with_index, repeated, unknown] = times.map(|mut times| {
        times.sort();
        times[times.len() / 2]
    });
    println!("a first guess: {with_index:.2?}, and {without_index:.2?} without the index");
    println!(
        "an unknown word, which is counted: {unknown:.2?}; a repeat, which is not: {repeated:.2?}"
    );
    query("DELETE FROM define_games").run(&sql).await.unwrap();
}

/// Straight into the tables, since playing 3.65 million games would take hours.
async fn fill_day(sql: &Sql, day: jiff::civil::Date, first_player: i64) {
    let rows = || {
        let row = |number: i64| {
            let guess = |verdict, word: i64| Guess {
                word: ENGLISH.word(word as usize % 3000).spelling.into(),
                verdict,
                at: 0,
            };
            let guesses = vec![
                guess(Verdict::Wrong, number),
                guess(Verdict::Wrong, 7 * number),
                guess(Verdict::Correct, 0),
            ];
            let game = serde_json::to_string(&Game {
                guesses,
                ..Game::default()
            })
            .unwrap();
            [format!("{number:036}").into(), number.into(), game.into()]
        };
        Rows::new(
            ["player_id", "number", "game"],
            (first_player..first_player + PLAYERS_A_DAY).map(row),
        )
    };
    query("INSERT INTO define_games SELECT player_id, $1, 1, game FROM {rows}")
        .bind(day)
        .rows(rows())
        .run(sql)
        .await
        .unwrap();
    query(
        "INSERT INTO leaderboard_entries SELECT player_id, $1, -4000, 0, number, NULL FROM {rows}",
    )
    .bind(format!("define.{day}"))
    .rows(rows())
    .run(sql)
    .await
    .unwrap();
}
