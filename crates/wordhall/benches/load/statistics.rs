//! How long the console's statistics take with a year of 10,000 players a day.

use std::time::{Duration, Instant};

use jiff::ToSpan;
use wordhall_rules::define::{Game, Guess, Verdict};
use wordhall_runtime::sql::{Rows, Sql, query};

use crate::support::words::ENGLISH;
use crate::support::{Hall, TODAY};

const DAYS: i64 = 365;
const PLAYERS_A_DAY: i64 = 10_000;
/// Each day this many leave, and as many others come.
const TURNOVER: i64 = 500;
const GAMES: [&str; 7] = [
    "define",
    "doantu",
    "semantle",
    "letters.en",
    "letters.vi",
    "groups.en",
    "groups.vi",
];
/// A report reads one stored row for each closed day of a game, however many played it. So only
/// Define is filled for the whole year.
const DAYS_OF_EVERY_GAME: i64 = 7;

pub async fn a_year(mut hall: Hall) {
    let first: jiff::civil::Date = TODAY.parse().unwrap();
    let today = first + (DAYS - 1).days();
    hall.resume().await;
    hall.player("Scout").await.define(&[&hall.answer()]).await;
    hall.processes.iter_mut().for_each(|process| process.kill());
    let sql = hall.database();
    for number in 0..DAYS {
        let is_recent = number >= DAYS - DAYS_OF_EVERY_GAME;
        let games = if is_recent { &GAMES[..] } else { &GAMES[..1] };
        fill_day(&sql, games, first + number.days(), number * TURNOVER).await;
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
        format!("games?from={first}"),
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

/// Straight into the tables, since playing 3.65 million games would take hours.
async fn fill_day(sql: &Sql, games: &[&str], day: jiff::civil::Date, first_player: i64) {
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
    for &game in games {
        query(
            "INSERT INTO daily_plays (
                 player_id, game, day, version, play, requests, guesses, hints, started_at, ended_at, is_won
             )
             SELECT player_id, $1, $2, 1, game, '[]', 3, 0, 0, number, 1 FROM {rows}",
        )
        .bind(game)
        .bind(day)
        .rows(rows())
        .run(sql)
        .await
        .unwrap();
    }
    query(
        "INSERT INTO leaderboard_entries SELECT player_id, $1, -4000, 0, number, NULL FROM {rows}",
    )
    .bind(format!("define.{day}"))
    .rows(rows())
    .run(sql)
    .await
    .unwrap();
}
