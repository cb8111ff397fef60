use super::*;

in_both_profiles!(
    a_month_is_imported_again_and_exported,
    a_bad_sheet_names_its_rows_and_changes_nothing
);

async fn a_month_is_imported_again_and_exported(profile: Profile) {
    let hall = Hall::start(profile).await;
    let editor = hall.key(&["puzzles"]);
    let mut rows = [
        row("harbor", "=A shelter", TOMORROW),
        row("zorbling", "Rolling about", "2031-03-05"),
        row("lantern", "A light", ""),
    ];
    let counts = |reply: Reply| pick(&reply.ok(), ["imported", "unchanged"]);
    assert_eq!(counts(upload(&editor, "", &rows).await), json!([3, 0]));

    hall.close_today();
    let player = hall.player("Lan").await;
    assert_eq!(
        player.define(&["zorbling"]).await["outcome"],
        "word_not_found"
    );
    assert_eq!(counts(upload(&editor, "", &rows).await), json!([0, 3]));
    let exported = editor.get("/api/admin/puzzles/export").await.ok();
    let exported = exported.as_str().unwrap();
    assert!(exported.contains("'=A shelter"), "{exported}");
    assert_eq!(
        counts(
            editor
                .send("POST", "/api/admin/puzzles/import", exported)
                .await
        ),
        json!([0, 3])
    );

    rows[0] = row("harbor", "A safe place", TOMORROW);
    assert_eq!(counts(upload(&editor, "", &rows).await), json!([1, 2]));
    assert_eq!(
        player.define(&[]).await["game"]["clues"][0]["text"],
        "A safe place"
    );
    hall.set_time("2031-03-05T12:00:00Z");
    assert_eq!(player.define(&["zorbling"]).await["outcome"], "correct");
}

async fn a_bad_sheet_names_its_rows_and_changes_nothing(profile: Profile) {
    let hall = Hall::start(profile).await;
    let editor = hall.key(&["puzzles"]);
    let rows = [
        row("harbor", "A shelter", TOMORROW),
        row("lantern", "A light", "soon"),
        row("harbor", "Again", ""),
        row("zorbling", "Rolling about", TODAY),
    ];
    let refusal = upload(&editor, "", &rows)
        .await
        .refused(400, "invalid_sheet");
    let faults = column(&refusal["rows"], "faults");
    assert_eq!(faults[0], json!([]));
    for (index, cause) in [(1, "not a date"), (2, "also in row 2"), (3, "has begun")] {
        assert!(faults[index].to_string().contains(cause), "{faults}");
    }
    assert_eq!(refusal["faults"].as_array().unwrap().len(), 3);
    let unknown = upload(
        &editor,
        "?allowUnknown=false",
        &[row("zorbling", "Rolling", "")],
    )
    .await;
    unknown.refused(400, "invalid_sheet");

    for (file, cause) in [
        ("", "empty"),
        ("PK\x03\x04broken", "damaged"),
        ("%PDF-1.7", "PDF"),
        (HEADER, "no puzzle"),
    ] {
        let reply = editor.send("POST", "/api/admin/puzzles/import", file).await;
        let faults = reply.refused(400, "invalid_sheet")["faults"].to_string();
        assert!(faults.contains(cause), "{faults}");
    }
    let unreadable = upload(&editor, "", &[row("harbor", "#N/A", "")]).await;
    assert_eq!(
        unreadable.refused(400, "invalid_sheet")["faults"],
        json!(["row 2: cell B2 holds #N/A, a formula that has failed; correct it"])
    );
    let own = editor.get("/api/admin/puzzles/export").await.ok();
    assert_eq!(own.as_str().unwrap().lines().count(), 1);
    assert_eq!(
        editor.get("/api/admin/words/allowed").await.ok()["rules"],
        json!([])
    );
}
