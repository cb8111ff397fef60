//! What an invitation shows before it is accepted, and who may accept it.

use crate::support::*;

in_both_profiles!(
    a_duels_invitation_is_shown_first_and_the_clock_waits_for_the_host,
    only_the_other_players_live_offer_can_be_accepted,
    a_rematch_that_was_played_out_is_followed_by_a_new_one,
    a_leagues_invitation_names_its_host_and_where_it_plays,
);

async fn act(player: &Player, duel: &Value, action: &str) -> Reply {
    let id = duel["duelId"].as_str().unwrap();
    player
        .post(&format!("/api/duels/{id}/{action}"), json!({}))
        .await
}

async fn look(player: &Player, duel: &Value) -> Value {
    let id = duel["duelId"].as_str().unwrap();
    player.get(&format!("/api/duels/{id}")).await.ok()
}

async fn a_duels_invitation_is_shown_first_and_the_clock_waits_for_the_host(profile: Profile) {
    let hall = Hall::start(profile).await;
    let host = hall.player("Lan").await;
    let guest = hall.player("Minh").await;
    let duel = host
        .post("/api/duels", json!({"language": "vi", "turnSeconds": 30}))
        .await
        .expect(201);
    let path = format!(
        "/api/duels/invitations/{}",
        duel["inviteCode"].as_str().unwrap()
    );
    assert_eq!(
        hall.get(&path).await.ok(),
        json!({"hostName": "Lan", "language": "vi", "turnSeconds": 30})
    );
    assert_eq!(host.get(&path).await.ok()["duelId"], duel["duelId"]);

    guest
        .post("/api/duels/join", json!({"inviteCode": duel["inviteCode"]}))
        .await
        .ok();
    hall.get(&path).await.refused(404, "unknown_code");
    hall.set_time(&format!("{TODAY}T20:00:00Z"));
    let back = look(&host, &duel).await;
    assert_eq!(
        json!([back["myTurn"], back["me"]["lives"]]),
        json!([true, 3])
    );
}

async fn only_the_other_players_live_offer_can_be_accepted(profile: Profile) {
    let hall = Hall::start(profile).await;
    let host = hall.player("Lan").await;
    let guest = hall.player("Minh").await;
    let duel = host.post("/api/duels", json!({})).await.expect(201);
    guest
        .post("/api/duels/join", json!({"inviteCode": duel["inviteCode"]}))
        .await
        .ok();
    act(&guest, &duel, "resign").await.ok();
    let offers = async |duel: &Value| {
        json!([
            look(&host, duel).await["rematchOffer"],
            look(&guest, duel).await["rematchOffer"]
        ])
    };

    let rematch = act(&host, &duel, "rematch").await.ok();
    assert_eq!(offers(&duel).await, json!(["mine", "theirs"]));
    assert_eq!(offers(&rematch).await, json!(["mine", "theirs"]));
    act(&host, &rematch, "accept")
        .await
        .refused(409, "stale_move");
    act(&host, &rematch, "resign").await.ok();
    assert_eq!(offers(&duel).await, json!([null, null]));
    act(&guest, &rematch, "accept")
        .await
        .refused(409, "stale_move");

    act(&host, &duel, "rematch").await.ok();
    assert_eq!(
        act(&guest, &rematch, "accept").await.ok()["status"],
        "playing"
    );
    assert_eq!(offers(&duel).await, json!(["playing", "playing"]));
}

async fn a_rematch_that_was_played_out_is_followed_by_a_new_one(profile: Profile) {
    let hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    let duel = player
        .post("/api/duels", json!({"level": "easy"}))
        .await
        .expect(201);
    act(&player, &duel, "resign").await.ok();
    let second = act(&player, &duel, "rematch").await.ok();
    assert_eq!(act(&player, &duel, "rematch").await.ok(), second);
    act(&player, &second, "resign").await.ok();
    let third = act(&player, &duel, "rematch").await.ok();
    assert!(third["status"] == "playing" && third["duelId"] != second["duelId"]);
}

async fn a_leagues_invitation_names_its_host_and_where_it_plays(profile: Profile) {
    let hall = Hall::start(profile).await;
    let founder = hall.player("Lan").await;
    let friend = hall
        .post("/api/players", json!({"namePrefix": "Người chơi"}))
        .await;
    let friend = Player::of(&hall, &friend.expect(201));
    let profile = friend.get("/api/players/me").await.ok();
    assert!(
        profile["name"].as_str().unwrap().starts_with("Người chơi ")
            && profile["hasChosenName"] == false
    );
    let submission = json!({"challengeId": format!("{TODAY}-vi"), "language": "vi", "wordHistory": ["chào"], "initials": "L"});
    founder.post("/api/challenge/submit", submission).await.ok();
    let league = founder
        .post("/api/leagues", json!({"name": "Lớp 7A"}))
        .await
        .expect(201);

    let path = format!(
        "/api/leagues/invitations/{}",
        league["code"].as_str().unwrap()
    );
    assert_eq!(
        friend.get(&path).await.ok(),
        json!({"name": "Lớp 7A", "members": 1, "hostName": "Lan", "contestId": "challenge.vi", "leaderboardId": "challenge.vi.2031-03-03", "isFull": false})
    );
    let members = format!(
        "/api/leagues/{}/members",
        league["leagueId"].as_str().unwrap()
    );
    friend.get(&members).await.refused(403, "forbidden");
    friend
        .post("/api/leagues/join", json!({"code": league["code"]}))
        .await
        .ok();
    assert_eq!(friend.get(&path).await.ok()["leagueId"], league["leagueId"]);
    assert_eq!(
        column(&friend.get(&members).await.ok()["members"], "name"),
        json!(["Lan", profile["name"]])
    );
    hall.get("/api/leagues/invitations/0000")
        .await
        .refused(404, "unknown_code");
}
