//! `WORDHALL_RETENTION_DAYS`.

use futures::future::join_all;

use crate::support::words::{STRAIGHT, neighbor};
use crate::support::*;

in_both_profiles!(
    old_words_go_and_totals_streaks_and_badges_stay,
    unfinished_and_archive_games_are_cleared_too
);

async fn old_words_go_and_totals_streaks_and_badges_stay(profile: Profile) {
    let mut hall = Hall::start_with(profile, &[("WORDHALL_RETENTION_DAYS", "30")]).await;
    let player = hall.player("Lan").await;
    let answer = hall.answer();
    let game = &player.define(&["would", &answer]).await["game"];
    for attempt in 1..=3 {
        player
            .bonus(game, attempt, neighbor(&answer, attempt as i32))
            .await
            .ok();
    }
    player.submit(TODAY, "LAN", &STRAIGHT).await.ok();
    let struck = hall.player("Minh").await;
    struck.submit(TODAY, "MIN", &STRAIGHT).await.ok();
    let result = json!({"contestId": "challenge.en", "key": TODAY});
    let strike = format!("/api/admin/players/{}/results/strike", struck.id);
    hall.key(&["moderation"]).post(&strike, result).await.ok();
    let has_words = async |player: &Player| {
        let export = player.get("/api/players/me/export").await.ok();
        export.to_string().contains("kitchen")
    };
    assert!(has_words(&player).await && has_words(&struck).await);
    player
        .daily("doantu", &hall.daily_word("doantu").await)
        .await;
    hall.settle().await;

    hall.set_time("2031-04-03T12:00:00Z");
    let totals = async || pick(&player.stats().await, ["define", "record", "doantuDaily"]);
    let before = totals().await;
    assert_eq!(before[0]["badges"], json!([3]));
    hall.trust_clock().await;
    hall.crash_and_restart().await;
    eventually("the words are gone", async || {
        let export = player.get("/api/players/me/export").await.ok();
        export["defineGames"][0]["guesses"][0]["word"] == "" && !has_words(&player).await
    })
    .await;
    assert!(
        !has_words(&struck).await,
        "a result on no board is cleared too"
    );
    assert_eq!(totals().await, before);
    hall.command(&["boards", "rebuild"]).ok();
    assert_eq!(
        hall.names_on(&format!("challenge.en.{TODAY}")).await,
        json!(["LAN"])
    );
    player
        .get(&format!("/api/challenge/{TODAY}-en/recap"))
        .await
        .refused(404, "no_entry");
}

async fn unfinished_and_archive_games_are_cleared_too(profile: Profile) {
    let mut hall = Hall::start_with(profile, &[("WORDHALL_RETENTION_DAYS", "2")]).await;
    let player = hall.player("Lan").await;
    player.define(&["would"]).await;
    player.daily("semantle", "xylophone").await;
    player
        .daily("doantu", &hall.daily_word("doantu").await)
        .await;
    let pass_to = async |hall: &mut Hall, day: &str| {
        hall.set_time(&format!("{day}T12:00:00Z"));
        hall.trust_clock().await;
        hall.crash_and_restart().await;
        eventually("the words are gone", async || {
            let export = player.get("/api/players/me/export").await.ok();
            let words = column(&export["semantleRounds"], "words");
            let games = export["defineGames"].as_array().unwrap();
            !words.to_string().contains("xylophone")
                && games.iter().all(|game| game["guesses"][0]["word"] == "")
        })
        .await;
    };
    pass_to(&mut hall, "2031-03-10").await;
    let solved = player
        .get(&format!("/api/doantu/daily?date={TODAY}"))
        .await
        .ok();
    assert_eq!(
        pick(&solved, ["status", "guessCount"]),
        json!(["solved", 1])
    );

    let game = player
        .get(&format!("/api/define/days/{TOMORROW}"))
        .await
        .ok();
    player
        .post(
            "/api/define/guess",
            json!({"wordId": game["wordId"], "guess": "would"}),
        )
        .await
        .ok();
    let goes_on = player.post(
        "/api/semantle/daily/guess",
        json!({"date": TODAY, "word": "xylophone"}),
    );
    assert_eq!(goes_on.await.ok()["guess"]["number"], 2);
    pass_to(&mut hall, "2031-03-20").await;
}

/// They are cleared 500 players at a time.
#[tokio::test]
async fn the_words_of_a_crowded_day_all_go() {
    let mut hall = Hall::start_with(Profile::Single, &[("WORDHALL_RETENTION_DAYS", "30")]).await;
    let mut players = Vec::new();
    for _ in 0..11 {
        let play = async |_| {
            let player = hall.player("Lan").await;
            player.submit(TODAY, "LAN", &STRAIGHT[..2]).await.ok();
            player
        };
        players.extend(join_all((0..50).map(play)).await);
    }
    players.sort_by(|one, other| one.id.cmp(&other.id));

    hall.set_time("2031-04-03T12:00:00Z");
    hall.trust_clock().await;
    hall.crash_and_restart().await;
    let recap = format!("/api/challenge/{TODAY}-en/recap");
    eventually("the last player's words are gone", async || {
        players[549].get(&recap).await.status == 404
    })
    .await;
    for player in &players[495..505] {
        player.get(&recap).await.refused(404, "no_entry");
    }
}
