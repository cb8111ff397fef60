use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};

use crate::support::words::STRAIGHT;
use crate::support::*;

in_both_profiles!(
    an_instance_moves_from_sqlite_with_nothing_lost,
    a_faulty_restore_writes_nothing,
    a_waiting_result_moves_too
);

fn save(hall: &Hall) -> String {
    let file = hall.path("saved.backup").display().to_string();
    hall.command(&["backup", &file]).ok();
    file
}

/// All that an instance stores.
pub fn records(hall: &Hall) -> Vec<Value> {
    let lines = BufReader::new(flate2::read::GzDecoder::new(
        std::fs::File::open(save(hall)).unwrap(),
    ))
    .lines();
    lines
        .map(|line| serde_json::from_str(&line.unwrap()).unwrap())
        .collect()
}

/// Without the times to live, which Redis counts by its own clock, and the count of key-value
/// commits.
fn comparable(hall: &Hall) -> BTreeSet<String> {
    let describe = |record: Value| {
        record
            .get("value")
            .map_or(record.clone(), |value| pick(value, ["key", "value"]))
            .to_string()
    };
    let names_the_store = |record: &Value| record["row"][1] == "redis" || record["row"][1] == "sql";
    records(hall)
        .into_iter()
        .filter(|record| record["row"][0] != "key-value")
        .filter(|record| !names_the_store(record))
        .map(describe)
        .collect()
}

#[track_caller]
fn assert_same(left: &BTreeSet<String>, right: &BTreeSet<String>) {
    assert_eq!(Vec::from_iter(left.symmetric_difference(right)), [""; 0]);
}

async fn an_instance_moves_from_sqlite_with_nothing_lost(profile: Profile) {
    let mut old = Hall::plan(Profile::Single, &[("WORDHALL_SECRET", "")]).await;
    old.resume().await;
    old.command(&[
        "pack",
        "words",
        &old.file("nl.txt", "kaas\nfiets\n"),
        "--language",
        "nl",
    ])
    .ok();
    let player = old.player("Đạt").await;
    let game = &player.define(&[&old.answer()]).await["game"];
    player
        .bonus(game, 1, words::neighbor(&old.answer(), 1))
        .await
        .ok();
    player.submit(TODAY, "Đ", &STRAIGHT).await.ok();
    player.doantu(words::vietnamese(1)[0]).await;
    player
        .post("/api/leagues", json!({"name": "Friends"}))
        .await
        .expect(201);
    player
        .post("/api/duels", json!({"level": "easy"}))
        .await
        .expect(201);
    old.settle().await;
    // A running server's chores would change what it stores.
    old.crash();

    let mut new = Hall::plan(profile, &[("WORDHALL_SECRET", "")]).await;
    new.command(&["restore", &save(&old)]).ok();
    if profile == Profile::Apart {
        new.set(
            "WORDHALL_SECRET",
            &std::fs::read_to_string(new.path("data/secret")).unwrap(),
        );
    }
    assert_same(&comparable(&new), &comparable(&old));
    old.resume().await;
    new.resume().await;
    for path in [
        "/api/players/me/export",
        "/api/doantu",
        "/api/leaderboards/bonus.all?around=me",
    ] {
        assert_eq!(
            player.at(&new).get(path).await.ok(),
            player.get(path).await.ok()
        );
    }
    new.get("/api/challenge/today?language=nl").await.ok();
    assert_eq!(
        new.player("Minh")
            .await
            .submit(TODAY, "M", &["cat"])
            .await
            .ok()["rank"],
        2
    );
}

async fn a_faulty_restore_writes_nothing(profile: Profile) {
    let source = Hall::start(Profile::Single).await;
    let player = source.player("Lan").await;
    let file = save(&source);
    let whole = std::fs::read(&file).unwrap();

    let mut target = Hall::plan(profile, &[]).await;
    target
        .command(&["restore", &target.file("cut", &whole[..whole.len() - 4])])
        .fails_with("cut short");
    target
        .command(&["restore", &target.file("other", "word,definition")])
        .fails_with("not a Wordhall backup");
    assert!(!target.path("data").exists());

    target.resume().await;
    target.command(&["restore", &file]).ok();
    player.at(&target).get("/api/players/me").await.ok();
    // A running server's chores would change what it stores.
    target.crash();
    let before = comparable(&target);
    target
        .command(&["restore", &file])
        .fails_with("is not empty");
    assert_same(&comparable(&target), &before);
    target.set("WORDHALL_SECRET", &"x".repeat(32));
    target
        .command(&["restore", &file])
        .fails_with("another secret");
}

async fn a_waiting_result_moves_too(profile: Profile) {
    // Nothing listens where this instance looks for its leaderboard.
    let mut old = Hall::plan(
        Profile::Single,
        &[(
            "WORDHALL_LEADERBOARD_URL",
            &format!("http://{}", free_address()),
        )],
    )
    .await;
    let gateway = old.gateways.remove(0);
    old.resume().await;
    old.gateways.push(gateway);
    let player = old.player("Lan").await;
    old.seed_rounds("doantu", &[&player.id], "mèo");
    player.doantu("mèo").await;
    player.define(&[&old.answer()]).await;
    assert_eq!(old.command(&["outbox"]).ok().lines().count(), 2);

    let mut new = Hall::plan(profile, &[]).await;
    new.command(&["restore", &save(&old)]).ok();
    new.resume().await;
    for board in ["doantu.all", "define.today"] {
        eventually("it arrives", async || {
            new.get(&format!("/api/leaderboards/{board}")).await.ok()["total"] == 1
        })
        .await;
    }
}
