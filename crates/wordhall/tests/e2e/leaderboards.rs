use futures::future::join_all;

use crate::support::words::STRAIGHT;
use crate::support::*;

in_both_profiles!(
    a_bad_page_is_refused,
    viewers_who_ask_together_get_their_own_rows,
    a_stream_follows_the_top,
    a_busy_boards_counts_are_compacted_and_stay_exact,
    leagues_rank_their_own_members
);

mod replicas {
    use super::replicas_that_overtake_each_other_give_exact_ranks;
    apart_only!(replicas_that_overtake_each_other_give_exact_ranks);
}

const BOARD: &str = "/api/leaderboards/challenge.en.today";

async fn a_bad_page_is_refused(profile: Profile) {
    let hall = Hall::start(profile).await;
    for parameters in ["limit=0", "limit=101", "limit=x", "cursor=x", "around=you"] {
        hall.get(&format!("{BOARD}?{parameters}"))
            .await
            .refused(400, "invalid_request");
    }
    hall.get("/api/leaderboards/challenge.en.2031-03-05")
        .await
        .refused(404, "unknown_leaderboard");
}

async fn viewers_who_ask_together_get_their_own_rows(profile: Profile) {
    let hall = Hall::start(profile).await;
    let mut viewers = Vec::new();
    for (initials, length, own_rows) in [
        ("A", 9, [true, false]),
        ("B", 5, [false, true]),
        ("C", 1, [false, false]),
    ] {
        let player = hall.player("Somebody").await;
        let words = &STRAIGHT[..length];
        player.submit(TODAY, initials, words).await.ok();
        viewers.push((player, initials, own_rows));
    }
    let visits = viewers.iter().cycle().take(30);
    let checks = visits.map(async |(player, initials, own_rows)| {
        let top = player.get(&format!("{BOARD}?limit=2")).await.ok();
        assert_eq!(column(&top["entries"], "isMe"), json!(own_rows));
        let english = player.get("/api/challenge/today").await.ok();
        assert_eq!(english["entry"]["initials"], *initials);
        let vietnamese = player.get("/api/challenge/today?language=vi").await.ok();
        assert_eq!(vietnamese["entry"], Value::Null);
    });
    join_all(checks).await;
}

/// Each gateway writes through a leaderboard of its own. Each has its own cache of ranks.
async fn replicas_that_overtake_each_other_give_exact_ranks(_: Profile) {
    let stores = StoreUrls::fresh().await;
    let [first, second] = [
        Hall::start_with(Profile::Single, &stores.settings()).await,
        Hall::start_with(Profile::Single, &stores.settings()).await,
    ];
    let submit = async |number: usize, run: usize| {
        let player = [&first, &second][number / run % 2].player("Somebody").await;
        player
            .submit(TODAY, "ABC", &STRAIGHT[..1 + number * 7 % 12])
            .await
            .ok()
    };
    let mut scores = Vec::new();
    for number in 0..40 {
        let reply = submit(number, 5).await;
        assert_eq!(
            reply["rank"],
            1 + scores
                .iter()
                .filter(|&&score| score > reply["score"].as_i64())
                .count()
        );
        scores.push(reply["score"].as_i64());
    }
    let at_once = (0..8).map(async |task| {
        let mut scores = Vec::new();
        for number in 0..20 {
            scores.push(submit(task * 5 + number, 20).await["score"].as_i64());
        }
        scores
    });
    scores.extend(join_all(at_once).await.concat());
    scores.sort_by(|left, right| right.cmp(left));
    let rank = |score| 1 + scores.iter().filter(|&other| other > score).count();
    for hall in [&first, &second] {
        let top = hall.get(&format!("{BOARD}?limit=100")).await.ok();
        let rest = hall
            .get(&format!(
                "{BOARD}?limit=100&cursor={}",
                top["nextCursor"].as_str().unwrap()
            ))
            .await
            .ok();
        assert_eq!(
            column(&rest["entries"], "rank"),
            Value::from_iter(scores[100..].iter().map(rank))
        );
    }
}

