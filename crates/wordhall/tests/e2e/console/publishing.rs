//! Bylines, and puzzles for articles.

use super::*;
use crate::puzzle_games::import;

in_both_profiles!(
    players_see_a_byline_and_at_the_end_its_link,
    a_puzzle_for_an_article_stays_the_same
);

const LINK: &str = "https://magazine.example/sea";

async fn players_see_a_byline_and_at_the_end_its_link(profile: Profile) {
    let hall = Hall::start(profile).await;
    let editor = hall.key(&["puzzles"]);
    let sheet = |link| {
        format!(
            "word,definition,equivalents,sentence,etymology,title,author,note,link,date\n\
             coast,A shore,\"one, two\",A ___ here.,Of old,<b>Sea</b> week,The desk,Dive in,{link},{TOMORROW}"
        )
    };
    for game in ["game=define", "game=letters", "game=semantle"] {
        let refusal = import(&editor, game, &sheet("javascript:alert(1)")).await;
        assert!(
            refusal.refused(400, "invalid_sheet")["faults"]
                .to_string()
                .contains("http")
        );
        import(&editor, game, &sheet(LINK)).await.ok();
    }
    hall.set_time(&format!("{TOMORROW}T12:00:00Z"));
    let lan = hall.player("Lan").await;
    let bylines = async || {
        [
            lan.get("/api/define/today").await.ok()["byline"].take(),
            lan.get("/api/letters/daily").await.ok()["byline"].take(),
            lan.get("/api/semantle/daily").await.ok()["byline"].take(),
        ]
    };
    for byline in bylines().await {
        assert_eq!(
            byline,
            json!({"title": "<b>Sea</b> week", "author": "The desk", "note": "Dive in", "link": ""})
        );
    }
    lan.define(&["coast"]).await;
    lan.post("/api/letters/daily/guess", json!({"word": "coast"}))
        .await
        .ok();
    lan.daily("semantle", "coast").await;
    for byline in bylines().await {
        assert_eq!(byline["link"], LINK);
    }
}

async fn a_puzzle_for_an_article_stays_the_same(profile: Profile) {
    let hall = Hall::start(profile).await;
    let editor = hall.key(&["puzzles"]);
    upload(&editor, "", &[row("harbor", "A shelter", TOMORROW)])
        .await
        .ok();
    let copy = editor
        .post("/api/admin/games/define/custom", json!({"date": TOMORROW}))
        .await
        .expect(201);
    hall.set_time("2031-04-15T12:00:00Z");
    let lan = hall.player("Lan").await;
    let game = lan
        .get(&format!(
            "/api/define/puzzles/{}",
            copy["code"].as_str().unwrap()
        ))
        .await
        .ok();
    assert_eq!(game["clues"][0]["text"], "A shelter");
    let guess = json!({"wordId": game["wordId"], "guess": "harbor"});
    assert_eq!(
        lan.post("/api/define/guess", guess).await.ok()["outcome"],
        "correct"
    );
    hall.settle().await;
    assert_eq!(hall.names_on("define.today").await, json!([]));
}
