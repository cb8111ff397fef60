use super::*;

in_both_profiles!(
    a_start_two_years_ahead_destroys_nothing,
    a_day_whose_words_were_shown_stays_closed
);

async fn a_start_two_years_ahead_destroys_nothing(profile: Profile) {
    let mut hall = Hall::start(profile).await;
    let guest = hall.player("Lan").await;
    guest.doantu(words::vietnamese(1)[0]).await;
    guest
        .post(
            "/api/challenge/progress",
            words::submission(TODAY, "", &["cat"]),
        )
        .await
        .ok();
    let duel = guest.post("/api/duels", json!({"level": "easy"})).await;
    let duel = format!(
        "/api/duels/{}",
        duel.expect(201)["duelId"].as_str().unwrap()
    );
    hall.crash();
    hall.set_time("2033-03-03T12:00:00Z");
    hall.resume().await;
    eventually("the jump is noticed", async || {
        hall.logs().contains("the clock has jumped")
    })
    .await;
    hall.command(&["players", "find", "Lan"]).ok();

    hall.crash();
    hall.set_seconds(60);
    hall.resume().await;
    guest.get(&duel).await.ok();
    assert_eq!(guest.get("/api/doantu").await.ok()["guessCount"], 1);
    assert_eq!(
        guest.get("/api/challenge/today").await.ok()["progress"],
        json!(["cat"])
    );
}

async fn a_day_whose_words_were_shown_stays_closed(profile: Profile) {
    let mut hall = Hall::start(profile).await;
    hall.player("Lan")
        .await
        .submit(TODAY, "LAN", &["cat"])
        .await
        .ok();
    hall.close_today();
    let page = hall
        .get(&format!("/api/leaderboards/challenge.en.{TODAY}"))
        .await
        .ok();
    let entry = page["entries"][0]["entryId"].as_str().unwrap();
    let recap = format!("/api/challenge/{TODAY}-en/recap?entry={entry}");
    hall.insist("GET", &recap, Value::Null).await.ok();

    hall.set("WORDHALL_TIME_ZONE", "America/New_York");
    hall.crash_and_restart().await;
    assert!(hall.logs().contains("WORDHALL_TIME_ZONE was UTC"));
    let copy = hall
        .player("Minh")
        .await
        .submit(TODAY, "MIN", &["cat"])
        .await;
    copy.refused(409, "challenge_closed");
}
