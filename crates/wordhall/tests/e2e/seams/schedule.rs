//! Days are written ahead, and only an editor changes them.

use super::*;
use crate::support::words::never_daily;

in_both_profiles!(
    a_visit_to_the_archive_changes_no_coming_day,
    an_edit_is_for_the_puzzle_that_was_opened,
    an_open_round_gives_no_more_digits_than_its_warmth,
);

#[tokio::test(flavor = "multi_thread")]
async fn an_instance_that_starts_again_from_nothing_deals_other_words() {
    let mut first_words = Vec::new();
    for day in [TODAY, "2031-03-09"] {
        let mut hall = Hall::plan(Profile::Single, &[]).await;
        hall.set_time(&format!("{day}T12:00:00Z"));
        hall.resume().await;
        let calendar = hall
            .key(&["puzzles"])
            .get("/api/admin/calendar/doantu?days=5")
            .await
            .ok();
        first_words.push(column(&calendar["days"], "word"));
    }
    assert_ne!(first_words[0], first_words[1]);
}

async fn a_visit_to_the_archive_changes_no_coming_day(profile: Profile) {
    let hall = Hall::start(profile).await;
    hall.set_time("2031-04-10T12:00:00Z");
    let words = ["mango", "magnet", "hymn", "wax", "zone"];
    let sheet = format!(
        "word,definition\n{}",
        words.map(|word| format!("{word},A clue")).join("\n")
    );
    hall.command(&["puzzles", "import", &hall.file("undated.csv", sheet)])
        .ok();
    let operator = hall.key(&["puzzles", "stats"]);
    let coming = async || {
        operator
            .get("/api/admin/calendar/define?days=366")
            .await
            .ok()["days"]
            .clone()
    };
    let before = coming().await;
    assert_eq!(column(&before, "own").as_array().unwrap()[1..=5], [true; 5]);

    let guest = hall.player("Guest").await;
    for day in 4..=31 {
        guest
            .get(&format!("/api/define/days/2031-03-{day:02}"))
            .await
            .ok();
    }
    for day in 1..=5 {
        operator
            .get(&format!("/api/admin/stats/define/2031-04-0{day}"))
            .await
            .ok();
    }
    assert_eq!(coming().await, before);
}

async fn an_edit_is_for_the_puzzle_that_was_opened(profile: Profile) {
    let hall = Hall::start(profile).await;
    let editor = hall.key(&["puzzles"]);
    let path = format!("/api/admin/define/days/{TOMORROW}");
    let save = async |opened: &Value| {
        let body = json!({"definition": "Mine", "expectedWord": opened["word"], "expectedVersion": opened["version"]});
        editor.send("PATCH", &path, &body.to_string()).await
    };
    let opened = editor.get(&path).await.ok();
    let other = editor.get("/api/admin/define/days/2031-03-20").await.ok();
    let choice = json!({"word": other["word"], "expectedWord": opened["word"]});
    let calendar = format!("/api/admin/calendar/define/{TOMORROW}");
    editor.put(&calendar, choice).await.ok();

    save(&opened).await.refused(409, "stale_move");
    let hand_back = editor.put(&calendar, json!({"expectedWord": opened["word"]}));
    hand_back.await.refused(409, "stale_move");
    let reopened = editor.get(&path).await.ok();
    assert_eq!(
        reopened["puzzle"]["definition"],
        other["puzzle"]["definition"]
    );

    editor
        .send("PATCH", &path, r#"{"definition": "Theirs"}"#)
        .await
        .ok();
    save(&reopened).await.refused(409, "stale_move");
    save(&editor.get(&path).await.ok()).await.ok();
}

async fn an_open_round_gives_no_more_digits_than_its_warmth(profile: Profile) {
    let hall = Hall::start(profile).await;
    let player = hall.player("Lan").await;
    let mut shown = vec![
        player
            .post("/api/semantle/daily/hint", json!({}))
            .await
            .ok()["hint"]
            .clone(),
    ];
    for word in never_daily("semantle", 5) {
        shown.push(player.daily("semantle", word).await["guess"].clone());
    }
    let round = player.get("/api/semantle/daily").await.ok();
    shown.extend(round["guesses"].as_array().unwrap().clone());
    assert_eq!(shown.len(), 12);
    for word in shown {
        let hundredths = word["similarity"].as_f64().unwrap() * 100.0;
        assert!((hundredths - hundredths.round()).abs() < 1e-9, "{word}");
    }
}
