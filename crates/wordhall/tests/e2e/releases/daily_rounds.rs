//! The second release kept daily rounds in the key-value store.

use wordhall_runtime::kv::Commit;
use wordhall_runtime::sql::query;

use super::{assert_as_released, record, with_store_of};
use crate::support::*;

in_both_profiles!(a_conversion_that_is_killed_halfway_loses_nothing);

const DAYS: [&str; 4] = ["2031-02-26", "2031-02-28", "2031-03-01", "2031-03-02"];

/// Adds players who each solved every day in two guesses. The round of their first day has expired.
async fn add_players(hall: &Hall, count: usize) {
    let kv = hall.kv();
    let guesses = json!([["con chó", "", 0.9, 1, 2], ["con mèo", "", 1.0, 0, 0]]);
    let round = json!({"target": "con mèo", "startedAt": 1, "endedAt": 2, "solved": true, "model": "", "guesses": guesses, "moves": []});
    let result = json!({"solved": true, "guesses": 2, "hints": 0, "endedAt": 2});
    let results = Value::from_iter(DAYS.map(|day| (day, result.clone())));
    for players in Vec::from_iter(0..count).chunks(200) {
        let mut commit = Commit::default();
        for player in players {
            commit = commit.put(&format!("doantu:days:z{player}"), results.to_string(), None);
            for day in &DAYS[1..] {
                let key = format!("doantu:daily:z{player}:{day}");
                commit = commit.put(&key, round.to_string(), None).put(
                    &format!("{key}:revision"),
                    "2",
                    None,
                );
            }
        }
        kv.commit(commit).await.unwrap();
    }
}

/// `WORDHALL_TEST_ROUNDS` makes it larger.
async fn a_conversion_that_is_killed_halfway_loses_nothing(profile: Profile) {
    let rounds: i64 =
        std::env::var("WORDHALL_TEST_ROUNDS").map_or(20_000, |text| text.parse().unwrap());
    let release = std::path::Path::new(record::FOLDER).join("v2");
    let mut hall = with_store_of(profile, &release).await;
    add_players(&hall, rounds as usize / DAYS.len()).await;
    let sql = hall.database();
    let converted = async || {
        let count = query(
            "SELECT COUNT(*) FROM daily_plays WHERE player_id LIKE 'z%' AND guesses = 2 AND is_won = 1",
        );
        count.one::<(i64,)>(&sql).await.map_or(0, |(count,)| count)
    };

    let settings = hall.settings.clone();
    let process = hall.process("doantu-game");
    process.settings.extend(settings);
    process.spawn();
    eventually("a batch is converted", async || converted().await > 0).await;
    process.kill();
    assert!(converted().await < rounds, "the case needs a kill halfway");

    let started = std::time::Instant::now();
    process.spawn();
    process.wait_until_ready();
    let peak = process.peak_megabytes();
    println!(
        "{rounds} rounds in {:?}, with at most {peak} MB",
        started.elapsed()
    );
    assert!(peak < 200);
    process.kill();
    assert_eq!(converted().await, rounds);
    let with_words = query(
        "SELECT COUNT(*) FROM daily_plays WHERE player_id LIKE 'z%' AND play LIKE '%con chó%'",
    );
    assert_eq!(
        with_words.one::<(i64,)>(&sql).await.unwrap().0,
        rounds / 4 * 3
    );
    query("DELETE FROM daily_plays WHERE player_id LIKE 'z%'")
        .run(&sql)
        .await
        .unwrap();
    assert_as_released(hall, &release).await;
}
