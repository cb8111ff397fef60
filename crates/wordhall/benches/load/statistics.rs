//! How long the console's statistics take with a year of 10,000 players a day in every game.

use std::time::{Duration, Instant};

use jiff::ToSpan;
use jiff::civil::Date;
use wordhall_rules::define::{Game, Guess, Verdict};
use wordhall_runtime::sql::{Rows, Sql, query};

use crate::support::words::ENGLISH;
use crate::support::{Hall, TODAY};

const DAYS: i64 = 365;
const PLAYERS_A_DAY: i64 = 10_000;
/// Each day this many leave, and as many others come.
const TURNOVER: i64 = 500;
/// Each puzzle's game, and its contest.
const PUZZLES: [[&str; 2]; 7] = [
    ["define", "define"],
    ["doantu", "doantu-daily"],
    ["semantle", "semantle-daily"],
    ["letters.en", "letters.en"],
    ["letters.vi", "letters.vi"],
    ["groups.en", "groups.en"],
    ["groups.vi", "groups.vi"],
];
const CHALLENGES: [&str; 2] = ["challenge.en", "challenge.vi"];

pub async fn a_year(mut hall: Hall) {
    let first: Date = TODAY.parse().unwrap();
    let today = first + (DAYS - 1).days();
    hall.resume().await;
    hall.processes.iter_mut().for_each(|process| process.kill());
    let sql = hall.database();
    let started = Instant::now();
    fill_year(&sql, first).await;
    println!("a year was written in {:.0?}", started.elapsed());
    hall.set_time(&format!("{today}T12:00:00Z"));
    hall.trust_clock().await;
    hall.resume().await;

    let started = Instant::now();
    while closed_days_counted(&sql).await < (DAYS - 1) * (1 + PUZZLES.len() as i64) {
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
    println!(
        "it was counted in the background in {:.0?}",
        started.elapsed()
    );

    let editor = hall.key(&["stats"]);
    let games = format!("games?from={first}");
    let report = editor.get(&format!("/api/admin/stats/{games}")).await.ok();
    let days = report["days"].as_array().unwrap();
    assert_eq!(
        days.len(),
        DAYS as usize * (PUZZLES.len() + CHALLENGES.len())
    );
    for day in days {
        assert_eq!(day["finished"], PLAYERS_A_DAY, "{day}");
    }
    let paths = [
        "activity?days=365".into(),
        games,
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

async fn closed_days_counted(sql: &Sql) -> i64 {
    let counted = query(
        "SELECT (SELECT COUNT(*) FROM leaderboard_activity) + (SELECT COUNT(*) FROM daily_day_counts)",
    );
    counted.one::<(i64,)>(sql).await.unwrap().0
}

/// Straight into the tables, since playing 33 million games would take days.
async fn fill_year(sql: &Sql, first: Date) {
    let contests = Vec::from_iter(
        PUZZLES
            .map(|[_, contest]| contest)
            .into_iter()
            .chain(CHALLENGES),
    );
    for &contest in &contests {
        let played = query("INSERT INTO leaderboard_locks VALUES ($1, 1) ON CONFLICT DO NOTHING");
        played.bind(contest).run(sql).await.unwrap();
    }
    for number in 0..DAYS {
        let day = first + number.days();
        let first_player = number * TURNOVER;
        tokio::join!(
            fill_plays(sql, day, first_player),
            fill_boards(sql, &contests, day, first_player),
        );
    }
    // A Challenge's words under way are swept once its day has been counted.
    let last = DAYS - 1;
    fill_challenges(sql, first + last.days(), last * TURNOVER).await;
}

fn players(first: i64) -> Rows {
    let row = |number: i64| [format!("{number:036}").into(), number.into()];
    Rows::new(
        ["player_id", "number"],
        (first..first + PLAYERS_A_DAY).map(row),
    )
}

/// Only Define's report reads the moves, so every game gets a copy of them.
async fn fill_plays(sql: &Sql, day: Date, first_player: i64) {
    let guess = |verdict, word: i64| Guess {
        word: ENGLISH.word(word as usize % 3000).spelling.into(),
        verdict,
        at: 0,
    };
    let row = |number: i64| {
        let guesses = vec![
            guess(Verdict::Wrong, number),
            guess(Verdict::Wrong, 7 * number),
            guess(Verdict::Correct, 0),
        ];
        let play = serde_json::to_string(&Game {
            guesses,
            ..Game::default()
        })
        .unwrap();
        [format!("{number:036}").into(), number.into(), play.into()]
    };
    let rows = Vec::from_iter((first_player..first_player + PLAYERS_A_DAY).map(row));
    for [game, _] in PUZZLES {
        query(
            "INSERT INTO daily_plays (
                 player_id, game, day, version, play, requests, guesses, hints, started_at, ended_at, is_won
             )
             SELECT player_id, $1, $2, 1, play, '[]', 3, 0, 0, number, 1 FROM {rows}",
        )
        .bind(game)
        .bind(day)
        .rows(Rows::new(["player_id", "number", "play"], rows.clone()))
        .run(sql)
        .await
        .unwrap();
    }
}

async fn fill_boards(sql: &Sql, contests: &[&str], day: Date, first_player: i64) {
    for contest in contests {
        query("INSERT INTO leaderboard_entries SELECT player_id, $1, -4000, 0, number, NULL FROM {rows}")
            .bind(format!("{contest}.{day}"))
            .rows(players(first_player))
            .run(sql)
            .await
            .unwrap();
    }
}

async fn fill_challenges(sql: &Sql, day: Date, first_player: i64) {
    let statements = [
        "INSERT INTO leaderboard_progress (player_id, contest_id, day, history, started_at, words_at_start)
         SELECT player_id, $1, $2, '[]', 0, 1 FROM {rows}",
        "INSERT INTO leaderboard_results (
             player_id, contest_id, key, day, score, revision, played_at, reached_at, seq, is_removed
         )
         SELECT player_id, $1, $2, $2, 4000, 0, number, 0, number, 0 FROM {rows}",
    ];
    for contest in CHALLENGES {
        for statement in statements {
            let insert = query(statement).bind(contest).bind(day);
            insert.rows(players(first_player)).run(sql).await.unwrap();
        }
    }
}
