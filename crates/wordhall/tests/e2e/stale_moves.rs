//! A move that was meant for a state that is gone changes nothing, and an ending can be read again.

use crate::support::words::{WRONG, neighbor};
use crate::support::*;

in_both_profiles!(
    a_define_move_names_its_clue,
    a_move_names_its_round_and_an_ending_stays,
    a_request_names_its_player,
    a_loss_ends_the_streak_at_once,
    late_points_are_labelled_unranked,
    other_devices_can_be_signed_out,
);

async fn a_define_move_names_its_clue(profile: Profile) {
    let hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    let before = player.define(&WRONG[..5]).await["game"].clone();
    let send = async |path: &str, mut body: Value| {
        body["wordId"] = before["wordId"].clone();
        player.post(&format!("/api/define/{path}"), body).await
    };
    send("pass", json!({"clue": 1}))
        .await
        .refused(409, "stale_move");
    send("guess", json!({"clue": 1, "guess": WRONG[5]}))
        .await
        .refused(409, "stale_move");
    send("pass", json!({"clue": 7}))
        .await
        .refused(400, "invalid_request");
    let repeat = send("guess", json!({"clue": 5, "guess": WRONG[4]}))
        .await
        .ok();
    assert_eq!(
        pick(&repeat, ["outcome", "game"]),
        json!(["already_guessed", before])
    );

    let last = json!({"clue": 6, "requestId": "last"});
    for _ in 0..2 {
        assert_eq!(send("pass", last.clone()).await.ok()["status"], "lost");
    }
    send("pass", json!({"clue": 6}))
        .await
        .refused(409, "stale_move");
}

async fn a_move_names_its_round_and_an_ending_stays(profile: Profile) {
    let hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    hall.seed_rounds("doantu", &[&player.id], "con mèo");
    let latest = async || player.get("/api/doantu/latest").await.ok();
    let refuses_moves = async |round_id: &Value| {
        for action in ["guess", "hint", "giveup"] {
            let body = json!({"word": "bàn", "roundId": round_id});
            player
                .post(&format!("/api/doantu/{action}"), body)
                .await
                .refused(409, "stale_move");
        }
    };
    let first = &latest().await["round"]["roundId"];
    let win = json!({"word": "con mèo?", "roundId": first, "requestId": "win"});
    let solved = player.post("/api/doantu/guess", win.clone()).await.ok();
    refuses_moves(first).await;
    assert_eq!(
        latest().await,
        json!({"round": solved["round"], "ending": solved["ending"]})
    );
    assert_eq!(player.post("/api/doantu/guess", win).await.ok(), solved);

    let second = &player.get("/api/doantu").await.ok()["roundId"];
    refuses_moves(first).await;
    assert_eq!(latest().await["ending"], Value::Null);
    let ending = player
        .post("/api/doantu/giveup", json!({ "roundId": second }))
        .await
        .ok();
    refuses_moves(second).await;
    assert_eq!(latest().await["ending"], ending);
    assert_eq!(player.stats().await["doantu"]["played"], 2);
}

async fn a_request_names_its_player(profile: Profile) {
    let hall = Hall::start(profile).await;
    let shown = hall.player("Lan").await;
    let restored = hall.player("Minh").await;
    let erase = async |meant_for: &str| {
        let client = restored.with("wordhall-player", meant_for);
        client.send("DELETE", "/api/players/me", "").await
    };
    erase(&shown.id).await.refused(409, "stale_move");
    restored.get("/api/players/me").await.ok();
    erase(&restored.id).await.expect(204);
}

async fn a_loss_ends_the_streak_at_once(profile: Profile) {
    let hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    let streak_becomes = async |expected: Value| {
        eventually(&format!("the streak is {expected}"), async || {
            player.stats().await["record"]["defineStreak"] == expected
        })
        .await;
    };
    player.define(&[&hall.answer()]).await;
    streak_becomes(json!({"current": 1, "longest": 1})).await;
    hall.turn_to("abrupt");
    player.define(&WRONG).await;
    streak_becomes(json!({"current": 0, "longest": 1})).await;
}

async fn late_points_are_labelled_unranked(profile: Profile) {
    let hall = Hall::start(profile).await;
    let answer = hall.answer();
    let early = hall.player("Lan").await;
    let late = hall.player("Minh").await;
    let game = &early.define(&[&answer]).await["game"];
    early.bonus(game, 1, neighbor(&answer, 1)).await.ok();
    hall.close_today();
    early.bonus(game, 2, neighbor(&answer, 2)).await.ok();
    late.post(
        "/api/define/guess",
        json!({"wordId": game["wordId"], "guess": answer}),
    )
    .await
    .ok();

    let path = format!("/api/define/days/{TODAY}");
    let game = early.get(&path).await.ok();
    assert_eq!(
        pick(&game["bonusRound"], ["totalPoints", "rankedPoints"]),
        json!([200, 100])
    );
    assert!(
        game["shareText"]
            .as_str()
            .unwrap()
            .ends_with("+200 (100 unranked)")
    );
    let game = late.get(&path).await.ok();
    assert!(
        game["shareText"]
            .as_str()
            .unwrap()
            .contains("#1 (unranked)")
    );
}

async fn other_devices_can_be_signed_out(profile: Profile) {
    let hall = Hall::start(profile).await;
    let owner = hall.player("Lan").await;
    let leaked = owner
        .post("/api/players/me/recovery-code", json!({}))
        .await
        .ok();
    let thief = Player::of(
        &hall,
        &hall.post("/api/players/recover", leaked.clone()).await.ok(),
    );
    let sign_out = async |player: &Player, request_id: &str| {
        let body = json!({ "requestId": request_id });
        player.post("/api/players/me/sign-out-others", body).await
    };
    sign_out(&owner, "short")
        .await
        .refused(400, "invalid_request");
    let session = sign_out(&owner, "the owner's random id").await.ok();

    thief
        .get("/api/players/me")
        .await
        .refused(401, "unauthenticated");
    sign_out(&thief, "the thief's random id")
        .await
        .refused(401, "unauthenticated");
    hall.post("/api/players/recover", leaked)
        .await
        .refused(404, "unknown_code");
    assert_eq!(
        sign_out(&owner, "the owner's random id").await.ok(),
        session,
        "a lost reply can be had again"
    );
    let profile = Player::of(&hall, &session)
        .get("/api/players/me")
        .await
        .ok();
    assert_eq!(
        pick(&profile, ["playerId", "hasRecoveryCode"]),
        json!([owner.id, false])
    );
}
