//! Points, and the week's champion.

use futures::future::join_all;
use wordhall_proto::leaderboard::v1::RecordResultRequest;

use crate::stand_ins::receiver::Receiver;
use crate::support::*;

in_both_profiles!(
    points_follow_places_strikes_and_links,
    a_crash_during_the_close_gives_the_same_points,
);

const SUNDAY: &str = "2031-03-09";

async fn record(hall: &Hall, player_id: &str, contest_id: &str, date: &str, score: i64) {
    let result = RecordResultRequest {
        date: date.into(),
        ..grpc::result(player_id, contest_id, date, score)
    };
    hall.leaderboard().record_result(result).await.unwrap();
}

async fn wait_for_points(hall: &Hall, board: &str, expected: Value) {
    eventually(&format!("the points are {expected}"), async || {
        let page = hall
            .get(&format!("/api/leaderboards/daily.points.{board}"))
            .await
            .ok();
        let rows = page["entries"].as_array().unwrap().iter();
        Value::from_iter(rows.map(|row| pick(row, ["name", "score"]))) == expected
    })
    .await;
}

async fn points_follow_places_strikes_and_links(profile: Profile) {
    let hall = Hall::start_with(profile, &[("WORDHALL_WEBHOOK_PRIVATE", "on")]).await;
    let receiver = Receiver::start().await;
    let operator = hall.key(&["webhooks", "moderation"]);
    operator
        .post(
            "/api/admin/webhooks",
            json!({"url": receiver.url, "events": ["week.closed"]}),
        )
        .await
        .expect(201);
    for (player, contest, score) in [
        ("lan", "letters.en", 5),
        ("minh", "letters.en", 4),
        ("hoa", "letters.en", 3),
        ("hoa", "letters.vi", 2),
        ("tuan", "letters.vi", 1),
        ("minh", "define", 3000),
    ] {
        record(&hall, player, contest, TODAY, score).await;
    }
    hall.close_today();
    let fair = json!([["minh", 155], ["hoa", 100], ["lan", 100], ["tuan", 10]]);
    wait_for_points(&hall, "week", fair.clone()).await;
    hall.command(&["boards", "rebuild"]).ok();
    wait_for_points(&hall, "all", fair).await;

    let review = async |strike: bool| {
        let request = wordhall_proto::leaderboard::v1::ReviewResultRequest {
            player_id: "lan".into(),
            contest_id: "letters.en".into(),
            key: TODAY.into(),
            strike,
        };
        hall.leaderboard().review_result(request).await.unwrap();
    };
    review(true).await;
    wait_for_points(
        &hall,
        "week",
        json!([["minh", 200], ["hoa", 100], ["tuan", 10]]),
    )
    .await;
    review(false).await;
    wait_for_points(
        &hall,
        "week",
        json!([["minh", 155], ["hoa", 100], ["lan", 100], ["tuan", 10]]),
    )
    .await;

    let merged = wordhall_proto::common::v1::PlayerStatus::Merged;
    let link = grpc::change(grpc::player("tuan"), 1, merged, grpc::player("lan"));
    hall.leaderboard().apply_player_change(link).await.unwrap();
    record(&hall, "hoa", "groups.vi", TODAY, 4).await;
    let linked = json!([["hoa", 200], ["minh", 155], ["lan", 100]]);
    wait_for_points(&hall, "month", linked.clone()).await;
    hall.command(&["boards", "rebuild"]).ok();
    wait_for_points(&hall, "week", linked).await;

    hall.set_time(&format!("{SUNDAY}T12:00:00Z"));
    record(&hall, "minh", "define", SUNDAY, 2000).await;
    hall.set_time("2031-03-10T12:00:00Z");
    eventually("the week is announced", async || {
        !receiver.events.lock().is_empty()
    })
    .await;
    let event = receiver.events.lock().pop_first().unwrap().1;
    assert_eq!(
        (&event["type"], &event["data"]["week"]),
        (&json!("week.closed"), &json!("2031-W10"))
    );
    let tops = &event["data"]["tops"];
    assert_eq!(
        pick(&tops[0]["entries"][0], ["name", "score"]),
        json!(["minh", 255])
    );
    assert_eq!(
        pick(&tops[1]["entries"][0], ["name", "score"]),
        json!(["minh", 5000]),
        "Define has a week"
    );
}

async fn a_crash_during_the_close_gives_the_same_points(profile: Profile) {
    const PLAYERS: i64 = 901;
    let mut hall = match profile {
        Profile::Single => Hall::plan(profile, &[]).await,
        Profile::Apart => Hall::plan_apart(StoreUrls::fresh().await, 2, &[]),
    };
    hall.resume().await;
    for scores in Vec::from_iter(0..PLAYERS).chunks(50) {
        let hall = &hall;
        let one = async |&score: &i64| {
            record(hall, &format!("p{score}"), "semantle-daily", TODAY, score).await
        };
        join_all(scores.iter().map(one)).await;
    }
    hall.close_today();
    let total = async |hall: &Hall| {
        hall.insist("GET", "/api/leaderboards/daily.points.all", Value::Null)
            .await
            .ok()["total"]
            .as_i64()
            .unwrap()
    };
    eventually("the close has begun", async || total(&hall).await > 0).await;
    hall.crash_and_restart().await;
    eventually("everybody has points", async || {
        total(&hall).await == PLAYERS
    })
    .await;
    for row in hall
        .command(&["boards", "export", "daily.points.week"])
        .ok()
        .lines()
        .skip(1)
    {
        let cells = Vec::from_iter(row.split(',').map(|cell| cell.trim_matches('"')));
        let score: i64 = cells
            .iter()
            .find_map(|cell| cell.strip_prefix('p')?.parse().ok())
            .unwrap();
        let points = 100 - (PLAYERS - 1 - score) / 10;
        assert!(cells[1..].contains(&&*points.to_string()), "{row}");
    }
}
