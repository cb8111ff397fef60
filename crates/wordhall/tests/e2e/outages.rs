use crate::stand_ins::phow2sim::{Mood, Phow2sim};
use crate::support::words::STRAIGHT;
use crate::support::*;

in_both_profiles!(
    requests_in_flight_finish_after_sigterm,
    a_new_pack_at_midday_changes_nothing_until_tomorrow
);

mod of_one_service {
    use super::*;
    apart_only!(
        results_wait_for_the_leaderboard,
        no_dictionary_is_not_an_invalid_submission,
        ranks_do_not_live_in_redis
    );
}

async fn results_wait_for_the_leaderboard(profile: Profile) {
    let mut hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    hall.process("leaderboard").kill();
    hall.seed_rounds("doantu", &[&player.id], "mèo");
    assert_eq!(player.doantu("mèo").await["outcome"], "solved");
    let game = &player.define(&[&hall.answer()]).await["game"];
    player
        .bonus(game, 1, words::neighbor(&hall.answer(), 1))
        .await
        .ok();
    player
        .send("PATCH", "/api/players/me", r#"{"name": "Lan Anh"}"#)
        .await
        .ok();
    player
        .submit(TODAY, "LAN", &STRAIGHT)
        .await
        .refused(503, "unavailable");
    assert_eq!(
        hall.get("/readyz").await.refused(503, "unavailable")["message"],
        "not ready: leaderboard"
    );
    assert!(
        hall.command(&["outbox"])
            .ok()
            .contains("doantu-game -> leaderboard  RecordResult")
    );

    // They count for their own day, however late they arrive.
    hall.close_today();
    hall.crash_and_restart().await;
    eventually("every result has arrived", async || {
        hall.command(&["outbox"]).ok().contains("Nothing")
    })
    .await;
    for (board, score) in [
        (format!("define.{TODAY}"), 6100),
        (format!("bonus.{TODAY}"), 100),
        ("doantu.all".into(), 1),
    ] {
        let page = hall.get(&format!("/api/leaderboards/{board}")).await.ok();
        assert_eq!(
            (pick(&page["entries"][0], ["name", "score"]), &page["total"]),
            (json!(["Lan Anh", score]), &json!(1))
        );
    }
}

async fn no_dictionary_is_not_an_invalid_submission(profile: Profile) {
    let mut hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    hall.get("/api/challenge/today").await.ok();
    hall.process("dictionary").kill();
    hall.get("/api/info").await.ok();
    player
        .submit(TODAY, "LAN", &STRAIGHT)
        .await
        .refused(503, "unavailable");
    hall.resume().await;
    // A frozen one is found out by the deadline.
    hall.process("dictionary").signal("STOP");
    player
        .submit(TODAY, "LAN", &STRAIGHT)
        .await
        .refused(503, "unavailable");
    hall.process("dictionary").signal("CONT");
    assert_eq!(
        player
            .insist(
                "POST",
                "/api/challenge/submit",
                words::submission(TODAY, "LAN", &STRAIGHT)
            )
            .await
            .ok()["rank"],
        1
    );
}

/// In one process, where the leaderboard could reach Redis if it wanted to.
async fn ranks_do_not_live_in_redis(_: Profile) {
    let stores = OwnStores::new();
    let urls = stores.urls();
    let hall = Hall::start_with(Profile::Single, &urls.settings()).await;
    let submit = async |length: usize| {
        let player = hall.player("Somebody").await;
        player.submit(TODAY, "ABC", &STRAIGHT[..length]).await.ok()["rank"].clone()
    };
    assert_eq!([submit(3).await, submit(9).await], [1, 1]);
    assert_eq!(
        urls.redis::<Vec<String>>(&["KEYS", "*"]),
        [wordhall_runtime::FINGERPRINT_KEY]
    );

    stores.script("stop", "redis");
    assert_eq!(submit(3).await, 2);
    let board = hall.get("/api/leaderboards/challenge.en.week").await.ok();
    assert_eq!(column(&board["entries"], "rank"), json!([1, 2, 2]));
}

async fn requests_in_flight_finish_after_sigterm(profile: Profile) {
    let upstream = Phow2sim::start().await;
    let mut hall = Hall::start_with(profile, &[("PHOW2SIM_API_URL", &upstream.url)]).await;
    let player = hall.player("Lan").await;
    player.doantu("bàn").await;
    for (service, word) in [("gateway", "con chó"), ("doantu-game", "hoà bình")] {
        let _stream = hall.events("/api/leaderboards/define.today/stream").await;
        upstream.set(Mood::Waiting);
        let calls = upstream.calls("similarity");
        let guesser = player.clone();
        let guess = tokio::spawn(async move { guesser.doantu(word).await });
        eventually("the guess is in flight", async || {
            upstream.calls("similarity") > calls
        })
        .await;
        let stops = hall.logs().matches("stopping").count();
        hall.process(service).signal("TERM");
        eventually("the signal has arrived", async || {
            hall.logs().matches("stopping").count() > stops
        })
        .await;
        upstream.set(Mood::Well);
        assert_eq!(guess.await.unwrap()["outcome"], "scored");
        assert!(hall.process(service).wait().success());
        hall.resume().await;
    }
}

async fn a_new_pack_at_midday_changes_nothing_until_tomorrow(profile: Profile) {
    let mut hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    let answer = hall.answer();
    let game = &player.define(&[&answer]).await["game"];
    let replay = hall
        .post(
            "/api/challenge/replay",
            words::submission(TODAY, "", &STRAIGHT),
        )
        .await
        .ok();

    hall.command(&[
        "pack",
        "words",
        &hall.file("en.txt", "abrupt\ncat\nxqzzy\n"),
        "--language",
        "en",
    ])
    .ok();
    hall.crash_and_restart().await;
    assert_eq!(
        hall.post(
            "/api/challenge/replay",
            words::submission(TODAY, "", &STRAIGHT)
        )
        .await
        .ok(),
        replay
    );
    assert_eq!(
        player
            .bonus(game, 1, words::neighbor(&answer, 17))
            .await
            .ok()["distance"],
        17
    );
    player
        .submit(TODAY, "LAN", &["xqzzy"])
        .await
        .refused(400, "invalid_submission");
    hall.close_today();
    player.submit(TOMORROW, "LAN", &["xqzzy"]).await.ok();
}
