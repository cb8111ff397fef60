use super::*;

in_both_profiles!(
    a_rename_covers_initials_and_a_strike_can_be_undone,
    denied_words_and_reserved_names_hold_everywhere
);

async fn a_rename_covers_initials_and_a_strike_can_be_undone(profile: Profile) {
    let hall = Hall::start(profile).await;
    let moderator = hall.staff("moderator").await;
    let player = hall.player("ĐẶNG Lan").await;
    player.submit(TODAY, "BAD", &["cat"]).await.ok();
    let found = moderator.get("/api/admin/players?search=đặng l").await.ok();
    assert_eq!(column(&found["profiles"], "playerId"), json!([player.id]));

    let path = format!("/api/admin/players/{}", player.id);
    let rename_self = async || {
        player
            .send("PATCH", "/api/players/me", r#"{"name": "Again"}"#)
            .await
    };
    moderator
        .put(&format!("{path}/name"), json!({"name": "Renamed"}))
        .await
        .ok();
    hall.settle().await;
    assert_eq!(
        hall.names_on("challenge.en.today").await,
        json!(["Renamed"])
    );
    rename_self().await.refused(403, "forbidden");
    moderator
        .send("DELETE", &format!("{path}/name"), "")
        .await
        .ok();
    rename_self().await.ok();
    hall.settle().await;

    let result = &moderator.get(&path).await.ok()["results"][0];
    moderator
        .post(&format!("{path}/results/strike"), result.clone())
        .await
        .ok();
    assert_eq!(hall.names_on("challenge.en.week").await, json!([]));
    moderator
        .post(&format!("{path}/results/restore"), result.clone())
        .await
        .ok();
    assert_eq!(hall.names_on("challenge.en.week").await, json!(["Again"]));
}

async fn denied_words_and_reserved_names_hold_everywhere(profile: Profile) {
    let hall = Hall::start(profile).await;
    for name in [
        "Admin",
        " ADMIN 2",
        "Ａｄｍｉｎ",
        "Quản trị viên",
        "Wordhall Staff",
    ] {
        let reply = hall.post("/api/players", json!({ "name": name })).await;
        assert_eq!(reply.refused(400, "invalid_name")["reason"], "reserved");
    }
    let player = hall.player("Adminah").await;
    let moderator = hall.staff("moderator").await;
    let editor = hall.key(&["puzzles"]);
    upload(
        &editor,
        "",
        &[row("zorbling", "Rolling about", "2031-03-05")],
    )
    .await
    .ok();
    editor
        .put(
            &format!("/api/admin/calendar/semantle/{TOMORROW}"),
            json!({"word": "giraffe"}),
        )
        .await
        .ok();
    let words = json!({"language": "en", "words": ["giraffe", "zorbling"]});
    moderator
        .post("/api/admin/words/denied", words.clone())
        .await
        .ok();
    let calendar = editor.get("/api/admin/calendar/semantle?days=2").await.ok();
    let choose = json!({"word": "giraffe"});
    editor
        .put(&format!("/api/admin/calendar/semantle/{TOMORROW}"), choose)
        .await
        .refused(400, "invalid_word");
    hall.close_today();
    let word = hall.daily_word("semantle").await;
    assert_ne!(word, "giraffe");
    // It keeps its day until that begins, in case the denial is lifted.
    assert_eq!(calendar["days"][1]["word"], "giraffe");
    hall.seed_rounds("semantle", &[&player.id], "elephant");
    let guess = async |word| {
        player
            .post("/api/semantle/guess", json!({ "word": word }))
            .await
            .ok()
    };
    assert_eq!(guess("giraffe").await["outcome"], "not_in_vocabulary");
    assert!(!guess("girafe").await.to_string().contains("giraffe"));
    assert!(!guess("elephant").await.to_string().contains("giraffe"));

    moderator
        .post("/api/admin/words/denied/lift", words)
        .await
        .ok();
    hall.set_time("2031-03-05T12:00:00Z");
    assert_ne!(guess("giraffe").await["outcome"], "not_in_vocabulary");
    assert_eq!(player.define(&["zorbling"]).await["outcome"], "correct");
}
