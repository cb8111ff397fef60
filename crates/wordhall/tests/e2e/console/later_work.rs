//! Nothing undoes an editor's work unasked.

use super::*;

in_both_profiles!(
    an_upload_keeps_later_edits_unless_it_has_consent,
    two_editors_cannot_undo_each_other,
    a_denied_word_gets_its_day_back,
    a_puzzle_that_was_typed_in_is_not_replaced_unasked,
);

const LATER: &str = "2031-03-06";

async fn day(editor: &Client, date: &str) -> Value {
    editor
        .get(&format!("/api/admin/define/days/{date}"))
        .await
        .ok()
}

async fn correct(editor: &Client, date: &str, body: Value) -> Reply {
    let path = format!("/api/admin/define/days/{date}");
    editor.send("PATCH", &path, &body.to_string()).await
}

async fn swap(editor: &Client, words: [&str; 2]) -> Reply {
    let body =
        json!({"fromDate": TOMORROW, "toDate": LATER, "fromWord": words[0], "toWord": words[1]});
    editor.post("/api/admin/games/define/swap", body).await
}

async fn an_upload_keeps_later_edits_unless_it_has_consent(profile: Profile) {
    let hall = Hall::start(profile).await;
    let editor = hall.key(&["puzzles"]);
    let mut rows = [
        row("harbor", "A sheltr", TOMORROW),
        row("lantern", "A light", LATER),
    ];
    upload(&editor, "", &rows).await.ok();
    correct(&editor, TOMORROW, json!({"definition": "A shelter"}))
        .await
        .ok();
    swap(&editor, ["harbor", "lantern"]).await.ok();

    let again = upload(&editor, "", &rows).await.ok();
    assert_eq!(pick(&again, ["imported", "unchanged"]), json!([0, 2]));
    assert!(
        again["warnings"]
            .to_string()
            .contains("the later edits stay")
    );
    assert_eq!(
        day(&editor, LATER).await["puzzle"]["definition"],
        "A shelter"
    );

    rows[0] = row("harbor", "A haven", "2031-03-08");
    let refusal = upload(&editor, "", &rows)
        .await
        .refused(400, "invalid_sheet");
    assert_eq!(
        column(&refusal["rows"], "replacesLaterWork"),
        json!([true, false])
    );
    assert_eq!(
        refusal["rows"][0]["differences"],
        json!([
            {"column": "definition", "before": "A shelter", "after": "A haven"},
            {"column": "date", "before": LATER, "after": "2031-03-08"},
        ])
    );
    assert_eq!(
        upload(&editor, "?replace=true", &rows).await.ok()["rows"][0]["change"],
        "moved"
    );
    assert_ne!(day(&editor, LATER).await["word"], "harbor");

    let versions = editor
        .get("/api/admin/games/define/versions?id=harbor")
        .await
        .ok();
    let cells = column(&versions["versions"], "cells");
    let definitions = column(&cells, "definition");
    assert_eq!(
        [&definitions[0], &definitions[1]],
        ["A shelter", "A sheltr"]
    );
    editor
        .post(
            "/api/admin/games/define/puzzles",
            json!({"cells": cells[0]}),
        )
        .await
        .ok();
    assert_eq!(
        day(&editor, "2031-03-08").await["puzzle"]["definition"],
        "A shelter"
    );
    let log = hall
        .staff("owner")
        .await
        .get("/api/admin/audit")
        .await
        .ok()
        .to_string();
    assert!(
        log.contains(r#"definition: \"A shelter\" → \"A haven\""#),
        "{log}"
    );
}

async fn two_editors_cannot_undo_each_other(profile: Profile) {
    let hall = Hall::start(profile).await;
    let editor = hall.key(&["puzzles"]);
    let rows = [
        row("harbor", "A shelter", TOMORROW),
        row("lantern", "A light", LATER),
    ];
    upload(&editor, "", &rows).await.ok();
    let version = day(&editor, TOMORROW).await["version"].take();
    let edit = |text: &str| json!({"definition": text, "expectedVersion": version});
    correct(&editor, TOMORROW, edit("The first")).await.ok();
    correct(&editor, TOMORROW, edit("The second"))
        .await
        .refused(409, "stale_move");
    correct(&editor, TODAY, json!({"definition": " "}))
        .await
        .refused(400, "invalid_request");

    swap(&editor, ["harbor", "meadow"])
        .await
        .refused(409, "stale_move");
    // The second is a retry.
    for _ in 0..2 {
        swap(&editor, ["harbor", "lantern"]).await.ok();
        assert_eq!(day(&editor, TOMORROW).await["word"], "lantern");
        assert_eq!(day(&editor, LATER).await["word"], "harbor");
    }

    let link = async |entry: &str| {
        let body = json!({"entry": entry, "expectedEntry": ""});
        editor.put("/api/admin/puzzles/harbor/entry", body).await
    };
    link("port").await.ok();
    link("haven").await.refused(409, "stale_move");
}

async fn a_denied_word_gets_its_day_back(profile: Profile) {
    let hall = Hall::start(profile).await;
    let editor = hall.key(&["puzzles", "moderation"]);
    upload(&editor, "", &[row("zorbling", "Rolling about", TOMORROW)])
        .await
        .ok();
    let words = json!({"language": "en", "words": ["zorbling"]});
    let denial = editor
        .post("/api/admin/words/denied", words.clone())
        .await
        .ok();
    assert!(denial["warnings"][0].as_str().unwrap().contains(TOMORROW));
    // A moderator learns nothing of coming days.
    let moderator = hall.key(&["moderation"]);
    assert_eq!(
        moderator
            .post("/api/admin/words/denied", words.clone())
            .await
            .ok()["warnings"],
        json!([])
    );
    editor
        .post("/api/admin/words/denied/lift", words)
        .await
        .ok();
    hall.close_today();
    assert_eq!(
        hall.player("Lan").await.define(&["zorbling"]).await["outcome"],
        "correct"
    );
}

async fn a_puzzle_that_was_typed_in_is_not_replaced_unasked(profile: Profile) {
    let hall = Hall::start(profile).await;
    let editor = hall.key(&["puzzles"]);
    let type_in = async |word: &str| {
        let cells = json!({"word": word, "definition": "Typed", "equivalents": "one, two", "sentence": "A ___.", "etymology": "Old"});
        editor
            .post("/api/admin/games/define/puzzles", json!({ "cells": cells }))
            .await
            .ok();
    };
    type_in("harbor").await;
    upload(&editor, "", &[row("harbor", "A shelter", "")])
        .await
        .refused(400, "invalid_sheet");
    // Its word is allowed only from its day, and it can be edited before.
    upload(&editor, "", &[row("zorbling", "Rolling about", LATER)])
        .await
        .ok();
    type_in("zorbling").await;
    assert_eq!(day(&editor, LATER).await["puzzle"]["definition"], "Typed");
}
