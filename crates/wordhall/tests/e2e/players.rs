use wordhall_runtime::sql::query;

use crate::support::words::STRAIGHT;
use crate::support::*;

in_both_profiles!(
    names_and_recovery,
    a_player_exports_and_erases_their_data,
    abandoned_players_are_erased_but_keep_their_scores
);

async fn names_and_recovery(profile: Profile) {
    let hall = Hall::start(profile).await;
    assert!(
        hall.send("POST", "/api/players", "").await.expect(201)["name"]
            .as_str()
            .unwrap()
            .starts_with("Player ")
    );
    for name in ["Michelle", "Đạt", "李小龍", "<b>a&b</b>", &"ơ".repeat(32)] {
        assert_eq!(
            hall.post("/api/players", json!({ "name": name }))
                .await
                .expect(201)["name"],
            name
        );
    }
    for (name, reason) in [
        (" ", "length"),
        ("\u{3164}", "length"),
        (&"ơ".repeat(33), "length"),
        ("a\0b", "control"),
        ("fuck", "offensive"),
        ("Kike García", "offensive"),
    ] {
        let reply = hall.post("/api/players", json!({ "name": name })).await;
        assert_eq!(
            reply.refused(400, "invalid_name")["reason"],
            reason,
            "{name}"
        );
    }

    let player = hall.player("Lan").await;
    player.define(&[&hall.answer()]).await;
    player
        .send("PATCH", "/api/players/me", r#"{"name": "Lan Anh"}"#)
        .await
        .ok();
    let names = async || {
        column(
            &hall.get("/api/leaderboards/define.today").await.ok()["entries"],
            "name",
        )
    };
    eventually("the board has the new name", async || {
        names().await == json!(["Lan Anh"])
    })
    .await;

    let issue = async || json!({"code": player.post("/api/players/me/recovery-code", json!({})).await.ok()["code"]});
    let replaced = issue().await;
    let current = issue().await;
    hall.post("/api/players/recover", replaced)
        .await
        .refused(404, "unknown_code");
    let elsewhere = Player::of(
        &hall,
        &hall.post("/api/players/recover", current).await.ok(),
    );
    assert_eq!(
        elsewhere.stats().await["record"]["defineStreak"]["current"],
        1
    );
    hall.with(
        "authorization",
        &format!("Bearer {}.{}", player.id, "0".repeat(32)),
    )
    .get("/api/players/me")
    .await
    .refused(401, "unauthenticated");
}

async fn a_player_exports_and_erases_their_data(profile: Profile) {
    let hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    let rival = hall.player("Minh").await;
    player.define(&[&hall.answer()]).await;
    player.submit(TODAY, "LAN", &STRAIGHT).await.ok();
    rival.submit(TODAY, "M", &STRAIGHT[..1]).await.ok();
    player.doantu(words::vietnamese(1)[0]).await;
    player
        .post("/api/leagues", json!({"name": "Friends"}))
        .await
        .expect(201);
    player
        .post("/api/duels", json!({"level": "easy"}))
        .await
        .expect(201);
    let sizes = async || {
        let export = player.get("/api/players/me/export").await.ok();
        [
            "defineGames",
            "results",
            "leagues",
            "duels",
            "doantuGuesses",
        ]
        .map(|part| export[part].as_array().unwrap().len())
    };
    eventually("the export holds everything", async || {
        sizes().await == [1, 2, 1, 1, 1]
    })
    .await;

    player
        .send("DELETE", "/api/players/me", "")
        .await
        .expect(204);
    player
        .get("/api/players/me")
        .await
        .refused(401, "unauthenticated");
    eventually("every service has heard", async || {
        hall.command(&["outbox"]).ok().contains("Nothing")
    })
    .await;
    assert_eq!(
        rival.get("/api/challenge/today").await.ok()["entry"]["rank"],
        1
    );
    let left = crate::backup::records(&hall)
        .into_iter()
        .map(|record| record.to_string())
        .filter(|record| record.contains(&player.id));
    for record in left {
        // What keeps a late result or a repeated request from bringing the player back.
        let is_tombstone = record.starts_with(&format!(r#"{{"row":["{}","",3,"#, player.id));
        let is_departure = record.ends_with(&format!(r#""{}",null,null]}}"#, player.id));
        let is_mark = record.contains(":request:") || record.contains(":moved:");
        assert!(is_tombstone || is_departure || is_mark, "{record}");
    }
}

async fn abandoned_players_are_erased_but_keep_their_scores(profile: Profile) {
    let mut hall = Hall::start(profile).await;
    let [gone, with_code, returning] = [
        hall.player("Lan").await,
        hall.player("Minh").await,
        hall.player("Sam").await,
    ];
    gone.submit(TODAY, "LAN", &STRAIGHT).await.ok();
    with_code
        .post("/api/players/me/recovery-code", json!({}))
        .await
        .ok();
    hall.set_time("2031-09-01T00:00:00Z");
    returning.get("/api/players/me").await.ok();
    let sql = hall.database();
    eventually("the visit is noted", async || {
        let visitors = query("SELECT COUNT(*) FROM players WHERE seen_at = $1").bind(hall.now());
        visitors.one::<(i64,)>(&sql).await.unwrap() == (1,)
    })
    .await;

    hall.set_time("2032-04-20T00:00:00Z");
    hall.crash_and_restart().await;
    eventually("the jump is noticed", async || {
        hall.logs().contains("the clock has jumped")
    })
    .await;
    assert!(
        hall.command(&["players", "find"]).ok().contains("Lan"),
        "one start with that clock erases nobody"
    );
    hall.trust_clock().await;
    hall.crash_and_restart().await;
    eventually("the absent player is erased", async || {
        !hall.command(&["players", "find"]).ok().contains("Lan")
    })
    .await;
    with_code.get("/api/players/me").await.ok();
    assert!(hall.logs().contains("erasing guests"));
    returning.get("/api/players/me").await.ok();
    assert_eq!(
        hall.get("/api/leaderboards/challenge.en.all").await.ok()["total"],
        1
    );
}
