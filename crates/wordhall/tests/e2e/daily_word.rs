//! The daily word of Doantu and semantle.

use crate::stand_ins::phow2sim::Phow2sim;
use crate::support::words::never_daily;
use crate::support::*;

in_both_profiles!(
    solvers_are_ordered_and_keep_streaks,
    a_past_day_is_unranked_and_a_future_one_does_not_exist,
    a_phow2sim_server_gives_one_word_a_day,
    a_word_that_new_vectors_lack_breaks_no_streak,
    rounds_are_exported_backed_up_and_erased,
);

mod replicas {
    use super::*;

    #[tokio::test(flavor = "multi_thread")]
    #[ignore = "skipped: needs PostgreSQL and Redis; see `scripts/stores`"]
    async fn share_the_word_and_keep_a_solve_through_a_crash() {
        let mut hall = Hall::plan_apart(StoreUrls::fresh().await, 2, &[]);
        hall.resume().await;
        let lan = hall.player("Lan").await;
        let minh = hall.player("Minh").await.at(&hall.gateways[1]);
        let give_up = async |player: &Player| {
            let ending = player.post("/api/semantle/daily/giveup", json!({})).await;
            ending.ok()["target"].clone()
        };
        let (first, second) = tokio::join!(give_up(&lan), give_up(&minh));
        assert_eq!(first, second);

        let word = hall.daily_word("doantu").await;
        for process in &mut hall.processes {
            if process.arguments[1] == "leaderboard" {
                process.kill();
            }
        }
        assert_eq!(lan.daily("doantu", &word).await["outcome"], "solved");
        hall.crash_and_restart().await;
        assert_eq!(minh.daily("doantu", &word).await["outcome"], "solved");
        hall.settle().await;
        assert_eq!(
            hall.names_on("doantu-daily.today").await,
            json!(["Lan", "Minh"])
        );
    }
}

async fn streak(player: &Player, game: &str) -> Value {
    let stats = player.get(&format!("/api/{game}/daily/stats")).await.ok();
    stats["streak"].clone()
}

async fn solvers_are_ordered_and_keep_streaks(profile: Profile) {
    let hall = Hall::start_with(profile, &[("WORDHALL_PUBLIC_URL", "https://words.example")]).await;
    let quick = hall.player("Quick").await;
    let slow = hall.player("Slow").await;
    let aided = hall.player("Aided").await;
    for game in ["doantu", "semantle"] {
        let word = hall.daily_word(game).await;
        let hint_path = format!("/api/{game}/daily/hint");
        let mut shown = aided.post(&hint_path, json!({})).await.ok().to_string();
        for wrong in never_daily(game, 3) {
            shown += &slow.daily(game, wrong).await.to_string();
        }
        aided.daily(game, &word).await;
        let ending = &slow.daily(game, &word).await["ending"];
        hall.settle().await;
        let playing = quick.get(&format!("/api/{game}/daily")).await.ok();
        assert_eq!(pick(&playing, ["status", "solvers"]), json!(["playing", 2]));
        shown += &playing.to_string();
        assert!(!shown.contains(&format!("\"{word}\"")), "{shown}");

        assert_eq!(ending["path"].as_array().unwrap().len(), 4);
        assert_eq!(ending["nearest"].as_array().unwrap().len(), 1000);
        let share_text = ending["shareText"].as_str().unwrap();
        let link = format!("https://words.example/{game}/daily?date={TODAY}");
        assert!(share_text.ends_with(&link), "{share_text}");
        assert!(!share_text.split_whitespace().any(|part| part == word));

        quick.daily(game, &word).await;
        let afterwards = quick.daily(game, never_daily(game, 1)[0]).await;
        assert_eq!(
            pick(&afterwards["round"], ["status", "guessCount"]),
            json!(["solved", 1])
        );
        hall.settle().await;
        let today = hall.names_on(&format!("{game}-daily.today")).await;
        assert_eq!(today, json!(["Quick", "Slow", "Aided"]));
        let week = hall.names_on(&format!("{game}-daily.week")).await;
        assert_eq!(week, json!(["Slow", "Quick"]));
    }

    let yesterdays = hall.daily_word("doantu").await;
    hall.close_today();
    let word = hall.daily_word("doantu").await;
    assert_ne!(word, yesterdays);
    quick.daily("doantu", &word).await;
    slow.post("/api/doantu/daily/giveup", json!({})).await.ok();
    assert_eq!(streak(&quick, "doantu").await, 2);
    assert_eq!(streak(&aided, "doantu").await, 1);
    assert_eq!(streak(&slow, "doantu").await, 0);
    hall.settle().await;
    let spread = quick
        .get("/api/leaderboards/doantu-daily.today/spread")
        .await
        .ok();
    assert_eq!(
        pick(&spread, ["total", "unsolved", "myRank"]),
        json!([1, 1, 1])
    );
}

