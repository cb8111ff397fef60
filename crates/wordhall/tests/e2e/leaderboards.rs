use futures::future::join_all;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use wordhall_runtime::sql::query;

use crate::support::words::STRAIGHT;
use crate::support::*;

in_both_profiles!(
    every_view_agrees_with_a_plain_sql_ranking,
    a_stream_follows_the_top,
    leagues_rank_their_own_members
);

mod replicas {
    use super::replicas_that_overtake_each_other_give_exact_ranks;
    apart_only!(replicas_that_overtake_each_other_give_exact_ranks);
}

const BOARD: &str = "/api/leaderboards/challenge.en.today";

/// Sums each player's stored results, and ranks them with a window function. It reads neither entries nor counts.
async fn plain_ranking(hall: &Hall, days: [&str; 2], hidden: &[&str]) -> Vec<(String, i64, i64)> {
    let sql = hall.database();
    let stored = query("SELECT result FROM leaderboard_results WHERE key >= $1 AND key <= $2")
        .bind(days[0])
        .bind(days[1]);
    let results = stored
        .all::<(String,)>(&sql)
        .await
        .unwrap()
        .into_iter()
        .map(|(json,)| serde_json::from_str::<Value>(&json).unwrap());
    let counted = results.filter(|result| {
        result["removed"] != true && !hidden.contains(&result["player_id"].as_str().unwrap())
    });
    let row = |result: Value| {
        [
            result["player_id"].as_str().unwrap().into(),
            result["kind"]["challenge"]["score"].as_i64().into(),
            result["at"].as_i64().into(),
        ]
    };
    let rank = query(
        "SELECT player, CAST(SUM(score) AS BIGINT), RANK() OVER (ORDER BY SUM(score) DESC) FROM {rows}
         GROUP BY player ORDER BY SUM(score) DESC, MAX(moment)",
    );
    rank.rows(wordhall_runtime::sql::Rows::new(
        ["player", "score", "moment"],
        counted.map(row),
    ))
    .all(&sql)
    .await
    .unwrap()
}

async fn assert_views(
    hall: &Hall,
    id: &str,
    expected: &[(String, i64, i64)],
    players: &[Player],
    random: &mut StdRng,
) {
    let rows = |page: &Value| {
        Vec::from_iter(
            page["entries"]
                .as_array()
                .unwrap()
                .iter()
                .map(|row| pick(row, ["score", "rank"])),
        )
    };
    let wanted: Vec<Value> = expected
        .iter()
        .map(|(_, score, rank)| json!([score, rank]))
        .collect();
    let (mut walked, mut cursor) = (Vec::new(), Some(String::new()));
    while let Some(after) = cursor {
        let page = hall
            .get(&format!(
                "/api/leaderboards/{id}?limit={}{after}",
                random.random_range(1..8)
            ))
            .await
            .ok();
        assert_eq!(page["total"], expected.len());
        walked.extend(rows(&page));
        cursor = page["nextCursor"]
            .as_str()
            .map(|cursor| format!("&cursor={cursor}"));
    }
    assert_eq!(walked, wanted, "{id}");

    for player in players {
        let limit = random.random_range(1..12);
        let reply = player
            .get(&format!("/api/leaderboards/{id}?around=me&limit={limit}"))
            .await;
        let Some(place) = expected.iter().position(|(id, ..)| *id == player.id) else {
            assert!(matches!(reply.status, 401 | 404), "{}", reply.body);
            continue;
        };
        let (page, start) = (
            reply.ok(),
            place
                .saturating_sub(limit / 2)
                .min(expected.len().saturating_sub(limit)),
        );
        assert_eq!(
            rows(&page),
            wanted[start..expected.len().min(start + limit)],
            "{id}"
        );
        assert_eq!(
            page["entries"][place - start]["isMe"],
            true,
            "{id}: the earlier of equals is listed first"
        );
    }
    let exported = hall.command(&["boards", "export", id]).ok();
    let exported = exported
        .lines()
        .skip(1)
        .map(|line| line.rsplit(',').next().unwrap().trim_matches('"'));
    assert!(exported.eq(expected.iter().map(|(id, ..)| id)));
}

async fn every_view_agrees_with_a_plain_sql_ranking(profile: Profile) {
    let (hall, mut random) = (Hall::start(profile).await, StdRng::seed_from_u64(7));
    let players = join_all((0..24).map(|_| hall.player("Somebody"))).await;
    let mut banned = Vec::new();
    for day in [TODAY, TOMORROW] {
        for minute in 0..40 {
            hall.set_time(&format!("{day}T12:{minute:02}:00Z"));
            let player = &players[random.random_range(0..players.len())];
            match random.random_range(0..16) {
                0 => banned.extend(
                    hall.command(&["players", "ban", &player.id])
                        .succeeded
                        .then_some(player.id.as_str()),
                ),
                1 if day == TODAY => {
                    drop(hall.command(&["boards", "remove", "challenge.en.today", &player.id]))
                }
                2 => drop(
                    player
                        .send("PATCH", "/api/players/me", r#"{"name": "Renamed"}"#)
                        .await,
                ),
                _ => drop(
                    player
                        .submit(day, "ABC", &STRAIGHT[..random.random_range(1..5)])
                        .await,
                ),
            }
        }
        eventually("every change has arrived", async || {
            hall.command(&["outbox"]).ok().contains("Nothing")
        })
        .await;
        for (id, days) in [
            ("challenge.en.today", [day, day]),
            ("challenge.en.week", [TODAY, day]),
            ("challenge.en.all", [TODAY, day]),
        ] {
            let expected = plain_ranking(&hall, days, &banned).await;
            assert!(
                expected.len() > 10 && expected.windows(2).any(|pair| pair[0].2 == pair[1].2),
                "the case needs ties"
            );
            assert_views(&hall, id, &expected, &players, &mut random).await;
        }
    }
    let folded = query("SELECT turn FROM leaderboard_counts WHERE folded = 1")
        .all::<(i64,)>(&hall.database())
        .await;
    assert!(
        !folded.unwrap().is_empty(),
        "the case needs counts that were folded"
    );
    for parameters in ["limit=0", "limit=101", "limit=x", "cursor=x", "around=you"] {
        hall.get(&format!("{BOARD}?{parameters}"))
            .await
            .refused(400, "invalid_request");
    }
    hall.get("/api/leaderboards/challenge.en.2031-03-05")
        .await
        .refused(404, "unknown_leaderboard");
}

/// Each gateway writes through a leaderboard of its own. In a run at one, it comes to presume its turns.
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
    join_all((0..8).map(async |task| {
        for number in 0..20 {
            submit(task * 5 + number, 20).await;
        }
    }))
    .await;
    let expected = plain_ranking(&first, [TODAY, TODAY], &[]).await;
    assert_eq!(expected.len(), 200);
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
            Value::from_iter(expected[100..].iter().map(|row| row.2))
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
    friend
        .send(
            "DELETE",
            &format!("/api/leagues/{league_id}/membership"),
            "",
        )
        .await
        .expect(204);
    friend.get(&board).await.refused(403, "forbidden");
    assert_eq!(
        column(
            &founder.get(&format!("{board}&around=me")).await.ok()["entries"],
            "rank"
        ),
        json!([1])
    );
}