async fn a_stream_follows_the_top(profile: Profile) {
    let hall = Hall::start(profile).await;
    let mut events = hall.events(&format!("{BOARD}/stream?limit=1")).await;
    assert_eq!(events.next().await["total"], 0);
    for (initials, length) in [("A", 1), ("B", 5)] {
        hall.player("Somebody")
            .await
            .submit(TODAY, initials, &STRAIGHT[..length])
            .await
            .ok();
        assert_eq!(
            column(&events.next().await["entries"], "name"),
            json!([initials])
        );
    }
}

async fn leagues_rank_their_own_members(profile: Profile) {
    let hall = Hall::start(profile).await;
    let [founder, friend, stranger] = [
        hall.player("Lan").await,
        hall.player("Minh").await,
        hall.player("Sam").await,
    ];
    for (player, initials, length) in [(&founder, "L", 1), (&friend, "M", 3), (&stranger, "S", 9)] {
        player
            .submit(TODAY, initials, &STRAIGHT[..length])
            .await
            .ok();
    }
    let league = founder
        .post("/api/leagues", json!({"name": "Lớp 7A"}))
        .await
        .expect(201);
    let typed = league["code"]
        .as_str()
        .unwrap()
        .to_lowercase()
        .replace('-', " ");
    assert_eq!(
        friend
            .post("/api/leagues/join", json!({ "code": typed }))
            .await
            .ok()["members"],
        2
    );
    stranger
        .post("/api/leagues/join", json!({"code": "0000-0000-0000"}))
        .await
        .refused(404, "unknown_code");

    let league_id = league["leagueId"].as_str().unwrap();
    let board = format!("{BOARD}?league={league_id}");
    let rows = &founder.get(&board).await.ok()["entries"];
    assert_eq!(
        [column(rows, "name"), column(rows, "rank")],
        [json!(["M", "L"]), json!([1, 2])]
    );
    stranger.get(&board).await.refused(403, "forbidden");
    let stream = format!("{BOARD}/stream?league={league_id}");
    stranger.get(&stream).await.refused(403, "forbidden");
    let mut founders_events = founder.events(&stream).await;
    let mut friends_events = friend.events(&stream).await;
    for (events, own_rows) in [
        (&mut founders_events, [false, true]),
        (&mut friends_events, [true, false]),
    ] {
        assert_eq!(
            column(&events.next().await["entries"], "isMe"),
            json!(own_rows)
        );
    }
    friend
        .send(
            "DELETE",
            &format!("/api/leagues/{league_id}/membership"),
            "",
        )
        .await
        .expect(204);
    friend.get(&board).await.refused(403, "forbidden");
    assert_eq!(founders_events.next().await["total"], 1);
    assert_eq!(
        friends_events.response.text().await.unwrap(),
        "",
        "their stream ends"
    );
    assert_eq!(
        column(
            &founder.get(&format!("{board}&around=me")).await.ok()["entries"],
            "rank"
        ),
        json!([1])
    );
}

async fn a_busy_boards_counts_are_compacted_and_stay_exact(profile: Profile) {
    let mut hall = Hall::start(profile).await;
    let mut client = hall.leaderboard();
    for score in 1..=150 {
        let result = grpc::result(&format!("p{score}"), "define", TODAY, -score);
        let rank = client
            .record_result(result)
            .await
            .unwrap()
            .into_inner()
            .rank;
        assert_eq!(rank, Some(score));
    }
    let sql = hall.database();
    eventually("the log is short", async || {
        let rows = wordhall_runtime::sql::query(
            "SELECT COUNT(*) FROM leaderboard_counts WHERE board = 'define.all'",
        );
        // One total, and fewer changes than the 128 that start a compaction.
        rows.one::<(i64,)>(&sql).await.unwrap().0 <= 128
    })
    .await;
    hall.crash_and_restart().await;
    assert_eq!(
        hall.get("/api/leaderboards/define.all").await.ok()["total"],
        150
    );
}
