//! Puzzles without a day.

use super::*;
use crate::backup::records;

in_both_profiles!(
    a_maker_sees_how_friends_did,
    puzzles_and_plays_follow_a_link_and_an_erasure,
    a_players_puzzle_expires_and_an_editors_stays,
);

async fn make(player: &Player, game: &str, body: Value) -> String {
    let made = player
        .post(&format!("/api/{game}/puzzles"), body)
        .await
        .expect(201);
    format!("/api/{game}/puzzles/{}", made["code"].as_str().unwrap())
}

async fn say(player: &Player, puzzle: &str, word: &str) -> Value {
    player
        .post(&format!("{puzzle}/guess"), json!({ "word": word }))
        .await
        .ok()
}

fn groups_with_title(title: &str) -> Value {
    let mut groups = GROUPS.map(|(title, words)| json!({"title": title, "words": words}));
    groups[0]["title"] = title.into();
    json!({ "groups": groups })
}

async fn a_maker_sees_how_friends_did(profile: Profile) {
    let hall = Hall::start(profile).await;
    let [lan, minh, hoa] = [
        hall.player("Lan").await,
        hall.player("Minh").await,
        hall.player("Hoa").await,
    ];
    let body = json!({"word": "Elephant", "requestId": "one"});
    let puzzle = make(&lan, "letters", body.clone()).await;
    assert_eq!(make(&lan, "letters", body).await, puzzle);
    let open = minh.get(&puzzle.to_lowercase()).await.ok();
    assert_eq!(
        pick(&open, ["length", "makerName", "ranked", "isMine"]),
        json!([8, "Lan", false, false])
    );
    say(&hoa, &puzzle, "mountain").await;
    say(&minh, &puzzle, "hospital").await;
    assert_eq!(
        say(&minh, &puzzle, "elephant").await["play"]["friends"],
        json!([])
    );
    minh.send("PATCH", "/api/players/me", r#"{"name": "Bình"}"#)
        .await
        .ok();
    hall.settle().await;
    assert_eq!(
        lan.get(&puzzle).await.ok()["friends"],
        json!([{"name": "Bình", "status": "won", "guesses": 2}, {"name": "Hoa", "status": "playing", "guesses": 1}])
    );
    assert_eq!(hall.names_on("letters.en.today").await, json!([]));
    assert_eq!(
        lan.get("/api/letters/daily/stats").await.ok()["made"][0]["players"],
        2
    );

    for (game, body, reason) in [
        ("letters", json!({"word": "cat"}), "length"),
        ("letters", json!({"word": "zzqzz"}), "unknown"),
        ("letters", json!({"word": "bitch"}), "offensive"),
        (
            "groups",
            groups_with_title("Things, you bitch!"),
            "offensive",
        ),
        (
            "groups",
            groups_with_title(&"x".repeat(61)),
            "invalid_groups",
        ),
        ("groups", json!({"groups": []}), "invalid_groups"),
    ] {
        assert_eq!(
            lan.post(&format!("/api/{game}/puzzles"), body)
                .await
                .expect(400)["reason"],
            reason
        );
    }
    let groups = make(&lan, "groups", groups_with_title("Fruit")).await;
    let found = minh
        .post(&format!("{groups}/guess"), json!({"words": GROUPS[0].1}))
        .await
        .ok();
    assert_eq!(found["play"]["found"][0]["title"], "Fruit");
    minh.get(&groups.replace("groups", "letters"))
        .await
        .refused(404, "unknown_code");

    let moderator = hall.key(&["moderation"]);
    let code = groups.rsplit('/').next().unwrap();
    let listed = moderator
        .get(&format!("/api/admin/custom-puzzles?code={code}"))
        .await
        .ok();
    assert_eq!(column(&listed["puzzles"], "makerName"), json!(["Lan"]));
    moderator
        .send(
            "DELETE",
            &format!("/api/admin/custom-puzzles/groups.en/{code}"),
            "",
        )
        .await
        .ok();
    minh.get(&groups).await.refused(404, "unknown_code");
    hall.command(&["players", "ban", &lan.id]).ok();
    hall.settle().await;
    minh.get(&puzzle).await.refused(404, "unknown_code");
}

async fn puzzles_and_plays_follow_a_link_and_an_erasure(profile: Profile) {
    let hall = Hall::start_with(profile, &[host::SIGN_IN]).await;
    let member = host::sign_in(&hall, "reader").await;
    let [guest, friend] = [hall.player("Quillon").await, hall.player("Minh").await];
    let puzzle = make(&guest, "letters", json!({"word": "walrus"})).await;
    let friends_puzzle = make(&friend, "letters", json!({"word": "garden"})).await;
    say(&friend, &puzzle, "walrus").await;
    say(&guest, &friends_puzzle, "zigzag").await;
    guess(&guest, "letters", json!({"word": "fjord"}))
        .await
        .ok();
    host::sign_in(&guest, "reader").await;
    hall.settle().await;
    assert_eq!(member.get(&puzzle).await.ok()["friends"][0]["name"], "Minh");
    for path in [&*friends_puzzle, "/api/letters/daily"] {
        assert_eq!(member.get(path).await.ok()["guessCount"], 1);
    }

    let file = hall.path("saved.backup").display().to_string();
    hall.command(&["backup", &file]).ok();
    let mut restored = Hall::plan(Profile::Single, &[]).await;
    restored.command(&["restore", &file]).ok();
    restored.resume().await;
    assert_eq!(
        friend.at(&restored).get(&puzzle).await.ok()["status"],
        "won"
    );

    member
        .send("DELETE", "/api/players/me", "")
        .await
        .expect(204);
    hall.settle().await;
    friend.get(&puzzle).await.refused(404, "unknown_code");
    assert_eq!(friend.get(&friends_puzzle).await.ok()["friends"], json!([]));
    let stored = json!(records(&hall)).to_string();
    for text in ["walrus", "zigzag", "fjord", "Quillon"] {
        assert!(
            !stored.contains(&format!("{text}\\\"")) && !stored.contains("Quillon"),
            "{text}"
        );
    }
    assert!(stored.contains("garden\\\""));
}

async fn a_players_puzzle_expires_and_an_editors_stays(profile: Profile) {
    let mut hall = Hall::start_with(profile, &[("WORDHALL_RETENTION_DAYS", "30")]).await;
    let lan = hall.player("Lan").await;
    let unplayed = make(&lan, "letters", json!({"word": "walrus"})).await;
    let played = make(&lan, "letters", json!({"word": "garden"})).await;
    let editor = hall.key(&["puzzles"]);
    let made = editor
        .post(
            "/api/admin/games/letters.en/custom",
            json!({"cells": {"word": "teapot"}}),
        )
        .await
        .expect(201);
    let editors = format!("/api/letters/puzzles/{}", made["code"].as_str().unwrap());
    hall.set_time("2031-04-01T12:00:00Z");
    say(&lan, &played, "zigzag").await;

    hall.set_time("2031-06-02T12:00:00Z");
    lan.get(&unplayed).await.refused(404, "unknown_code");
    lan.get(&editors).await.ok();
    hall.trust_clock().await;
    hall.crash_and_restart().await;
    eventually("the old puzzle and the old words are gone", async || {
        let export = lan.get("/api/players/me/export").await.ok();
        let letters = &export["puzzleGames"]["letters.en"];
        column(&letters["made"], "id") == json!(["garden"])
            && letters["plays"][0]["words"] == json!([])
    })
    .await;
    assert_eq!(lan.get(&played).await.ok()["guessCount"], 1);
}
