//! PostgreSQL keeps a plan that it made while a table was small. So every plan that play calls for
//! must find its rows by an index, however few there are.

use std::collections::BTreeSet;

use wordhall_runtime::sql::query;

use crate::crashes::Crowd;
use crate::support::*;

apart_only!(play_reads_no_growing_table_whole);

/// Those that get a row for each player or each game.
const GROWING: [&str; 14] = [
    "chain_rooms",
    "chain_words",
    "daily_plays",
    "doantu_rooms",
    "doantu_room_guesses",
    "doantu_room_members",
    "duel_duels",
    "leaderboard_entries",
    "leaderboard_members",
    "leaderboard_players",
    "leaderboard_progress",
    "leaderboard_results",
    "players",
    "runtime_departures",
];

async fn play_reads_no_growing_table_whole(_: Profile) {
    let stores = OwnStores::new();
    let mut hall = Hall::plan(Profile::Single, &stores.urls().settings()).await;
    hall.resume().await;
    // As on a new site. Once a table is analysed, PostgreSQL plans again whenever it has grown.
    for statement in [
        "ALTER SYSTEM SET autovacuum = off",
        "SELECT pg_reload_conf()",
    ] {
        query(statement).run(&hall.database()).await.unwrap();
    }
    let crowd = Crowd::start(&hall).await;
    crowd.plays_on().await;
    for statement in [
        "ALTER DATABASE postgres SET session_preload_libraries = 'auto_explain'",
        "ALTER DATABASE postgres SET auto_explain.log_min_duration = 0",
        "ALTER DATABASE postgres SET auto_explain.log_format = json",
    ] {
        query(statement).run(&hall.database()).await.unwrap();
    }
    hall.crash_and_restart().await;
    // The sweeps of a start may read whole tables.
    crowd.plays_on().await;
    let start = stores.postgres_log().len();
    for _ in 0..6 {
        crowd.plays_on().await;
    }
    let log = stores.postgres_log().split_off(start);
    crowd.assert_nothing_lost(&hall).await;

    let mut tables_read = BTreeSet::new();
    let mut faults = BTreeSet::new();
    for text in log.split("plan:").skip(1) {
        // The last may be cut short.
        let Some(Ok(plan)) = serde_json::Deserializer::from_str(text)
            .into_iter::<Value>()
            .next()
        else {
            continue;
        };
        for scan in scans(&plan["Plan"]) {
            let table = scan["Relation Name"].as_str().unwrap();
            tables_read.insert(table.to_owned());
            let has_condition = scan
                .get("Index Cond")
                .or(scan.get("Recheck Cond"))
                .is_some();
            if GROWING.contains(&table) && !has_condition {
                faults.insert(format!("{table}: {}", plan["Query Text"]));
            }
        }
    }
    assert!(
        GROWING.iter().all(|&table| tables_read.contains(table)),
        "{tables_read:?}"
    );
    assert!(faults.is_empty(), "{faults:#?}");
}

fn scans(node: &Value) -> Vec<&Value> {
    let children = node["Plans"].as_array().into_iter().flatten();
    let mut found = Vec::from_iter(children.flat_map(scans));
    if node.get("Relation Name").is_some() && node["Node Type"] != "ModifyTable" {
        found.push(node);
    }
    found
}
