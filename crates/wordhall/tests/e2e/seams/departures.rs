//! Players who are erased, or sign in, while their moves are on their way.

use futures::future::join_all;

use super::*;
use crate::backup::records;
use crate::support::words::{STRAIGHT, WRONG, never_daily, submission};

in_both_profiles!(
    nothing_stays_of_a_player_who_is_erased_amid_their_moves,
    a_win_that_is_on_its_way_reaches_the_account,
    erasure_leaves_only_the_id,
    erasure_gives_no_second_try,
    a_strike_breaks_every_streak_alike,
);

const PLAYERS: usize = 20;
const NAME: &str = "Quillon Vex";

async fn erase(player: &Player) {
    player
        .send("DELETE", "/api/players/me", "")
        .await
        .expect(204);
}

/// The tables and keys in which an instance stores `text`.
fn places_of(hall: &Hall, text: &str) -> Vec<String> {
    let mut table = String::new();
    let mut places = Vec::new();
    for record in records(hall) {
        if let Some(name) = record["table"]["name"].as_str() {
            table = name.into();
        } else if record.to_string().contains(text) {
            let key = record["value"]["key"].as_str();
            let kind = key.map(|key| key.split(':').nth(1).unwrap());
            places.push(kind.unwrap_or(&table).to_owned());
        }
    }
    places.sort();
    places.dedup();
    places
}

async fn nothing_stays_of_a_player_who_is_erased_amid_their_moves(profile: Profile) {
    let hall = Hall::start(profile).await;
    let maker = hall.player("Maker").await;
    let word_id = maker.get("/api/define/today").await.ok()["wordId"].clone();
    let room = format!("{}/guess", new_room(&maker, "elephant").await);
    maker.daily("semantle", "cat").await;
    for word in never_daily("semantle", PLAYERS) {
        let player = hall.player(NAME).await;
        let moves = [
            (
                "/api/define/guess",
                json!({"wordId": word_id, "guess": WRONG[0]}),
            ),
            ("/api/semantle/daily/guess", json!({ "word": word })),
            ("/api/semantle/guess", json!({ "word": word })),
            (&room, json!({ "word": word })),
            ("/api/duels", json!({"level": "easy"})),
            ("/api/leagues", json!({"name": "Friends"})),
            (
                "/api/challenge/progress",
                submission(TODAY, "", &STRAIGHT[..2]),
            ),
        ];
        let moves = join_all(moves.map(|(path, body)| player.post(path, body)));
        tokio::join!(moves, erase(&player));
        hall.settle().await;
        let only_the_id = [
            "leaderboard_players",
            "moved",
            "request",
            "runtime_departures",
        ];
        let mut places = places_of(&hall, &player.id);
        places.retain(|place| !only_the_id.contains(&place.as_str()));
        assert_eq!(places, [""; 0]);
    }
    assert_eq!(places_of(&hall, NAME), [""; 0]);
}

async fn a_win_that_is_on_its_way_reaches_the_account(profile: Profile) {
    let hall = Hall::start_with(profile, &[host::SIGN_IN]).await;
    let answer = hall.answer();
    let word = hall.daily_word("doantu").await;
    for number in 0..PLAYERS {
        let subject = format!("reader {number}");
        let member = host::sign_in(&hall, &subject).await;
        let guest = hall.player("Guest").await;
        hall.seed_rounds("doantu", &[&guest.id], "mèo");
        let word_id = guest.get("/api/define/today").await.ok()["wordId"].clone();
        let (define, ..) = tokio::join!(
            guest.post(
                "/api/define/guess",
                json!({"wordId": word_id, "guess": answer})
            ),
            guest.daily("doantu", &word),
            guest.doantu("mèo"),
            host::sign_in(&guest, &subject),
        );
        define.ok();
        hall.settle().await;
        let stats = member.stats().await;
        let counts = [
            &stats["define"]["won"],
            &stats["doantuDaily"]["solved"],
            &stats["doantuDaily"]["streak"],
        ];
        assert_eq!(counts, [1, 1, 1], "{stats}");
        assert_eq!(
            stats["doantu"]["totalGuesses"].as_i64().unwrap()
                + member.get("/api/doantu").await.ok()["guessCount"]
                    .as_i64()
                    .unwrap(),
            1,
            "{stats}"
        );
    }
}

