//! What one player, one site or one stranger cannot do to another.

use wordhall_proto::METHODS;

use crate::support::words::{STRAIGHT, neighbor};
use crate::support::*;

in_both_profiles!(
    no_route_shows_or_changes_anothers_game,
    bad_bodies_get_clear_errors,
    browsers_are_kept_safe,
    every_operators_route_needs_its_scope,
);

/// Every operation of the OpenAPI document: its method, its path, and its description.
async fn operations(hall: &Hall) -> Vec<(String, String, Value)> {
    let document = hall.get("/openapi.json").await.ok();
    let of_path =
        |(path, item): (&String, &Value)| {
            Vec::from_iter(item.as_object().unwrap().iter().map(|(method, operation)| {
                (method.to_uppercase(), path.clone(), operation.clone())
            }))
        };
    document["paths"]
        .as_object()
        .unwrap()
        .iter()
        .flat_map(of_path)
        .collect()
}

/// A reply without the names of its fields, one of which may be a day's word.
fn values(json: &Value) -> String {
    match json {
        Value::Object(fields) => fields.values().map(values).collect(),
        Value::Array(items) => items.iter().map(values).collect(),
        other => other.to_string(),
    }
}

async fn no_route_shows_or_changes_anothers_game(profile: Profile) {
    let hall = Hall::start(profile).await;
    let victim = hall.player("Lan").await;
    let answer = hall.answer();
    let game = &victim.define(&[&answer]).await["game"];
    victim.bonus(game, 1, neighbor(&answer, 1)).await.ok();
    victim.submit(TODAY, "LAN", &STRAIGHT[6..]).await.ok();
    let round_word = words::vietnamese(1)[0];
    victim.doantu(round_word).await;
    let league = victim
        .post("/api/leagues", json!({"name": "Private"}))
        .await
        .expect(201);
    let duel = victim.post("/api/duels", json!({})).await.expect(201);
    let daily_word = hall.daily_word("doantu").await;
    victim.daily("doantu", &daily_word).await;
    hall.settle().await;
    let before = victim.get("/api/players/me/export").await.ok();

    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let entry =
        text(&hall.get("/api/leaderboards/challenge.en.today").await.ok()["entries"][0]["entryId"]);
    let ids = [
        ("{duelId}", text(&duel["duelId"])),
        ("{leagueId}", text(&league["leagueId"])),
        ("{challengeId}", format!("{TODAY}-en")),
        ("{leaderboardId}", "challenge.en.today".into()),
        ("{date}", TODAY.into()),
        ("{code}", "0000-0000-0000".into()),
        ("{playerId}", victim.id.clone()),
        ("{word}", "cat".into()),
    ];
    let query = format!("?playerId={}&entry={entry}&league={}", victim.id, ids[1].1);
    let body = json!({
        "playerId": victim.id, "player": {"id": victim.id}, "wordId": game["wordId"], "guess": "the", "attemptNumber": 2,
        "word": "cat", "turn": 1, "name": "Taken", "challengeId": ids[2].1, "language": "en", "wordHistory": ["cat"], "initials": "X",
    });
    let private = [
        victim.id.clone(),
        format!("\"{answer}\""),
        STRAIGHT[6].into(),
        format!("\"{round_word}\""),
        format!("\"{daily_word}\""),
        text(&league["code"]),
        text(&duel["inviteCode"]),
    ];

    let all = operations(&hall).await;
    assert!(all.len() > 45);
    for (method, pattern, operation) in all {
        let path = ids
            .iter()
            .fold(pattern.clone(), |path, (name, id)| path.replace(name, id))
            + &query;
        let is_operators = pattern.starts_with("/api/admin");
        assert!(
            is_operators || !path.contains('{'),
            "give this test an id for {pattern}"
        );
        let body = if method == "GET" {
            String::new()
        } else {
            body.to_string()
        };
        let as_stranger = hall.send(&method, &path, &body).await;
        let is_public = operation["security"]
            .as_array()
            .is_some_and(|ways| ways.contains(&json!({})));
        assert_eq!(as_stranger.status == 401, !is_public, "{method} {pattern}");
        let as_player = hall.player("Minh").await.send(&method, &path, &body).await;
        assert!(
            is_public || !is_operators || as_player.status == 401,
            "{method} {pattern}"
        );
        assert!(
            as_player.status >= 400 || !pattern.contains("{duelId}"),
            "{method} {pattern}"
        );
        let shown = values(&as_stranger.body) + &values(&as_player.body);
        // A new round's hint may be any word, and whoever gives up is told the day's.
        assert!(
            pattern.ends_with("/hint")
                || pattern.ends_with("/daily/giveup")
                || private.iter().all(|secret| !shown.contains(secret)),
            "{method} {pattern}: {shown}"
        );
    }
    assert_eq!(victim.get("/api/players/me/export").await.ok(), before);
    for method in METHODS {
        victim
            .with("content-type", "application/grpc")
            .send("POST", method.path, "")
            .await
            .refused(404, "not_found");
    }
}

