use wordhall_runtime::sql::query;

use super::*;

in_both_profiles!(
    a_preview_pins_nothing_and_the_calendar_warns,
    a_daily_word_is_chosen_and_previewed
);

#[tokio::test(flavor = "multi_thread")]
#[ignore = "skipped: needs PostgreSQL and Redis; see `scripts/stores`"]
async fn a_correction_shows_at_once_on_every_replica_and_in_the_archive() {
    let mut hall = Hall::plan_apart(StoreUrls::fresh().await, 2, &[]);
    hall.resume().await;
    let editor = hall.key(&["puzzles"]);
    let player = hall.player("Lan").await;
    let answer = hall.answer();
    let day = format!("/api/define/days/{TODAY}");
    for _ in 0..4 {
        player.get(&day).await.ok();
    }
    let correct = async |body: Value| {
        editor
            .send(
                "PATCH",
                &format!("/api/admin/define/days/{TODAY}"),
                &body.to_string(),
            )
            .await
    };
    correct(json!({"word": "other"}))
        .await
        .refused(400, "invalid_request");
    assert_eq!(
        correct(json!({"definition": "Mended"})).await.ok()["word"],
        answer
    );
    for gateway in hall.gateways.iter().cycle().take(4) {
        assert_eq!(
            player.at(gateway).get(&day).await.ok()["clues"][0]["text"],
            "Mended"
        );
    }
    hall.close_today();
    assert_eq!(player.get(&day).await.ok()["clues"][0]["text"], "Mended");
}

async fn a_preview_pins_nothing_and_the_calendar_warns(profile: Profile) {
    let hall = Hall::start(profile).await;
    let editor = hall.key(&["puzzles"]);
    upload(
        &editor,
        "",
        &[row("zorbling", "Rolling about", "2031-03-06")],
    )
    .await
    .ok();
    editor
        .put(
            "/api/admin/puzzles/zorbling/entry",
            json!({"entry": "harbor"}),
        )
        .await
        .ok();
    let found = editor
        .get("/api/admin/dictionary/entries?search=Harbor")
        .await
        .ok();
    assert_eq!(found["entries"][0], "harbor");
    editor
        .put(
            &format!("/api/admin/calendar/define/{TOMORROW}"),
            json!({"word": "zorbling"}),
        )
        .await
        .ok();
    let calendar = editor.get("/api/admin/calendar/define?days=5").await.ok();
    assert_eq!(calendar["ownPuzzlesEnd"], "2031-03-05");
    assert_eq!(calendar["days"][3]["lastUsed"], TOMORROW);

    let neighbors = &editor
        .get("/api/admin/dictionary/neighbors?entry=harbor")
        .await
        .ok()["neighbors"];
    let gold = neighbors
        .as_array()
        .unwrap()
        .iter()
        .find(|near| near["tier"] == "perfect")
        .unwrap();
    let moves = json!({"guesses": ["", "zorbling"], "bonusGuesses": [gold["word"]]});
    let day = format!("/api/admin/define/days/{TOMORROW}");
    let game = &editor.post(&format!("{day}/preview"), moves).await.ok()["game"];
    assert_eq!(game["bonusRound"]["totalPoints"], 100);
    assert_eq!(
        pick(&editor.get(&day).await.ok(), ["word", "begun"]),
        json!(["zorbling", false])
    );
    let pinned = query("SELECT day FROM define_days UNION SELECT day FROM dictionary_days");
    assert_eq!(
        pinned.all::<(String,)>(&hall.database()).await.unwrap(),
        [(TODAY.to_owned(),)]
    );

    hall.close_today();
    assert_eq!(
        hall.player("Lan").await.define(&["zorbling"]).await["outcome"],
        "correct"
    );
    let too_late = editor
        .put(&format!("/api/admin/calendar/define/{TOMORROW}"), json!({}))
        .await;
    too_late.refused(409, "day_begun");
}

async fn a_daily_word_is_chosen_and_previewed(profile: Profile) {
    let hall = Hall::start(profile).await;
    let editor = hall.key(&["puzzles"]);
    let day = format!("/api/admin/calendar/semantle/{TOMORROW}");
    editor
        .put(&day, json!({"word": "qzxqzx"}))
        .await
        .refused(400, "invalid_word");
    editor
        .put(
            "/api/admin/calendar/semantle/2032-03-03",
            json!({"word": "cat"}),
        )
        .await
        .refused(400, "invalid_request");
    editor.put(&day, json!({"word": "Elephant"})).await.ok();
    let preview = editor
        .post(
            &format!("{day}/preview"),
            json!({"guesses": ["cat", "elephant"]}),
        )
        .await
        .ok();
    assert_eq!(
        pick(&preview["round"], ["solved", "guessCount"]),
        json!([true, 2])
    );
    let forecast = &editor.get("/api/admin/calendar/semantle?days=3").await.ok()["days"];

    hall.close_today();
    assert_eq!(hall.daily_word("semantle").await, "elephant");
    hall.set_time("2031-03-05T12:00:00Z");
    assert_eq!(hall.daily_word("semantle").await, forecast[2]["word"]);
}
