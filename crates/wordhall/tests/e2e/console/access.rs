use wordhall_runtime::sql::query;

use super::*;

in_both_profiles!(
    links_work_once_and_sessions_and_keys_end,
    every_change_is_in_the_audit_log
);

async fn links_work_once_and_sessions_and_keys_end(profile: Profile) {
    let hall = Hall::start(profile).await;
    let owner = hall.staff("owner").await;
    let invite = async || {
        let link = owner
            .post("/api/admin/invitations", json!({"role": "editor"}))
            .await
            .expect(201);
        link["url"]
            .as_str()
            .unwrap()
            .split_once('=')
            .unwrap()
            .1
            .to_owned()
    };
    let accept = async |invitation: &str| {
        hall.post("/api/admin/session", json!({ "invitation": invitation }))
            .await
    };
    let (used, unused) = (invite().await, invite().await);
    let as_bearer = hall.with("authorization", &format!("Bearer {used}"));
    as_bearer
        .get("/api/admin/session")
        .await
        .refused(401, "unauthenticated");
    let accepted = accept(&used).await;
    let cookie = accepted.header("set-cookie");
    assert!(
        cookie.contains("HttpOnly") && cookie.contains("SameSite=Strict"),
        "{cookie}"
    );
    accept(&used).await.refused(404, "unknown_code");
    let from_a_sibling_site = owner.with("sec-fetch-site", "same-site");
    from_a_sibling_site
        .get("/api/admin/session")
        .await
        .refused(401, "unauthenticated");

    let editor = hall.with("cookie", cookie.split(';').next().unwrap());
    let editor_path = format!(
        "/api/admin/operators/{}",
        accepted.body["id"].as_str().unwrap()
    );
    editor.get("/api/admin/session").await.ok();
    owner.send("DELETE", &editor_path, "").await.ok();
    editor
        .get("/api/admin/session")
        .await
        .refused(401, "unauthenticated");

    let key = hall
        .command(&[
            "keys",
            "create",
            "crossword",
            "--scope",
            "stats",
            "contests",
        ])
        .ok();
    hall.command(&["keys", "create", "crossword", "--scope", "stats"])
        .fails_with("already");
    assert_eq!(
        hall.command(&["keys", "list"]).ok(),
        "crossword  stats, contests\n"
    );
    let stored: Vec<(String,)> = query("SELECT hash FROM players_operator_tokens")
        .all(&hall.database())
        .await
        .unwrap();
    assert!(
        stored
            .iter()
            .all(|(hash,)| !key.contains(hash) && *hash != unused)
    );

    hall.set_time("2031-03-17T12:00:00Z");
    accept(&unused).await.refused(404, "unknown_code");
    owner
        .get("/api/admin/session")
        .await
        .refused(401, "unauthenticated");
    let program = hall.with("authorization", &format!("Bearer {}", key.trim()));
    program.get("/api/admin/session").await.ok();
    hall.command(&["keys", "revoke", "crossword"]).ok();
    program
        .get("/api/admin/session")
        .await
        .refused(401, "unauthenticated");
}

async fn every_change_is_in_the_audit_log(profile: Profile) {
    let hall = Hall::start(profile).await;
    let owner = hall.staff("owner").await;
    let player = hall.player("Lan").await;
    owner
        .put(&format!("/api/admin/players/{}/ban", player.id), json!({}))
        .await
        .ok();
    owner
        .put("/api/admin/players/nobody/ban", json!({}))
        .await
        .refused(404, "unknown_player");
    upload(&owner, "?dryRun=true", &[row("harbor", "A shelter", "")])
        .await
        .ok();
    hall.command(&["words", "deny", "cat"]).ok();
    hall.command(&["schedule", "set", TODAY, "abrupt"])
        .fails_with("has begun");

    let log = &owner.get("/api/admin/audit").await.ok()["entries"];
    assert_eq!(
        column(log, "action"),
        json!(["deny words", "ban a player", "invite"])
    );
    assert_eq!(log[0]["operator"], "the command line");
    assert_eq!(
        pick(&log[1], ["operator", "subject", "isConfirmed"]),
        json!(["new owner (owner)", player.id, true])
    );
}
