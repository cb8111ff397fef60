//! Figures for a report, and winners for a prize.

use super::*;
use crate::support::host::{SIGN_IN, sign_in};

in_both_profiles!(
    each_day_of_each_game_is_counted,
    winners_come_with_their_games_and_accounts
);

async fn each_day_of_each_game_is_counted(profile: Profile) {
    let hall = Hall::start(profile).await;
    let reader = hall.key(&["stats"]);
    let answer = hall.answer();
    let [lan, minh, hoa] = [
        hall.player("Lan").await,
        hall.player("Minh").await,
        hall.player("Hoa").await,
    ];
    let share = async |player: &Player, game: &str| {
        player.post("/api/shares", json!({ "game": game })).await
    };
    for player in [&lan, &minh, &hoa] {
        player.define(&words::WRONG[..1]).await;
    }
    hall.set_seconds(90);
    lan.define(&[&answer]).await;
    minh.define(&words::WRONG[1..]).await;
    let history =
        json!({"challengeId": format!("{TODAY}-en"), "language": "en", "wordHistory": ["cat"]});
    lan.post("/api/challenge/progress", history).await.ok();
    lan.submit(TODAY, "LAN", &["cat"]).await.ok();
    for game in ["define", "define", "challenge"] {
        share(&lan, game).await.expect(204);
    }
    share(&lan, "chess").await.refused(404, "not_found");

    let report = format!("/api/admin/stats/games?from={TODAY}&to={TODAY}");
    let day_of = async |game: &str| {
        let days = reader.get(&report).await.ok()["days"].take();
        let day = days
            .as_array()
            .unwrap()
            .iter()
            .find(|day| day["game"] == game)
            .unwrap();
        pick(
            day,
            [
                "started",
                "finished",
                "won",
                "medianSeconds",
                "shares",
                "puzzle",
            ],
        )
    };
    hall.settle().await;
    // The answer is a secret until the day has closed.
    assert_eq!(day_of("define").await, json!([3, 2, 1, 90, 1, null]));
    assert_eq!(day_of("challenge.en").await[4], 1);
    hall.close_today();
    assert_eq!(day_of("define").await, json!([3, 2, 1, 90, 1, answer]));
    let csv = reader.get(&format!("{report}&format=csv")).await.ok();
    let csv = csv.as_str().unwrap();
    assert!(
        csv.contains(&format!("{TODAY},define,3,2,1,90,1,{answer}")),
        "{csv}"
    );
    reader
        .get("/api/admin/stats/games?from=2020-01-01")
        .await
        .refused(400, "invalid_request");

    hall.set_time("2031-04-02T12:00:00Z");
    lan.submit("2031-04-02", "LAN", &["cat"]).await.ok();
    hall.player("New")
        .await
        .submit("2031-04-02", "NEW", &["cat"])
        .await
        .ok();
    let mut last = Value::Null;
    eventually("the report has caught up with the month", async || {
        let days = reader.get("/api/admin/stats/activity").await.ok()["days"].take();
        last = days.as_array().unwrap().last().cloned().unwrap_or_default();
        last["date"] == "2031-04-02"
    })
    .await;
    assert_eq!(
        pick(&last, ["firstInMonth", "backFromLastMonth"]),
        json!([2, 1])
    );
}

async fn winners_come_with_their_games_and_accounts(profile: Profile) {
    let hall = Hall::start_with(profile, &[SIGN_IN]).await;
    let moderator = hall.key(&["moderation"]);
    let member = sign_in(&hall, "=reader-7").await;
    let guest = hall.player("Guest").await;
    let word = hall.daily_word("doantu").await;
    member.daily("doantu", &word).await;
    guest
        .daily(
            "doantu",
            words::vietnamese(2)
                .iter()
                .find(|other| **other != word)
                .unwrap(),
        )
        .await;
    guest.daily("doantu", &word).await;
    hall.settle().await;

    let path = "/api/admin/winners/doantu-daily.today";
    let winners = moderator.get(path).await.ok()["winners"].take();
    assert_eq!(column(&winners, "hostId"), json!(["=reader-7", ""]));
    let result = &winners[0]["results"][0];
    assert_eq!(result["flags"], json!(["too_lucky", "shown_answer"]));
    assert!(
        !winners[1]["results"][0]["flags"]
            .to_string()
            .contains("too_lucky")
    );
    let csv = moderator.get(&format!("{path}?format=csv")).await.ok();
    assert!(csv.as_str().unwrap().contains(",'=reader-7,1,1"), "{csv}");

    let strike = format!("/api/admin/players/{}/results/strike", member.id);
    moderator
        .post(
            &strike,
            json!({"contestId": result["contestId"], "key": result["key"]}),
        )
        .await
        .ok();
    assert_eq!(
        column(&moderator.get(path).await.ok()["winners"], "name"),
        json!(["Guest"])
    );
}
