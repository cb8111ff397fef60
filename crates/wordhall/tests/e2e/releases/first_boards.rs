//! The first release stored results in tables of their games' own. `v1/boards` is an instance that
//! it filled with every kind of result, link, ban and league, and what it then answered.

use std::path::PathBuf;

use sqlx::{AssertSqlSafe, Connection};
use wordhall_runtime::sql::{Rows, query};

use super::{losses, read_json, record};
use crate::support::*;

in_both_profiles!(
    its_store_opens_with_the_same_boards,
    its_backup_restores_with_the_same_boards,
    a_conversion_that_is_killed_halfway_loses_nothing,
);

fn fixture(name: &str) -> PathBuf {
    PathBuf::from(record::FOLDER).join("v1/boards").join(name)
}

async fn with_old_store(profile: Profile) -> Hall {
    let hall = Hall::plan(profile, &[]).await;
    std::fs::create_dir_all(hall.path("data")).unwrap();
    std::fs::copy(fixture("wordhall.db"), hall.path("data/wordhall.db")).unwrap();
    if let Some(stores) = &hall.stores {
        let dump = AssertSqlSafe(std::fs::read_to_string(fixture("postgres.sql")).unwrap());
        let mut connection = sqlx::PgConnection::connect(&stores.postgres).await.unwrap();
        sqlx::raw_sql(dump).execute(&mut connection).await.unwrap();
    }
    hall
}

async fn assert_same_answers(hall: &mut Hall) {
    let recorded = read_json(fixture("replies.json"));
    hall.set_time(recorded["time"].as_str().unwrap());
    hall.resume().await;
    let compare = async || {
        for call in recorded["calls"].as_array().unwrap() {
            let path = call["path"].as_str().unwrap();
            let bearer = format!("Bearer {}", call["token"].as_str().unwrap());
            let reply = hall.with("authorization", &bearer).get(path).await;
            assert_eq!(losses(&call["reply"], &reply.body, path), [""; 0]);
        }
        for (board, csv) in recorded["exports"].as_object().unwrap() {
            assert_eq!(
                hall.command(&["boards", "export", board]).ok(),
                csv.as_str().unwrap()
            );
        }
    };
    compare().await;
    hall.command(&["boards", "rebuild"]).ok();
    compare().await;

    // The month is new, and all of these results lie in one.
    for contest in ["challenge.en", "bonus", "doantu"] {
        let export = |period| {
            hall.command(&["boards", "export", &format!("{contest}.{period}")])
                .ok()
        };
        assert_eq!(export("month"), export("all"));
    }
}

async fn its_store_opens_with_the_same_boards(profile: Profile) {
    assert_same_answers(&mut with_old_store(profile).await).await;
}

async fn its_backup_restores_with_the_same_boards(profile: Profile) {
    let mut hall = Hall::plan(profile, &[]).await;
    hall.command(&["restore", fixture("instance.backup").to_str().unwrap()])
        .ok();
    assert_same_answers(&mut hall).await;
}

async fn a_conversion_that_is_killed_halfway_loses_nothing(profile: Profile) {
    const EXTRA_PLAYERS: i64 = 10_000;
    let mut hall = with_old_store(profile).await;
    let sql = hall.database();
    let old_result = |number: i64| {
        let game = json!({"language": "nl", "score": number, "initials": "A", "history": ["kaas"], "rank": 1});
        let result = json!({"player_id": format!("z{number}"), "name": "Extra", "day": TODAY, "at": number, "kind": {"challenge": game}});
        [format!("z{number}").into(), result.to_string().into()]
    };
    query(
        "INSERT INTO leaderboard_results (player_id, game, key, result)
         SELECT player_id, 'challenge.nl', $1, result FROM {rows}",
    )
    .bind(TODAY)
    .rows(Rows::new(
        ["player_id", "result"],
        (0..EXTRA_PLAYERS).map(old_result),
    ))
    .run(&sql)
    .await
    .unwrap();
    let unconverted = async || {
        let count = query("SELECT COUNT(*) FROM leaderboard_results_v1").one::<(i64,)>(&sql);
        count.await.map_or(i64::MAX, |(count,)| count)
    };

    let settings = hall.settings.clone();
    let process = hall.process("leaderboard");
    process.settings.extend(settings);
    process.spawn();
    eventually("a batch is converted", async || {
        unconverted().await < EXTRA_PLAYERS
    })
    .await;
    process.kill();
    assert!(unconverted().await > 0, "the case needs a kill halfway");

    assert_same_answers(&mut hall).await;
    let page = hall.get("/api/leaderboards/challenge.nl.all").await.ok();
    assert_eq!(
        json!([page["total"], page["entries"][0]["score"]]),
        json!([EXTRA_PLAYERS, EXTRA_PLAYERS - 1])
    );
    assert_eq!(unconverted().await, 0);
}