async fn erasure_leaves_only_the_id(profile: Profile) {
    let hall = Hall::start_with(profile, &[("WORDHALL_WEBHOOK_PRIVATE", "on")]).await;
    let operator = hall.key(&["webhooks"]);
    let nobody = format!("http://{}/", free_address());
    let webhook = json!({"url": nobody, "events": ["day.closed", "result.recorded"]});
    operator
        .post("/api/admin/webhooks", webhook)
        .await
        .expect(201);
    let player = hall.player(NAME).await;
    player.define(&[&hall.answer()]).await;
    hall.seed_rounds("semantle", &[&player.id], "elephant");
    for word in ["xylophone", "elephant", "cat"] {
        player
            .post("/api/semantle/guess", json!({ "word": word }))
            .await
            .ok();
    }
    hall.close_today();
    eventually("the day's event waits", async || {
        operator
            .get("/api/admin/webhooks")
            .await
            .ok()
            .to_string()
            .contains(r#""type":"day.closed""#)
    })
    .await;
    assert!(places_of(&hall, NAME).contains(&"leaderboard_deliveries".into()));

    erase(&player).await;
    hall.settle().await;
    assert_eq!(places_of(&hall, NAME), [""; 0]);
    let keys = Vec::from_iter(
        records(&hall)
            .into_iter()
            .filter(|record| record.get("value").is_some()),
    );
    assert!(!json!(keys).to_string().contains("xylophone"), "{keys:?}");
    if profile == Profile::Single {
        eventually("SQLite's files lack the name", async || {
            let files = ["data/wordhall.db", "data/wordhall.db-wal"]
                .map(|name| std::fs::read(hall.path(name)).unwrap());
            !String::from_utf8_lossy(&files.concat()).contains(NAME)
        })
        .await;
    }
}

async fn erasure_gives_no_second_try(profile: Profile) {
    let hall = Hall::start_with(profile, &[host::SIGN_IN]).await;
    let first = host::sign_in(&hall, "reader").await;
    let ending = first.post("/api/doantu/daily/giveup", json!({})).await.ok();
    erase(&first).await;

    // One game is played before signing in again, and one after.
    let guest = hall.player("Again").await;
    guest
        .daily("doantu", ending["target"].as_str().unwrap())
        .await;
    let second = host::sign_in(&guest, "reader").await;
    second.define(&[&hall.answer()]).await;
    hall.settle().await;
    for board in ["doantu-daily.today", "define.today"] {
        assert_eq!(hall.names_on(board).await, json!([]), "{board}");
    }
    let withheld = second.get("/api/players/me/withheld").await.ok();
    assert_eq!(
        column(&withheld["results"], "reason"),
        json!(["second_try", "second_try"])
    );

    hall.set_time(&format!("{TOMORROW}T01:00:00Z"));
    second.define(&[&hall.answer()]).await;
    hall.settle().await;
    assert_eq!(hall.names_on("define.today").await, json!(["Again"]));
}

async fn a_strike_breaks_every_streak_alike(profile: Profile) {
    let hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    player.define(&[&hall.answer()]).await;
    player
        .daily("doantu", &hall.daily_word("doantu").await)
        .await;
    hall.settle().await;
    let streaks = async || {
        let stats = player.stats().await;
        json!([
            stats["record"]["defineStreak"]["current"],
            stats["doantuDaily"]["streak"]
        ])
    };
    assert_eq!(streaks().await, json!([1, 1]));
    let moderator = hall.key(&["moderation"]);
    for contest in ["define", "doantu-daily"] {
        let strike = format!("/api/admin/players/{}/results/strike", player.id);
        moderator
            .post(&strike, json!({"contestId": contest, "key": TODAY}))
            .await
            .ok();
    }
    assert_eq!(streaks().await, json!([0, 0]));
}
