use wordhall_runtime::sql::query;

use super::*;

apart_only!(
    a_frozen_replica_is_passed_over,
    a_win_is_on_the_next_page_though_the_leaderboard_is_slow,
    one_replica_delivers_a_backlog
);

/// Every call to the frozen replica would wait for seconds, and some would fail.
async fn a_frozen_replica_is_passed_over(_: Profile) {
    let mut hall = Hall::plan_apart(StoreUrls::fresh().await, 2, &[]);
    hall.resume().await;
    hall.player("Lan").await;
    hall.process("players").signal("STOP");
    // This call is not safe to send again, so it fails if it goes there.
    for _ in 0..2 {
        hall.post("/api/players", json!({})).await;
    }
    for _ in 0..30 {
        hall.player("Lan").await;
        tokio::time::sleep(std::time::Duration::from_millis(100)).await;
    }
    hall.process("players").signal("CONT");
    let mut of_players = hall
        .processes
        .iter_mut()
        .filter(|process| process.arguments[1] == "players");
    of_players.nth(1).unwrap().kill();
    hall.insist("POST", "/api/players", json!({}))
        .await
        .expect(201);
}

async fn a_win_is_on_the_next_page_though_the_leaderboard_is_slow(profile: Profile) {
    let mut hall = Hall::start(profile).await;
    let (player, answer) = (hall.player("Lan").await, hall.answer());
    let leaderboard = hall.process("leaderboard");
    leaderboard.signal("STOP");
    let mut win = std::pin::pin!(async { player.define(&[&answer]).await });
    let early_reply = tokio::time::timeout(std::time::Duration::from_millis(600), &mut win).await;
    leaderboard.signal("CONT");
    assert!(early_reply.is_err(), "the reply came before its result");
    win.await;
    let spread = player.get("/api/leaderboards/define.today/spread").await;
    assert_eq!(spread.ok()["myRank"], 1);
}

async fn one_replica_delivers_a_backlog(_: Profile) {
    const RESULTS: usize = 40;
    let mut hall = Hall::plan_apart(StoreUrls::fresh().await, 2, &[]);
    hall.resume().await;
    let answer = hall.answer();
    let is_leaderboard = |process: &&mut Process| process.arguments[1] == "leaderboard";
    hall.processes
        .iter_mut()
        .filter(is_leaderboard)
        .for_each(Process::kill);
    for _ in 0..RESULTS {
        hall.player("Lan").await.define(&[&answer]).await;
    }
    // Both relays then find the whole backlog at the same moment.
    hall.crash();
    let mut metrics = Vec::new();
    for process in hall.processes.iter_mut().filter(is_leaderboard) {
        metrics.push(Client::new(&free_address()));
        process.settings.insert(
            "WORDHALL_METRICS".into(),
            metrics.last().unwrap().address.clone(),
        );
    }
    hall.resume().await;
    hall.settle().await;

    let mut calls = 0;
    for endpoint in metrics {
        let text = endpoint.get("/metrics").await.ok();
        let counts = text
            .as_str()
            .unwrap()
            .lines()
            .filter(|line| line.contains("_count{") && line.contains("/RecordResults"));
        calls += counts
            .map(|line| line.rsplit(' ').next().unwrap().parse::<usize>().unwrap())
            .sum::<usize>();
    }
    assert_eq!(calls, RESULTS);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_stalled_sqlite_writer_holds_up_no_sign_in_and_no_health_check() {
    let hall = Hall::start(Profile::Single).await;
    let player = hall.player("Lan").await;
    // A visit after a week is noted with a write.
    hall.set_time("2031-04-01T12:00:00Z");
    let mut stalled = hall.database().begin().await.unwrap();
    query("UPDATE players SET revision = revision")
        .run(&mut stalled)
        .await
        .unwrap();
    for _ in 0..2 {
        player.get("/api/players/me").await.ok();
        hall.get("/readyz").await.ok();
    }
}
