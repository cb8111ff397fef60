use super::*;

in_both_profiles!(
    days_are_counted_without_names,
    health_shows_what_is_down_and_what_waits
);

async fn days_are_counted_without_names(profile: Profile) {
    let hall = Hall::start(profile).await;
    let editor = hall.key(&["stats", "puzzles"]);
    let lan = hall.player("Lan").await;
    let minh = hall.player("Minh").await;
    let answer = hall.answer();
    lan.define(&["the", "zorbling", "zorbling", &answer]).await;
    minh.define(&words::WRONG).await;
    hall.settle().await;
    hall.close_today();
    lan.submit(TOMORROW, "LAN", &["cat"]).await.ok();
    let newcomer = hall.player("Newcomer").await;
    newcomer.submit(TOMORROW, "NEW", &["cat"]).await.ok();

    let puzzle = editor
        .get(&format!("/api/admin/stats/define/{TODAY}"))
        .await
        .ok();
    assert_eq!(
        pick(&puzzle, ["players", "won", "wonOnGuess", "word"]),
        json!([2, 1, [0, 1, 0, 0, 0, 0], answer])
    );
    assert_eq!(
        puzzle["wrongGuesses"][0],
        json!({"word": "the", "count": 2})
    );
    let activity = editor.get("/api/admin/stats/activity").await.ok();
    let expected = json!([
        {"date": TODAY, "players": 2, "returning": 0, "streaks": [2, 0, 0, 0], "firstInMonth": 2, "backFromLastMonth": 0},
        {"date": TOMORROW, "players": 2, "returning": 1, "streaks": [1, 1, 0, 0], "firstInMonth": 1, "backFromLastMonth": 0},
    ]);
    assert_eq!(activity["days"], expected);

    let unknown = async || editor.get("/api/admin/stats/unknown-words").await.ok()["words"].clone();
    assert_eq!(unknown().await, json!([{"word": "zorbling", "count": 2}]));
    editor
        .post(
            "/api/admin/words/allowed",
            json!({"language": "en", "words": ["zorbling"]}),
        )
        .await
        .ok();
    assert_eq!(unknown().await, json!([]));
}

async fn health_shows_what_is_down_and_what_waits(profile: Profile) {
    let mut hall = Hall::start(profile).await;
    let owner = hall.staff("owner").await;
    let report = owner.get("/api/admin/health").await.ok();
    assert_eq!(
        column(&report["checks"], "status"),
        json!(["ok", "ok", "ok", "ok", "ok", "skipped", "skipped"])
    );
    if profile == Profile::Apart {
        hall.process("leaderboard").kill();
        hall.player("Lan").await.define(&[&hall.answer()]).await;
        let report = owner.get("/api/admin/health").await.ok();
        assert_eq!(
            report["checks"][3]["detail"],
            "these do not answer: leaderboard"
        );
        assert_eq!(column(&report["outbox"], "from"), json!(["define-game"]));
    }
}
