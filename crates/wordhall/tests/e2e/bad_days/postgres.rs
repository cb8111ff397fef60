use wordhall_runtime::sql::query;

use super::*;

apart_only!(
    pgbouncer_works_in_both_modes,
    a_pgbouncer_without_prepared_statements_is_explained,
    a_lock_of_a_frozen_replica_is_freed,
    a_connection_that_is_read_only_is_not_kept,
    a_database_that_is_restored_under_the_server_is_noticed,
);

/// Debian 12's is 1.18, and .ci/install builds a later one.
const OLD_PGBOUNCER: &str = "/usr/sbin/pgbouncer";
const NEW_PGBOUNCER: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../target/tools/bin/pgbouncer"
);

async fn through_pgbouncer(program: &str, settings: &str) -> (Daemon, StoreUrls) {
    let mut urls = StoreUrls::fresh().await;
    let direct: url::Url = urls.postgres.parse().unwrap();
    let configuration = format!(
        "[databases]\ngames = host=127.0.0.1 port={} dbname={} user=wordhall\n\
         [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {{port}}\nunix_socket_dir =\nauth_type = any\n\
         default_pool_size = 100\nmax_client_conn = 200\n{settings}\n",
        direct.port().unwrap(),
        &direct.path()[1..],
    );
    // It refuses to run as root.
    let is_root = Command::new("id").arg("-u").output().unwrap().stdout == b"0\n";
    let pooler = Daemon::start(
        program,
        &configuration,
        if is_root { &["-u", "nobody"] } else { &[] },
    )
    .await;
    urls.postgres = format!("postgres://wordhall@{}/games", pooler.address);
    (pooler, urls)
}

async fn pgbouncer_works_in_both_modes(_: Profile) {
    for (program, mode) in [(OLD_PGBOUNCER, "session"), (NEW_PGBOUNCER, "transaction")] {
        let (_pooler, urls) = through_pgbouncer(program, &format!("pool_mode = {mode}")).await;
        // They all migrate at once.
        let mut hall = Hall::plan_apart(urls, 2, &[]);
        hall.resume().await;
        let crowd = crate::crashes::Crowd::start(&hall).await;
        crowd.plays_on().await;
        crowd.assert_nothing_lost(&hall).await;
        let left_behind = query(
            "SELECT name FROM pg_settings WHERE source = 'session' AND name LIKE ANY (ARRAY['enable%', 'idle%'])
             UNION ALL
             SELECT locktype FROM pg_locks
             WHERE locktype = 'advisory' AND database = (SELECT oid FROM pg_database WHERE datname = current_database())",
        );
        assert_eq!(
            left_behind
                .all::<(String,)>(&hall.database())
                .await
                .unwrap(),
            []
        );
    }
}

async fn a_pgbouncer_without_prepared_statements_is_explained(_: Profile) {
    let (_pooler, urls) = through_pgbouncer(OLD_PGBOUNCER, "pool_mode = transaction").await;
    Hall::plan_apart(urls, 1, &[])
        .command(&["serve", "players"])
        .fails_with("from version 1.21");
}

async fn a_lock_of_a_frozen_replica_is_freed(profile: Profile) {
    let hall = Hall::start(profile).await;
    hall.player("Lan")
        .await
        .submit(TODAY, "LAN", &STRAIGHT)
        .await
        .ok();
    // To the database this is a replica that took the lock and froze.
    let mut frozen = hall.database().begin().await.unwrap();
    query("UPDATE leaderboard_locks SET version = version + 1")
        .run(&mut frozen)
        .await
        .unwrap();
    hall.player("Minh")
        .await
        .submit(TODAY, "MIN", &["cat"])
        .await
        .ok();
    assert!(frozen.commit().await.is_err());
}

/// To its clients a database is then as a standby is, and each session stays as it began.
async fn a_connection_that_is_read_only_is_not_kept(profile: Profile) {
    let hall = Hall::start(profile).await;
    let lan = hall.player("Lan").await;
    let url = &hall.stores.as_ref().unwrap().postgres;
    let (server, name) = url.rsplit_once('/').unwrap();
    let run = |statement: String| {
        let psql = Command::new("psql")
            .args(["--command", &statement, &format!("{server}/postgres")])
            .output();
        assert!(psql.unwrap().status.success());
    };
    run(format!(
        "ALTER DATABASE {name} SET default_transaction_read_only = on"
    ));
    run(format!(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '{name}'"
    ));
    lan.submit(TODAY, "LAN", &STRAIGHT)
        .await
        .refused(503, "unavailable");
    hall.get("/readyz").await.refused(503, "unavailable");

    run(format!(
        "ALTER DATABASE {name} RESET default_transaction_read_only"
    ));
    eventually("it is ready", async || {
        hall.get("/readyz").await.status == 200
    })
    .await;
    for _ in 0..20 {
        hall.player("Minh")
            .await
            .submit(TODAY, "MIN", &["cat"])
            .await
            .ok();
    }
}

async fn a_database_that_is_restored_under_the_server_is_noticed(profile: Profile) {
    let hall = Hall::start(profile).await;
    let lan = hall.player("Lan").await;
    let minh = hall.player("Minh").await;
    let url = &hall.stores.as_ref().unwrap().postgres;
    let dump = hall.path("dump.sql").display().to_string();
    let run = |program, arguments: &[&str]| {
        assert!(
            Command::new(program)
                .args(arguments)
                .arg(url)
                .stdout(Stdio::null())
                .status()
                .unwrap()
                .success()
        );
    };
    run("pg_dump", &["--clean", "--file", &dump]);
    lan.get("/api/define/today").await.ok();
    lan.submit(TODAY, "LAN", &STRAIGHT).await.ok();
    hall.get("/api/leaderboards/challenge.en.today").await.ok();
    run("psql", &["--single-transaction", "--file", &dump]);

    minh.insist(
        "POST",
        "/api/challenge/submit",
        words::submission(TODAY, "MIN", &["cat"]),
    )
    .await
    .ok();
    eventually("ranks and guesses are right again", async || {
        let page = hall.get("/api/leaderboards/challenge.en.today").await.body;
        let guess =
            json!({"wordId": lan.get("/api/define/today").await.body["wordId"], "guess": "the"});
        page["entries"][0]["name"] == "MIN"
            && page["total"] == 1
            && lan.post("/api/define/guess", guess).await.status == 200
    })
    .await;
}
