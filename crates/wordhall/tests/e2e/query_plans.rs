//! PostgreSQL keeps a plan that it made while a table was small. With an index on a part of the
//! primary key, such a plan would read a whole day's or a whole backlog's rows to find one.

use wordhall_runtime::sql::{Query, Rows, Sql, query};

use crate::support::*;

apart_only!(a_small_table_is_looked_up_by_its_whole_key);

async fn a_small_table_is_looked_up_by_its_whole_key(profile: Profile) {
    let mut hall = Hall::start(profile).await;
    hall.processes.iter_mut().for_each(Process::kill);
    let sql = hall.database();
    let fill = [
        "INSERT INTO define_games (player_id, day, version, game)
         SELECT lpad(number::text, 36, '0'), '2026-12-30', 1, repeat('x', 150)
         FROM generate_series(1, 100) AS number",
        "INSERT INTO leaderboard_deliveries (webhook_id, event_id, event_type, body, attempts, due_at)
         SELECT 'hook', lpad(number::text, 36, '0'), 'type', repeat('x', 150), 0, 0
         FROM generate_series(1, 100) AS number",
        "VACUUM define_games, leaderboard_deliveries",
    ];
    for statement in fill {
        query(statement).run(&sql).await.unwrap();
    }

    let ten_games = (0..10).map(|_| ["a".into(), "b".into()]);
    let look_ups = [
        query(
            "EXPLAIN SELECT * FROM {rows} CROSS JOIN define_games
             WHERE player_id = batch.player AND day = batch.date",
        )
        .rows(Rows::new(["player", "date"], ten_games)),
        query(
            "EXPLAIN DELETE FROM leaderboard_deliveries
             WHERE webhook_id = 'hook' AND event_id = 'x'",
        ),
    ];
    for look_up in look_ups {
        let plan = plan_of(&sql, look_up).await;
        assert!(plan.contains("Index Cond"), "{plan}");
        assert!(!plan.contains("Filter"), "{plan}");
    }
}

/// Under the planner's settings that a server has.
async fn plan_of(sql: &Sql, explain: Query) -> String {
    let mut tx = sql.begin_patiently().await.unwrap();
    let settings = [
        "SET LOCAL enable_seqscan = off",
        "SET LOCAL enable_bitmapscan = off",
        "SET LOCAL enable_hashjoin = off",
        "SET LOCAL enable_mergejoin = off",
    ];
    for setting in settings {
        query(setting).run(&mut tx).await.unwrap();
    }
    let lines: Vec<(String,)> = explain.all(&mut tx).await.unwrap();
    Vec::from_iter(lines.into_iter().map(|(line,)| line)).join("\n")
}
