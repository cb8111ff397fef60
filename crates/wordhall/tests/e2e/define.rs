use futures::future::join_all;

use crate::support::words::WRONG;
use crate::support::*;

in_both_profiles!(
    clues_open_in_turn_and_nothing_leaks,
    guesses_at_once_never_exceed_six,
    a_game_belongs_to_its_own_day,
    days_follow_the_instances_time_zone,
);

async fn clues_open_in_turn_and_nothing_leaks(profile: Profile) {
    let hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    let answer = hall.answer();
    let game = player.get("/api/define/today").await.ok();
    assert_eq!(
        pick(&game, ["date", "status", "guesses"]),
        json!([TODAY, "playing", []])
    );
    assert_eq!(column(&game["clues"], "kind"), json!(["definition"]));

    for (guess, outcome, counted) in [
        ("xqzzy", "word_not_found", 0),
        (" The! ", "wrong", 1),
        ("the", "already_guessed", 1),
    ] {
        let reply = player.define(&[guess]).await;
        assert_eq!(
            (
                &reply["outcome"],
                reply["game"]["guesses"].as_array().unwrap().len()
            ),
            (&json!(outcome), counted)
        );
    }
    for _ in 0..2 {
        let passed = player
            .post(
                "/api/define/pass",
                json!({"wordId": game["wordId"], "requestId": "once"}),
            )
            .await
            .ok();
        assert_eq!(
            column(&passed["clues"], "kind"),
            json!(["definition", "equivalents", "first_letter"])
        );
    }
    let last_chance = player.define(&WRONG[1..4]).await;
    assert_eq!(last_chance["game"]["clues"].as_array().unwrap().len(), 6);
    let export = player.get("/api/players/me/export").await.ok();
    assert!(
        !format!("{last_chance}{export}")
            .to_lowercase()
            .contains(&answer)
    );
    player
        .get(&format!("/api/define/days/{TOMORROW}"))
        .await
        .refused(404, "unknown_day");

    let lost = player.define(&WRONG[4..5]).await;
    assert_eq!(
        pick(&lost["game"], ["status", "answer", "bonusRound"]),
        json!(["lost", answer, null])
    );
    assert!(
        !lost["game"]["shareText"]
            .as_str()
            .unwrap()
            .contains(&answer)
    );
    player
        .post(
            "/api/define/guess",
            json!({"wordId": game["wordId"], "guess": answer}),
        )
        .await
        .refused(409, "game_over");
    assert_eq!(
        hall.get("/api/leaderboards/define.today").await.ok()["total"],
        0
    );
}

async fn guesses_at_once_never_exceed_six(profile: Profile) {
    let hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    let word_id = &player.define(&[]).await["game"]["wordId"];
    let words = WRONG
        .iter()
        .chain(&["this", "that", "these", "those", "them", "their"]);
    let replies = join_all(words.map(|guess| {
        player.post(
            "/api/define/guess",
            json!({"wordId": word_id, "guess": guess}),
        )
    }))
    .await;
    assert_eq!(
        replies.iter().filter(|reply| reply.status == 200).count(),
        6
    );
    assert_eq!(
        player.define(&[]).await["game"]["guesses"]
            .as_array()
            .unwrap()
            .len(),
        6
    );
}

async fn a_game_belongs_to_its_own_day(profile: Profile) {
    let hall = Hall::start(profile).await;
    let punctual = hall.player("Lan").await;
    let late = hall.player("Minh").await;
    let answer = hall.answer();
    hall.set_time(&format!("{TODAY}T23:59:00Z"));
    let win =
        json!({"wordId": punctual.define(&WRONG[..1]).await["game"]["wordId"], "guess": answer});

    hall.set_time(&format!("{TOMORROW}T00:01:00Z"));
    assert_eq!(
        punctual.post("/api/define/guess", win.clone()).await.ok()["game"]["ranked"],
        true
    );
    assert_eq!(
        pick(&punctual.define(&[]).await["game"], ["date", "guesses"]),
        json!([TOMORROW, []])
    );
    punctual.define(&[&hall.answer()]).await;

    hall.close_today();
    assert_eq!(
        pick(
            &late.post("/api/define/guess", win).await.ok()["game"],
            ["status", "ranked"]
        ),
        json!(["won", false])
    );
    assert_eq!(
        column(&late.get("/api/define/days").await.ok()["days"], "status"),
        json!([null, "won"])
    );
    assert_eq!(late.stats().await["define"]["played"], 0);
    eventually("the streak is 2", async || {
        punctual.stats().await["record"]["defineStreak"]["current"] == 2
    })
    .await;
    assert_eq!(
        punctual.stats().await["define"]["distribution"],
        json!([1, 1, 0, 0, 0, 0])
    );
    let board = hall
        .get(&format!("/api/leaderboards/define.{TODAY}"))
        .await
        .ok();
    assert_eq!(column(&board["entries"], "name"), json!(["Lan"]));
}

async fn days_follow_the_instances_time_zone(profile: Profile) {
    let mut hall = Hall::plan(profile, &[("WORDHALL_TIME_ZONE", "America/New_York")]).await;
    hall.set_time("2024-03-09T17:00:00Z");
    hall.resume().await;
    let player = hall.player("Lan").await;
    let forecast = hall.command(&["schedule", "list", "--days", "3"]).ok();
    let mut starts = Vec::new();
    for line in forecast.lines() {
        let [date, _, word] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let game = &player.define(&[word]).await["game"];
        assert_eq!(pick(game, ["date", "status"]), json!([date, "won"]));
        starts.push(game["nextAt"].as_i64().unwrap());
        hall.set_time(
            &jiff::Timestamp::from_millisecond(starts[starts.len() - 1])
                .unwrap()
                .to_string(),
        );
    }
    assert_eq!(
        [starts[1] - starts[0], starts[2] - starts[1]],
        [23 * 3_600_000, 24 * 3_600_000]
    );
}