async fn every_operators_route_needs_its_scope(profile: Profile) {
    const KEY_SCOPES: [&str; 5] = ["puzzles", "stats", "moderation", "contests", "webhooks"];
    let hall = Hall::start(profile).await;
    let secrets = [
        hall.answer(),
        hall.daily_word("doantu").await,
        hall.daily_word("semantle").await,
    ];
    let player = hall.player("Lan").await;
    player.define(&[&secrets[0]]).await;
    player.daily("doantu", &secrets[1]).await;
    let mut callers = vec![
        (
            hall.staff("owner").await,
            [&KEY_SCOPES[..], &["access"]].concat(),
        ),
        (hall.staff("editor").await, vec!["puzzles", "stats"]),
        (hall.staff("moderator").await, vec!["moderation"]),
    ];
    callers.extend(KEY_SCOPES.map(|scope| (hall.key(&[scope]), vec![scope])));

    let mut scopes_met = std::collections::BTreeSet::new();
    for (method, pattern, operation) in operations(&hall).await {
        if !pattern.starts_with("/api/admin") || pattern.starts_with("/api/admin/session") {
            continue;
        }
        let scope = operation["security"][0]["key"][0]
            .as_str()
            .map(String::from);
        let path = pattern
            .replace("{date}", TODAY)
            .replace("{game}", "doantu")
            .replace("{playerId}", &player.id);
        for (caller, scopes) in &callers {
            let reply = caller.send(&method, &path, "").await;
            let is_let_in = !matches!(reply.status, 401 | 403);
            assert_eq!(
                is_let_in,
                scope.as_deref().is_none_or(|scope| scopes.contains(&scope)),
                "{method} {pattern} with {scopes:?}"
            );
            let shown = values(&reply.body);
            let tells_secret = secrets
                .iter()
                .any(|word| shown.contains(&format!("\"{word}\"")));
            assert!(
                !tells_secret || scopes.contains(&"puzzles"),
                "{method} {pattern}: {shown}"
            );
        }
        assert!(
            scope.is_some() || pattern == "/api/admin/games",
            "{pattern}"
        );
        scopes_met.extend(scope);
    }
    assert_eq!(scopes_met.len(), KEY_SCOPES.len() + 1);
}

async fn bad_bodies_get_clear_errors(profile: Profile) {
    let hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    let owner = hall.staff("owner").await;
    let takes_json = |(.., operation): &(_, _, Value)| {
        operation["requestBody"]["content"]["application/json"].is_object()
    };
    for (method, path, _) in operations(&hall).await.into_iter().filter(takes_json) {
        let player = if path.starts_with("/api/admin") {
            &owner
        } else {
            &player
        };
        for broken in ["{", "[]", "\"text\"", "{\"a\": 1} x"] {
            player
                .send(&method, &path, broken)
                .await
                .refused(400, "invalid_json");
        }
    }
    let word_id = &player.define(&[]).await["game"]["wordId"];
    let guess = |body| player.post("/api/define/guess", body);
    assert!(
        guess(json!({"wordId": word_id, "guess": 7}))
            .await
            .refused(400, "invalid_request")["message"]
            .as_str()
            .unwrap()
            .starts_with("guess:")
    );
    guess(json!({"wordId": word_id}))
        .await
        .refused(400, "missing_fields");
    guess(json!({"wordId": "unknown", "guess": "the"}))
        .await
        .refused(404, "unknown_puzzle");
    guess(json!({"wordId": "a\0", "guess": "the"}))
        .await
        .refused(400, "invalid_request");
    player
        .post("/api/duels", json!({"turnSeconds": 60.0}))
        .await
        .expect(201);
    player
        .post("/api/duels", json!({"turnSeconds": 60.5}))
        .await
        .refused(400, "invalid_request");
    player
        .send("PUT", "/api/define/guess", "")
        .await
        .refused(405, "method_not_allowed");
    assert_eq!(player.define(&[]).await["game"]["guesses"], json!([]));
}

async fn browsers_are_kept_safe(profile: Profile) {
    let hall = Hall::start_with(
        profile,
        &[("WORDHALL_CORS_ORIGINS", "https://friend.example/")],
    )
    .await;
    let created = hall.post("/api/players", json!({})).await;
    let cookie = created.header("set-cookie");
    assert!(
        cookie.contains("HttpOnly")
            && cookie.contains("SameSite=Lax")
            && !cookie.contains("Secure"),
        "{cookie}"
    );
    assert!(
        hall.with("x-forwarded-proto", "https")
            .post("/api/players", json!({}))
            .await
            .header("set-cookie")
            .contains("Secure")
    );

    let browser = hall.with(
        "cookie",
        &format!("theme=dark; {}", cookie.split(';').next().unwrap()),
    );
    let hint = async |client: Client| client.post("/api/doantu/hint", json!({})).await;
    hint(browser.with("origin", "https://foe.example"))
        .await
        .refused(403, "forbidden");
    hint(browser.with("sec-fetch-site", "same-site"))
        .await
        .refused(403, "forbidden");
    assert_eq!(
        hint(browser.with("origin", &format!("http://{}", hall.address)))
            .await
            .ok()["round"]["hintCount"],
        1
    );
    let from_friend = hint(
        browser
            .with("origin", "https://friend.example")
            .with("sec-fetch-site", "cross-site"),
    )
    .await;
    assert_eq!(
        (
            from_friend.status,
            from_friend.header("access-control-allow-origin")
        ),
        (200, "https://friend.example")
    );
    assert_eq!(
        browser
            .with("origin", "https://foe.example")
            .get("/api/doantu")
            .await
            .header("access-control-allow-origin"),
        ""
    );

    for path in ["/", "/docs", "/api/info", "/nowhere"] {
        let reply = hall.get(path).await;
        assert!(
            reply
                .header("content-security-policy")
                .starts_with("default-src")
                && reply.header("x-content-type-options") == "nosniff"
        );
    }
    assert!(
        !hall
            .get("/docs")
            .await
            .ok()
            .as_str()
            .unwrap()
            .contains("http"),
        "the page loads nothing from another host"
    );
    hall.get("/docs/swagger-ui-bundle.js").await.ok();
}