async fn a_past_day_is_unranked_and_a_future_one_does_not_exist(profile: Profile) {
    let hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    let word = hall.daily_word("doantu").await;
    let guess_on = |date| {
        player.post(
            "/api/doantu/daily/guess",
            json!({"word": word, "date": date}),
        )
    };
    guess_on(TOMORROW).await.refused(404, "unknown_day");
    guess_on("2020-01-01").await.refused(404, "unknown_day");
    guess_on("soon").await.refused(400, "invalid_request");

    hall.close_today();
    let round = &guess_on(TODAY).await.ok()["round"];
    assert_eq!(
        pick(round, ["status", "ranked", "guessCount"]),
        json!(["solved", false, 1])
    );
    hall.settle().await;
    assert_eq!(
        hall.names_on(&format!("doantu-daily.{TODAY}")).await,
        json!([])
    );
    assert_eq!(streak(&player, "doantu").await, 0);
}

async fn a_phow2sim_server_gives_one_word_a_day(profile: Profile) {
    let upstream = Phow2sim::start().await;
    let mut hall = Hall::start_with(profile, &[("PHOW2SIM_API_URL", &upstream.url)]).await;
    let player = hall.player("Lan").await;
    assert_eq!(
        player.daily("doantu", "con chó").await["guess"]["position"],
        1
    );
    let draws = upstream.calls("random");
    hall.crash_and_restart().await;
    assert_eq!(player.daily("doantu", "con mèo").await["outcome"], "solved");
    assert_eq!(upstream.calls("random"), draws);
}

async fn a_word_that_new_vectors_lack_breaks_no_streak(profile: Profile) {
    let mut hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    player
        .daily("doantu", &hall.daily_word("doantu").await)
        .await;
    hall.close_today();
    hall.daily_word("doantu").await;

    let upstream = Phow2sim::start().await;
    hall.set("PHOW2SIM_API_URL", &upstream.url);
    hall.crash_and_restart().await;
    assert_eq!(
        player.get("/api/doantu/daily").await.ok()["wordIsGone"],
        true
    );
    let guess = player.post("/api/doantu/daily/guess", json!({"word": "bàn"}));
    guess.await.refused(409, "word_gone");

    hall.set_time("2031-03-05T12:00:00Z");
    player.daily("doantu", "con mèo").await;
    assert_eq!(streak(&player, "doantu").await, 2);
}

async fn rounds_are_exported_backed_up_and_erased(profile: Profile) {
    let hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    let word = hall.daily_word("doantu").await;
    player.daily("doantu", &word).await;
    let room = player
        .post("/api/doantu/rooms", json!({}))
        .await
        .expect(201);
    let in_room = format!("/api/doantu/rooms/{}/guess", room["code"].as_str().unwrap());
    let wrong = never_daily("doantu", 1)[0];
    player.post(&in_room, json!({ "word": wrong })).await.ok();
    hall.settle().await;
    let export = player.get("/api/players/me/export").await.ok();
    assert_eq!(
        column(&export["doantuRounds"], "words"),
        json!([[word], [wrong]])
    );

    let backup = hall.path("saved.backup").display().to_string();
    hall.command(&["backup", &backup]).ok();
    let mut restored = Hall::plan(Profile::Single, &[]).await;
    restored.command(&["restore", &backup]).ok();
    restored.resume().await;
    let player = player.at(&restored);
    assert_eq!(player.get("/api/players/me/export").await.ok(), export);

    player
        .send("DELETE", "/api/players/me", "")
        .await
        .expect(204);
    restored.settle().await;
    let room = format!("/api/doantu/rooms/{}", room["code"].as_str().unwrap());
    let seen = restored.player("Minh").await.get(&room).await.ok();
    assert_eq!(
        pick(&seen["guesses"][0], ["word", "playerName"]),
        json!([wrong, ""])
    );
    assert_eq!(restored.names_on("doantu-daily.today").await, json!([]));
}
