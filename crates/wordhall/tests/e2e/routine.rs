//! What the morning's pages need of the server.

use crate::support::words::{STRAIGHT, WRONG, submission};
use crate::support::*;

in_both_profiles!(
    every_creation_is_safe_to_retry,
    a_challenge_is_the_same_on_every_device,
    a_duel_waits_for_each_first_turn_and_stays_listed,
    a_room_leads_to_its_next_round,
    define_tells_a_near_meaning,
    a_banned_or_struck_player_is_told,
);

async fn every_creation_is_safe_to_retry(profile: Profile) {
    let hall = Hall::start(profile).await;
    let [lan, minh] = [hall.player("Lan").await, hall.player("Minh").await];
    for (path, mut body, id) in [
        ("/api/leagues", json!({"name": "Friends"}), "leagueId"),
        ("/api/duels", json!({}), "duelId"),
        ("/api/doantu/rooms", json!({}), "code"),
        ("/api/noitu/rooms", json!({}), "code"),
        ("/api/letters/puzzles", json!({"word": "walrus"}), "code"),
    ] {
        let unnamed = lan.post(path, body.clone()).await.expect(201);
        body["requestId"] = "same".into();
        let make =
            async |player: &Player| player.post(path, body.clone()).await.expect(201)[id].clone();
        let (first, again, others) = tokio::join!(make(&lan), make(&lan), make(&minh));
        assert!(
            first == again && first != others && first != unnamed[id],
            "{path}"
        );
    }
    assert_eq!(
        lan.get("/api/leagues").await.ok()["leagues"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
    let operator = hall.key(&["webhooks"]);
    let webhook =
        json!({"url": "https://hooks.example/", "events": ["week.closed"], "requestId": "same"});
    let first = operator
        .post("/api/admin/webhooks", webhook.clone())
        .await
        .expect(201);
    assert_eq!(
        operator
            .post("/api/admin/webhooks", webhook)
            .await
            .expect(201),
        first
    );
}

async fn a_challenge_is_the_same_on_every_device(profile: Profile) {
    let mut hall = Hall::start(profile).await;
    let lan = hall.player("Lan").await;
    let par = hall.get("/api/challenge/today").await.ok()["par"].clone();
    assert!((100..5000).contains(&par.as_u64().unwrap()), "{par}");
    let mut ended = submission(TODAY, "", &STRAIGHT[..2]);
    ended["isEnded"] = true.into();
    ended["withBoards"] = true.into();
    let replay = lan.post("/api/challenge/progress", ended).await.ok();
    assert!(
        replay["shareText"]
            .as_str()
            .unwrap()
            .contains("Challenge #1\n")
    );
    let longer = submission(TODAY, "", &STRAIGHT[..3]);
    lan.post("/api/challenge/progress", longer.clone())
        .await
        .refused(409, "history_conflict");
    let vietnamese = json!({"challengeId": format!("{TODAY}-vi"), "language": "vi", "wordHistory": ["học sinh"]});
    lan.post("/api/challenge/progress", vietnamese).await.ok();
    hall.crash_and_restart().await;
    assert_eq!(
        pick(
            &lan.get("/api/challenge/today").await.ok(),
            ["par", "isOver"]
        ),
        json!([par, true])
    );
    let states = async |query: &str| {
        let games = lan.get(&format!("/api/challenge/games{query}")).await.ok();
        let games = games["games"].as_array().unwrap().iter();
        Value::from_iter(
            games.map(|game| pick(game, ["language", "words", "isOver", "isSubmitted"])),
        )
    };
    assert_eq!(
        states("").await,
        json!([["vi", 1, false, false], ["en", 2, true, false]])
    );
    lan.submit(TODAY, "LAN", &STRAIGHT[..2]).await.ok();
    assert_eq!(states("").await[1], json!(["en", 2, true, true]));

    hall.set_time("2031-03-08T12:00:00Z");
    lan.post(
        "/api/challenge/progress",
        submission(TOMORROW, "", &STRAIGHT[..3]),
    )
    .await
    .ok();
    assert_eq!(states("").await, json!([]));
    assert_eq!(
        states(&format!("?from={TOMORROW}")).await,
        json!([["en", 3, false, false]])
    );
}

async fn a_duel_waits_for_each_first_turn_and_stays_listed(profile: Profile) {
    let hall = Hall::start(profile).await;
    let [lan, minh] = [hall.player("Lan").await, hall.player("Minh").await];
    let duel = lan
        .post("/api/duels", json!({"turnSeconds": 15}))
        .await
        .expect(201);
    let path = format!("/api/duels/{}", duel["duelId"].as_str().unwrap());
    minh.post("/api/duels/join", json!({"inviteCode": duel["inviteCode"]}))
        .await
        .ok();
    let withdrawn = lan
        .post(&format!("{path}/resign"), json!({"onlyIfWaiting": true}))
        .await
        .ok();
    assert_eq!(withdrawn["status"], "playing");
    lan.post(&format!("{path}/words"), json!({"turn": 1, "word": "cat"}))
        .await
        .ok();
    hall.set_seconds(3600);
    for _ in 0..21 {
        let other = minh
            .post("/api/duels", json!({"level": "easy"}))
            .await
            .expect(201);
        minh.post(
            &format!("/api/duels/{}/resign", other["duelId"].as_str().unwrap()),
            json!({}),
        )
        .await
        .ok();
    }
    let first = &minh.get("/api/duels").await.ok()["duels"][0];
    assert_eq!(
        pick(first, ["duelId", "myTurn", "turn"]),
        json!([duel["duelId"], true, 2])
    );

    minh.post(&format!("{path}/resign"), json!({})).await.ok();
    let rematch = lan.post(&format!("{path}/rematch"), json!({})).await.ok();
    let decline = format!("/api/duels/{}/resign", rematch["duelId"].as_str().unwrap());
    assert_eq!(
        minh.post(&decline, json!({})).await.ok()["isDeclined"],
        true
    );
}

async fn a_room_leads_to_its_next_round(profile: Profile) {
    let hall = Hall::start(profile).await;
    let [lan, minh] = [hall.player("Lan").await, hall.player("Minh").await];
    let open = async |player: &Player, body| player.post("/api/semantle/rooms", body).await;
    let path = |code: &Value| format!("/api/semantle/rooms/{}", code.as_str().unwrap());
    let first = open(&lan, json!({"word": "elephant"})).await.expect(201)["code"].clone();
    open(&minh, json!({ "afterCode": first }))
        .await
        .refused(409, "not_eligible");
    for word in words::never_daily("semantle", 105) {
        minh.post(&format!("{}/guess", path(&first)), json!({ "word": word }))
            .await
            .ok();
    }
    let all = minh.get(&format!("{}?all=true", path(&first))).await.ok();
    assert!(all["guessCount"].as_u64() > Some(101));
    assert_eq!(all["guesses"].as_array().unwrap().len(), all["guessCount"]);
    lan.post(&format!("{}/giveup", path(&first)), json!({}))
        .await
        .ok();
    let mut events = lan.events(&format!("{}/stream", path(&first))).await;
    events.next().await;
    let second = open(&minh, json!({ "afterCode": first })).await.expect(201)["code"].clone();
    assert_eq!(events.next().await["nextCode"], second);
    assert_eq!(
        open(&lan, json!({ "afterCode": first })).await.expect(201)["code"],
        second
    );
    minh.post(&format!("{}/giveup", path(&second)), json!({}))
        .await
        .ok();
    let third = open(&lan, json!({ "afterCode": second })).await.expect(201)["code"].clone();
    assert_eq!(lan.get(&path(&first)).await.ok()["nextCode"], third);
}

async fn define_tells_a_near_meaning(profile: Profile) {
    let hall = Hall::start(profile).await;
    let sheet = format!("word,definition,date\nlantern,A portable light,{TOMORROW}");
    crate::puzzle_games::import(&hall.key(&["puzzles"]), "", &sheet)
        .await
        .ok();
    hall.set_time(&format!("{TOMORROW}T12:00:00Z"));
    let game = &hall
        .player("Lan")
        .await
        .define(&["lamp", WRONG[0], "lantern"])
        .await["game"];
    assert_eq!(
        column(&game["guesses"], "near"),
        json!([true, false, false])
    );
    let story = "Wordhall Define #2\n📖 Got the word on clue 3 of 6\n🟧🟥🟩⬜⬜⬜";
    assert_eq!(game["shareText"], story);
}

async fn a_banned_or_struck_player_is_told(profile: Profile) {
    let hall = Hall::start(profile).await;
    let lan = hall.player("Lan").await;
    lan.submit(TODAY, "LAN", &STRAIGHT).await.ok();
    let league = lan
        .post("/api/leagues", json!({"name": "Friends"}))
        .await
        .expect(201);
    hall.set_time(&format!("{TOMORROW}T12:00:00Z"));
    let invitation = hall
        .get(&format!(
            "/api/leagues/invitations/{}",
            league["code"].as_str().unwrap()
        ))
        .await
        .ok();
    assert_eq!(invitation["leaderboardId"], "challenge.en.2031-W10");
    let request = wordhall_proto::leaderboard::v1::RemoveEntryRequest {
        leaderboard_id: "challenge.en.all".into(),
        player_id: lan.id.clone(),
    };
    hall.leaderboard().remove_entry(request).await.unwrap();
    assert_eq!(
        column(
            &lan.get("/api/players/me/withheld").await.ok()["results"],
            "reason"
        ),
        json!(["struck"])
    );
    hall.command(&["players", "ban", &lan.id]).ok();
    assert_eq!(
        pick(&lan.get("/api/info").await.ok(), ["isBanned", "player"]),
        json!([true, null])
    );
}
